//! What a reader found, and the one validation that turns it into a board.

use super::names::Setting;
use super::scan::{Piece, Span, WrittenNumber};
use super::{Format, Options, Problem};
use crate::board::{Board, BoardError, Jump, JumpKind, MAX_SQUARES, Rules};

const ASSUMED_SQUARES: u32 = 100;
/// A file can repeat one slip a million times.
const MAX_NOTES: usize = 8;

#[derive(Debug, Clone, Copy)]
pub(crate) struct DraftJump {
    pub jump: Jump,
    /// What the file calls it.
    pub kind: Option<JumpKind>,
    pub span: Span,
}

impl DraftJump {
    pub fn new(from: WrittenNumber, to: WrittenNumber, kind: Option<JumpKind>) -> Self {
        Self {
            jump: Jump {
                from: from.value,
                to: to.value,
            },
            kind,
            span: from.span.to(to.span),
        }
    }

    pub fn goes_the_wrong_way(self) -> bool {
        self.jump.from != self.jump.to && self.kind.is_some_and(|kind| kind != self.jump.kind())
    }

    pub fn check_direction(self) -> Result<(), Problem> {
        let (Some(called), true) = (self.kind, self.goes_the_wrong_way()) else {
            return Ok(());
        };
        let (Jump { from, to }, is) = (self.jump, self.jump.kind());
        let cause = format!("{} {from} → {to} goes {}", called.name(), is.direction());
        Err(Problem::at(self.span, cause)
            .help(format!("swap the numbers, or make it a {}", is.name())))
    }
}

#[derive(Debug, Clone)]
pub(crate) struct Note {
    pub span: Option<Span>,
    pub text: String,
}

/// Why a reader thinks that some text is no part of the board.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Excuse {
    Title,
    Prose,
    /// It is a string in code, such as a name or a date.
    Label,
    /// It is one number under a name that is not known.
    Name,
    /// Its place shows what it is, as with the `id` of a jump or a list of `players`.
    OtherData,
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct PassedOver {
    pub span: Span,
    pub excuse: Excuse,
}

/// A board as the file gives it, not yet checked.
#[derive(Debug, Clone, Default)]
pub(crate) struct Draft {
    pub format: Format,
    settings: [Option<WrittenNumber>; Setting::COUNT],
    pub jumps: Vec<DraftJump>,
    pub notes: Vec<Note>,
    /// The header of a `counted` file or the cells of a `matrix`, for saving in place.
    pub frame: Option<Span>,
    /// The numbers that were read but are neither a jump nor a setting, such as counts.
    used: Vec<Span>,
    pub passed_over: Vec<PassedOver>,
}

/// A valid board in little space: a file may hold many, and each may be huge.
#[derive(Debug, Clone)]
pub(crate) struct CheckedBoard {
    pub rules: Rules,
    pub highest_square: u32,
    jumps: Vec<Jump>,
}

impl CheckedBoard {
    pub fn build(&self) -> Board {
        let mut board = Board::blank(self.rules);
        for &jump in &self.jumps {
            let added = board.set_jump(jump);
            debug_assert!(added.is_ok(), "every jump was checked in reading");
        }
        board
    }
}

impl Draft {
    pub fn new(format: Format) -> Self {
        Self {
            format,
            ..Self::default()
        }
    }

    pub fn with(mut self, setting: Setting, stated: Option<WrittenNumber>) -> Self {
        self.settings[setting as usize] = stated;
        self
    }

    pub fn mark_used(&mut self, span: Span) {
        self.used.push(span);
    }

    pub fn pass_over(&mut self, piece: Piece<'_>, excuse: Excuse) {
        if excuse != Excuse::OtherData || piece.has_digits() {
            self.passed_over.push(PassedOver {
                span: piece.span(),
                excuse,
            });
        }
    }

    /// Every part of the text that the reader has used or knowingly passed over.
    pub fn claimed_spans(&self) -> impl Iterator<Item = Span> {
        let settings = self.settings.iter().flatten().map(|stated| stated.span);
        let others = self.used.iter().copied().chain(self.frame);
        let passed_over = self.passed_over.iter().map(|passed| passed.span);
        let jumps = self.jumps.iter().map(|drafted| drafted.span);
        settings.chain(others).chain(passed_over).chain(jumps)
    }

    pub fn get(&self, setting: Setting) -> Option<WrittenNumber> {
        self.settings[setting as usize]
    }

    pub fn set(&mut self, setting: Setting, stated: WrittenNumber) -> Result<(), Problem> {
        self.mark_used(stated.span);
        let earlier = *self.settings[setting as usize].get_or_insert(stated);
        if earlier.value != stated.value {
            let cause = format!(
                "this says {}, but line {{earlier}} says {}",
                stated.value, earlier.value
            );
            return Err(Problem::at(stated.span, cause)
                .after(earlier.span)
                .help("keep one of them"));
        }
        Ok(())
    }

