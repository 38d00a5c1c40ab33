//! Asks for a rescue file after each edit, and brings back what earlier runs have left in theirs.

use std::path::PathBuf;
use std::sync::{Arc, Mutex};

use super::opening::{bring_in, close_all_for, show_board};
use crate::explorer::disk::found_rescues::{self, FoundRescue, Recovery};
use crate::explorer::disk::rescuer::{RescuePlan, Rescuer};
use crate::explorer::editor::{Revision, Save};
use crate::explorer::popups::Question;
use crate::explorer::session::Session;
use crate::explorer::session::jobs::Queue;
use crate::store;
use crate::store::rescue::{Owner, RescueFile, is_rescue};
use crate::words::printable;

pub fn start(temporary: PathBuf, session: &mut Session) {
    session.files.rescues.rescuer = Arc::new(Mutex::new(Rescuer::new(temporary)));
}

/// Discarding drops this run's edits. What an earlier run left stays until it is saved.
pub fn finish(discards_edits: bool, session: &Session) -> Vec<String> {
    let plan = if discards_edits {
        plan_for(Vec::new(), session)
    } else {
        plan(session)
    };
    let mut lines = Rescuer::lock(&session.files.rescues.rescuer).finish(&plan);
    lines.extend(session.files.left_undone());
    lines
}

fn plan(session: &Session) -> RescuePlan {
    plan_for(session.workspace.unsaved(), session)
}

fn plan_for(unsaved: Vec<Save>, session: &Session) -> RescuePlan {
    let mut superseded = session.files.rescues.saved.clone();
    superseded.extend(
        unsaved
            .iter()
            .filter_map(|save| save.recovered_from.clone()),
    );
    RescuePlan {
        unsaved,
        superseded,
    }
}

pub fn keep_rescuing(session: &mut Session) {
    let wanted = plan(session);
    let revisions: Vec<Revision> = wanted
        .unsaved
        .iter()
        .map(|save| save.snapshot.revision)
        .collect();
    if revisions == session.files.rescues.asked_for {
        return;
    }
    session.files.rescues.asked_for = revisions;
    let rescuer = Arc::clone(&session.files.rescues.rescuer);
    session.files.rescues.writing = Some(session.spawn(
        Queue::Disk,
        "Writing rescue files",
        move |_| Rescuer::lock(&rescuer).keep(&wanted),
        |results, session| {
            let failure = results.into_iter().find_map(Result::err);
            session.files.rescues.failure = failure.map(|error| error.to_string());
            if plan(session).superseded != session.files.rescues.superseded_when_found {
                find_rescues(session);
            }
        },
    ));
}

pub(super) fn find_rescues(session: &mut Session) {
    session.files.rescues.superseded_when_found = plan(session).superseded;
    let open = session.document().opened().path.clone();
    let rescuer = Arc::clone(&session.files.rescues.rescuer);
    session.files.rescues.finding = Some(session.spawn(
        Queue::Disk,
        "Looking for rescue files",
        move |_| Rescuer::lock(&rescuer).find_others(open.as_deref()),
        |found, session| {
            session.files.rescues.found = found;
            if std::mem::take(&mut session.status.is_about_opening)
                && let Some(text) = mention(&rescues_on_offer(session))
            {
                session.warn(session.with_notes(&text));
            }
        },
    ));
}

/// Looks for the rescue files of a board that has just been opened.
/// If the user has opened a rescue file itself, they want it recovered.
pub fn look_for_rescues(session: &mut Session) {
    if let Some(path) = open_rescue_file(session) {
        return recover_from(path, session);
    }
    // The rescue files of boards that have been closed go first, so that they are not found.
    keep_rescuing(session);
    find_rescues(session);
    session.status.is_about_opening = true;
}

fn open_rescue_file(session: &Session) -> Option<PathBuf> {
    let path = session.document().opened().path.clone();
    path.filter(|path| is_rescue(path))
}

