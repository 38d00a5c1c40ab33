//! The comparison: the work that three searches do on the same board.

use super::board::{self, BoardScreen};
use crate::board::Board;
use crate::cancel::{Cancel, Cancelled};
use crate::explorer::popups::Sheet;
use crate::explorer::session::Session;
use crate::explorer::session::keys::{Group, KeyTable, Secrecy};
use crate::report;
use crate::search::Variant;

pub fn add_key(keys: &mut KeyTable<BoardScreen>) {
    keys.add("c", Secrecy::Spoiler, |_, session| {
        session.request(
            "Comparing",
            |snapshot, cancel| compare(&snapshot.board(), cancel),
            show,
        );
    })
    .help(Group::Understand, "c", "compare three algorithms")
    .hint("c", "compare");
}

fn compare(board: &Board, cancel: &Cancel) -> Result<Vec<String>, Cancelled> {
    let mut attempts = Vec::new();
    for variant in Variant::COMPARED {
        cancel.check()?;
        attempts.push(variant.attempt(board));
    }
    let next_step = "Press s to watch any of these, step by step.";
    Ok(report::compare::lines(board, &attempts, next_step))
}

fn show(lines: Result<Vec<String>, Cancelled>, session: &mut Session) {
    let Ok(lines) = lines else { return };
    let mut sheet = Sheet::of_text("Three ways to solve it", lines);
    sheet.own_keys = |keys| {
        keys.add("s", Secrecy::Safe, |_, session| {
            board::choose_a_search_to_watch(session)
        })
        .hint("s", "watch a search");
    };
    session.open(sheet);
}
