//! The part of one board that has been read so far, and the checks at its end.

use std::ops::Range;

use super::{Item, records};
use crate::board::JumpKind::{self, Ladder, Snake};
use crate::formats::import::numbers::{judges, miscount};
use crate::formats::native::names::EndName;
use crate::formats::native::{
    Draft, DraftJump, Format, Piece, Problem, Result, Setting, WrittenNumber,
};
use crate::words::quoted;

pub(super) const LIST_THEM: &str = "list its jumps, or write `[]` if it has none";

#[derive(Default)]
pub(super) struct PartialBoard<'a> {
    pub draft: Draft,
    /// The lists and the settings that have been given a value, in order.
    pub declared: Vec<Piece<'a>>,
    /// Whether a name has said that its value is jumps, even if there were none.
    pub has_named_jumps: bool,
    /// Whether the jumps are written as a judge writes them whose `n` is the side.
    pub n_is_the_side: bool,
    pub n: Option<WrittenNumber>,
    /// Names that do not say that they hold jumps, each with its jumps' places in the draft.
    pub guesses: Vec<(Piece<'a>, Range<usize>)>,
    /// Parallel lists such as `starts = [6, 31]`.
    pub ends: Vec<(EndName, Item<'a>)>,
    /// Counts such as `num_snakes = 3`.
    pub counts: Vec<(Option<JumpKind>, WrittenNumber)>,
    /// Lists such as `snakes = load()`, which later statements have to fill.
    pub unfilled: Vec<(Option<JumpKind>, Piece<'a>)>,
    /// How many statements have added no jump.
    pub statements_without_jumps: usize,
}

impl PartialBoard<'_> {
    pub fn is_empty(&self) -> bool {
        self.draft.is_empty() && !self.has_named_jumps && self.n.is_none() && self.ends.is_empty()
    }

    pub fn finish(mut self, format: Format) -> Result<Draft> {
        records::join(&self.ends, None, &mut self.draft)?;
        self.has_named_jumps |= !self.ends.is_empty();
        self.check_guesses()?;
        let has_jumps = self.has_named_jumps || !self.guesses.is_empty();
        let is_matrix = self.draft.format == Format::Matrix;
        if is_matrix && has_jumps {
            let cause = "a board is either a matrix or a list of jumps, not both";
            return Err(Problem::at(self.draft.frame, cause));
        } else if has_jumps {
            self.draft.format = format;
        } else if !is_matrix {
            let place = self.declared.first().map(|name| name.span());
            let help = "list every jump, as in `jumps = [[4, 14], [17, 7]]`";
            return Err(Problem::at(place, "no jumps are listed for this board").help(help));
        }
        self.read_n()?;
        self.check_counts()?;
        Ok(self.draft)
    }

    /// A guess is safe only if it is the sole list, or if one list goes up and the other down.
    fn check_guesses(&mut self) -> Result<()> {
        let is_ladder = |drafted: &DraftJump| drafted.jump.is_ladder();
        let up = |list: &Range<usize>| self.draft.jumps[list.clone()].iter().all(is_ladder);
        let down = |list: &Range<usize>| !self.draft.jumps[list.clone()].iter().any(is_ladder);
        let is_safe = match &self.guesses[..] {
            [(_, one), (_, other)] => up(one) && down(other) || down(one) && up(other),
            guesses => guesses.len() == 1,
        };
        if let (Some(&(name, _)), false) = (self.guesses.last(), is_safe && !self.has_named_jumps) {
            return Err(unknown_numbers(name));
        }
        for &(name, _) in &self.guesses {
            let note = format!("{} is read as jumps", quoted(&name));
            self.draft.note(name, note);
        }
        Ok(())
    }

    /// `n` counts the jumps beside `arr`, is the side for other judges, or else is a `size`.
    fn read_n(&mut self) -> Result<()> {
        let array = self.declared.iter().find(|name| name.text == "arr");
        let draft = &mut self.draft;
        match (self.n, array.filter(|_| self.has_named_jumps)) {
            (None, None) => {}
            (None, Some(&array)) => {
                let problem = Problem::at(array, "`arr` needs `N`, its number of jumps");
                return Err(problem.help("or call it `jumps`"));
            }
            (Some(n), Some(_)) => {
                self.counts.push((None, n));
                if !draft.has_size() {
                    draft.note(None, judges::GEEKSFORGEEKS_NOTE);
                    draft.set_squares(judges::GEEKSFORGEEKS_SQUARES, n.span);
                }
            }
            (Some(n @ WrittenNumber { value: side, span }), None) if self.n_is_the_side => {
                if (1..=side).contains(&draft.highest_square()) {
                    let reading = format!("n is the side, so the board is {side}×{side}");
                    let help = format!("for {side} squares use --squares {side}");
                    draft.note(span, format!("{reading}; {help}"));
                }
                draft.set(Setting::Side, n)?;
            }
            (Some(n), None) => draft.set(Setting::Size, n)?,
        }
        Ok(())
    }

    fn check_counts(&mut self) -> Result<()> {
        let jumps = &self.draft.jumps;
        let ladders = jumps.iter().filter(|one| one.jump.is_ladder()).count();
        let listed = |kind| match kind {
            Some(Ladder) => ladders,
            Some(Snake) => jumps.len() - ladders,
            None => jumps.len(),
        };
        for &(kind, count) in &self.counts {
            self.draft.used.push(count.span);
            if listed(kind) != count.value as usize {
                return Err(miscount(count, kind, 2 * listed(kind)));
            }
        }
        match self.unfilled.iter().find(|&&(kind, _)| listed(kind) == 0) {
            Some(&(_, name)) => Err(computed_value(name, LIST_THEM)),
            None => Ok(()),
        }
    }
}

pub(super) fn no_value(name: Piece<'_>, help: &str) -> Problem {
    let cause = format!("{} has no value that can be used", quoted(&name));
    Problem::at(name, cause).help(help)
}

pub(super) fn computed_value(name: Piece<'_>, help: &str) -> Problem {
    let cause = "has no value until the code is run, and snl-tui does not run it";
    Problem::at(name, format!("{} {cause}", quoted(&name))).help(help)
}

pub(super) fn unknown_numbers(name: Piece<'_>) -> Problem {
    let cause = "holds numbers, and what they mean is not known";
    let help = "write jumps as pairs under `snakes`, `ladders` or `jumps`, and remove the rest";
    Problem::at(name, format!("{} {cause}", quoted(&name))).help(help)
}
