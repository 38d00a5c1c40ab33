//! Snakes and ladders in characters. Each cell is two dots wide and four high.
//!
//! Ladders are braille, whose fine dots can tell a rail from a rung. Snakes are
//! quarter blocks, which are solid enough to see from the back of a room.

use std::ops::Range;

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::symbols::braille::BRAILLE;
use ratatui::symbols::pixel::QUADRANTS;

use super::pen::Pen;
use super::window::Window;
use crate::board::{Jump, Square};
use crate::picture::shape::{Axis, Point};

#[derive(Debug, Clone, Copy, PartialEq, Default)]
enum Ink {
    #[default]
    None,
    /// One bit for each dot, in reading order.
    Braille(u8),
    Blocks(u8),
    Symbol(char),
    Eye,
}

#[derive(Debug, Clone, Copy, Default)]
struct Spot {
    ink: Ink,
    style: Style,
    /// A cell has one colour, so it belongs to the last jump that crossed it.
    owner: Square,
}

pub struct Canvas {
    window: Window,
    is_ascii: bool,
    spots: Vec<Spot>,
    brush: Spot,
}

impl Canvas {
    pub fn new(window: &Window, is_ascii: bool) -> Self {
        Self {
            window: *window,
            is_ascii,
            spots: vec![Spot::default(); window.area.area() as usize],
            brush: Spot::default(),
        }
    }

    pub fn jump(&mut self, jump: Jump, style: Style) {
        self.brush = Spot {
            ink: Ink::None,
            style,
            owner: jump.from,
        };
        let axis = Axis::new(self.anchor(jump.from), self.anchor(jump.to));
        if jump.is_ladder() {
            self.ladder(axis)
        } else {
            self.snake(axis)
        }
    }

    /// Right of centre and below the number, where a square has least text.
    fn anchor(&self, square: Square) -> Point {
        let (x, y) = self.window.offset(square);
        let (width, height) = (
            i64::from(self.window.square_width),
            i64::from(self.window.square_height),
        );
        let (across, down) = if height == 2 {
            (2 * (width - 1 - width / 7), 6)
        } else {
            (2 * (width * 3 / 5), 4 * ((height - 1) / 2) + 2)
        };
        Point {
            x: (2 * x + across) as f64,
            y: (4 * y + down) as f64,
        }
    }

    /// From 1 for the smallest squares that have drawings.
    fn scale(&self) -> f64 {
        f64::from(self.window.square_height.min(self.window.square_width / 2)).max(2.0) / 2.0
    }

    /// The part of the axis that can be in view, so that a long jump costs no more than a short one.
    fn in_view(&self, axis: Axis) -> Range<f64> {
        let (width, height) = (
            2.0 * f64::from(self.window.area.width),
            4.0 * f64::from(self.window.area.height),
        );
        let (middle, reach) = (
            axis.nearest(Point {
                x: width / 2.0,
                y: height / 2.0,
            }),
            width.hypot(height) / 2.0 + 8.0,
        );
        (middle - reach).max(0.0)..(middle + reach).min(axis.length)
    }

    fn ladder(&mut self, axis: Axis) {
        let view = self.in_view(axis);
        if self.is_ascii {
            let symbol = if axis.is_steep() { 'H' } else { '#' };
            return steps(view, 1.0)
                .for_each(|along| self.put(axis.at(along, 0.0), Ink::Symbol(symbol)));
        }
        let half_width = (1.2 * self.scale()).round() + 0.5;
        // Where there is room, rails are thicker than rungs.
        let outer = half_width + if self.scale() >= 2.0 { 0.8 } else { 0.0 };
        for along in steps(view.clone(), 0.7) {
            for across in [-outer, -half_width, half_width, outer] {
                self.dot(axis.at(along, across), false);
            }
        }
        let gap = axis.rung_gap(2.0 * half_width + 1.0);
        for along in steps(((view.start / gap).floor() + 0.5) * gap..view.end, gap) {
            steps(-half_width..half_width, 0.7)
                .for_each(|across| self.dot(axis.at(along, across), false));
        }
    }

    fn snake(&mut self, axis: Axis) {
        let scale = self.scale();
        let spine = |along| axis.spine(along, 9.0 * scale, 1.7 * scale);
        for along in steps(self.in_view(axis), 0.4) {
            let Point { x, y } = spine(along);
            if self.is_ascii {
                self.put(Point { x, y }, Ink::Symbol('~'));
                continue;
            }
            let radius = 0.4 * scale * axis.girth(along, 14.0 * scale);
            for (right, down) in [(0.0, 0.0), (-1.0, 0.0), (1.0, 0.0), (0.0, -0.6), (0.0, 0.6)] {
                self.dot(
                    Point {
                        x: x + right * radius,
                        y: y + down * radius,
                    },
                    true,
                );
            }
        }
        self.head(spine(0.0));
    }

