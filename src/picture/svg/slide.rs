//! One moment of a search on a 16:9 slide: the board, the words beside it, and the queue below.

use super::arrows::Pen;
use super::markup::{STYLE, escaped, rounded_box, stroke, text};
use super::page::{Part, fitted, paragraph};
use super::{board, key, markup, queue, squares};
use crate::board::Throw;
use crate::picture::geometry::Point;
use crate::picture::palette::{Colour, INK, PRINT, ROUTE};
use crate::picture::scene::{Role, Scene, Subject};
use crate::playback::{Container, Player, RollResult};
use crate::search::{CostRule, Variant};
use crate::words::{capitalised, counted, jump_phrase, throw_line};

const WIDTH: f64 = 1280.0;
const HEIGHT: f64 = 720.0;
const MARGIN: f64 = 28.0;
/// The board has the slide to the left of this, and the words have the rest.
const PANEL_LEFT: f64 = 700.0;
const PANEL_WIDTH: f64 = WIDTH - PANEL_LEFT - MARGIN;
/// The key is this far down the panel on every slide, so that it keeps still from one to the next.
const KEY_TOP: f64 = 428.0;
const ROW_HEIGHT: f64 = 33.0;
/// The words of a row start here, after its sample.
const ROW_INDENT: f64 = 84.0;
/// The panel lists no more rolls than this.
const ROLLS_LISTED: usize = 6;
/// The last slide lists the route in this much height, and at most this much larger than on paper.
const ROUTE_HEIGHT: f64 = 150.0;
const ROUTE_SCALE: f64 = 1.3;
/// The colours repeat after this many layers, so the key shows no more.
const LAYERS_LISTED: u32 = 8;

pub struct Slide<'a> {
    pub player: &'a Player,
    /// How many squares the search has taken out.
    pub step: usize,
    pub title: &'a str,
    /// What the search came to. Only its last slide says.
    pub result: Option<&'a str>,
}

impl Slide<'_> {
    pub fn to_svg(&self) -> String {
        let scene = Scene::new(self.player.board(), Subject::Search(self.player));
        let queue = queue::draw(self.player, WIDTH - 2.0 * MARGIN);
        let queue_top = HEIGHT - queue.height - 12.0;

        // Long words shrink, and so never run into the key.
        let story = self.story(&scene);
        let story_scale = story.scale_to_fit(PANEL_WIDTH, KEY_TOP - 8.0).min(1.0);
        let contents = [
            board::on_paper(&scene).centred(PANEL_LEFT - 10.0, queue_top - 6.0),
            story.placed(PANEL_LEFT, MARGIN, story_scale),
            self.key(&scene).placed(PANEL_LEFT, MARGIN + KEY_TOP, 1.0),
            queue.placed(MARGIN, queue_top, 1.0),
        ]
        .concat();
        let title = escaped(self.title);
        format!(
            r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {HEIGHT}" width="{WIDTH}" height="{HEIGHT}">
<title>{title}</title>
<style>{STYLE}</style>
<rect width="{WIDTH}" height="{HEIGHT}" fill="#fff"/>
{contents}</svg>
"##
        )
    }

    /// What happened in this step, in the lesson's own words.
    fn story(&self, scene: &Scene<'_>) -> Part {
        let search = capitalised(self.player.description().title);
        let mut panel = Panel::default();
        panel.line("faint", 18.0, self.title);
        panel.line("bold", 34.0, &format!("{search}, step {}", self.step));
        panel.paragraph("", 22.0, &self.player.sentence());

        let tried = scene.tried();
        for &(throw, result) in tried.iter().take(ROLLS_LISTED) {
            panel.roll(throw, result, &self.roll_words(scene, throw, result));
        }
        if tried.len() > ROLLS_LISTED {
            let more = counted(tried.len() - ROLLS_LISTED, "more roll");
            panel.row("", "faint", &format!("and {more}"));
        }
        if let Some(result) = self.result {
            panel.top += 6.0;
            panel.paragraph("bold", 24.0, result);
        }
        if scene.focus() == scene.board.squares() {
            panel.route(scene.line());
        }
        panel.into_part()
    }

    fn roll_words(&self, scene: &Scene<'_>, throw: Throw, result: RollResult) -> String {
        let search = self.player.search();
        let cost = distance(scene.role(throw.from)) + search.costs.cost_of(throw);
        let (added, skipped) = match search.variant {
            Variant::Bfs => ("new, so queued".into(), "already seen".into()),
            Variant::MarkLate => ("unmarked, so queued".into(), "already marked".into()),
            Variant::Stack | Variant::BruteForce => {
                ("new, so pushed".into(), "already seen".into())
            }
            Variant::Dijkstra => (
                format!("cost {cost}, pushed"),
                format!("cost {cost}, no better"),
            ),
        };
        let landing = match throw.jump() {
            Some(jump) => format!("{}, {}", throw.landed, jump_phrase(jump)),
            None => throw.landed.to_string(),
        };
        match result {
            RollResult::Added(_) => format!("{landing}: {added}"),
            RollResult::AlreadySeen => format!("{landing}: {skipped}"),
            RollResult::PastTheEnd => "past the end".into(),
        }
    }

    fn key(&self, scene: &Scene<'_>) -> Part {
        let description = self.player.description();
        let colours = if description.minds_costs {
            cost_caption(self.player.search().costs)
        } else {
            "Colours, by throws from the start:"
        };
        let mut panel = Panel::default();
        panel.way("the way here from the start");
        match description.container {
            Container::Path => panel.disc(Role::Done(1), "throws away when first expanded"),
            Container::Heap => {
                panel.disc(Role::Waiting(1), "the least cost so far, in the heap");
                panel.disc(Role::Done(1), "the settled cost");
            }
            container @ (Container::Queue | Container::Stack) => {
                let waiting = format!("throws away, and in the {}", container.name());
                panel.disc(Role::Waiting(1), &waiting);
                panel.disc(Role::Done(1), "throws away, and taken out");
            }
        }
        panel.top += 4.0;
        panel.line("", 18.0, colours);
        let distances = (1..=scene.board.squares()).map(|square| distance(scene.role(square)));
        panel.layers(distances.max().unwrap_or(0));
        panel.into_part()
    }
}

