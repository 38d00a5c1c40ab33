//! Makes a failing board smaller, by dropping jumps and squares for as long as it still fails.

use std::collections::HashSet;

use super::judge::Sizes;
use super::{Judge, RunBatches, Trial, Verdict, try_each_alone};
use crate::board::{Board, Jump, Square};

/// This many boards are tried at once, so that more than one core has work.
const BATCH: usize = 4;
/// Shrinking stops when it has spent this much. A run costs 1, unless it has to be stopped.
const BUDGET: usize = 400;
const COST_OF_A_STOPPED_RUN: usize = 100;
/// No more than this many places are tried for each kind of cut.
const MOST_PLACES: usize = 32;

/// Shrinks the most telling kind of failure. The trials that this makes are added to `trials`.
pub(super) fn smallest_failure(
    judge: Judge,
    trials: &mut Vec<Trial>,
    run: &mut RunBatches<'_>,
) -> Option<Trial> {
    let verdict = trials
        .iter()
        .map(Trial::verdict)
        .min()
        .filter(|&verdict| verdict != Verdict::Passed)?;
    let failures = || trials.iter().filter(|trial| trial.verdict() == verdict);
    // Shrinking can get stuck, so it starts from two boards that are small in different ways.
    let fewest_jumps = failures()
        .min_by_key(|trial| size_of(&trial.board))?
        .clone();
    let fewest_squares = failures()
        .min_by_key(|trial| trial.board.squares())?
        .clone();

    let tried = trials
        .iter()
        .map(|trial| judge.input(&trial.board))
        .collect();
    let mut shrinker = Shrinker {
        judge,
        verdict,
        trials,
        tried,
        spent: 0,
    };
    let results = [fewest_jumps, fewest_squares].map(|start| shrinker.shrink(start, run));
    results
        .into_iter()
        .min_by_key(|trial| size_of(&trial.board))
}

/// Fewer jumps count for more than fewer squares, since it is the jumps that a student must think about.
fn size_of(board: &Board) -> (usize, u32) {
    (board.jump_count(), board.squares())
}

struct Shrinker<'a> {
    judge: Judge,
    /// A smaller board has to fail in this same way.
    verdict: Verdict,
    trials: &'a mut Vec<Trial>,
    /// The inputs that have been run.
    tried: HashSet<String>,
    spent: usize,
}

impl Shrinker<'_> {
    fn shrink(&mut self, mut failure: Trial, run: &mut RunBatches<'_>) -> Trial {
        while let Some(smaller) = self.smaller_failure(&failure.board, run) {
            failure = smaller;
        }
        failure
    }

    fn smaller_failure(&mut self, board: &Board, run: &mut RunBatches<'_>) -> Option<Trial> {
        let judge = self.judge;
        let mut candidates = with_fewer_jumps(board)
            .chain(with_fewer_squares(board, judge))
            .filter(|board| judge.allows(board));
        while self.spent < BUDGET {
            let is_new = |board: &Board| self.tried.insert(judge.input(board));
            let batch: Vec<Board> = candidates.by_ref().filter(is_new).take(BATCH).collect();
            if batch.is_empty() {
                break;
            }
            let results = try_each_alone(&batch, run);
            let finished = results.iter().filter(|it| !it.reply.has_hit_a_limit());
            self.spent += batch.len() + COST_OF_A_STOPPED_RUN * (batch.len() - finished.count());
            let failure = results
                .iter()
                .find(|trial| trial.verdict() == self.verdict)
                .cloned();
            self.trials.extend(results);
            if failure.is_some() {
                return failure;
            }
        }
        None
    }
}

/// The board without all its jumps, then without each half, each quarter, and so on down to one.
fn with_fewer_jumps(board: &Board) -> impl Iterator<Item = Board> {
    let jumps: Vec<Jump> = board.jumps().collect();
    let mut runs: Vec<Vec<Jump>> = Vec::new();
    let mut length = jumps.len();
    while length > 0 {
        runs.extend(jumps.chunks(length).take(MOST_PLACES).map(Vec::from));
        length /= 2;
    }
    runs.into_iter().map(|run| {
        let mut smaller = board.clone();
        for jump in run {
            smaller.remove_jump(jump.from);
        }
        smaller
    })
}

/// The board cut down to each smaller size, smallest first, by taking out a run of squares.
fn with_fewer_squares(board: &Board, judge: Judge) -> impl Iterator<Item = Board> {
    let last = board.squares();
    // The cut may begin at the start, or just after the end of a jump.
    let mut places: Vec<Square> = board
        .jumps()
        .flat_map(|jump| [jump.from + 1, jump.to + 1])
        .take(MOST_PLACES)
        .collect();
    places.push(2);
    smaller_sizes(last, judge)
        .into_iter()
        .flat_map(move |size| {
            let count = last - size;
            // Taking out the squares just before the last is tried first.
            let firsts = [&[size][..], &places].concat();
            firsts
                .into_iter()
                .filter_map(move |first| without_squares(board, first, count))
        })
}

fn smaller_sizes(squares: u32, judge: Judge) -> Vec<u32> {
    let mut sizes: Vec<u32> = match judge.sizes() {
        Sizes::UpTo(_) => vec![
            2,
            8,
            squares / 8,
            squares / 2,
            squares * 3 / 4,
            squares.saturating_sub(6),
            squares - 1,
        ],
        Sizes::Exactly(_) | Sizes::SideUpTo(_) => (2..squares).collect(),
    };
    sizes.retain(|&size| size < squares && judge.sizes().allows(size));
    sizes.sort_unstable();
    sizes.dedup();
    sizes
}

/// Takes out `count` squares from `first` on, and moves the later ones down to close the gap.
/// A jump that starts among them goes too, and one that ends among them ends at the gap.
fn without_squares(board: &Board, first: Square, count: u32) -> Option<Board> {
    let gone = first..first + count;
    if gone.end > board.squares() {
        return None;
    }
    let moved = |square: Square| {
        if square < first {
            square
        } else {
            square.saturating_sub(count).max(first)
        }
    };
    let mut smaller = Board::new(board.squares() - count).ok()?;
    for jump in board.jumps().filter(|jump| !gone.contains(&jump.from)) {
        // A jump whose two ends have come together is refused, and so is left out.
        let _ = smaller.set_jump(Jump {
            from: moved(jump.from),
            to: moved(jump.to),
        });
    }
    Some(smaller)
}
