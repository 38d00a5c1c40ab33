//! What one square shows. It is worked out from the scene before either painter starts.

use super::marking::Marking;
use super::scene::{Scene, Subject};
use crate::board::{Jump, Square, Throw};
use crate::playback::{Distance, Player, RollOutcome, SquareState, TriedRoll};
use crate::search::{Answer, Direction, Distances, Visited};

use super::palette::LAYER_COLOURS;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Tile {
    pub square: Square,
    pub shade: Shade,
    /// The snake or the ladder that starts here.
    pub jump: Option<Jump>,
    /// The line begins here.
    pub is_start: bool,
    /// The line stops here, and this is written on its badge.
    pub badge: Option<Distance>,
    /// How far away the square is, unless its badge says so.
    pub distance: Option<Distance>,
    /// `12×`: how many times brute force has expanded it.
    pub count: Option<String>,
    /// It has the cursor, or the search is trying its rolls.
    pub is_picked_out: bool,
    pub note: Option<Note>,
    /// `START`, `FINISH`, `DEAD END` or nothing. Only paper has room for it.
    pub word: &'static str,
}

/// A square's background. Where it has a number, that is the layer whose colour it takes.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Shade {
    Plain,
    /// The board has no route, and play cannot get this far.
    OutOfReach,
    Unseen,
    Waiting(Option<u32>),
    Done(Option<u32>),
}

/// What the step just taken did to a square.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Note {
    Added(RollOutcome),
    Skipped(RollOutcome),
    /// The search should have taken this square out, and took a worse one.
    Missed,
    /// BFS would turn to this square, and a student's search did not.
    ChoiceOfBfs,
    /// A student's program gave this square, and should not have.
    Wrong,
}

impl Note {
    pub fn word(self) -> &'static str {
        match self {
            Self::Added(outcome) | Self::Skipped(outcome) => outcome.word(),
            Self::Missed => "missed",
            Self::ChoiceOfBfs => "BFS",
            Self::Wrong => "wrong",
        }
    }

    /// It stands in for the word on a small square.
    pub fn sign(self) -> &'static str {
        match self {
            Self::Added(RollOutcome::Cheaper) => "↓",
            Self::Added(_) => "+",
            Self::Skipped(_) | Self::Wrong => "×",
            Self::Missed | Self::ChoiceOfBfs => "!",
        }
    }
}

impl Tile {
    /// Works out the tiles of these squares, in the same order.
    pub fn all(scene: &Scene<'_>, squares: &[Square]) -> Vec<Self> {
        let rolls = scene.latest_rolls();
        let tile = |&square: &Square| {
            let mut tile = Self::plain(scene, square);
            match scene.subject {
                Subject::Nothing | Subject::Unsolved => {}
                Subject::Route(answer) => tile.show_route(scene, answer),
                Subject::Distances(answer, distances, direction) => {
                    tile.show_distance(answer, distances, direction);
                }
                Subject::Search(player) if player.holds_a_path() => tile.show_brute_force(player),
                Subject::Search(player) => tile.show_search(player, &rolls),
                Subject::Game(throws) => tile.show_throws(scene.board.start(), throws),
                Subject::Marked(marking) => tile.show_marking(scene.board.start(), marking),
            }
            if let Some(pointer) = scene.pointer {
                tile.is_picked_out = square == pointer.square();
            }
            tile
        };
        squares.iter().map(tile).collect()
    }

    pub fn is_on_line(&self) -> bool {
        self.is_start || self.badge.is_some()
    }

    pub fn is_waiting(&self) -> bool {
        matches!(self.shade, Shade::Waiting(_))
    }

    pub fn has_layer_colour(&self) -> bool {
        matches!(self.shade, Shade::Waiting(_) | Shade::Done(_))
    }

