//! `one_throw`: which roll went wrong, and how.

use regex::regex;

use super::{Diagnosis, Evidence, bugs};
use crate::board::{Board, Square, Throw};
use crate::exercise::graph::Vertex;
use crate::exercise::trial::Reply;
use crate::words::jump_phrase;

pub(super) fn explain(evidence: &Evidence<'_>) -> Option<Diagnosis> {
    let trial = evidence.trial;
    let Reply::List(ends) = &trial.reply else {
        let seen = "What it returned is not a list of whole numbers.";
        let bug = match &trial.reply {
            Reply::Other(text) if regex!(r"^\[.*\b(None|null)\b").is_match(text) => {
                &bugs::NO_JUMP_THERE
            }
            _ => &bugs::WRONG_TYPE,
        };
        return Some(evidence.at_the_end(bug, seen));
    };
    let board = trial.case.graph.board.as_ref()?;
    let square = Square::try_from(trial.case.start).ok()?;
    let right_ends = trial.right_ends();
    let extra = ends.iter().find(|end| !right_ends.contains(end));
    let missing = (board.throws_from(square)).find(|throw| !ends.contains(&throw.to.into()));

    let (bug, seen) = match (extra, missing) {
        (Some(&extra), _) => about_an_extra_end(board, square, extra),
        (None, Some(throw)) => about_a_missing_end(board, throw, ends.len()),
        (None, None) => return None,
    };
    Some(evidence.at_the_end(bug, seen))
}

fn about_an_extra_end(board: &Board, square: Square, end: Vertex) -> (&'static bugs::Bug, String) {
    let is_the_end = |other: Square| Vertex::from(other) == end;
    let mut throws = board.throws_from(square);
    if let Some(throw) = board.throws_from(square).find(|it| is_the_end(it.landed)) {
        let seen = format!("It gave {end}, but no throw ends there. {}", story(throw));
        (&bugs::MISSES_A_JUMP, seen)
    } else if end == 0 && square > 0 {
        (
            &bugs::NO_JUMP_THERE,
            "It gave 0, which is no square.".to_owned(),
        )
    } else if end > board.squares().into() {
        let seen = format!("It gave {end}, but the last square is {}.", board.squares());
        (&bugs::PAST_THE_END, seen)
    } else if let Some(throw) = throws.find(|&it| further_jumps(board, it).any(is_the_end)) {
        let seen = format!("{} It went on from there to {end}.", story(throw));
        (&bugs::CHAINS, seen)
    } else if let Some(roll) = [0, board.die() + 1]
        .into_iter()
        .find(|roll| is_the_end(board.after_landing(square + roll)))
    {
        let seen = format!("It gave {end}, which would take a roll of {roll}.");
        (&bugs::WRONG_ROLLS, seen)
    } else {
        let seen = format!("It gave {end}, but no throw from {square} ends there.");
        (&bugs::WRONG_THROW, seen)
    }
}

/// Where a player would go next if jumps followed one another. They could go round for ever.
fn further_jumps(board: &Board, throw: Throw) -> impl Iterator<Item = Square> {
    let ends = std::iter::successors(Some(throw.to), |&end| Some(board.jump_from(end)?.to));
    ends.skip(1).take(board.jump_count())
}

fn about_a_missing_end(board: &Board, throw: Throw, ends: usize) -> (&'static bugs::Bug, String) {
    let bug = if ends == 1 && board.highest_roll(throw.from) > 2 {
        &bugs::ONLY_ONE_ROLL
    } else if throw.jump().is_some() {
        &bugs::MISSES_A_JUMP
    } else if throw.landed == board.squares() {
        &bugs::PAST_THE_END
    } else if ends > 0 && [1, board.die()].contains(&throw.roll) {
        &bugs::WRONG_ROLLS
    } else {
        &bugs::WRONG_THROW
    };
    (bug, format!("It left out {}. {}", throw.to, story(throw)))
}

/// `A roll of 4 lands on 5, and takes the ladder up to 14.`
fn story(throw: Throw) -> String {
    let Throw { roll, landed, .. } = throw;
    match throw.jump().map(jump_phrase) {
        Some(jump) => format!("A roll of {roll} lands on {landed}, and takes the {jump}."),
        None => format!("A roll of {roll} lands on {landed}."),
    }
}
