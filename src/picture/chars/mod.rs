//! A scene as a picture made of characters, for the terminal and for plain text.
//!
//! Numbers are written first, and nothing ever replaces one: a line passes behind it. Then
//! comes the route's line, and last the labels, wherever there is still room for them.

mod grid;
mod jumps;
mod labels;
mod line;
mod rolls;
mod router;
#[cfg(test)]
mod tests;

use std::collections::HashMap;

pub use grid::{Cell, Grid, Side};

use crate::board::{Jump, JumpKind, Square};
use crate::picture::scene::Scene;

/// Which characters a picture may use.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Charset {
    /// Any symbols, with styles such as reverse to help them.
    Styled,
    /// Any symbols, but no styles.
    Unstyled,
    /// Snakes and ladders are drawn in letters. The terminal's pen spells the other symbols.
    Ascii,
}

/// What a character is part of. The terminal gives each its style.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Ink {
    Number(Square),
    /// A number that the route's line passes behind.
    NumberOnLine(Square),
    Label(Square, JumpKind),
    /// A ladder that the route does not take.
    Ladder(Jump),
    /// The head of a snake that the route does not take.
    Head(Jump),
    /// A square's distance.
    Mark(Square),
    /// The route's line, or a jump that it takes.
    Line,
    /// A part of the line that fills its cell, with the symbol cut out of it.
    Solid,
    /// The head of a snake that the route takes.
    SnakeHead,
    Badge,
    /// The line of a roll that the search is trying.
    NewRoll,
    /// The arrowhead of a roll that found a new square.
    NewSquare,
    /// The end of a roll that found a square that had been seen.
    SeenRoll,
    Token,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Glyph {
    pub symbol: char,
    pub ink: Ink,
}

pub struct Picture {
    pub grid: Grid,
    charset: Charset,
    glyphs: Vec<Option<Glyph>>,
    /// The cells of each jump that the line takes, by the square where the jump starts.
    jump_paths: HashMap<Square, Vec<Cell>>,
}

impl Picture {
    pub fn of(scene: &Scene<'_>, grid: Grid, charset: Charset) -> Self {
        let glyphs = vec![None; grid.width() as usize * grid.height() as usize];
        let mut picture = Self {
            grid,
            charset,
            glyphs,
            jump_paths: HashMap::new(),
        };
        let squares = grid.squares(0);
        for &square in &squares {
            picture.write(
                grid.number_start(square),
                &square.to_string(),
                Ink::Number(square),
            );
        }
        line::draw(&mut picture, scene);
        for square in squares {
            labels::draw(&mut picture, scene, square);
        }
        if let Some(token) = scene.token {
            line::draw_token(&mut picture, token);
        }
        picture
    }

    /// Adds the head of a snake that the route does not take. It ducks out of the line's way.
    pub fn add_head(&mut self, snake: Jump) {
        let anchor = self.grid.jump_anchor(snake.from);
        let is_free =
            |&cell: &Cell| self.at(cell).is_none() && self.at(cell.beside(Side::Right)).is_none();
        if let Some(cell) = [anchor, anchor.beside(Side::Up)].into_iter().find(is_free) {
            self.write(cell, "••", Ink::Head(snake));
        }
    }

    /// Adds a ladder that the route does not take, behind all that is there.
    pub fn add_ladder(&mut self, ladder: Jump) {
        jumps::draw_thin_ladder(self, ladder);
    }

    pub fn at(&self, cell: Cell) -> Option<Glyph> {
        self.glyphs[self.grid.index_of(cell)?]
    }

    fn ink_at(&self, cell: Cell) -> Option<Ink> {
        self.at(cell).map(|glyph| glyph.ink)
    }

    fn number_at(&self, cell: Cell) -> Option<Square> {
        match self.ink_at(cell)? {
            Ink::Number(square) | Ink::NumberOnLine(square) => Some(square),
            _ => None,
        }
    }

    /// Draws one character, unless the cell is out of view or holds a digit of a number.
    fn put(&mut self, cell: Cell, symbol: char, ink: Ink) {
        if let Some(square) = self.number_at(cell) {
            self.light_number(square);
        } else if let Some(index) = self.grid.index_of(cell) {
            self.glyphs[index] = Some(Glyph { symbol, ink });
        }
    }

    /// The whole number changes together, so that it is never in two colours.
    fn light_number(&mut self, square: Square) {
        let start = self.grid.number_start(square);
        for x in start.x..self.grid.number_end(square).x {
            if let Some(index) = self.grid.index_of(Cell { x, y: start.y })
                && let Some(glyph) = &mut self.glyphs[index]
            {
                glyph.ink = Ink::NumberOnLine(square);
            }
        }
    }

    fn write(&mut self, start: Cell, text: &str, ink: Ink) {
        for (right, symbol) in (0..).zip(text.chars()) {
            self.put(start.moved(right, 0), symbol, ink);
        }
    }
}
