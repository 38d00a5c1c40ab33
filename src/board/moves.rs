//! The two ways to move: a jump, and the throw that may land on one.

use std::fmt;

use super::Square;

/// A snake or a ladder.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Jump {
    /// The ladder's foot or the snake's head.
    pub from: Square,
    /// Where a player who lands on `from` ends up.
    pub to: Square,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum JumpKind {
    Ladder,
    Snake,
}

impl Jump {
    /// Whether it goes up.
    pub fn is_ladder(self) -> bool {
        self.to > self.from
    }

    pub(crate) fn kind(self) -> JumpKind {
        if self.is_ladder() {
            JumpKind::Ladder
        } else {
            JumpKind::Snake
        }
    }
}

impl JumpKind {
    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn direction(self) -> &'static str {
        match self {
            Self::Ladder => "up",
            Self::Snake => "down",
        }
    }

    pub fn arrow(self) -> char {
        match self {
            Self::Ladder => '▲',
            Self::Snake => '▼',
        }
    }
}

impl fmt::Display for Jump {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} → {}", self.kind().name(), self.from, self.to)
    }
}

/// One throw of the die, and where it leads.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Throw {
    /// Where the player stood.
    pub from: Square,
    /// What the die showed.
    pub roll: u32,
    /// `from + roll`.
    pub landed: Square,
    /// Where the throw ends: `landed`, or the end of the jump that starts there.
    pub to: Square,
}

impl Throw {
    /// The jump that this throw takes.
    pub fn jump(self) -> Option<Jump> {
        (self.to != self.landed).then_some(Jump {
            from: self.landed,
            to: self.to,
        })
    }
}
