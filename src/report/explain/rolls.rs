//! The user's own rolls in words, and how they compare with a shortest route.

use super::Explainer;
use crate::analysis::play::{Game, Turn};
use crate::board::Square;
use crate::search::ToFinish;
use crate::words::counted;

impl Explainer<'_> {
    /// Lists the turns of a game, and says how well it went.
    pub fn game(&self, game: &Game) -> Vec<String> {
        let mut lines = vec!["Your rolls:".to_owned()];
        for (index, turn) in game.turns.iter().enumerate() {
            lines.extend(self.turn_lines(index + 1, turn));
        }
        if game.ends_on == self.board.squares() {
            lines.push(self.finished_sentence(game.turns.len()));
        } else {
            lines.push(self.unfinished_sentence(game.ends_on));
        }
        if game.unused_rolls > 0 {
            let unused = counted(game.unused_rolls, "roll");
            lines.push(format!("The game is over with {unused} left unused."));
        }
        lines
    }

    fn turn_lines(&self, number: usize, turn: &Turn) -> Vec<String> {
        match turn.throw {
            Some(throw) => self.throw_lines(number, throw),
            None => vec![format!(
                "{number:>3}. From {}, roll {}: past {}, so no move.",
                turn.from,
                turn.roll,
                self.board.squares()
            )],
        }
    }

    fn finished_sentence(&self, throws_taken: usize) -> String {
        let taken = counted(throws_taken, "throw");
        if let Some(least) = self.throws()
            && least < throws_taken
        {
            format!("They finish in {taken}, but are not shortest: {least} will do.")
        } else {
            format!("They finish in {taken}, and that is a shortest route.")
        }
    }

    fn unfinished_sentence(&self, ends_on: Square) -> String {
        let distance = match ToFinish::measure(self.board).throws_from(ends_on) {
            Some(left) => format!("{} from {}", counted(left, "throw"), self.board.squares()),
            None => "from which there is no route".to_owned(),
        };
        format!("They do not finish: they end on {ends_on}, {distance}.")
    }
}
