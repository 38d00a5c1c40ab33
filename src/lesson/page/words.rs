//! A scene's words as HTML.

use super::table;
use crate::lesson::{ListMarker, Phrase, Shown, TextBlock};
use crate::picture::svg::markup::escaped;

/// With no script, the answer opens with a tap.
pub fn of_scene(shown: &Shown<'_>) -> String {
    let part = |class, blocks: &[TextBlock]| match blocks {
        [] => String::new(),
        _ => format!("<div class=\"{class}\">{}</div>", blocks_html(blocks)),
    };
    let mut html = part("text", shown.text) + &part("question", shown.question);
    if let Some(answer) = shown.answer {
        let answer = blocks_html(answer);
        html += &format!(
            "<details class=\"answer\"><summary>Show the answer</summary><div>{answer}</div></details>"
        );
    }
    format!("<div class=\"words\">{html}</div>\n")
}

/// An element that holds nothing but a user's text.
pub fn element(tag: &str, text: &str) -> String {
    format!("<{tag}{}>{}</{tag}>", direction(text), escaped(text))
}

/// The attribute for text that runs from the right. A browser would go by the first letter, and a
/// sentence in Arabic may well start with `BFS`, so this goes by most of the words.
pub fn direction(text: &str) -> &'static str {
    let is_from_the_right = |letter: &char| matches!(letter, '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}');
    let words = text.split_whitespace();
    let first_letters = words.filter_map(|word| word.chars().find(|it| it.is_alphabetic()));
    let (from_right, from_left): (Vec<_>, Vec<_>) = first_letters.partition(is_from_the_right);
    // Names and formulas are in Latin letters in any language, so each counts for half.
    if 2 * from_right.len() > from_left.len() {
        " dir=\"rtl\""
    } else {
        ""
    }
}

fn blocks_html(blocks: &[TextBlock]) -> String {
    let lists =
        blocks.chunk_by(|one, next| list_of(one).is_some() && list_of(one) == list_of(next));
    let html_of = |blocks: &[TextBlock]| {
        let html: String = blocks.iter().map(block_html).collect();
        match list_of(&blocks[0]) {
            Some((tag, depth)) => indented(tag, depth, blocks, &html),
            None => html,
        }
    };
    lists.map(html_of).collect()
}

/// The tag and the depth of the list that a block is an item of.
fn list_of(block: &TextBlock) -> Option<(&'static str, usize)> {
    let TextBlock::Item { marker, depth, .. } = block else {
        return None;
    };
    match marker {
        ListMarker::Bullet => Some(("ul", *depth)),
        ListMarker::Number(_) => Some(("ol", *depth)),
    }
}

fn indented(tag: &str, depth: usize, blocks: &[TextBlock], html: &str) -> String {
    let text = Vec::from_iter(blocks.iter().map(TextBlock::plain_text)).join(" ");
    let (direction, indent) = (direction(&text), 1.7 * depth as f64);
    format!("<{tag}{direction} style=\"margin-inline-start:{indent:.1}em\">{html}</{tag}>")
}

fn block_html(block: &TextBlock) -> String {
    let words = |phrases: &[Phrase]| phrases.iter().map(phrase_html).collect::<String>();
    match block {
        TextBlock::Paragraph(phrases) => {
            format!(
                "<p{}>{}</p>",
                direction(&block.plain_text()),
                words(phrases)
            )
        }
        TextBlock::Item {
            marker, phrases, ..
        } => match marker {
            ListMarker::Bullet => format!("<li>{}</li>", words(phrases)),
            ListMarker::Number(number) => format!("<li value=\"{number}\">{}</li>", words(phrases)),
        },
        TextBlock::UnderItem { depth, block } => indented(
            "div",
            depth + 1,
            std::slice::from_ref(block),
            &block_html(block),
        ),
        TextBlock::Table(table) => table::html(table, usize::MAX),
        TextBlock::Code(lines) => {
            let lines = lines.iter().map(|line| code_line("span", line));
            format!("<pre>{}</pre>", String::from_iter(lines))
        }
    }
}

/// The style sheet needs the indent, to keep to it if the line has to be broken.
pub fn code_line(tag: &str, line: &str) -> String {
    let indent = line.len() - line.trim_start().len();
    format!(
        "<{tag} style=\"--indent:{indent}\">{}</{tag}>",
        escaped(line)
    )
}

fn phrase_html(phrase: &Phrase) -> String {
    if phrase.is_line_break() {
        return "<br>".into();
    }
    let mut html = escaped(&phrase.text);
    if phrase.is_link {
        html = format!("<a href=\"{}\">{html}</a>", html.replace('"', "&quot;"));
    }
    let styles = [
        (phrase.is_code, "code"),
        (phrase.is_italic, "em"),
        (phrase.is_bold, "strong"),
    ];
    for (_, tag) in styles.into_iter().filter(|&(applies, _)| applies) {
        html = format!("<{tag}>{html}</{tag}>");
    }
    html
}
