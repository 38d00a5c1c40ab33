//! The boards and other graphs that each part is tried on.
//!
//! The first that fails is explained, so small boards come first and other graphs last.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::Part;
use super::graph::{Case, Costs, Edge, Graph, Vertex};
use crate::analysis::generate::Random;
use crate::board::{Board, BoardError, Jump, Square, USUAL_DIE};
use crate::search::CostRule;

/// A board's number of squares, and its jumps.
type Design = (u32, &'static [(Square, Square)]);

/// The board that the lesson starts with, and that the starter draws.
const TINY: Design = (16, &[(5, 14), (11, 2)]);
const NO_ROUTE: Design = (16, &[(9, 2), (10, 3), (11, 4), (12, 5), (13, 6), (14, 7)]);
const JUMPS_IN_A_ROW: Design = (16, &[(3, 8), (8, 15), (12, 3), (13, 16)]);
const ONE_THROW: Design = (9, &[(4, 9)]);
const LAYERS: Design = (36, &[(2, 15), (14, 35), (17, 13)]);
const GREEDY_TRAP: Design = (36, &[(3, 22), (7, 17), (19, 31)]);
const USEFUL_SNAKE: Design = (49, &[(2, 30), (31, 25), (26, 48)]);
/// So many routes are equally short that a search which marks squares late runs away.
const LONG_WAY: Design = (64, &[(62, 3)]);

/// The board of the lesson on costs, where a queue goes wrong.
const COSTS: Design = (25, &[(6, 12), (11, 20), (17, 23)]);
/// By pips, the first way to 4 is not the cheapest, and the cheapest route goes on from there.
const CHEAPER_LATER: Design = (16, &[(2, 3), (9, 15)]);
/// By pips, one throw reaches the last square, and three throws reach it for less.
const DEAR_LADDER: Design = (16, &[(3, 11), (7, 16), (12, 14)]);

/// The sizes of the random boards.
const RANDOM_SIZES: [u32; 6] = [16, 25, 25, 36, 64, 100];
const BOARDS_OF_A_SIZE: usize = 5;

/// The lesson's map. Home is 1, the park 2, the museum 3, the shop 4, the pool 5 and the station 6.
/// 7 and 8 are on an island. Each road has its minutes.
const BUS_ROADS: [(Vertex, Vertex, i64); 8] = [
    (1, 2, 2),
    (1, 4, 9),
    (2, 5, 3),
    (4, 5, 1),
    (4, 6, 2),
    (5, 3, 8),
    (6, 3, 1),
    (7, 8, 4),
];

/// The cells of a maze, four to a row, are numbered from 0. Each gap in a wall has a cost.
const MAZE_GAPS: [(Vertex, Vertex, i64); 16] = [
    (0, 1, 1),
    (0, 4, 5),
    (1, 2, 0),
    (2, 3, 2),
    (2, 6, 7),
    (3, 7, 1),
    (4, 8, 1),
    (5, 6, 3),
    (7, 11, 0),
    (8, 12, 2),
    (9, 10, 1),
    (9, 13, 4),
    (10, 6, 1),
    (10, 11, 1),
    (12, 13, 1),
    (14, 15, 2),
];

/// The same seed gives the same cases.
pub fn for_part(part: Part, seed: u64) -> Vec<Case> {
    let designs: &[Design] = match part {
        Part::OneThrow => &[TINY, JUMPS_IN_A_ROW, ONE_THROW, NO_ROUTE, LAYERS],
        Part::FewestEdges | Part::ShortestRoute => &[
            TINY,
            NO_ROUTE,
            ONE_THROW,
            JUMPS_IN_A_ROW,
            LAYERS,
            GREEDY_TRAP,
            USEFUL_SNAKE,
            LONG_WAY,
        ],
        Part::LeastCost => &[CHEAPER_LATER, DEAR_LADDER, COSTS, TINY, NO_ROUTE, LONG_WAY],
    };
    let mut boards: Vec<Board> = designs.iter().flat_map(board_of).collect();
    if part == Part::OneThrow {
        return boards.iter().flat_map(throws_on).collect();
    }
    boards.extend(random_boards(seed));

    let rules: &[Option<CostRule>] = match part {
        Part::LeastCost => &[Some(CostRule::Pips), Some(CostRule::FreeLadders)],
        _ => &[None],
    };
    let mut cases = Vec::new();
    for board in boards {
        cases.extend(rules.iter().map(|&rule| Case::across(board.clone(), rule)));
    }
    cases.extend(other_graphs(part == Part::LeastCost));
    cases
}

pub fn first_board() -> Result<Board, BoardError> {
    board_of(&TINY)
}

/// A throw from each square of a board, with the task's six-sided die.
pub fn throws_on(board: &Board) -> Vec<Case> {
    let Ok(board) = board.clone().with_die(USUAL_DIE) else {
        return Vec::new();
    };
    let across = Case::across(board, None);
    let from = |start| Case {
        start,
        ..across.clone()
    };
    (across.start..=across.goal).map(from).collect()
}

fn board_of(&(squares, jumps): &Design) -> Result<Board, BoardError> {
    let mut board = Board::new(squares)?;
    for &(from, to) in jumps {
        board.set_jump(Jump { from, to })?;
    }
    Ok(board)
}

fn random_boards(seed: u64) -> Vec<Board> {
    let mut random = Random::new(seed);
    let sizes = RANDOM_SIZES.iter().flat_map(|&it| [it; BOARDS_OF_A_SIZE]);
    let random_board = |squares: u32| {
        let mut board = Board::new(squares).ok()?;
        for _ in 0..squares.isqrt() {
            let from = random.within(2..=squares - 1);
            let to = random.within(from.saturating_sub(squares / 3).max(1)..=from + squares / 3);
            // The board refuses a jump that does not fit, and then there is simply one fewer.
            let _ = board.set_jump(Jump { from, to });
        }
        Some(board)
    };
    sizes.filter_map(random_board).collect()
}

/// Here the goal is not the highest vertex, may be the start, and may be 0.
fn other_graphs(has_costs: bool) -> Vec<Case> {
    let bus_map = two_way("bus map", &BUS_ROADS, has_costs);
    let maze = two_way("maze", &MAZE_GAPS, has_costs);
    let journeys = [
        (&bus_map, 1, 3),
        (&bus_map, 6, 2),
        (&bus_map, 4, 4),
        (&bus_map, 1, 8),
        (&maze, 0, 9),
        (&maze, 12, 3),
        (&maze, 5, 0),
        (&maze, 0, 15),
    ];
    let case = |(graph, start, goal): (&Arc<Graph>, Vertex, Vertex)| Case {
        graph: graph.clone(),
        start,
        goal,
    };
    journeys.map(case).into()
}

fn two_way(name: &'static str, links: &[(Vertex, Vertex, i64)], has_costs: bool) -> Arc<Graph> {
    let mut edges: BTreeMap<Vertex, Vec<Edge>> = BTreeMap::new();
    for &(one, other, cost) in links {
        let cost = if has_costs { cost } else { 1 };
        edges.entry(one).or_default().push(Edge { to: other, cost });
        edges.entry(other).or_default().push(Edge { to: one, cost });
    }
    Arc::new(Graph {
        name,
        board: None,
        costs: has_costs.then_some(Costs::Listed),
        edges,
    })
}
