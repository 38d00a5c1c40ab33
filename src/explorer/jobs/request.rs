//! The slow work that the user can ask for.

use std::error::Error;
use std::path::PathBuf;
use std::sync::Arc;

use super::Output;
use super::open::{self, BoardToOpen, RefusedText};
use super::recover::recover;
use crate::analysis::generate::{Requirements, random_seed};
use crate::analysis::mistakes;
use crate::analysis::odds::{self, OddsError, Overshoot};
use crate::board::{Board, Rules};
use crate::cancel::{Cancel, Cancelled};
use crate::explorer::editor::{Document, Editor, Snapshot};
use crate::formats::import::{Author, Opened};
use crate::formats::native::write;
use crate::playback::{Bookmark, Player, Recording};
use crate::report::{self, explain::Explainer};
use crate::search::{Algorithm, Answer, Search};
use crate::words::capitalised;

/// The panel lists the whole route, so a page of text need not.
const MOST_LINES: usize = 500;

pub enum Request {
    /// Record this search, and take up from the bookmark if there is one.
    Lesson(Search, Option<Bookmark>),
    Tree,
    Compare,
    Odds,
    Explain(Explain),
    RandomBoard(Rules),
    BlankBoard(Rules),
    ReadPaste(String),
    Open(BoardToOpen),
    ReadAsPairs(RefusedText),
    /// Build the board at this index of the open file.
    Build(Arc<Opened>, usize),
    /// Read this rescue file, for someone who has that file on screen.
    Recover(PathBuf, Arc<Opened>),
}

pub struct Explain {
    /// The answer that the user's program gave.
    pub claimed: Option<i64>,
    /// The route on screen, if it is known yet.
    pub answer: Option<Arc<Answer>>,
    pub is_matrix: bool,
}

impl Request {
    /// What the spinner says while the request runs.
    pub fn activity(&self) -> &'static str {
        match self {
            Self::Lesson(..) | Self::Tree => "Recording the search",
            Self::Compare => "Comparing",
            Self::Odds => "Working out the odds",
            Self::Explain(_) => "Trying each mistake",
            Self::RandomBoard(_) | Self::BlankBoard(_) => "Making a board",
            Self::ReadPaste(_) => "Reading the paste",
            Self::Open(_) | Self::ReadAsPairs(_) | Self::Build(..) => "Opening",
            Self::Recover(..) => "Recovering",
        }
    }

    pub(super) fn run(self, snapshot: &Snapshot, cancel: &Cancel) -> Result<Output, Cancelled> {
        match self {
            Self::Lesson(search, bookmark) => {
                let mut player = record(&snapshot.board(), search);
                let has_moved = bookmark.is_some_and(|bookmark| player.resume(&bookmark));
                Ok(Output::Lesson { player, has_moved })
            }
            Self::Tree => {
                let mut player = record(&snapshot.board(), Search::default());
                player.go_to_end();
                Ok(Output::Tree(player))
            }
            Self::Compare => compare(&snapshot.board(), cancel),
            Self::Odds => work_out_odds(&snapshot.board(), cancel),
            Self::Explain(asked) => explain(asked, &snapshot.board(), cancel),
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
            Self::ReadPaste(text) => Ok(open::read_paste(text)),
            Self::Open(board) => Ok(open::open(board)),
            Self::ReadAsPairs(text) => Ok(open::read_as_pairs(&text)),
            Self::Build(opened, index) => {
                let editor = Editor::new(opened.file.board(index));
                Ok(Output::Built(index, Box::new(editor)))
            }
            Self::Recover(path, on_screen) => Ok(recover(&path, &on_screen)),
        }
    }
}

fn record(board: &Board, search: Search) -> Box<Player> {
    Box::new(Player::new(Arc::new(Recording::of(board, search))))
}

fn compare(board: &Board, cancel: &Cancel) -> Result<Output, Cancelled> {
    let mut attempts = Vec::new();
    for algorithm in Algorithm::ALL {
        cancel.check()?;
        attempts.push(algorithm.run(board));
    }
    let next_step = "Press s to watch any of these, step by step.";
    let lines = report::compare::lines(board, &attempts, next_step);
    Ok(Output::Comparison(lines))
}

fn work_out_odds(board: &Board, cancel: &Cancel) -> Result<Output, Cancelled> {
    match odds::odds(board, Overshoot::Stay, cancel) {
        Ok(odds) => Ok(Output::Text(
            "A game with a fair die",
            report::odds::plain_lines(&odds),
        )),
        Err(OddsError::Cancelled(cancelled)) => Err(cancelled),
        Err(error @ OddsError::TooLarge { .. }) => {
            Ok(Output::Failed(capitalised(&error.to_string())))
        }
    }
}

fn explain(asked: Explain, board: &Board, cancel: &Cancel) -> Result<Output, Cancelled> {
    let answer = asked
        .answer
        .unwrap_or_else(|| Arc::new(Answer::find(board)));
    let explainer = Explainer {
        board,
        is_matrix: asked.is_matrix,
        result: answer.result.as_ref(),
    };
    let mut mistaken = Vec::new();
    for result in mistakes::all(board, asked.is_matrix) {
        cancel.check()?;
        mistaken.push(result);
    }
    let mut lines = match asked.claimed {
        Some(claimed) => explainer.verdict(claimed, &mistaken),
        None => explainer.mistake_table(&mistaken),
    };
    lines.push(String::new());
    lines.extend(explainer.route());
    if lines.len() > MOST_LINES {
        lines.truncate(MOST_LINES);
        lines.push("… `snl-tui explain` prints the rest.".into());
    }
    Ok(Output::Text("Why this answer", lines))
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
