//! The first place where a program with a mistake in it goes wrong.

use super::{Explainer, takes_a_snake};
use crate::analysis::mistakes::{Mistake, Mistaken};
use crate::board::Throw;
use crate::search::{Detour, Route, ToFinish};
use crate::words::{counted, jump_phrase, throw_sentence};

impl Explainer<'_> {
    /// Names the first throw that breaks the rules or, if all are legal, where the mistake shows.
    pub(super) fn first_fault(&self, made: &Mistaken) -> String {
        if made.mistake == Mistake::FreeJumps {
            return "A jump's end waits behind squares that are further away, and jumps chain"
                .into();
        }
        let Some(route) = &made.route else {
            return self.why_no_route(made.mistake);
        };
        if made.mistake == Mistake::StartsOnZero {
            return "Throw 1 breaks the rules: play starts on 1, not on 0".into();
        }
        if made.mistake == Mistake::CountsSquares {
            return format!(
                "Every throw is legal, but the start is counted too: {} squares, {}",
                made.answer,
                counted(route.len(), "throw")
            );
        }
        if made.mistake == Mistake::CountsDequeues {
            return format!(
                "Every throw is legal, but every square taken out is counted: {} squares, {}",
                made.answer,
                counted(route.len(), "throw")
            );
        }
        if made.mistake == Mistake::JumpCostsAThrow
            && let Some(fault) = first_jump_counted_as_a_throw(route)
        {
            return fault;
        }
        if made.mistake == Mistake::GoalBeforeJump
            && let Some(fault) = self.unnoticed_finish()
        {
            return fault;
        }
        if let Some(fault) = self.first_illegal_throw(made.mistake, route) {
            return fault;
        }
        self.first_detour(route)
            .unwrap_or_else(|| "Every throw is legal".into())
    }

    /// Names the ladder with which the right route ends.
    fn unnoticed_finish(&self) -> Option<String> {
        let ladder = self.result.ok()?.throws().last()?.jump()?;
        Some(format!("It does not notice that {ladder} ends the game"))
    }

    fn first_illegal_throw(&self, mistake: Mistake, route: &Route) -> Option<String> {
        for (index, &taken) in route.throws().iter().enumerate() {
            if let Some(legal) = self.board.throw(taken.from, taken.roll)
                && legal != taken
            {
                let rule = self.broken_rule(mistake, taken, legal);
                return Some(format!("Throw {} breaks the rules: {rule}", index + 1));
            }
        }
        None
    }

    /// Says why the roll leads to the `legal` throw, and not to the one that was `taken`.
    fn broken_rule(&self, mistake: Mistake, taken: Throw, legal: Throw) -> String {
        if mistake == Mistake::Chains
            && let Some(chain) = self.chain_met_by(legal)
        {
            return chain.only_first_fires();
        }
        if matches!(mistake, Mistake::OptionalJumps | Mistake::SnakesDoNothing)
            && let Some(jump) = legal.jump()
        {
            return format!("landing on {} forces the {}", jump.from, jump_phrase(jump));
        }
        let cell = self.cell_note(legal.landed);
        format!(
            "landing on {}{cell} ends on {}, not on {}",
            legal.landed, legal.to, taken.to
        )
    }

    /// Names the first throw that gets no closer to the finish, and a roll that would have.
    fn first_detour(&self, route: &Route) -> Option<String> {
        let to_finish = ToFinish::measure(self.board);
        let Detour {
            number,
            taken,
            better,
        } = to_finish.first_detour(self.board, route.throws())?;
        Some(format!(
            "Every throw is legal, but throw {number} leaves the shortest route: \
             from {} it goes to {}, where roll {} to {} is better",
            taken.from, taken.to, better.roll, better.to
        ))
    }

    /// Names the first throw of the right route that a program with this mistake cannot make.
    fn why_no_route(&self, mistake: Mistake) -> String {
        if let Ok(right_route) = self.result {
            for (index, &throw) in right_route.throws().iter().enumerate() {
                if self.rules_out(mistake, throw) {
                    return format!(
                        "It finds no route, since it cannot make throw {}. {}",
                        index + 1,
                        throw_sentence(throw)
                    );
                }
            }
        }
        "It finds no route".into()
    }

    fn rules_out(&self, mistake: Mistake, throw: Throw) -> bool {
        match mistake {
            Mistake::Chains => self.chain_met_by(throw).is_some(),
            Mistake::IgnoresSnakes => takes_a_snake(throw),
            Mistake::FiveFaces => throw.roll == 6,
            Mistake::NeverLandsLast => throw.landed == self.board.squares(),
            Mistake::GoalBeforeJump => throw.jump().is_some() && throw.to == self.board.squares(),
            _ => false,
        }
    }
}

fn first_jump_counted_as_a_throw(route: &Route) -> Option<String> {
    for (index, throw) in route.throws().iter().enumerate() {
        if let Some(jump) = throw.jump() {
            return Some(format!(
                "Throw {} breaks the rules: {jump} is part of that throw, and costs no other",
                index + 1
            ));
        }
    }
    None
}
