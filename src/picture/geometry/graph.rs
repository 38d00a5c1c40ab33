//! The board as a graph: a vertex in each square's place, and where each edge runs.
//!
//! An edge's shape depends only on the board, so nothing moves from one step of a search to the next.

use std::collections::BTreeMap;

use super::{Axis, Grid, Point, SQUARE_HEIGHT};
use crate::board::{Board, Square, Throw};
use crate::picture::scene::{Pointer, Scene};
use crate::picture::tile::Tile;
use crate::picture::vertices::Vertices;

/// With a die of more faces than this, all the edges together are a tangle.
const LARGEST_DIE_WITH_PLAIN_EDGES: u32 = 3;
/// With more edges than this in view, those that nothing is said about are left out.
const MOST_EDGES: usize = 110;
/// How far an edge may bow to one side, to pass a vertex or another edge. The least is tried first.
const BOWS: [f64; 13] = [
    0.0, 13.0, -13.0, 22.0, -22.0, 30.0, -30.0, 37.0, -37.0, 46.0, -46.0, 58.0, -58.0,
];
/// The space between an edge and a vertex that it passes.
const CLEARANCE: f64 = 6.0;
/// An edge is tested at this many points.
const SAMPLES: u32 = 48;

/// What an edge means at this moment, from the weakest to the strongest.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    /// The picture is about other edges.
    Faint,
    /// A search has not kept it, but the graph is small enough to follow it.
    Plain,
    /// The picture is about the whole graph.
    Whole,
    /// It joins a vertex to its parent. The number is that vertex's layer.
    Tree(Option<u32>),
    /// The step just taken tried it, and had no use for it.
    Skipped,
    /// The picture is about it.
    Strong,
    Route,
}

pub struct Edge {
    pub throw: Throw,
    pub role: Role,
    pub curve: Curve,
}

/// A curve that leaves `from` towards `control`, and reaches `to` from there.
#[derive(Debug, Clone, Copy)]
pub struct Curve {
    pub from: Point,
    pub control: Point,
    pub to: Point,
}

pub struct Graph {
    /// The squares in view that are vertices, and then those where nobody rests.
    pub vertices: Vec<Tile>,
    pub other_squares: Vec<Tile>,
    /// Those that stand out most come last.
    pub edges: Vec<Edge>,
    /// Every edge is strong enough to follow.
    is_sparse: bool,
}

impl Curve {
    /// `bow` is how far its middle is to one side of the straight line.
    fn new(from: Point, to: Point, bow: f64) -> Self {
        let axis = Axis::new(from, to);
        let control = axis.at(axis.length / 2.0, 2.0 * bow);
        Self { from, control, to }
    }

    /// The point that is this share of the way along.
    pub fn at(self, share: f64) -> Point {
        let early = self.from.towards(self.control, share);
        early.towards(self.control.towards(self.to, share), share)
    }

    fn samples(self) -> impl Iterator<Item = Point> {
        (1..SAMPLES).map(move |index| self.at(f64::from(index) / f64::from(SAMPLES)))
    }
}

impl Graph {
    /// `radius` is that of a vertex.
    pub fn new(scene: &Scene<'_>, grid: Grid, radius: f64) -> Self {
        let all_vertices = Vertices::of(scene);
        let mut squares = grid.window.squares();
        squares.extend(grid.window.shows_start_tab().then_some(0));
        let (vertices, other_squares): (Vec<Tile>, Vec<Tile>) = Tile::all(scene, &squares)
            .into_iter()
            .partition(|tile| all_vertices.contains(tile.square));

        let router = Router {
            board: scene.board,
            vertices: &all_vertices,
            grid,
            radius,
        };
        let edge = |((from, roll), role)| {
            let throw = scene.board.throw(from, roll)?;
            let curve = router.curve(throw);
            Some(Edge { throw, role, curve })
        };
        let density = Density::of(scene.board, vertices.len());
        let roles = roles(scene, &grid, &vertices, density);
        let mut edges: Vec<Edge> = roles.into_iter().filter_map(edge).collect();
        edges.sort_by_key(|edge| edge.role);
        Self {
            vertices,
            other_squares,
            edges,
            is_sparse: density == Density::Sparse,
        }
    }

    /// Where a square's label hides least. In a tangle, only the edge from its parent counts.
    pub fn place_on_square(&self, way_in: Option<Throw>, places: [Point; 4], room: f64) -> Point {
        let counts = |edge: &&Edge| self.is_sparse || Some(edge.throw) == way_in;
        clearest(places, self.edges.iter().filter(counts), room)
    }

    /// A point on an edge where its cost will not be taken for another's.
    pub fn place_on_edge(&self, edge: &Edge, room: f64) -> Point {
        let counts = |other: &&Edge| other.role > Role::Faint && other.throw != edge.throw;
        let places = [0.46, 0.34, 0.6, 0.24].map(|share| edge.curve.at(share));
        clearest(places, self.edges.iter().filter(counts), room)
    }
}

/// The first of the places that is `room` away from the edges, or else the one furthest from them.
fn clearest<'a>(places: [Point; 4], edges: impl Iterator<Item = &'a Edge>, room: f64) -> Point {
    let points: Vec<Point> = edges.flat_map(|edge| edge.curve.samples()).collect();
    let clearance = |place: Point| {
        let distances = points.iter().map(|point| point.distance_to(place));
        distances.fold(room, f64::min)
    };
    let clearer = |best, next| {
        if clearance(next) > clearance(best) {
            next
        } else {
            best
        }
    };
    places.into_iter().fold(places[0], clearer)
}

