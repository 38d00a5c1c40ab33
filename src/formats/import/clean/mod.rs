//! The one cleaning pass, which overwrites with spaces whatever is not the board.
//!
//! The cleaned text is as long as the original, so a span means the same in both.

mod labels;
mod wrapping;

use std::borrow::Cow;

use super::{classify, header};
use crate::formats::native::{Piece, Span, comments, normalise};

pub(super) struct Cleaned<'a> {
    pub body: Cow<'a, str>,
    /// There is one for each `Input` label, or else one for the whole text.
    pub inputs: Vec<BoardText>,
    comments: Vec<Span>,
    /// The text before its prose was overwritten.
    with_prose: Cow<'a, str>,
}

impl Cleaned<'_> {
    pub fn prose_around(&self, input: &BoardText) -> Vec<Piece<'_>> {
        let text = Piece::whole(&self.with_prose);
        input.prose.iter().map(|&line| text.at(line)).collect()
    }
}

/// The part of a file that belongs to one `Input` label.
pub(super) struct BoardText {
    pub span: Span,
    /// The lines of prose around the board, whose numbers have yet to be checked.
    prose: Vec<Span>,
    /// What the user's program printed, if this is a judge's report on a run.
    pub own_output: Option<i64>,
}

pub(super) fn clean(text: &str) -> Cleaned<'_> {
    let mut body = normalise::plain_characters(text);

    // Block comments go first, so that a label inside one is no label.
    let mut comments = comments::find(Piece::whole(&body));
    comments.retain(|comment| body[comment.range()].starts_with("/*"));
    comments::blank(&mut body, &comments);

    let with_prose = body.clone();
    let (inputs, wrapping) = wrapping::find(Piece::whole(&with_prose));
    comments::blank(&mut body, &wrapping);

    for input in &inputs {
        let line_comments = comments::find(above_table(Piece::whole(&body).at(input.span)));
        comments::blank(&mut body, &line_comments);
        comments.extend(line_comments);
    }
    Cleaned {
        body,
        inputs,
        comments,
        with_prose,
    }
}

/// A table's cells may hold `#`, so its comments are left to its reader.
fn above_table(text: Piece<'_>) -> Piece<'_> {
    header::find(text).map_or(text, |header| text.before(header.line.start))
}

/// Returns a file's title and comments, in order and without their markers.
pub(super) fn remarks(text: &str) -> Vec<String> {
    let cleaned = clean(text);
    let (body, mut spans) = (Piece::whole(&cleaned.body), cleaned.comments);
    if let Some(header) = header::find(body) {
        spans.extend(comments::find(body.after(header.line.end())));
    }
    let lines = above_table(body).lines();
    spans.extend(
        lines
            .take_while(|&it| classify::is_title(it))
            .map(Piece::span),
    );
    spans.sort();
    let mut remarks = Vec::new();
    for span in spans {
        for line in normalise::original_of(span, text).text.lines() {
            let line = line.trim_start_matches(['#', '/', '*', '%']);
            remarks.push(line.trim_end_matches("*/").trim().to_owned());
        }
    }
    remarks
}
