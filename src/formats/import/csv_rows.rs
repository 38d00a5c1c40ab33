//! Splits CSV into rows and cells that keep their places in the file.

use csv_core::{ReadFieldResult, ReaderBuilder};

use crate::formats::native::Piece;

/// A row of nothing but commas takes many times its size in memory, so it is cut off past this.
pub(super) const ROW_BYTES: usize = 1 << 20;

pub(super) struct CsvRow<'a> {
    pub line: Piece<'a>,
    pub cells: Vec<Piece<'a>>,
}

impl<'a> CsvRow<'a> {
    /// A cell past the end of a short row is empty.
    pub fn cell(&self, at: usize) -> Piece<'a> {
        self.cells.get(at).copied().unwrap_or(self.line.first(0))
    }
}

pub(super) fn split(text: Piece<'_>, delimiter: u8) -> impl Iterator<Item = CsvRow<'_>> {
    let mut reader = ReaderBuilder::new().delimiter(delimiter).build();
    let mut rest = text;
    std::iter::from_fn(move || {
        let (start, mut cells, mut length) = (rest.start, Vec::new(), 0);
        loop {
            // Only the cell's length is wanted, so the copy that the reader makes is dropped.
            let (result, read, _) = reader.read_field(&rest.as_bytes()[length..], &mut [0; 64]);
            length += read;
            let is_last = match result {
                ReadFieldResult::Field { record_end } => record_end,
                ReadFieldResult::End => return None,
                ReadFieldResult::InputEmpty | ReadFieldResult::OutputFull => continue,
            };
            // Every cell but the last has its delimiter behind it.
            let cell = rest.text[..length - usize::from(!is_last)].trim_ascii_start();
            let cell = rest.part(cell.trim_matches([' ', '\t', '\n', '"', '\'']));
            cells.extend(Some(cell).filter(|cell| delimiter != b' ' || !cell.is_empty()));
            (rest, length) = (rest.after(rest.start + length), 0);
            if is_last || cells.len() > ROW_BYTES {
                let line = text.between(start, rest.start).trimmed();
                return Some(CsvRow { line, cells });
            }
        }
    })
}
