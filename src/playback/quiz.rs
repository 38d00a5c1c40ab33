//! Asks which squares the next square adds, and says what is wrong with an answer.

use std::collections::BTreeSet;

use super::recording::VisitKind;
use super::{Event, Player, RollResult};
use crate::board::{Jump, JumpKind, Square, Throw};
use crate::words::{joined, jump_phrase};

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum NoQuestion {
    #[error("No square is left to expand: Home goes back to the start")]
    SearchIsOver,
    #[error("The next square gives the answer away. H reveals it.")]
    AnswerIsHidden,
    #[error("This search keeps no squares waiting, so there is nothing to ask")]
    NothingWaits,
}

pub struct Marking {
    /// What the square really adds, in a sentence.
    pub right_answer: String,
    /// A sentence for each square that was missed or is extra. A right answer has none.
    pub faults: Vec<String>,
}

impl Player {
    /// Goes to where the next square has been taken out, but none of its rolls tried.
    pub fn ask(&mut self) -> Result<Square, NoQuestion> {
        if self.holds_a_path() {
            return Err(NoQuestion::NothingWaits);
        }
        let recording = self.recording();
        let earliest = match (recording.visit_at(self.position()), self.event()) {
            (None, _) => 0,
            (Some(visit), Event::Take(_)) => visit,
            (Some(visit), _) => visit + 1,
        };
        let is_a_take = |&visit: &usize| recording.visits[visit].kind == VisitKind::Take;
        let Some(visit) = (earliest..recording.visits.len()).find(is_a_take) else {
            return Err(NoQuestion::SearchIsOver);
        };
        let positions = recording.positions_of(visit);
        let square = self.square_of(recording.visits[visit].entry);
        if positions.is_empty() {
            return Err(NoQuestion::SearchIsOver);
        }
        if !self.can_reach(positions.end - 1) {
            return Err(NoQuestion::AnswerIsHidden);
        }
        self.go_to(positions.start);
        Ok(square)
    }

    /// Tries the rolls of the square that [`Self::ask`] named, and marks `guess` against them.
    pub fn mark(&mut self, guess: &BTreeSet<Square>) -> Marking {
        let recording = self.recording();
        let from = self.square_of(self.current_entry());
        let positions = recording.positions_of(recording.visit_at(self.position()).unwrap_or(0));
        let rolls = recording.rolls_during(positions.clone());
        self.go_to(positions.end - 1);
        let why_skipped = self.description().sentences.why_skipped;

        let is_added =
            |&&(_, result): &&(Throw, RollResult)| matches!(result, RollResult::Added(_));
        let added: Vec<Throw> = rolls
            .iter()
            .filter(is_added)
            .map(|&(throw, _)| throw)
            .collect();
        let is_extra = |square: Square| {
            guess.contains(&square) && added.iter().all(|throw| throw.to != square)
        };

        let extra = guess.iter().filter(|&&square| is_extra(square));
        let mut faults: Vec<String> = extra
            .map(|&square| why_not_added(square, from, &rolls, why_skipped))
            .collect();
        faults.extend(why_added(&added, guess, is_extra));
        let squares = if added.is_empty() {
            "nothing".into()
        } else {
            joined(added.iter().map(|throw| throw.to), " ")
        };
        Marking {
            right_answer: format!("{from} adds {squares}."),
            faults,
        }
    }
}

/// Has a sentence for each missed jump's end, and one for all the other missed squares.
fn why_added(
    added: &[Throw],
    guess: &BTreeSet<Square>,
    is_extra: impl Fn(Square) -> bool,
) -> Vec<String> {
    let mut faults = Vec::new();
    let mut plainly_missed = Vec::new();
    for throw in added.iter().filter(|throw| !guess.contains(&throw.to)) {
        let Throw {
            roll, landed, to, ..
        } = *throw;
        match throw.jump() {
            None => plainly_missed.push(to),
            // Naming a jump's start in place of its end is one fault, which has been told.
            Some(_) if is_extra(landed) => {}
            Some(jump) => {
                let jump = jump_phrase(jump);
                faults.push(format!(
                    "You missed {to}: roll {roll} lands on {landed}, {jump}."
                ));
            }
        }
    }
    match plainly_missed.as_slice() {
        [] => {}
        [only] => faults.push(format!(
            "You missed {only}, which is one roll away and not yet seen."
        )),
        [others @ .., last] => {
            let others = joined(others, ", ");
            faults.push(format!(
                "You missed {others} and {last}, which are one roll away and not yet seen."
            ));
        }
    }
    faults
}

fn why_not_added(
    square: Square,
    from: Square,
    rolls: &[(Throw, RollResult)],
    why_skipped: &str,
) -> String {
    let landing = rolls.iter().find(|(throw, _)| throw.landed == square);
    let Some(&(throw, result)) = landing.or(rolls.iter().find(|(throw, _)| throw.to == square))
    else {
        return format!("No roll from {from} ends on {square}.");
    };
    match (throw.jump().filter(|jump| jump.from == square), result) {
        (_, RollResult::PastTheEnd) => format!("{square} is past the last square."),
        (Some(jump), RollResult::Added(_)) => {
            format!("{}, so {} is queued instead.", is_start_of(jump), jump.to)
        }
        (Some(jump), RollResult::AlreadySeen) => {
            format!("{}, and {} {why_skipped}.", is_start_of(jump), jump.to)
        }
        (None, _) => format!("{square} {why_skipped}."),
    }
}

fn is_start_of(jump: Jump) -> String {
    match jump.kind() {
        JumpKind::Ladder => format!("{} is a ladder's foot", jump.from),
        JumpKind::Snake => format!("{} is a snake's head", jump.from),
    }
}
