//! What has to be known about a whole text before its first words are read.

use pulldown_cmark::{Event, Parser, Tag};

use super::OPTIONS;
use crate::formats::native::Piece;

/// Markdown treats this as it does a `$`, except that it starts no formula.
const IN_PLACE_OF_A_DOLLAR: &str = "%";

pub struct Survey {
    /// The text to parse, in which no price looks like a formula. It has the same length as the
    /// typed text, from which the words are taken.
    pub text: String,
    /// Where each definition starts that some link refers to.
    pub used_definitions: Vec<usize>,
}

impl Survey {
    pub fn of(typed: Piece<'_>) -> Self {
        let mut text = typed.text.to_owned();
        let mut labels = Vec::new();
        let mut events = Parser::new_ext(&typed, OPTIONS).into_offset_iter();
        for (event, range) in &mut events {
            match event {
                Event::Start(Tag::Link { id, .. }) => labels.push(id),
                Event::InlineMath(formula) => {
                    let mut hide_dollar = |at| text.replace_range(at..=at, IN_PLACE_OF_A_DOLLAR);
                    if formula.contains('`') || formula.contains("<!--") {
                        hide_dollar(range.start);
                    } else if typed[range.end..].starts_with(|c: char| c.is_ascii_digit()) {
                        // These are two prices, as in `**$1** or **$2**`.
                        hide_dollar(range.start);
                        hide_dollar(range.end - 1);
                    }
                }
                _ => {}
            }
        }
        let definitions = events.reference_definitions();
        let used = labels.iter().filter_map(|label| definitions.get(label));
        Self {
            text,
            used_definitions: used.map(|it| typed.start + it.span.start).collect(),
        }
    }
}
