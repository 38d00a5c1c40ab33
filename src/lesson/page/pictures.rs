//! A page's pictures. Each piece of a board is written once, and every step that has it refers to it.

use std::collections::HashMap;

use super::{description, table};
use crate::lesson::{Figure, Picture};
use crate::picture::palette::PAPER;
use crate::picture::svg::markup::escaped;
use crate::picture::svg::page::Part;
use crate::picture::svg::{board, graph, tree};
use crate::playback::Player;
use crate::words::table::Table;

/// A projector has room for this many rows of a table.
const MOST_ROWS: usize = 16;
// However much else a phone has to show, a picture keeps the height at which its numbers can be
// read. These are in rem.
const LEAST_LINE_HEIGHT: f64 = 0.92;
const LEAST_ROW_HEIGHT: f64 = 1.6;
const LEAST_BOARD_HEIGHT: f64 = 10.5;
const LEAST_LARGE_PICTURE_HEIGHT: f64 = 18.0;

#[derive(Default)]
pub struct Pictures {
    /// The number of each piece that has been drawn.
    numbers: HashMap<String, usize>,
}

impl Pictures {
    pub fn draw(&mut self, figure: &Figure<'_>) -> String {
        let rows = f64::from(figure.board().rules().rows());
        let board_height =
            (LEAST_ROW_HEIGHT * (rows + 2.0)).clamp(LEAST_BOARD_HEIGHT, LEAST_LARGE_PICTURE_HEIGHT);
        match figure.picture() {
            Picture::Board(scene) => {
                let part = board::in_pieces(&scene, |piece| self.refer_to(piece));
                framed(&svg(&part, figure), board_height)
            }
            Picture::Graph(scene) => {
                let part = graph::in_pieces(&scene, |piece| self.refer_to(piece));
                framed(&svg(&part, figure), board_height)
            }
            Picture::Tree(player) => {
                let html = svg(&tree::on_paper(player), figure) + &whole_tree(player);
                framed(&html, LEAST_LARGE_PICTURE_HEIGHT)
            }
            Picture::Table(table) => framed_table(&table),
        }
    }

    fn refer_to(&mut self, piece: String) -> String {
        let next_number = self.numbers.len();
        let number = self.numbers.entry(piece).or_insert(next_number);
        format!(r##"<use href="#p{number}"/>"##)
    }

    pub fn definitions(self) -> String {
        let mut pieces = Vec::from_iter(self.numbers);
        pieces.sort_by_key(|&(_, number)| number);
        let define = |(piece, number)| format!("<g id=\"p{number}\">{piece}</g>\n");
        pieces.into_iter().map(define).collect()
    }
}

fn framed(html: &str, least_height: f64) -> String {
    format!(r#"<div class="picture" style="--least-height:{least_height:.1}rem">{html}</div>"#)
}

fn svg(part: &Part, figure: &Figure<'_>) -> String {
    let Part { svg, width, height } = part;
    let description = escaped(&description::of_picture(figure));
    let paper = format!(r#"<rect width="{width}" height="{height}" rx="6" fill="{PAPER}"/>"#);
    format!(
        r#"<svg viewBox="0 0 {width} {height}" role="img" aria-label="{description}">{paper}{svg}</svg>"#
    )
}

/// A tree that is too large to draw whole is also there as a list. A screen reader has heard it.
fn whole_tree(player: &Player) -> String {
    if tree::fits_on_paper(player) || player.holds_a_path() {
        return String::new();
    }
    let item = |sentence| format!("<li>{sentence}</li>");
    let items: String = description::parents(player).into_iter().map(item).collect();
    format!("<details><summary>The whole tree, as a list</summary><ul>{items}</ul></details>")
}

fn framed_table(table: &Table) -> String {
    let has_notes = table.rows.iter().flatten().any(|cell| cell.note.is_some());
    let lines_in_a_row = if has_notes { 2 } else { 1 };
    // The headings and the notice of what is left out take a line each.
    let lines = 2 + lines_in_a_row * table.rows_in_view(MOST_ROWS).len();
    framed(
        &table::html(table, MOST_ROWS),
        LEAST_LINE_HEIGHT * lines as f64,
    )
}
