//! A table on a slide.

use super::markup::{rounded_box, text};
use super::page::Part;
use crate::picture::geometry::Point;
use crate::picture::palette::{Colour, PRINT};
use crate::words::table::{Align, Cell, Emphasis, Table};

const FONT_SIZE: f64 = 22.0;
const NOTE_SIZE: f64 = 16.0;
const LINE_HEIGHT: f64 = 1.25 * FONT_SIZE;
/// The width of a bold digit, which few letters exceed.
const LETTER: f64 = 0.7 * FONT_SIZE;
/// The space between a cell's edge and its words.
const PADDING: f64 = 6.0;

/// Cells take several lines if the table would be wider than `width`. If it has more than
/// `most_rows`, a line below it says how many are left out.
pub fn draw(table: &Table, width: f64, most_rows: usize) -> Part {
    let padding = 2.0 * PADDING * table.columns.len() as f64;
    let letters = table.column_widths(((width - padding) / LETTER) as usize);
    let mut painter = TablePainter {
        table,
        part: Part {
            svg: String::new(),
            width: letters.iter().copied().map(column_width).sum(),
            height: 0.0,
        },
        letters,
    };
    painter.add_row(&table.heading_row(), RowKind::Headings);
    let in_view = table.rows_in_view(most_rows);
    for index in in_view.clone() {
        let kind = if table.row_in_hand == Some(index) {
            RowKind::InHand
        } else {
            RowKind::Other
        };
        painter.add_row(&table.rows[index], kind);
    }
    let mut part = painter.part;
    if let Some(left_out) = table.left_out(&in_view) {
        part.height += LINE_HEIGHT;
        part.svg += &text("faint", 0.0, part.height - PADDING, NOTE_SIZE, &left_out);
    }
    part
}

fn column_width(letters: usize) -> f64 {
    letters as f64 * LETTER + 2.0 * PADDING
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum RowKind {
    Headings,
    InHand,
    Other,
}

struct TablePainter<'a> {
    table: &'a Table,
    /// How many letters fit in each column.
    letters: Vec<usize>,
    /// The rows so far.
    part: Part,
}

impl TablePainter<'_> {
    fn add_row(&mut self, cells: &[Cell], kind: RowKind) {
        let has_notes = cells.iter().any(|cell| cell.note.is_some());
        let note_height = if has_notes { NOTE_SIZE } else { 0.0 };
        let line_counts = (cells.iter().zip(&self.letters)).map(|(it, &room)| it.lines(room).len());
        let height = note_height + line_counts.max().unwrap_or(1) as f64 * LINE_HEIGHT + PADDING;

        let mut corner = Point {
            x: 0.0,
            y: self.part.height,
        };
        for (column, cell) in cells.iter().enumerate() {
            let width = column_width(self.letters[column]);
            let is_heading =
                kind == RowKind::Headings || (column == 0 && self.table.has_row_headings);
            let (anchor, x) = match self.table.columns[column].align {
                Align::Left => ("", corner.x + PADDING),
                Align::Centre => ("middle", corner.x + width / 2.0),
                Align::Right => ("end", corner.x + width - PADDING),
            };
            let weight = match cell.emphasis {
                Emphasis::Faint => "faint",
                Emphasis::Plain if !is_heading => "",
                Emphasis::Plain | Emphasis::Changed => "bold",
            };

            let svg = &mut self.part.svg;
            *svg += &rounded_box(corner, width, height, fill(cell, kind), 0.5);
            let mut baseline = corner.y + note_height;
            if let Some(note) = &cell.note {
                *svg += &text(&format!("faint {anchor}"), x, baseline, NOTE_SIZE, note);
            }
            for line in cell.lines(self.letters[column]) {
                baseline += LINE_HEIGHT;
                let class = format!("{weight} {anchor}");
                *svg += &text(&class, x, baseline - 3.0, FONT_SIZE, &line);
            }
            corner.x += width;
        }
        self.part.height += height;
    }
}

fn fill(cell: &Cell, kind: RowKind) -> Colour {
    match kind {
        _ if cell.emphasis == Emphasis::Changed => PRINT.route,
        RowKind::InHand => PRINT.route_tint,
        RowKind::Headings => PRINT.squares[0],
        RowKind::Other => PRINT.page,
    }
}
