//! Leaving the open boards, which asks about unsaved edits first.

use super::saving;
use crate::explorer::editor::Save;
use crate::explorer::popups::Question;
use crate::explorer::session::file_work::{Departure, Destination};
use crate::explorer::session::keys::{Group, KeyTable, Secrecy};
use crate::explorer::session::{Cursor, Effect, Session};
use crate::words::joined;

pub fn quit(session: &mut Session) {
    session.go_home();
    session.say("");
    let go = |session: &mut Session| session.emit(Effect::Quit);
    depart(Destination::Shell, go, session);
}

/// Adds the way back to a lesson that has been stepped out of. Returns whether there is one.
pub fn add_key_back_to_lesson<S>(keys: &mut KeyTable<S>, session: &Session) -> bool {
    let has_stepped_out = session.workspace.has_boards_set_aside();
    if has_stepped_out {
        keys.add("Esc", Secrecy::Safe, |_, session| {
            depart(Destination::Lesson, go_back_to_lesson, session);
        })
        .help(Group::Understand, "Esc", "back to the lesson")
        .hint("Esc", "lesson")
        .essential(true);
    }
    has_stepped_out
}

/// The lesson lies just below the board's screen.
fn go_back_to_lesson(session: &mut Session) {
    session.go_home();
    session.pop_screen();
    let closed = session.workspace.take_back();
    session.free(closed);
    session.cursor = Cursor::FIRST;
    session.say("");
}

/// Runs `go` once no edit can be lost by it, or the user has agreed to the loss.
pub(super) fn depart(
    destination: Destination,
    go: impl FnOnce(&mut Session) + 'static,
    session: &mut Session,
) {
    let go = Box::new(go);
    session.files.departure = Some(Departure { destination, go });
    if session.files.saves.running.is_some() {
        session.close_popup();
    } else {
        saving::start_next(session);
    }
}

/// Goes on with any departure, now that no save is running.
pub(super) fn carry_on(session: &mut Session) {
    let Some(Departure { destination, .. }) = session.files.departure else {
        return;
    };
    let (verb, unsaved) = match destination {
        Destination::Shell => ("Quit", session.workspace.unsaved()),
        Destination::AnotherBoard => ("Open another", session.workspace.unsaved_and_open()),
        Destination::Lesson => ("Go back", session.workspace.unsaved_and_open()),
    };
    let Some(first) = unsaved.first().cloned() else {
        return go(session);
    };
    let wording = format!("{verb} without saving? {}", what_is_unsaved(&unsaved));
    let mut question = Question::new(wording, go).on_no(stay);
    // The question comes again for any other unsaved board.
    question.on_save_first = Some(Box::new(|session| saving::to_own_file(first, session)));
    question.is_about_quitting = destination == Destination::Shell;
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
