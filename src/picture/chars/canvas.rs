//! A rectangle of styled characters, which ignores whatever is drawn outside it.

use std::ops::Range;

use ratatui::style::Style;

use super::Cell;
use crate::picture::scene::Emphasis;

#[derive(Debug, Clone, Copy)]
pub struct Glyph {
    pub symbol: char,
    pub style: Style,
    pub holds: Holds,
    pub behind: Option<Behind>,
}

/// What is in a cell, which decides whether a word may cover it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Holds {
    /// A square, or a jump's body. Any word may cover it.
    Background,
    /// Only the cursor and a label that has nowhere else to go may cover it.
    Line,
    Words,
}

/// How a word has to look if it covers a cell, so that the jump or the line there does not break.
#[derive(Debug, Clone, Copy)]
pub struct Behind {
    pub style: Style,
    /// If a word covers several things, it takes after the one that stands out most.
    pub emphasis: Emphasis,
}

pub struct Canvas {
    columns: Range<i32>,
    rows: Range<i32>,
    glyphs: Vec<Glyph>,
}

impl Canvas {
    pub fn new(columns: Range<i32>, rows: Range<i32>, style: Style) -> Self {
        let blank = Glyph {
            symbol: ' ',
            style,
            holds: Holds::Background,
            behind: None,
        };
        Self {
            glyphs: vec![blank; columns.len() * rows.len()],
            columns,
            rows,
        }
    }

    pub fn rows(&self) -> impl Iterator<Item = &[Glyph]> {
        self.glyphs.chunks(self.columns.len().max(1))
    }

    fn index_of(&self, Cell { x, y }: Cell) -> Option<usize> {
        if !self.columns.contains(&x) || !self.rows.contains(&y) {
            return None;
        }
        let (right, down) = (x - self.columns.start, y - self.rows.start);
        Some(down as usize * self.columns.len() + right as usize)
    }

    pub fn at(&self, cell: Cell) -> Option<&Glyph> {
        Some(&self.glyphs[self.index_of(cell)?])
    }

    pub fn at_mut(&mut self, cell: Cell) -> Option<&mut Glyph> {
        let index = self.index_of(cell)?;
        Some(&mut self.glyphs[index])
    }

    /// The glyphs that a word of this many cells would cover, as far as they are on the canvas.
    pub fn span(&self, start: Cell, length: usize) -> impl Iterator<Item = &Glyph> {
        (0..length as i32).filter_map(move |right| self.at(start.moved(right, 0)))
    }

    /// Whether a word of this many cells would be all on the canvas, and cover nothing that matters.
    pub fn has_room(&self, start: Cell, length: usize) -> bool {
        let free = self
            .span(start, length)
            .filter(|glyph| glyph.holds == Holds::Background);
        free.count() == length
    }

    /// The same, for a word that may cover the line.
    pub fn has_room_on_line(&self, start: Cell, length: usize) -> bool {
        let free = self
            .span(start, length)
            .filter(|glyph| glyph.holds != Holds::Words);
        free.count() == length
    }

    pub fn fill(&mut self, top_left: Cell, width: i32, height: i32, symbol: char, style: Style) {
        for down in 0..height {
            for right in 0..width {
                if let Some(glyph) = self.at_mut(top_left.moved(right, down)) {
                    (glyph.symbol, glyph.style) = (symbol, style);
                }
            }
        }
    }

    /// Draws one character. The cell keeps its background, unless the style has one.
    pub fn put(&mut self, cell: Cell, symbol: char, style: Style) -> Option<&mut Glyph> {
        let glyph = self.at_mut(cell)?;
        glyph.symbol = symbol;
        glyph.style = Style {
            bg: style.bg.or(glyph.style.bg),
            ..style
        };
        Some(glyph)
    }

    /// Draws one character of a line. A jump that it crosses becomes its background, so that
    /// neither breaks.
    pub fn put_across(&mut self, cell: Cell, symbol: char, style: Style) -> Option<&mut Glyph> {
        let glyph = self.put(cell, symbol, style)?;
        let crossed = glyph.behind.take().and_then(|behind| behind.style.bg);
        glyph.style.bg = crossed.or(glyph.style.bg);
        Some(glyph)
    }

    /// Writes over whatever is there.
    pub fn write(&mut self, start: Cell, text: &str, style: Style) {
        for (right, symbol) in (0..).zip(text.chars()) {
            if let Some(glyph) = self.put(start.moved(right, 0), symbol, style) {
                glyph.holds = Holds::Words;
            }
        }
    }

    /// Of the lines and jumps that a word would cover, the one that stands out most.
    pub fn strongest_behind(&self, start: Cell, word: &str) -> Option<Behind> {
        let covered = self.span(start, word.chars().count());
        let behind = covered.filter_map(|glyph| glyph.behind);
        behind.max_by_key(|behind| behind.emphasis)
    }

    /// Writes a word that a line or a snake may pass behind. All of the word then changes its
    /// look together, so that it is never in two colours.
    pub fn write_in_front(&mut self, start: Cell, word: &str, style: Style) {
        let strongest = self.strongest_behind(start, word);
        self.write(
            start,
            word,
            strongest.map_or(style, |behind| style.patch(behind.style)),
        );
    }
}
