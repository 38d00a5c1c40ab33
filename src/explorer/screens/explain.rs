//! The explanation: why the answer is what it is, and which mistakes would give another.

use std::sync::Arc;

use super::BoardScreen;
use crate::analysis::mistakes;
use crate::cancel::Cancel;
use crate::explorer::popups::{Prompt, PromptResult, Sheet};
use crate::explorer::session::Session;
use crate::explorer::session::keys::{Group, KeyTable, Secrecy};
use crate::report::explain::Explainer;
use crate::search::Answer;

/// The panel lists the whole route, so a page of text need not.
const MOST_LINES: usize = 500;

pub fn add_key(keys: &mut KeyTable<BoardScreen>) {
    keys.add("e", Secrecy::Spoiler, |_, session| ask(session))
        .help(Group::Understand, "e", "explain a wrong answer")
        .hint("e", "explain");
}

fn ask(session: &mut Session) {
    let prompt = Prompt::new("Your answer:", show).accepting_empty();
    let Some(output) = session.document().own_output() else {
        let guidance = "What did your program give? Leave it empty to see every mistake";
        return prompt.ask(guidance, session);
    };
    let guidance = "This is the Output that came with the board. Change it, or press Enter";
    prompt
        .filled_with(output.to_string())
        .ask(guidance, session);
}

fn show(typed: &str, session: &mut Session) -> PromptResult {
    let claimed = match typed.parse() {
        Ok(answer @ -1..) => Some(answer),
        _ if typed.is_empty() => None,
        _ => return Err("an answer is a whole number, or -1".into()),
    };
    let known = session.solution.answer.clone();
    let is_matrix = session.document().is_matrix();
    session.say("");
    session.request(
        "Trying each mistake",
        move |snapshot, cancel| {
            let board = &*snapshot.board();
            let answer = known.unwrap_or_else(|| Arc::new(Answer::find(board)));
            let result = answer.result.as_ref();
            explain(
                &Explainer {
                    board,
                    is_matrix,
                    result,
                },
                claimed,
                cancel,
            )
        },
        |lines, session| session.open(Sheet::of_text("Why this answer", lines)),
    );
    Ok(())
}

/// `claimed` is the answer that the user's program gave.
fn explain(explainer: &Explainer<'_>, claimed: Option<i64>, cancel: &Cancel) -> Vec<String> {
    let mut mistaken = Vec::new();
    for result in mistakes::all(explainer.board, explainer.is_matrix) {
        if cancel.check().is_err() {
            return Vec::new();
        }
        mistaken.push(result);
    }
    let mut lines = match claimed {
        Some(claimed) => explainer.verdict(claimed, &mistaken),
        None => explainer.mistake_table(&mistaken),
    };
    lines.push(String::new());
    lines.extend(explainer.route());
    if lines.len() > MOST_LINES {
        lines.truncate(MOST_LINES);
        lines.push("… `snl-tui explain` prints the rest.".into());
    }
    lines
}
