//! Tests whether a program is slow because it marks squares late, so that its queue explodes.
//!
//! That mistake gives no wrong number, and any endless loop also runs out of time. So the mistake
//! is named only if it predicts, rightly, which of some new boards the program will finish.

use super::random_board::{Feature, long_route_board, random_board};
use super::runner::Resource;
use super::{Judge, Reply, RunBatches, Trial, right_answer, try_each_alone};
use crate::analysis::generate::Random;
use crate::analysis::mistakes::dequeues_when_marking_late;
use crate::board::Board;

/// No program runs out of time on fewer dequeues than this.
const FEWEST_DEQUEUES_TO_TIME_OUT: u64 = 20_000;
/// Programs that mark late differ a little in their work, as in the order of their rolls.
const SPREAD_OF_WORK: u64 = 30;
/// The new boards are chosen from this many random ones.
const BOARDS_TO_CHOOSE_FROM: usize = 2_000;
const HEAVY_BOARDS: usize = 2;
/// Counting the work on a larger board would take too long.
const MOST_SQUARES: u32 = 1_000;

/// A queue that explodes uses up the time or the memory, whichever comes first.
pub(super) fn is_overwhelmed(trial: &Trial) -> bool {
    let reply = &trial.reply;
    matches!(reply, Reply::TimedOut | Reply::Exceeded(Resource::Memory))
}

pub(super) fn is_shown(judge: Judge, trials: &[Trial], run: &mut RunBatches<'_>) -> bool {
    let Some(stopped) = lightest_stop_if_work_explains_it(trials) else {
        return false;
    };
    let mut boards = boards_like(stopped, judge);
    boards.sort_by_cached_key(dequeues_when_marking_late);

    // This board is as large, and its route is as long, but it makes little work. A program that
    // hangs on large boards or long routes hangs on it too.
    let is_as_long = |board: &&Board| right_answer(board) >= stopped.expected;
    let light = Vec::from_iter(boards.iter().find(is_as_long).cloned());
    if answers_among(&light, run) == 0 {
        return false;
    }
    // These make the most work. A program that hangs on one odd board answers them.
    let heavy: Vec<Board> = boards.into_iter().rev().take(HEAVY_BOARDS).collect();
    answers_among(&heavy, run) == 0
}

/// The board with the least work that the program was stopped on, if it answered none with much more.
fn lightest_stop_if_work_explains_it(trials: &[Trial]) -> Option<&Trial> {
    let work = |trial: &Trial| dequeues_when_marking_late(&trial.board);
    let stopped = trials.iter().filter(|trial| is_overwhelmed(trial));
    let lightest = stopped.min_by_key(|trial| work(trial))?;
    let answered = trials.iter().filter(|trial| trial.reply.number().is_some());
    let most_answered = answered.map(work).max()?;
    let is_explained = work(lightest) >= FEWEST_DEQUEUES_TO_TIME_OUT
        && most_answered < work(lightest).saturating_mul(SPREAD_OF_WORK);
    is_explained.then_some(lightest)
}

/// Other boards of the same size.
fn boards_like(stopped: &Trial, judge: Judge) -> Vec<Board> {
    let squares = stopped.board.squares();
    if squares > MOST_SQUARES {
        return Vec::new();
    }
    let random = &mut Random::new(squares.into());
    let mut boards = Vec::from_iter(long_route_board(judge, squares, random));
    for feature in Feature::ALL.into_iter().cycle().take(BOARDS_TO_CHOOSE_FROM) {
        boards.extend(random_board(judge, squares, feature, random));
    }
    boards.retain(|board| *board != stopped.board);
    boards
}

fn answers_among(boards: &[Board], run: &mut RunBatches<'_>) -> usize {
    let trials = try_each_alone(boards, run);
    trials.iter().filter_map(|it| it.reply.number()).count()
}
