//! What each named value means for the board that is being read.

use super::cursor::{Cursor, OPENERS, QUOTES};
use super::jumps;
use crate::board::JumpKind;
use crate::format::draft::Draft;
use crate::format::names::{self, Keyword, Setting};
use crate::format::scan::{Piece, Span, WrittenNumber};
use crate::format::{Format, Options, Problem, board_file};
use crate::words::{counted, quoted};

const MAX_ITEMS: usize = 2_000;
const GEEKSFORGEEKS_SQUARES: u32 = 30;
/// These may hold numbers, but never jumps.
const ASIDES: [&str; 7] = [
    "players", "meta", "metadata", "colors", "colours", "style", "theme",
];

/// One board's worth of named values.
pub(super) struct Fields<'a> {
    pub draft: Draft,
    /// The lists of jumps and the settings met so far.
    pub names: Vec<Piece<'a>>,
    /// A map of numbers under a name we do not know.
    unknown_map: Option<Piece<'a>>,
    /// The largest number under a name we do not know.
    unknown_number: Option<(Piece<'a>, u32)>,
    counts: Vec<(Option<JumpKind>, WrittenNumber)>,
    pub has_jump_list: bool,
    is_geeksforgeeks: bool,
    items: usize,
}

impl<'a> Fields<'a> {
    pub fn new(format: Format) -> Self {
        Self {
            draft: Draft::new(format),
            names: Vec::new(),
            unknown_map: None,
            unknown_number: None,
            counts: Vec::new(),
            has_jump_list: false,
            is_geeksforgeeks: false,
            items: 0,
        }
    }

    pub fn is_empty(&self) -> bool {
        self.draft.is_empty() && !self.has_jump_list
    }

    /// Each name costs many look-ups, so a flood of them is refused.
    pub fn count_item(&mut self, span: Span) -> Result<(), Problem> {
        self.items += 1;
        if self.items > MAX_ITEMS {
            return Err(Problem::at(span, "there is too much text around the board")
                .help("keep just the board's data"));
        }
        Ok(())
    }

    pub fn read(&mut self, name: Piece<'a>, cursor: &mut Cursor<'a>) -> Result<(), Problem> {
        let is_array = names::is_spelt(name.text, "arr");
        let keyword = names::keyword(name.text)
            .or_else(|| jump_list(name.text))
            .or(is_array.then_some(Keyword::Jumps(None)));
        match keyword {
            // In code, `s` and `l` may be anything.
            Some(Keyword::Jumps(_)) if name.text.len() == 1 && !cursor.is_at("[{") => {
                return self.pass_over(name, cursor);
            }
            Some(Keyword::Jumps(kind)) => {
                self.is_geeksforgeeks |= is_array;
                self.has_jump_list = true;
                self.remember(name)?;
                jumps::read(cursor, kind, &mut self.draft)?;
            }
            Some(Keyword::Setting(Setting::Squares)) if cursor.is_at(OPENERS) => {
                self.pass_over(name, cursor)?
            }
            Some(Keyword::Setting(setting)) => {
                self.remember(name)?;
                self.read_setting(name, setting, cursor)?;
            }
            Some(Keyword::Grid) if cursor.is_at_number() => {
                self.read_setting(name, Setting::Size, cursor)?
            }
            _ => self.pass_over(name, cursor)?,
        }
        Ok(())
    }

    fn remember(&mut self, name: Piece<'a>) -> Result<(), Problem> {
        if let Some(earlier) = self.names.iter().find(|earlier| earlier.text == name.text) {
            let cause = format!("{} is given twice", quoted(name.text));
            return Err(Problem::at(name.span(), cause)
                .after(earlier.span())
                .help("keep one, or join them"));
        }
        self.names.push(name);
        Ok(())
    }

    fn read_setting(
        &mut self,
        name: Piece<'a>,
        setting: Setting,
        cursor: &mut Cursor<'a>,
    ) -> Result<(), Problem> {
        let mut ahead = cursor.clone();
        let is_quoted = ahead.take(QUOTES);
        if setting == Setting::Size
            && let Some(columns) = ahead.next()
            && ahead.take_if(|token| token.is_word(&["x"])).is_some()
        {
            self.draft.set(Setting::Columns, columns.stated()?)?;
            self.draft.set(Setting::Rows, ahead.number()?)?;
            if is_quoted {
                ahead.take(QUOTES);
            }
            *cursor = ahead;
            return Ok(());
        }
        let stated = cursor.number()?;
        if names::is_spelt(name.text, "dice") && stated.value < 4 {
            let cause = format!("`dice` of {} may count dice or faces", stated.value);
            return Err(
                Problem::at(stated.span, cause).help("there is one die; give its faces as `die`")
            );
        }
        self.draft.set(setting, stated)
    }

