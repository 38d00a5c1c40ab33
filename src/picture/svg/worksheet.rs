//! A page of homework, and its key: the same page with the answers written in.

use super::look::{Look, SIDE_MARGIN, TOP_MARGIN};
use super::markup::{Face, group, path, stroke, text};
use super::page::{self, MAX_HEIGHT, Part, WIDTH, fitted, paragraph};
use super::{board, key, squares, table};
use crate::board::Board;
use crate::picture::AnswerKey;
use crate::picture::geometry::Point;
use crate::picture::palette::{INK, PAPER, PRINT};
use crate::picture::scene::{Role, Scene, Subject};
use crate::playback::{self, Recording};
use crate::search::{Answer, SearchTree, Until, Variant};
use crate::words::answer;

/// With more columns or rows than this, a square has no room to write in.
pub const MAX_SIDE: u32 = 12;

const FONT_SIZE: f64 = 14.5;
const NAME_BASELINE: f64 = 66.0;
const RULES_TOP: f64 = 80.0;
const BOARD_TOP: f64 = 128.0;
const BOARD_WIDTH: f64 = 476.0;
const BOARD_HEIGHT: f64 = 452.0;
const QUESTIONS_LEFT: f64 = BOARD_WIDTH + 10.0;
/// A question's words start this far to the right of its number.
const HANG: f64 = 22.0;
const TABLE_TOP: f64 = BOARD_TOP + BOARD_HEIGHT + 52.0;
/// The distance between lines to write on, which is 7.5 mm.
const RULING: f64 = 30.0;

pub struct Worksheet {
    pub board: Board,
    pub title: String,
    /// The number that a sheet shares with its key.
    pub number: usize,
    /// Where the board came from. Only the key says, since a command can hold the answer.
    pub origin: String,
}

impl Worksheet {
    pub fn sheet(&self) -> String {
        let scene = Scene::new(&self.board, Subject::Nothing);
        let mut questions = Questions::new();
        questions.ask_for_throws("");
        questions.ask_for_route();
        questions.rule_the_rest();
        questions.ask_for_table(&self.board);
        self.page(&[
            self.heading("Sheet"),
            text("bold", 0.0, NAME_BASELINE, 16.0, "Name"),
            line_to_write_on(58.0, BOARD_WIDTH, NAME_BASELINE + 2.0),
            self.rules(),
            beside_questions(&board::draw(&self.look(), &scene)),
            questions.svg,
            table::draw(&[]).placed(0.0, TABLE_TOP, 1.0),
        ])
    }

    pub fn key(&self) -> String {
        let found = Answer::find(&self.board);
        let scene = Scene::new(&self.board, Subject::Route(&found));
        let AnswerKey { headline, lines } = AnswerKey::new(&self.board, &found);
        let recording = Recording::of(&self.board, Variant::Bfs);
        let rows = playback::table::rows(&recording, table::MOST_LISTED);
        let rows: Vec<_> = rows.take(table::ROWS).collect();

        let mut questions = Questions::new();
        questions.ask_for_throws(&answer(found.throws()));
        questions.ask_for_route();
        if found.throws().is_some() {
            questions.list_throws(&lines);
        }
        questions.ask_for_table(&self.board);
        let headline_size = fitted(20.0, &headline, WIDTH);
        let origin_size = fitted(12.0, &self.origin, WIDTH);
        self.page(&[
            self.heading("Key"),
            text("bold", 0.0, NAME_BASELINE, headline_size, &headline),
            self.rules(),
            beside_questions(&self.solved_board(&scene)),
            questions.svg,
            table::draw(&rows).placed(0.0, TABLE_TOP, 1.0),
            text("", 0.0, MAX_HEIGHT - 3.0, origin_size, &self.origin),
        ])
    }

    fn page(&self, pieces: &[String]) -> String {
        page::document(&self.title, &pieces.concat(), MAX_HEIGHT)
    }

    fn look(&self) -> Look {
        Look::on_paper(self.board.rules())
    }

    fn heading(&self, kind: &str) -> String {
        let size = fitted(24.0, &self.title, WIDTH - 190.0);
        let corner = text(
            "bold",
            WIDTH,
            24.0,
            24.0,
            &format!("{kind} {}", self.number),
        );
        text("bold", 0.0, 24.0, size, &self.title)
            + &format!(r#"<g text-anchor="end">{corner}</g>"#)
    }

    fn rules(&self) -> String {
        let start = match self.board.start() {
            0 => "on 0, off the board",
            _ => "on 1",
        };
        let (die, last) = (self.board.die(), self.board.squares());
        let rules = format!(
            "Start {start}, choose each roll from 1 to {die}, and reach exactly {last}. A throw that \
             lands on ▲ or ▼ goes on up that ladder or down that snake, and stops at its other end."
        );
        paragraph("", FONT_SIZE, &rules, WIDTH).placed(0.0, RULES_TOP, 1.0)
    }

    /// The route, whose badges are its own squares' distances, and a ring for each other square.
    fn solved_board(&self, scene: &Scene<'_>) -> Part {
        let look = self.look();
        let tree = SearchTree::grow(&self.board, Until::QueueEmpty);
        let ring = Face {
            fill: PAPER,
            edge: PRINT.strong,
            text: PRINT.strong,
        };
        let mut part = board::draw(&look, scene);
        for square in 1..=self.board.squares() {
            if let Some(throws) = tree.throws_to(square)
                && !matches!(scene.role(square), Role::Stop(_))
            {
                let centre = look.grid().station(square).moved(SIDE_MARGIN, TOP_MARGIN);
                let disc = ring.disc(centre, squares::disc_radius(&look), throws);
                part.svg += &group("distance", &disc);
            }
        }
        part
    }
}

fn beside_questions(board: &Part) -> String {
    let scale = board.scale_to_fit(BOARD_WIDTH, BOARD_HEIGHT);
    board.placed((BOARD_WIDTH - scale * board.width) / 2.0, BOARD_TOP, scale)
}

fn line_to_write_on(left: f64, right: f64, y: f64) -> String {
    let ends = [left, right].map(|x| Point { x, y });
    stroke(&path(ends), INK, 0.8)
}

/// The questions run down the column beside the board, and the last stands above the table.
struct Questions {
    svg: String,
    asked: usize,
    /// Where the next line goes.
    top: f64,
}

impl Questions {
    const BOTTOM: f64 = BOARD_TOP + BOARD_HEIGHT;
    const ANSWERS_LEFT: f64 = QUESTIONS_LEFT + HANG;

