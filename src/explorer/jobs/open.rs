//! Reading a board that the user has chosen or pasted.

use std::error::Error;
use std::path::{Path, PathBuf};

use super::Output;
use crate::board::MAX_SQUARES;
use crate::explorer::editor::Document;
use crate::formats::builtin::Builtin;
use crate::formats::import::Author;
use crate::formats::native::{Format, Options};
use crate::store;

const PASTED: &str = "pasted board";
/// A board that is read as pairs has at least this many squares.
const USUAL_SQUARES: u32 = 100;

#[derive(Debug, Clone)]
pub enum BoardToOpen {
    File(PathBuf),
    Builtin(Builtin),
}

/// Text that no reader would take, but in which `--format pairs` finds jumps.
pub struct PairsOffer {
    pub refusal: String,
    pub jumps: usize,
    pub text: RefusedText,
}

pub enum RefusedText {
    File(PathBuf),
    Paste(String),
}

pub fn open(board: BoardToOpen) -> Output {
    let opened = match &board {
        BoardToOpen::Builtin(builtin) => store::open_builtin(*builtin, &Options::default()),
        BoardToOpen::File(path) if could_wait_for_ever(path) => {
            return Output::Failed(format!("{} is not an ordinary file", path.display()));
        }
        BoardToOpen::File(path) => store::open(path, &Options::default()),
    };
    match (opened, board) {
        (Ok(opened), _) => Output::Opened(Box::new(Document::new(opened, 0))),
        (Err(error), BoardToOpen::File(path)) => refuse(
            error.to_string(),
            error.pairs_found(),
            RefusedText::File(path),
        ),
        (Err(error), BoardToOpen::Builtin(_)) => Output::Failed(error.to_string()),
    }
}

/// Standard input, a pipe or a device may never come to an end.
fn could_wait_for_ever(path: &Path) -> bool {
    let is_special = path.exists() && !path.is_file() && !path.is_dir();
    is_special || path == Path::new(store::STANDARD_INPUT)
}

pub fn read_paste(text: String) -> Output {
    match Document::from_text(PASTED, Author::User, text.clone()) {
        Ok(document) => Output::Made(Box::new(document), "Opened the pasted board: u goes back"),
        Err(error) => {
            let refusal = format!("The pasted text is not a board: {error}");
            refuse(refusal, error.pairs_found(), RefusedText::Paste(text))
        }
    }
}

fn refuse(refusal: String, pairs_found: Option<usize>, text: RefusedText) -> Output {
    match pairs_found {
        Some(jumps) => Output::PairsOffered(PairsOffer {
            refusal,
            jumps,
            text,
        }),
        None => Output::Failed(refusal),
    }
}

pub fn read_as_pairs(text: &RefusedText) -> Output {
    match text.as_pairs() {
        Ok(document) => Output::Made(
            Box::new(document),
            "Read the pairs as jumps: :squares N sets the size, u goes back",
        ),
        Err(error) => Output::Failed(format!("Not read as pairs: {error}")),
    }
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