    /// The places that give the size, in order.
    pub fn size_spans(&self) -> Vec<Span> {
        use Setting::{Columns, Rows, Side, Size, Squares};
        let stated = [Squares, Side, Size, Columns, Rows]
            .into_iter()
            .filter_map(|s| self.get(s));
        let mut spans: Vec<Span> = stated.map(|stated| stated.span).collect();
        spans.sort_by_key(|span| span.start());
        spans.dedup();
        spans
    }

    pub fn has_size(&self) -> bool {
        !self.size_spans().is_empty()
    }

    pub fn is_empty(&self) -> bool {
        self.jumps.is_empty() && self.settings.iter().all(Option::is_none)
    }

    pub fn push(&mut self, jump: DraftJump) -> Result<(), Problem> {
        if self.jumps.len() >= MAX_SQUARES as usize {
            return Err(too_many_jumps(jump.span));
        }
        self.jumps.push(jump);
        Ok(())
    }

    pub fn note(&mut self, span: impl Into<Option<Span>>, text: impl FnOnce() -> String) {
        match self.notes.len() {
            ..MAX_NOTES => self.notes.push(Note {
                span: span.into(),
                text: text(),
            }),
            MAX_NOTES => self.notes.push(Note {
                span: None,
                text: "further notes are left out".into(),
            }),
            _ => {}
        }
    }

    pub fn highest_square(&self) -> u32 {
        self.jumps
            .iter()
            .map(|drafted| drafted.jump.from.max(drafted.jump.to))
            .max()
            .unwrap_or(0)
    }

    /// Checks everything, adding a note for each guess or oddity.
    pub fn validate(&mut self, options: &Options) -> Result<CheckedBoard, Problem> {
        let rules = self.rules(options)?;
        for drafted in &self.jumps {
            drafted.check_direction()?;
            match rules.check_jump(drafted.jump) {
                Ok(()) | Err(BoardError::JumpToItself(_)) => {}
                Err(error) => return Err(self.misfit(drafted.span, &error, options)),
            }
        }
        if self.may_repeat_a_start(rules) {
            self.check_repeats()?;
        }
        let moves = |drafted: &&DraftJump| drafted.jump.from != drafted.jump.to;
        if let Some(&idle) = self
            .jumps
            .iter()
            .filter(moves)
            .find(|drafted| rules.never_fires(drafted.jump))
        {
            self.note(idle.span, || never_fires(idle.jump));
        }
        let mut jumps = Vec::with_capacity(self.jumps.len());
        jumps.extend(self.jumps.iter().filter(moves).map(|drafted| drafted.jump));
        Ok(CheckedBoard {
            rules,
            highest_square: self.highest_square(),
            jumps,
        })
    }

    /// Ticking off the starts, one bit a square, spares a board with many jumps the sorting.
    fn may_repeat_a_start(&self, rules: Rules) -> bool {
        let words = rules.squares() as usize / 64 + 1;
        if words > self.jumps.len() {
            return true;
        }
        let mut seen = vec![0u64; words];
        self.jumps.iter().any(|drafted| {
            let (word, bit) = (
                drafted.jump.from as usize / 64,
                1 << (drafted.jump.from % 64),
            );
            let Some(word) = seen.get_mut(word) else {
                return true;
            };
            let is_seen = *word & bit != 0;
            *word |= bit;
            is_seen
        })
    }

    fn check_repeats(&mut self) -> Result<(), Problem> {
        let mut by_start = self.jumps.clone();
        by_start.retain(|drafted| drafted.jump.from != drafted.jump.to);
        by_start.sort_by_key(|drafted| drafted.jump.from);
        for pair in by_start.windows(2) {
            let (first, second) = (pair[0], pair[1]);
            if first.jump == second.jump {
                self.note(second.span, || format!("{} is given twice", second.jump));
            } else if first.jump.from == second.jump.from {
                let cause = format!(
                    "two jumps start on {}: {} on line {{earlier}} and {} on line {{line}}",
                    first.jump.from, first.jump, second.jump
                );
                return Err(Problem::at(second.span, cause)
                    .after(first.span)
                    .help("keep one of them"));
            }
        }
        Ok(())
    }

    fn misfit(&self, span: Span, error: &BoardError, options: &Options) -> Problem {
        let problem = Problem::at(span, error);
        let is_assumed = !self.has_size() && options.squares.is_none();
        match error {
            BoardError::OffBoard { square: 0, .. } => problem.help("squares are numbered from 1"),
            _ if is_assumed => {
                problem.help("no size is given, so 100 was tried; give one with --squares")
            }
            _ => problem,
        }
    }

