//! Hill climbing: change the board a little, and undo the change if it made the board worse.

use super::Requirements;
use super::moves::{self, Move};
use super::placement::Placement;
use super::random::Random;
use super::score::Score;
use crate::board::Jump;

/// A climb with fewer tries than this cannot afford random moves, so it aims each one.
pub(super) const FEW_TRIES: u32 = 5_000;

/// A move that was made, remembered so that it can be undone.
struct Swap {
    added: Jump,
    removed: Jump,
}

/// Moves jumps until the board meets the requirements. Returns false if the tries run out first.
pub(super) fn climb(
    placement: &mut Placement,
    requirements: &Requirements,
    tries: u32,
    random: &mut Random,
) -> bool {
    let mut current = Score::of(placement, requirements);
    for attempt in 0..tries {
        if current.penalty == 0 {
            break;
        }
        // The requirements matter more than the layout, so a slow climb stops insisting on it.
        if attempt >= tries / 4 {
            placement.relax();
        }
        let moves = choose_moves(placement, requirements, &current, tries, random);
        let Some(swaps) = make_all(placement, &moves, random) else {
            continue;
        };
        let changed = Score::of(placement, requirements);
        if should_keep(&changed, &current, random) {
            current = changed;
        } else {
            undo(placement, &swaps);
        }
    }
    current.penalty == 0
}

fn choose_moves(
    placement: &Placement,
    requirements: &Requirements,
    current: &Score,
    tries: u32,
    random: &mut Random,
) -> Vec<Move> {
    if requirements.is_uncluttered() && random.one_in(2) {
        return moves::shift_an_end(placement, random).into_iter().collect();
    }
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
    // Keeping a slightly worse board now and then gets the climb out of a local optimum.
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
