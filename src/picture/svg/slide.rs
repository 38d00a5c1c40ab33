//! One moment of a search on a 16:9 slide: the board, the words beside it, and the queue below.

use super::arrows::Pen;
use super::markup::{STYLE, escaped, rounded_box, stroke, text};
use super::page::{LETTER_WIDTH, Part};
use super::{board, markup, queue, squares};
use crate::board::Throw;
use crate::lesson::{Entry, Player, RollResult};
use crate::picture::geometry::Point;
use crate::picture::palette::{Colour, INK, PRINT, ROUTE};
use crate::picture::scene::{Role, Scene, Subject};
use crate::words::{counted, headline, jump_phrase};

const WIDTH: f64 = 1280.0;
const HEIGHT: f64 = 720.0;
const MARGIN: f64 = 28.0;
/// The board has the slide to the left of this, and the words have the rest.
const PANEL_LEFT: f64 = 730.0;
const PANEL_WIDTH: f64 = WIDTH - PANEL_LEFT - MARGIN;
const ROW_HEIGHT: f64 = 32.0;
/// The words of a row start here, after its sample.
const ROW_INDENT: f64 = 84.0;
/// The panel has room to list this many rolls.
const ROLLS_LISTED: usize = 7;
/// The colours repeat after this many layers, so the key shows no more.
const LAYERS_LISTED: u32 = 8;

