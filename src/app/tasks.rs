//! The slow work that a job can do on a board.

use std::error::Error;
use std::sync::Arc;

use super::solution::Score;
use super::{Output, Sheet};
use crate::analysis::generate::{Requirements, random_seed};
use crate::analysis::mistakes;
use crate::analysis::odds::{self, Overshoot};
use crate::board::{Board, Rules, Square};
use crate::editor::{Document, Snapshot};
use crate::format::write;
use crate::lesson::Player;
use crate::report::{self, explain::Explainer};
use crate::search::{Answer, Distances, least_throws};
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
    Lesson,
    Compare,
    Odds,
    Explain(ExplainTask),
    RandomBoard(Rules),
    ReadPaste(String),
}

pub struct ExplainTask {
    /// The answer that the user's program gave.
    pub claimed: Option<i64>,
    /// The route on screen, if it is known yet.
    pub answer: Option<Arc<Answer>>,
    pub is_matrix: bool,
}

impl Task {
    pub fn run(self, snapshot: &Snapshot) -> Output {
        match self {
            Self::Solve(part, distances) => solve(part, snapshot, distances.as_deref()),
            Self::Lesson => Output::Lesson(Box::new(Player::new(snapshot.board().into_owned()))),
            Self::Compare => {
                let lines = report::compare::lines(&snapshot.board());
                Output::Sheet(Sheet::new("Three ways to solve it", lines))
            }
            Self::Odds => match odds::odds(&snapshot.board(), Overshoot::Stay) {
                Ok(odds) => Output::Sheet(Sheet::new(
                    "A game with a fair die",
                    report::odds::lines(&odds),
                )),
                Err(error) => Output::Failed(capitalised(&error.to_string())),
            },
            Self::Explain(task) => Output::Sheet(explain(task, &snapshot.board())),
            Self::RandomBoard(rules) => match random_document(rules) {
                Ok(document) => Output::Made(
                    Box::new(document),
                    "Made a random board: r makes another, u goes back",
                ),
                Err(error) => Output::Failed(capitalised(&error.to_string())),
            },
            Self::ReadPaste(text) => match Document::from_text(Document::PASTED, text) {
                Ok(document) => {
                    Output::Made(Box::new(document), "Opened the pasted board: u goes back")
                }
                Err(error) => Output::Failed(format!("The pasted text is not a board: {error}")),
            },
        }
    }
}

fn solve(part: Part, snapshot: &Snapshot, distances: Option<&Distances>) -> Output {
    let mut board = snapshot.board();
    match part {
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
        Part::Mean => match odds::quick_mean(&board) {
            Some(mean) => Output::Mean(mean),
            None => Output::Failed(String::new()),
        },
        Part::Without(square) => {
            board.to_mut().remove_jump(square);
            Output::Without(
                square,
                Score {
                    throws: least_throws(&board),
                },
            )
        }
    }
}

fn explain(task: ExplainTask, board: &Board) -> Sheet {
    let answer = task.answer.unwrap_or_else(|| Arc::new(Answer::find(board)));
    let explainer = Explainer {
        board,
        is_matrix: task.is_matrix,
        result: answer.result.as_ref(),
    };
    let mistaken = mistakes::all(board, task.is_matrix);
    let mut lines = match task.claimed {
        Some(claimed) => explainer.verdict(claimed, &mistaken),
        None => explainer.mistake_table(&mistaken),
    };
    lines.push(String::new());
    lines.extend(explainer.route());
    Sheet::new("Why this answer", lines)
}

fn random_document(rules: Rules) -> Result<Document, Box<dyn Error>> {
    // The board is made with the usual start and die, so that the recorded command repeats it.
    let shape = Rules::new(rules.squares())?.with_shape_of(rules);
    let requirements = Requirements::usual(shape, random_seed());
    let mut board = requirements.make()?;
    board.set_rules(rules)?;
    let comments = if rules.has_full_rows() {
        vec![requirements.command()]
    } else {
        Vec::new()
    };
    Ok(Document::from_text(
        Document::RANDOM,
        write::board_file(&board, &comments),
    )?)
}
