//! The picture at one place in a lesson, and the words that go with it.

use crate::board::{Board, Square};
use crate::picture::scene::{self, Pointer, Scene};
use crate::picture::vertices::{self, Vertices};
use crate::playback::{Moment, Player, StepSize, matrix};
use crate::search::Answer;
use crate::words::table::{Align, Cell, Column, Emphasis, Table};
use crate::words::{counted, headline, matrix_cell, throw_sentence};

pub struct Figure<'a> {
    pub(super) board: &'a Board,
    pub(super) subject: Subject<'a>,
    pub view: View,
    pub(super) pointer: Option<Pointer>,
    pub(super) panel: Panel,
    pub(super) is_answer_hidden: bool,
    pub(super) has_caption: bool,
}

/// What is shown on the board. A hidden route is not here at all.
pub enum Subject<'a> {
    Nothing,
    Route(&'a Answer),
    Search(Player),
}

#[derive(Debug, Clone)]
pub enum View {
    Board,
    Graph,
    Table,
    /// The board, with the pseudocode beside it.
    Code,
    Tree,
    /// With the square whose row and column are worked out.
    Matrix(Square),
    Compare(Table),
}

/// The parts of a search that stand beside its picture. With neither, it has no caption.
#[derive(Debug, Clone, Copy, Default)]
pub struct Panel {
    pub rolls: bool,
    pub queue: bool,
}

/// What there is to draw. The terminal, the page and the slides each draw all four.
pub enum Picture<'a> {
    Board(Scene<'a>),
    Graph(Scene<'a>),
    Tree(&'a Player),
    Table(Table),
}

impl Panel {
    /// What a scene shows unless it says otherwise. A press that goes through a whole layer tries
    /// too many rolls to list.
    pub fn usual(view: &View, size: StepSize) -> Self {
        Self {
            rolls: matches!(
                (view, size),
                (View::Board, StepSize::Roll | StepSize::Square)
            ),
            queue: true,
        }
    }
}

impl Figure<'_> {
    pub fn board(&self) -> &Board {
        self.board
    }

    pub fn player(&self) -> Option<&Player> {
        match &self.subject {
            Subject::Search(player) => Some(player),
            Subject::Nothing | Subject::Route(_) => None,
        }
    }

    pub fn into_player(self) -> Option<Player> {
        match self.subject {
            Subject::Search(player) => Some(player),
            Subject::Nothing | Subject::Route(_) => None,
        }
    }

    pub fn moment(&self) -> Option<Moment> {
        self.player().map(Player::moment)
    }

    pub fn picture(&self) -> Picture<'_> {
        match (&self.view, self.player()) {
            (View::Graph, _) => Picture::Graph(self.scene()),
            (View::Table, _) => Picture::Table(vertices::table(&self.scene())),
            (View::Tree, Some(player)) => Picture::Tree(player),
            (View::Matrix(square), _) => Picture::Table(matrix_table(self.board, *square)),
            (View::Compare(table), _) => Picture::Table(table.clone()),
            (View::Board | View::Code | View::Tree, _) => Picture::Board(self.scene()),
        }
    }

    fn scene(&self) -> Scene<'_> {
        let subject = match &self.subject {
            Subject::Nothing => scene::Subject::Nothing,
            Subject::Route(answer) => scene::Subject::Route(answer),
            Subject::Search(player) => scene::Subject::Search(player),
        };
        Scene {
            pointer: self.pointer,
            ..Scene::new(self.board, subject)
        }
    }

    pub fn lists_rolls(&self) -> bool {
        self.panel.rolls
    }

    /// Whether to show the queue, or the stack, heap or path that stands in its place.
    pub fn shows_queue(&self) -> bool {
        self.panel.queue
    }

    pub fn shows_code(&self) -> bool {
        matches!(self.view, View::Code)
    }

    /// The sentence under the figure. It is empty while it is held back.
    pub fn caption(&self) -> String {
        match (&self.subject, &self.view) {
            _ if !self.has_caption => String::new(),
            (Subject::Search(_), _) if !self.panel.queue && !self.panel.rolls => String::new(),
            (Subject::Search(player), _) => player.sentence(),
            (Subject::Route(answer), _) => headline(answer.throws()),
            (Subject::Nothing, View::Graph | View::Table) => self.size_of_graph(),
            (Subject::Nothing, View::Matrix(square)) => {
                let n = self.board.rules().columns();
                format!("Square {square}, on a board with n = {n}")
            }
            (Subject::Nothing, View::Compare(_)) => {
                "The work that three searches do on the same board".into()
            }
            (Subject::Nothing, _) => match self.pointer {
                Some(Pointer::Throw(throw)) => format!("{}.", throw_sentence(throw)),
                Some(Pointer::Square(_)) => String::new(),
                None => "Shortest: ?".into(),
            },
        }
    }

    fn size_of_graph(&self) -> String {
        let (board, scene) = (self.board, self.scene());
        let vertices = Vertices::of(&scene);
        let squares = (board.start()..=board.squares()).filter(|&it| vertices.contains(it));
        let edges_of_each = Vec::from_iter(squares.map(|it| board.throws_from(it).count()));
        let edges = counted(edges_of_each.iter().sum::<usize>(), "edge");
        format!(
            "This graph has {} vertices and {edges}.",
            edges_of_each.len()
        )
    }

    /// The sums that find the matrix's square, once they may be shown.
    pub fn working(&self) -> Vec<String> {
        let (View::Matrix(square), false) = (&self.view, self.is_answer_hidden) else {
            return Vec::new();
        };
        let (board, square) = (self.board, *square);
        let sums = matrix::working(square, board.rules().columns()).map(|step| step.sum);
        let (cell, value) = (matrix_cell(board, square), matrix::value(board, square));
        sums.into_iter()
            .chain([format!("{cell} = {value}")])
            .collect()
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
        is_excerpt: false,
    }
}
