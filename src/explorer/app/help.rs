//! The hint bar and the help sheet, both made from the key tables.

use super::keys::{self, Binding, Group, HelpRow};
use super::{Mode, Sheet, SheetBody};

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
    table
        .iter()
        .filter_map(|binding| binding.first_action().zip(binding.hint))
}

pub(super) fn all_hints<Action: Copy>(table: &[Binding<Action>]) -> Vec<Hint> {
    hints_in(table).map(|(_, hint)| hint).collect()
}

/// The keys for one job, each with what it does.
pub struct KeyGroup {
    pub name: &'static str,
    pub rows: Vec<(&'static str, &'static str)>,
}

const GROUPS: [(Group, &str); 5] = [
    (Group::Move, "Move"),
    (Group::Edit, "Edit"),
    (Group::Step, "Watch the search"),
    (Group::Understand, "Understand"),
    (Group::Files, "Files and leaving"),
];

fn rows_of<Action>(table: &[Binding<Action>]) -> Vec<HelpRow> {
    table.iter().filter_map(|binding| binding.help).collect()
}

pub(super) fn sheet(mode: &Mode) -> Sheet {
    let mut rows = match mode {
        Mode::Explore | Mode::Walk(_) => [
            rows_of(keys::MOTIONS),
            rows_of(keys::EXPLORE),
            keys::COMMANDS.into(),
        ]
        .concat(),
        Mode::Carry(_) => [rows_of(keys::MOTIONS), rows_of(keys::CARRY)].concat(),
        Mode::Turn(_) => rows_of(keys::TURN),
        Mode::Tree(_) => rows_of(keys::TREE),
        Mode::Lesson(_) => rows_of(keys::LESSON),
    };
    rows.extend(rows_of(keys::GENERAL));
    let mut groups = Vec::new();
    for (group, name) in GROUPS {
        let in_group = rows.iter().filter(|row| row.group == group);
        groups.push(KeyGroup {
            name,
            rows: in_group.map(|row| (row.keys, row.words)).collect(),
        });
    }
    groups.retain(|group| !group.rows.is_empty());
    Sheet {
        title: "Keys",
        body: SheetBody::Keys(groups),
        scroll: 0,
        leads_to_searches: false,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::words::joined;

    fn markdown<Action>(table: &[Binding<Action>]) -> String {
        let row = |binding: &Binding<Action>| {
            let digits = binding.digits.map(|_| "0-9".to_owned());
            let names = digits
                .into_iter()
                .chain(binding.keys.iter().map(|(key, _)| key.name()));
            format!("| `{}` | {} |\n", joined(names, "` `"), binding.description)
        };
        table.iter().map(row).collect()
    }

    #[test]
    fn the_docs_hold_the_key_tables() {
        let docs = include_str!("../../../docs/keys.md").replace('\r', "");
        for rows in [
            markdown(keys::MOTIONS) + &markdown(keys::EXPLORE),
            markdown(keys::LESSON),
        ] {
            let table = format!("|---|---|\n{rows}{}\n", markdown(keys::GENERAL));
            assert!(docs.contains(&table), "docs/keys.md should hold:\n{table}");
        }
    }
}
