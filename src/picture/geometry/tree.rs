//! Where the nodes of the search tree go: a column for each number of throws, and a row for each
//! leaf. A parent is level with the middle of its leaves.
//!
//! The tree is as large as the search has made it so far. Room for its final size would give
//! away a hidden answer.

use crate::playback::{EntryId, Node, Player};

pub struct Tree {
    /// The number of throws of the first column.
    pub first_column: u32,
    pub columns: usize,
    pub rows: usize,
    /// A parent comes before its children.
    pub nodes: Vec<PlacedNode>,
    pub has_more_above: bool,
    pub has_more_below: bool,
}

pub struct PlacedNode {
    pub node: Node,
    pub is_selected: bool,
    /// The parent's place in the list of nodes, if it is in view.
    pub parent: Option<usize>,
    pub column: usize,
    first_row: usize,
    last_row: usize,
}

impl PlacedNode {
    /// How many rows from the top its middle is. A leaf in the first row is at 0.5.
    pub fn row(&self) -> f64 {
        (self.first_row + self.last_row + 1) as f64 / 2.0
    }
}

impl Tree {
    /// As much of the tree as fits, around the selected node or else around the search's work.
    pub fn new(
        player: &Player,
        selected: Option<EntryId>,
        most_columns: u32,
        most_rows: usize,
    ) -> Self {
        let focus = selected.unwrap_or_else(|| player.tree_focus(most_columns));
        let view = player.tree_view(focus, most_columns, most_rows);

        let mut nodes: Vec<PlacedNode> = Vec::new();
        // The places in `nodes` of the path in the row above, which this row may begin with.
        let mut path: Vec<usize> = Vec::new();
        for (row, row_nodes) in view.rows.iter().enumerate() {
            for (column, &node) in row_nodes.iter().enumerate() {
                match path.get(column) {
                    Some(&above) if nodes[above].node.id == node.id => nodes[above].last_row = row,
                    _ => {
                        path.truncate(column);
                        nodes.push(PlacedNode {
                            node,
                            is_selected: selected == Some(node.id),
                            parent: path.last().copied(),
                            column,
                            first_row: row,
                            last_row: row,
                        });
                        path.push(nodes.len() - 1);
                    }
                }
            }
        }
        Self {
            first_column: view.first_column,
            columns: view.rows.iter().map(Vec::len).max().unwrap_or(1),
            rows: view.rows.len(),
            nodes,
            has_more_above: view.has_more_above,
            has_more_below: view.has_more_below,
        }
    }

    /// Each node that has a parent in view, after that parent. The lit way comes last, on top.
    pub fn edges(&self) -> Vec<Edge<'_>> {
        let mut edges = Vec::new();
        for child in &self.nodes {
            if let Some(parent) = child.parent.map(|index| &self.nodes[index]) {
                edges.push(Edge {
                    parent,
                    child,
                    is_lit: parent.node.is_lit && child.node.is_lit,
                });
            }
        }
        edges.sort_by_key(|edge| edge.is_lit);
        edges
    }
}

pub struct Edge<'a> {
    pub parent: &'a PlacedNode,
    pub child: &'a PlacedNode,
    /// It is on the way from the start to the square that the search is working on.
    pub is_lit: bool,
}
