//! Reading a board that the user has chosen or pasted.

use std::path::{Path, PathBuf};

use super::Output;
use crate::explorer::editor::Document;
use crate::formats::builtin::Builtin;
use crate::formats::import::Author;
use crate::formats::native::Options;
use crate::store;

#[derive(Debug, Clone)]
pub enum BoardToOpen {
    File(PathBuf),
    Builtin(Builtin),
}

pub fn open(board: &BoardToOpen) -> Output {
    let opened = match board {
        BoardToOpen::Builtin(builtin) => store::open_builtin(*builtin, &Options::default()),
        BoardToOpen::File(path) if could_wait_for_ever(path) => {
            return Output::Failed(format!("{} is not an ordinary file", path.display()));
        }
        BoardToOpen::File(path) => store::open(path, &Options::default()),
    };
    match opened {
        Ok(opened) => Output::Opened(Box::new(Document::new(opened, 0))),
        Err(error) => Output::Failed(error.to_string()),
    }
}

/// Standard input, a pipe or a device may never come to an end.
fn could_wait_for_ever(path: &Path) -> bool {
    let is_special = path.exists() && !path.is_file() && !path.is_dir();
    is_special || path == Path::new(store::STANDARD_INPUT)
}

pub fn read_paste(text: String) -> Output {
    match Document::from_text("pasted board", Author::User, text) {
        Ok(document) => Output::Made(Box::new(document), "Opened the pasted board: u goes back"),
        Err(error) => Output::Failed(format!("The pasted text is not a board: {error}")),
    }
}
