//! BFS, but it takes the newest square instead of the oldest.

use super::bfs::BFS;
use super::{Container, Description, Sentences};
use crate::board::Throw;
use crate::playback::pseudocode::Stage;
use crate::playback::verdict::Tally;
use crate::playback::{EntryId, Player, StepSize};
use crate::words::{counted, throw_sentence};

pub(super) const STACK: Description = Description {
    title: "stack",
    point: "Broken: takes the newest square, and can be wrong",
    container: Container::Stack,
    // A stack does not work layer by layer.
    step_sizes: &[StepSize::Roll, StepSize::Square],
    is_broken_bfs: true,
    code: &[
        (Stage::Start, "dist[start] = 0"),
        (Stage::Start, "queue = [start]"),
        (Stage::Loop, "while queue is not empty:"),
        (Stage::Take, "  s = queue.pop_back()"),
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
    sentences: Sentences {
        opening,
        took,
        added,
        verdict: Some(verdict),
        ..BFS.sentences
    },
    ..BFS
};

fn opening(_: &Player) -> String {
    "What if we take out the newest square, and not the oldest? That is a stack.".into()
}

fn took(player: &Player, id: EntryId) -> String {
    let (square, away) = (player.square_of(id), player.how_far(id));
    format!("Take {square}, the newest, from the stack. It is {away} by this way.")
}

fn added(player: &Player, throw: Throw, id: EntryId) -> String {
    let throws = counted(player.recording().entry(id).throws, "throw");
    format!("{}. New, so push it at {throws}.", throw_sentence(throw))
}

fn verdict(own: Tally, bfs: Tally) -> String {
    let conclusion = if own.throws != bfs.throws {
        "Wrong: a stack dives deep, so the first way to a square may be a long one."
    } else if own.throws.is_none() {
        "Both are right: any order finds out that there is no route."
    } else {
        "Right, but only by luck: a stack does not try the nearest squares first."
    };
    format!(
        "stack: {}. BFS: {}. {conclusion}",
        own.figures(),
        bfs.figures()
    )
}
