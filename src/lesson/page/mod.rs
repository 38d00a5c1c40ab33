//! A lesson as one web page, which needs no server and no network.
//!
//! Every step is worked out and drawn here. The page's script only chooses which one to show.

mod pictures;
mod table;

use pictures::Pictures;

use super::{Cue, Figure, Lesson, ListMarker, NextPress, Phrase, Picture, Shown, TextBlock};
use crate::picture::palette::PRINT;
use crate::picture::svg::markup::{STYLE, escaped};
use crate::picture::svg::slide;
use crate::playback::{CodeLine, Frontier, Moment, Slot};

const MOST_ROLLS: usize = 6;
const MOST_ROWS: usize = 12;
const MOST_BOXES: usize = 24;

pub fn write(lesson: &Lesson) -> String {
    let mut pictures = Pictures::default();
    let cues: Vec<Cue> = lesson.cues().collect();
    let mut scenes = String::new();
    for presses in cues.chunk_by(|cue, next| cue.scene == next.scene) {
        scenes += &scene(lesson, presses, &mut pictures);
    }
    let option = |(number, heading)| format!("<option>{number}. {}</option>", escaped(heading));
    let options: String = (1..).zip(lesson.headings()).map(option).collect();

    let (title, definitions) = (escaped(&lesson.title), pictures.definitions());
    let (style, script) = (include_str!("style.css"), include_str!("script.js"));
    format!(
        r#"<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>{title}</title>
<style>{STYLE}
{style}</style>
</head>
<body>
<header><h1>{title}</h1><select id="scenes" aria-label="Go to a scene">{options}</select></header>
<svg id="definitions" aria-hidden="true"><defs>{definitions}</defs></svg>
<main aria-live="polite">
{scenes}</main>
<nav><button id="back">Back</button><span id="place"></span><button id="next">Next</button></nav>
<script>{script}</script>
</body>
</html>
"#
    )
}

/// A scene has its words once, and a step for each press.
fn scene(lesson: &Lesson, presses: &[Cue], pictures: &mut Pictures) -> String {
    let (mut steps, mut words) = (String::new(), String::new());
    for &cue in presses {
        let shown = lesson.show(cue);
        steps += &step(&shown, pictures);
        if presses.last() == Some(&cue) {
            words = words_of(&shown);
        }
    }
    let first = lesson.show(presses[0]);
    let class = match first.figure {
        None => "only-words",
        Some(_) if !first.has_words() => "only-figure",
        Some(_) => "",
    };
    let heading = escaped(first.heading);
    format!("<section class=\"{class}\"><h2>{heading}</h2>\n{steps}{words}</section>\n")
}

fn words_of(shown: &Shown<'_>) -> String {
    let part = |class, blocks: &[TextBlock]| match blocks {
        [] => String::new(),
        _ => format!("<div class=\"{class}\">{}</div>\n", blocks_html(blocks)),
    };
    let answer = part("answer", shown.answer.unwrap_or_default());
    let (text, question) = (part("text", shown.text), part("question", shown.question));
    format!("<div class=\"words\">{text}{question}{answer}</div>\n")
}

fn step(shown: &Shown<'_>, pictures: &mut Pictures) -> String {
    let next = match shown.next {
        NextPress::Step => "Next step",
        NextPress::Answer => "Show answer",
        NextPress::Scene => "Next scene",
        NextPress::End => "The end",
    };
    let class = shown.answer.map_or("step", |_| "step answered");
    let figure = shown.figure.as_ref();
    let figure = figure.map(|it| figure_html(it, !shown.has_words(), pictures));
    let figure = figure.unwrap_or_default();
    format!("<div class=\"{class}\" data-next=\"{next}\">{figure}</div>\n")
}

