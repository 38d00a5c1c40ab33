//! How long a game with a fair die takes. Everything is computed; nothing is simulated.

mod chain;
mod lengths;
mod mean;
#[cfg(test)]
mod tests;
mod wide;

use chain::Chain;
pub use chain::Overshoot;
pub use lengths::{Histogram, Lengths, Median};
pub use mean::Mean;
pub use wide::Wide;

use crate::board::Board;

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
    /// The fewest throws, and the chance of taking no more.
    pub shortest: Option<(usize, Wide)>,
    pub lengths: Lengths,
}

pub fn odds(board: &Board, overshoot: Overshoot) -> Result<Odds, TooLarge> {
    let (squares, snakes) = (board.squares(), board.snakes());
    if squares > 20_000 || snakes > 1_000 {
        return Err(TooLarge { squares, snakes });
    }
    let chain = Chain::new(board, overshoot);
    let mean = mean::solve(&chain);
    let lengths = Lengths::measure(&chain, mean.finish_chance.to_f64());
    Ok(Odds {
        mean,
        shortest: chain.shortest,
        lengths,
    })
}

/// The mean alone, on boards small enough to work it out between two key presses.
pub fn quick_mean(board: &Board) -> Option<Mean> {
    (board.squares() <= 2_500 && board.snakes() <= 400)
        .then(|| mean::solve(&Chain::new(board, Overshoot::Stay)))
}
