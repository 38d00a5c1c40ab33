//! Replays the search one step at a time.
//!
//! The finished queue records the whole search, so the state at any step follows
//! from the step's number. Stepping back stores nothing.

mod controls;
#[cfg(test)]
mod tests;
mod words;

use std::ops::Range;

pub use controls::StepSize;
pub use words::pseudocode;

use crate::board::{Board, Square, Throw};
use crate::search::{Route, RouteMarks, SearchTree, Until, Visited};

pub struct Lesson {
    tree: SearchTree,
    route: Option<Route>,
    marks: RouteMarks,
    die: usize,
    /// The step that adds the last square, or finds the queue empty.
    answer_step: usize,
    step: usize,
    /// The furthest step that may be shown.
    limit: usize,
    pub size: StepSize,
    pub is_playing: bool,
    speed: usize,
}

/// What happens in one step. A position is a place in the queue.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Moment {
    Start,
    Dequeue {
        position: usize,
    },
    Roll {
        position: usize,
        roll: u32,
    },
    /// This many throws of the route are lit, counted from the finish.
    WalkBack {
        lit: usize,
    },
    QueueEmpty,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum SquareState {
    Unseen,
    Queued,
    Expanding,
    Done,
    OnRoute,
}

/// The search as it stands after a step.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Snapshot {
    pub moment: Moment,
    /// The positions that are waiting in the queue.
    pub queue: Range<usize>,
    /// The throw being tried, and whether it added its square.
    pub throw: Option<(Throw, bool)>,
}

impl Lesson {
    pub fn new(board: &Board) -> Self {
        let tree = SearchTree::grow(board, Until::FinishDequeued);
        let route = tree.bfs.route(board);
        let marks = route.as_ref().map(RouteMarks::new).unwrap_or_default();
        let die = board.die() as usize;
        let mut lesson = Self {
            tree,
            route,
            marks,
            die,
            answer_step: 0,
            step: 0,
            limit: 0,
            size: StepSize::Roll,
            is_playing: false,
            speed: 1,
        };
        let last_throw = lesson
            .route
            .as_ref()
            .and_then(|route| route.throws().last());
        let adds_finish = last_throw.and_then(|throw| {
            Some(lesson.dequeue_step(lesson.tree.position_of(throw.from)?) + throw.roll as usize)
        });
        lesson.limit = lesson.last_step();
        lesson.answer_step = adds_finish.unwrap_or(lesson.limit);
        lesson
    }

    /// Step 0 is the start. Then each square takes one step to leave the queue, and one for each roll.
    fn dequeue_step(&self, position: usize) -> usize {
        1 + position * (self.die + 1)
    }

    /// How many squares have their rolls tried.
    fn expanded(&self) -> usize {
        self.tree.bfs.finish.unwrap_or(self.tree.bfs.dequeued)
    }

    fn last_step(&self) -> usize {
        self.dequeue_step(self.expanded()) + self.route.as_ref().map_or(0, Route::len)
    }

    fn moment_at(&self, step: usize) -> Moment {
        let Some(since_start) = step.checked_sub(1) else {
            return Moment::Start;
        };
        let (position, roll) = (
            since_start / (self.die + 1),
            (since_start % (self.die + 1)) as u32,
        );
        match (step.checked_sub(self.dequeue_step(self.expanded())), roll) {
            (Some(_), _) if self.route.is_none() => Moment::QueueEmpty,
            (Some(0), _) | (None, 0) => Moment::Dequeue { position },
            (Some(lit), _) => Moment::WalkBack { lit },
            (None, roll) => Moment::Roll { position, roll },
        }
    }

    pub fn snapshot(&self, board: &Board) -> Snapshot {
        let (moment, bfs) = (self.moment_at(self.step), &self.tree.bfs);
        let (queue, throw) = match moment {
            Moment::Start => (0..1, None),
            Moment::Dequeue { position } => (position + 1..bfs.added_by(position).start, None),
            Moment::Roll { position, roll } => {
                // A roll adds its square if that is the next child in the record.
                let (square, mut children) =
                    (self.tree.square_at(position), bfs.added_by(position));
                let mut tried = None;
                for throw in board.throws_from(square).take(roll as usize) {
                    let is_added =
                        !children.is_empty() && self.tree.square_at(children.start) == throw.to;
                    children.start += usize::from(is_added);
                    tried = Some((throw, is_added));
                }
                (
                    position + 1..children.start,
                    tried.filter(|(throw, _)| throw.roll == roll),
                )
            }
            Moment::WalkBack { .. } | Moment::QueueEmpty => (bfs.dequeued..bfs.queue.len(), None),
        };
        Snapshot {
            moment,
            queue,
            throw,
        }
    }

    /// A square's state, and its throws from the start once it has been seen.
    pub fn state_of(&self, square: Square, now: &Snapshot) -> (SquareState, usize) {
        let Some(position) = self
            .tree
            .position_of(square)
            .filter(|&position| position < now.queue.end)
        else {
            return (SquareState::Unseen, 0);
        };
        let is_lit_stop = matches!(self.marks.at(square), Some(Visited::Stop(number)) if number as usize >= self.unlit(now));
        let is_layer_done = self.size == StepSize::Layer && self.is_summing_up(now);
        let state = match now.moment {
            _ if position >= now.queue.start => SquareState::Queued,
            Moment::Dequeue { position: front }
            | Moment::Roll {
                position: front, ..
            } if front == position && !is_layer_done => SquareState::Expanding,
            Moment::WalkBack { .. } if is_lit_stop || position == 0 && self.unlit(now) == 0 => {
                SquareState::OnRoute
            }
            _ => SquareState::Done,
        };
        (state, self.tree.throws_at(position))
    }

    /// How many of the route's throws the walk back has still to light.
    fn unlit(&self, now: &Snapshot) -> usize {
        let lit = if let Moment::WalkBack { lit } = now.moment {
            lit
        } else {
            0
        };
        self.route.as_ref().map_or(0, Route::len) - lit
    }

    /// The part of the route that the walk back has lit.
    pub fn lit_throws(&self, now: &Snapshot) -> &[Throw] {
        self.route
            .as_ref()
            .map_or(&[], |route| &route.throws()[self.unlit(now)..])
    }

    /// Whether the lit part of the route takes the jump from `square`.
    pub fn lit_jumps_from(&self, square: Square, now: &Snapshot) -> bool {
        self.marks
            .landing_on(square)
            .is_some_and(|number| number as usize > self.unlit(now))
    }

    /// The queue, front first, with each square's throws.
    pub fn waiting(&self, now: &Snapshot) -> impl Iterator<Item = (Square, usize)> {
        now.queue
            .clone()
            .map(|position| (self.tree.square_at(position), self.tree.throws_at(position)))
    }

    /// The square that the window should show.
    pub fn focus(&self, now: &Snapshot) -> Square {
        match now.moment {
            Moment::Start => self.tree.square_at(0),
            Moment::Dequeue { position } | Moment::Roll { position, .. } => {
                self.tree.square_at(position)
            }
            Moment::WalkBack { .. } => self.lit_throws(now).first().map_or(1, |throw| throw.from),
            Moment::QueueEmpty => self.tree.square_at(self.expanded() - 1),
        }
    }
}
