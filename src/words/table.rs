//! A table as plain data. The terminal, the slides and the web page each draw one.

use std::ops::Range;

use textwrap::WordSplitter;
use unicode_width::UnicodeWidthStr;

use super::counted;

/// A column is not narrowed to less than this. A wide character takes two places.
const NARROWEST_COLUMN: usize = 2;

/// Its text is safe to print, but not yet escaped for HTML or SVG.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Table {
    pub columns: Vec<Column>,
    /// Each row has one cell for each column.
    pub rows: Vec<Vec<Cell>>,
    /// The first cell of each row is that row's heading.
    pub has_row_headings: bool,
    /// The row that stands out, and that stays in view when others are left out.
    pub row_in_hand: Option<usize>,
    /// The rows are a part of a longer list, so those that are left out cannot be counted.
    pub is_excerpt: bool,
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Column {
    pub heading: String,
    pub align: Align,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Align {
    #[default]
    Left,
    Centre,
    Right,
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Cell {
    pub text: String,
    /// Small words above the text.
    pub note: Option<String>,
    pub emphasis: Emphasis,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Emphasis {
    #[default]
    Plain,
    Faint,
    /// It has just changed, or is the cell that the table is about.
    Changed,
}

impl Column {
    pub fn new(heading: impl ToString, align: Align) -> Self {
        let heading = heading.to_string();
        Self { heading, align }
    }
}

impl Cell {
    pub fn new(text: impl ToString) -> Self {
        Self {
            text: text.to_string(),
            ..Self::default()
        }
    }

    pub fn with_emphasis(self, emphasis: Emphasis) -> Self {
        Self { emphasis, ..self }
    }

    /// The text, broken into lines no wider than `width`. There is at least one.
    pub fn lines(&self, width: usize) -> Vec<String> {
        let options = textwrap::Options::new(width).word_splitter(WordSplitter::NoHyphenation);
        let lines = textwrap::wrap(&self.text, options);
        lines.into_iter().map(String::from).collect()
    }

    fn width(&self) -> usize {
        let note = self.note.as_deref().unwrap_or_default();
        self.text.width().max(note.width())
    }
}

impl Table {
    /// The columns' headings, as a row of cells.
    pub fn heading_row(&self) -> Vec<Cell> {
        let headings = self.columns.iter().map(|column| &column.heading);
        headings.map(Cell::new).collect()
    }

    /// How many characters each column gets. If they need more than `room` in all, the widest
    /// columns are narrowed, and their cells take several lines.
    pub fn column_widths(&self, room: usize) -> Vec<usize> {
        let width_of = |(index, column): (usize, &Column)| {
            let cells = self.rows.iter().map(|row| row[index].width());
            cells.fold(column.heading.width(), usize::max)
        };
        let wanted: Vec<usize> = self.columns.iter().enumerate().map(width_of).collect();
        let limited_to = |limit: usize| wanted.iter().map(move |&width| width.min(limit));
        let widest = wanted.iter().copied().max().unwrap_or(0).min(room);
        let mut limits = (NARROWEST_COLUMN..=widest).rev();
        let limit = limits.find(|&limit| limited_to(limit).sum::<usize>() <= room);
        limited_to(limit.unwrap_or(NARROWEST_COLUMN)).collect()
    }

    /// Which rows to draw if there is room for `most`. The row in hand is near their middle.
    pub fn rows_in_view(&self, most: usize) -> Range<usize> {
        let count = most.max(1).min(self.rows.len());
        let wanted_start = self.row_in_hand.unwrap_or(0).saturating_sub(count / 2);
        let start = wanted_start.min(self.rows.len() - count);
        start..start + count
    }

    /// Says which rows are left out, if any are.
    pub fn left_out(&self, in_view: &Range<usize>) -> Option<String> {
        match (in_view.start, self.rows.len() - in_view.end) {
            _ if self.is_excerpt => Some("and many more rows".into()),
            (0, 0) => None,
            (0, below) => Some(format!("{} below", counted(below, "more row"))),
            (above, 0) => Some(format!("{} above", counted(above, "more row"))),
            (above, below) => Some(format!("{above} more above, {below} below")),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn numbers(count: usize) -> Table {
        let row = |number| vec![Cell::new(number), Cell::new("a few more words")];
        Table {
            columns: vec![Column::new("n", Align::Right), Column::default()],
            rows: (0..count).map(row).collect(),
            ..Table::default()
        }
    }

    #[test]
    fn the_row_in_hand_is_in_view_and_the_others_are_counted() {
        let mut table = numbers(20);
        for row in 0..20 {
            table.row_in_hand = Some(row);
            for most in 0..25 {
                let in_view = table.rows_in_view(most);
                assert!(in_view.contains(&row));
                assert_eq!(in_view.len(), most.clamp(1, 20));
                assert_eq!(table.left_out(&in_view).is_some(), most < 20);
            }
        }
        assert_eq!(table.left_out(&(3..19)).unwrap(), "3 more above, 1 below");
    }

    #[test]
    fn only_the_widest_columns_are_narrowed() {
        let widths = [80, 10, 0].map(|room| numbers(20).column_widths(room));
        assert_eq!(widths, [[2, 16], [2, 8], [2, 2]]);
    }
}
