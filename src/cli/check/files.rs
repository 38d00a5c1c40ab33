//! The files that `check` can write: the smallest failing board, and tests for an autograder.

use std::path::Path;

use super::Args;
use super::outcome::CheckResult;
use crate::board::Board;
use crate::check::{self, Judge};
use crate::cli::Failure;
use crate::cli::output::{self, tell};
use crate::formats::native::write;
use crate::store;
use crate::words::{counted, digits_in};

pub fn save_smallest(path: &Path, result: &CheckResult) -> Result<(), Failure> {
    if let Some((board, is_matrix)) = result.failing_board() {
        return output::write_file(path, board_text(board, is_matrix));
    }
    let shown = store::shown(path);
    tell(&format!(
        "note: no board failed, so {shown} was not written"
    ));
    Ok(())
}

/// A matrix opens as a matrix, so the explorer shows each square's `board[r][c]`.
pub fn board_text(board: &Board, is_matrix: bool) -> String {
    if is_matrix {
        write::matrix(board)
    } else {
        write::board_file(board, &[])
    }
}

pub fn make_folder(folder: &Path) -> Result<(), Failure> {
    let shown = store::shown(folder);
    std::fs::create_dir_all(folder)
        .map_err(|error| Failure::unfinished(format!("cannot make {shown}: {error}")))
}

pub fn write_tests(folder: &Path, args: &Args) -> Result<(), Failure> {
    let judge = args.judge.unwrap_or(Judge::Leetcode);
    let boards = &check::suite(judge, args.seed);
    // With names of one length, the files sort in the order of their numbers.
    let width = digits_in(boards.len() as u32);
    let mut files = Vec::new();
    for (number, board) in (1..).zip(boards) {
        files.push((
            folder.join(format!("{number:0width$}.in")),
            judge.input(board),
        ));
        files.push((
            folder.join(format!("{number:0width$}.out")),
            format!("{}\n", check::right_answer(board)),
        ));
    }
    for (path, _) in &files {
        output::refuse_to_replace(path, args.force)?;
    }
    make_folder(folder)?;
    let shown = store::shown(folder);
    for (path, text) in files {
        output::write_file(&path, &text)?;
    }
    tell(&format!(
        "note: wrote {} for {} to {shown}",
        counted(boards.len(), "test"),
        judge.name()
    ));
    Ok(())
}
