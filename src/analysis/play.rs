//! Following a board's rules by hand: a user's own rolls, and the place where play gets stuck.

use crate::board::{Board, Jump, Square, Throw};
use crate::search::{Bfs, Route, Until, least_throws};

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

/// Why a board has no route.
#[derive(Debug, Clone)]
pub struct DeadEnd {
    /// The highest square that a player can stop on.
    pub furthest: Square,
    pub route: Route,
    /// One for each roll from there, or a higher square could be reached.
    pub snakes: Vec<Jump>,
}

/// The shortest route, or else how far play gets.
pub fn route_or_dead_end(board: &Board) -> Result<Route, DeadEnd> {
    let bfs = Bfs::run(board, Until::FinishSeen);
    bfs.route(board).ok_or_else(|| {
        let position = bfs.furthest();
        let furthest = bfs.queue[position].square;
        let snakes = board
            .throws_from(furthest)
            .filter_map(Throw::jump)
            .collect();
        DeadEnd {
            furthest,
            route: bfs.route_to(board, position),
            snakes,
        }
    })
}

pub fn least_throws_without_snakes(board: &Board) -> Option<usize> {
    let mut ladders_only = board.clone();
    for snake in board.jumps().filter(|jump| !jump.is_ladder()) {
        ladders_only.remove_jump(snake.from);
    }
    least_throws(&ladders_only)
}
