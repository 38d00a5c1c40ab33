//! Turns what a square means into a highlight and a mark.

use ratatui::style::Style;

use super::Theme;
use crate::board::Square;
use crate::lesson::RollResult;
use crate::scene::{Role, Scene};

#[derive(Debug, Clone, Default)]
pub struct Look {
    /// An ordinary square has none.
    pub highlight: Option<Style>,
    /// `#3`, `*`, `(2)` and the like.
    pub mark: String,
    pub has_cursor: bool,
}

impl Look {
    pub fn of(square: Square, scene: &Scene<'_>, theme: &Theme) -> Self {
        let mut role = scene.role(square);
        let mut overriding = None;
        if let Some((throw, result)) = scene.tried_throw()
            && [throw.landed, throw.to].contains(&square)
        {
            let is_added = matches!(result, RollResult::Added(_)) && square == throw.to;
            match role {
                Role::Expanding(_) => {}
                Role::Plain => role = Role::Landing,
                _ if is_added => overriding = Some(theme.stop),
                _ => overriding = Some(theme.landing),
            }
        }
        let has_cursor = scene.cursor == Some(square);
        if has_cursor {
            overriding = Some(theme.cursor);
        }
        Self {
            highlight: overriding.or(highlight(role, square, theme)),
            mark: mark(role),
            has_cursor,
        }
    }
}

fn highlight(role: Role, square: Square, theme: &Theme) -> Option<Style> {
    let shade = square as usize % 2;
    match role {
        Role::Plain | Role::NoDistance => None,
        Role::OutOfReach => Some(theme.out_of_reach),
        Role::Start | Role::Stop(_) | Role::Distance { is_stop: true, .. } => Some(theme.stop),
        Role::Landing => Some(theme.landing),
        Role::Distance { throws, .. } => Some(theme.layers[throws % 2]),
        Role::Waiting(_) => Some(theme.queued[shade]),
        Role::Expanding(_) => Some(theme.cursor),
        Role::Done(_) => Some(theme.done[shade]),
    }
}

fn mark(role: Role) -> String {
    match role {
        Role::Plain | Role::OutOfReach => String::new(),
        Role::Start => "#0".into(),
        Role::Stop(number) => format!("#{number}"),
        Role::Landing => "*".into(),
        Role::Distance { throws, .. } => format!("={throws}"),
        Role::NoDistance => "-".into(),
        Role::Waiting(throws) => format!("({throws})"),
        Role::Expanding(throws) => format!("<{throws}>"),
        Role::Done(throws) => format!("={throws}"),
    }
}
