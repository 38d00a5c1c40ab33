//! A function that a judge calls: its name, and what each parameter holds of the board.

use std::fmt;

use crate::board::{Board, Jump};
use crate::check::runner::{Argument, ArgumentKind};
use crate::formats::native::write;
use crate::words::joined;

#[derive(Debug)]
pub struct Function {
    pub name: &'static str,
    /// Other names that people give it. These alone do not show that a function is the judge's.
    pub other_names: &'static [&'static str],
    /// Each has the name that the judge gives it.
    pub parameters: &'static [(&'static str, Parameter)],
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Parameter {
    Side,
    Squares,
    JumpCount,
    Matrix,
    LadderPairs,
    SnakePairs,
    FlatLadders,
    FlatSnakes,
    FlatJumps,
    /// For each square, counted from 0, where its jump ends or else -1.
    MovesFromZero,
    JumpMap,
}

impl Function {
    /// People also spell `snakesAndLadders` as `snakes_and_ladders` or `SnakesAndLadders`.
    pub fn is_called(&self, name: &str) -> bool {
        is_a_spelling_of(name, self.name)
    }

    pub fn may_be_called(&self, name: &str) -> bool {
        let mut others = self.other_names.iter();
        self.is_called(name) || others.any(|other| is_a_spelling_of(name, other))
    }

    /// Whether each parameter that is no plain number has our name for it, give or take an `s`.
    /// `declared` has the text of each, which may include its type.
    pub fn names_its_jumps_as_in(&self, declared: &[String]) -> bool {
        let singular = |word: &str| word.trim_end_matches('s').to_lowercase();
        let has_our_name = |(&(name, parameter), text): (&(&str, Parameter), &String)| {
            let mut words = text.split(|symbol: char| !symbol.is_alphanumeric());
            parameter.kind() == ArgumentKind::Number
                || words.any(|it| singular(it) == singular(name))
        };
        self.parameters.iter().zip(declared).all(has_our_name)
    }

    pub fn takes_the_side(&self) -> bool {
        self.each_parameter().any(|each| each == Parameter::Side)
    }

    /// A line for each parameter, such as `  n is the number of squares.`
    pub fn meanings(&self) -> impl Iterator<Item = String> {
        let parameters = self.parameters.iter();
        parameters.map(|(name, parameter)| format!("  {name} {}.", parameter.meaning()))
    }

    /// The arguments as Python writes them, such as `16, {5: 14}`.
    pub fn arguments_in_a_call(&self, board: &Board) -> String {
        let arguments = joined(self.arguments(board).iter().map(Argument::as_json), ",");
        let spaced = arguments.replace(',', ", ").replace(':', ": ");
        spaced.replace('"', "")
    }

    pub fn takes_a_matrix(&self) -> bool {
        self.each_parameter().any(|each| each == Parameter::Matrix)
    }

    pub fn kinds(&self) -> Vec<ArgumentKind> {
        self.each_parameter().map(Parameter::kind).collect()
    }

    pub fn arguments(&self, board: &Board) -> Vec<Argument> {
        let argument = |parameter: Parameter| Argument {
            kind: parameter.kind(),
            rows: parameter.rows(board),
        };
        self.each_parameter().map(argument).collect()
    }

    /// One argument a line.
    pub fn arguments_as_json(&self, board: &Board) -> String {
        joined(self.arguments(board).iter().map(Argument::as_json), "\n") + "\n"
    }

    /// `ladders, snakes`
    pub fn parameter_names(&self) -> String {
        joined(self.parameters.iter().map(|(name, _)| name), ", ")
    }

    fn each_parameter(&self) -> impl Iterator<Item = Parameter> {
        self.parameters.iter().map(|&(_, parameter)| parameter)
    }
}

impl fmt::Display for Function {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}({})", self.name, self.parameter_names())
    }
}

impl Parameter {
    /// These words follow the parameter's name.
    fn meaning(self) -> &'static str {
        match self {
            Self::Side => "is the length of the board's side, which squared is the last square",
            Self::Squares => "is the number of squares",
            Self::JumpCount => "is the number of jumps",
            Self::Matrix => "has the rows from the top, with the end of each jump or else -1",
            Self::LadderPairs => "has a pair for each ladder: its start and its end",
            Self::SnakePairs => "has a pair for each snake: its start and its end",
            Self::FlatLadders => "has the start and the end of each ladder in turn",
            Self::FlatSnakes => "has the start and the end of each snake in turn",
            Self::FlatJumps => "has the start and the end of each jump in turn",
            Self::MovesFromZero => "has each square's jump or else -1, with squares counted from 0",
            Self::JumpMap => "maps the start of each jump to its end, and has no other square",
        }
    }

    fn kind(self) -> ArgumentKind {
        match self {
            Self::Side | Self::Squares | Self::JumpCount => ArgumentKind::Number,
            Self::FlatLadders | Self::FlatSnakes | Self::FlatJumps | Self::MovesFromZero => {
                ArgumentKind::List
            }
            Self::Matrix | Self::LadderPairs | Self::SnakePairs => ArgumentKind::Table,
            Self::JumpMap => ArgumentKind::Map,
        }
    }

    fn rows(self, board: &Board) -> Vec<Vec<i64>> {
        let (ladders, snakes) = board.ladders_and_snakes();
        match self {
            Self::Side => vec![vec![board.squares().isqrt().into()]],
            Self::Squares => vec![vec![board.squares().into()]],
            Self::JumpCount => vec![vec![board.jump_count() as i64]],
            Self::Matrix => write::matrix_rows(board).map(Vec::from_iter).collect(),
            Self::LadderPairs => pairs(ladders),
            Self::SnakePairs => pairs(snakes),
            Self::FlatLadders => vec![pairs(ladders).concat()],
            Self::FlatSnakes => vec![pairs(snakes).concat()],
            Self::FlatJumps => vec![pairs(board.jumps()).concat()],
            Self::MovesFromZero => vec![moves_from_zero(board)],
            Self::JumpMap => pairs(board.jumps()),
        }
    }
}

fn is_a_spelling_of(name: &str, usual: &str) -> bool {
    name.replace('_', "").eq_ignore_ascii_case(usual)
}

fn pairs(jumps: impl IntoIterator<Item = Jump>) -> Vec<Vec<i64>> {
    let pair = |jump: Jump| vec![jump.from.into(), jump.to.into()];
    jumps.into_iter().map(pair).collect()
}

fn moves_from_zero(board: &Board) -> Vec<i64> {
    let end_of = |square| match board.jump_from(square) {
        Some(jump) => i64::from(jump.to) - 1,
        None => -1,
    };
    (1..=board.squares()).map(end_of).collect()
}