    /// An unknown value is passed over only if it cannot be part of the board.
    fn pass_over(&mut self, name: Piece<'a>, cursor: &mut Cursor<'a>) -> Result<(), Problem> {
        let is_aside = names::is_one_of(name.text, &ASIDES);
        let is_map = cursor.is_at_map();
        let number = cursor.clone().number().ok();
        let is_a_slip = || {
            name.text.len() > 4 && names::misspelt(name.text).is_some_and(|meant| meant != "tiles")
        };
        if is_map && !is_aside && !is_a_slip() {
            self.unknown_map = Some(name);
            self.draft.note(name.span(), || {
                format!("{} is read as the jumps", quoted(name.text))
            });
            return jumps::read(cursor, None, &mut self.draft);
        }
        if let Some(count) = number.and_then(|count| Some((jump_count(name.text)?, count))) {
            self.counts.push(count);
            return cursor.skip_value().map(drop);
        }
        match cursor.skip_value()? {
            _ if is_aside => {}
            0 => {}
            _ if is_a_slip() => return Err(board_file::unknown_word(name.text, name.span())),
            1 => {
                let value = number.map_or(0, |number| number.value);
                if self
                    .unknown_number
                    .is_none_or(|(_, largest)| value > largest)
                {
                    self.unknown_number = Some((name, value));
                }
                self.draft
                    .note(name.span(), || format!("{} is not used", quoted(name.text)));
            }
            _ => return Err(unknown_list(name)),
        }
        Ok(())
    }

    pub fn finish(mut self, options: &Options) -> Result<Draft, Problem> {
        if let Some(name) = self.unknown_map.filter(|_| self.has_jump_list) {
            return Err(unknown_list(name));
        }
        if self.draft.format == Format::Matrix && (self.has_jump_list || self.unknown_map.is_some())
        {
            return Err(Problem::at(
                self.draft.frame,
                "a board is either a matrix or a list of jumps, not both",
            ));
        }
        if self.draft.format != Format::Matrix && !self.has_jump_list && self.unknown_map.is_none()
        {
            let problem = Problem::at(
                self.names.first().map(|name| name.span()),
                "no jumps are listed for this board",
            );
            return Err(problem.help("add `snakes`, `ladders` or `jumps`, even if it is empty"));
        }
        if self.is_geeksforgeeks {
            self.read_as_geeksforgeeks()?;
        }
        for &(kind, count) in &self.counts {
            let found = self
                .draft
                .jumps
                .iter()
                .filter(|d| kind.is_none_or(|kind| d.jump.kind() == kind))
                .count();
            if found != count.value as usize {
                let announced = counted(count.value, kind.map_or("jump", JumpKind::name));
                return Err(Problem::at(
                    count.span,
                    format!("line {{line}} announces {announced} but {found} follow"),
                ));
            }
        }
        let highest = self.draft.highest_square();
        if self.draft.size_spans().is_empty()
            && options.squares.is_none()
            && let Some((name, value)) = self
                .unknown_number
                .filter(|&(_, value)| value >= highest && value != 100)
        {
            let cause = format!("no size is given, and {} may be one", quoted(name.text));
            return Err(
                Problem::at(name.span(), cause).help(format!("if it is, use --squares {value}"))
            );
        }
        if let Some(side) = self
            .draft
            .get(Setting::Side)
            .filter(|side| (1..=side.value).contains(&highest))
            && self.draft.format != Format::Matrix
            && options.squares.is_none()
        {
            let n = side.value;
            self.draft.note(side.span, || {
                format!("n is the side, so the board is {n}×{n}; for {n} squares use --squares {n}")
            });
        }
        Ok(self.draft)
    }

    /// There `N` counts the jumps, and the size is fixed.
    fn read_as_geeksforgeeks(&mut self) -> Result<(), Problem> {
        let Some(count) = self.draft.get(Setting::Side) else {
            let array = self.names.last().map(|name| name.span());
            return Err(Problem::at(array, "`arr` needs `N`, its number of jumps")
                .help("or call it `jumps`"));
        };
        self.counts.push((None, count));
        self.draft.forget(Setting::Side);
        if self.draft.size_spans().is_empty() {
            self.draft.note(None, || {
                "read as GeeksforGeeks' form: N jumps on 30 squares".into()
            });
            self.draft.set(
                Setting::Squares,
                WrittenNumber {
                    value: GEEKSFORGEEKS_SQUARES,
                    span: count.span,
                },
            )?;
        }
        Ok(())
    }
}

fn unknown_list(name: Piece<'_>) -> Problem {
    Problem::at(
        name.span(),
        format!(
            "{} holds numbers, and what they mean is not known",
            quoted(name.text)
        ),
    )
    .help("put jumps under `snakes`, `ladders` or `jumps`, and remove the rest")
}

/// A name such as `snake_map` or `CHUTES_AND_LADDERS`.
fn jump_list(name: &str) -> Option<Keyword> {
    kind_among(
        name,
        &[
            "and",
            "n",
            "map",
            "dict",
            "list",
            "positions",
            "pos",
            "board",
        ],
    )
    .map(Keyword::Jumps)
}

/// A name such as `num_snakes`.
fn jump_count(name: &str) -> Option<Option<JumpKind>> {
    kind_among(name, &["num", "number", "of", "no", "count", "total"])
}

/// The kind of jump that a name speaks of, if its other parts are all among `others`.
fn kind_among(name: &str, others: &[&str]) -> Option<Option<JumpKind>> {
    let parts = names::parts(name);
    let mut kinds = parts
        .iter()
        .filter(|part| !others.contains(&part.as_str()))
        .map(|part| match names::keyword(part) {
            Some(Keyword::Jumps(kind)) => Some(kind),
            _ => None,
        });
    let first = kinds.next()??;
    kinds.try_fold(first, |so_far, next| {
        Some(if next? == so_far { so_far } else { None })
    })
}
