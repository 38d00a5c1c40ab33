//! Decides whether text that no reader used could be a jump, a size or a setting.
//!
//! If it could, passing over it might give the answer for another board, so it is an error.

use super::readers::Reading;
use crate::format::draft::Excuse;
use crate::format::names::{self, EndName, Keyword, Setting};
use crate::format::scan::{Kind, Piece, Span};
use crate::format::{Format, Options, Problem, board_file};
use crate::words::quoted;

/// A number behind one of these is a label, as in `Week 3`.
const LABELS: &str = "week class homework hw lab test example case sample version v year grade \
    level page problem question exercise task assignment lesson unit part chapter section room \
    group set sheet table figure of no player round edition attempt day period term ages board";
/// A number before one of these is a count, as in `3 ladders`.
const COUNTED: &str = "ladders snakes chutes jumps players throws rolls moves turns rows columns \
    squares cells sided st nd rd th";
const SIZE_WORDS: &str = "dim dimension goal last";
/// A size beside one of these is the size of something in a picture, as in `CELL_SIZE`.
const DRAWN_THINGS: &str = "cell tile font window screen line snake ladder player token";
const YEARS: std::ops::Range<u32> = 1900..2200;

/// A number, and the words on either side of it split into their parts.
struct Mention {
    value: u32,
    span: Span,
    before: Vec<String>,
    after: Vec<String>,
}

impl Mention {
    fn follows(&self, words: &str) -> bool {
        self.before.iter().any(|part| names::is_one_of(part, words))
    }

    fn precedes(&self, words: &str) -> bool {
        self.after.iter().any(|part| names::is_one_of(part, words))
    }

    fn is_beside(&self, is_wanted: impl Fn(&str) -> bool) -> bool {
        self.before
            .iter()
            .chain(&self.after)
            .any(|part| is_wanted(part))
    }
}

pub(super) struct Leftover<'a> {
    piece: Piece<'a>,
    excuse: Excuse,
    board: &'a Reading,
    options: &'a Options,
    mentions: Vec<Mention>,
}

impl<'a> Leftover<'a> {
    pub fn new(piece: Piece<'a>, excuse: Excuse, board: &'a Reading, options: &'a Options) -> Self {
        let mut mentions = if piece.has_digits() {
            mentions(piece)
        } else {
            Vec::new()
        };
        // In code, every word of `var size int = 8` may be the one that names the number.
        if let ([only], Excuse::Name) = (&mut mentions[..], excuse) {
            only.before = names::parts(piece.text);
        }
        Self {
            piece,
            excuse,
            board,
            options,
            mentions,
        }
    }

    pub fn check(&self) -> Result<(), Problem> {
        board_file::refuse_setting_without_number(self.piece)?;
        let text = quoted(self.piece.text);
        let (cause, help) = if let Some(squares) = self.possible_size() {
            (
                format!("no size is given, and {text} may be one"),
                format!("if it is, use --squares {squares}"),
            )
        } else if self.may_be_the_die() {
            (
                format!("{text} may say what the die is"),
                "there is one die; give its faces with --die".into(),
            )
        } else if self.may_be_a_jump() {
            (
                format!("{text} may hold a jump, and is not understood"),
                "write a jump like the others".into(),
            )
        } else {
            return Ok(());
        };
        Err(Problem::at(self.piece.span(), cause)
            .help(help + "; if it is no part of the board, remove it"))
    }

    fn has_size(&self) -> bool {
        self.options.squares.is_some() || self.board.draft.has_size()
    }

    fn grid(&self) -> Option<[&Mention; 2]> {
        let pair = self.mentions.windows(2).find(|pair| {
            let between = self.piece.between(pair[0].span.end(), pair[1].span.start());
            names::is_one_of(between.text, "x by *")
        })?;
        Some([&pair[0], &pair[1]])
    }

    /// The number of squares that the text may give, if that is not what was assumed.
    fn possible_size(&self) -> Option<u32> {
        if self.has_size() {
            return None;
        }
        let highest = self.board.checked.highest_square;
        let is_size_word = |word: &str| {
            let is_keyword = matches!(names::keyword(word), Some(Keyword::Setting(setting)) if setting.is_about_size());
            is_keyword && word != "n" || names::is_one_of(word, SIZE_WORDS)
        };
        let squares_in = |mention: &Mention| {
            let is_named = self.excuse == Excuse::Name;
            let is_called_size = mention.is_beside(is_size_word) && !mention.follows(DRAWN_THINGS)
                || mention.precedes("square")
                || is_named && mention.follows("board grid");
            let is_large_enough = mention.value >= highest.max(2);
            if is_large_enough && (is_called_size || is_named || mention.follows("board")) {
                Some(mention.value)
            } else {
                is_called_size.then(|| mention.value.saturating_mul(mention.value))
            }
        };
        let differs = |&squares: &u32| squares > 1 && squares != self.board.checked.rules.squares();
        match self.grid() {
            Some([columns, rows]) => Some(columns.value.saturating_mul(rows.value)).filter(differs),
            None => self.mentions.iter().filter_map(squares_in).find(differs),
        }
    }

