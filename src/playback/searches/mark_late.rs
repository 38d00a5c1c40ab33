//! BFS, but it marks a square as seen when the square leaves the queue, and not when it enters.

use super::bfs::{self, BFS};
use super::{Description, Sentences};
use crate::board::Throw;
use crate::playback::pseudocode::{Assignment, Stage};
use crate::playback::verdict::Tally;
use crate::playback::{EntryId, Player};
use crate::search::DEQUEUE_BUDGET;
use crate::words::{grouped, throw_sentence};

pub(super) const MARK_LATE: Description = Description {
    title: "mark-late",
    point: "Broken: marks a square on leaving, and repeats work",
    keeps_parents: false,
    expands_once: false,
    is_broken_bfs: true,
    // A square that is not yet marked has no distance, so its distance travels with it.
    code: &[
        (Stage::Start, "queue = [(start, 0)]"),
        (Stage::Loop, "while queue is not empty:"),
        (Stage::Take, "  s,d = queue.pop_front()"),
        (Stage::Take, "  dist[s] = d"),
        (Stage::Finish, "  if s == last: return d"),
        (Stage::EachRoll, "  for roll in 1 to DIE:"),
        (Stage::Roll, "    t = s + roll"),
        (Stage::PastTheEnd, "    if t > last: skip"),
        (Stage::Jump, "    t = jump(t)"),
        (Stage::Skip, "    if t in dist: skip"),
        (Stage::Add, "    queue.push((t, d+1))"),
        (Stage::NoRoute, "return -1"),
    ],
    square_variables,
    throw_variables: bfs::roll_variables,
    sentences: Sentences {
        opening,
        took,
        added,
        verdict: Some(verdict),
        ..BFS.sentences
    },
    ..BFS
};

fn square_variables(player: &Player, id: EntryId) -> Vec<Assignment> {
    let entry = player.recording().entry(id);
    vec![
        (Stage::Take, "s", entry.square),
        (Stage::Take, "d", entry.throws),
    ]
}

fn opening(_: &Player) -> String {
    "What if we mark a square when it leaves the queue, and not when it enters?".into()
}

fn took(player: &Player, id: EntryId) -> String {
    let (square, away) = (player.square_of(id), player.how_far(id));
    if player.is_repeat(id) {
        format!("Take {square} from the queue again. Its rolls have been tried already.")
    } else {
        format!("Take {square} from the queue, and only now mark it. It is {away}.")
    }
}

fn added(player: &Player, throw: Throw, id: EntryId) -> String {
    if player.is_repeat(id) {
        let throw = throw_sentence(throw);
        format!("{throw}. Not marked yet, so queue it again.")
    } else {
        bfs::added(player, throw, id)
    }
}

fn verdict(own: Tally, bfs: Tally) -> String {
    let bfs_figures = bfs.figures();
    if own.gave_up {
        let budget = grouped(DEQUEUE_BUDGET.into());
        return format!(
            "mark-late gave up after taking out {budget} squares. BFS: {bfs_figures}. Squares were queued again and again."
        );
    }
    let conclusion = if own.work.squares_taken > bfs.work.squares_taken {
        "Right, but slow: a square was queued again and again before it was marked."
    } else {
        "They agree here, since no square was taken out twice."
    };
    format!(
        "mark-late: {}. BFS: {bfs_figures}. {conclusion}",
        own.figures()
    )
}
