//! A scene's words, and how they break into lines.

use std::ops::Range;

use textwrap::WordSplitter;

use crate::words::joined;
use crate::words::table::Table;

/// What stands under an item of a list is indented by this much, as far as the words after `1. `.
const LIST_INDENT: &str = "   ";

/// Words in one style. They are safe to print, but not yet escaped for HTML or SVG.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Phrase {
    pub text: String,
    pub is_bold: bool,
    pub is_italic: bool,
    pub is_code: bool,
    /// The text is an address that starts with `http://` or `https://`.
    pub is_link: bool,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum TextBlock {
    Paragraph(Vec<Phrase>),
    /// An item of a list. The outermost list has a depth of 0.
    Item {
        marker: ListMarker,
        depth: usize,
        phrases: Vec<Phrase>,
    },
    /// A paragraph, some code or a table that belongs to the item above it, which has this depth.
    UnderItem {
        depth: usize,
        block: Box<TextBlock>,
    },
    /// Lines of code.
    Code(Vec<String>),
    Table(Table),
}

/// A line of wrapped text, or a table, which each output draws in its own way.
pub enum TextLine<'a> {
    Words(Vec<Phrase>),
    Table(&'a Table),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ListMarker {
    Bullet,
    Number(u64),
}

impl Phrase {
    pub fn plain(text: impl Into<String>) -> Self {
        Self {
            text: text.into(),
            ..Self::default()
        }
    }

    /// A break inside a paragraph. No other phrase has a control character.
    pub fn line_break() -> Self {
        Self::plain("\n")
    }

    pub fn is_line_break(&self) -> bool {
        self.text == "\n"
    }

    /// Removes the spaces and the breaks from both ends of a paragraph, and from the start of each
    /// of its lines.
    pub fn trim(phrases: &mut Vec<Self>) {
        while phrases.pop_if(|last| last.text.trim().is_empty()).is_some() {}
        let mut is_line_start = true;
        for phrase in phrases.iter_mut() {
            if is_line_start && !phrase.is_code {
                phrase.text = phrase.text.trim_start().into();
            }
            is_line_start = phrase.is_line_break() || (is_line_start && phrase.text.is_empty());
        }
        phrases.retain(|phrase| !phrase.text.is_empty());
    }

    fn code(text: &str) -> Self {
        Self {
            is_code: true,
            ..Self::plain(text)
        }
    }
}

impl TextBlock {
    pub fn is_item(&self) -> bool {
        matches!(self, Self::Item { .. })
    }

    /// Whether it is a paragraph, under an item or not.
    pub fn is_prose(&self) -> bool {
        match self {
            Self::UnderItem { block, .. } => block.is_prose(),
            other => matches!(other, Self::Paragraph(_)),
        }
    }

    pub fn is_a_question(&self) -> bool {
        self.is_prose() && ends_with_question_mark(&self.plain_text())
    }

    /// The same block, with each piece of its text changed by `respell`.
    pub fn respelt(&self, respell: &impl Fn(&str) -> String) -> Self {
        let mut block = self.clone();
        match &mut block {
            Self::Paragraph(phrases) | Self::Item { phrases, .. } => {
                phrases
                    .iter_mut()
                    .for_each(|it| it.text = respell(&it.text));
            }
            Self::Code(lines) => lines.iter_mut().for_each(|line| *line = respell(line)),
            Self::UnderItem { block, .. } => **block = block.respelt(respell),
            // A table is respelt as it is drawn.
            Self::Table(_) => {}
        }
        block
    }

    /// The words, with no styles and no list marker.
    pub fn plain_text(&self) -> String {
        match self {
            Self::Paragraph(phrases) | Self::Item { phrases, .. } => plain_text(phrases),
            Self::Code(lines) => lines.join("\n"),
            Self::UnderItem { block, .. } => block.plain_text(),
            Self::Table(table) => {
                let headings = table.heading_row();
                let cells = headings.iter().chain(table.rows.iter().flatten());
                joined(cells.map(|cell| &cell.text), " ")
            }
        }
    }
}

