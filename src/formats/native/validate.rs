//! The one validation that turns any reader's draft into a board.

use std::collections::HashMap;

use super::board_file::count_of_dice;
use super::{Draft, DraftJump, Options, Problem, Result, Setting, size::error_at};
use crate::board::{Board, BoardError, MAX_SQUARES, Rules};
use crate::words::{counted, never_fires};

/// A valid board that is not yet built: a file may hold many, and each may be huge.
#[derive(Debug, Clone)]
pub(crate) struct CheckedBoard {
    pub draft: Draft,
    pub rules: Rules,
}

impl CheckedBoard {
    pub fn build(&self) -> Board {
        let mut board = Board::blank(self.rules);
        for drafted in self.draft.jumps.iter().filter(|drafted| drafted.moves()) {
            let added = board.set_jump(drafted.jump);
            debug_assert!(added.is_ok(), "every jump was checked in reading");
        }
        board
    }
}

impl Draft {
    /// Checks everything, and adds a note for each guess or oddity.
    pub fn validate(mut self, options: &Options) -> Result<CheckedBoard> {
        if let Some(extra) = self.jumps.get(MAX_SQUARES as usize) {
            let cause = "there are more jumps than the limit of 10,000,000 squares allows";
            return Err(Problem::at(extra.span, cause));
        }
        let rules = self.rules(options)?;
        let is_size_assumed = !self.has_size() && options.squares.is_none();
        for drafted in &self.jumps {
            check_jump(drafted, rules, is_size_assumed)?;
        }
        if self.may_repeat_a_start(rules) {
            self.check_repeats()?;
        }
        let is_never_used =
            |drafted: &&DraftJump| drafted.moves() && rules.never_fires(drafted.jump);
        if let Some(&unused) = self.jumps.iter().find(is_never_used) {
            self.note(unused.span, never_fires(unused.jump));
        }
        Ok(CheckedBoard { draft: self, rules })
    }

    fn rules(&mut self, options: &Options) -> Result<Rules> {
        let mut rules = self.shape(options.squares)?;
        // A flag overrides the file.
        let start = self.get(Setting::Start).filter(|_| options.start.is_none());
        if let Some(square) = options.start.or(start.map(|start| start.value)) {
            rules = rules.with_start(square).map_err(error_at(start))?;
        }
        let die = self.get(Setting::Die).filter(|_| options.die.is_none());
        if let Some(faces) = options.die.or(die.map(|die| die.value)) {
            rules = rules.with_die(faces).map_err(error_at(die))?;
        }
        self.check_count_of_dice(rules, options)?;
        Ok(rules)
    }

    /// The game has one die, so another count is an error unless `--die` says what to play with.
    fn check_count_of_dice(&mut self, rules: Rules, options: &Options) -> Result<()> {
        let Some(dice) = self.get(Setting::Dice) else {
            return Ok(());
        };
        let one_die = format!("one die with {}", counted(rules.die(), "face"));
        if dice.value == 1 {
            self.note(dice.span, format!("`dice` of 1 is read as {one_die}"));
        } else if options.die.is_some() {
            self.note(dice.span, format!("--die replaces this with {one_die}"));
        } else {
            let help = "snl-tui plays with one die; \
                give its faces here, as in `die 6`, or open the file as it is with --die";
            return Err(count_of_dice(dice.span, dice.value).help(help));
        }
        Ok(())
    }

    /// On a board that is crowded with jumps, a table of starts is quicker than a hash map.
    fn may_repeat_a_start(&self, rules: Rules) -> bool {
        let squares = rules.squares() as usize;
        if self.jumps.len() < squares / 64 {
            return true;
        }
        let mut is_start = vec![false; squares + 1];
        let mut moving = self.jumps.iter().filter(|drafted| drafted.moves());
        moving.any(|drafted| std::mem::replace(&mut is_start[drafted.jump.from as usize], true))
    }

    fn check_repeats(&mut self) -> Result<()> {
        let mut by_start = HashMap::new();
        for second in self.jumps.clone().into_iter().filter(DraftJump::moves) {
            let first = *by_start.entry(second.jump.from).or_insert(second);
            let (start, one, other) = (first.jump.from, first.jump, second.jump);
            if one != other {
                let places = format!("{one} on line {{earlier}} and {other} on line {{line}}");
                let cause = format!("two jumps start on {start}: {places}");
                let problem = Problem::at(second.span, cause).after(first.span);
                return Err(problem.help("keep one of them"));
            } else if first.span != second.span {
                self.note(second.span, format_args!("{other} is given twice"));
            }
        }
        Ok(())
    }
}

fn check_jump(drafted: &DraftJump, rules: Rules, is_size_assumed: bool) -> Result<()> {
    const ASSUMED: &str = "no size is given, so 100 was tried; give one with --squares";
    if drafted.kind.is_some() {
        drafted.check_direction()?;
    }
    let problem = |error| Problem::at(drafted.span, error);
    match rules.check_jump(drafted.jump) {
        Ok(()) | Err(BoardError::JumpToItself(_)) => Ok(()),
        Err(zero @ BoardError::OffBoard { square: 0, .. }) => {
            Err(problem(zero).help("squares are numbered from 1"))
        }
        Err(error) if is_size_assumed => Err(problem(error).help(ASSUMED)),
        Err(error) => Err(problem(error)),
    }
}
