//! Works out a board's squares and columns from whichever settings its file gives.

use super::Setting::{Columns, Rows, Side, Size, Squares};
use super::{Draft, Format, Problem, Result, Span, WrittenNumber};
use crate::board::{BoardError, Rules};

impl Draft {
    /// Returns the places that give the size, in order.
    pub fn size_spans(&self) -> Vec<Span> {
        let sizes = [Squares, Side, Size, Columns, Rows].map(|setting| self.get(setting));
        let mut spans: Vec<Span> = sizes.iter().flatten().map(|size| size.span).collect();
        spans.sort();
        spans.dedup();
        spans
    }

    pub fn has_size(&self) -> bool {
        !self.size_spans().is_empty()
    }

    /// Returns rules with the right squares and columns, and the usual start and die.
    pub(super) fn shape(&mut self, forced_squares: Option<u32>) -> Result<Rules> {
        let columns = self.get(Columns).or(self.get(Side));
        let rows = self.get(Rows).or(self.get(Side));
        if let Some(squares) = forced_squares {
            let rules = Rules::new(squares).map_err(error_at(None))?;
            let with_columns = columns.and_then(|columns| rules.with_columns(columns.value).ok());
            return Ok(with_columns.unwrap_or(rules));
        }
        let mut rules = match (self.get(Squares), columns.zip(rows), self.get(Size), rows) {
            (Some(squares), ..) => Rules::new(squares.value).map_err(error_at(Some(squares)))?,
            (_, Some((x, y)), ..) => {
                self.refuse_window_size(x, y)?;
                Rules::grid(x.value, y.value).map_err(error_at(rows))?
            }
            (_, _, Some(size), _) => self.squares_or_side(size).map_err(error_at(Some(size)))?,
            (.., Some(rows)) => {
                let cause = "the rows are given but not the columns";
                return Err(Problem::at(rows.span, cause));
            }
            _ => {
                let guess = "no size is given, so the board has 100 squares";
                self.note(None, format!("{guess}; --squares gives another"));
                Rules::new(100).map_err(error_at(None))?
            }
        };
        let to_fit_rows = rows.map(|rows| rules.squares().div_ceil(rows.value.max(1)));
        if let Some(width) = columns.map(|columns| columns.value).or(to_fit_rows) {
            rules = rules
                .with_columns(width)
                .map_err(error_at(columns.or(rows)))?;
        }
        self.check_sizes_agree(rules)?;
        Ok(rules)
    }

    /// In a game's code, `WIDTH = 600` and `HEIGHT = 600` are pixels. They give themselves away
    /// by making a board so wide that every jump lies in its bottom row.
    fn refuse_window_size(&self, width: WrittenNumber, height: WrittenNumber) -> Result<()> {
        let is_code = matches!(self.format, Format::Literal | Format::Json);
        let is_large = width.value.min(height.value) >= 100;
        if is_code && is_large && (1..=width.value).contains(&self.highest_square()) {
            let cause = format!(
                "{}×{} may be the size of a window",
                width.value, height.value
            );
            let help = "give the number of squares with --squares, or remove the width and height";
            return Err(Problem::at(width.span, cause).help(help));
        }
        Ok(())
    }

    /// A `size` is the number of squares if the jumps fit in it, and otherwise the side.
    fn squares_or_side(&mut self, size: WrittenNumber) -> Result<Rules, BoardError> {
        let value = size.value;
        let reading = format!("size {value} is read as the");
        if self.highest_square() <= value {
            let mut note = format!("{reading} number of squares");
            if self.format == Format::Board && Rules::grid(value, value).is_ok() {
                note += &format!("; if it is the side, write `grid {value}x{value}`");
            }
            self.note(size.span, note);
            return Rules::new(value);
        }
        self.note(size.span, reading + " side, since the jumps go past it");
        Rules::grid(value, value)
    }

    fn check_sizes_agree(&self, rules: Rules) -> Result<()> {
        let (squares, columns) = (rules.squares(), rules.columns());
        let check = |number: Option<WrittenNumber>, right: &[u32]| match number {
            Some(wrong) if !right.contains(&wrong.value) => {
                let board = format!("a board of {squares} squares in {columns} columns");
                let cause = format!("this does not agree with {board}");
                Err(Problem::at(wrong.span, cause))
            }
            _ => Ok(()),
        };
        check(self.get(Rows).or(self.get(Side)), &[rules.rows()])?;
        check(self.get(Side), &[columns])?;
        check(self.get(Size), &[squares, columns])
    }
}

/// Makes an error of the board point at the number that caused it, if the file gave one.
pub(super) fn error_at(number: Option<WrittenNumber>) -> impl Fn(BoardError) -> Problem {
    move |error| Problem::at(number.map(|number| number.span), error)
}
