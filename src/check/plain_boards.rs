//! A few easy boards, whose answers tell whether a program understands a judge's input at all.

use std::collections::HashSet;

use super::suite::board_with;
use super::{Judge, Reply, Trial, diagnosis};
use crate::board::{Board, Square};
use crate::words::joined;

struct Plan {
    /// The size, where the judge allows it.
    squares: u32,
    /// The jumps, given the last square.
    jumps: fn(Square) -> Vec<(Square, Square)>,
}

/// A program that misreads any part of the input gets one of these wrong. No board has as many
/// ladders as snakes, since then some judges' forms look alike.
const PLANS: [Plan; 6] = [
    // The first jump matters.
    Plan {
        squares: 64,
        jumps: |last| vec![(3, last - 4), (9, 10), (12, 4), (16, 5), (22, 6)],
    },
    // The last ladder matters.
    Plan {
        squares: 81,
        jumps: |last| vec![(4, 5), (6, 7), (8, 2), (9, 3), (11, last - 8)],
    },
    // The last snake matters.
    Plan {
        squares: 36,
        jumps: |last| vec![(2, 3), (5, last - 12), (9, 4), (11, 6), (last - 6, 8)],
    },
    Plan {
        squares: 49,
        jumps: |last| vec![(3, last - 22), (12, 4), (16, 5)],
    },
    // A program that counts the squares from 0 needs one throw more here, and one fewer on the next.
    Plan {
        squares: 36,
        jumps: |last| vec![(7, last - 4), (9, 10), (12, 4)],
    },
    Plan {
        squares: 64,
        jumps: |last| vec![(3, last - 7), (12, 4), (14, 5), (16, 6)],
    },
];

/// What a program made of the plain boards.
pub(super) struct PlainTrials {
    judge: Judge,
    trials: Vec<Trial>,
}

impl PlainTrials {
    /// Input in the wrong form may make a program hang, so once it gives no number it gets no more.
    pub fn run(judge: Judge, run: impl Fn(&Board) -> Option<Reply>) -> Self {
        let mut trials = Vec::new();
        for board in plain_boards(judge) {
            let Some(reply) = run(&board) else {
                break;
            };
            let has_a_number = reply.without_labels().number().is_some();
            trials.push(Trial::new(&board, &[], reply));
            if !has_a_number {
                break;
            }
        }
        Self { judge, trials }
    }

    /// The same trials, if only the last number that the program printed counted.
    pub fn without_labels(&self) -> Self {
        let relaxed = |trial: &Trial| Trial {
            reply: trial.reply.without_labels(),
            ..trial.clone()
        };
        Self {
            judge: self.judge,
            trials: self.trials.iter().map(relaxed).collect(),
        }
    }

    pub fn first_reply(&self) -> Option<&Reply> {
        self.trials.first().map(|trial| &trial.reply)
    }

    pub fn first_failure(&self) -> Option<&Trial> {
        self.trials.iter().find(|trial| trial.has_failed())
    }

    /// A program that gives one number for every board has not read them.
    pub fn has_different_numbers(&self) -> bool {
        self.numbers().min() != self.numbers().max()
    }

    pub fn right_answers_if_they_vary(&self) -> usize {
        let right = self.trials.iter().filter(|trial| !trial.has_failed());
        right.filter(|_| self.has_different_numbers()).count()
    }

    pub fn are_all_right(&self) -> bool {
        self.right_answers_if_they_vary() == PLANS.len()
    }

    /// Whether every answer is off by the same amount, or one known mistake predicts them all.
    pub fn are_all_explained(&self) -> bool {
        if self.numbers().count() < PLANS.len() {
            return false;
        }
        let pairs = self.numbers().zip(&self.trials);
        let differences = pairs.map(|(number, trial)| number.saturating_sub(trial.expected));
        let is_off_by_the_same = differences.collect::<HashSet<i64>>().len() == 1;
        is_off_by_the_same || !diagnosis::mistakes(self.judge, &self.trials).is_empty()
    }

    /// `gave 3, 3, 3 where the answers are 2, 4, 5`, or what it did instead.
    pub fn summary(&self) -> String {
        match self.first_failure() {
            Some(trial) if trial.reply.number().is_none() => trial.reply.summary(),
            _ => {
                let answered = self.trials.iter().take(self.numbers().count());
                format!(
                    "gave {} where the answers are {}",
                    joined(self.numbers(), ", "),
                    joined(answered.map(|trial| trial.expected), ", ")
                )
            }
        }
    }

    fn numbers(&self) -> impl Iterator<Item = i64> {
        self.trials.iter().map_while(|trial| trial.reply.number())
    }
}

pub(super) fn plain_boards(judge: Judge) -> Vec<Board> {
    let board = |plan: &Plan| {
        let squares = if judge.sizes().allows(plan.squares) {
            plan.squares
        } else {
            judge.sizes().most_squares()
        };
        board_with(squares, &(plan.jumps)(squares))
    };
    PLANS.iter().filter_map(board).collect()
}
