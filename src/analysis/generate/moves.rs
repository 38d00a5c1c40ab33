//! The changes that the hill climb tries. A move is only a proposal, which may not be allowed.

use super::placement::Placement;
use super::random::Random;
use crate::board::JumpKind::{Ladder, Snake};
use crate::board::{Jump, Square};
use crate::search::Route;

/// A new jump, which takes the place of an old one of the same kind.
pub(super) struct Move {
    pub jump: Jump,
    /// The old jump is `None` when any one will do.
    pub replaces: Option<Jump>,
}

impl Move {
    fn replacing_any(jump: Jump) -> Self {
        Self {
            jump,
            replaces: None,
        }
    }
}

/// Proposes a jump from a random square. Each kind is as likely as it is common on the board.
pub(super) fn anywhere(placement: &Placement, random: &mut Random) -> Move {
    let ladders = placement.ladders.len() as u32;
    let snakes = placement.snakes.len() as u32;
    let kind = random.jump_kind(ladders, snakes);
    let from = random.within(2..=placement.board.squares() - 1);
    Move::replacing_any(placement.random_jump(from, kind, random))
}

/// Proposes to shift one end of a jump. An uncluttered board seldom has room for a new one.
pub(super) fn shift_an_end(placement: &Placement, random: &mut Random) -> Option<Move> {
    let kind = random.jump_kind(
        placement.ladders.len() as u32,
        placement.snakes.len() as u32,
    );
    let old = random.pick(placement.of_kind(kind))?;
    let mut jump = old;
    let end = if random.one_in(2) {
        &mut jump.from
    } else {
        &mut jump.to
    };
    let reach = 2 * placement.board.columns();
    *end = random.within(end.saturating_sub(reach)..=*end + reach);
    Some(Move {
        jump,
        replaces: Some(old),
    })
}

/// Proposes a move that is likely to bring the route's length closer to `wanted` throws.
pub(super) fn toward_length(
    placement: &Placement,
    route: &Route,
    wanted: u32,
    random: &mut Random,
) -> Option<Move> {
    let length = route.len() as u32;
    if length > wanted {
        return Some(shortcut(placement, route, length - wanted, random));
    }
    if let Some(ladder) = random.pick(&ladders_climbed(route))
        && !random.one_in(4)
    {
        return Some(shorter_ladder(placement, ladder, wanted - length, random));
    }
    let head = square_to_block(placement, route, random)?;
    let snake = placement.random_jump(head, Snake, random);
    Some(Move::replacing_any(snake))
}

/// Proposes a ladder along the route that saves some or all of the `excess` throws.
fn shortcut(placement: &Placement, route: &Route, excess: u32, random: &mut Random) -> Move {
    let saved = if random.one_in(2) {
        excess
    } else {
        random.length(excess)
    };
    let throws = route.throws();
    let first = random.within(0..=throws.len() as u32 - 1 - saved) as usize;
    let start = throws[first].from;
    let roll = random.within(1..=placement.board.highest_roll(start));
    Move::replacing_any(Jump {
        from: start + roll,
        to: throws[first + saved as usize].to,
    })
}

fn ladders_climbed(route: &Route) -> Vec<Jump> {
    let mut ladders = Vec::new();
    for throw in route.throws() {
        if let Some(jump) = throw.jump()
            && jump.is_ladder()
        {
            ladders.push(jump);
        }
    }
    ladders
}

/// Proposes to lower a ladder's top, either by the `missing` throws' worth of squares or at random.
fn shorter_ladder(placement: &Placement, ladder: Jump, missing: u32, random: &mut Random) -> Move {
    let cut = if random.one_in(2) {
        missing * placement.board.die()
    } else {
        random.length(ladder.to - ladder.from)
    };
    let to = ladder.to.saturating_sub(cut).max(ladder.from + 1);
    Move {
        jump: Jump { to, ..ladder },
        replaces: Some(ladder),
    }
}

/// Chooses a square for a snake's head: beside another head, or else on the route.
fn square_to_block(placement: &Placement, route: &Route, random: &mut Random) -> Option<Square> {
    // Snakes delay a player only when they stand side by side.
    let mut beside_snake = None;
    if let Some(snake) = random.pick(&placement.snakes)
        && random.one_in(2)
    {
        beside_snake = Some(snake.from - 1);
    }
    // This draw is made even when it is not used, because skipping it would change seeds' boards.
    let on_route = random.pick(route.throws()).map(|throw| throw.landed);
    beside_snake.or(on_route)
}

/// Proposes a route up a ladder, down a snake, and up a second ladder that the first had passed.
pub(super) fn snake_detour(
    placement: &Placement,
    wanted_throws: Option<u32>,
    random: &mut Random,
) -> Vec<Move> {
    let last = placement.board.squares();
    let die = placement.board.die();
    // The second ladder must be too far away to walk to in the three throws that the detour takes.
    let second_foot = random.within(3 * die + 2..=last / 2);
    let first_top = second_foot + random.within(1..=2 * die);
    let tail = second_foot - random.within(1..=die);
    let first_foot = random.within(2..=die);
    let head = first_top + random.within(1..=die);

    let throws_after = wanted_throws.map_or(1, |throws| throws.saturating_sub(3));
    let ideal_top = last.saturating_sub(throws_after.saturating_mul(die));
    let second_top = ideal_top.max(first_top + 2 * die).min(last);

    // Each new ladder names a different old one, so that the second cannot replace the first.
    let ladder = |from, to, index: usize| Move {
        jump: Jump { from, to },
        replaces: placement.of_kind(Ladder).get(index).copied(),
    };
    vec![
        ladder(first_foot, first_top, 0),
        ladder(second_foot, second_top, 1),
        Move::replacing_any(Jump {
            from: head,
            to: tail,
        }),
    ]
}
