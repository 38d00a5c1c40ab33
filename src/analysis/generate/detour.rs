//! Starts a board with the three jumps that make a snake needed.
//!
//! The route goes up a ladder, down a snake, and up a second ladder that the first had passed.

use super::Requirements;
use super::placement::Placement;
use super::random::Random;
use crate::board::{Jump, Rules};
use crate::search::least_throws;

/// On 6×6, the smallest grid that has such routes, about one random detour in a thousand fits.
const MAX_TRIES: u32 = 50_000;

/// Adds a detour to an empty board. Returns false if it finds none that fits.
pub(super) fn build(
    placement: &mut Placement,
    requirements: &Requirements,
    random: &mut Random,
) -> bool {
    for _ in 0..MAX_TRIES {
        let jumps = random_detour(requirements.rules, random);
        let added = jumps
            .iter()
            .take_while(|&&jump| placement.try_add(jump))
            .count();
        if added == jumps.len() && is_needed(placement, requirements.throws) {
            return true;
        }
        for &jump in &jumps[..added] {
            placement.remove(jump);
        }
    }
    false
}

/// The jumps may be off the board, or in each other's way.
fn random_detour(rules: Rules, random: &mut Random) -> [Jump; 3] {
    let (last, die) = (rules.squares(), rules.die());
    let first_foot = random.within(2..=last / 3);
    // Walking to the second ladder has to take longer than the two throws from the first.
    let second_foot = random.within(first_foot + 2 * die..=last.saturating_sub(die));
    let first_top = second_foot + random.within(1..=die);
    let head = first_top + random.within(1..=die);
    let tail = second_foot - random.within(1..=die);
    let second_top = random.within(first_top + 2 * die..=last);
    [
        (first_foot, first_top),
        (head, tail),
        (second_foot, second_top),
    ]
    .map(|(from, to)| Jump { from, to })
}

/// Whether the snake shortens the route, and the route is as long as was asked for.
fn is_needed(placement: &Placement, wanted: Option<u32>) -> bool {
    let throws = least_throws(&placement.board);
    wanted.is_none_or(|wanted| throws == Some(wanted as usize))
        && throws < least_throws(&placement.ladders_only)
}
