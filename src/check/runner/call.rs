//! What a driver needs to call a student's function: which one it is, and its arguments.
//!
//! A driver reads the calls from standard input, as whole numbers. Each call is its number of
//! arguments, and each argument is its number of rows, its number of columns, and its cells. The
//! driver writes each result on a line of `output.txt`, which it makes before it runs any of the
//! student's code. That leaves standard output free for debug prints, however many there are.

use super::Definition;
use crate::words::joined;

pub struct Call<'a> {
    pub definition: &'a Definition,
    pub kinds: Vec<ArgumentKind>,
    pub wants_sanitizer: bool,
}

/// Each driver turns these into the types that its language has for them.
#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum ArgumentKind {
    /// One row of one cell.
    Number,
    /// One row.
    List,
    Table,
    /// Rows of a key and a value.
    Map,
}

pub struct Argument {
    pub kind: ArgumentKind,
    pub rows: Vec<Vec<i64>>,
}

/// What one process reads.
pub struct RunInput {
    pub text: String,
    /// How many numbers it should give back.
    pub answers: usize,
    /// It may print prompts and words too, and its last whole number is its answer.
    pub may_label_its_answer: bool,
}

impl Call<'_> {
    /// `table,number`, for a driver that finds the function as it runs.
    pub(super) fn kinds_as_a_word(&self) -> String {
        joined(&self.kinds, ",")
    }

    /// The arguments as source code, for a driver that is compiled together with the function.
    pub(super) fn arguments_in_code(&self, write: fn(ArgumentKind, usize) -> String) -> String {
        let kinds = self.kinds.iter().enumerate();
        joined(kinds.map(|(index, &kind)| write(kind, index)), ", ")
    }
}

impl Argument {
    pub fn as_json(&self) -> String {
        let cells = joined(self.rows.concat(), ",");
        let row = |row: &Vec<i64>| format!("[{}]", joined(row, ","));
        let entry = |row: &Vec<i64>| format!("\"{}", joined(row, "\":"));
        match self.kind {
            ArgumentKind::Number => cells,
            ArgumentKind::List => format!("[{cells}]"),
            ArgumentKind::Table => format!("[{}]", joined(self.rows.iter().map(row), ",")),
            ArgumentKind::Map => format!("{{{}}}", joined(self.rows.iter().map(entry), ",")),
        }
    }

    fn for_a_driver(&self) -> String {
        let columns = self.rows.first().map_or(0, Vec::len);
        let cells = joined(self.rows.concat(), " ");
        format!("{} {columns} {cells}\n", self.rows.len())
    }
}

impl RunInput {
    pub fn one_answer(text: String) -> Self {
        Self {
            text,
            answers: 1,
            may_label_its_answer: false,
        }
    }

    pub fn calls(calls: impl ExactSizeIterator<Item = Vec<Argument>>) -> Self {
        let answers = calls.len();
        let mut text = String::new();
        for arguments in calls {
            text += &format!("{}\n", arguments.len());
            text.extend(arguments.iter().map(Argument::for_a_driver));
        }
        Self {
            text,
            answers,
            may_label_its_answer: false,
        }
    }
}
