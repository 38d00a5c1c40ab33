//! What the lesson says at each step: a line of pseudocode and a plain sentence.

use std::ops::{Range, RangeInclusive};

use super::{Lesson, Moment, Snapshot, StepSize};
use crate::board::Board;
use crate::report::{headline, throw_sentence};
use crate::words::{counted, joined};

/// Sentences list no more squares or rolls than this.
const LISTED: usize = 12;

pub fn pseudocode(die: u32) -> [String; 11] {
    let each_roll = format!("  for roll in 1 to {die}:");
    [
        "queue = [start]",
        "while queue is not empty:",
        "  s = queue.pop_front()",
        "  if s == last: walk back",
        &each_roll,
        "    if s+roll > last: skip",
        "    t = jump(s + roll)",
        "    if t is seen: skip",
        "    dist[t] = dist[s] + 1",
        "    parent[t] = s; push t",
        "return -1",
    ]
    .map(String::from)
}

impl Lesson {
    /// The lines of [`pseudocode`] that this step ran last.
    pub fn current_lines(&self, now: &Snapshot) -> RangeInclusive<usize> {
        match (now.moment, now.throw) {
            (Moment::Start, _) => 0..=0,
            (Moment::Dequeue { position }, _) if position < self.expanded() => 2..=2,
            (Moment::Dequeue { .. } | Moment::WalkBack { .. }, _) => 3..=3,
            (Moment::Roll { .. }, _) if self.is_summing_up(now) => {
                if self.size == StepSize::Layer {
                    1..=1
                } else {
                    4..=4
                }
            }
            (Moment::Roll { .. }, None) => 5..=5,
            (Moment::Roll { .. }, Some((_, false))) => 7..=7,
            (Moment::Roll { .. }, Some((_, true))) => 8..=9,
            (Moment::QueueEmpty, _) => 10..=10,
        }
    }

    /// Whether the step stands for a whole square or layer rather than for its last roll.
    pub fn is_summing_up(&self, now: &Snapshot) -> bool {
        self.size != StepSize::Roll
            && matches!(now.moment, Moment::Roll { .. })
            && self.stretch(self.step).0 == self.step
    }

    pub fn sentence(&self, board: &Board) -> String {
        if self.is_held_back() {
            return "The next step gives the answer away. H reveals it.".into();
        }
        let (now, last) = (self.snapshot(board), board.squares());
        let away = |position| format!("{} away", counted(self.tree.throws_at(position), "throw"));
        match (now.moment, now.throw) {
            (Moment::Start, _) => {
                format!(
                    "The queue starts with square {}, which is 0 throws away.",
                    board.start()
                )
            }
            (Moment::Dequeue { position }, _) if position == self.expanded() => {
                format!(
                    "Take {last} from the queue. It is the last square, {}: stop.",
                    away(position)
                )
            }
            (Moment::Dequeue { position }, _) => {
                format!(
                    "Take {} from the front of the queue. It is {}.",
                    self.tree.square_at(position),
                    away(position)
                )
            }
            (Moment::Roll { position, .. }, _) if self.is_summing_up(&now) => {
                self.summary(position)
            }
            (Moment::Roll { position, roll }, None) => {
                let from = self.tree.square_at(position);
                format!(
                    "From {from}, roll {roll}: {} is past the last square, so skip it.",
                    from + roll
                )
            }
            (Moment::Roll { .. }, Some((throw, false))) => {
                format!("{}. Already seen, so skip it.", throw_sentence(throw))
            }
            (Moment::Roll { .. }, Some((throw, true))) => {
                let throws = counted(self.tree.throws_at(now.queue.end - 1), "throw");
                format!("{}. New, so queue it at {throws}.", throw_sentence(throw))
            }
            (Moment::WalkBack { .. }, _) => match self.lit_throws(&now) {
                [first, ..] if self.step < self.last_step() => {
                    format!(
                        "Walk back: the parent of {} is {}, by a roll of {}.",
                        first.to, first.from, first.roll
                    )
                }
                route => {
                    let rolls = listed(route.iter().map(|throw| throw.roll), route.len());
                    format!(
                        "Back at the start. {}, rolling {rolls}.",
                        headline(Some(route.len()))
                    )
                }
            },
            (Moment::QueueEmpty, _) => {
                format!("The queue is empty and {last} was never seen. No route: the answer is -1.")
            }
        }
    }

    fn summary(&self, position: usize) -> String {
        let squares = |positions: Range<usize>| {
            listed(
                positions.clone().map(|at| self.tree.square_at(at)),
                positions.len(),
            )
        };
        let throws = self.tree.throws_at(position);
        let added = self.tree.bfs.added_by(position);
        if self.size == StepSize::Square {
            let adds = if added.is_empty() {
                "adds nothing new".into()
            } else {
                format!("adds {}", squares(added))
            };
            return format!(
                "Square {}, {} away, {adds}.",
                self.tree.square_at(position),
                counted(throws, "throw")
            );
        }
        let next = self.tree.layer(throws + 1);
        match next.len() {
            _ if position + 1 < self.tree.layer(throws).end => {
                format!("Layer {throws} is done up to the last square, which is next.")
            }
            0 => format!("Layer {throws} is done, and adds nothing new."),
            count => format!(
                "Layer {throws} is done. Layer {} holds {}: {}.",
                throws + 1,
                counted(count, "square"),
                squares(next)
            ),
        }
    }
}

fn listed(numbers: impl Iterator<Item = u32>, count: usize) -> String {
    joined(numbers.take(LISTED), " ") + if count > LISTED { " …" } else { "" }
}
