//! The vertices of a board's graph, and the table that lists them.

use std::collections::HashSet;

use super::scene::{Pointer, Scene};
use crate::board::{Square, Throw};
use crate::playback::{Player, SquareState, Towards};
use crate::words::joined;
use crate::words::table::{Align, Cell, Column, Emphasis, Table};

/// On a larger board, a frame cannot afford to look at every square.
const MOST_SQUARES_SCANNED: u32 = 2_500;
/// The table of a larger board has this many squares on each side of the one in hand.
const EXCERPT_REACH: u32 = 100;
const MOST_NEIGHBOURS_LISTED: usize = 12;

/// The squares where a player can rest. Nobody rests where a jump starts, unless play starts there
/// too, or another jump ends there.
pub struct Vertices<'a> {
    scene: &'a Scene<'a>,
    /// On a large board this is empty, and such a square is known once a search has seen it.
    ends_of_jumps: HashSet<Square>,
}

impl<'a> Vertices<'a> {
    pub fn of(scene: &'a Scene<'a>) -> Self {
        let mut ends_of_jumps = HashSet::new();
        if scene.board.squares() <= MOST_SQUARES_SCANNED {
            ends_of_jumps.extend(scene.board.jumps().map(|jump| jump.to));
        }
        Self {
            scene,
            ends_of_jumps,
        }
    }

    pub fn contains(&self, square: Square) -> bool {
        let (board, player) = (self.scene.board, self.scene.player());
        board.jump_from(square).is_none()
            || square == board.start()
            || self.ends_of_jumps.contains(&square)
            || player.is_some_and(|player| player.known_of(square).is_some())
    }

    /// The vertex before or after a square, or that square if there is none.
    pub fn beside(&self, square: Square, towards: Towards) -> Square {
        let board = self.scene.board;
        let found = match towards {
            Towards::Earlier => (board.start()..square).rfind(|&it| self.contains(it)),
            Towards::Later => (square + 1..=board.squares()).find(|&it| self.contains(it)),
        };
        found.unwrap_or(square)
    }
}

/// A row for each vertex, with its neighbours. In a search, it has `dist` and `parent` too.
pub fn table(scene: &Scene<'_>) -> Table {
    let (board, vertices) = (scene.board, Vertices::of(scene));
    let player = scene.player().filter(|player| !player.holds_a_path());
    let in_hand = square_in_hand(scene);

    let is_excerpt = board.squares() > MOST_SQUARES_SCANNED;
    let (middle, reach) = match is_excerpt {
        true => (scene.focus(), EXCERPT_REACH),
        false => (board.start(), board.squares()),
    };
    let first = middle.saturating_sub(reach).max(board.start());
    let last = (middle + reach).min(board.squares());
    let squares: Vec<Square> = (first..=last).filter(|&it| vertices.contains(it)).collect();

    let mut columns = vec![
        Column::new("vertex", Align::Right),
        Column::new("neighbours", Align::Left),
    ];
    if let Some(player) = player {
        // A search that counts throws keeps no costs in `dist`.
        let ignores_costs = player.shows_costs() && !player.description().uses_costs;
        let distance = if ignores_costs { "cost" } else { "dist" };
        columns.extend([distance, "parent"].map(|name| Column::new(name, Align::Centre)));
    }
    let changed = squares_just_added(scene);
    let row = |&square: &Square| {
        let mut cells = vec![Cell::new(square), Cell::new(neighbours(scene, square))];
        if let Some(player) = player {
            cells.extend(dist_and_parent(player, square, changed.contains(&square)));
        }
        cells
    };
    Table {
        columns,
        rows: squares.iter().map(row).collect(),
        has_row_headings: true,
        row_in_hand: squares.iter().position(|&square| Some(square) == in_hand),
        is_excerpt,
    }
}

fn square_in_hand(scene: &Scene<'_>) -> Option<Square> {
    match scene.pointer {
        Some(pointer) => Some(pointer.square()),
        None => scene.player().map(Player::focus),
    }
}

fn squares_just_added(scene: &Scene<'_>) -> HashSet<Square> {
    let player = scene.player().filter(|_| scene.marks_step());
    player
        .into_iter()
        .flat_map(Player::squares_just_added)
        .collect()
}

/// `→ 2 3 14`, in the order of the rolls. Where throws have costs, each follows its square: `3(+2)`.
fn neighbours(scene: &Scene<'_>, square: Square) -> String {
    let neighbour = |throw: Throw| {
        let cost = scene.player().and_then(|player| player.shown_cost(throw));
        let cost = cost.map(|cost| format!("(+{cost})")).unwrap_or_default();
        if scene.pointer == Some(Pointer::Throw(throw)) {
            format!("[{}{cost}]", throw.to)
        } else {
            format!("{}{cost}", throw.to)
        }
    };
    let mut neighbours: Vec<String> = scene.board.throws_from(square).map(neighbour).collect();
    if neighbours.len() > MOST_NEIGHBOURS_LISTED {
        neighbours.truncate(MOST_NEIGHBOURS_LISTED - 1);
        neighbours.push("…".into());
    }
    if neighbours.is_empty() {
        return "none".into();
    }
    format!("→ {}", joined(neighbours, " "))
}

/// On the way back from the finish, the parents that have been read stand out.
fn dist_and_parent(player: &Player, square: Square, has_changed: bool) -> [Cell; 2] {
    let nothing = || Cell::new("·").with_emphasis(Emphasis::Faint);
    let Some(known) = player.known_of(square) else {
        return [nothing(), nothing()];
    };
    let emphasis_if = |stands_out| match stands_out {
        true => Emphasis::Changed,
        false => Emphasis::Plain,
    };
    let was_read = player.state_of(square) == SquareState::OnRoute && square != player.focus();
    let parent =
        |way: Throw| Cell::new(way.from).with_emphasis(emphasis_if(has_changed || was_read));
    [
        Cell::new(player.distance_shown(known)).with_emphasis(emphasis_if(has_changed)),
        known.way.map_or_else(nothing, parent),
    ]
}
