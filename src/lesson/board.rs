//! A scene's board: the one that it names, with the scene's own changes.

use std::collections::HashMap;
use std::path::Path;

use super::settings::{Given, Settings};
use crate::board::Board;
use crate::formats::builtin;
use crate::formats::native::{Options, Problem, Result, Span, Statement};
use crate::store;
use crate::words::{counted, grouped, joined, nearest, quoted};

const MAX_SQUARES: u32 = 2_500;
/// As in a board file that gives no size.
const USUAL_SQUARES: u32 = 100;

pub fn build(settings: &Settings<'_>, folder: Option<&Path>) -> Result<Board> {
    let mut board = match settings.board {
        Some(name) => open(name, folder)?,
        None if settings.changes.is_empty() => {
            return Err(Problem::at(settings.span, "this scene has no board").help(
                "add a line such as `board tiny`; a scene takes nothing from the one before",
            ));
        }
        None => Board::new(USUAL_SQUARES).map_err(|error| Problem::at(settings.span, error))?,
    };
    check_jumps_differ(&settings.changes)?;

    // As in a board file, the size may stand below the jumps that need it.
    let mut changes = settings.changes.clone();
    changes.sort_by_key(|change| matches!(change.value, Statement::Jump(_)));
    for Given { value, span } in changes {
        let applied = value.apply_to(&mut board);
        applied.map_err(|error| Problem::at(span, error))?;
        check_size(&board, span)?;
    }
    Ok(board)
}

/// A file beside the lesson comes before a built-in board of the same name.
pub fn open(Given { value: name, span }: Given<&str>, folder: Option<&Path>) -> Result<Board> {
    let file = folder.map(|folder| folder.join(name));
    let built_in = builtin::named(&name.to_lowercase());
    let opened = match (file.filter(|file| file.is_file()), built_in) {
        (Some(file), _) => store::open(&file, &Options::default()),
        (None, Some(builtin)) => store::open_builtin(builtin, &Options::default()),
        (None, None) => return Err(no_such_board(name, span)),
    };
    let file = opened.map_err(|error| Problem::at(span, error))?.file;
    if file.len() > 1 {
        let boards = counted(file.len(), "board");
        let cause = format!("{} holds {boards}, and a scene shows one", quoted(name));
        return Err(Problem::at(span, cause));
    }
    let board = file.board(0);
    check_size(&board, span)?;
    Ok(board)
}

fn no_such_board(name: &str, span: Span) -> Problem {
    let names = builtin::ALL.map(|builtin| builtin.name);
    let cause = match nearest(name, names) {
        Some(meant) => format!("{}: did you mean `{meant}`?", quoted(name)),
        None => format!("there is no board {}", quoted(name)),
    };
    let names = joined(names, ", ");
    Problem::at(span, cause).help(format!("name a file beside the lesson, or one of {names}"))
}

fn check_size(board: &Board, span: Span) -> Result<()> {
    if board.squares() > MAX_SQUARES {
        let [most, squares] = [MAX_SQUARES, board.squares()].map(|count| grouped(count.into()));
        let cause = format!("a lesson's board has at most {most} squares, not {squares}");
        return Err(Problem::at(span, cause));
    }
    Ok(())
}

/// A scene may replace a jump of the board that it names, but not one of its own.
fn check_jumps_differ(changes: &[Given<Statement>]) -> Result<()> {
    let mut by_start = HashMap::new();
    for change in changes {
        let Statement::Jump(drafted) = change.value else {
            continue;
        };
        let jump = drafted.jump;
        let (first, first_span) = *by_start.entry(jump.from).or_insert((jump, change.span));
        if first != jump {
            let problem = Problem::at(change.span, format!("two jumps start on {}", jump.from));
            return Err(problem.after(first_span).help("keep one of them"));
        }
    }
    Ok(())
}