pub fn plain_text(phrases: &[Phrase]) -> String {
    phrases.iter().map(|phrase| phrase.text.as_str()).collect()
}

/// Latin, Chinese and Arabic each have their own.
pub fn ends_with_question_mark(text: &str) -> bool {
    text.trim_end().ends_with(['?', '？', '؟'])
}

/// Breaks text into lines of at most `width` columns, and leaves nothing out. An empty line stands
/// between two blocks, unless both are items of a list.
pub fn wrap(blocks: &[TextBlock], width: usize) -> Vec<TextLine<'_>> {
    let mut lines = Vec::new();
    for (index, block) in blocks.iter().enumerate() {
        if index > 0 && !(block.is_item() && blocks[index - 1].is_item()) {
            lines.push(TextLine::Words(Vec::new()));
        }
        lines.extend(wrap_block(block, "", width));
    }
    lines
}

fn wrap_block<'a>(block: &'a TextBlock, indent: &str, width: usize) -> Vec<TextLine<'a>> {
    let lines = match block {
        TextBlock::Table(table) => return vec![TextLine::Table(table)],
        TextBlock::UnderItem { depth, block } => {
            return wrap_block(block, &list_indent(depth + 1, width), width);
        }
        TextBlock::Paragraph(phrases) => wrap_phrases(phrases, indent, width),
        TextBlock::Item {
            marker,
            depth,
            phrases,
        } => {
            let indent = list_indent(*depth, width);
            let lead = match marker {
                ListMarker::Bullet => format!("{indent}- "),
                ListMarker::Number(number) => format!("{indent}{number}. "),
            };
            wrap_phrases(phrases, &lead, width)
        }
        TextBlock::Code(code) => {
            let wrap_line = |line: &String| {
                let words = line.trim_start_matches(' ');
                let lead = format!("{indent}{}", &line[..line.len() - words.len()]);
                wrap_phrases(&[Phrase::code(words)], &lead, width)
            };
            code.iter().flat_map(wrap_line).collect()
        }
    };
    lines.into_iter().map(TextLine::Words).collect()
}

fn list_indent(depth: usize, width: usize) -> String {
    LIST_INDENT.repeat(depth.min(width))
}

/// The first line starts with `lead`, and the others with as many spaces.
fn wrap_phrases(phrases: &[Phrase], lead: &str, width: usize) -> Vec<Vec<Phrase>> {
    // A deep indent loses some of its spaces, so that the words keep half of the width.
    let lead = &lead[lead.len().saturating_sub(width / 2)..];
    let text = plain_text(phrases);
    let options =
        textwrap::Options::new(width - lead.len()).word_splitter(WordSplitter::NoHyphenation);

    let mut lines = Vec::new();
    let mut end = 0;
    for words in textwrap::wrap(&text, options) {
        let start = end + text[end..].find(&*words).unwrap_or(0);
        end = start + words.len();
        let mut line = Vec::new();
        if lines.is_empty() {
            line.push(Phrase::plain(lead));
        } else {
            line.push(Phrase::plain(" ".repeat(lead.len())));
        }
        line.extend(slice(phrases, start..end));
        line.retain(|phrase| !phrase.text.is_empty());
        lines.push(line);
    }
    lines
}

/// The parts of the phrases that lie in this range of their joined text.
fn slice(phrases: &[Phrase], range: Range<usize>) -> Vec<Phrase> {
    let mut parts = Vec::new();
    let mut start = 0;
    for phrase in phrases {
        let end = start + phrase.text.len();
        if start < range.end && range.start < end {
            let inside = range.start.max(start) - start..range.end.min(end) - start;
            parts.push(Phrase {
                text: phrase.text[inside].into(),
                ..*phrase
            });
        }
        start = end;
    }
    parts
}
