//! A lesson as slides: one for each press, so that every answer follows its question.

use super::{Cue, Figure, Lesson, Phrase, Shown, TextBlock, wrap};
use crate::picture::geometry::Point;
use crate::picture::palette::{Colour, PRINT, ROUTE};
use crate::picture::svg::markup::{escaped, rounded_box, text};
use crate::picture::svg::page::{Part, fitted, paragraph};
use crate::picture::svg::slide::{self, HEIGHT, MARGIN, WIDTH};
use crate::picture::svg::{board, queue, table, tree};

const FONT_SIZE: f64 = 24.0;
const LINE_HEIGHT: f64 = 1.3 * FONT_SIZE;
const BODY_TOP: f64 = 84.0;
/// A search's caption and its queue stand below this.
const BODY_BOTTOM: f64 = 580.0;
const FIGURE_WIDTH: f64 = 520.0;
const ROLLS_WIDTH: f64 = 205.0;
/// The space inside the box round a question or an answer.
const PADDING: f64 = 12.0;

pub fn draw(lesson: &Lesson, cue: Cue) -> String {
    let shown = lesson.show(cue);
    let heading_size = fitted(36.0, shown.heading, 0.72 * WIDTH);
    let place = format!("Scene {} of {}", cue.scene + 1, lesson.scene_count());
    let mut svg = text("bold", MARGIN, 58.0, heading_size, shown.heading)
        + &text("faint middle", WIDTH - 110.0, 54.0, 20.0, &place);

    let (mut left, mut bottom) = (4.0 * MARGIN, HEIGHT - MARGIN);
    let mut right = WIDTH - left;
    if let Some(figure) = &shown.figure {
        svg += &figure_svg(figure);
        let rolls_width = if figure.lists_rolls() {
            ROLLS_WIDTH
        } else {
            0.0
        };
        left = 2.0 * MARGIN + FIGURE_WIDTH + rolls_width;
        (right, bottom) = (WIDTH - MARGIN, BODY_BOTTOM);
    }
    // Long words shrink, so that none is cut off.
    let words = words(&shown, right - left);
    let scale = words.scale_to_fit(right - left, bottom - BODY_TOP);
    svg += &words.placed(left, BODY_TOP, scale.min(1.0));
    slide::document(&lesson.title, &svg)
}

fn figure_svg(figure: &Figure<'_>) -> String {
    let picture = match (figure, figure.scene()) {
        (_, Some(scene)) => board::in_pieces(&scene, |piece| piece),
        (Figure::Tree(player), _) => tree::on_paper(player),
        _ => table_and_working(figure),
    };
    let fitted_picture = Part {
        svg: picture.centred(FIGURE_WIDTH, BODY_BOTTOM - BODY_TOP),
        ..picture
    };
    let full_width = WIDTH - 2.0 * MARGIN;
    let caption = paragraph("bold", 19.0, &figure.caption(), full_width);
    let mut svg = fitted_picture.placed(MARGIN, BODY_TOP, 1.0)
        + &caption.placed(MARGIN, BODY_BOTTOM + 6.0, 1.0);
    if let Some(moment) = figure.moment() {
        let queue = queue::draw(&moment.frontier, full_width);
        svg += &queue.placed(MARGIN, HEIGHT - queue.height - 6.0, 1.0);
        if figure.lists_rolls() {
            let rolls = slide::rolls(&moment);
            let scale = ROLLS_WIDTH / rolls.width;
            svg += &rolls.placed(MARGIN + FIGURE_WIDTH + 10.0, BODY_TOP + 8.0, scale);
        }
    }
    svg
}

fn table_and_working(figure: &Figure<'_>) -> Part {
    const MOST_ROWS: usize = 14;
    // The table is scaled to fit, so no cell needs a second line.
    let mut part = table::draw(&figure.table().unwrap_or_default(), f64::MAX, MOST_ROWS);
    part.height += PADDING;
    for sum in figure.working() {
        part.height += LINE_HEIGHT;
        part.svg += &text("code", 0.0, part.height - 6.0, FONT_SIZE, &sum);
        part.width = part.width.max(0.61 * FONT_SIZE * sum.len() as f64);
    }
    part
}

/// The text, then the question in a box, and then the answer in another.
fn words(shown: &Shown<'_>, width: f64) -> Part {
    let answer = shown.answer.unwrap_or_default();
    let question_colour = if answer.is_empty() {
        ROUTE
    } else {
        PRINT.route_tint
    };
    let parts = [
        (shown.text, PRINT.page),
        (shown.question, question_colour),
        (answer, PRINT.layers[1].quiet),
    ];
    let (mut svg, mut height) = (String::new(), 0.0);
    for (blocks, colour) in parts.into_iter().filter(|(blocks, _)| !blocks.is_empty()) {
        let part = boxed(blocks, colour, width);
        svg += &part.placed(0.0, height, 1.0);
        height += part.height + PADDING / 2.0;
    }
    Part { svg, width, height }
}

fn boxed(blocks: &[TextBlock], colour: Colour, width: f64) -> Part {
    let columns = (width - 2.0 * PADDING) / (0.58 * FONT_SIZE);
    let (mut svg, mut height) = (String::new(), PADDING);
    for line in wrap(blocks, columns as usize) {
        let (baseline, spans) = (height + FONT_SIZE, String::from_iter(line.iter().map(span)));
        svg += &format!(
            r#"<text x="{PADDING}" y="{baseline}" font-size="{FONT_SIZE}" xml:space="preserve">{spans}</text>"#
        );
        height += if line.is_empty() {
            LINE_HEIGHT / 2.0
        } else {
            LINE_HEIGHT
        };
    }
    height += PADDING;
    let background = rounded_box(Point { x: 0.0, y: 0.0 }, width, height, colour, 0.0);
    Part {
        svg: background + &svg,
        width,
        height,
    }
}

/// The built-in font has no italics, so those are bold.
fn span(phrase: &Phrase) -> String {
    let font = if phrase.is_code { "code" } else { "" };
    let weight = if phrase.is_bold || phrase.is_italic {
        "bold"
    } else {
        ""
    };
    format!(
        r#"<tspan class="{font} {weight}">{}</tspan>"#,
        escaped(&phrase.text)
    )
}