fn cost_caption(rule: CostRule) -> &'static str {
    match rule {
        CostRule::Throws => "Colours, by cost. Every throw costs 1:",
        CostRule::FreeLadders => "Colours, by cost. A throw up a ladder is free:",
        CostRule::Pips => "Colours, by cost. A throw costs its roll:",
    }
}

/// How far away the search takes a square to be, or 0 if it has not seen it.
fn distance(role: Role) -> u32 {
    role.numeral().unwrap_or(0) as u32
}

/// Words beside the board, which are written from the top down.
#[derive(Default)]
struct Panel {
    svg: String,
    /// Where the next line goes.
    top: f64,
}

impl Panel {
    fn into_part(self) -> Part {
        Part {
            svg: self.svg,
            width: PANEL_WIDTH,
            height: self.top,
        }
    }

    fn line(&mut self, class: &str, size: f64, words: &str) {
        let font_size = fitted(size, words, PANEL_WIDTH);
        self.svg += &text(class, 0.0, self.top + size, font_size, words);
        self.top += 1.5 * size;
    }

    fn paragraph(&mut self, class: &str, size: f64, words: &str) {
        let lines = paragraph(class, size, words, PANEL_WIDTH);
        self.svg += &lines.placed(0.0, self.top, 1.0);
        self.top += lines.height + 12.0;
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
        let size = fitted(20.0, words, PANEL_WIDTH - ROW_INDENT + MARGIN);
        self.svg += sample;
        self.svg += &text(class, ROW_INDENT, self.top + 23.5, size, words);
        self.top += ROW_HEIGHT;
    }

    fn roll(&mut self, throw: Throw, result: RollResult, words: &str) {
        let is_new = matches!(result, RollResult::Added(_));
        let pen = Pen::new(&PRINT, is_new, 25.0);
        // A roll past the last square is not an edge of the graph, so it has no arrow.
        let mut sample = match result {
            RollResult::PastTheEnd => String::new(),
            _ => pen.arrow(&[self.point(12.0), self.point(ROW_INDENT - 12.0)]),
        };
        sample += &pen.die(self.point(12.0), throw.roll);
        self.row(&sample, if is_new { "" } else { "faint" }, words);
    }

    fn route(&mut self, throws: &[Throw]) {
        let lines = (1..)
            .zip(throws)
            .map(|(number, &throw)| throw_line(number, throw));
        let lines: Vec<String> = lines.collect();
        let list = key::throws(
            &lines,
            1..,
            PANEL_WIDTH / ROUTE_SCALE,
            ROUTE_HEIGHT / ROUTE_SCALE,
        );
        let scale = list
            .scale_to_fit(PANEL_WIDTH, ROUTE_HEIGHT)
            .min(ROUTE_SCALE);
        self.svg += &list.placed(0.0, self.top, scale);
        self.top += list.height * scale;
    }

    fn way(&mut self, words: &str) {
        let way = markup::path([self.point(7.0), self.point(ROW_INDENT - 18.0)]);
        let way = stroke(&way, INK, 8.0) + &stroke(&way, ROUTE, 5.0);
        self.row(&way, "", words);
    }

    fn disc(&mut self, role: Role, words: &str) {
        let face = squares::face_of(&PRINT, role, PRINT.page);
        self.row(&face.disc(self.point(35.0), 13.0, "n"), "", words);
    }

    fn layers(&mut self, deepest: u32) {
        let first = deepest.saturating_sub(LAYERS_LISTED - 1);
        for throws in first..=deepest {
            let left = 62.0 * f64::from(throws - first);
            self.svg += &self.swatch(left, 58.0, PRINT.layer(throws), &throws.to_string());
        }
        self.top += ROW_HEIGHT;
    }

    fn swatch(&self, left: f64, width: f64, fill: Colour, words: &str) -> String {
        let corner = Point {
            x: left,
            y: self.top,
        };
        let size = fitted(17.0, words, width - 8.0);
        let (middle, baseline) = (left + width / 2.0, self.top + 19.0);
        rounded_box(corner, width, 26.0, fill, 1.0)
            + &text("bold middle", middle, baseline, size, words)
    }
}
