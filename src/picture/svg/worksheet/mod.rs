//! A page of homework, and its key: the same page with the answers written in.

mod bfs;
mod dijkstra;
mod exercise;
mod questions;
mod table;
#[cfg(test)]
mod tests;

use exercise::{Exercise, Solution};

use super::look::{Look, SIDE_MARGIN, TOP_MARGIN};
use super::markup::{Face, group, path, stroke, text};
use super::page::{self, MAX_HEIGHT, Part, WIDTH, fitted, paragraph};
use super::{board, squares};
use crate::board::Board;
use crate::picture::geometry::Point;
use crate::picture::palette::{INK, PAPER, PRINT};
use crate::picture::scene::{Scene, Subject};
use crate::search::{CostRule, Visited};

/// With more columns or rows than this, a square has no room to write in.
pub const MAX_SIDE: u32 = 12;

const FONT_SIZE: f64 = 14.5;
const TITLE_WIDTH: f64 = WIDTH - 190.0;
const NAME_BASELINE: f64 = 60.0;
const RULES_TOP: f64 = 72.0;
const BOARD_TOP: f64 = 122.0;
const BOARD_WIDTH: f64 = 476.0;
const BOARD_HEIGHT: f64 = 430.0;
const BOARD_BOTTOM: f64 = BOARD_TOP + BOARD_HEIGHT;

/// The search that a worksheet asks for.
#[derive(Debug, Clone, Copy)]
pub enum Topic {
    Bfs,
    Dijkstra(CostRule),
}

impl Topic {
    pub fn costs(self) -> CostRule {
        match self {
            Self::Bfs => CostRule::Throws,
            Self::Dijkstra(costs) => costs,
        }
    }
}

pub struct Worksheet {
    pub board: Board,
    pub topic: Topic,
    pub title: String,
    /// The code that all the sheets and keys of one set share.
    pub set: String,
    /// The number that a sheet shares with its key.
    pub number: usize,
    /// Where the board came from. Only the key says, since a command can hold the answer.
    pub origin: String,
}

impl Worksheet {
    pub fn sheet(&self) -> String {
        let exercise = self.exercise();
        let scene = Scene::new(&self.board, Subject::Nothing);
        let pieces = [
            self.heading("Sheet"),
            text("bold", 0.0, NAME_BASELINE, 16.0, "Name"),
            line_to_write_on(58.0, BOARD_WIDTH, NAME_BASELINE + 2.0),
            self.body(&exercise, &board::draw(&self.look(), &scene), None),
        ];
        page::document(&self.title, &pieces.concat(), MAX_HEIGHT)
    }

    pub fn key(&self) -> String {
        let exercise = self.exercise();
        let solution = &exercise.solution;
        let headline_size = fitted(20.0, &solution.headline, TITLE_WIDTH);
        let footnote = |baseline, words| text("", 0.0, baseline, fitted(12.0, words, WIDTH), words);
        let remarks = solution.remarks.join(" ");
        let pieces = [
            self.heading("Key"),
            text(
                "bold",
                0.0,
                NAME_BASELINE,
                headline_size,
                &solution.headline,
            ),
            self.body(&exercise, &self.solved_board(solution), Some(solution)),
            footnote(MAX_HEIGHT - 19.0, &remarks),
            footnote(MAX_HEIGHT - 3.0, &self.origin),
        ];
        page::document(&self.title, &pieces.concat(), MAX_HEIGHT)
    }

    fn exercise(&self) -> Exercise {
        match self.topic {
            Topic::Bfs => bfs::exercise(&self.board),
            Topic::Dijkstra(costs) => dijkstra::exercise(&self.board, costs),
        }
    }

    fn look(&self) -> Look {
        Look::on_paper(self.board.rules())
    }

    fn heading(&self, kind: &str) -> String {
        // Bold capitals are a third wider than `fitted` allows for.
        let size = fitted(24.0, &self.title, 0.75 * TITLE_WIDTH);
        let number = format!("{kind} {}", self.number);
        let corner = text("bold", WIDTH, 24.0, 24.0, &number)
            + &text(
                "",
                WIDTH,
                NAME_BASELINE - 12.0,
                16.0,
                &format!("Set {}", self.set),
            );
        text("bold", 0.0, 24.0, size, &self.title)
            + &format!(r#"<g text-anchor="end">{corner}</g>"#)
    }

    /// What a sheet and its key share: the rules, the board, the questions and the table.
    fn body(&self, exercise: &Exercise, board: &Part, solution: Option<&Solution>) -> String {
        let rules = paragraph("", FONT_SIZE, &self.rules(), WIDTH);
        let scale = board.scale_to_fit(BOARD_WIDTH, BOARD_HEIGHT);
        let board_left = (BOARD_WIDTH - scale * board.width) / 2.0;
        let (questions, questions_bottom) = questions::draw(exercise, solution);
        let rows = solution.map_or(&[][..], |solution| &solution.rows);
        let table = table::draw(&exercise.columns, rows);
        let pieces = [
            rules.placed(0.0, RULES_TOP, 1.0),
            board.placed(board_left, BOARD_TOP, scale),
            questions,
            table.placed(0.0, questions_bottom + 8.0, 1.0),
        ];
        pieces.concat()
    }

    fn rules(&self) -> String {
        let start = match self.board.start() {
            0 => "on 0, off the board",
            _ => "on 1",
        };
        let (die, last) = (self.board.die(), self.board.squares());
        format!(
            "Start {start}, choose each roll from 1 to {die}, and reach exactly {last}. A throw that \
             lands on ▲ or ▼ goes on up that ladder or down that snake, and stops at its other end."
        )
    }

    /// The route, and each square's distance: in a badge on the route, and elsewhere in a ring.
    fn solved_board(&self, solution: &Solution) -> Part {
        let look = self.look();
        let scene = Scene::new(&self.board, Subject::Route(&solution.route));
        let ring = Face {
            fill: PAPER,
            edge: PRINT.strong,
            text: PRINT.strong,
        };
        let mut part = board::draw(&look, &scene);
        for (&square, &distance) in solution.distances.range(1..) {
            let (face, radius) = match solution.route.marks.at(square) {
                // The route's own badges count throws, so a cost is drawn over them.
                Some(Visited::Stop(throws)) if throws == distance => continue,
                Some(Visited::Stop(_)) => (Face::of_badge(&PRINT), look.badge_radius()),
                _ => (ring, squares::disc_radius(&look)),
            };
            let centre = look.grid().station(square).moved(SIDE_MARGIN, TOP_MARGIN);
            part.svg += &group("distance", &face.disc(centre, radius, distance));
        }
        part
    }
}

fn line_to_write_on(left: f64, right: f64, y: f64) -> String {
    let ends = [left, right].map(|x| Point { x, y });
    stroke(&path(ends), INK, 0.8)
}
