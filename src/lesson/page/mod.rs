//! A lesson as one web page, which needs no server and no network.
//!
//! Every step is worked out and drawn here, and the page is a plain document of them all. Where its
//! script runs, that chooses one step to show at a time.

mod description;
mod notes;
mod pictures;
mod table;
mod words;

use pictures::Pictures;

use super::{Cue, Lesson, NextPress, Shown};
use crate::picture::svg::markup::{STYLE, escaped};

pub fn write(lesson: &Lesson) -> String {
    let mut pictures = Pictures::default();
    let cues: Vec<Cue> = lesson.cues().collect();
    let mut scenes = String::new();
    for presses in cues.chunk_by(|cue, next| cue.scene == next.scene) {
        scenes += &scene(lesson, presses, &mut pictures);
    }
    let option = |(number, heading): (usize, &str)| {
        words::element("option", &format!("{number}. {heading}"))
    };
    let options: String = (1..).zip(lesson.headings()).map(option).collect();

    let (title, heading) = (escaped(&lesson.title), words::element("h1", &lesson.title));
    let definitions = pictures.definitions();
    let document_style = include_str!("document.css");
    let slides_style = include_str!("slides.css");
    let script = include_str!("script.js");
    format!(
        r#"<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>{title}</title>
<style>{STYLE}
{document_style}</style>
<style id="slides" media="not all">{slides_style}</style>
</head>
<body>
{heading}
<svg id="definitions" aria-hidden="true"><defs>{definitions}</defs></svg>
<main aria-live="polite">
{scenes}</main>
<nav>
<button id="back">Back</button><span id="title" aria-hidden="true" dir="auto">{title}</span>
<select id="scenes" aria-label="Go to a scene">{options}</select>
<span id="place"></span><button id="next">Next</button>
</nav>
<script>{script}</script>
</body>
</html>
"#
    )
}

/// A scene has a step for each press, and its words once.
fn scene(lesson: &Lesson, presses: &[Cue], pictures: &mut Pictures) -> String {
    let last = lesson.show(presses[presses.len() - 1]);
    let class = match last.figure {
        None => "only-words",
        Some(_) if last.search_alone().is_some() => "deck",
        Some(ref figure) if figure.shows_code() => "about-code",
        Some(_) => "",
    };
    let mut html = words::element("h2", last.heading) + "\n";
    for &cue in presses {
        html += &step(lesson, cue, pictures);
    }
    html += &words::of_scene(&last);
    format!("<section class=\"{class}\">{html}</section>\n")
}

fn step(lesson: &Lesson, cue: Cue, pictures: &mut Pictures) -> String {
    let shown = lesson.show(cue);
    let next = match shown.next {
        NextPress::Step => "Next step",
        NextPress::Answer => "Show answer",
        NextPress::Scene => "Next scene",
        NextPress::End => "The end",
    };
    let place = match (lesson.scene_count(), shown.search_alone()) {
        (1, Some(player)) => player.moment().progress,
        (1, None) => String::new(),
        (count, _) => format!("Scene {} of {count}", cue.scene + 1),
    };
    let figure = shown.figure.as_ref().map(|figure| {
        let is_alone = shown.search_alone().is_some();
        pictures.draw(figure) + &notes::of_figure(figure, is_alone)
    });
    let (class, figure) = (classes_of_step(&shown), figure.unwrap_or_default());
    format!("<div class=\"{class}\" data-next=\"{next}\" data-place=\"{place}\">{figure}</div>\n")
}

/// The script and the style sheets go by these.
fn classes_of_step(shown: &Shown<'_>) -> String {
    let is_last = matches!(shown.next, NextPress::Scene | NextPress::End);
    let is_answered = shown.answer.is_some();
    let is_before_answer = shown.next != NextPress::Step && !is_answered;
    let classes = [
        (true, "step"),
        (!shown.question.is_empty(), "asking"),
        (is_before_answer, "before-answer"),
        (is_answered, "answered"),
        (is_last, "last"),
    ];
    let chosen = classes.into_iter().filter(|&(applies, _)| applies);
    Vec::from_iter(chosen.map(|(_, class)| class)).join(" ")
}
