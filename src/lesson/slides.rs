//! A lesson as slides: one for each press, so that every answer follows its question.

use super::{Cue, Figure, Lesson, Phrase, Picture, Shown, TextBlock, TextLine, wrap};
use crate::picture::geometry::Point;
use crate::picture::palette::{Colour, PRINT, ROUTE};
use crate::picture::svg::markup::{escaped, rounded_box, text};
use crate::picture::svg::page::{Part, fitted, paragraph};
use crate::picture::svg::slide::{self, HEIGHT, MARGIN, WIDTH};
use crate::picture::svg::{board, graph, queue, table, tree};
use crate::words::table::Table;

const FONT_SIZE: f64 = 24.0;
const LINE_HEIGHT: f64 = 1.3 * FONT_SIZE;
const BODY_TOP: f64 = 80.0;
/// A search's queue stands below this.
const BODY_BOTTOM: f64 = 634.0;
const FIGURE_WIDTH: f64 = 554.0;
/// A scene about the code needs room for that and for its words.
const FIGURE_WIDTH_BESIDE_CODE: f64 = 370.0;
const CAPTION_TOP: f64 = 530.0;
const ROLLS_WIDTH: f64 = 205.0;
/// The space inside the box round a question or an answer.
const PADDING: f64 = 12.0;

/// A place on the slide.
#[derive(Clone, Copy)]
struct Area {
    left: f64,
    top: f64,
    width: f64,
    height: f64,
}

impl Area {
    /// Draws a part from the area's top left corner, no larger than `largest_scale`.
    fn fit(self, part: &Part, largest_scale: f64) -> String {
        let scale = part.scale_to_fit(self.width, self.height);
        part.placed(self.left, self.top, scale.min(largest_scale))
    }

    /// Draws words as large as fit, so that none is cut off. `lay_out` breaks them for a width.
    fn fill_with_words(self, lay_out: impl Fn(f64) -> Part) -> String {
        let mut scale = 1.0;
        loop {
            let part = lay_out(self.width / scale);
            if part.height * scale <= self.height || scale < 0.2 {
                return self.fit(&part, scale);
            }
            scale *= 0.94;
        }
    }
}

pub fn draw(lesson: &Lesson, cue: Cue) -> String {
    let shown = lesson.show(cue);
    let whole_body = Area {
        left: 4.0 * MARGIN,
        top: BODY_TOP,
        width: WIDTH - 8.0 * MARGIN,
        height: HEIGHT - MARGIN - BODY_TOP,
    };
    let body = match &shown.figure {
        Some(figure) => {
            let width = if figure.shows_code() && shown.has_words() {
                FIGURE_WIDTH_BESIDE_CODE
            } else {
                FIGURE_WIDTH
            };
            picture(figure, width) + &column(&shown, figure, 2.0 * MARGIN + width)
        }
        None => whole_body.fill_with_words(|width| words(&shown, width)),
    };
    slide::document(&lesson.title, &(top_line(lesson, cue, &shown) + &body))
}

/// The heading, and where this slide stands among the others.
fn top_line(lesson: &Lesson, cue: Cue, shown: &Shown<'_>) -> String {
    let heading = match shown.search_alone() {
        Some(player) => format!("{}: {}", shown.heading, player.moment().progress),
        None => shown.heading.into(),
    };
    let corner = match lesson.scene_count() {
        1 if lesson.title == shown.heading => String::new(),
        1 => lesson.title.clone(),
        count => format!("Scene {} of {count}", cue.scene + 1),
    };
    let corner_width = (14.0 * corner.chars().count() as f64).min(WIDTH / 2.0);
    let corner_size = fitted(20.0, &corner, corner_width);
    let heading_size = fitted(36.0, &heading, WIDTH - 5.0 * MARGIN - corner_width);
    text("bold", MARGIN, 56.0, heading_size, &heading)
        + &text("faint end", WIDTH - MARGIN, 52.0, corner_size, &corner)
}

/// The figure itself, and a search's queue below it.
fn picture(figure: &Figure<'_>, width: f64) -> String {
    let picture = match figure.picture() {
        Picture::Board(scene) => board::in_pieces(&scene, |piece| piece),
        Picture::Graph(scene) => graph::in_pieces(&scene, |piece| piece),
        Picture::Tree(player) => tree::on_paper(player),
        Picture::Table(table) => table_and_working(&table, figure),
    };
    let centred = Part {
        svg: picture.centred(width, BODY_BOTTOM - BODY_TOP),
        ..picture
    };
    let mut svg = centred.placed(MARGIN, BODY_TOP, 1.0);
    if let Some(moment) = figure.moment().filter(|_| figure.shows_queue()) {
        let queue = queue::draw(&moment.frontier, WIDTH - 2.0 * MARGIN);
        svg += &queue.placed(MARGIN, HEIGHT - queue.height - 6.0, 1.0);
    }
    svg
}

/// The rolls, the code and the words, with the caption below them. A search with no words
/// has its code in their place.
fn column(shown: &Shown<'_>, figure: &Figure<'_>, left: f64) -> String {
    let mut area = Area {
        left,
        top: BODY_TOP,
        width: WIDTH - MARGIN - left,
        height: CAPTION_TOP - PADDING - BODY_TOP,
    };
    let caption_area = Area {
        top: CAPTION_TOP,
        height: BODY_BOTTOM - CAPTION_TOP,
        ..area
    };
    let mut svg = caption_area.fill_with_words(|width| caption(shown, figure, width));
    if let Some(moment) = figure.moment().filter(|_| figure.lists_rolls()) {
        let width = ROLLS_WIDTH;
        svg += &Area { width, ..area }.fit(&slide::rolls(&moment), 1.0);
        area.left += ROLLS_WIDTH + PADDING;
        area.width -= ROLLS_WIDTH + PADDING;
    }
    let has_no_words = shown.search_alone().is_some();
    if let Some(moment) = figure
        .moment()
        .filter(|_| has_no_words || figure.shows_code())
    {
        let width = if has_no_words {
            area.width
        } else {
            area.width / 2.0
        };
        svg += &Area { width, ..area }.fit(&slide::code(&moment), 1.2);
        area.left += width + PADDING;
        area.width -= width + PADDING;
    }
    if !has_no_words {
        svg += &area.fill_with_words(|width| words(shown, width));
    }
    svg
}

/// A search with no words also gets its remarks, and a key to the marks on the board.
fn caption(shown: &Shown<'_>, figure: &Figure<'_>, width: f64) -> Part {
    let mut caption = paragraph("bold", 21.0, &figure.caption(), width);
    let mut add = |class, size, words: &str| {
        let lines = paragraph(class, size, words, width);
        caption.svg += &lines.placed(0.0, caption.height, 1.0);
        caption.height += lines.height;
    };
    if let Some(player) = shown.search_alone() {
        for remark in player.moment().remarks(false) {
            add("", 19.0, &remark.text);
        }
        if matches!(figure.picture(), Picture::Board(_)) {
            add("faint", 17.0, slide::key(player));
        }
    }
    caption
}

fn table_and_working(table: &Table, figure: &Figure<'_>) -> Part {
    const MOST_ROWS: usize = 16;
    // The table is scaled to fit, so no cell needs a second line.
    let mut part = table::draw(table, f64::MAX, MOST_ROWS);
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
        let line = match line {
            TextLine::Words(line) => line,
            TextLine::Table(table) => {
                let room = width - 2.0 * PADDING;
                let table = table::draw(table, room, usize::MAX);
                let scale = (room / table.width).min(1.0);
                svg += &table.placed(PADDING, height, scale);
                height += table.height * scale;
                continue;
            }
        };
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