pub fn draw(player: &Player, dequeues: usize, title: &str) -> String {
    let scene = Scene::new(player.board(), Subject::Search(player));
    let waiting: Vec<Entry> = player.waiting().collect();

    let queue = queue::draw(&waiting, WIDTH - 2.0 * MARGIN);
    let queue_top = HEIGHT - queue.height - 12.0;
    let contents = [
        board::on_paper(&scene).centred(PANEL_LEFT - 10.0, queue_top - 6.0),
        panel(&scene, &waiting, dequeues, title).placed(PANEL_LEFT, MARGIN, 1.0),
        queue.placed(MARGIN, queue_top, 1.0),
    ]
    .concat();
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

fn panel(scene: &Scene<'_>, waiting: &[Entry], dequeues: usize, title: &str) -> Part {
    let heading = match dequeues {
        0 => "BFS at the start".into(),
        _ => format!("BFS after {}", counted(dequeues, "dequeue")),
    };
    let mut panel = Panel::default();
    panel.line("faint", 17.0, title);
    panel.line("bold", 32.0, &heading);
    panel.line("", 21.0, &what_happened(scene));
    panel.rolls(&scene.tried());
    if let Some(result) = result(scene, waiting) {
        panel.line("bold", 26.0, &result);
    }

    // The key is in the same place on every slide, so that it keeps still from one to the next.
    panel.top = 420.0;
    panel.key(deepest_layer(scene));
    Part {
        svg: panel.svg,
        width: PANEL_WIDTH,
        height: panel.top,
    }
}

fn what_happened(scene: &Scene<'_>) -> String {
    let square = scene.focus();
    let Role::Expanding(throws) = scene.role(square) else {
        return format!("The queue holds only the start, {square}.");
    };
    let throws = counted(throws, "throw");
    if square == scene.board.squares() {
        format!("Dequeued {square}: it is the finish.")
    } else {
        format!("Dequeued {square}, which is {throws} away.")
    }
}

/// The answer is given only on the step that ends the search.
fn result(scene: &Scene<'_>, waiting: &[Entry]) -> Option<String> {
    if scene.focus() == scene.board.squares() {
        Some(headline(Some(scene.line().len())))
    } else if waiting.is_empty() {
        Some(headline(None))
    } else {
        None
    }
}

/// The most throws to any square that the search has seen so far.
fn deepest_layer(scene: &Scene<'_>) -> u32 {
    let throws_to = |square| match scene.role(square) {
        Role::Waiting(throws) | Role::Expanding(throws) | Role::Done(throws) => throws,
        _ => 0,
    };
    (1..=scene.board.squares())
        .map(throws_to)
        .max()
        .unwrap_or(0)
}

fn roll_words(throw: Throw, result: RollResult) -> String {
    let landing = match throw.jump() {
        Some(jump) => format!("{}, {}", throw.landed, jump_phrase(jump)),
        None => throw.landed.to_string(),
    };
    match result {
        RollResult::Added(_) => format!("{landing}: new, so queued"),
        RollResult::AlreadySeen => format!("{landing}: already seen"),
        RollResult::PastTheEnd => "past the end".into(),
    }
}

/// Shrinks a font until the words fit a width.
fn fitted(size: f64, words: &str, width: f64) -> f64 {
    size.min(width / (LETTER_WIDTH * words.chars().count() as f64))
}

/// The words beside the board, which are written from the top down.
#[derive(Default)]
struct Panel {
    svg: String,
    /// Where the next line goes.
    top: f64,
}

impl Panel {
    fn line(&mut self, class: &str, size: f64, words: &str) {
        let font_size = fitted(size, words, PANEL_WIDTH);
        self.svg += &text(class, 0.0, self.top + size, font_size, words);
        self.top += 1.7 * size;
    }

    /// A point on the middle line of the next row.
    fn point(&self, x: f64) -> Point {
        Point {
            x,
            y: self.top + ROW_HEIGHT / 2.0,
        }
    }

    /// A small picture, and the words that go with it.
    fn row(&mut self, sample: &str, class: &str, words: &str) {
        let size = fitted(19.0, words, PANEL_WIDTH - ROW_INDENT);
        self.svg += sample;
        self.svg += &text(class, ROW_INDENT, self.top + 23.0, size, words);
        self.top += ROW_HEIGHT;
    }

    fn rolls(&mut self, tried: &[(Throw, RollResult)]) {
        for &(throw, result) in tried.iter().take(ROLLS_LISTED) {
            let is_new = matches!(result, RollResult::Added(_));
            let pen = Pen::new(&PRINT, is_new, 25.0);
            // A roll past the last square is not an edge of the graph, so it has no arrow.
            let mut sample = match result {
                RollResult::PastTheEnd => String::new(),
                _ => self.arrow(&pen),
            };
            sample += &pen.die(self.point(12.0), throw.roll);
            let class = if is_new { "" } else { "faint" };
            self.row(&sample, class, &roll_words(throw, result));
        }
        if tried.len() > ROLLS_LISTED {
            let more = counted(tried.len() - ROLLS_LISTED, "more roll");
            self.row("", "faint", &format!("and {more}"));
        }
    }

    fn arrow(&self, pen: &Pen) -> String {
        pen.arrow(&[self.point(12.0), self.point(ROW_INDENT - 12.0)])
    }

    fn key(&mut self, deepest_layer: u32) {
        let way = markup::path([self.point(7.0), self.point(ROW_INDENT - 18.0)]);
        let way = stroke(&way, INK, 8.0) + &stroke(&way, ROUTE, 5.0);
        self.row(&way, "", "the way here, through the parents");
        for (role, words) in [
            (Role::Waiting(1), "throws away, and in the queue"),
            (Role::Done(1), "throws away, and dequeued"),
        ] {
            let face = squares::face_of(&PRINT, role, PRINT.page);
            self.row(&face.disc(self.point(35.0), 13.0, "n"), "", words);
        }

        self.top += 12.0;
        self.line("", 19.0, "Layers, by throws from the start:");
        let first = deepest_layer.saturating_sub(LAYERS_LISTED - 1);
        for throws in first..=deepest_layer {
            let left = 62.0 * f64::from(throws - first);
            self.svg += &self.swatch(left, 58.0, PRINT.layer(throws), &throws.to_string());
        }
        self.top += ROW_HEIGHT;
    }

    fn swatch(&self, left: f64, width: f64, fill: Colour, words: &str) -> String {
        let corner = Point {
            x: left,
            y: self.top + 3.0,
        };
        let size = fitted(17.0, words, width - 8.0);
        rounded_box(corner, width, ROW_HEIGHT - 6.0, fill, 1.0)
            + &text(
                "bold middle",
                left + width / 2.0,
                self.top + 22.0,
                size,
                words,
            )
    }
}