    fn rules(&mut self, options: &Options) -> Result<Rules, Problem> {
        let shape = self.shape(options.squares)?;
        let chosen = |flag: Option<u32>, setting, usual| match (flag, self.get(setting)) {
            (None, Some(stated)) => (stated.value, Some(stated.span)),
            _ => (flag.unwrap_or(usual), None),
        };
        let (start, start_span) = chosen(options.start, Setting::Start, shape.start());
        let (die, die_span) = chosen(options.die, Setting::Die, shape.die());
        let rules = shape
            .with_start(start)
            .map_err(|error| Problem::at(start_span, error))?;
        rules
            .with_die(die)
            .map_err(|error| Problem::at(die_span, error))
    }

    /// The size and the columns, from whichever settings give them.
    pub fn shape(&mut self, forced_squares: Option<u32>) -> Result<Rules, Problem> {
        if let Some(squares) = forced_squares {
            let rules = Rules::new(squares).map_err(|error| Problem::at(None, error))?;
            let with_columns = self
                .columns()
                .and_then(|columns| rules.with_columns(columns.value).ok());
            return Ok(with_columns.unwrap_or(rules));
        }
        let mut rules = self.rules_for_size()?;
        if let Some(columns) = self.columns() {
            rules = rules.with_columns(columns.value).map_err(blame(columns))?;
        } else if let Some(rows) = self.rows() {
            let columns = rules.squares().div_ceil(rows.value.max(1));
            rules = rules.with_columns(columns).map_err(blame(rows))?;
        }
        self.check_sizes_agree(rules)?;
        Ok(rules)
    }

    fn columns(&self) -> Option<WrittenNumber> {
        self.get(Setting::Columns).or(self.get(Setting::Side))
    }

    fn rows(&self) -> Option<WrittenNumber> {
        self.get(Setting::Rows).or(self.get(Setting::Side))
    }

    /// Takes the number of squares from the plainest setting that gives it.
    fn rules_for_size(&mut self) -> Result<Rules, Problem> {
        if let Some(squares) = self.get(Setting::Squares) {
            return Rules::new(squares.value).map_err(blame(squares));
        }
        if let (Some(columns), Some(rows)) = (self.columns(), self.rows()) {
            return Rules::grid(columns.value, rows.value).map_err(blame(rows));
        }
        if let Some(size) = self.get(Setting::Size) {
            return self.squares_or_side(size);
        }
        if let Some(rows) = self.rows() {
            return Err(Problem::at(
                rows.span,
                "the rows are given but not the columns",
            ));
        }
        self.note(None, || {
            "no size is given, so the board has 100 squares; --squares gives another".into()
        });
        Rules::new(ASSUMED_SQUARES).map_err(|error| Problem::at(None, error))
    }

    /// A `size` is the number of squares if the jumps fit in it, and otherwise the side.
    fn squares_or_side(&mut self, size: WrittenNumber) -> Result<Rules, Problem> {
        let value = size.value;
        if self.highest_square() <= value {
            self.note(size.span, || {
                format!("size {value} is read as the number of squares")
            });
            Rules::new(value).map_err(blame(size))
        } else {
            self.note(size.span, || {
                format!("size {value} is read as the side, since the jumps go past it")
            });
            Rules::grid(value, value).map_err(blame(size))
        }
    }

    fn check_sizes_agree(&self, rules: Rules) -> Result<(), Problem> {
        let (squares, columns) = (rules.squares(), rules.columns());
        let wrong_rows = self.rows().filter(|rows| rows.value != rules.rows());
        let wrong_side = self.get(Setting::Side).filter(|side| side.value != columns);
        let wrong_size = self
            .get(Setting::Size)
            .filter(|size| size.value != squares && size.value != columns);
        let Some(wrong) = wrong_rows.or(wrong_side).or(wrong_size) else {
            return Ok(());
        };
        let cause =
            format!("this does not agree with a board of {squares} squares in {columns} columns");
        Err(Problem::at(wrong.span, cause))
    }
}

pub(crate) fn never_fires(jump: Jump) -> String {
    format!("{jump} never fires, since play starts on 1; `start 0` would use it")
}

pub(crate) fn too_many_jumps(span: Span) -> Problem {
    Problem::at(
        span,
        "there are more jumps than the limit of 10,000,000 squares allows",
    )
}

/// Makes an error of the board point at the number that caused it.
fn blame(number: WrittenNumber) -> impl Fn(BoardError) -> Problem {
    move |error| Problem::at(number.span, error)
}
