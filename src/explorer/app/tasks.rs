//! The slow work that a job can do on a board.

use std::error::Error;
use std::sync::Arc;

use super::solution::Score;
use super::{Output, Sheet};
use crate::analysis::generate::{Requirements, random_seed};
use crate::analysis::mistakes;
use crate::analysis::odds::{self, OddsError, Overshoot};
use crate::board::{Board, Rules, Square};
use crate::cancel::{Cancel, Cancelled};
use crate::explorer::editor::{Document, Snapshot};
use crate::formats::import::Author;
use crate::formats::native::write;
use crate::lesson::{Bookmark, Player, Recording};
use crate::report::{self, explain::Explainer};
use crate::search::{Algorithm, Answer, Distances, Variant, least_throws};
use crate::words::capitalised;

/// One part of a board's solution.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Part {
    Answer,
    Distances,
    /// Another of the shortest routes, by its index.
    Route(i64),
    Mean,
    /// The score without the jump that starts on this square.
    Without(Square),
}

pub enum Task {
    /// The distances come along if they are known, since picking a route needs them.
    Solve(Part, Option<Arc<Distances>>),
    /// Record this search, and take up from the bookmark if there is one.
    Lesson(Variant, Option<Bookmark>),
    Tree,
    Compare,
    Odds,
    Explain(ExplainTask),
    RandomBoard(Rules),
    BlankBoard(Rules),
    ReadPaste(String),
}

pub struct ExplainTask {
    /// The answer that the user's program gave.
    pub claimed: Option<i64>,
    /// The route on screen, if it is known yet.
    pub answer: Option<Arc<Answer>>,
    pub is_matrix: bool,
}

impl Part {
    pub(super) fn activity(self) -> &'static str {
        match self {
            Self::Answer | Self::Route(_) => "Solving",
            Self::Distances => "Counting routes",
            Self::Mean => "Finding the average game",
            Self::Without(_) => "Solving without this jump",
        }
    }
}

impl Task {
    /// What the spinner says while the task runs.
    pub(super) fn activity(&self) -> &'static str {
        match self {
            Self::Solve(part, _) => part.activity(),
            Self::Lesson(..) | Self::Tree => "Recording the search",
            Self::Compare => "Comparing",
            Self::Odds => "Working out the odds",
            Self::Explain(_) => "Trying each mistake",
            Self::RandomBoard(_) | Self::BlankBoard(_) => "Making a board",
            Self::ReadPaste(_) => "Reading the paste",
        }
    }

    pub fn run(self, snapshot: &Snapshot, cancel: &Cancel) -> Result<Output, Cancelled> {
        match self {
            Self::Solve(part, distances) => solve(part, snapshot, distances.as_deref(), cancel),
            Self::Lesson(variant, bookmark) => {
                let mut player = record(&snapshot.board(), variant);
                let has_moved = bookmark.is_some_and(|bookmark| player.resume(&bookmark));
                Ok(Output::Lesson { player, has_moved })
            }
            Self::Tree => {
                let mut player = record(&snapshot.board(), Variant::Bfs);
                player.go_to_end();
                Ok(Output::Tree(player))
            }
            Self::Compare => compare(&snapshot.board(), cancel),
            Self::Odds => work_out_odds(&snapshot.board(), cancel),
            Self::Explain(task) => explain(task, &snapshot.board(), cancel),
            Self::RandomBoard(rules) => Ok(match random_document(rules, cancel) {
                Ok(document) => Output::Made(
                    Box::new(document),
                    "Made a random board: r makes another, u goes back",
                ),
                Err(error) => Output::Failed(capitalised(&error.to_string())),
            }),
            Self::BlankBoard(rules) => Ok(match Document::blank(rules) {
                Ok(document) => Output::Made(
                    Box::new(document),
                    "Made an empty board: two numbers add a snake or a ladder, u goes back",
                ),
                Err(error) => Output::Failed(capitalised(&error.to_string())),
            }),
            Self::ReadPaste(text) => Ok(
                match Document::from_text("pasted board", Author::User, text) {
                    Ok(document) => {
                        Output::Made(Box::new(document), "Opened the pasted board: u goes back")
                    }
                    Err(error) => {
                        Output::Failed(format!("The pasted text is not a board: {error}"))
                    }
                },
            ),
        }
    }
}

