//! What a student's function is given: a graph, a start and a goal.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap, HashMap};
use std::sync::Arc;

use crate::board::{Board, Square};
use crate::search::CostRule;
use crate::words::counted;

/// A student's program may name any whole number, so this is wider than a square.
pub type Vertex = i64;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Edge {
    pub to: Vertex,
    /// In a graph with no costs, this is 1.
    pub cost: i64,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Graph {
    /// `board`, `bus map` and so on.
    pub name: &'static str,
    pub board: Option<Board>,
    /// Whether the search has to add up costs, and where they come from.
    pub costs: Option<Costs>,
    pub edges: BTreeMap<Vertex, Vec<Edge>>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Costs {
    ByRule(CostRule),
    /// Each edge has a cost of its own.
    Listed,
}

/// One call of a student's function. For `one_throw`, the start is the square to throw from.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Case {
    pub graph: Arc<Graph>,
    pub start: Vertex,
    pub goal: Vertex,
}

impl Graph {
    /// Every square has its edges, even one where nobody rests, in case a program asks for them.
    pub fn of_board(board: Board, costs: Option<CostRule>) -> Self {
        let edges_from = |square: Square| {
            let edges = board.throws_from(square).map(|throw| Edge {
                to: throw.to.into(),
                cost: costs.unwrap_or_default().cost_of(throw).into(),
            });
            (square.into(), edges.collect())
        };
        Self {
            name: "board",
            edges: (board.start()..=board.squares()).map(edges_from).collect(),
            costs: costs.map(Costs::ByRule),
            board: Some(board),
        }
    }

    pub fn edges_from(&self, vertex: Vertex) -> &[Edge] {
        self.edges.get(&vertex).map_or(&[], Vec::as_slice)
    }

    pub fn has_edge(&self, from: Vertex, to: Vertex) -> bool {
        self.edges_from(from).iter().any(|edge| edge.to == to)
    }

    /// The least cost of each vertex that can be reached from `start`, by Dijkstra's algorithm.
    pub fn distances_from(&self, start: Vertex) -> HashMap<Vertex, i64> {
        let mut distances = HashMap::new();
        let mut heap = BinaryHeap::from([Reverse((0, start))]);
        while let Some(Reverse((distance, vertex))) = heap.pop() {
            if distances.contains_key(&vertex) {
                continue;
            }
            distances.insert(vertex, distance);
            for edge in self.edges_from(vertex) {
                heap.push(Reverse((distance + edge.cost, edge.to)));
            }
        }
        distances
    }

    /// `square` or `vertex`.
    pub fn vertex_word(&self) -> &'static str {
        if self.board.is_some() {
            "square"
        } else {
            "vertex"
        }
    }

    /// `6 squares` or `6 vertices`.
    pub fn count_of_vertices(&self, count: usize) -> String {
        if self.board.is_some() || count == 1 {
            counted(count, self.vertex_word())
        } else {
            format!("{count} vertices")
        }
    }

    /// `throw` or `edge`.
    pub fn edge_word(&self) -> &'static str {
        if self.board.is_some() {
            "throw"
        } else {
            "edge"
        }
    }

    /// `2` or `$7`.
    pub fn distance_label(&self, distance: i64) -> String {
        let sign = if self.costs.is_some() { "$" } else { "" };
        format!("{sign}{distance}")
    }

    /// `is 2 throws away` or `costs $7 to reach`.
    pub fn how_far(&self, distance: i64) -> String {
        match self.costs {
            Some(_) => format!("costs {} to reach", self.distance_label(distance)),
            None => format!("is {} away", counted(distance, self.edge_word())),
        }
    }

    /// The edges of a vertex as its function gives them: `14`, or `(14, 3)` with a cost.
    pub fn edge_labels(&self, vertex: Vertex) -> Vec<String> {
        let label = |edge: &Edge| match self.costs {
            Some(_) => format!("({}, {})", edge.to, edge.cost),
            None => edge.to.to_string(),
        };
        self.edges_from(vertex).iter().map(label).collect()
    }
}

impl Case {
    /// From the board's start to its last square.
    pub fn across(board: Board, costs: Option<CostRule>) -> Self {
        Self {
            start: board.start().into(),
            goal: board.squares().into(),
            graph: Arc::new(Graph::of_board(board, costs)),
        }
    }

    /// The fewest edges or the least cost, if there is a route.
    pub fn answer(&self) -> Option<i64> {
        let distances = self.graph.distances_from(self.start);
        distances.get(&self.goal).copied()
    }

    /// A search that makes more calls than this has run away. It is ten times what Bellman and
    /// Ford's algorithm needs, which asks about every vertex once for every vertex.
    pub fn budget_of_calls(&self) -> usize {
        10_000 + 10 * self.graph.edges.len().pow(2)
    }
}
