//! A scene as an SVG page. Outlines and shades carry everything, so it prints in black and white.
//!
//! The heading, the board and the key are each a [`page::Part`] that is drawn from its own top
//! left corner. Only `page` knows where the parts go and how large they are on paper, and
//! `slide` does the same for a step of the search.

mod arrows;
mod board;
mod grid;
mod key;
mod ladder;
mod line;
mod markup;
mod page;
pub(super) mod palette;
mod queue;
pub(super) mod slide;
mod snake;
mod squares;
#[cfg(test)]
mod tests;

use super::{AnswerKey, Handout};
use crate::board::Board;
use crate::words::summary;
use page::Page;

pub fn draw(handout: &Handout<'_>) -> String {
    let scene = &handout.scene;
    let mut below = vec![page::sentence(&how_to_play(scene.board))];
    if let Some(answer_key) = AnswerKey::for_scene(scene) {
        below.push(page::heading(&answer_key.headline, 21.0));
        below.push(key::throws(&answer_key.lines));
    }
    let page = Page {
        title: &handout.title,
        above: vec![
            page::heading(&handout.title, 27.0),
            page::sentence(&summary(scene.board)),
        ],
        board: board::draw(scene),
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
