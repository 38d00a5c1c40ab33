//! A picture in words, for someone who cannot see it.

use std::collections::BTreeMap;

use crate::board::Square;
use crate::lesson::{Figure, Picture};
use crate::playback::{Known, Player};
use crate::words::{counted, joined, summary, throw_sentence};

/// A description names no more of a board's jumps, or of a route's throws, than this.
const MOST_NAMED: usize = 30;

/// It leaves out what the caption and the queue say, since those are read out too.
pub fn of_picture(figure: &Figure<'_>) -> String {
    let board = figure.board();
    let mut sentences = match figure.picture() {
        Picture::Tree(_) => vec!["The search tree".into()],
        Picture::Graph(_) => vec![format!("The graph of a board: {}", summary(board))],
        Picture::Board(_) | Picture::Table(_) => vec![format!("A board: {}", summary(board))],
    };
    if let Picture::Board(scene) | Picture::Graph(scene) = figure.picture() {
        sentences.push(joined(board.jumps().take(MOST_NAMED), ", "));
        let line = scene.line().iter().take(MOST_NAMED);
        sentences.extend(line.map(|&throw| throw_sentence(throw)));
    }
    // Brute force keeps no distances and no parents.
    if let Some(player) = figure.player().filter(|player| !player.holds_a_path()) {
        sentences.extend(distances(player));
        if let Picture::Tree(_) | Picture::Graph(_) = figure.picture() {
            sentences.extend(parents(player));
        }
    }
    sentences.retain(|sentence| !sentence.is_empty());
    sentences.join(". ") + "."
}

/// `At 1 throw: 2, 3, 14`, for each distance.
fn distances(player: &Player) -> Vec<String> {
    let sentence = |(dist, squares): (u32, Vec<Square>)| {
        let distance = if player.description().uses_costs {
            format!("a cost of {dist}")
        } else {
            counted(dist, "throw")
        };
        format!("At {distance}: {}", joined(squares, ", "))
    };
    let groups = squares_seen_by(player, |known| Some(known.dist));
    groups.into_iter().map(sentence).collect()
}

/// `1 is the parent of 2, 3, 14`, for each parent.
pub fn parents(player: &Player) -> Vec<String> {
    let sentence = |(parent, squares): (Square, Vec<Square>)| {
        format!("{parent} is the parent of {}", joined(squares, ", "))
    };
    let groups = squares_seen_by(player, |known| Some(known.way?.from));
    groups.into_iter().map(sentence).collect()
}

/// The squares that the search has seen, in groups that have the same key.
fn squares_seen_by(player: &Player, key: fn(Known) -> Option<u32>) -> BTreeMap<u32, Vec<Square>> {
    let board = player.board();
    let mut groups: BTreeMap<u32, Vec<Square>> = BTreeMap::new();
    for square in board.start()..=board.squares() {
        if let Some(key) = player.known_of(square).and_then(key) {
            groups.entry(key).or_default().push(square);
        }
    }
    groups
}