    /// Two eyes, with cheeks and a rounded top where there is room.
    fn head(&mut self, Point { x, y }: Point) {
        let at = |right, down| Point {
            x: x + right,
            y: y + down,
        };
        if self.is_ascii {
            return self.put(at(-1.0, 0.0), Ink::Symbol('@'));
        }
        let cheeks = [(-2.5, -1.0), (-2.5, 1.0), (2.5, -1.0), (2.5, 1.0)];
        let brow = [(-1.5, -3.0), (-0.5, -3.0), (0.5, -3.0), (1.5, -3.0)];
        let parts = [
            (self.window.square_width >= 7, cheeks),
            (self.window.square_height >= 4, brow),
        ];
        for (right, down) in parts
            .into_iter()
            .filter(|&(has_room, _)| has_room)
            .flat_map(|(_, dots)| dots)
        {
            self.dot(at(right, down), true);
        }
        self.put(at(-1.0, 0.0), Ink::Eye);
        self.put(at(1.0, 0.0), Ink::Eye);
    }

    fn spot_at(&mut self, Point { x, y }: Point) -> Option<&mut Spot> {
        let Rect { width, height, .. } = self.window.area;
        let is_inside = (0.0..2.0 * f64::from(width)).contains(&x)
            && (0.0..4.0 * f64::from(height)).contains(&y);
        let brush = self.brush;
        let spot = self
            .spots
            .get_mut(is_inside.then(|| y as usize / 4 * usize::from(width) + x as usize / 2)?)?;
        // A head stays visible whatever crosses it.
        if spot.owner != brush.owner && !matches!(spot.ink, Ink::Eye | Ink::Symbol('@')) {
            *spot = brush;
        }
        Some(spot).filter(|spot| spot.owner == brush.owner)
    }

    fn put(&mut self, point: Point, ink: Ink) {
        if let Some(spot) = self.spot_at(point) {
            spot.ink = ink;
        }
    }

    fn dot(&mut self, point: Point, is_solid: bool) {
        let Some(spot) = self.spot_at(point) else {
            return;
        };
        let (column, row) = (point.x as usize % 2, point.y as usize % 4);
        let so_far = if let Ink::Braille(bits) | Ink::Blocks(bits) = spot.ink {
            bits
        } else {
            0
        };
        spot.ink = match is_solid {
            true => Ink::Blocks(so_far | 1 << (row / 2 * 2 + column)),
            false => Ink::Braille(so_far | 1 << (row * 2 + column)),
        };
    }

    /// Fills the gaps between the text that is already there.
    pub fn paint(mut self, pen: &mut Pen<'_>, highlights: impl Iterator<Item = (Rect, Style)>) {
        let (area, theme) = (self.window.area, pen.theme);
        let width = usize::from(area.width);
        let least_covered = if self.window.square_height == 2 { 2 } else { 4 };
        let mut is_highlighted = vec![false; self.spots.len()];
        for (rect, highlight) in highlights {
            for position in rect.positions() {
                let index =
                    usize::from(position.y - area.y) * width + usize::from(position.x - area.x);
                let spot = &mut self.spots[index];
                let is_faint = matches!(spot.ink, Ink::Braille(_) | Ink::Symbol('H' | '#'));
                if is_faint && (highlight == theme.stop || theme.queued.contains(&highlight)) {
                    spot.style = theme.ink;
                } else if is_faint && highlight == theme.cursor {
                    spot.style = Style {
                        bg: None,
                        ..highlight
                    };
                }
                is_highlighted[index] = true;
            }
        }
        for (index, Spot { ink, style, .. }) in self.spots.into_iter().enumerate() {
            let (column, row) = (index % width, index / width);
            let (symbol, style) = match ink {
                Ink::None => continue,
                Ink::Braille(bits) => (BRAILLE[usize::from(bits)], style.bold()),
                Ink::Blocks(bits) => (QUADRANTS[usize::from(bits)], style),
                Ink::Symbol(symbol) => (symbol, style),
                Ink::Eye => ('•', theme.face(style)),
            };
            if !pen.has_text(area, column, row) {
                pen.write(area, column, row, symbol.encode_utf8(&mut [0; 4]), style);
            } else if matches!(ink, Ink::Blocks(bits) if bits.count_ones() >= least_covered)
                && !is_highlighted[index]
            {
                pen.restyle(
                    Rect::new(area.x + column as u16, area.y + row as u16, 1, 1),
                    theme.snake_shadow,
                );
            }
        }
    }
}

fn steps(range: Range<f64>, step: f64) -> impl Iterator<Item = f64> {
    (0..)
        .map(move |count: u32| range.start + f64::from(count) * step)
        .take_while(move |&along| along <= range.end)
}