/// Every rescue file that is waiting to be recovered, newest first.
pub(super) fn waiting_rescues(session: &Session) -> Vec<&FoundRescue> {
    let superseded = plan(session).superseded;
    let found = session.files.rescues.found.iter();
    found
        .filter(|rescue| !superseded.contains(&rescue.file))
        .collect()
}

/// The files that `R` recovers, newest first.
fn rescues_on_offer(session: &Session) -> Vec<&FoundRescue> {
    let mut rescues = waiting_rescues(session);
    rescues.retain(|rescue| match &rescue.owner {
        Owner::NoFile => session.files.rescues.offers_boards_with_no_file,
        owner => owner.is(session.document().opened()),
    });
    rescues
}

pub fn has_rescue_on_offer(session: &Session) -> bool {
    !rescues_on_offer(session).is_empty()
}

pub fn recover_newest(session: &mut Session) {
    match rescues_on_offer(session).first() {
        Some(newest) => recover_from(newest.file.path.clone(), session),
        None if waiting_rescues(session).is_empty() => session.warn("There is nothing to recover"),
        None => {
            session.warn("This board has nothing to recover. o lists the rescue files of others")
        }
    }
}

pub(super) fn recover_from(path: PathBuf, session: &mut Session) {
    let on_screen = Arc::clone(session.document().opened());
    session.request(
        "Recovering",
        move |_, _| {
            found_rescues::read(&path, &on_screen)
                .map_err(|error| format!("Not recovered: {}: {error}", store::shown(&path)))
        },
        |result, session| match result {
            Ok(recovery) => recover_unless_changed(recovery, session),
            Err(reason) => session.warn(reason),
        },
    );
}

fn recover_unless_changed(recovery: Recovery, session: &mut Session) {
    let Some(changed_file) = &recovery.changed_file else {
        return recover(recovery, session);
    };
    let wording = format!(
        "Recover the edits? {changed_file} has changed since they were made, \
         and saving them would undo that change."
    );
    session.open(Question::new(wording, |session| recover(recovery, session)));
}

fn recover(recovery: Recovery, session: &mut Session) {
    session.go_home();
    if let Some(document) = recovery.document {
        let greeting = "Recovered a board that has no file: w saves it";
        // The rescue file itself is no board to go back to.
        if open_rescue_file(session).is_some() && session.workspace.unsaved_and_open().is_empty() {
            close_all_for(document, session);
            session.start_afresh(greeting);
        } else {
            bring_in(document, greeting, session);
        }
    }
    let boards = session.document().boards();
    if let Some(index) = recovery.index.filter(|&index| index < boards) {
        show_board(index, None, session);
    }
    if let Some(edit) = recovery.edit {
        match session.edit(edit) {
            Ok(()) => session.say("Recovered the unsaved edits: w saves them, u takes them back"),
            Err(error) => session.refuse(&error),
        }
    }
}

pub(super) fn delete_rescue(file: RescueFile, session: &mut Session) {
    session
        .files
        .rescues
        .found
        .retain(|rescue| rescue.file != file);
    let name = store::shown(&file.path);
    let ticket = session.spawn(
        Queue::Disk,
        "Deleting",
        move |_| file.remove(),
        move |result, session| match result {
            Ok(_) => session.say(format!("Deleted {name}")),
            Err(error) => session.warn(format!("Not deleted: {name}: {error}")),
        },
    );
    session.files.rescues.deleting.push(ticket);
}

fn mention(rescues: &[&FoundRescue]) -> Option<String> {
    let newest = rescues.first()?;
    let name = printable(&newest.file.path.file_name()?.to_string_lossy());
    let are_all_own = rescues.iter().all(|rescue| rescue.owner != Owner::NoFile);
    Some(match (are_all_own, rescues.len()) {
        (true, 1) => format!("This board has unsaved edits in {name}: R recovers them"),
        (true, count) => format!(
            "This board has {count} sets of unsaved edits: R recovers the newest, o lists all"
        ),
        (false, 1) => "A board with no file was left unsaved: R recovers it".into(),
        (false, count) => {
            format!("{count} boards were left unsaved: R recovers the newest, o lists all")
        }
    })
}
