//! Your turn: a student picks each roll, with the answer hidden until they finish.

use crate::board::{Square, Throw};
use crate::explorer::app::help::{self, Hint};
use crate::explorer::app::{Mode, Next, Shared, keys};
use crate::words::{counted, throw_sentence};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Action {
    Digit(u32),
    Roll,
    TakeBack,
    ToggleAnswer,
    Leave,
}

#[derive(Default)]
pub(in crate::explorer::app) struct YourTurn {
    pub throws: Vec<Throw>,
    /// The digits of a roll so far. Only a die of more than nine faces needs several.
    typed: u32,
}

impl YourTurn {
    pub fn start(shared: &mut Shared) -> Next {
        let (die, last) = (shared.board().die(), shared.board().squares());
        let how = if needs_enter(shared) {
            format!("Type a roll up to {die}, then Enter")
        } else {
            format!("Press 1 to {die} to pick each roll")
        };
        shared.resume_solving();
        shared.say(format!("{how}. How few throws can take you to {last}?"));
        Next::Mode(Mode::Turn(Self::default()))
    }

    pub fn square(&self, shared: &Shared) -> Square {
        self.throws
            .last()
            .map_or(shared.board().start(), |throw| throw.to)
    }

    pub fn has_finished(&self, shared: &Shared) -> bool {
        self.square(shared) == shared.board().squares()
    }

    pub fn act(&mut self, action: Action, shared: &mut Shared) -> Next {
        match action {
            Action::Digit(digit) => self.type_digit(digit, shared),
            Action::Roll if self.typed > 0 => self.roll(shared),
            Action::TakeBack => self.take_back(shared),
            Action::ToggleAnswer if self.has_finished(shared) => shared.toggle_answer(),
            Action::Leave => {
                shared.say("");
                return Next::Mode(Mode::Explore);
            }
            Action::Roll | Action::ToggleAnswer => {}
        }
        Next::Stay
    }

    fn type_digit(&mut self, digit: u32, shared: &mut Shared) {
        self.typed = 10 * self.typed + digit;
        if needs_enter(shared) && self.typed <= shared.board().die() {
            shared.say(format!("Roll {}: Enter throws it", self.typed));
        } else {
            self.roll(shared);
        }
    }

    fn roll(&mut self, shared: &mut Shared) {
        let (roll, from) = (std::mem::take(&mut self.typed), self.square(shared));
        let (die, last) = (shared.board().die(), shared.board().squares());
        if let Some(throw) = shared.board().throw(from, roll) {
            self.throws.push(throw);
            shared.say(format!("{}.", throw_sentence(throw)));
        } else if (1..=die).contains(&roll) {
            shared.warn(format!(
                "From {from}, a roll of {roll} goes past {last}. Pick another"
            ));
        } else {
            shared.warn(format!("The die has faces 1 to {die}"));
        }
    }

    fn take_back(&mut self, shared: &mut Shared) {
        self.typed = 0;
        match self.throws.pop() {
            Some(throw) => shared.say(format!(
                "Took back the {}: you are on {} again",
                throw.roll, throw.from
            )),
            None => shared.warn("You have not rolled yet"),
        }
    }

    /// How the finished game compares with the best one.
    pub fn verdict(&self, shared: &Shared) -> String {
        let took = format!("You took {}", counted(self.throws.len(), "throw"));
        let Some(distances) = shared
            .solution
            .distances
            .as_ref()
            .filter(|_| !shared.is_hidden)
        else {
            let way_on = if shared.is_hidden {
                " H compares that with the best."
            } else {
                ""
            };
            return format!("{took}.{way_on}");
        };
        let best = distances.to_finish.throws_from(shared.board().start());
        match (
            best,
            distances
                .to_finish
                .first_detour(shared.board(), &self.throws),
        ) {
            (Some(best), Some(detour)) => format!(
                "{took}; the best is {best}. Throw {} lost time: from {}, roll {} to {} beats your {} to {}.",
                detour.number,
                detour.taken.from,
                detour.better.roll,
                detour.better.to,
                detour.taken.roll,
                detour.taken.to
            ),
            _ => format!("{took}, and that is the best there is."),
        }
    }

    pub fn hints(&self, shared: &Shared) -> Vec<Hint> {
        let has_finished = self.has_finished(shared);
        let works_now = |&(action, _): &(Action, Hint)| match action {
            Action::Digit(_) => !has_finished,
            Action::Roll => self.typed > 0,
            Action::TakeBack => !self.throws.is_empty(),
            Action::ToggleAnswer => has_finished && shared.is_hidden,
            Action::Leave => true,
        };
        help::hints_in(keys::TURN)
            .filter(works_now)
            .map(|(_, hint)| hint)
            .collect()
    }
}

fn needs_enter(shared: &Shared) -> bool {
    shared.board().die() > 9
}
