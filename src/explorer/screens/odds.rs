//! The odds sheet: how long a game takes with a fair die.

use super::BoardScreen;
use crate::analysis::odds::{Overshoot, odds};
use crate::explorer::popups::Sheet;
use crate::explorer::session::Session;
use crate::explorer::session::keys::{Group, KeyTable, Secrecy};
use crate::report::odds::plain_lines;
use crate::words::capitalised;

pub fn add_key(keys: &mut KeyTable<BoardScreen>) {
    keys.add("p", Secrecy::Spoiler, |_, session| show(session))
        .help(Group::Understand, "p", "how long real games take")
        .hint("p", "odds");
}

fn show(session: &mut Session) {
    session.request(
        "Working out the odds",
        |snapshot, cancel| {
            odds(&snapshot.board(), Overshoot::Stay, cancel).map(|odds| plain_lines(&odds))
        },
        |result, session| match result {
            Ok(lines) => session.open(Sheet::of_text("A game with a fair die", lines)),
            Err(error) => session.warn(capitalised(&error.to_string())),
        },
    );
}
