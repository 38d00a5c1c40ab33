//! Following a board's rules by hand: a user's own rolls, greedy play, and play without the snakes.

use std::collections::BTreeSet;

use crate::board::{Board, Square, Throw};
use crate::search::{CostRule, Route, least_throws};

#[derive(Debug, thiserror::Error)]
#[error("roll {position} is {roll}, but the die has faces 1 to {die}")]
pub struct NotOnDie {
    position: usize,
    roll: u32,
    die: u32,
}

/// What happened when a list of rolls was played from the start.
pub struct Game {
    pub turns: Vec<Turn>,
    pub ends_on: Square,
    /// This many rolls were left over when the game finished.
    pub unused_rolls: usize,
}

/// One roll in a game.
pub struct Turn {
    pub from: Square,
    pub roll: u32,
    /// A roll that passes the last square has no throw, and the player stays put.
    pub throw: Option<Throw>,
}

/// Plays the rolls in order, until they run out or the game finishes.
pub fn play(board: &Board, rolls: &[u32]) -> Result<Game, NotOnDie> {
    check_rolls(rolls, board.die())?;
    let mut turns = Vec::new();
    let mut square = board.start();
    for &roll in rolls {
        if square == board.squares() {
            break;
        }
        let throw = board.throw(square, roll);
        turns.push(Turn {
            from: square,
            roll,
            throw,
        });
        if let Some(throw) = throw {
            square = throw.to;
        }
    }
    let unused_rolls = rolls.len() - turns.len();
    Ok(Game {
        turns,
        ends_on: square,
        unused_rolls,
    })
}

fn check_rolls(rolls: &[u32], die: u32) -> Result<(), NotOnDie> {
    for (index, &roll) in rolls.iter().enumerate() {
        if !(1..=die).contains(&roll) {
            let position = index + 1;
            return Err(NotOnDie {
                position,
                roll,
                die,
            });
        }
    }
    Ok(())
}

/// Always takes the throw that ends furthest on, until it finishes or comes back to a square.
pub fn greedy_route(board: &Board) -> Route {
    let mut throws = Vec::new();
    let mut visited = BTreeSet::new();
    let mut square = board.start();
    while visited.insert(square) {
        // Of equal throws `max_by_key` keeps the last, so reversing keeps the lowest roll.
        let Some(furthest) = board.throws_from(square).rev().max_by_key(|throw| throw.to) else {
            break;
        };
        throws.push(furthest);
        square = furthest.to;
    }
    Route::new(throws)
}

/// What the greedy route costs, or `None` if it never finishes.
pub fn greedy_cost(board: &Board, costs: CostRule) -> Option<u32> {
    let route = greedy_route(board);
    let finishes = route.throws().last()?.to == board.squares();
    finishes.then(|| costs.total(&route))
}

/// Solves a copy of the board that has only its ladders.
pub fn least_throws_without_snakes(board: &Board) -> Option<usize> {
    let mut ladders_only = board.clone();
    for snake in board.jumps().filter(|jump| !jump.is_ladder()) {
        ladders_only.remove_jump(snake.from);
    }
    least_throws(&ladders_only)
}