    fn plain(scene: &Scene<'_>, square: Square) -> Self {
        let dead_end = scene.answer().and_then(Answer::dead_end);
        let word = if square == scene.board.squares() {
            "FINISH"
        } else if square == scene.board.start() {
            "START"
        } else if dead_end.is_some_and(|dead_end| dead_end.furthest == square) {
            "DEAD END"
        } else {
            ""
        };
        Self {
            square,
            shade: Shade::Plain,
            jump: scene.board.jump_from(square),
            is_start: false,
            badge: None,
            distance: None,
            count: None,
            is_picked_out: scene.cursor == Some(square),
            note: None,
            word,
        }
    }

    fn show_route(&mut self, scene: &Scene<'_>, answer: &Answer) {
        let furthest = answer.dead_end().map(|dead_end| dead_end.furthest);
        match answer.marks.at(self.square) {
            Some(Visited::Stop(number)) => self.badge = Some(Distance::Throws(number as usize)),
            _ if self.square == scene.board.start() => self.is_start = true,
            None if furthest.is_some_and(|end| self.square > end + scene.board.die()) => {
                self.shade = Shade::OutOfReach;
            }
            Some(Visited::Landing(_)) | None => {}
        }
    }

    fn show_distance(&mut self, answer: &Answer, distances: &Distances, direction: Direction) {
        let throws = match direction {
            Direction::FromStart => distances.tree().throws_to(self.square),
            Direction::ToFinish => distances.to_finish.throws_from(self.square),
        };
        let Some(throws) = throws else { return };
        // Each distance has its layer's colour if there are enough. Otherwise they share them.
        let steps = (distances.furthest(direction) + 1).max(LAYER_COLOURS);
        let layer = (throws * LAYER_COLOURS / steps).min(LAYER_COLOURS - 1);
        self.shade = Shade::Done(Some(layer as u32));
        match answer.marks.at(self.square) {
            Some(Visited::Stop(_)) => self.badge = Some(Distance::Throws(throws)),
            _ => self.distance = Some(Distance::Throws(throws)),
        }
    }

    fn show_throws(&mut self, start: Square, throws: &[Throw]) {
        match throws.iter().rposition(|throw| throw.to == self.square) {
            Some(index) => self.badge = Some(Distance::Throws(index + 1)),
            None => self.is_start = self.square == start,
        }
    }

    fn show_marking(&mut self, start: Square, marking: &Marking) {
        let mark = marking.at(self.square.into());
        self.shade = mark.shade;
        self.count = mark.count;
        self.note = mark.note;
        self.is_picked_out = mark.is_picked_out;
        if !marking.line.is_empty() {
            self.show_throws(start, &marking.line);
        }
    }

    /// Brute force keeps no distances. Its squares show counts instead.
    fn show_brute_force(&mut self, player: &Player) {
        if !player.line().is_empty() {
            self.show_throws(player.board().start(), player.line());
        }
        self.count = match player.times_expanded(self.square) {
            0 => None,
            times @ ..10_000 => Some(format!("{times}×")),
            times => Some(format!("{}k×", times / 1000)),
        };
    }

    fn show_search(&mut self, player: &Player, rolls: &[TriedRoll]) {
        let Some(known) = player.known_of(self.square) else {
            self.shade = Shade::Unseen;
            return;
        };
        let state = player.state_of(self.square);
        self.shade = match state {
            SquareState::Waiting => Shade::Waiting(known.layer),
            _ => Shade::Done(known.layer),
        };
        let distance = Some(player.distance_shown(known));
        match state {
            SquareState::OnRoute if known.way.is_none() => self.is_start = true,
            SquareState::OnRoute => self.badge = distance,
            _ => self.distance = distance,
        }
        self.is_picked_out = state == SquareState::Expanding;

        let roll = rolls.iter().find(|roll| roll.throw.to == self.square);
        self.note = match roll.map(|roll| roll.outcome) {
            _ if player.missed_square() == Some(self.square) => Some(Note::Missed),
            Some(outcome) if outcome.is_added() => Some(Note::Added(outcome)),
            Some(RollOutcome::Open) | None => None,
            Some(outcome) => Some(Note::Skipped(outcome)),
        };
    }
}
