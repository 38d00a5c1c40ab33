//! What has been found of one board so far, and the checks that can only be made at its end.

use std::ops::Range;

use crate::board::JumpKind;
use crate::format::names::{EndName, Setting};
use crate::format::{Draft, DraftJump};
use crate::format::{Format, Problem};
use crate::format::{Piece, WrittenNumber};
use crate::import::numbers::{judges::GEEKSFORGEEKS_SQUARES, miscount};
use crate::words::quoted;

const MAX_NAMES: usize = 2_000;

/// Jumps under a name that does not say that they are jumps.
pub(super) struct Guess<'a> {
    pub name: Piece<'a>,
    /// Their places in the draft's list.
    pub jumps: Range<usize>,
}

/// One of two parallel lists, such as `starts = [6, 31]`.
pub(super) struct Ends<'a> {
    pub name: Piece<'a>,
    pub end: EndName,
    pub squares: Vec<WrittenNumber>,
}

/// A name that speaks of jumps of one kind, or of either, and what stands with it.
pub(super) struct OfKind<T> {
    pub kind: Option<JumpKind>,
    pub found: T,
}

#[derive(Default)]
pub(super) struct Found<'a> {
    pub draft: Draft,
    /// The lists and the settings that have been given a value, in order.
    pub declared: Vec<Piece<'a>>,
    /// Whether a name has said that its value is jumps, even if there were none.
    pub has_named_jumps: bool,
    /// Whether the jumps are written as a judge writes them whose `n` is the side.
    pub n_is_the_side: bool,
    pub n: Option<WrittenNumber>,
    pub guesses: Vec<Guess<'a>>,
    pub ends: Vec<Ends<'a>>,
    pub counts: Vec<OfKind<WrittenNumber>>,
    /// Lists such as `snakes = load()`, which later statements have to fill.
    pub unfilled: Vec<OfKind<Piece<'a>>>,
    names: usize,
}

impl<'a> Found<'a> {
    pub fn is_empty(&self) -> bool {
        self.draft.is_empty() && !self.has_named_jumps && self.n.is_none() && self.ends.is_empty()
    }

