//! The part of the search tree that is in view: a column for each number of throws.
//!
//! A row is a path from the first column in view to a leaf, and a node is drawn in the first
//! row that passes through it. Rows are found outwards from the node in focus, so the work
//! depends on the size of the view and not on that of the tree.

use std::collections::{HashSet, VecDeque};

use super::{EntryId, Event, Player, SquareState};
use crate::board::{Square, Throw};

/// A column's nodes are looked for among this many entries on either side of a known one.
const REACH: u32 = 5_000;

pub struct TreeView {
    /// The number of throws of the first column.
    pub first_column: u32,
    pub rows: Vec<Vec<Node>>,
    pub has_more_above: bool,
    pub has_more_below: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Node {
    pub id: EntryId,
    pub square: Square,
    pub state: SquareState,
    /// The layer whose colour it has. A search by cost has no layers.
    pub layer: Option<u32>,
    /// The edge from its parent. The start has none.
    pub throw: Option<Throw>,
    /// What that edge costs, if costs are shown.
    pub cost: Option<u32>,
    /// It is on the way from the start to the square that the search is working on.
    pub is_lit: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Towards {
    Earlier,
    Later,
}

impl Player {
    /// The entry to keep in a view of this many columns. The view follows the walk back, and
    /// returns to the finish once that is over.
    pub fn tree_focus(&self, columns: u32) -> EntryId {
        let current = self.current_entry();
        let Some(walked_to) = self.throws_not_walked().filter(|&throws| throws > 0) else {
            return current;
        };
        self.entry_on_route(walked_to + columns - 1)
            .unwrap_or(current)
    }

    /// The entry where the route stands after this many throws, if it is that long and the search
    /// kept parents. This saves walking back to it from the finish.
    fn entry_on_route(&self, throws: u32) -> Option<EntryId> {
        let recording = self.recording();
        let route = recording
            .route()
            .filter(|_| self.description().keeps_parents)?;
        let square = route.throws().get(throws as usize)?.from;
        recording.best_entry(square, recording.end_position)
    }

    /// Lays out as many columns and rows as fit, around `focus`.
    pub fn tree_view(&self, focus: EntryId, columns: u32, rows: usize) -> TreeView {
        let recording = self.recording();
        // While a square is expanded, its children need the column to its right.
        let columns_ahead = u32::from(self.expanding().is_some() && columns > 1);
        let first_column =
            (recording.entry(focus).throws + 1 + columns_ahead).saturating_sub(columns);
        let is_in_view = |id: &EntryId| recording.entry(*id).throws >= first_column;
        let mut path: Vec<EntryId> = recording.ancestors(focus).take_while(is_in_view).collect();
        path.reverse();

        let forest = Forest {
            player: self,
            roots: self.column_around(path[0]),
            columns: columns as usize,
        };
        let first_row = forest.down_to_leaf(path, Towards::Later);
        let paths = forest.rows_around(first_row, rows);
        let has_more = |path: Option<&Vec<EntryId>>, towards| {
            path.is_some_and(|path| forest.next_row(path, towards).is_some())
        };
        let lit = self.lit_entries(first_column, first_column + columns);
        TreeView {
            first_column,
            has_more_above: has_more(paths.front(), Towards::Earlier),
            has_more_below: has_more(paths.back(), Towards::Later),
            rows: paths
                .iter()
                .map(|path| forest.nodes_of(path, &lit))
                .collect(),
        }
    }

    /// The entries so far that have as many throws as `id`, from the top of the column down.
    fn column_around(&self, id: EntryId) -> Vec<EntryId> {
        let recording = self.recording();
        let added = recording.added_during(0..self.position() + 1);
        let nearby = id.saturating_sub(REACH)..added.end.min(id + REACH);
        nearby
            .filter(|&other| recording.entry(other).throws == recording.entry(id).throws)
            .collect()
    }

    /// The entry above or below `id` in its column, or `id` itself at the column's end.
    pub fn entry_beside(&self, id: EntryId, towards: Towards) -> EntryId {
        neighbour(&self.column_around(id), id, towards).unwrap_or(id)
    }

    /// The first child of `id` or, if it has none, of the nearest entry in its column that has.
    pub fn entry_to_the_right(&self, id: EntryId) -> EntryId {
        let mut column = self.column_around(id);
        column.sort_by_key(|other| other.abs_diff(id));
        let first_child = |other| {
            self.recording()
                .children(other, self.position())
                .first()
                .copied()
        };
        column.into_iter().find_map(first_child).unwrap_or(id)
    }

    pub fn has_children(&self, id: EntryId) -> bool {
        !self.recording().children(id, self.position()).is_empty()
    }

    pub fn entry_to_the_left(&self, id: EntryId) -> EntryId {
        self.recording().entry(id).parent
    }

    /// The entries of the line that lie in these columns.
    fn lit_entries(&self, first_column: u32, last_column: u32) -> HashSet<EntryId> {
        let (first_column, last_lit) = match self.throws_not_walked() {
            Some(walked_to) => (
                first_column.max(walked_to),
                self.entry_on_route(last_column),
            ),
            None if self.expanding().is_some() => (first_column, None),
            None => return HashSet::new(),
        };
        let throws = |id: &EntryId| self.recording().entry(*id).throws;
        let ancestors = self
            .recording()
            .ancestors(last_lit.unwrap_or(self.current_entry()));
        ancestors
            .take_while(|id| throws(id) >= first_column)
            .filter(|id| throws(id) <= last_column)
            .collect()
    }

    fn state_of_entry(&self, id: EntryId, is_lit: bool) -> SquareState {
        if self.expanding() == Some(id) {
            SquareState::Expanding
        } else if is_lit && matches!(self.event(), Event::WalkBack(_)) {
            SquareState::OnRoute
        } else if self.recording().taken_at(id) > self.position() {
            SquareState::Waiting
        } else {
            SquareState::Done
        }
    }
}

/// The trees that hang from the first column in view, cut off at the last.
struct Forest<'a> {
    player: &'a Player,
    roots: Vec<EntryId>,
    columns: usize,
}

impl Forest<'_> {
    /// The entries that can follow `path`. After an empty path they are the roots.
    fn children(&self, path: &[EntryId]) -> Vec<EntryId> {
        match path.last() {
            None => self.roots.clone(),
            Some(_) if path.len() == self.columns => Vec::new(),
            Some(&parent) => self
                .player
                .recording()
                .children(parent, self.player.position()),
        }
    }

