//! What the real searches find on the board of a scene.

use super::*;
use crate::board::{Board, Square, Throw};
use crate::playback::{FrontierItem, Slot};
use crate::search::{Search, Variant, Work};

/// A scene at its answer. One with no search has BFS, and one with no picture has the board `tiny`.
pub struct Facts {
    pub board: Board,
    pub player: Player,
    /// The same search just before the answer.
    pub before: Player,
}

impl Facts {
    pub fn of(lesson: &Lesson, scene: usize) -> Self {
        let last_press = lesson.scenes[scene].last_press();
        let player_at = |press| {
            let figure = lesson.show(Cue { scene, press }).figure;
            let tiny = || crate::testing::board(16, &[(5, 14), (11, 2)]);
            let board = figure.as_ref().map_or_else(tiny, |it| it.board().clone());
            let bfs = || Player::new(Arc::new(Recording::of(&board, Variant::Bfs)));
            figure.and_then(Figure::into_player).unwrap_or_else(bfs)
        };
        Self {
            board: player_at(last_press).board().clone(),
            player: player_at(last_press),
            before: player_at(last_press.saturating_sub(1)),
        }
    }

    pub fn route(&self, search: impl Into<Search>) -> Vec<Throw> {
        let recording = Recording::of(&self.board, search);
        let route = recording.route();
        route.map_or(Vec::new(), |route| route.throws().to_vec())
    }

    pub fn work(&self, variant: Variant) -> Work {
        variant.attempt(&self.board).work
    }

    pub fn throw(&self, from: Square, roll: u32) -> Throw {
        self.board.throw(from, roll).unwrap()
    }

    /// The throws that added a square at the answer's step.
    pub fn added(&self) -> Vec<Throw> {
        let rolls = self.player.tried_rolls().into_iter();
        Vec::from_iter(rolls.filter(|it| it.outcome.is_added()).map(|it| it.throw))
    }

    pub fn dist(&self, square: Square) -> u32 {
        self.player.known_of(square).unwrap().dist
    }

    /// What the way to a square cost just before the answer.
    pub fn cost_before(&self, square: Square) -> u32 {
        self.before.known_of(square).unwrap().cost
    }
}

pub fn parent(player: &Player, square: Square) -> Square {
    player.known_of(square).unwrap().way.unwrap().from
}

/// What the queue or the heap holds, from the left.
pub fn waiting(player: &Player) -> Vec<FrontierItem> {
    let item = |slot| match slot {
        Slot::Item(item) => item,
        Slot::More => panic!("the queue is short"),
    };
    Vec::from_iter(player.moment().frontier.slots(60).into_iter().map(item))
}
