//! How long a game with a fair die takes. Everything is computed; nothing is simulated.

mod chain;
mod lengths;
mod mean;
#[cfg(test)]
mod tests;
mod walk;
mod wide;

use chain::Chain;
pub use chain::Overshoot;
pub use lengths::{Histogram, Lengths, Median};
pub use mean::Mean;
pub use wide::Wide;

use crate::board::Board;

const MAX_SQUARES: u32 = 20_000;
const MAX_SNAKES: usize = 1_000;
/// Within these limits, the mean can be worked out between two key presses.
const MAX_QUICK_SQUARES: u32 = 2_500;
const MAX_QUICK_SNAKES: usize = 400;

#[derive(Debug, thiserror::Error)]
#[error(
    "odds are limited to 20,000 squares and 1,000 snakes; this board has {squares} and {snakes}"
)]
pub struct TooLarge {
    squares: u32,
    snakes: usize,
}

#[derive(Debug, Clone)]
pub struct Odds {
    pub mean: Mean,
    /// This holds the fewest throws and the chance of taking no more, if there is a route.
    pub shortest: Option<(usize, Wide)>,
    pub lengths: Lengths,
}

pub fn odds(board: &Board, overshoot: Overshoot) -> Result<Odds, TooLarge> {
    let squares = board.squares();
    let snakes = board.snakes();
    if squares > MAX_SQUARES || snakes > MAX_SNAKES {
        return Err(TooLarge { squares, snakes });
    }
    let chain = Chain::new(board, overshoot);
    let mean = mean::solve(&chain);
    let lengths = Lengths::measure(&chain, mean.finish_chance.to_f64());
    Ok(Odds {
        mean,
        shortest: chain.shortest.map(|game| (game.throws, game.chance)),
        lengths,
    })
}

/// Works out the mean alone, or returns `None` if that would hold up the next key press.
pub fn quick_mean(board: &Board) -> Option<Mean> {
    if board.squares() > MAX_QUICK_SQUARES || board.snakes() > MAX_QUICK_SNAKES {
        return None;
    }
    Some(mean::solve(&Chain::new(board, Overshoot::Stay)))
}
