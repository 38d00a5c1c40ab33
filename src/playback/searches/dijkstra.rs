//! Dijkstra's algorithm, which always takes the cheapest square.

use super::{Container, Description, Sentences};
use crate::board::Throw;
use crate::playback::pseudocode::{Assignment, Stage};
use crate::playback::verdict::Tally;
use crate::playback::{EntryId, Player, StepSize};
use crate::search::CostRule;
use crate::words::{grouped, throw_sentence};

pub(super) const DIJKSTRA: Description = Description {
    title: "Dijkstra",
    point: "Takes the cheapest square, so costs may differ",
    container: Container::Heap,
    step_sizes: &[StepSize::Roll, StepSize::Square],
    uses_costs: true,
    keeps_parents: true,
    expands_once: true,
    is_broken_bfs: false,
    code: &[
        (Stage::Start, "every dist = infinity"),
        (Stage::Start, "dist[start] = 0"),
        (Stage::Start, "heap = [(0, start)]"),
        (Stage::Loop, "while heap is not empty:"),
        (Stage::Take, "  d, s = heap.pop_min()"),
        (Stage::Stale, "  if d > dist[s]: skip"),
        (Stage::Finish, "  if s == last: walk back"),
        (Stage::EachRoll, "  for each throw s to t:"),
        (Stage::Roll, "    c = d + cost(throw)"),
        (Stage::Skip, "    if c >= dist[t]: skip"),
        (Stage::SetDist, "    dist[t] = c"),
        (Stage::SetParent, "    parent[t] = s"),
        (Stage::Add, "    heap.push((c, t))"),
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
        why_skipped: "is no cheaper this way",
        verdict: Some(verdict),
    },
};

fn square_variables(player: &Player, id: EntryId) -> Vec<Assignment> {
    let entry = player.recording().entry(id);
    let dist = player
        .known_of(entry.square)
        .map_or(entry.cost, |it| it.dist);
    vec![
        (Stage::Take, "s", entry.square),
        (Stage::Take, "d", entry.cost),
        (Stage::Take, "dist[s]", dist),
    ]
}

fn throw_variables(player: &Player, id: EntryId, throw: Throw) -> Vec<Assignment> {
    let cost = player.recording().entry(id).cost + player.search().costs.cost_of(throw);
    let mut assignments = vec![(Stage::EachRoll, "t", throw.to), (Stage::Roll, "c", cost)];
    let known = player.known_of(throw.to);
    assignments.extend(known.map(|known| (Stage::EachRoll, "dist[t]", known.dist)));
    assignments.extend([
        (Stage::SetDist, "dist[t]", cost),
        (Stage::SetParent, "parent[t]", throw.from),
    ]);
    assignments
}

fn opening(player: &Player) -> String {
    let (start, rule) = (player.board().start(), player.search().costs.meaning());
    format!("{rule}. The heap starts with square {start}, at cost 0.")
}

fn took(player: &Player, id: EntryId) -> String {
    let entry = player.recording().entry(id);
    format!(
        "Take {}, the cheapest in the heap. Its cost of {} is now settled.",
        entry.square, entry.cost
    )
}

/// `From 1, roll 4: lands on 5. Cost 2 + 4 = 6`
fn throw_and_sum(player: &Player, throw: Throw) -> String {
    let so_far = player.recording().entry(player.current_entry()).cost;
    let cost = player.search().costs.cost_of(throw);
    let throw = throw_sentence(throw);
    format!("{throw}. Cost {so_far} + {cost} = {}", so_far + cost)
}

/// What the square where `throw` ends cost before this step, if it had been seen.
fn known_cost(player: &Player, throw: Throw) -> Option<u32> {
    let recording = player.recording();
    let best = recording.best_entry(throw.to, player.position() - 1)?;
    Some(recording.entry(best).cost)
}

fn added(player: &Player, throw: Throw, _: EntryId) -> String {
    let sum = throw_and_sum(player, throw);
    match known_cost(player, throw) {
        None => format!("{sum}. New, so push it."),
        Some(old) => format!("{sum}, which beats {old}. Push {} again.", throw.to),
    }
}

fn skipped(player: &Player, throw: Throw) -> String {
    let sum = throw_and_sum(player, throw);
    let old = known_cost(player, throw).unwrap_or_default();
    format!("{sum}. No better than {old}, so skip it.")
}

fn finished(player: &Player, id: EntryId) -> String {
    let entry = player.recording().entry(id);
    format!(
        "Take {} from the heap. It is the last square, at cost {}: stop.",
        entry.square, entry.cost
    )
}

fn verdict(own: Tally, bfs: Tally) -> String {
    let (Some(cost), Some(bfs_cost)) = (own.cost, bfs.cost) else {
        return "The heap is empty, and the last square was never seen. No route, whatever a throw costs.".into();
    };
    let settled = grouped(own.work.squares_taken);
    let conclusion = if own.rule == CostRule::Throws {
        "It took the same squares as BFS, in the same order: when all throws cost the same, a queue does the heap's job.".into()
    } else if cost < bfs_cost {
        format!(
            "BFS's route costs {bfs_cost}. Taking the cheapest square first finds the cheapest route."
        )
    } else {
        "BFS's route costs the same here, but only by luck.".into()
    };
    format!("Dijkstra: cost {cost}, {settled} settled. {conclusion}")
}
