//! The snakes and ladders that the route does not take, drawn behind everything else.
//!
//! They are quiet while there is a route to look at. They come forward while the answer is
//! hidden, and so do the one under the cursor and those that block the way.

mod canvas;
mod ladder;
mod snake;

use canvas::Canvas;

use super::pen::Pen;
use super::window::Window;
use crate::board::Jump;
use crate::picture::chars::{Grid, Picture};
use crate::picture::scene::{Scene, Subject};

/// Jumps that start more squares than this from the window are left out, to bound a frame's cost.
const NEARBY: u32 = 10;

pub fn draw(pen: &mut Pen<'_>, window: &Window, scene: &Scene<'_>, picture: &mut Picture) {
    if window.grid.square_height == 1 {
        return;
    }
    let jumps = jumps_to_draw(&window.grid, scene);
    let (mut ladders, snakes): (Vec<Jump>, Vec<Jump>) =
        jumps.into_iter().partition(|jump| jump.is_ladder());

    // The heads come first, so that everything else keeps clear of them.
    for &snake in &snakes {
        picture.add_head(snake);
    }
    // Slanting rails need more dots than a small square has, so there a ladder is upright.
    if window.grid.square_height == 2 || pen.theme.is_ascii {
        for ladder in ladders.drain(..) {
            picture.add_ladder(ladder);
        }
    }
    let mut canvas = Canvas::new(picture);
    for ladder in ladders {
        ladder::draw(&mut canvas, ladder, is_loud(ladder, scene));
    }
    for snake in snakes {
        snake::draw_body(&mut canvas, snake, is_loud(snake, scene));
    }
    canvas.paint(pen, window);
}

pub fn is_loud(jump: Jump, scene: &Scene<'_>) -> bool {
    let dead_end = scene.answer().and_then(|answer| answer.dead_end());
    let blocks_the_way = dead_end.is_some_and(|dead_end| dead_end.snakes.contains(&jump));
    matches!(scene.subject, Subject::Nothing | Subject::Game(_))
        || scene.is_in_focus(jump)
        || blocks_the_way
}

/// The jump in focus comes last, so that it is on top.
fn jumps_to_draw(grid: &Grid, scene: &Scene<'_>) -> Vec<Jump> {
    // Where the squares are coloured and marked, more drawings would only be clutter.
    let wants_all = matches!(
        scene.subject,
        Subject::Nothing | Subject::Route(_) | Subject::Unsolved | Subject::Game(_)
    );
    let starts = [grid.squares(NEARBY), scene.far_jumps.clone()].concat();
    let mut jumps: Vec<Jump> = starts
        .into_iter()
        .filter_map(|square| scene.board.jump_from(square))
        .filter(|jump| grid.shows(jump.from) || grid.shows(jump.to))
        .filter(|&jump| !scene.is_on_route(jump) && (wants_all || scene.is_in_focus(jump)))
        .collect();
    jumps.sort_by_key(|&jump| (scene.is_in_focus(jump), jump));
    jumps.dedup();
    jumps
}
