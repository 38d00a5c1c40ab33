//! Breadth-first search. The two broken searches say only how they differ from this.

use super::{Container, Description, Sentences};
use crate::board::Throw;
use crate::playback::pseudocode::{Assignment, Stage};
use crate::playback::{EntryId, Player, StepSize};
use crate::words::{counted, throw_sentence};

pub(super) const BFS: Description = Description {
    title: "BFS",
    point: "Takes the oldest square, so the nearest comes first",
    container: Container::Queue,
    step_sizes: &[StepSize::Roll, StepSize::Square, StepSize::Layer],
    uses_costs: false,
    keeps_parents: true,
    expands_once: true,
    is_broken_bfs: false,
    code: &[
        (Stage::Start, "dist[start] = 0"),
        (Stage::Start, "queue = [start]"),
        (Stage::Loop, "while queue is not empty:"),
        (Stage::Take, "  s = queue.pop_front()"),
        (Stage::Finish, "  if s == last: walk back"),
        (Stage::EachRoll, "  for roll in 1 to DIE:"),
        (Stage::Roll, "    t = s + roll"),
        (Stage::PastTheEnd, "    if t > last: skip"),
        (Stage::Jump, "    t = jump(t)"),
        (Stage::Skip, "    if t in dist: skip"),
        (Stage::SetDist, "    dist[t] = dist[s] + 1"),
        (Stage::SetParent, "    parent[t] = s"),
        (Stage::Add, "    queue.push_back(t)"),
        (Stage::NoRoute, "return -1"),
    ],
    square_variables,
    throw_variables,
    sentences: Sentences {
        opening,
        took,
        added,
        skipped,
        finished,
        why_skipped: "has been seen already",
        verdict: None,
    },
};

fn square_variables(player: &Player, id: EntryId) -> Vec<Assignment> {
    let entry = player.recording().entry(id);
    vec![
        (Stage::Take, "s", entry.square),
        (Stage::Take, "dist[s]", entry.throws),
    ]
}

fn throw_variables(player: &Player, id: EntryId, throw: Throw) -> Vec<Assignment> {
    let mut assignments = roll_variables(player, id, throw);
    assignments.extend([
        (
            Stage::SetDist,
            "dist[t]",
            player.recording().entry(id).throws + 1,
        ),
        (Stage::SetParent, "parent[t]", throw.from),
    ]);
    assignments
}

pub(super) fn roll_variables(_: &Player, _: EntryId, throw: Throw) -> Vec<Assignment> {
    vec![
        (Stage::EachRoll, "roll", throw.roll),
        (Stage::Roll, "t", throw.landed),
        (Stage::Jump, "t", throw.to),
    ]
}

fn opening(player: &Player) -> String {
    let start = player.board().start();
    format!("The queue starts with square {start}, which is 0 throws away.")
}

fn took(player: &Player, id: EntryId) -> String {
    let (square, away) = (player.square_of(id), player.how_far(id));
    format!("Take {square} from the front of the queue. It is {away}.")
}

pub(super) fn added(player: &Player, throw: Throw, id: EntryId) -> String {
    let throws = counted(player.recording().entry(id).throws, "throw");
    format!("{}. New, so queue it at {throws}.", throw_sentence(throw))
}

fn skipped(_: &Player, throw: Throw) -> String {
    format!("{}. Already seen, so skip it.", throw_sentence(throw))
}

fn finished(player: &Player, id: EntryId) -> String {
    let (last, away) = (player.square_of(id), player.how_far(id));
    let container = player.description().container.name();
    format!("Take {last} from the {container}. It is the last square, {away}: stop.")
}
