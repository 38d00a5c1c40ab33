//! Hill climbing: change the board a little, and undo the change if it made the board worse.

use super::Requirements;
use super::moves::{self, Move};
use super::placement::Placement;
use super::random::Random;
use crate::board::Jump;
use crate::search::{Route, least_throws, solve};

/// The climb may search this many squares in all. It counts work instead of
/// time so that a seed gives the same board on every machine.
const WORK_BUDGET: u32 = 150_000_000;
const MIN_TRIES: u32 = 12;
const MAX_TRIES: u32 = 300_000;
/// A climb with fewer tries than this cannot afford to leave its moves to luck.
const FEW_TRIES: u32 = 5_000;

/// How well a board meets the requirements.
struct Score {
    route: Option<Route>,
    /// The penalty is 0 when every requirement is met, and grows as the board gets worse.
    penalty: usize,
}

/// A move that was made, remembered so that it can be undone.
struct Swap {
    added: Jump,
    removed: Jump,
}

/// Moves jumps until the board meets the requirements. Returns false if the tries run out first.
pub(super) fn climb(
    placement: &mut Placement,
    requirements: &Requirements,
    random: &mut Random,
) -> bool {
    let tries = (WORK_BUDGET / requirements.rules.squares()).clamp(MIN_TRIES, MAX_TRIES);
    let mut current = score(placement, requirements);
    for attempt in 0..tries {
        if current.penalty == 0 {
            break;
        }
        // The requirements matter more than looks, so a slow climb gives up on tidiness.
        if attempt >= tries / 4 {
            placement.is_tidy = false;
        }
        let moves = choose_moves(placement, requirements, &current, tries, random);
        let Some(swaps) = make_all(placement, &moves, random) else {
            continue;
        };
        let changed = score(placement, requirements);
        if should_keep(&changed, &current, random) {
            current = changed;
        } else {
            undo(placement, &swaps);
        }
    }
    current.penalty == 0
}

fn score(placement: &Placement, requirements: &Requirements) -> Score {
    let route = solve(&placement.board);
    let penalty = match &route {
        Some(route) => penalty(placement, requirements, route.len()),
        None => usize::MAX,
    };
    Score { route, penalty }
}

/// Measures how far a board whose answer is `throws` is from the requirements.
fn penalty(placement: &Placement, requirements: &Requirements, throws: usize) -> usize {
    let mut penalty = 0;
    if let Some(wanted) = requirements.throws {
        penalty += throws.abs_diff(wanted as usize);
    }
    // A needed snake is the harder part to find, so it outweighs any length.
    if requirements.needs_snake && ladders_are_enough(placement, throws) {
        penalty += requirements.rules.squares() as usize;
    }
    penalty
}

fn ladders_are_enough(placement: &Placement, throws: usize) -> bool {
    least_throws(&placement.ladders_only).is_none_or(|without_snakes| without_snakes <= throws)
}

fn choose_moves(
    placement: &Placement,
    requirements: &Requirements,
    current: &Score,
    tries: u32,
    random: &mut Random,
) -> Vec<Move> {
    // A detour is rare in a long climb, where luck can find a less regular one.
    if requirements.needs_snake && random.one_in((tries / 2000).max(2)) {
        return moves::snake_detour(placement, requirements.throws, random);
    }
    if let Some(route) = &current.route
        && let Some(wanted) = requirements.throws
        && (tries < FEW_TRIES || random.one_in(3))
    {
        let aimed = moves::toward_length(placement, route, wanted, random);
        return aimed.into_iter().collect();
    }
    vec![moves::anywhere(placement, random)]
}

fn should_keep(changed: &Score, current: &Score, random: &mut Random) -> bool {
    if changed.penalty <= current.penalty {
        return true;
    }
    // A rare step back gets the climb off a false summit.
    changed.penalty - current.penalty == 1 && random.one_in(200)
}

/// Makes every move, or leaves the jumps where they were if one of the moves is not allowed.
fn make_all(placement: &mut Placement, moves: &[Move], random: &mut Random) -> Option<Vec<Swap>> {
    let mut swaps = Vec::new();
    for next in moves {
        let Some(swap) = make(placement, next, random) else {
            undo(placement, &swaps);
            return None;
        };
        swaps.push(swap);
    }
    Some(swaps)
}

fn make(placement: &mut Placement, next: &Move, random: &mut Random) -> Option<Swap> {
    let added = next.jump;
    let removed = jump_to_remove(placement, next, random)?;
    // The board must keep its numbers of snakes and of ladders.
    if removed.kind() != added.kind() {
        return None;
    }
    placement.remove(removed);
    if placement.try_add(added) {
        Some(Swap { added, removed })
    } else {
        placement.add(removed);
        None
    }
}

/// Chooses the jump that the move names, or else the one in its way, or else any of its kind.
fn jump_to_remove(placement: &Placement, next: &Move, random: &mut Random) -> Option<Jump> {
    if next.replaces.is_some() {
        return next.replaces;
    }
    let kind = next.jump.kind();
    if let Some(in_the_way) = placement.board.jump_from(next.jump.from)
        && in_the_way.kind() == kind
    {
        return Some(in_the_way);
    }
    random.pick(placement.of_kind(kind))
}

fn undo(placement: &mut Placement, swaps: &[Swap]) {
    for swap in swaps.iter().rev() {
        placement.remove(swap.added);
        placement.add(swap.removed);
    }
}
