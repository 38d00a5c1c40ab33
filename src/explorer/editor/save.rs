//! The one owner of saving: a pure function from a board and what is on disk to a plan.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::{Document, Editor, Snapshot};
use crate::board::Board;
use crate::formats::import::{Author, BoardFile, Opened, Original};
use crate::formats::native::{Format, Options};
use crate::picture::export::Export;
use crate::store::rescue::{RescueFile, is_rescue};
use crate::words::{joined, printable};

/// One board that is to be saved, and the file that it came from.
#[derive(Clone)]
pub struct Save {
    pub source: Arc<Opened>,
    /// Which of the file's boards it is.
    pub index: usize,
    pub snapshot: Snapshot,
    /// The rescue file whose edits this board has taken over.
    pub recovered_from: Option<RescueFile>,
}

/// What is at the path that a save would write to.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum OnDisk {
    Nothing,
    AnotherFile,
    /// The file that the board came from, as it was when it was read or last saved.
    OwnFile,
    OwnFileChanged,
}

pub enum SavePlan {
    /// Write the board's file, and then tell the user this.
    Write(Box<Opened>, String),
    /// Write another kind of file, such as a picture. The board stays unsaved.
    Export(Export),
    /// Something would be lost, so the user has to agree first.
    Ask(String),
    Refuse(String),
}

impl Save {
    /// What a sentence calls the board: `b.txt`, `board 2 of b.txt` or `the random board`.
    pub fn board_name(&self) -> String {
        let Opened {
            name,
            path,
            author,
            file,
            ..
        } = &*self.source;
        let source = match path.as_deref().and_then(Path::file_name) {
            Some(file_name) => printable(&file_name.to_string_lossy()),
            None if *author == Author::Builtin => name.clone(),
            None => format!("the {name}"),
        };
        if file.len() > 1 {
            format!("board {} of {source}", self.index + 1)
        } else {
            source
        }
    }

    pub fn plan(&self, path: &Path, on_disk: OnDisk, may_replace: bool) -> SavePlan {
        let name = printable(&path.to_string_lossy());
        let board = self.snapshot.board();
        let plan = match on_disk {
            OnDisk::Nothing | OnDisk::AnotherFile => self.plan_new_file(&board, path),
            OnDisk::OwnFile | OnDisk::OwnFileChanged => self.plan_own_file(&board, path),
        };
        if may_replace || matches!(plan, SavePlan::Refuse(_)) {
            return plan;
        }
        let original = &self.source.original;
        match on_disk {
            OnDisk::Nothing => plan,
            OnDisk::AnotherFile => SavePlan::Ask(format!("{name} already exists.")),
            OnDisk::OwnFileChanged => SavePlan::Ask(format!("{name} has changed on disk.")),
            OnDisk::OwnFile if original.can_hold(&board) => plan,
            OnDisk::OwnFile => SavePlan::Ask(format!(
                "{name} would change from {} to a board file, and keep only its comments.",
                original.format
            )),
        }
    }

    /// The ending of a new name says what kind of file the user expects.
    fn plan_new_file(&self, board: &Board, path: &Path) -> SavePlan {
        match Export::for_name(path) {
            Ok(None) => self.write(self.file_for(board), board, path),
            Ok(Some(export)) => SavePlan::Export(export),
            Err(error) => SavePlan::Refuse(error.to_string()),
        }
    }

    fn plan_own_file(&self, board: &Board, path: &Path) -> SavePlan {
        let Opened { name, original, .. } = &*self.source;
        if original.boards > 1 {
            let boards = original.boards;
            return SavePlan::Refuse(format!(
                "{name} holds {boards} boards, and one would replace them all"
            ));
        }
        if !original.can_hold(board) {
            return self.write(original.as_board_file(board), board, path);
        }
        match original.with_edits(board) {
            Some(file) => self.write(file, board, path),
            None => SavePlan::Refuse(format!(
                "{name} cannot be changed without losing some of its text. W saves under another name"
            )),
        }
    }

    fn write(&self, original: Original, board: &Board, path: &Path) -> SavePlan {
        let name = printable(&path.to_string_lossy());
        let from_flags = settings_from_flags(&self.source.original, board);
        let message = if from_flags.is_empty() {
            format!("Saved {name}")
        } else {
            format!(
                "Saved {name}, with {} from the command line",
                joined(from_flags, " and ")
            )
        };
        let file = self.source.file.clone();
        let written = Opened {
            name,
            path: Some(path.into()),
            author: Author::User,
            original,
            file,
        };
        SavePlan::Write(Box::new(written), message)
    }

