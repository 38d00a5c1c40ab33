//! What a reader found, and the one validation that turns it into a board.

use super::names::Setting;
use super::scan::{Span, WrittenNumber};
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

/// A board as the file gives it, not yet checked.
#[derive(Debug, Clone)]
pub(crate) struct Draft {
    pub format: Format,
    settings: [Option<WrittenNumber>; Setting::COUNT],
    pub jumps: Vec<DraftJump>,
    pub notes: Vec<Note>,
    /// The header of a `counted` file or the cells of a `matrix`, for saving in place.
    pub frame: Option<Span>,
}

/// A valid board in little space: a file may hold many, and each may be huge.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct CheckedBoard {
    pub rules: Rules,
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
            settings: [None; Setting::COUNT],
            jumps: Vec::new(),
            notes: Vec::new(),
            frame: None,
        }
    }

    pub fn with(mut self, setting: Setting, stated: Option<WrittenNumber>) -> Self {
        self.settings[setting as usize] = stated;
        self
    }

    pub fn forget(&mut self, setting: Setting) {
        self.settings[setting as usize] = None;
    }

    pub fn get(&self, setting: Setting) -> Option<WrittenNumber> {
        self.settings[setting as usize]
    }

    pub fn set(&mut self, setting: Setting, stated: WrittenNumber) -> Result<(), Problem> {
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
        let mut by_start: Vec<(Jump, u32)> = self.jumps.iter().map(|d| d.jump).zip(0..).collect();
        by_start.retain(|(jump, _)| jump.from != jump.to);
        by_start
            .sort_unstable_by_key(|&(jump, index)| u64::from(jump.from) << 32 | u64::from(index));
        for pair in by_start
            .windows(2)
            .filter(|pair| pair[0].0.from == pair[1].0.from)
        {
            let [first, second] = [pair[0], pair[1]].map(|(_, index)| self.jumps[index as usize]);
            if first.jump != second.jump {
                let cause = format!(
                    "two jumps start on {}: {} on line {{earlier}} and {} on line {{line}}",
                    first.jump.from, first.jump, second.jump
                );
                return Err(Problem::at(second.span, cause)
                    .after(first.span)
                    .help("keep one of them"));
            }
            self.note(second.span, || format!("{} is given twice", second.jump));
        }
        if let Some(&(jump, index)) = by_start
            .first()
            .filter(|(jump, _)| rules.never_fires(*jump))
        {
            self.note(self.jumps[index as usize].span, || never_fires(jump));
        }
        by_start.dedup_by_key(|(jump, _)| *jump);
        Ok(CheckedBoard {
            rules,
            jumps: by_start.iter().map(|&(jump, _)| jump).collect(),
        })
    }

    fn misfit(&self, span: Span, error: &BoardError, options: &Options) -> Problem {
        let problem = Problem::at(span, error);
        let is_assumed = self.size_spans().is_empty() && options.squares.is_none();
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
        let side = self.get(Setting::Side);
        let (columns, rows) = (
            self.get(Setting::Columns).or(side),
            self.get(Setting::Rows).or(side),
        );
        if let Some(squares) = forced_squares {
            let rules = Rules::new(squares).map_err(|error| Problem::at(None, error))?;
            return Ok(columns
                .and_then(|columns| rules.with_columns(columns.value).ok())
                .unwrap_or(rules));
        }
        let at = |stated: WrittenNumber| move |error: BoardError| Problem::at(stated.span, error);
        let mut rules = match (
            self.get(Setting::Squares),
            columns.zip(rows),
            self.get(Setting::Size),
        ) {
            (Some(squares), ..) => Rules::new(squares.value).map_err(at(squares))?,
            (None, Some((columns, rows)), _) => {
                Rules::grid(columns.value, rows.value).map_err(at(rows))?
            }
            (None, None, Some(size)) if self.highest_square() <= size.value => {
                self.note(size.span, || {
                    format!("size {} is read as the number of squares", size.value)
                });
                Rules::new(size.value).map_err(at(size))?
            }
            (None, None, Some(size)) => {
                self.note(size.span, || {
                    format!(
                        "size {} is read as the side, since the jumps go past it",
                        size.value
                    )
                });
                Rules::grid(size.value, size.value).map_err(at(size))?
            }
            (None, None, None) => {
                if let Some(rows) = rows {
                    return Err(Problem::at(
                        rows.span,
                        "the rows are given but not the columns",
                    ));
                }
                self.note(None, || {
                    "no size is given, so the board has 100 squares".into()
                });
                Rules::new(ASSUMED_SQUARES).map_err(|error| Problem::at(None, error))?
            }
        };
        if let Some(columns) = columns {
            rules = rules.with_columns(columns.value).map_err(at(columns))?;
        } else if let Some(rows) = rows {
            rules = rules
                .with_columns(rules.squares().div_ceil(rows.value.max(1)))
                .map_err(at(rows))?;
        }
        let wrong_rows = rows.filter(|rows| rows.value != rules.rows());
        let wrong_side = side.filter(|side| side.value != rules.columns());
        let wrong_size = self
            .get(Setting::Size)
            .filter(|s| ![rules.squares(), rules.columns()].contains(&s.value));
        if let Some(stated) = wrong_rows.or(wrong_side).or(wrong_size) {
            let (squares, columns) = (rules.squares(), rules.columns());
            let cause = format!(
                "this does not agree with a board of {squares} squares in {columns} columns"
            );
            return Err(Problem::at(stated.span, cause));
        }
        Ok(rules)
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
