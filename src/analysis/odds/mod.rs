//! How long a game with a fair die takes. Everything is computed; nothing is simulated.

mod chain;
mod distribution;
mod lengths;
mod mean;
#[cfg(test)]
mod tests;
mod wide;

use chain::Chain;
pub use chain::Overshoot;
pub use lengths::{Histogram, Lengths, Percentile};
pub use mean::Mean;
pub use wide::Wide;

use crate::board::Board;
use crate::cancel::{Cancel, Cancelled};

const MAX_SQUARES: u32 = 20_000;
const MAX_SNAKES: usize = 1_000;

#[derive(Debug, thiserror::Error)]
pub enum OddsError {
    #[error(
        "odds are limited to 20,000 squares and 1,000 snakes; this board has {squares} and {snakes}"
    )]
    TooLarge { squares: u32, snakes: usize },
    #[error(transparent)]
    Cancelled(#[from] Cancelled),
}

#[derive(Debug, Clone)]
pub struct Odds {
    pub mean: Mean,
    /// This holds the fewest throws and the chance of taking no more, if there is a route.
    pub shortest: Option<(usize, Wide)>,
    pub lengths: Lengths,
}

impl Odds {
    /// Finds the fewest throws within which this share of all games finish.
    ///
    /// Markov's inequality tightens a loose bound: half of all games end within twice the mean,
    /// 90% within ten times the mean, and so on.
    pub fn percentile(&self, share: f64) -> Percentile {
        let percentile = self.lengths.percentile(share);
        if let Percentile::Between(low, high) = percentile
            && let Some(mean) = self.mean.throws
        {
            let markov_bound = (mean.to_f64() / (1.0 - share)).ceil();
            return Percentile::Between(low, high.min(markov_bound));
        }
        percentile
    }
}

pub fn is_within_limits(board: &Board) -> bool {
    board.squares() <= MAX_SQUARES && board.snakes() <= MAX_SNAKES
}

pub fn odds(board: &Board, overshoot: Overshoot, cancel: &Cancel) -> Result<Odds, OddsError> {
    if !is_within_limits(board) {
        return Err(OddsError::TooLarge {
            squares: board.squares(),
            snakes: board.snakes(),
        });
    }
    let chain = Chain::new(board, overshoot);
    let mean = mean::solve(&chain, cancel)?;
    let lengths = Lengths::measure(&chain, mean.finish_chance.to_f64(), cancel)?;
    Ok(Odds {
        mean,
        shortest: chain.shortest.map(|game| (game.throws, game.chance)),
        lengths,
    })
}

/// Works out the mean alone. The board should be [within the limits](is_within_limits).
pub fn mean(board: &Board, cancel: &Cancel) -> Result<Mean, Cancelled> {
    mean::solve(&Chain::new(board, Overshoot::Stay), cancel)
}
