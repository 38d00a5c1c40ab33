//! The one cleaning pass, which overwrites with spaces whatever is not the board.
//!
//! The cleaned text is as long as the original, so a span means the same in both.

mod labels;
mod wrapping;

use std::borrow::Cow;

use super::{header, signs};
use crate::format::scan::{Piece, Span};
use crate::format::tidy;

pub(super) struct Cleaned<'a> {
    pub body: Cow<'a, str>,
    /// There is one for each `Input` label, or else one for the whole text.
    pub inputs: Vec<Input>,
    /// The comments, in order.
    pub comments: Vec<Span>,
    /// The text before its prose was overwritten. It is empty if there is no prose.
    pub with_prose: String,
}

#[derive(Default)]
pub(super) struct Input {
    pub span: Span,
    /// The lines of prose around the board, whose numbers have yet to be accounted for.
    pub prose: Vec<Span>,
    /// What the user's program printed, if this is a judge's report on a run.
    pub own_output: Option<i64>,
}

pub(super) fn clean(text: &str) -> Cleaned<'_> {
    let mut body = tidy::plain_characters(text);

    // Block comments go first, so that a label inside one is no label.
    let mut comments = Vec::new();
    if body.contains("/*") {
        comments = tidy::comments(Piece::whole(&body));
        comments.retain(|comment| body[comment.range()].starts_with("/*"));
        tidy::blank(&mut body, &comments);
    }

    let wrapping = wrapping::find(&body);
    let has_prose = wrapping.inputs.iter().any(|input| !input.prose.is_empty());
    let with_prose = if has_prose {
        body.to_string()
    } else {
        String::new()
    };
    tidy::blank(&mut body, &wrapping.spans);

    let mut line_comments = Vec::new();
    for input in &wrapping.inputs {
        // A table's cells may hold `#`, so its comments are left to its reader.
        let piece = Piece::of(&body, input.span);
        let end = header::find(piece).map_or(input.span.end(), |header| header.line.span().start());
        line_comments.extend(tidy::comments(piece.between(input.span.start(), end)));
    }
    tidy::blank(&mut body, &line_comments);
    comments.extend(line_comments);
    comments.sort_by_key(|span| span.start());
    Cleaned {
        body,
        inputs: wrapping.inputs,
        comments,
        with_prose,
    }
}

/// Returns a file's title and comments, in order and without their markers.
pub(super) fn remarks(text: &str) -> Vec<String> {
    let Cleaned {
        body, mut comments, ..
    } = clean(text);
    let mut rest = Piece::whole(&body);
    if let Some(header) = header::find(rest) {
        comments.extend(tidy::comments(rest.starting_at(header.line.span().end())));
        rest = rest.first(header.line.span().start());
    }
    comments.extend(
        rest.lines()
            .take_while(|&line| signs::is_title(line))
            .map(Piece::span),
    );
    comments.sort_by_key(|span| span.start());
    let mut remarks = Vec::new();
    for span in comments {
        for line in text
            .get(span.range())
            .unwrap_or(&body[span.range()])
            .lines()
        {
            let line = line.trim_start_matches(['#', '/', '*', '%']);
            remarks.push(line.trim_end_matches("*/").trim().to_owned());
        }
    }
    remarks
}
