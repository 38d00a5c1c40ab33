//! Making a random board, or an empty one.

use std::error::Error;

use crate::analysis::generate::{Requirements, random_seed};
use crate::board::Rules;
use crate::explorer::editor::Document;
use crate::explorer::files::bring_in;
use crate::explorer::session::Session;
use crate::formats::import::Author;
use crate::formats::native::write;
use crate::words::capitalised;

pub fn make_random(session: &mut Session) {
    let rules = session.board().rules();
    let greeting = "Made a random board: r makes another, u goes back";
    make(move || random_document(rules), greeting, session);
}

pub fn make_blank(rules: Rules, session: &mut Session) {
    let greeting = "Made an empty board: two numbers add a snake or a ladder, u goes back";
    make(move || Ok(Document::blank(rules)?), greeting, session);
}

fn make(
    document: impl FnOnce() -> Result<Document, Box<dyn Error>> + Send + 'static,
    greeting: &'static str,
    session: &mut Session,
) {
    session.request(
        "Making a board",
        |_, _| document().map_err(|error| error.to_string()),
        |result, session| match result {
            Ok(document) => bring_in(document, greeting, session),
            Err(reason) => session.warn(capitalised(&reason)),
        },
    );
}

fn random_document(rules: Rules) -> Result<Document, Box<dyn Error>> {
    // The board is made with the usual start and die, so that the recorded command repeats it.
    let shape = Rules::new(rules.squares())?.with_shape_of(rules);
    let requirements = Requirements::usual(shape, random_seed());
    let mut board = requirements.make()?;
    board.set_rules(rules)?;
    let comments = Vec::from_iter(rules.has_full_rows().then(|| requirements.command()));
    let text = write::board_file(&board, &comments);
    Ok(Document::from_text(
        "random board",
        Author::Generator,
        text,
    )?)
}
