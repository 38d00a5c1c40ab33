//! Finds the comments of any language, and blanks them out.

use std::borrow::Cow;

use regex::regex;

use super::{Piece, Span};

/// Overwrites each span with spaces. Line ends stay.
pub(crate) fn blank(body: &mut Cow<'_, str>, spans: &[Span]) {
    let blanked = |byte: u8| if byte == b'\n' { '\n' } else { ' ' };
    for span in spans {
        let spaces: String = body[span.range()].bytes().map(blanked).collect();
        body.to_mut().replace_range(span.range(), &spaces);
    }
}

/// Finds the `#`, `//`, `/* */`, `%` and `--` comments that are outside quotes.
pub(crate) fn find(piece: Piece<'_>) -> Vec<Span> {
    if !piece.has_byte(|byte| matches!(byte, b'#' | b'/' | b'%')) && !piece.contains("-- ") {
        return Vec::new();
    }
    let comment_or_lookalike = regex!(
        r#"(?xm)
        # Quoted text is no comment, and an apostrophe opens no quote.
          "(?:\\.|[^"\n])*"? | '(?:\\.|[^'\n])*'? | [[:alnum:]]'
        # A spreadsheet's errors stand where a number should, and a define may give the size.
        | \#(?: define\  | N/A | (?:REF|DIV/0|VALUE|NUM|NULL)! | NAME\? )
        | ( \#.* | //.* | /\*(?s:.*?)\*/ )
        # A comment that never closes stays, so it is an error and not a silent loss of the rest.
        | /\*(?s:.*)
        # MATLAB's and Lua's comments start where a statement could, and so does a hash in Perl.
        | (?:^|[;,\]}]) [\ \t]* (?:
            %(?:[^\ ({\n][^({\n\#]*)?[({] | ( %.* | --\ (?:-?[^-={(\n])*[={(].* )
        )
        "#
    );
    let found = comment_or_lookalike.captures_iter(piece.text);
    let comments = found.filter_map(|found| found.get(1).or(found.get(2)));
    let pieces = comments.map(|comment| piece.part(comment.as_str()));
    pieces.map(Piece::span).collect()
}