/// How many of the edges can be drawn.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Density {
    Sparse,
    /// All are drawn, but only those that the picture is about can be followed.
    Tangled,
    /// Only those that the picture is about are drawn.
    Crowded,
}

impl Density {
    fn of(board: &Board, vertices_in_view: usize) -> Self {
        if vertices_in_view * board.die() as usize > MOST_EDGES {
            Self::Crowded
        } else if board.die() > LARGEST_DIE_WITH_PLAIN_EDGES {
            Self::Tangled
        } else {
            Self::Sparse
        }
    }
}

/// The edges to draw, each by its square and its roll.
fn roles(
    scene: &Scene<'_>,
    grid: &Grid,
    vertices: &[Tile],
    density: Density,
) -> BTreeMap<(Square, u32), Role> {
    let board = scene.board;
    let mut roles = BTreeMap::new();
    let mut set = |throw: Throw, role| roles.insert((throw.from, throw.roll), role);

    let is_sparse = density == Density::Sparse;
    let has_begun = scene.player().is_some_and(|player| player.position() > 0);
    let is_about_all = !has_begun && scene.pointer.is_none();
    let usual_role = match (is_sparse, is_about_all) {
        (true, true) => Role::Whole,
        (true, false) => Role::Plain,
        (false, _) => Role::Faint,
    };
    for vertex in vertices.iter().filter(|_| density != Density::Crowded) {
        for throw in board.throws_from(vertex.square) {
            set(throw, usual_role);
        }
    }

    if let Some(player) = scene.player().filter(|player| !player.holds_a_path()) {
        for known in vertices.iter().filter_map(|it| player.known_of(it.square)) {
            if let Some(throw) = known.way {
                set(throw, Role::Tree(known.layer));
            }
        }
    } else if scene.player().is_none() {
        let in_hand = match scene.pointer {
            Some(Pointer::Square(square)) => Some(square),
            Some(Pointer::Throw(_)) => None,
            None => Some(board.start()).filter(|_| !is_sparse),
        };
        for throw in in_hand.into_iter().flat_map(|it| board.throws_from(it)) {
            set(throw, Role::Strong);
        }
    }
    for roll in scene.rolls_of_step() {
        match roll.outcome.is_skipped() {
            true => set(roll.throw, Role::Skipped),
            false => set(roll.throw, Role::Strong),
        };
    }
    for (_, throw) in scene.line_onto(grid.window.within_a_roll()) {
        set(throw, Role::Route);
    }
    roles
}

struct Router<'a> {
    board: &'a Board,
    vertices: &'a Vertices<'a>,
    grid: Grid,
    radius: f64,
}

impl Router<'_> {
    /// Takes the straightest curve that keeps clear of other vertices. Edges between the same two
    /// vertices take one such curve each.
    fn curve(&self, throw: Throw) -> Curve {
        let (low, high) = (throw.from.min(throw.to), throw.from.max(throw.to));
        let ends = [low, high].map(|square| self.grid.centre(square));
        let between = |from, to| self.board.throws_from(from).filter(move |it| it.to == to);
        let twins: Vec<Throw> = between(low, high).chain(between(high, low)).collect();
        let turn = twins.iter().position(|&twin| twin == throw).unwrap_or(0);

        let bows = &BOWS[usize::from(twins.len() > 1)..];
        let middle = Point {
            x: self.grid.width() / 2.0,
            y: self.grid.height() / 2.0,
        };
        // An edge along a row bows away from the middle of the board, where fewer edges arrive.
        // Any other bows towards it, so that it does not squeeze past the vertices at the side.
        let inwards = Axis::new(ends[0], ends[1]).across(middle).signum();
        let is_level = (ends[0].y - ends[1].y).abs() < 1.0;
        let side = if is_level { -inwards } else { inwards };
        let bowed = |&bow: &f64| Curve::new(ends[0], ends[1], bow * side);
        let mut curves: Vec<Curve> = bows.iter().map(bowed).collect();
        curves.sort_by_cached_key(|&curve| self.faults(curve, throw));
        let curve = curves[turn % curves.len()];
        if throw.from == low {
            return curve;
        }
        Curve {
            from: curve.to,
            to: curve.from,
            ..curve
        }
    }

    /// How many points of a curve are too near another vertex, or off the board.
    fn faults(&self, curve: Curve, throw: Throw) -> usize {
        let is_fault = |point: &Point| match self.grid.square_at(*point) {
            Some(square) if square == throw.from || square == throw.to => false,
            Some(square) => {
                let distance = point.distance_to(self.grid.centre(square));
                distance < self.radius + CLEARANCE && self.vertices.contains(square)
            }
            None => throw.from != 0,
        };
        curve.samples().filter(is_fault).count()
    }
}

impl Grid {
    /// The middle of a square. Square 0 is on the Start tab, below square 1.
    pub fn centre(&self, square: Square) -> Point {
        let down = match square {
            0 => SQUARE_HEIGHT + 0.75 * self.spots.start_tab,
            _ => SQUARE_HEIGHT / 2.0,
        };
        self.corner(square).moved(self.square_width / 2.0, down)
    }
}
