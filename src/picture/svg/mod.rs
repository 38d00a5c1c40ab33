//! The vector painter: a scene as SVG, for paper and for terminals that can show pixels.
//!
//! The heading, the board and the key are each a [`page::Part`] that is drawn from its own top
//! left corner. Only `page` knows where the parts go and how large they are on paper, and
//! `screen` does the same for a terminal. A slide is laid out by its lesson.

pub(crate) mod board;
mod edge;
pub(crate) mod graph;
mod key;
mod ladder;
mod line;
mod look;
pub(crate) mod markup;
mod notes;
pub(crate) mod page;
pub(crate) mod queue;
pub(crate) mod screen;
pub(crate) mod slide;
mod snake;
mod squares;
pub(crate) mod table;
#[cfg(test)]
mod tests;
pub(crate) mod tree;
pub(crate) mod worksheet;

use super::{AnswerKey, Handout};
use crate::board::Board;
use crate::words::summary;
use page::Page;

pub fn draw(handout: &Handout<'_>) -> String {
    let scene = &handout.scene;
    let mut below = vec![page::sentence(&how_to_play(scene.board))];
    if let Some(answer_key) = AnswerKey::for_scene(scene) {
        below.push(page::heading(&answer_key.headline, 21.0));
        below.push(key::below_board(&answer_key.lines));
    }
    let page = Page {
        title: &handout.title,
        above: vec![
            page::heading(&handout.title, 27.0),
            page::sentence(&summary(scene.board)),
        ],
        board: board::on_paper(scene),
        below,
    };
    page.to_svg()
}

fn how_to_play(board: &Board) -> String {
    let start = if board.start() == 0 {
        "Start off the board"
    } else {
        "Start on 1"
    };
    format!(
        "{start} and land exactly on {}. ▲ climbs, ▼ slides; one jump a throw.",
        board.squares()
    )
}
