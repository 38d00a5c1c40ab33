//! Your turn, in a search: a student says which squares the next square adds.

use std::collections::BTreeSet;

use super::SearchScreen;
use crate::board::Square;
use crate::explorer::popups::{Prompt, Sheet};
use crate::explorer::session::Session;
use crate::words::quoted;

/// Two lines of 80 columns. A longer marking of an answer gets a sheet.
const LONGEST_MARKING: usize = 152;

#[derive(Default)]
pub struct Score {
    right: u32,
    asked: u32,
}

pub fn ask(screen: &mut SearchScreen, session: &mut Session) {
    match screen.pause().ask() {
        Ok(square) => prompt().ask(
            &format!("Which squares does {square} add? Type them with spaces between, or none"),
            session,
        ),
        Err(reason) => session.warn(reason.to_string()),
    }
}

fn prompt() -> Prompt {
    let on_answer = |text: &str, session: &mut Session| {
        match typed_squares(text) {
            Ok(guess) => {
                session.update_screen(move |screen, session| mark(&guess, screen, session))
            }
            // A slip in typing is not a wrong answer, so the prompt opens again for it to be mended.
            Err(word) => {
                session.open(prompt().filled_with(text.into()));
                session.warn(format!("{} is not a square's number", quoted(word)));
            }
        }
        Ok(())
    };
    Prompt::new("It adds:", on_answer).accepting_empty()
}

/// The error is the first word that is not a square.
fn typed_squares(text: &str) -> Result<BTreeSet<Square>, &str> {
    let means_none = |word: &str| ["", "-", "none", "nothing"].contains(&&*word.to_lowercase());
    let words = text.split([' ', ',']).filter(|word| !means_none(word));
    words.map(|word| word.parse().or(Err(word))).collect()
}

fn mark(guess: &BTreeSet<Square>, screen: &mut SearchScreen, session: &mut Session) {
    let marking = screen.pause().mark(guess);
    screen.score.asked += 1;
    screen.score.right += u32::from(marking.faults.is_empty());
    let score = format!("Score: {} of {}.", screen.score.right, screen.score.asked);
    let (right_answer, faults) = (marking.right_answer, marking.faults.join(" "));
    if faults.is_empty() {
        session.say(format!(
            "Right: {right_answer} {score} y asks about the next."
        ));
    } else if faults.len() + score.len() < LONGEST_MARKING {
        session.warn(format!("{faults} {score}"));
    } else {
        session.warn(format!("{right_answer} {score}"));
        session.open(Sheet::of_text("Not quite", marking.faults));
    }
}
