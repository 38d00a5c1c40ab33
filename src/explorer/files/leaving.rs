//! Leaving the open boards, which asks about unsaved edits first.

use super::saving;
use crate::explorer::editor::Save;
use crate::explorer::popups::Question;
use crate::explorer::screens::BoardScreen;
use crate::explorer::session::file_work::Departure;
use crate::explorer::session::{Effect, Session};
use crate::words::joined;

const QUIT: &str = "Quit";

pub fn quit(session: &mut Session) {
    session.show(BoardScreen);
    session.say("");
    depart(QUIT, |session| session.emit(Effect::Quit), session);
}

/// Runs `go` once no edit can be lost by it, or the user has agreed to the loss.
pub fn depart(verb: &'static str, go: impl FnOnce(&mut Session) + 'static, session: &mut Session) {
    let go = Box::new(go);
    session.files.departure = Some(Departure { verb, go });
    if session.files.saves.running.is_some() {
        session.close_popup();
    } else {
        saving::start_next(session);
    }
}

/// Goes on with any departure, now that no save is running.
pub(super) fn carry_on(session: &mut Session) {
    let Some(Departure { verb, .. }) = session.files.departure else {
        return;
    };
    let mut unsaved = session.workspace.unsaved();
    if session.lesson.is_some() {
        // A board that is tried out in a lesson is not missed, unless it came from a file.
        unsaved.retain(|save| save.source.path.is_some());
    }
    let Some(first) = unsaved.first().cloned() else {
        return go(session);
    };
    let wording = format!("{verb} without saving? {}", what_is_unsaved(&unsaved));
    let mut question = Question::new(wording, go).on_no(stay);
    // The question comes again for any other unsaved board.
    question.on_save_first = Some(Box::new(|session| saving::to_own_file(first, session)));
    question.is_about_quitting = verb == QUIT;
    session.open(question);
}

fn go(session: &mut Session) {
    if let Some(departure) = session.files.departure.take() {
        (departure.go)(session);
    }
}

pub(super) fn stay(session: &mut Session) {
    session.files.departure = None;
}

fn what_is_unsaved(unsaved: &[Save]) -> String {
    let names: Vec<String> = unsaved.iter().map(Save::board_name).collect();
    match &names[..] {
        [] => String::new(),
        [only] => format!("There are unsaved edits in {only}."),
        [first, between @ .., last] => format!(
            "There are unsaved edits in {} and {last}. w saves {first}.",
            joined([first].into_iter().chain(between), ", ")
        ),
    }
}