fn figure_html(figure: &Figure<'_>, has_code: bool, pictures: &mut Pictures) -> String {
    let picture = pictures.draw(figure).unwrap_or_else(|| table_html(figure));
    let mut notes = format!("<p class=\"caption\">{}</p>", escaped(&figure.caption()));
    if let Some(player) = figure.player() {
        let moment = player.moment();
        if figure.shows_queue() {
            notes += &frontier(&moment.frontier);
        }
        if figure.lists_rolls() {
            notes += &rolls(&moment);
        }
        if has_code || figure.shows_code() {
            notes += &code(&moment.code);
        }
        let key = match figure.picture() {
            Picture::Board(_) | Picture::Graph(_) => slide::key(player),
            Picture::Tree(_) | Picture::Table(_) => "",
        };
        let Moment {
            search, progress, ..
        } = moment;
        notes += &format!("<p class=\"key\"><b>{search}: {progress}.</b> {key}</p>");
    }
    format!("<div class=\"picture\">{picture}</div><div class=\"notes\">{notes}</div>")
}

fn table_html(figure: &Figure<'_>) -> String {
    let Picture::Table(cells) = figure.picture() else {
        return String::new();
    };
    let html = table::html(&cells, MOST_ROWS);
    let working = match &figure.working()[..] {
        [] => String::new(),
        sums => format!("<pre>{}</pre>", sums.join("\n")),
    };
    format!("{html}{working}")
}

fn frontier(frontier: &Frontier) -> String {
    let slot = |slot: Slot| {
        let Slot::Item(item) = slot else {
            return format!("<i>{}</i>", slot.label());
        };
        let class = if item.is_stale {
            "stale"
        } else if item.is_new {
            "new"
        } else {
            ""
        };
        let (colour, label) = (PRINT.layer(item.layer).full, item.label());
        format!("<span class=\"{class}\" style=\"background:{colour}\">{label}</span>")
    };
    let boxes: String = frontier.slots(MOST_BOXES).into_iter().map(slot).collect();
    let contents = match frontier.ends {
        _ if frontier.len == 0 => "<i>is empty</i>".into(),
        [left, right] => format!("<i>{left}</i>{boxes}<i>{right}</i>"),
    };
    format!(
        "<p class=\"frontier\"><b>{}</b>{contents}</p>",
        frontier.name
    )
}

fn rolls(moment: &Moment) -> String {
    let (heading, list) = (
        moment.rolls.heading(),
        table::html(&moment.rolls.table(), MOST_ROLLS),
    );
    format!("<div class=\"roll-list\"><b>{heading}</b>{list}</div>")
}

fn code(lines: &[CodeLine]) -> String {
    let line = |line: &CodeLine| {
        let tag = if line.is_current { "mark" } else { "span" };
        let flag = if line.is_changed { '!' } else { ' ' };
        format!("<{tag}>{flag}{}</{tag}>\n", escaped(&line.text))
    };
    format!("<pre>{}</pre>", lines.iter().map(line).collect::<String>())
}

fn blocks_html(blocks: &[TextBlock]) -> String {
    let words = |phrases: &[Phrase]| phrases.iter().map(phrase_html).collect::<String>();
    let block = |block: &TextBlock| match block {
        TextBlock::Paragraph(phrases) => format!("<p>{}</p>", words(phrases)),
        TextBlock::Item {
            marker,
            depth,
            phrases,
        } => {
            let list = match marker {
                ListMarker::Bullet => "ul".into(),
                ListMarker::Number(number) => format!("ol start=\"{number}\""),
            };
            let (tag, words) = (&list[..2], words(phrases));
            format!("<{list} style=\"margin-left:{depth}em\"><li>{words}</li></{tag}>")
        }
        TextBlock::UnderItem { depth, block } => {
            let html = blocks_html(std::slice::from_ref(block));
            format!("<div style=\"margin-left:{}em\">{html}</div>", depth + 2)
        }
        TextBlock::Table(table) => table::html(table, usize::MAX),
        TextBlock::Code(lines) => {
            let lines: Vec<String> = lines.iter().map(|line| escaped(line)).collect();
            format!("<pre>{}</pre>", lines.join("\n"))
        }
    };
    blocks.iter().map(block).collect()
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
