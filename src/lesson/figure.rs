//! The picture at one place in a lesson, and the words that go with it.

use crate::board::{Board, Square};
use crate::picture::scene::{Scene, Subject};
use crate::playback::{Moment, Player, StepSize, matrix};
use crate::search::Answer;
use crate::words::table::{Align, Cell, Column, Emphasis, Table};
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
        table: &'a Table,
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

    /// What to draw, if the figure is a table.
    pub fn table(&self) -> Option<Table> {
        match *self {
            Self::Compare { table, .. } => Some(table.clone()),
            Self::Matrix { board, square, .. } => Some(matrix_table(board, square)),
            Self::Board { .. } | Self::Search(_) | Self::Tree(_) => None,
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

/// Each cell has its value, with its square's number as a note.
fn matrix_table(board: &Board, chosen: Square) -> Table {
    let rules = board.rules();
    let n = rules.columns() as usize;
    let mut columns = vec![Column::default()];
    columns.extend((0..n).map(|c| Column::new(format!("c={c}"), Align::Centre)));
    let mut rows = vec![vec![Cell::default(); n + 1]; n];
    for square in 1..=board.squares() {
        let (r, c) = rules.matrix_index(square);
        let row = &mut rows[r as usize];
        row[0] = Cell::new(format!("r={r}"));
        let emphasis = if square == chosen {
            Emphasis::Changed
        } else if board.jump_from(square).is_none() {
            Emphasis::Faint
        } else {
            Emphasis::Plain
        };
        row[c as usize + 1] = Cell {
            note: Some(format!("#{square}")),
            ..Cell::new(matrix::value(board, square)).with_emphasis(emphasis)
        };
    }
    let (chosen_row, _) = rules.matrix_index(chosen);
    Table {
        columns,
        rows,
        has_row_headings: true,
        row_in_hand: Some(chosen_row as usize),
    }
}
