//! A surface of dots, two across and four down in each cell, and how it becomes characters.
//!
//! Ladders are braille, whose fine dots can tell a rail from a rung. Snakes are quarter
//! blocks, which are solid enough to see from the back of a room. Where a snake meets text it
//! becomes the text's background, so that its body never breaks.

use std::ops::Range;

use ratatui::style::Style;
use ratatui::symbols::braille::BRAILLE;
use ratatui::symbols::pixel::QUADRANTS;

use crate::board::{Jump, Square};
use crate::explorer::ui::Theme;
use crate::explorer::ui::pen::Pen;
use crate::explorer::ui::window::Window;
use crate::picture::chars::{Cell, Grid, Ink, Picture, Side};
use crate::picture::shape::{Axis, Point};

/// The jump that is being drawn.
#[derive(Debug, Clone, Copy)]
pub struct Brush {
    pub jump: Jump,
    pub is_loud: bool,
}

/// What has been drawn in one cell.
#[derive(Debug, Clone, Copy, Default)]
struct Spot {
    /// One bit for each dot, in reading order.
    dots: u8,
    /// A cell has one colour, which is that of the last jump to cross it.
    brush: Option<Brush>,
    /// The middle line of a snake passes through this cell.
    has_spine: bool,
}

pub struct Canvas<'a> {
    picture: &'a Picture,
    spots: Vec<Spot>,
}

impl<'a> Canvas<'a> {
    pub fn new(picture: &'a Picture) -> Self {
        Self {
            picture,
            spots: vec![Spot::default(); picture.grid.cells().count()],
        }
    }

    pub fn grid(&self) -> &Grid {
        &self.picture.grid
    }

    /// The size of the drawings, from 1 on the smallest squares that have any.
    pub fn scale(&self) -> f64 {
        let grid = self.grid();
        f64::from(grid.square_height.min(grid.square_width / 2).max(2)) / 2.0
    }

    /// Where a jump meets a square: right of the number and the label, between two cells.
    pub fn anchor(&self, square: Square) -> Point {
        let cell = self.grid().jump_anchor(square);
        Point {
            x: 2.0 * f64::from(cell.x + 1),
            y: 4.0 * f64::from(cell.y) + 2.0,
        }
    }

    pub fn axis(&self, jump: Jump) -> Axis {
        Axis::new(self.anchor(jump.from), self.anchor(jump.to))
    }

    /// The part of an axis that can be in view, so that a long jump costs no more than a short one.
    pub fn part_in_view(&self, axis: Axis) -> Range<f64> {
        let middle = Point {
            x: f64::from(self.grid().width()),
            y: 2.0 * f64::from(self.grid().height()),
        };
        let nearest = axis.nearest(middle);
        let reach = middle.x.hypot(middle.y) + 8.0;
        (nearest - reach).max(0.0)..(nearest + reach).min(axis.length)
    }

    pub fn has_text(&self, point: Point) -> bool {
        self.picture.at(cell_of(point)).is_some()
    }

    pub fn has_head_of_another(&self, point: Point, snake: Jump) -> bool {
        let ink = self.picture.at(cell_of(point)).map(|glyph| glyph.ink);
        matches!(ink, Some(Ink::Head(other)) if other != snake)
    }

    /// Gives a cell to the brush, unless the cell is out of view.
    fn claim(&mut self, point: Point, brush: Brush) -> Option<&mut Spot> {
        let index = self.grid().index_of(cell_of(point))?;
        let spot = &mut self.spots[index];
        // Two snakes share a cell, so that neither breaks. A snake hides a ladder.
        if spot
            .brush
            .is_some_and(|earlier| earlier.jump.kind() != brush.jump.kind())
        {
            *spot = Spot::default();
        }
        spot.brush = Some(brush);
        Some(spot)
    }

    pub fn dot(&mut self, point: Point, brush: Brush) {
        if let Some(spot) = self.claim(point, brush) {
            spot.dots |= 1 << (point.y as usize % 4 * 2 + point.x as usize % 2);
        }
    }

    pub fn spine(&mut self, point: Point, brush: Brush) {
        if let Some(spot) = self.claim(point, brush) {
            spot.has_spine = true;
        }
    }

    pub fn paint(&self, pen: &mut Pen<'_>, window: &Window) {
        for (cell, spot) in self.grid().cells().zip(&self.spots) {
            let Some(brush) = spot.brush else { continue };
            match self.picture.at(cell) {
                None => {
                    let (symbol, style) = look_of(spot, brush, pen.theme);
                    pen.symbol(window.cell_area(cell), symbol, style);
                }
                Some(glyph) if spot.has_spine => {
                    let shadow = pen.theme.behind_text(brush.jump, brush.is_loud);
                    for cell in self.word_around(cell, glyph.ink) {
                        pen.restyle(window.cell_area(cell), shadow);
                    }
                }
                Some(_) => {}
            }
        }
    }

    /// A number or a label changes its background as a whole, so that it stays in one colour.
    fn word_around(&self, cell: Cell, ink: Ink) -> Vec<Cell> {
        let mut word = vec![cell];
        if matches!(
            ink,
            Ink::Number(_) | Ink::NumberOnLine(_) | Ink::Label(..) | Ink::Mark(_)
        ) {
            for side in [Side::Left, Side::Right] {
                let onward =
                    std::iter::successors(Some(cell.beside(side)), |cell| Some(cell.beside(side)));
                word.extend(onward.take_while(|&cell| {
                    self.picture.at(cell).is_some_and(|glyph| glyph.ink == ink)
                }));
            }
        }
        word
    }
}

fn cell_of(point: Point) -> Cell {
    Cell {
        x: (point.x / 2.0).floor() as i32,
        y: (point.y / 4.0).floor() as i32,
    }
}

fn look_of(spot: &Spot, brush: Brush, theme: &Theme) -> (char, Style) {
    let style = theme.body(brush.jump, brush.is_loud);
    // With no colour to make a snake quiet, it is made of fine dots like a ladder.
    let is_solid = !brush.jump.is_ladder() && (brush.is_loud || !theme.is_mono);
    if theme.is_ascii {
        (
            if spot.has_spine { '~' } else { ' ' },
            theme.body(brush.jump, true),
        )
    } else if is_solid {
        (QUADRANTS[quarters(spot.dots)], style)
    } else {
        (BRAILLE[usize::from(spot.dots)], style)
    }
}

/// A quarter of a cell is filled if either of its two dots is.
fn quarters(dots: u8) -> usize {
    let merged = dots | dots >> 2;
    usize::from(merged & 0b11 | merged >> 2 & 0b1100)
}

/// Evenly spaced places along a range.
pub fn steps(range: Range<f64>, step: f64) -> impl Iterator<Item = f64> {
    let places = (0..).map(move |count: u32| range.start + f64::from(count) * step);
    places.take_while(move |&along| along <= range.end)
}