fn solve(
    part: Part,
    snapshot: &Snapshot,
    distances: Option<&Distances>,
    cancel: &Cancel,
) -> Result<Output, Cancelled> {
    let mut board = snapshot.board();
    cancel.check()?;
    Ok(match part {
        Part::Answer => Output::Answer(Answer::find(&board)),
        Part::Distances => Output::Distances(Distances::measure(&board)),
        Part::Route(index) => {
            let route = distances.and_then(|distances| distances.routes.nth(&board, index));
            match route {
                Some(route) => Output::Answer(Answer::new(Ok(route), index)),
                None => Output::Answer(Answer {
                    index,
                    ..Answer::find(&board)
                }),
            }
        }
        Part::Mean => Output::Mean(odds::mean(&board, cancel)?),
        Part::Without(square) => {
            board.to_mut().remove_jump(square);
            Output::Without(square, score(&board, cancel)?)
        }
    })
}

fn score(board: &Board, cancel: &Cancel) -> Result<Score, Cancelled> {
    let mean = if odds::is_within_limits(board) {
        Some(odds::mean(board, cancel)?)
    } else {
        None
    };
    Ok(Score {
        throws: least_throws(board),
        mean,
    })
}

fn record(board: &Board, variant: Variant) -> Box<Player> {
    Box::new(Player::new(Arc::new(Recording::of(board, variant))))
}

fn compare(board: &Board, cancel: &Cancel) -> Result<Output, Cancelled> {
    let mut attempts = Vec::new();
    for algorithm in Algorithm::ALL {
        cancel.check()?;
        attempts.push(algorithm.run(board));
    }
    let lines = report::compare::lines(board, &attempts);
    Ok(Output::Sheet(Sheet::new("Three ways to solve it", lines)))
}

fn work_out_odds(board: &Board, cancel: &Cancel) -> Result<Output, Cancelled> {
    match odds::odds(board, Overshoot::Stay, cancel) {
        Ok(odds) => Ok(Output::Sheet(Sheet::new(
            "A game with a fair die",
            report::odds::plain_lines(&odds),
        ))),
        Err(OddsError::Cancelled(cancelled)) => Err(cancelled),
        Err(error @ OddsError::TooLarge { .. }) => {
            Ok(Output::Failed(capitalised(&error.to_string())))
        }
    }
}

fn explain(task: ExplainTask, board: &Board, cancel: &Cancel) -> Result<Output, Cancelled> {
    let answer = task.answer.unwrap_or_else(|| Arc::new(Answer::find(board)));
    let explainer = Explainer {
        board,
        is_matrix: task.is_matrix,
        result: answer.result.as_ref(),
    };
    let mut mistaken = Vec::new();
    for result in mistakes::all(board, task.is_matrix) {
        cancel.check()?;
        mistaken.push(result);
    }
    let mut lines = match task.claimed {
        Some(claimed) => explainer.verdict(claimed, &mistaken),
        None => explainer.mistake_table(&mistaken),
    };
    lines.push(String::new());
    lines.extend(explainer.route());
    Ok(Output::Sheet(Sheet::new("Why this answer", lines)))
}

fn random_document(rules: Rules, cancel: &Cancel) -> Result<Document, Box<dyn Error>> {
    // The board is made with the usual start and die, so that the recorded command repeats it.
    let shape = Rules::new(rules.squares())?.with_shape_of(rules);
    let requirements = Requirements::usual(shape, random_seed());
    let mut board = requirements.make()?;
    cancel.check()?;
    board.set_rules(rules)?;
    let comments = if rules.has_full_rows() {
        vec![requirements.command()]
    } else {
        Vec::new()
    };
    let text = write::board_file(&board, &comments);
    Ok(Document::from_text(
        "random board",
        Author::Generator,
        text,
    )?)
}
