//! Bringing another board to the screen: from a file, from a paste, or from the open file.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::recovery;
use crate::board::MAX_SQUARES;
use crate::cancel::Cancel;
use crate::explorer::editor::{Document, Editor};
use crate::explorer::popups::{Question, step_round};
use crate::explorer::session::Session;
use crate::formats::builtin::Builtin;
use crate::formats::import::Author;
use crate::formats::native::{Format, Options};
use crate::store;
use crate::words::counted;

const PASTED: &str = "pasted board";
/// A board that is read as pairs has at least this many squares.
const USUAL_SQUARES: u32 = 100;

#[derive(Debug, Clone)]
pub(super) enum BoardToOpen {
    File(PathBuf),
    Builtin(Builtin),
}

/// Why some text was not opened.
struct Refusal {
    reason: String,
    /// The text, if `--format pairs` finds jumps in it, and how many it finds.
    pairs: Option<(RefusedText, usize)>,
}

enum RefusedText {
    File(PathBuf),
    Paste(String),
}

/// The open boards stay until the new one has been read, in case it cannot be.
pub(super) fn open(board: BoardToOpen, session: &mut Session) {
    let show = |result: Result<Document, Refusal>, session: &mut Session| match result {
        Ok(document) => {
            close_all_for(document, session);
            session.start_afresh(&format!("Opened {}", session.document().opened().name));
            // A board that the user has chosen has only its own rescue files mentioned.
            session.files.rescues.offers_boards_with_no_file = false;
            recovery::look_for_rescues(session);
        }
        Err(refusal) => refusal.report(session),
    };
    session.request("Opening", |_, _| read(board), show);
}

fn read(board: BoardToOpen) -> Result<Document, Refusal> {
    let opened = match board {
        BoardToOpen::Builtin(builtin) => store::open_builtin(builtin, &Options::default())
            .map_err(|error| Refusal::plain(error.to_string())),
        BoardToOpen::File(path) if could_wait_for_ever(&path) => Err(Refusal::plain(format!(
            "{} is not an ordinary file",
            path.display()
        ))),
        BoardToOpen::File(path) => {
            store::open(&path, &Options::default()).map_err(|error| Refusal {
                reason: error.to_string(),
                pairs: Some(RefusedText::File(path)).zip(error.pairs_found()),
            })
        }
    };
    Ok(Document::new(opened?, 0))
}

/// Standard input, a pipe or a device may never come to an end.
fn could_wait_for_ever(path: &Path) -> bool {
    let is_special = path.exists() && !path.is_file() && !path.is_dir();
    is_special || path == Path::new(store::STANDARD_INPUT)
}

pub fn open_paste(text: String, session: &mut Session) {
    session.request(
        "Reading the paste",
        |_, _| {
            Document::from_text(PASTED, Author::User, text.clone()).map_err(|error| Refusal {
                reason: format!("The pasted text is not a board: {error}"),
                pairs: Some(RefusedText::Paste(text)).zip(error.pairs_found()),
            })
        },
        |result, session| match result {
            Ok(document) => bring_in(document, "Opened the pasted board: u goes back", session),
            Err(refusal) => refusal.report(session),
        },
    );
}

/// Shows a pasted, random or empty board. Undo goes back to the one before it.
pub fn bring_in(document: Document, greeting: &str, session: &mut Session) {
    session.go_home();
    session.workspace.end_trial();
    let forgotten = session.workspace.push(document);
    session.free(forgotten);
    session.start_afresh(greeting);
    if session.document().opened().path.is_some() {
        recovery::look_for_rescues(session);
    }
}

pub(super) fn close_all_for(document: Document, session: &mut Session) {
    session.go_home();
    let closed = session.workspace.close_all_for(document);
    session.free(closed);
}

/// Moves among the boards of the open file.
#[derive(Default)]
pub struct BoardSwitcher {
    /// The board that was last asked for, and the flag that is set once that request is over.
    requested: Option<(usize, Cancel)>,
}

impl BoardSwitcher {
    /// Goes on or back, and round at either end.
    pub fn step(&mut self, by: isize, session: &mut Session) {
        let document = session.document();
        if document.boards() == 1 {
            return session.warn("This file has only one board");
        }
        // A second `]` counts from the board that the first one asked for.
        let from = match self.requested.take() {
            Some((index, request)) if request.check().is_ok() => index,
            _ => document.index(),
        };
        let index = step_round(from, by, document.boards());
        if document.has_built(index) {
            session.cancel_request();
            return show_board(index, None, session);
        }
        let opened = Arc::clone(document.opened());
        let request = session.request(
            "Opening",
            move |_, _| Editor::new(opened.file.board(index)),
            move |editor, session| show_board(index, Some(editor), session),
        );
        self.requested = Some((index, request));
    }
}

pub(super) fn show_board(index: usize, built: Option<Editor>, session: &mut Session) {
    let left = session.workspace.switch_board(index, built);
    session.free(left);
    session.start_afresh("");
}

impl Refusal {
    fn plain(reason: String) -> Self {
        Self {
            reason,
            pairs: None,
        }
    }

    fn report(self, session: &mut Session) {
        let Some((text, jumps)) = self.pairs else {
            return session.warn(self.reason);
        };
        let wording = format!(
            "Read each line with two numbers as a jump? That finds {}. \
             The text is not a board as it stands, and n says why.",
            counted(jumps, "jump")
        );
        let question = Question::new(wording, |session| open_as_pairs(text, session));
        session.open(question.on_no(|session| session.warn(self.reason)));
    }
}

fn open_as_pairs(text: RefusedText, session: &mut Session) {
    const GREETING: &str = "Read the pairs as jumps: :squares N sets the size, u goes back";
    session.request(
        "Opening",
        move |_, _| text.as_pairs().map_err(|error| error.to_string()),
        |result, session| match result {
            Ok(document) => bring_in(document, GREETING, session),
            Err(error) => session.warn(format!("Not read as pairs: {error}")),
        },
    );
}

impl RefusedText {
    /// Nobody can give `--squares` here, so the board is made large enough for its jumps.
    fn as_pairs(&self) -> Result<Document, Box<dyn Error>> {
        let largest = self.as_pairs_on(MAX_SQUARES)?;
        let jumps = largest.editor().board().jumps();
        // No jump may start on the last square.
        let room_needed = jumps.map(|jump| jump.to.max(jump.from + 1));
        self.as_pairs_on(room_needed.fold(USUAL_SQUARES, u32::max))
    }

    fn as_pairs_on(&self, squares: u32) -> Result<Document, Box<dyn Error>> {
        let options = Options {
            format: Some(Format::Pairs),
            squares: Some(squares),
            ..Options::default()
        };
        Ok(match self {
            Self::File(path) => Document::new(store::open(path, &options)?, 0),
            Self::Paste(text) => {
                Document::from_bytes(PASTED, Author::User, text.clone().into(), &options)?
            }
        })
    }
}
