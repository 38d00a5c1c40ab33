//! Brute force, or iterative deepening, which tries every sequence of rolls and marks nothing.

use super::{Container, Description, Sentences};
use crate::board::Throw;
use crate::playback::pseudocode::{Assignment, Stage};
use crate::playback::sentences::rolls_of;
use crate::playback::verdict::Tally;
use crate::playback::{EntryId, Player, StepSize};
use crate::search::ROLL_BUDGET;
use crate::words::{answer, counted, grouped};

pub(super) const BRUTE_FORCE: Description = Description {
    title: "Brute force",
    point: "Iterative deepening: tries every sequence of rolls",
    container: Container::Path,
    step_sizes: &[StepSize::Roll, StepSize::Square, StepSize::Length],
    uses_costs: false,
    keeps_parents: false,
    expands_once: false,
    is_broken_bfs: false,
    code: &[
        (Stage::Loop, "for length in 1, 2, ...:"),
        (Stage::Start, "  path = [start]"),
        (Stage::Start, "  try(start, length)"),
        (Stage::NoRoute, "  if none cut: return -1"),
        (Stage::Take, "try(s, left):"),
        (Stage::Roll, "  for each throw s to t:"),
        (Stage::Finish, "    if t == last: stop"),
        (Stage::Skip, "    if t in path: skip"),
        (Stage::Cut, "    if left == 1: cut"),
        (Stage::Add, "    path.push(t)"),
        (Stage::Add, "    try(t, left - 1)"),
        (Stage::Return, "    path.pop()"),
    ],
    square_variables,
    throw_variables,
    sentences: Sentences {
        opening,
        took,
        added,
        skipped,
        finished,
        why_skipped: "is on the path already",
        verdict: Some(verdict),
    },
};

/// How many more throws a sequence may have, once it has reached `id`.
fn throws_left(player: &Player, id: EntryId) -> usize {
    let recording = player.recording();
    recording.round_of(id) - recording.entry(id).throws as usize
}

fn square_variables(player: &Player, id: EntryId) -> Vec<Assignment> {
    let (square, left) = (player.square_of(id), throws_left(player, id));
    vec![
        (Stage::Take, "s", square),
        (Stage::Take, "left", left as u32),
    ]
}

fn throw_variables(_: &Player, _: EntryId, throw: Throw) -> Vec<Assignment> {
    vec![(Stage::Roll, "t", throw.to)]
}

fn opening(_: &Player) -> String {
    "Iterative deepening: try every sequence of 1 roll, then of 2, and so on.".into()
}

fn took(player: &Player, id: EntryId) -> String {
    let (square, left) = (player.square_of(id), throws_left(player, id));
    if player.recording().throw_to(id).is_none() {
        let rolls = counted(left, "roll");
        return format!("Start from {square}, and try every sequence of {rolls}.");
    }
    let left = counted(left, "roll");
    match player.times_expanded(square) {
        1 => format!("Expand {square} for the first time, with {left} left."),
        times => format!(
            "Expand {square} again, with {left} left. That makes {} times; BFS does it once.",
            grouped(times as u64)
        ),
    }
}

/// `Rolling 1 2 ends on 13`
fn sequence(player: &Player, throw: Throw) -> String {
    format!("Rolling {} ends on {}", rolls_of(player.line()), throw.to)
}

fn added(player: &Player, throw: Throw, id: EntryId) -> String {
    let sequence = sequence(player, throw);
    if throw.to == player.board().squares() {
        return format!("{sequence}, the last square.");
    }
    let left = counted(throws_left(player, id), "roll");
    format!("{sequence}. Go on from there, with {left} left.")
}

fn skipped(player: &Player, throw: Throw) -> String {
    let sequence = sequence(player, throw);
    if player.is_cut_short() {
        format!("{sequence}. No rolls are left, so cut this sequence off.")
    } else {
        format!("{sequence}, which is on the path already. Skip it.")
    }
}

fn finished(player: &Player, id: EntryId) -> String {
    let last = player.square_of(id);
    format!("{last} is the last square, and every shorter sequence has failed: stop.")
}

fn verdict(own: Tally, bfs: Tally) -> String {
    let figures = |tally: Tally| {
        let rolls = grouped(tally.work.rolls_tried);
        format!("{}, {rolls} rolls tried", answer(tally.throws))
    };
    let own_figures = if own.gave_up {
        format!("Brute force gave up after {} rolls", grouped(ROLL_BUDGET))
    } else {
        format!("Brute force: {}", figures(own))
    };
    let conclusion = if own.gave_up || own.work.rolls_tried > bfs.work.rolls_tried {
        "With no marks, it expands the same squares again and again."
    } else {
        "It is cheap on so short a game, but each extra throw multiplies its work."
    };
    format!("{own_figures}. BFS: {}. {conclusion}", figures(bfs))
}
