//! The hint bar and the help sheet, both made from the key tables.

use super::keys::{self, Binding};
use super::{Mode, Sheet};
use crate::words::joined;

/// A key and a word or two, for the hint bar.
#[derive(Debug, Clone, Copy)]
pub struct Hint {
    pub key: &'static str,
    pub words: &'static str,
    /// It keeps its place when the bar is short of room.
    pub is_essential: bool,
}

impl Hint {
    pub(super) fn saying(self, words: &'static str) -> Self {
        Self { words, ..self }
    }

    pub(super) fn essential(self) -> Self {
        Self {
            is_essential: true,
            ..self
        }
    }
}

/// Each hint of a table, with the action of its first key.
pub(super) fn hints_in<Action: Copy>(
    table: &[Binding<Action>],
) -> impl Iterator<Item = (Action, Hint)> {
    table.iter().filter_map(|binding| {
        let &(_, action) = binding.keys.first()?;
        Some((action, binding.hint?))
    })
}

pub(super) fn all_hints<Action: Copy>(table: &[Binding<Action>]) -> Vec<Hint> {
    hints_in(table).map(|(_, hint)| hint).collect()
}

const KEY_COLUMN: usize = 17;
const LEGEND: [(&str, &str); 5] = [
    ("", ""),
    ("▲38  ▼6", "A ladder up to 38; a snake down to 6"),
    ("#2", "The route's second stop"),
    ("*", "The route lands here and jumps away"),
    ("[5]", "The cursor"),
];

#[derive(Clone)]
struct Row {
    keys: Vec<String>,
    help: &'static str,
}

fn rows_of<Action>(table: &[Binding<Action>]) -> Vec<Row> {
    let row = |binding: &Binding<Action>| Row {
        keys: binding.keys.iter().map(|(key, _)| key.name()).collect(),
        help: binding.help,
    };
    table.iter().map(row).collect()
}

fn explore_rows() -> Vec<Row> {
    [
        rows_of(keys::MOTIONS),
        rows_of(keys::EXPLORE),
        rows_of(keys::GENERAL),
    ]
    .concat()
}

fn lesson_rows() -> Vec<Row> {
    [rows_of(keys::LESSON), rows_of(keys::GENERAL)].concat()
}

pub(super) fn sheet(mode: &Mode) -> Sheet {
    let rows = match mode {
        Mode::Explore => explore_rows(),
        Mode::Carry(_) => [
            rows_of(keys::MOTIONS),
            rows_of(keys::CARRY),
            rows_of(keys::GENERAL),
        ]
        .concat(),
        Mode::Lesson(_) => lesson_rows(),
    };
    let line = |keys: &str, meaning: &str| format!("{keys:<KEY_COLUMN$}{meaning}");
    let mut lines: Vec<String> = rows
        .iter()
        .map(|row| line(&joined(&row.keys, " "), row.help))
        .collect();
    if mode.shows_solution() {
        lines.extend(LEGEND.map(|(mark, meaning)| line(mark, meaning)));
    }
    Sheet {
        lead: KEY_COLUMN,
        ..Sheet::new("Keys", lines)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_docs_hold_the_key_tables() {
        let docs = include_str!("../../docs/keys.md").replace('\r', "");
        for rows in [explore_rows(), lesson_rows()] {
            let line = |row: &Row| format!("| `{}` | {} |\n", joined(&row.keys, "` `"), row.help);
            let table = format!("|---|---|\n{}\n", rows.iter().map(line).collect::<String>());
            assert!(docs.contains(&table), "docs/keys.md should hold:\n{table}");
        }
    }
}