    /// Going down the rows, a subtree is entered at its first leaf; going up, at its last.
    fn down_to_leaf(&self, mut path: Vec<EntryId>, towards: Towards) -> Vec<EntryId> {
        loop {
            let children = self.children(&path);
            match (towards, children.as_slice()) {
                (_, []) => return path,
                (Towards::Later, [child, ..]) | (Towards::Earlier, [.., child]) => {
                    path.push(*child)
                }
            }
        }
    }

    /// Climbs back to the nearest node that has a sibling on that side, and goes down from there.
    fn next_row(&self, path: &[EntryId], towards: Towards) -> Option<Vec<EntryId>> {
        (0..path.len()).rev().find_map(|column| {
            let sibling = neighbour(&self.children(&path[..column]), path[column], towards)?;
            Some(self.down_to_leaf([&path[..column], &[sibling]].concat(), towards))
        })
    }

    /// Takes rows from below and from above in turn, so that `first` ends up near the middle.
    fn rows_around(&self, first: Vec<EntryId>, most: usize) -> VecDeque<Vec<EntryId>> {
        let mut rows = VecDeque::from([first]);
        for _ in 0..most {
            if rows.len() < most
                && let Some(below) = self.next_row(&rows[rows.len() - 1], Towards::Later)
            {
                rows.push_back(below);
            }
            if rows.len() < most
                && let Some(above) = self.next_row(&rows[0], Towards::Earlier)
            {
                rows.push_front(above);
            }
        }
        rows
    }

    fn nodes_of(&self, path: &[EntryId], lit: &HashSet<EntryId>) -> Vec<Node> {
        let recording = self.player.recording();
        let mut nodes = Vec::new();
        for &id in path {
            let throw = recording.throw_to(id);
            nodes.push(Node {
                id,
                square: recording.entry(id).square,
                state: self.player.state_of_entry(id, lit.contains(&id)),
                layer: self.player.layer_of(recording.entry(id)),
                throw,
                cost: throw.and_then(|throw| self.player.shown_cost(throw)),
                is_lit: lit.contains(&id),
            });
        }
        nodes
    }
}

fn neighbour(sorted: &[EntryId], id: EntryId, towards: Towards) -> Option<EntryId> {
    let index = sorted.binary_search(&id).ok()?;
    match towards {
        Towards::Earlier => sorted[..index].last().copied(),
        Towards::Later => sorted.get(index + 1).copied(),
    }
}
