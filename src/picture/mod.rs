//! A scene as a picture to print.

pub(crate) mod shape;
pub(crate) mod svg;
pub(crate) mod text;

use crate::scene::Scene;
use crate::search::Answer;
use crate::words::{headline, throw_line};

/// A larger picture could not be printed or opened.
pub const MAX_SQUARES: u32 = 100_000;

/// A handout or, if its scene shows the route, an answer key.
pub struct Handout<'a> {
    pub title: &'a str,
    pub scene: Scene<'a>,
}

/// The words that an answer key has below its picture.
struct AnswerKey {
    headline: String,
    lines: Vec<String>,
}

impl AnswerKey {
    fn new(answer: &Answer) -> Self {
        let mut headline = headline(answer.throws());
        if let Some(dead_end) = answer.dead_end() {
            headline += &format!(": play gets no further than {}", dead_end.furthest);
        }
        let numbered = (1..).zip(answer.route().throws());
        let lines = numbered
            .map(|(number, &throw)| throw_line(number, throw))
            .collect();
        Self { headline, lines }
    }
}
