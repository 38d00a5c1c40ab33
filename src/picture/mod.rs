//! A board as a picture to print.

pub(crate) mod shape;
pub(crate) mod svg;
pub(crate) mod text;

use crate::analysis::play::DeadEnd;
use crate::board::{Board, Square};
use crate::report::{headline, throw_line};
use crate::search::{Route, RouteMarks, Visited};

/// A larger picture could not be printed or opened.
pub const MAX_SQUARES: u32 = 100_000;

pub struct Sheet<'a> {
    pub title: &'a str,
    pub board: &'a Board,
    pub key: Option<AnswerKey>,
}

/// What turns a handout into its answer key.
pub struct AnswerKey {
    headline: String,
    lines: Vec<String>,
    marks: RouteMarks,
}

impl AnswerKey {
    pub fn new(result: Result<Route, DeadEnd>) -> Self {
        let mut headline = headline(result.as_ref().ok().map(Route::len));
        let route = result.unwrap_or_else(|dead_end| {
            headline += &format!(": play gets no further than {}", dead_end.furthest);
            dead_end.route
        });
        let lines = (1..)
            .zip(route.throws())
            .map(|(number, &throw)| throw_line(number, throw))
            .collect();
        Self {
            headline,
            lines,
            marks: RouteMarks::new(&route),
        }
    }
}

impl Sheet<'_> {
    fn visited(&self, square: Square) -> Option<Visited> {
        self.key.as_ref()?.marks.at(square)
    }
}
