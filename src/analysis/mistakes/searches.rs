//! The search that a program with each mistake makes.

use std::collections::{HashSet, VecDeque};

use crate::board::{Board, BySquare, Place, Square, Throw};
use crate::search::{Route, solve_with_moves};

pub(super) fn price_with_jump(throw: Throw) -> u32 {
    if throw.jump().is_some() { 2 } else { 1 }
}

pub(super) fn throws_and_jumps(route: &Route) -> usize {
    let prices = route.throws().iter().map(|&throw| price_with_jump(throw));
    prices.sum::<u32>() as usize
}

/// How many squares BFS has taken out of its queue, at two moments.
pub(super) struct Dequeues {
    pub when_the_last_is_seen: usize,
    pub before_the_last: usize,
}

/// Returns `None` if there is no route.
pub(super) fn count_dequeues(board: &Board) -> Option<Dequeues> {
    let mut is_seen = BySquare::filled(false, board.squares());
    is_seen[board.start()] = true;
    // Squares leave the queue in the order that they join it, so none has to be removed.
    let mut queue = vec![board.start()];
    let mut taken_out = 0;
    while let Some(&square) = queue.get(taken_out) {
        taken_out += 1;
        for throw in board.throws_from(square) {
            if throw.to == board.squares() {
                return Some(Dequeues {
                    when_the_last_is_seen: taken_out,
                    before_the_last: queue.len(),
                });
            }
            if !std::mem::replace(&mut is_seen[throw.to], true) {
                queue.push(throw.to);
            }
        }
    }
    None
}

pub(super) fn following_chains(board: &Board) -> Option<Route> {
    let ends = chain_ends(board);
    with_other_ends(board, |landed| ends[landed as usize])
}

pub(super) fn with_optional_jumps(board: &Board) -> Option<Route> {
    solve_with_moves(board.start(), board.squares(), |from| {
        board.throws_from(from).flat_map(|throw| {
            let without_the_jump = Throw {
                to: throw.landed,
                ..throw
            };
            [throw, without_the_jump]
        })
    })
}

pub(super) fn avoiding_snakes(board: &Board) -> Option<Route> {
    solve_with_moves(board.start(), board.squares(), |from| {
        let throws = board.throws_from(from);
        throws.filter(|throw| throw.to >= throw.landed)
    })
}

pub(super) fn with_harmless_snakes(board: &Board) -> Option<Route> {
    with_other_ends(board, |landed| board.after_landing(landed).max(landed))
}

pub(super) fn reading_rows_left_to_right(board: &Board) -> Option<Route> {
    let rules = board.rules();
    reading_wrong_cells(board, |square| {
        let mut place = rules.place_of(square);
        place.column = (square - 1) % rules.columns();
        place
    })
}

pub(super) fn reading_rows_from_the_top(board: &Board) -> Option<Route> {
    let rules = board.rules();
    reading_wrong_cells(board, |square| {
        let mut place = rules.place_of(square);
        place.row = rules.rows() - 1 - place.row;
        place
    })
}

/// This is right when the side is even, and mirrors every row when it is odd.
pub(super) fn reversing_even_rows_from_the_top(board: &Board) -> Option<Route> {
    let rules = board.rules();
    reading_wrong_cells(board, |square| {
        let (row_from_top, _) = rules.matrix_index(square);
        let along = (square - 1) % rules.columns();
        let column = if row_from_top % 2 == 0 {
            rules.columns() - 1 - along
        } else {
            along
        };
        Place {
            column,
            ..rules.place_of(square)
        }
    })
}

pub(super) fn with_five_faces(board: &Board) -> Option<Route> {
    solve_with_moves(board.start(), board.squares(), |from| {
        board.throws_from(from).take(5)
    })
}

pub(super) fn never_landing_on_the_last(board: &Board) -> Option<Route> {
    let last = board.squares();
    solve_with_moves(board.start(), last, |from| {
        board.throws_from(from).filter(|throw| throw.landed < last)
    })
}

/// Only a roll that lands on the last square finishes, so a ladder to that square leads nowhere.
pub(super) fn testing_the_goal_before_the_jump(board: &Board) -> Option<Route> {
    let last = board.squares();
    solve_with_moves(board.start(), last, |from| {
        let throws = board.throws_from(from);
        throws.filter(|throw| throw.to != last || throw.landed == last)
    })
}