    pub fn declaration_of(&self, name: &str) -> Option<Piece<'a>> {
        self.declared
            .iter()
            .copied()
            .find(|earlier| earlier.text == name)
    }

    pub fn remember_ends(&mut self, ends: Ends<'a>) -> Result<(), Problem> {
        // Snakes, ladders and jumps of either kind have two lists each.
        if self.ends.len() == 6 {
            return Err(unknown_numbers(ends.name));
        }
        self.ends.push(ends);
        Ok(())
    }

    pub fn remember_unfilled(&mut self, kind: Option<JumpKind>, name: Piece<'a>) {
        if self.unfilled.iter().all(|list| list.kind != kind) {
            self.unfilled.push(OfKind { kind, found: name });
        }
    }

    /// Each name costs many look-ups, so a flood of them is refused.
    pub fn count_name(&mut self, place: Piece<'_>) -> Result<(), Problem> {
        self.names += 1;
        if self.names > MAX_NAMES {
            return Err(
                Problem::at(place.span(), "there is too much text around the board")
                    .help("keep just the board's data"),
            );
        }
        Ok(())
    }

    pub fn finish(mut self, format: Format) -> Result<Draft, Problem> {
        self.join_ends()?;
        self.check_guesses()?;
        let has_jumps = self.has_named_jumps || !self.guesses.is_empty();
        if self.draft.format != Format::Matrix {
            self.draft.format = format;
        } else if has_jumps {
            let cause = "a board is either a matrix or a list of jumps, not both";
            return Err(Problem::at(self.draft.frame, cause));
        }
        if self.draft.format != Format::Matrix && !has_jumps {
            let place = self.declared.first().map(|name| name.span());
            return Err(Problem::at(place, "no jumps are listed for this board")
                .help("list every jump, as in `jumps = [[4, 14], [17, 7]]`"));
        }
        self.read_n()?;
        self.check_counts()?;
        Ok(self.draft)
    }

    /// Pairs each list of starts with the one list of ends of its kind.
    fn join_ends(&mut self) -> Result<(), Problem> {
        let names: Vec<EndName> = self.ends.iter().map(|list| list.end).collect();
        for list in &self.ends {
            let partner = list.end.partner_among(&names).map(|at| &self.ends[at]);
            let Some(partner) = partner.filter(|other| other.squares.len() == list.squares.len())
            else {
                let cause = format!(
                    "{} needs one list of the same length beside it",
                    quoted(list.name.text)
                );
                return Err(Problem::at(list.name.span(), cause)
                    .help("give `starts` and `ends`, with one number in each for every jump"));
            };
            if list.end.is_start {
                for (&from, &to) in list.squares.iter().zip(&partner.squares) {
                    let drafted = DraftJump {
                        span: from.span,
                        ..DraftJump::new(from, to, list.end.kind)
                    };
                    self.draft.push(list.end.orient(drafted, list.end.kind))?;
                    self.draft.used.push(to.span);
                }
            }
            self.has_named_jumps = true;
        }
        Ok(())
    }

    /// A guess is safe only if it is the sole list, or if one list goes up and the other down.
    fn check_guesses(&mut self) -> Result<(), Problem> {
        let goes = |guess: &Guess<'_>, kind| {
            self.draft.jumps[guess.jumps.clone()]
                .iter()
                .all(|drafted| drafted.jump.kind() == kind)
        };
        let up_and_down = |up, down| goes(up, JumpKind::Ladder) && goes(down, JumpKind::Snake);
        let doubtful = match &self.guesses[..] {
            [.., last] if self.has_named_jumps => Some(last),
            [] | [_] => None,
            [one, other] if up_and_down(one, other) || up_and_down(other, one) => None,
            [.., last] => Some(last),
        };
        if let Some(guess) = doubtful {
            return Err(unknown_numbers(guess.name));
        }
        for Guess { name, .. } in &self.guesses {
            self.draft.note(
                name.span(),
                format!("{} is read as jumps", quoted(name.text)),
            );
        }
        Ok(())
    }

    /// `n` counts the jumps beside `arr`, is the side in the judges' other forms, and is otherwise a `size`.
    fn read_n(&mut self) -> Result<(), Problem> {
        let array = self
            .declaration_of("arr")
            .filter(|_| self.draft.format != Format::Matrix);
        let Some(n) = self.n else {
            return array.map_or(Ok(()), |array| {
                Err(
                    Problem::at(array.span(), "`arr` needs `N`, its number of jumps")
                        .help("or call it `jumps`"),
                )
            });
        };
        self.draft.used.push(n.span);
        if array.is_some() {
            self.counts.push(OfKind {
                kind: None,
                found: n,
            });
            if self.draft.size_spans().is_empty() {
                self.draft
                    .note(None, "read as GeeksforGeeks' form: N jumps on 30 squares");
                self.draft.set(
                    Setting::Squares,
                    WrittenNumber {
                        value: GEEKSFORGEEKS_SQUARES,
                        ..n
                    },
                )?;
            }
            return Ok(());
        }
        if !self.n_is_the_side {
            return self.draft.set(Setting::Size, n);
        }
        let side = n.value;
        if (1..=side).contains(&self.draft.highest_square()) {
            self.draft.note(n.span, format!("n is the side, so the board is {side}×{side}; for {side} squares use --squares {side}"));
        }
        self.draft.set(Setting::Side, n)
    }

    fn check_counts(&self) -> Result<(), Problem> {
        let listed = |kind: Option<JumpKind>| {
            let jumps = self.draft.jumps.iter();
            jumps
                .filter(|drafted| kind.is_none_or(|kind| drafted.jump.kind() == kind))
                .count()
        };
        for &OfKind { kind, found: count } in &self.counts {
            if listed(kind) != count.value as usize {
                return Err(miscount(count, kind, 2 * listed(kind)));
            }
        }
        match self.unfilled.iter().find(|list| listed(list.kind) == 0) {
            Some(list) => Err(no_value(
                list.found,
                "list its jumps, or write `[]` if it has none",
            )),
            None => Ok(()),
        }
    }
}

pub(super) fn no_value(name: Piece<'_>, help: &str) -> Problem {
    Problem::at(
        name.span(),
        format!("{} has no value that can be used", quoted(name.text)),
    )
    .help(help)
}

pub(super) fn unknown_numbers(name: Piece<'_>) -> Problem {
    let cause = format!(
        "{} holds numbers, and what they mean is not known",
        quoted(name.text)
    );
    Problem::at(name.span(), cause)
        .help("write jumps as pairs under `snakes`, `ladders` or `jumps`, and remove the rest")
}
