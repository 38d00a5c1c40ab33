//! The breadth-first search behind every answer, highlight, trace and lesson.
//!
//! The pseudocode on the screen (`playback/searches/bfs.rs`) takes the same steps. It also spells out
//! the roll and the jump, which `moves_from` has already made here.

use std::collections::VecDeque;

use super::tree::UNSEEN;
use super::{Goal, SearchTree, Step};
use crate::board::{Square, Throw};

/// Searches outwards from the start, nearest squares first.
///
/// `moves_from` gives the throws that can be made from a square, and `report` is told of
/// each step. A square counts as seen from the moment that it has a distance.
pub(crate) fn bfs<Moves: IntoIterator<Item = Throw>>(
    goal: Goal,
    mut moves_from: impl FnMut(Square) -> Moves,
    mut report: impl FnMut(Step),
) -> SearchTree {
    let mut tree = SearchTree::unseen(goal.last);
    let (mut dist, mut parent) = tree.tables();

    dist[goal.start] = 0;
    let mut queue = VecDeque::from([goal.start]);
    while let Some(square) = queue.pop_front() {
        report(Step::Took {
            square,
            dist: dist[square],
        });
        if goal.is_met(square, dist[goal.last]) {
            report(Step::Finished);
            break;
        }
        for throw in moves_from(square) {
            let next = throw.to;
            if next > goal.last {
                report(Step::PastTheEnd(throw));
            } else if dist[next] != UNSEEN {
                report(Step::Skipped(throw));
            } else {
                dist[next] = dist[square] + 1;
                parent[next] = square;
                queue.push_back(next);
                report(Step::Added(throw));
            }
        }
    }
    tree
}
