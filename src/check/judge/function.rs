//! A function that a judge calls: its name, and what each parameter holds of the board.

use std::fmt;

use crate::board::{Board, Jump};
use crate::check::runner::{Argument, ArgumentKind};
use crate::formats::native::write;
use crate::words::joined;

#[derive(Debug)]
pub struct Function {
    pub name: &'static str,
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
        name.replace('_', "").eq_ignore_ascii_case(self.name)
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