    fn may_be_the_die(&self) -> bool {
        let is_stated = self.options.die.is_some() || self.board.draft.get(Setting::Die).is_some();
        let is_die_word = |word: &str| names::is_one_of(word, "die dice sided faces d");
        let differs =
            |mention: &Mention| ![1, self.board.checked.rules.die()].contains(&mention.value);
        let is_drawn = |mention: &Mention| mention.follows("size width height x y");
        !is_stated
            && self.mentions.iter().any(|mention| {
                mention.is_beside(is_die_word) && differs(mention) && !is_drawn(mention)
            })
    }

    /// A save always gives a board file its size.
    fn is_title_of_a_board_file(&self) -> bool {
        let draft = &self.board.draft;
        self.excuse == Excuse::Title && draft.format == Format::Board && draft.has_size()
    }

    /// Whether these squares, in pairs, are jumps that the board has anyway.
    fn are_listed_jumps(&self, squares: &[&Mention]) -> bool {
        let is_listed = |pair: &[&Mention]| {
            self.board.draft.jumps.iter().any(|listed| {
                let ends = [listed.jump.from, listed.jump.to];
                pair.iter()
                    .zip(ends)
                    .all(|(square, end)| square.value == end)
            })
        };
        squares.chunks(2).all(is_listed)
    }

    fn may_be_a_jump(&self) -> bool {
        let rules = self.board.checked.rules;
        let words = names::parts(self.piece.text);
        let speaks_of_jumps = words.iter().any(|word| names::is_jump_word(word))
            && !names::is_name_of_the_game(&words);
        let has_arrow = self.piece.tokens().any(|token| token.kind == Kind::Arrow);
        let has_link = has_arrow || words.iter().any(|word| word == "to");
        let is_dated = self
            .mentions
            .iter()
            .any(|mention| YEARS.contains(&mention.value) && mention.value > rules.squares());
        if (is_dated || self.excuse == Excuse::Label) && !speaks_of_jumps && !has_link {
            return false;
        }
        let grid = self.grid().map(|sides| sides.map(|side| side.span));
        let may_be_square = |mention: &&Mention| {
            let is_in_grid = grid.is_some_and(|sides| sides.contains(&mention.span));
            let is_count =
                mention.precedes(COUNTED) || mention.value == 1 && mention.precedes("snake ladder");
            !is_in_grid && (has_arrow || !mention.follows(LABELS) && !is_count)
        };
        let squares: Vec<&Mention> = self.mentions.iter().filter(may_be_square).collect();
        // Every release has saved board files below their titles, and those have to open.
        if self.is_title_of_a_board_file()
            && (!speaks_of_jumps && !has_arrow || self.are_listed_jumps(&squares))
        {
            return false;
        }
        match squares[..] {
            [] => false,
            [only] => {
                let is_an_end = only
                    .before
                    .iter()
                    .any(|part| EndName::parse(part).is_some());
                let is_a_rule = [rules.start(), rules.squares()].contains(&only.value);
                let follows_jump = matches!(&only.before[..], [word] if names::is_jump_word(word));
                is_an_end && !is_a_rule || follows_jump && speaks_of_jumps
            }
            // Prose often says that the squares run from 1 to 100.
            [first, last] if [first.value, last.value] == [1, rules.squares()] => speaks_of_jumps,
            _ => true,
        }
    }
}

/// Finds the whole numbers in `piece`, but not those in names such as `u32` or in dates such as `1/2/26`.
fn mentions(piece: Piece<'_>) -> Vec<Mention> {
    let is_kept = |kind: Kind<'_>| !matches!(kind, Kind::Mark(mark) if mark != ',' && mark != '/');
    let tokens: Vec<_> = piece.tokens().filter(|token| is_kept(token.kind)).collect();
    let kind_at = |at: usize| tokens.get(at).map(|token| token.kind);
    let word_at = |at: usize| match kind_at(at) {
        Some(Kind::Word(word)) => word,
        _ => "",
    };
    let mut mentions = Vec::new();
    for (at, token) in tokens.iter().enumerate() {
        let (before, after) = (at.wrapping_sub(1), at + 1);
        let touches_word =
            !word_at(before).is_empty() && tokens[before].span.end() == token.span.start();
        let is_in_name = touches_word && !names::is_one_of(word_at(before), "x d to");
        let is_in_date = [kind_at(before), kind_at(after)].contains(&Some(Kind::Mark('/')));
        if let Kind::Number(value) = token.kind
            && !is_in_date
            && (!is_in_name
                || names::keyword(word_at(before)).is_some() && word_at(after).is_empty())
        {
            mentions.push(Mention {
                value: value.unsigned_abs(),
                span: token.span,
                before: names::parts(word_at(before)),
                after: names::parts(word_at(after)),
            });
        }
    }
    mentions
}
