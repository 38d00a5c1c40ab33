//! The board with everything on it, painted in layers from the back to the front.

use super::look::{Look, SIDE_MARGIN, TOP_MARGIN};
use super::page::Part;
use super::{arrows, ladder, line, notes, snake, squares};
use crate::picture::geometry::Plan;
use crate::picture::scene::{Emphasis, Scene};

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

pub fn draw(look: &Look, scene: &Scene<'_>) -> Part {
    let plan = Plan::new(scene, look.grid(), look.room);
    let in_view = look.window.squares();
    let (arrows, dice) = arrows::draw(look, scene);

    let mut svg = String::new();
    for &square in &in_view {
        svg += &squares::tile(look, scene, square);
    }
    svg += &squares::frame(look, scene);
    svg += &bodies(look, &plan);
    svg += &line::rolls(look, scene, &plan);
    for snake in &plan.snakes {
        svg += &snake::head(look, snake);
    }
    svg += &arrows;
    svg += &line::stations(look, scene, &plan);
    if look.window.shows_start_tab() {
        svg += &squares::start_tab(look, scene);
    }
    for &square in &in_view {
        svg += &squares::distance(look, scene, square);
        svg += &squares::label(look, scene, &plan, square);
        svg += &notes::count(look, scene, square);
    }
    svg += &notes::passed_over(look, scene);
    svg += &dice;
    if let Some(place) = scene.token.and_then(|token| plan.place_of(token)) {
        svg += &line::token(look, place);
    }
    // The numbers come last, so that nothing hides one.
    for &square in &in_view {
        svg += &squares::number(look, scene, square);
    }
    Part {
        svg: format!("<g transform=\"translate({SIDE_MARGIN} {TOP_MARGIN})\">\n{svg}</g>\n"),
        width: look.width(),
        height: look.height(),
    }
}

/// The ladders and the snakes' bodies. Those that stand out most are in front.
fn bodies(look: &Look, plan: &Plan) -> String {
    let mut svg = String::new();
    for emphasis in Emphasis::WEAKEST_FIRST {
        for ladder in plan.ladders.iter().filter(|it| it.emphasis == emphasis) {
            svg += &ladder::draw(look, ladder);
        }
        for snake in plan.snakes.iter().filter(|it| it.emphasis == emphasis) {
            svg += &snake::body(look, snake);
        }
    }
    svg
}
