//! A scene's words, and how they break into lines.

use std::ops::Range;

use textwrap::WordSplitter;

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
    /// Lines of code.
    Code(Vec<String>),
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

    /// The same block, with each piece of its text changed by `respell`.
    pub fn respelt(&self, respell: impl Fn(&str) -> String) -> Self {
        let mut block = self.clone();
        match &mut block {
            Self::Paragraph(phrases) | Self::Item { phrases, .. } => {
                phrases
                    .iter_mut()
                    .for_each(|it| it.text = respell(&it.text));
            }
            Self::Code(lines) => lines.iter_mut().for_each(|line| *line = respell(line)),
        }
        block
    }

    /// The words, with no styles and no list marker.
    pub fn plain_text(&self) -> String {
        match self {
            Self::Paragraph(phrases) | Self::Item { phrases, .. } => plain_text(phrases),
            Self::Code(lines) => lines.join("\n"),
        }
    }
}

pub fn plain_text(phrases: &[Phrase]) -> String {
    phrases.iter().map(|phrase| phrase.text.as_str()).collect()
}

/// Breaks text into lines of at most `width` columns, and leaves nothing out. An empty line stands
/// between two blocks, unless both are items of a list.
pub fn wrap(blocks: &[TextBlock], width: usize) -> Vec<Vec<Phrase>> {
    let mut lines = Vec::new();
    for (index, block) in blocks.iter().enumerate() {
        if index > 0 && !(block.is_item() && blocks[index - 1].is_item()) {
            lines.push(Vec::new());
        }
        match block {
            TextBlock::Paragraph(phrases) => lines.extend(wrap_phrases(phrases, "", width)),
            TextBlock::Item {
                marker,
                depth,
                phrases,
            } => {
                let indent = "  ".repeat(*depth);
                let lead = match marker {
                    ListMarker::Bullet => format!("{indent}- "),
                    ListMarker::Number(number) => format!("{indent}{number}. "),
                };
                lines.extend(wrap_phrases(phrases, &lead, width));
            }
            TextBlock::Code(code) => {
                for line in code {
                    let words = line.trim_start_matches(' ');
                    let indent = &line[..line.len() - words.len()];
                    lines.extend(wrap_phrases(&[Phrase::code(words)], indent, width));
                }
            }
        }
    }
    lines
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
