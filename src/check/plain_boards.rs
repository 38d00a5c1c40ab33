//! A few easy boards, whose answers tell whether a program understands a judge's input at all.

use std::collections::HashSet;

use super::suite::board_with;
use super::{Judge, Reply, RunBatches, Trial, diagnosis, try_each_alone};
use crate::board::Board;
use crate::words::joined;

/// The sizes, where the judge allows them, and how far from the finish the one useful ladder ends.
/// The answers are 2, 3, 4 and 5, so no fixed answer is right twice.
const PLANS: [(u32, u32); 4] = [(64, 4), (36, 10), (81, 16), (49, 22)];

/// What a program made of the plain boards.
pub(super) struct PlainTrials {
    judge: Judge,
    trials: Vec<Trial>,
}

impl PlainTrials {
    /// Input in the wrong form may make a program hang, so one that prints no number for the first
    /// board is given no more.
    pub fn run(judge: Judge, run: &mut RunBatches<'_>) -> Self {
        let boards = plain_boards(judge);
        let (first, rest) = boards.split_at(1);
        let mut plain = Self {
            judge,
            trials: try_each_alone(first, run),
        };
        if plain.without_labels().numbers().next().is_some() {
            plain.trials.extend(try_each_alone(rest, run));
        }
        plain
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

    /// A program that gives one number for every board has not read them.
    pub fn has_different_numbers(&self) -> bool {
        self.numbers().min() != self.numbers().max()
    }

    pub fn right_answers(&self) -> usize {
        let right = self.trials.iter().filter(|trial| !trial.has_failed());
        right.count()
    }

    pub fn are_all_right(&self) -> bool {
        self.right_answers() == PLANS.len()
    }

    /// Whether the answers follow the boards too closely for chance, though they may be wrong.
    pub fn show_understanding(&self) -> bool {
        if self.right_answers() >= 2 {
            return true;
        }
        let numbers: Vec<i64> = self.numbers().collect();
        if numbers.len() < PLANS.len() || !self.has_different_numbers() {
            return false;
        }
        let errors = numbers
            .iter()
            .zip(&self.trials)
            .map(|(number, trial)| number.saturating_sub(trial.expected));
        let is_off_by_the_same = errors.collect::<HashSet<i64>>().len() == 1;
        is_off_by_the_same || !diagnosis::mistakes(self.judge, &self.trials).is_empty()
    }

    /// `gave 3, 3, 3, 3 for 2, 3, 4, 5`, or what it did instead.
    pub fn summary(&self) -> String {
        let is_no_number = |trial: &&Trial| trial.reply.number().is_none();
        match self.trials.iter().find(is_no_number) {
            Some(trial) => trial.reply.summary(),
            None => format!(
                "gave {} where the answers are {}",
                joined(self.numbers(), ", "),
                joined(self.trials.iter().map(|trial| trial.expected), ", ")
            ),
        }
    }

    fn numbers(&self) -> impl Iterator<Item = i64> {
        let replies = self.trials.iter().map(|trial| &trial.reply);
        replies.filter_map(Reply::number)
    }
}

/// There are two ladders and three snakes, since with one of each, some judges' forms look alike.
pub(super) fn plain_boards(judge: Judge) -> Vec<Board> {
    let board = |(wanted, gap): (u32, u32)| {
        let squares = if judge.sizes().allows(wanted) {
            wanted
        } else {
            judge.sizes().most_squares()
        };
        let jumps = [(3, squares - gap), (9, 10), (12, 4), (16, 5), (22, 6)];
        board_with(squares, &jumps)
    };
    PLANS.into_iter().filter_map(board).collect()
}
