//! Carries out the app's requests to open and save.

use std::path::Path;

use crate::app::{App, Effect, Mode, Question, SaveRequest};
use crate::editor::Document;
use crate::format::{Opened, Options};
use crate::store::{self, OpenError, rescue, save};

pub fn open(app: &mut App, path: &Path) {
    // Standard input or a pipe would wait for ever, with the keyboard dead.
    if path == Path::new(store::STANDARD_INPUT)
        || path.exists() && !path.is_file() && !path.is_dir()
    {
        return app.warn(format!("{} is not an ordinary file", path.display()));
    }
    show(app, store::open(path, &Options::default()));
}

pub fn show(app: &mut App, opened: Result<Opened, OpenError>) {
    match opened {
        Ok(opened) => {
            app.open(Document::new(opened, 0));
            mention_rescue(app);
        }
        Err(error) => app.warn(error.to_string()),
    }
}

pub fn save(app: &mut App, request: SaveRequest) -> Option<Effect> {
    let (document, path) = (app.document(), &request.path);
    let name = path.display();
    let is_own = document
        .opened
        .path
        .as_ref()
        .is_some_and(|own| save::is_same_file(own, path));
    if is_own && document.boards() > 1 {
        app.warn(format!(
            "Not saved: {name} holds {} boards, and one would replace them all",
            document.boards()
        ));
        return None;
    }
    let doubt = match () {
        () if request.may_replace || !path.is_file() => None,
        () if !is_own => Some(format!("{name} already exists.")),
        () if !save::still_holds(path, &document.opened.original.text) => {
            Some(format!("{name} has changed on disk."))
        }
        () if document.own_path().is_err() => Some(format!(
            "{name} would change from {} to a board file.",
            document.opened.original.format.name()
        )),
        () => None,
    };
    if let Some(doubt) = doubt {
        app.mode = Mode::Question(Question::Replace(request, doubt));
        return None;
    }
    let file = document.file_for(app.board());
    match save::write(path, &file.text.encode()) {
        Ok(()) => app.saved(request, file),
        Err(error) => {
            app.warn(format!(
                "Not saved: cannot write {name}: {error}. W saves under another name"
            ));
            None
        }
    }
}

/// Writes every unsaved board to a rescue file, and returns a line about each.
pub fn rescue(app: &mut App) -> Vec<String> {
    app.workspace.current.editor.end_trial();
    let report = |(document, board): (&Document, _)| {
        let Opened { path, name, .. } = &document.opened;
        match rescue::write(
            path.as_deref(),
            name,
            &document.file_for(board).text.encode(),
        ) {
            Ok(path) => format!("unsaved edits are in {}", store::shown(&path)),
            Err(error) => format!("unsaved edits to {name} could not be written: {error}"),
        }
    };
    app.workspace.unsaved().map(report).collect()
}

pub fn mention_rescue(app: &mut App) {
    let Opened { path, name, .. } = &app.document().opened;
    // Boards that were never opened by name have no other chance of a mention.
    let nameless = || {
        [Document::PASTED, Document::RANDOM]
            .into_iter()
            .find_map(|name| rescue::find(None, name))
    };
    if let Some(found) =
        rescue::find(path.as_deref(), name).or_else(|| path.is_none().then(nameless)?)
    {
        let notes = app
            .document()
            .notes()
            .iter()
            .map(|note| format!(" Note: {note}."))
            .collect::<String>();
        app.warn(format!(
            "Unsaved edits were kept in {} (o opens it).{notes}",
            found.display()
        ));
    }
}
