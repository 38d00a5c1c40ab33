//! The board with everything on it, painted in layers from the back to the front.

use super::look::{Look, SIDE_MARGIN, TOP_MARGIN};
use super::page::Part;
use super::{edge, ladder, line, notes, snake, squares};
use crate::picture::geometry::Plan;
use crate::picture::scene::{Emphasis, Scene};
use crate::picture::tile::Tile;

/// The space above a printed board and below it.
const GAP_ON_PAPER: f64 = 20.0;

pub fn on_paper(scene: &Scene<'_>) -> Part {
    let board = draw(&Look::on_paper(scene.board.rules()), scene);
    Part {
        svg: board.placed(GAP_ON_PAPER, GAP_ON_PAPER, 1.0),
        width: board.width + 2.0 * GAP_ON_PAPER,
        height: board.height + 2.0 * GAP_ON_PAPER,
    }
}

/// The board as on paper. Each piece goes through `write`, so that a web page can share it.
pub fn in_pieces(scene: &Scene<'_>, write: impl FnMut(String) -> String) -> Part {
    let look = Look::on_slide(scene.board.rules());
    with_margins(&look, pieces(&look, scene).into_iter().map(write).collect())
}

pub(super) fn draw(look: &Look, scene: &Scene<'_>) -> Part {
    with_margins(look, pieces(look, scene).concat())
}

pub(super) fn with_margins(look: &Look, svg: String) -> Part {
    Part {
        svg: format!("<g transform=\"translate({SIDE_MARGIN} {TOP_MARGIN})\">\n{svg}</g>\n"),
        width: look.width(),
        height: look.height(),
    }
}

fn pieces(look: &Look, scene: &Scene<'_>) -> Vec<String> {
    let plan = &Plan::new(scene, look.grid(), look.detail);
    let for_tiles =
        |draw: fn(&Look, &Tile) -> String| plan.tiles.iter().map(move |it| draw(look, it));

    let mut pieces: Vec<String> = for_tiles(squares::tile).collect();
    pieces.extend(for_tiles(squares::cursor));
    pieces.extend(bodies(look, plan));
    pieces.push(line::rolls(look, plan));
    pieces.extend(plan.snakes.iter().map(|snake| snake::head(look, snake)));
    pieces.extend(plan.edge.map(|roll| edge::draw(look, &roll)));
    pieces.push(line::stations(look, plan));
    pieces.extend(plan.start_tab.iter().map(|it| squares::start_tab(look, it)));
    pieces.extend(for_tiles(squares::distance));
    pieces.extend(plan.tiles.iter().map(|it| squares::label(look, plan, it)));
    pieces.extend(for_tiles(notes::count));
    pieces.extend(for_tiles(notes::note));
    pieces.extend(plan.token_place().map(|place| line::token(look, place)));
    // The numbers come last, so that nothing hides one.
    pieces.extend(for_tiles(squares::number));
    pieces.retain(|piece| !piece.is_empty());
    pieces
}

/// The ladders and the snakes' bodies. Those that stand out most are in front.
fn bodies(look: &Look, plan: &Plan) -> Vec<String> {
    let mut bodies = Vec::new();
    for emphasis in Emphasis::WEAKEST_FIRST {
        for ladder in plan.ladders.iter().filter(|it| it.emphasis == emphasis) {
            bodies.push(ladder::draw(look, ladder));
        }
        for snake in plan.snakes.iter().filter(|it| it.emphasis == emphasis) {
            bodies.push(snake::body(look, snake));
        }
    }
    bodies
}
