//! Pictures of a board: one scene, one geometry, and two painters.
//!
//! A `scene` says what is to be shown. From it `geometry` makes a plan: a `tile` for each square,
//! and where each snake, ladder and line runs. The painters see only that plan. `svg` serves paper
//! and terminals with pixels, and `chars` serves the rest.

pub(crate) mod chars;
mod dot;
pub(crate) mod export;
pub(crate) mod file;
pub(crate) mod geometry;
pub(crate) mod marking;
pub(crate) mod palette;
pub(crate) mod raster;
pub(crate) mod scene;
pub(crate) mod svg;
pub(crate) mod text;
pub(crate) mod tile;
pub mod vertices;

use std::path::Path;

use crate::board::Board;
use crate::picture::scene::{Scene, Subject};
use crate::search::{AllRoutes, Answer};
use crate::words::{grouped, headline, throw_line};

/// No viewer could open a larger picture.
const MAX_SQUARES: u32 = 100_000;

/// The message gives the limit, and what to do instead.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct TooLarge(pub(crate) String);

/// A handout or, if its scene shows the route, an answer key.
pub struct Handout<'a> {
    title: String,
    scene: Scene<'a>,
}

impl<'a> Handout<'a> {
    pub fn titled(self, title: &str) -> Self {
        Self {
            title: title.into(),
            ..self
        }
    }

    /// The title comes from the board's file. Comments stay off: they often give the answer away.
    pub fn new(scene: Scene<'a>, file: Option<&Path>) -> Result<Self, TooLarge> {
        check_size(scene.board)?;
        Ok(Self {
            title: title(file),
            scene,
        })
    }
}

pub fn check_size(board: &Board) -> Result<(), TooLarge> {
    check_squares(board.squares())
}

fn check_squares(squares: u32) -> Result<(), TooLarge> {
    if squares > MAX_SQUARES {
        return Err(TooLarge(format!(
            "a picture is limited to {} squares; the explorer shows a board of any size",
            grouped(MAX_SQUARES.into())
        )));
    }
    Ok(())
}

/// The heading that a picture has unless the user gives another.
pub fn title(file: Option<&Path>) -> String {
    match file.and_then(Path::file_stem) {
        Some(stem) => format!("Snakes and Ladders: {}", stem.to_string_lossy()),
        None => "Snakes and Ladders".into(),
    }
}

/// The board to print, with no answer on it.
pub fn svg_handout(board: &Board, file: Option<&Path>) -> Result<String, TooLarge> {
    Ok(svg::draw(&Handout::new(
        Scene::new(board, Subject::Nothing),
        file,
    )?))
}

/// The board's graph for Graphviz, with the layers, the tree and the route marked.
pub fn dot_graph(board: &Board, file: Option<&Path>) -> Result<String, TooLarge> {
    check_size(board)?;
    Ok(dot::draw(board, &title(file)))
}

/// The words that an answer key has below its picture.
struct AnswerKey {
    headline: String,
    lines: Vec<String>,
}

impl AnswerKey {
    fn for_scene(scene: &Scene<'_>) -> Option<Self> {
        Some(Self::new(scene.board, scene.answer()?))
    }

    /// It says when other routes are as short, so that a right answer is not marked wrong.
    fn new(board: &Board, answer: &Answer) -> Self {
        let mut headline = headline(answer.throws());
        if let Some(dead_end) = answer.dead_end() {
            headline += &format!(": play gets no further than {}", dead_end.furthest);
        }
        match AllRoutes::count(board).total() {
            Some(0 | 1) => {}
            Some(total) => headline += &format!(" (one of {} such routes)", grouped(total)),
            None => headline += " (one of too many such routes to count)",
        }
        let numbered = (1..).zip(answer.route().throws());
        let lines = numbered
            .map(|(number, &throw)| throw_line(number, throw))
            .collect();
        Self { headline, lines }
    }
}
