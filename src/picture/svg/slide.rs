//! A 16:9 slide, and one moment of a search on it: the board, the words beside it, and the queue.

use super::markup::{Face, STYLE, escaped, rounded_box, text};
use super::page::{Part, fitted, paragraph};
use super::{board, queue};
use crate::picture::geometry::Point;
use crate::picture::palette::{INK, PAPER, PRINT};
use crate::picture::scene::{Scene, Subject};
use crate::playback::{CodeLine, Moment, Player, TriedRoll};

pub const WIDTH: f64 = 1280.0;
pub const HEIGHT: f64 = 720.0;
pub const MARGIN: f64 = 28.0;
/// The board has the slide to the left of this, and the words have the rest.
const WORDS_LEFT: f64 = 640.0;
const WORDS_WIDTH: f64 = WIDTH - WORDS_LEFT - MARGIN;
/// The rolls and the code start this far down on every slide, so that they keep still.
const LISTS_TOP: f64 = 250.0;
const CODE_LEFT: f64 = 920.0;
const ROLL_HEIGHT: f64 = 36.0;
const MOST_ROLLS: usize = 8;

/// Puts drawn contents on a blank slide.
pub fn document(title: &str, contents: &str) -> String {
    let title = escaped(title);
    format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {HEIGHT}" width="{WIDTH}" height="{HEIGHT}">
<title>{title}</title>
<style>{STYLE}</style>
<rect width="{WIDTH}" height="{HEIGHT}" fill="#fff"/>
{contents}</svg>
"##
    )
}

pub fn of_search(player: &Player, title: &str) -> String {
    let scene = Scene::new(player.board(), Subject::Search(player));
    let moment = player.moment();
    let queue = queue::draw(&moment.frontier, WIDTH - 2.0 * MARGIN);
    let queue_top = HEIGHT - queue.height - 12.0;

    // Long words shrink, and so never run into the lists.
    let story = story(&moment, title);
    let story_scale = story.scale_to_fit(WORDS_WIDTH, LISTS_TOP - MARGIN - 8.0);
    let contents = [
        board::on_paper(&scene).centred(WORDS_LEFT - 10.0, queue_top - 6.0),
        story.placed(WORDS_LEFT, MARGIN, story_scale.min(1.0)),
        rolls(&moment).placed(WORDS_LEFT, LISTS_TOP, 1.0),
        code(&moment.code).placed(CODE_LEFT, LISTS_TOP, 1.0),
        text("faint", WORDS_LEFT, queue_top - 18.0, 16.0, key(player)),
        queue.placed(MARGIN, queue_top, 1.0),
    ];
    document(title, &contents.concat())
}

/// What the marks on the board mean.
pub fn key(player: &Player) -> &'static str {
    if player.holds_a_path() {
        "A count such as 3× is how often the square has been expanded."
    } else if player.description().uses_costs {
        "Boxes give costs. Solid: waiting. Hollow: settled."
    } else {
        "Discs count throws. Solid: waiting. Hollow: done."
    }
}

/// Where the search is, and what has just happened.
fn story(moment: &Moment, title: &str) -> Part {
    let heading = format!("{}: {}", moment.search, moment.progress);
    let mut svg = text("faint", 0.0, 18.0, fitted(18.0, title, WORDS_WIDTH), title)
        + &text(
            "bold",
            0.0,
            60.0,
            fitted(32.0, &heading, WORDS_WIDTH),
            &heading,
        );
    let mut height = 78.0;
    let remarks = moment
        .remarks(false)
        .map(|remark| ("", 20.0, &*remark.text));
    for (class, size, words) in [("bold", 23.0, &*moment.sentence)]
        .into_iter()
        .chain(remarks)
    {
        let lines = paragraph(class, size, words, WORDS_WIDTH);
        svg += &lines.placed(0.0, height, 1.0);
        height += lines.height + 6.0;
    }
    Part {
        svg,
        width: WORDS_WIDTH,
        height,
    }
}

/// Each roll as a die, with the square where it ends and what the search made of it.
pub fn rolls(moment: &Moment) -> Part {
    let mut svg = text("bold", 0.0, 18.0, 20.0, &moment.rolls_heading);
    let mut height = 28.0;
    for roll in moment.listed_rolls(MOST_ROLLS) {
        svg += &roll_row(roll, height + ROLL_HEIGHT / 2.0);
        height += ROLL_HEIGHT;
    }
    Part {
        svg,
        width: CODE_LEFT - WORDS_LEFT - 12.0,
        height,
    }
}

fn roll_row(roll: &TriedRoll, middle: f64) -> String {
    let (face, class) = if roll.outcome.is_added() {
        (Face::solid(PRINT.strong, PAPER), "bold")
    } else {
        let hollow = Face {
            edge: INK,
            ..Face::solid(PAPER, INK)
        };
        (hollow, "")
    };
    let (destination, result) = (roll.destination(), roll.result());
    face.die(Point { x: 14.0, y: middle }, 27.0, roll.throw.roll)
        + &text(
            class,
            38.0,
            middle + 7.0,
            fitted(20.0, &destination, 84.0),
            &destination,
        )
        + &text(
            class,
            130.0,
            middle + 7.0,
            fitted(20.0, &result, 134.0),
            &result,
        )
}

/// The lines that have just run are lit. `!` marks a line that a broken search has changed.
fn code(lines: &[CodeLine]) -> Part {
    const LINE_HEIGHT: f64 = 24.0;
    const FONT_SIZE: f64 = 18.0;
    let width = WIDTH - MARGIN - CODE_LEFT;
    let (mut svg, mut top) = (String::new(), 0.0);
    for line in lines {
        if line.is_current {
            let corner = Point { x: 0.0, y: top };
            svg += &rounded_box(corner, width, LINE_HEIGHT, PRINT.route_tint, 0.0);
        }
        if line.is_changed {
            svg += &text("bold", 6.0, top + FONT_SIZE, FONT_SIZE, "!");
        }
        let class = if line.is_current { "code bold" } else { "code" };
        // SVG drops the spaces at the start of a text, so the indent becomes a distance.
        let words = line.text.trim_start();
        let indent = (line.text.len() - words.len()) as f64 * 0.6 * FONT_SIZE;
        svg += &text(class, 20.0 + indent, top + FONT_SIZE, FONT_SIZE, words);
        top += LINE_HEIGHT;
    }
    Part {
        svg,
        width,
        height: top,
    }
}
