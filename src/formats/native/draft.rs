//! What a reader has found, and where in the text it found each part.

use strum::EnumCount;

use super::{Format, Piece, Problem, Result, Setting, Span, WrittenNumber};
use crate::board::{Jump, JumpKind};

/// A file can repeat one mistake a million times.
const MAX_NOTES: usize = 8;

/// What the file calls a jump, if it says.
pub(crate) type StatedKind = Option<JumpKind>;

#[derive(Debug, Clone, Copy)]
pub(crate) struct DraftJump {
    pub jump: Jump,
    pub kind: StatedKind,
    pub span: Span,
}

impl DraftJump {
    #[inline]
    pub fn new(start: WrittenNumber, end: WrittenNumber, kind: StatedKind) -> Self {
        let (from, to, span) = (start.value, end.value, start.span.to(end.span));
        let jump = Jump { from, to };
        Self { jump, kind, span }
    }

    /// A jump to its own square is a plain square.
    pub fn moves(&self) -> bool {
        self.jump.from != self.jump.to
    }

    pub fn higher_end(&self) -> u32 {
        self.jump.from.max(self.jump.to)
    }

    pub fn check_direction(&self) -> Result<()> {
        let (Jump { from, to }, is) = (self.jump, self.jump.kind());
        let Some(stated) = self.kind.filter(|&stated| stated != is && self.moves()) else {
            return Ok(());
        };
        let cause = format!("{} {from} → {to} goes {}", stated.name(), is.direction());
        let help = format!("swap the numbers, or make it a {}", is.name());
        Err(Problem::at(self.span, cause).help(help))
    }
}

/// What some text is, that a reader takes to be no part of the board.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Unused {
    Title,
    Prose,
    /// It is a string in code, such as a name or a date.
    String,
    /// It is one number in a variable whose name is not known.
    Variable,
    /// Its place shows what it is, as with the `id` of a jump or a list of `players`.
    OtherData,
}

/// A board as the file gives it, not yet checked.
#[derive(Debug, Clone, Default)]
pub(crate) struct Draft {
    pub format: Format,
    settings: [Option<WrittenNumber>; Setting::COUNT],
    pub jumps: Vec<DraftJump>,
    /// The header of a `counted` file or the cells of a `matrix`, for saving in place.
    pub frame: Option<Span>,
    /// The text other than jumps whose numbers were read, such as settings and counts.
    pub used: Vec<Span>,
    pub unused: Vec<(Span, Unused)>,
    pub notes: Vec<(Option<Span>, String)>,
}

impl Draft {
    pub fn new(format: Format) -> Self {
        Self {
            format,
            ..Self::default()
        }
    }

    /// Gives the size that a format has, whatever was set before.
    pub fn set_squares(&mut self, value: u32, span: Span) {
        self.used.push(span);
        self.settings[Setting::Squares as usize] = Some(WrittenNumber { value, span });
    }

    pub fn is_empty(&self) -> bool {
        self.jumps.is_empty() && self.settings.iter().all(Option::is_none)
    }

    pub fn get(&self, setting: Setting) -> Option<WrittenNumber> {
        self.settings[setting as usize]
    }

    pub fn set(&mut self, setting: Setting, number: WrittenNumber) -> Result<()> {
        self.used.push(number.span);
        let earlier = *self.settings[setting as usize].get_or_insert(number);
        let (now, then) = (number.value, earlier.value);
        if now != then {
            let cause = format!("this says {now}, but line {{earlier}} says {then}");
            let problem = Problem::at(number.span, cause).after(earlier.span);
            return Err(problem.help("keep one of them"));
        }
        Ok(())
    }

    pub fn mark_unused(&mut self, piece: Piece<'_>, reason: Unused) {
        if reason != Unused::OtherData || piece.has_digits() {
            self.unused.push((piece.span(), reason));
        }
    }

    pub fn note(&mut self, span: impl Into<Option<Span>>, text: impl ToString) {
        match self.notes.len() {
            ..MAX_NOTES => self.notes.push((span.into(), text.to_string())),
            MAX_NOTES => self.notes.push((None, "further notes are left out".into())),
            _ => {}
        }
    }

    pub fn highest_square(&self) -> u32 {
        let ends = self.jumps.iter().map(DraftJump::higher_end);
        ends.max().unwrap_or(0)
    }
}
