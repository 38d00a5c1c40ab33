//! Your turn, in a search: a student says which squares the next square adds. It goes on asking
//! until Esc, or the end of the search.

use std::collections::BTreeSet;

use super::SearchScreen;
use crate::board::Square;
use crate::explorer::popups::{Prompt, Sheet};
use crate::explorer::session::Session;
use crate::explorer::ui::Tone;
use crate::words::quoted;

/// Two lines of 80 columns. A longer marking of an answer gets a sheet.
const LONGEST_MARKING: usize = 152;

#[derive(Default)]
pub struct Score {
    right: u32,
    asked: u32,
}

pub fn start(screen: &mut SearchScreen, session: &mut Session) {
    match screen.pause().ask() {
        Ok(square) => prompt().ask(
            &format!("Which squares does {square} add? Type them with spaces between, or none"),
            session,
        ),
        Err(reason) => session.warn(reason.to_string()),
    }
}

/// Gives the marks for the last answer together with the next question, if there is one.
fn ask_again(marks: String, screen: &mut SearchScreen, session: &mut Session) {
    let Ok(square) = screen.pause().ask() else {
        return session.say(format!("{marks} That was the last question."));
    };
    let guidance = format!("{marks} Which squares does {square} add?");
    prompt().ask(&guidance, session);
    session.status.tone = Tone::Bold;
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
        ask_again(format!("Right: {right_answer} {score}"), screen, session);
    } else if faults.len() + score.len() < LONGEST_MARKING {
        ask_again(format!("{faults} {score}"), screen, session);
        session.status.tone = Tone::Warning;
    } else {
        let marks = format!("{right_answer} {score}");
        session.warn(&marks);
        let sheet = Sheet::of_text("Not quite", marking.faults).on_close(|session| {
            session.update_screen(|screen, session| ask_again(marks, screen, session));
        });
        session.open(sheet);
    }
}
