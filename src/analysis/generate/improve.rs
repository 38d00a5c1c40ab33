//! Hill climbing: move a jump, and keep the move unless the board gets further from the order.

use super::Requirements;
use super::placement::Placement;
use super::random::Random;
use crate::board::Jump;
use crate::board::JumpKind::{Ladder, Snake};
use crate::search::{Route, least_throws, solve};

/// Squares searched in all. A count, not a clock, so that a seed repeats everywhere.
const WORK_BUDGET: u32 = 150_000_000;
const TRIES: std::ops::RangeInclusive<u32> = 12..=300_000;

/// A jump to put down, and the one to take up for it if that matters.
type Move = (Jump, Option<Jump>);

/// Says whether the order was met.
pub(super) fn until_it_fits(
    placement: &mut Placement,
    order: &Requirements,
    random: &mut Random,
) -> bool {
    let tries = (WORK_BUDGET / order.rules.squares()).clamp(*TRIES.start(), *TRIES.end());
    let (mut route, mut gap) = measure(placement, order);
    for attempt in 0..tries {
        if gap == 0 {
            break;
        }
        placement.is_tidy &= attempt < tries / 4;
        let needs_snake = order.needs_snake && random.one_in((tries / 2000).max(2));
        let moves = match &route {
            _ if needs_snake => snake_detour(placement, order, random),
            Some(route) if order.throws.is_some() && (tries < 5000 || random.one_in(3)) => {
                Vec::from_iter(toward_length(placement, order, route, random))
            }
            _ => vec![anywhere(placement, random)],
        };
        let mut made = Vec::new();
        let is_whole = moves
            .into_iter()
            .all(|next| make(placement, next, &mut made, random));
        if is_whole {
            let (new_route, new_gap) = measure(placement, order);
            // A rare step back gets the climb off a false summit.
            if new_gap <= gap || new_gap == gap.saturating_add(1) && random.one_in(200) {
                (route, gap) = (new_route, new_gap);
                continue;
            }
        }
        for (added, removed) in made.into_iter().rev() {
            placement.remove(added);
            placement.put_back(removed);
        }
    }
    gap == 0
}

/// The route, and how far the board is from the order.
fn measure(placement: &Placement, order: &Requirements) -> (Option<Route>, usize) {
    let route = solve(&placement.board);
    let gap = route.as_ref().map_or(usize::MAX, |route| {
        let lacks_snake =
            order.needs_snake && least_throws(&placement.ladders_only) <= Some(route.len());
        let off_by = order
            .throws
            .map_or(0, |wanted| route.len().abs_diff(wanted as usize));
        // A needed snake is the harder part to find, so it outweighs any length.
        off_by
            + if lacks_snake {
                order.rules.squares() as usize
            } else {
                0
            }
    });
    (route, gap)
}

fn make(
    placement: &mut Placement,
    (new, old): Move,
    made: &mut Vec<(Jump, Jump)>,
    random: &mut Random,
) -> bool {
    let in_the_way = placement
        .board
        .jump_from(new.from)
        .filter(|jump| jump.kind() == new.kind());
    let Some(old) = old
        .or(in_the_way)
        .or_else(|| random.pick(placement.of_kind(new.kind())))
    else {
        return false;
    };
    if old.kind() != new.kind() {
        return false;
    }
    placement.remove(old);
    let is_added = placement.add(new);
    if is_added {
        made.push((new, old))
    } else {
        placement.put_back(old)
    }
    is_added
}

fn anywhere(placement: &Placement, random: &mut Random) -> Move {
    let is_ladder = random.within(1..=(placement.ladders.len() + placement.snakes.len()) as u32)
        as usize
        <= placement.ladders.len();
    let from = random.within(2..=placement.board.squares() - 1);
    (
        placement.jump_from(from, if is_ladder { Ladder } else { Snake }, random),
        None,
    )
}

fn toward_length(
    placement: &Placement,
    order: &Requirements,
    route: &Route,
    random: &mut Random,
) -> Option<Move> {
    let (throws, wanted) = (route.throws(), order.throws? as usize);
    let miss = throws.len().abs_diff(wanted) as u32;
    if throws.len() > wanted {
        // A ladder along the route that saves some or all of the excess.
        let saved = if random.one_in(2) {
            miss
        } else {
            random.length(miss)
        };
        let first = random.within(0..=throws.len() as u32 - 1 - saved) as usize;
        let from = throws[first].from
            + random.within(1..=placement.board.highest_roll(throws[first].from));
        return Some((
            Jump {
                from,
                to: throws[first + saved as usize].to,
            },
            None,
        ));
    }
    let climbed: Vec<Jump> = throws
        .iter()
        .filter_map(|throw| throw.jump())
        .filter(|jump| jump.is_ladder())
        .collect();
    match random.pick(&climbed) {
        Some(ladder) if !random.one_in(4) => {
            let cut = if random.one_in(2) {
                miss * placement.board.die()
            } else {
                random.length(ladder.to - ladder.from)
            };
            Some((
                Jump {
                    to: ladder.to.saturating_sub(cut).max(ladder.from + 1),
                    ..ladder
                },
                Some(ladder),
            ))
        }
        // Snakes delay a player only when they stand side by side.
        _ => {
            let beside = random
                .pick(&placement.snakes)
                .filter(|_| random.one_in(2))
                .map(|snake| snake.from - 1);
            let from = beside.or(random.pick(throws).map(|throw| throw.landed))?;
            Some((placement.jump_from(from, Snake, random), None))
        }
    }
}

/// Up a ladder, down a snake, and up a second ladder that the first had passed.
fn snake_detour(placement: &Placement, order: &Requirements, random: &mut Random) -> Vec<Move> {
    let (last, die) = (placement.board.squares(), placement.board.die());
    // The second ladder must be too far away to walk to in the three throws that the detour takes.
    let nearest_foot = 3 * die + 2;
    let foot = random.within(nearest_foot..=last / 2);
    let top = foot + random.within(1..=2 * die);
    let tail = foot - random.within(1..=die);
    let run_in = order
        .throws
        .map_or(1, |throws| throws.saturating_sub(3))
        .saturating_mul(die);
    let first = Jump {
        from: random.within(2..=die),
        to: top,
    };
    let snake = Jump {
        from: top + random.within(1..=die),
        to: tail,
    };
    let second = Jump {
        from: foot,
        to: last.saturating_sub(run_in).max(top + 2 * die).min(last),
    };
    let spare = |index: usize| placement.ladders.get(index).copied();
    vec![(first, spare(0)), (second, spare(1)), (snake, None)]
}
