//! Says why a program fails, but only where the evidence leaves little doubt.

use super::late_marking::is_overwhelmed;
use super::{Judge, Reply, Trial};
use crate::analysis::mistakes::{Fix, Mistake};
use crate::board::Board;
use crate::search::{Variant, least_throws};

/// A pattern is reported if failures at random would all share it less often than this.
const COINCIDENCE: f64 = 0.01;

/// A mistake that `check` can name.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Cause {
    /// It shows in the number that the program gives for one board.
    Answers(Mistake),
    MarkLate,
    StaleState,
}

impl Cause {
    pub fn name(self) -> &'static str {
        match self {
            Self::Answers(mistake) => mistake.name(),
            Self::MarkLate => "mark-late",
            Self::StaleState => "stale-state",
        }
    }

    /// These words follow "it".
    pub fn description(self) -> &'static str {
        match self {
            Self::Answers(mistake) => mistake.description(),
            Self::MarkLate => "marks squares too late, or not at all",
            Self::StaleState => "never clears a global, a static or a class attribute",
        }
    }

    /// Whether this is why the program failed on this board. It may have another bug too.
    pub(super) fn shows_in(self, trial: &Trial) -> bool {
        match self {
            Self::Answers(Mistake::NoMinusOne) if trial.reply.number().is_none() => {
                trial.expected == -1 && matches!(trial.reply, Reply::NotANumber(_))
            }
            Self::Answers(mistake) => trial.reply.number().is_some_and(|number| {
                let mut variations = mistake.variations().iter();
                mistake.make(&trial.board).could_give(number)
                    || variations.any(|answer| answer(&trial.board) == number)
            }),
            Self::MarkLate => is_overwhelmed(trial),
            Self::StaleState => true,
        }
    }

    /// The search that makes this mistake, if the explorer can show one.
    pub fn search(self) -> Option<Variant> {
        match self {
            Self::Answers(Mistake::Stack) => Some(Variant::Stack),
            Self::MarkLate => Some(Variant::MarkLate),
            Self::Answers(_) | Self::StaleState => None,
        }
    }

    pub fn fix(self) -> Fix {
        match self {
            Self::Answers(mistake) => mistake.fix(),
            Self::MarkLate => Fix {
                wrong: "s = queue.pop_front(), and mark s as seen",
                right: "queue.push_back(t), and mark t as seen",
            },
            Self::StaleState => Fix {
                wrong: "once, as the program starts: empty dist, queue and jump",
                right: "for each board: empty dist, queue and jump",
            },
        }
    }
}

/// The mistakes that predict every number that the program gave, and explain a failure.
pub(super) fn mistakes(judge: Judge, trials: &[Trial]) -> Vec<Mistake> {
    // Many bugs make a program give the same number for every board, so that points to none.
    let numbers = || trials.iter().filter_map(|trial| trial.reply.number());
    if numbers().min() == numbers().max() {
        return Vec::new();
    }
    let fits = |&mistake: &Mistake| {
        let is_evidence = |trial: &&Trial| {
            mistake.applies(&trial.board, judge.gives_a_matrix())
                && mistake.has_one_result(&trial.board)
        };
        let evidence: Vec<&Trial> = trials.iter().filter(is_evidence).collect();
        let as_described = |board: &Board, number| mistake.make(board).could_give(number);
        let mut variations = mistake.variations().iter();
        accounts_for(&evidence, mistake, as_described)
            || variations.any(|answer| {
                accounts_for(&evidence, mistake, |board, number| answer(board) == number)
            })
    };
    Mistake::all().filter(fits).collect()
}

fn accounts_for(
    trials: &[&Trial],
    mistake: Mistake,
    predicts: impl Fn(&Board, i64) -> bool,
) -> bool {
    let mut explains_a_failure = false;
    for trial in trials {
        match trial.reply {
            Reply::Number(number) if !predicts(&trial.board, number) => return false,
            Reply::Number(_) => explains_a_failure |= trial.has_failed(),
            // Printing `inf` or `None` for no route is the one mistake that gives no number.
            Reply::NotANumber(_) if mistake == Mistake::NoMinusOne => {
                if trial.expected != -1 {
                    return false;
                }
                explains_a_failure = true;
            }
            _ => {}
        }
    }
    explains_a_failure
}

/// Something that the failing boards may have in common.
struct Pattern {
    /// These words follow "It fails only".
    words: &'static str,
    is_on: fn(&Board) -> bool,
}

const SIDES: [Pattern; 2] = [
    Pattern {
        words: "on odd sides",
        is_on: |board| board.columns() % 2 == 1,
    },
    Pattern {
        words: "on even sides",
        is_on: |board| board.columns() % 2 == 0,
    },
];

const PATTERNS: [Pattern; 4] = [
    Pattern {
        words: "with no route",
        is_on: |board| least_throws(board).is_none(),
    },
    Pattern {
        words: "when jumps chain",
        is_on: |board| board.jumps().any(|jump| board.jump_from(jump.to).is_some()),
    },
    Pattern {
        words: "when a ladder ends on the last square",
        is_on: |board| board.jumps().any(|jump| jump.to == board.squares()),
    },
    Pattern {
        words: "when there is a snake",
        is_on: |board| board.snakes() > 0,
    },
];

pub(super) fn shared_patterns(judge: Judge, trials: &[Trial]) -> Vec<&'static str> {
    let failures: Vec<&Trial> = trials.iter().filter(|trial| trial.has_failed()).collect();
    let is_no_coincidence = |pattern: &&Pattern| {
        let with_pattern = trials
            .iter()
            .filter(|trial| (pattern.is_on)(&trial.board))
            .count();
        let share = with_pattern as f64 / trials.len() as f64;
        failures.iter().all(|trial| (pattern.is_on)(&trial.board))
            && share.powi(failures.len() as i32) < COINCIDENCE
    };
    // Only a matrix has a side.
    let sides = if judge.gives_a_matrix() {
        &SIDES[..]
    } else {
        &[]
    };
    sides
        .iter()
        .chain(&PATTERNS)
        .filter(is_no_coincidence)
        .map(|pattern| pattern.words)
        .collect()
}
