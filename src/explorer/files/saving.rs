//! The saves that the user has asked for. Each of them is done, or reported.

use super::{exporting, leaving};
use crate::explorer::disk::writing::{SaveOutcome, SaveRequest};
use crate::explorer::editor::Save;
use crate::explorer::popups::{Prompt, Question, typed_path};
use crate::explorer::session::Session;
use crate::explorer::session::jobs::Queue;

pub fn save(session: &mut Session) {
    leaving::stay(session);
    to_own_file(session.document().to_save(), session);
}

pub fn save_as(session: &mut Session) {
    leaving::stay(session);
    ask_for_name(session.document().to_save(), "Type a file name", session);
}

/// Saves a board to its own file, or asks for a name if it has none that will do.
pub(super) fn to_own_file(save: Save, session: &mut Session) {
    let Some(document) = session.workspace.document_of(&save) else {
        return;
    };
    match document.own_path() {
        Ok(path) => add(SaveRequest::new(save, path), session),
        Err(reason) if save.snapshot.board_id == session.editor().board_id() => {
            ask_for_name(save, &reason, session);
        }
        Err(reason) => {
            let guidance = format!("Saving {}. {reason}", save.board_name());
            ask_for_name(save, &guidance, session);
        }
    }
}

fn ask_for_name(save: Save, guidance: &str, session: &mut Session) {
    let prompt = Prompt::new("Save as:", |name, session| {
        add(SaveRequest::new(save, typed_path(name)), session);
        Ok(())
    });
    prompt.on_cancel(leaving::stay).ask(guidance, session);
}

fn add(request: SaveRequest, session: &mut Session) {
    session.files.saves.waiting.push_back(request);
    start_next(session);
}

pub(super) fn start_next(session: &mut Session) {
    if session.files.saves.running.is_some() {
        return;
    }
    let Some(mut request) = session.files.saves.waiting.pop_front() else {
        session.files.saves.failures.clear();
        return leaving::carry_on(session);
    };
    session.workspace.refresh_source(&mut request.save);
    let ticket = session.spawn(Queue::Disk, "Saving", |_| request.write(), finish);
    session.files.saves.running = Some(ticket);
}

fn finish(outcome: SaveOutcome, session: &mut Session) {
    session.files.saves.running = None;
    match outcome {
        SaveOutcome::Failed(reason) => {
            let failure = format!("Not saved: {reason}");
            session.files.saves.failures.push(failure);
            leaving::stay(session);
        }
        SaveOutcome::NeedsConsent(request, reason) => {
            return ask_to_replace(request, &reason, session);
        }
        SaveOutcome::ToExport(request, export) => exporting::start(request, export, session),
        SaveOutcome::Written {
            save,
            file,
            message,
        } => {
            session.say(message);
            session.files.rescues.saved.extend(save.recovered_from);
            session.workspace.mark_saved(&save.snapshot, file);
        }
    }
    if !session.files.saves.failures.is_empty() {
        session.warn(session.files.saves.failures.join(". "));
    }
    start_next(session);
}

/// The other saves wait for the answer.
fn ask_to_replace(mut request: SaveRequest, reason: &str, session: &mut Session) {
    request.may_replace = true;
    let question = Question::new(format!("{reason} Replace it?"), |session| {
        session.files.saves.waiting.push_front(request);
        start_next(session);
    });
    session.open(question.on_no(|session| {
        leaving::stay(session);
        start_next(session);
    }));
}