    /// Begins with the question that is answered on the board.
    fn new() -> Self {
        let mut questions = Self {
            svg: String::new(),
            asked: 0,
            top: BOARD_TOP,
        };
        let distances = "Use breadth-first search. In each square where you can stop, write the \
                         fewest throws to get there.";
        questions.ask(QUESTIONS_LEFT, distances);
        questions.top += 12.0;
        questions
    }

    fn ask(&mut self, left: f64, words: &str) {
        self.asked += 1;
        let number = paragraph("bold", FONT_SIZE, &format!("{}.", self.asked), WIDTH);
        let question = paragraph("", FONT_SIZE, words, WIDTH - left - HANG);
        self.svg += &number.placed(left, self.top, 1.0);
        self.svg += &question.placed(left + HANG, self.top, 1.0);
        self.top += question.height;
    }

    fn ask_for_throws(&mut self, answer: &str) {
        self.ask(
            QUESTIONS_LEFT,
            "How many throws does a shortest route take?",
        );
        self.rule();
        self.svg += &text("bold", Self::ANSWERS_LEFT, self.top - 6.0, 17.0, answer);
        self.top += 12.0;
    }

    fn ask_for_route(&mut self) {
        let route = "List those throws: each roll, and where it stops.";
        self.ask(QUESTIONS_LEFT, route);
    }

    fn ask_for_table(&mut self, board: &Board) {
        self.top = Self::BOTTOM + 4.0;
        let table = format!(
            "Show how the search begins, until the table is full or {} leaves the queue. \
             Try the smallest roll first. Add the square where a throw stops, but no square twice.",
            board.squares()
        );
        self.ask(0.0, &table);
    }

    fn rule(&mut self) {
        self.top += RULING;
        self.svg += &line_to_write_on(Self::ANSWERS_LEFT, WIDTH - 1.0, self.top);
    }

    /// The lines fill the column whatever the answer is, so that their number is no hint.
    fn rule_the_rest(&mut self) {
        while self.top + RULING <= Self::BOTTOM {
            self.rule();
        }
    }

    fn list_throws(&mut self, lines: &[String]) {
        let (width, height) = (WIDTH - Self::ANSWERS_LEFT, Self::BOTTOM - self.top);
        let list = key::throws(lines, width, height);
        let scale = list.scale_to_fit(width, height).min(1.0);
        self.svg += &list.placed(Self::ANSWERS_LEFT, self.top + 4.0, scale);
    }
}

#[cfg(test)]
mod tests {
    use roxmltree::Document;

    use super::*;
    use crate::testing::wall;

    fn worksheet(board: Board) -> Worksheet {
        Worksheet {
            board,
            title: "<Week 1>".into(),
            number: 7,
            origin: "new --throws 2".into(),
        }
    }

    fn tiny() -> Worksheet {
        let file = crate::read("grid 4x4\nladder 5 14\nsnake 11 2").unwrap();
        worksheet(file.board(0))
    }

    /// For each group of this class, its pieces of text with bars between them.
    fn groups(svg: &str, class: &str) -> Vec<String> {
        let page = Document::parse(svg).unwrap();
        let groups = page
            .descendants()
            .filter(|node| node.attribute("class") == Some(class));
        let texts = groups.map(|group| group.children().filter_map(|part| part.text()));
        texts
            .map(|texts| crate::words::joined(texts, "|"))
            .collect()
    }

    #[test]
    fn a_sheet_has_a_number_and_a_name_line_and_gives_nothing_away() {
        let sheet = tiny().sheet();
        assert!(sheet.contains(">Sheet 7<") && sheet.contains(">Name<"));
        assert!(!sheet.contains("2 throws") && !sheet.contains("--throws"));
        for class in ["row", "distance", "badge"] {
            assert!(groups(&sheet, class).is_empty(), "{class}");
        }
    }

    #[test]
    fn a_key_has_the_answer_to_every_question() {
        let key = tiny().key();
        for words in [
            "Key 7",
            "Shortest: 2 throws",
            "roll 4: 1 → 5 ▲14",
            "new --throws 2",
        ] {
            assert!(key.contains(&format!(">{words}<")), "{words}");
        }
        // No throw stops on 5 or 11, and the route's own stops, 14 and 16, have badges.
        assert_eq!(groups(&key, "distance").concat(), "011111222222");
        let rows = groups(&key, "row");
        assert_eq!(rows.len(), 10);
        assert_eq!(rows[0], "1|0|2, 3, 4, 14, 6, 7|2, 3, 4, 14, 6, 7");
        assert_eq!(rows[4], "14|1|15, 16|6, 7, 8, 9, 10, 15, 16");
    }

    #[test]
    fn a_key_lists_no_throws_when_there_is_no_route() {
        let key = worksheet(wall()).key();
        assert!(key.contains(">no route<") && !key.contains(">roll "));
    }
}
