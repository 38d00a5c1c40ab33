//! What each square shows, and where each snake, ladder and line runs. Both painters draw the
//! same [`Plan`], so they cannot disagree.

mod graph;
mod grid;
mod ladder;
mod line;
mod shape;
mod snake;
#[cfg(test)]
mod tests;
mod tree;
mod window;

use std::collections::BTreeMap;

pub use graph::{Curve, Edge, Graph, Role};
pub use grid::{Grid, SQUARE_HEIGHT, Spots};
pub use ladder::Ladder;
pub use line::Leg;
pub use shape::{Axis, Point};
pub use snake::{Bone, Snake};
pub use tree::{PlacedNode, Tree};
pub use window::Window;

use super::scene::{Emphasis, Scene, Token};
use super::tile::Tile;
use crate::board::Jump;
use crate::playback::TriedRoll;

/// Jumps that start more squares than this from the window are left out, to bound a frame's cost.
const NEARBY: u32 = 10;
/// More jumps than this on one screen are a tangle.
const MOST_JUMPS_ON_SCREEN: usize = 150;

/// How many jumps a picture has room to draw. Those that it leaves out still have their labels.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum JumpDetail {
    /// For small squares of characters. It is as the next, and the quiet jumps are left out too.
    ImportantOnly,
    /// For characters. A snake that lies along a row is left out, unless the line takes it.
    NoneAlongARow,
    /// For pixels on a screen. Jumps are left out only if there are too many.
    AllButATangle,
    /// For paper.
    All,
}

/// All that is in view. The jumps that stand out most come last.
pub struct Plan {
    pub grid: Grid,
    pub tiles: Vec<Tile>,
    /// Square 0, if play starts off the board and the tab below square 1 is in view.
    pub start_tab: Option<Tile>,
    pub ladders: Vec<Ladder>,
    pub snakes: Vec<Snake>,
    pub legs: Vec<Leg>,
    /// The roll that a search has just tried. Several arrows would cross, so a list has those.
    pub edge: Option<TriedRoll>,
    pub token: Option<Token>,
}

impl Plan {
    pub fn new(scene: &Scene<'_>, grid: Grid, detail: JumpDetail) -> Self {
        let legs = line::legs(&grid, scene);
        let (window, rolls) = (grid.window, scene.latest_rolls());
        let mut jumps = jumps_in_view(scene, &window, &rolls, &legs);
        if matches!(
            detail,
            JumpDetail::ImportantOnly | JumpDetail::NoneAlongARow
        ) {
            jumps.retain(|&jump, emphasis| {
                *emphasis == Emphasis::Route || !snake::lies_along_a_row(&grid, jump)
            });
        }
        if detail == JumpDetail::ImportantOnly {
            jumps.retain(|_, emphasis| *emphasis > Emphasis::Quiet);
        }
        if detail != JumpDetail::All && jumps.len() > MOST_JUMPS_ON_SCREEN {
            jumps.retain(|_, emphasis| *emphasis >= Emphasis::Focus);
        }

        let (mut ladders, mut snakes) = (Vec::new(), Vec::new());
        for (jump, emphasis) in jumps {
            if jump.is_ladder() {
                ladders.push(Ladder::new(&grid, jump, emphasis));
            } else {
                snakes.push(Snake::new(&grid, scene.board, jump, emphasis));
            }
        }
        snake::tell_apart(&mut snakes);
        ladders.sort_by_key(|ladder| ladder.emphasis);
        snakes.sort_by_key(|snake| snake.emphasis);
        let edge = match rolls[..] {
            [roll] if roll.throw.to != roll.throw.from && window.shows(roll.throw.to) => Some(roll),
            _ => None,
        };
        Self {
            grid,
            tiles: Tile::all(scene, &window.squares()),
            start_tab: Tile::all(scene, &[0])
                .pop()
                .filter(|_| window.shows_start_tab()),
            ladders,
            snakes,
            legs,
            edge,
            token: scene.token,
        }
    }

    /// How strongly a jump is drawn, or `None` if it is left out.
    pub fn emphasis_of(&self, jump: Jump) -> Option<Emphasis> {
        let ladder = self.ladder(jump).map(|ladder| ladder.emphasis);
        ladder.or_else(|| self.snake(jump).map(|snake| snake.emphasis))
    }

    /// Where the playing piece is, or `None` if it is on a jump that is left out.
    pub fn token_place(&self) -> Option<Point> {
        match self.token? {
            Token::On(square) => Some(self.grid.station(square)),
            Token::Jumping { jump, progress } if jump.is_ladder() => {
                let axis = self.ladder(jump)?.axis;
                Some(axis.at(f64::from(progress) * axis.length, 0.0))
            }
            Token::Jumping { jump, progress } => Some(self.snake(jump)?.point_at(progress.into())),
        }
    }

    fn ladder(&self, jump: Jump) -> Option<&Ladder> {
        self.ladders.iter().find(|ladder| ladder.jump == jump)
    }

    fn snake(&self, jump: Jump) -> Option<&Snake> {
        self.snakes.iter().find(|snake| snake.jump == jump)
    }
}

/// The jumps that have an end in view.
fn jumps_in_view(
    scene: &Scene<'_>,
    window: &Window,
    rolls: &[TriedRoll],
    legs: &[Leg],
) -> BTreeMap<Jump, Emphasis> {
    let is_in_view = |jump: &Jump| window.shows(jump.from) || window.shows(jump.to);
    let mut starts = window.squares_within(NEARBY);
    starts.extend(&scene.far_jumps);

    let mut jumps = BTreeMap::new();
    let nearby = starts
        .into_iter()
        .filter_map(|start| scene.board.jump_from(start));
    for jump in nearby.filter(is_in_view) {
        jumps.insert(jump, scene.emphasis_off_line(jump));
    }
    let tried = rolls.iter().filter_map(|roll| roll.throw.jump());
    for jump in tried.filter(is_in_view) {
        jumps.insert(jump, Emphasis::Focus);
    }
    let on_line = legs.iter().filter_map(|leg| leg.throw.jump());
    for jump in on_line.filter(is_in_view) {
        jumps.insert(jump, Emphasis::Route);
    }
    jumps
}