    /// A new file that holds `board`, and as much as it can of the one that it came from.
    pub fn file_for(&self, board: &Board) -> Original {
        let Opened {
            path,
            original,
            author,
            ..
        } = &*self.source;
        // Our own comments tell of the board as it was, and so would soon be untrue.
        let keeps_comments = match author {
            Author::User => true,
            Author::Generator => self.snapshot.edits.is_empty(),
            Author::Builtin => false,
        };
        if !keeps_comments {
            Original::bare_board_file(board)
        } else if path.is_some() || original.format == Format::Board {
            original.rewritten(board)
        } else {
            original.as_board_file(board)
        }
    }
}

impl Document {
    /// Where a plain save goes, or else why it needs a name.
    pub fn own_path(&self) -> Result<PathBuf, String> {
        let Opened { path, original, .. } = &*self.opened;
        let Some(path) = path else {
            return Err("This board has no file yet".into());
        };
        let form = original.format;
        if is_rescue(path) {
            Err("This is a rescue file, so the board needs another name".into())
        } else if self.boards() > 1 {
            Err(format!(
                "The file holds {} boards, so this one needs its own",
                self.boards()
            ))
        } else if original.can_hold(self.editor.board()) {
            Ok(path.clone())
        } else if matches!(original.format, Format::Counted | Format::Matrix) {
            Err(format!(
                "The {form} form cannot hold this board, so it needs a new file"
            ))
        } else {
            Err(format!(
                "A {form} file is never written over, so this needs a new one"
            ))
        }
    }

    /// The save of the board on screen.
    pub fn to_save(&self) -> Save {
        self.save_of(self.index(), &self.editor)
    }

    /// The saves of the file's other boards that have unsaved edits.
    pub(super) fn parked_saves(&self) -> impl Iterator<Item = Save> {
        let modified = self
            .parked
            .iter()
            .filter(|(_, editor)| editor.is_modified());
        modified.map(|(&index, editor)| self.save_of(index, editor))
    }

    fn save_of(&self, index: usize, editor: &Editor) -> Save {
        let snapshot = editor.recorded_snapshot();
        let recovered_from = snapshot.recovered_from().or(self.recovered_from.as_ref());
        Save {
            source: Arc::clone(&self.opened),
            index,
            recovered_from: recovered_from.cloned(),
            snapshot,
        }
    }
}

/// Lists the settings that `board` has only because a flag overrode its file, such as `die 4`.
fn settings_from_flags(original: &Original, board: &Board) -> Vec<String> {
    let flags = &original.options;
    // A list of pairs never has settings of its own, so nothing in it was overridden.
    let has_no_settings = original.format == Format::Pairs;
    if has_no_settings || flags.squares.or(flags.start).or(flags.die).is_none() {
        return Vec::new();
    }
    let without_flags = Options {
        format: flags.format,
        ..Options::default()
    };
    let in_file =
        BoardFile::parse(&original.text.content, &without_flags).map(|file| file.board(0));
    let from_flag = |name: &str, flag: Option<u32>, value_on: fn(&Board) -> u32| {
        let value = value_on(board);
        let is_in_file = in_file.as_ref().is_ok_and(|own| value_on(own) == value);
        (flag == Some(value) && !is_in_file).then(|| format!("{name} {value}"))
    };
    let squares = from_flag("squares", flags.squares, Board::squares);
    let start = from_flag("start", flags.start, Board::start);
    let die = from_flag("die", flags.die, Board::die);
    [squares, start, die].into_iter().flatten().collect()
}

#[cfg(test)]
mod tests {
    use crate::testing::Driver;

    #[test]
    fn a_graphs_name_exports_the_graph_and_saves_nothing() {
        for name in ["graph.dot", "graph.GV"] {
            let (mut driver, folder) = Driver::on_file("grid 4x4\n");
            let path = folder.path().join(name);
            driver
                .keys("5 14<Enter>W")
                .paste(path.to_str().unwrap())
                .keys("<Enter>")
                .shows("Exported")
                .shows("board.txt [+]");
            let graph = std::fs::read_to_string(path).unwrap();
            assert!(graph.contains("1 -> 14 [class=route"));
        }
    }
}
