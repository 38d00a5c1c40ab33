//! Following a board's rules by hand: a user's own rolls, and play without the snakes.

use crate::board::{Board, Square, Throw};
use crate::search::least_throws;

#[derive(Debug, thiserror::Error)]
#[error("roll {position} is {roll}, but the die has faces 1 to {die}")]
pub struct NotOnDie {
    position: usize,
    roll: u32,
    die: u32,
}

pub struct Game {
    /// Each roll up to the finish. One that passes the last square has no throw.
    pub turns: Vec<(Square, u32, Option<Throw>)>,
    pub ends_on: Square,
}

pub fn play(board: &Board, rolls: &[u32]) -> Result<Game, NotOnDie> {
    if let Some((position, &roll)) = (1..)
        .zip(rolls)
        .find(|(_, roll)| !(1..=board.die()).contains(roll))
    {
        return Err(NotOnDie {
            position,
            roll,
            die: board.die(),
        });
    }
    let mut game = Game {
        turns: Vec::new(),
        ends_on: board.start(),
    };
    for &roll in rolls {
        if game.ends_on == board.squares() {
            break;
        }
        let throw = board.throw(game.ends_on, roll);
        game.turns.push((game.ends_on, roll, throw));
        game.ends_on = throw.map_or(game.ends_on, |throw| throw.to);
    }
    Ok(game)
}

pub fn least_throws_without_snakes(board: &Board) -> Option<usize> {
    let mut ladders_only = board.clone();
    for snake in board.jumps().filter(|jump| !jump.is_ladder()) {
        ladders_only.remove_jump(snake.from);
    }
    least_throws(&ladders_only)
}
