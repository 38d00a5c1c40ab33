//! The numbered questions, with lines to write on or with their answers.

use super::exercise::{Exercise, Solution};
use super::{BOARD_BOTTOM, BOARD_TOP, BOARD_WIDTH, FONT_SIZE, line_to_write_on};
use crate::picture::svg::key;
use crate::picture::svg::markup::text;
use crate::picture::svg::page::{WIDTH, paragraph};

const LEFT: f64 = BOARD_WIDTH + 10.0;
/// A question's words start this far to the right of its number.
const INDENT: f64 = 22.0;
const ANSWERS_LEFT: f64 = LEFT + INDENT;
const ANSWERS_WIDTH: f64 = WIDTH - ANSWERS_LEFT;
/// The distance between lines to write on, which is 7.5 mm.
const LINE_SPACING: f64 = 30.0;
const GAP: f64 = 12.0;

/// The questions run down the column beside the board, and the last stands above the table.
/// This returns their SVG, and how far down the page they reach.
pub fn draw(exercise: &Exercise, solution: Option<&Solution>) -> (String, f64) {
    let mut questions = Questions {
        svg: String::new(),
        asked: 0,
        top: BOARD_TOP,
    };
    questions.ask(LEFT, &exercise.board_question);
    questions.top += GAP;

    questions.ask(LEFT, exercise.answer_question);
    questions.add_line();
    if let Some(Solution { answer, .. }) = solution {
        questions.svg += &text("bold", ANSWERS_LEFT, questions.top - 6.0, 17.0, answer);
    }
    questions.top += GAP;

    questions.ask(LEFT, exercise.route_question);
    match solution {
        Some(solution) => questions.list_throws(solution),
        None => questions.fill_with_lines(),
    }

    questions.top = BOARD_BOTTOM + 4.0;
    questions.ask(0.0, &exercise.table_question);
    (questions.svg, questions.top)
}

struct Questions {
    svg: String,
    asked: usize,
    /// Where the next line goes.
    top: f64,
}

impl Questions {
    fn ask(&mut self, left: f64, words: &str) {
        self.asked += 1;
        let number = paragraph("bold", FONT_SIZE, &format!("{}.", self.asked), WIDTH);
        let question = paragraph("", FONT_SIZE, words, WIDTH - left - INDENT);
        self.svg += &number.placed(left, self.top, 1.0);
        self.svg += &question.placed(left + INDENT, self.top, 1.0);
        self.top += question.height;
    }

    fn add_line(&mut self) {
        self.top += LINE_SPACING;
        self.svg += &line_to_write_on(ANSWERS_LEFT, WIDTH - 1.0, self.top);
    }

    /// The lines fill the column whatever the answer is, so that their number is no hint.
    fn fill_with_lines(&mut self) {
        while self.top + LINE_SPACING <= BOARD_BOTTOM {
            self.add_line();
        }
    }

    /// A throw's badge has the distance of the square where it stops, as on the board.
    fn list_throws(&mut self, solution: &Solution) {
        if solution.route.throws().is_none() {
            return;
        }
        let throws = solution.route.route().throws().iter();
        let distances = throws.filter_map(|throw| solution.distances.get(&throw.to).copied());
        let height = BOARD_BOTTOM - self.top;
        let list = key::throws(&solution.throws, distances, ANSWERS_WIDTH, height);
        let scale = list.scale_to_fit(ANSWERS_WIDTH, height).min(1.0);
        self.svg += &list.placed(ANSWERS_LEFT, self.top + 4.0, scale);
    }
}
