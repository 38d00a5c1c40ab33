//! The picture at one place in a lesson, and the words that go with it.

use crate::board::{Board, Square};
use crate::picture::scene::{Scene, Subject};
use crate::playback::{Moment, Player, StepSize, matrix};
use crate::search::Answer;
use crate::words::{headline, joined, matrix_cell, summary};

/// A description of a board names no more of its jumps than this.
const MOST_JUMPS_DESCRIBED: usize = 30;

pub enum Figure<'a> {
    Board {
        board: &'a Board,
        /// This is `None` while it is hidden.
        answer: Option<&'a Answer>,
    },
    Search(Player),
    Tree(Player),
    Matrix {
        board: &'a Board,
        square: Square,
        /// Whether to show the sums that lead from the square to its row and column.
        shows_working: bool,
    },
    Compare {
        board: &'a Board,
        /// The first row and the first column are headings.
        rows: &'a [Vec<String>],
    },
}

impl Figure<'_> {
    pub fn board(&self) -> &Board {
        match self {
            Self::Board { board, .. }
            | Self::Matrix { board, .. }
            | Self::Compare { board, .. } => board,
            Self::Search(player) | Self::Tree(player) => player.board(),
        }
    }

    pub fn player(&self) -> Option<&Player> {
        match self {
            Self::Search(player) | Self::Tree(player) => Some(player),
            Self::Board { .. } | Self::Matrix { .. } | Self::Compare { .. } => None,
        }
    }

    pub fn moment(&self) -> Option<Moment> {
        self.player().map(Player::moment)
    }

    /// What to paint, if the figure is a picture of the board.
    pub fn scene(&self) -> Option<Scene<'_>> {
        let subject = match self {
            Self::Board { answer, .. } => answer.map_or(Subject::Nothing, Subject::Route),
            Self::Search(player) => Subject::Search(player),
            Self::Tree(_) | Self::Matrix { .. } | Self::Compare { .. } => return None,
        };
        Some(Scene::new(self.board(), subject))
    }

    /// A press that goes through a whole layer tries too many rolls to list.
    pub fn lists_rolls(&self) -> bool {
        let is_small = |size| matches!(size, StepSize::Roll | StepSize::Square);
        matches!(self, Self::Search(player) if is_small(player.size()))
    }

    /// The sentence under the figure.
    pub fn caption(&self) -> String {
        match self {
            Self::Board { answer: None, .. } => "Shortest: ?".into(),
            Self::Board {
                answer: Some(answer),
                ..
            } => headline(answer.throws()),
            Self::Search(player) | Self::Tree(player) => player.sentence(),
            Self::Matrix { board, square, .. } => {
                let n = board.rules().columns();
                format!("Square {square}, on a board with n = {n}")
            }
            Self::Compare { .. } => "The work that three searches do on the same board".into(),
        }
    }

    /// The sums that find the matrix's square, once they may be shown.
    pub fn working(&self) -> Vec<String> {
        let &Self::Matrix {
            board,
            square,
            shows_working: true,
        } = self
        else {
            return Vec::new();
        };
        let sums = matrix::working(square, board.rules().columns()).map(|step| step.sum);
        let (cell, value) = (matrix_cell(board, square), matrix::value(board, square));
        sums.into_iter()
            .chain([format!("{cell} = {value}")])
            .collect()
    }

    /// The cells of a matrix or a comparison. The first row and the first column are headings.
    pub fn table(&self) -> Vec<Vec<String>> {
        match self {
            Self::Compare { rows, .. } => rows.to_vec(),
            Self::Matrix { board, square, .. } => matrix_table(board, *square),
            Self::Board { .. } | Self::Search(_) | Self::Tree(_) => Vec::new(),
        }
    }

    /// The picture in words, for someone who cannot see it.
    pub fn description(&self) -> String {
        let board = self.board();
        let jumps = joined(board.jumps().take(MOST_JUMPS_DESCRIBED), ", ");
        let subject = match self {
            Self::Tree(_) => "The search tree of a board",
            _ => "A board",
        };
        format!("{subject}: {}. {jumps}. {}", summary(board), self.caption())
    }
}

/// Each cell has its square's number, and below that its value. The chosen one is in brackets.
fn matrix_table(board: &Board, chosen: Square) -> Vec<Vec<String>> {
    let n = board.rules().columns() as usize;
    let mut rows = vec![vec![String::new(); n + 1]; n + 1];
    for square in 1..=board.squares() {
        let (r, c) = board.rules().matrix_index(square);
        let (row, column) = (r as usize + 1, c as usize + 1);
        rows[0][column] = format!("c={c}");
        rows[row][0] = format!("r={r}");
        let value = matrix::value(board, square);
        rows[row][column] = if square == chosen {
            format!("#{square}\n[ {value} ]")
        } else {
            format!("#{square}\n{value}")
        };
    }
    rows
}
