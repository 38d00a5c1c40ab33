//! Rejects requirements that no board can satisfy, and gives the reason.

use super::{GenerateError, Requirements};
use crate::words::counted;

/// Each new jump is compared with all the others, so a larger board would take too long.
const MAX_UNCLUTTERED_SQUARES: u32 = 900;

impl Requirements {
    pub(super) fn check(&self) -> Result<(), GenerateError> {
        if self.is_uncluttered() && self.rules.squares() > MAX_UNCLUTTERED_SQUARES {
            return Err(GenerateError::TooLarge(MAX_UNCLUTTERED_SQUARES));
        }
        self.check_jumps()
            .and(self.check_throws())
            .and(self.check_uncluttered())
            .map_err(GenerateError::Impossible)
    }

    /// Fails with the reason if there are too many jumps, or too few for what is asked.
    fn check_jumps(&self) -> Result<(), String> {
        let squares = self.rules.squares();
        let die = self.rules.die();
        // No jump starts on the first square or the last.
        let most_jumps = squares - 2;
        if u64::from(self.snakes) + u64::from(self.ladders) > u64::from(most_jumps) {
            let jumps = counted(most_jumps, "jump");
            return Err(format!("{squares} squares have room for {jumps} at most"));
        }
        if self.unsolvable && self.snakes < die {
            return Err(format!(
                "it takes {die} snakes in a row to block every roll"
            ));
        }
        if self.needs_snake && (self.snakes == 0 || self.ladders < 2) {
            let reason = "a snake helps only by leading from one ladder to another, \
                          which takes 1 snake and 2 ladders";
            return Err(reason.into());
        }
        if self.greedy_fails && self.ladders < 2 {
            let reason = "greedy play fails only when one ladder carries it past another, \
                          which takes 2 ladders";
            return Err(reason.into());
        }
        Ok(())
    }

    /// Fails with the reason if no board with these jumps can have the wanted answer.
    fn check_throws(&self) -> Result<(), String> {
        let Some(throws) = self.throws else {
            return Ok(());
        };
        let distance = self.rules.squares() - self.rules.start();
        let without_jumps = distance.div_ceil(self.rules.die());
        let least = if self.ladders == 0 { without_jumps } else { 1 };
        // A shortest route never stops on a square twice.
        let most = if self.snakes == 0 {
            without_jumps
        } else {
            distance
        };

        if self.needs_snake && throws < 3 {
            return Err("a ladder, a snake and a second ladder take 3 throws at least".into());
        }
        if self.greedy_fails && throws < 2 {
            return Err("if one throw finishes the game, greedy play finds it".into());
        }
        if throws < least {
            let ladders = counted(self.ladders, "ladder");
            let least = counted(least, "throw");
            return Err(format!("with {ladders} it takes {least} at least"));
        }
        if throws > most {
            let snakes = counted(self.snakes, "snake");
            let most = counted(most, "throw");
            return Err(format!("with {snakes} it takes {most} at most"));
        }
        Ok(())
    }

    /// Fails with the reason if the jumps cannot be uncluttered, or the average is out of reach.
    fn check_uncluttered(&self) -> Result<(), String> {
        if !self.is_uncluttered() {
            return Ok(());
        }
        let most_jumps = if self.rules.rows() == 1 {
            0
        } else {
            self.rules.squares() / 2
        };
        if self.snakes.saturating_add(self.ladders) > most_jumps {
            let jumps = counted(most_jumps, "jump");
            return Err(format!(
                "on an uncluttered board no jumps share a square or lie along a row, \
                 which leaves room for {jumps} at most"
            ));
        }
        let (Some(average), Some(throws)) = (self.average, self.throws) else {
            return Ok(());
        };
        if average + 0.5 < f64::from(throws) {
            let throws = counted(throws, "throw");
            return Err(format!(
                "the average game cannot be shorter than the shortest, of {throws}"
            ));
        }
        Ok(())
    }
}