/// Queues the square where a roll lands, and takes its jump for nothing when it is dequeued.
/// The jump's end then waits behind squares that are further away, which breaks BFS's order.
pub(super) fn with_free_jumps(board: &Board, also_rolls_from_a_jump: bool) -> Option<usize> {
    let mut is_seen = BySquare::filled(false, board.squares());
    is_seen[board.start()] = true;
    let mut queue = VecDeque::from([(board.start(), 0)]);
    while let Some((square, throws)) = queue.pop_front() {
        if square == board.squares() {
            return Some(throws);
        }
        let mut add = |next: Square, throws| {
            if !std::mem::replace(&mut is_seen[next], true) {
                queue.push_back((next, throws));
            }
        };
        let jump = board.jump_from(square);
        if let Some(jump) = jump {
            add(jump.to, throws);
        }
        if jump.is_none() || also_rolls_from_a_jump {
            board
                .throws_from(square)
                .for_each(|throw| add(throw.landed, throws + 1));
        }
    }
    None
}

pub(super) fn has_a_cycle(board: &Board) -> bool {
    // Only a chain that runs into a cycle ends on a square where another jump starts.
    chain_ends(board)
        .into_iter()
        .any(|end| board.jump_from(end).is_some())
}

/// Passes over a roll whose landing square is visited, even if a jump leads on from there.
pub(super) fn checking_visited_before_the_jump(board: &Board) -> Option<Route> {
    let mut visited = vec![false; board.squares() as usize + 1];
    visited[board.start() as usize] = true;
    solve_with_moves(board.start(), board.squares(), |from| {
        let mut tried = Vec::new();
        for throw in board.throws_from(from) {
            if !visited[throw.landed as usize] {
                visited[throw.to as usize] = true;
                tried.push(throw);
            }
        }
        tried
    })
}

pub(super) fn starting_on_zero(board: &Board) -> Option<Route> {
    solve_with_moves(0, board.squares(), |from| board.throws_from(from))
}

/// Always takes the throw that gets furthest, until it finishes or comes back to a square.
pub(super) fn greedy(board: &Board) -> Route {
    let mut throws = Vec::new();
    let mut visited = HashSet::new();
    let mut square = board.start();
    while !visited.contains(&square) {
        visited.insert(square);
        let Some(best) = furthest_throw(board, square) else {
            break;
        };
        throws.push(best);
        square = best.to;
    }
    Route::new(throws)
}

fn furthest_throw(board: &Board, from: Square) -> Option<Throw> {
    // Of equal throws `max_by_key` keeps the last, so reversing keeps the lowest roll.
    board.throws_from(from).rev().max_by_key(|throw| throw.to)
}

/// Finds the best route for a program that looks for each square's jump in the wrong cell.
fn reading_wrong_cells(board: &Board, cell_of: impl Fn(Square) -> Place) -> Option<Route> {
    with_other_ends(board, |landed| {
        if let Some(square_read) = board.rules().square_at(cell_of(landed))
            && let Some(jump) = board.jump_from(square_read)
        {
            jump.to
        } else {
            landed
        }
    })
}

/// Finds the best route for a program that believes that a landing ends where `end_of` says.
fn with_other_ends(board: &Board, end_of: impl Fn(Square) -> Square) -> Option<Route> {
    solve_with_moves(board.start(), board.squares(), |from| {
        board.throws_from(from).map(|throw| Throw {
            to: end_of(throw.landed),
            ..throw
        })
    })
}

/// Works out where following jump after jump ends, from each square. A chain that runs
/// into a cycle stops on the first square that it would meet twice.
pub(super) fn chain_ends(board: &Board) -> Vec<Square> {
    const UNKNOWN: Square = 0;
    const ON_THIS_CHAIN: Square = Square::MAX;
    let mut ends = vec![UNKNOWN; board.squares() as usize + 1];
    let mut chain = Vec::new();
    for first in 1..=board.squares() {
        // Follow the jumps as far as a square that has been met before.
        let mut square = first;
        while ends[square as usize] == UNKNOWN {
            ends[square as usize] = ON_THIS_CHAIN;
            chain.push(square);
            square = board.after_landing(square);
        }
        // If the chain has met itself, each square on the cycle is its own end.
        // A plain square is a cycle of one.
        while ends[square as usize] == ON_THIS_CHAIN
            && let Some(on_cycle) = chain.pop()
        {
            ends[on_cycle as usize] = on_cycle;
        }
        // The rest of the chain leads to `square`, so it ends where `square` does.
        while let Some(on_chain) = chain.pop() {
            ends[on_chain as usize] = ends[square as usize];
        }
    }
    ends
}
