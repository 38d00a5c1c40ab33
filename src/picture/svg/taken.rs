//! The parts of a board that have writing on them, so that a die can be put somewhere else.

use super::look::{DIGIT_WIDTH, Look};
use super::squares::{INSET, disc_radius, word_on};
use crate::picture::geometry::{Point, SQUARE_HEIGHT};
use crate::picture::scene::Scene;
use crate::words::jump_label;

pub struct Taken(Vec<Area>);

#[derive(Clone, Copy)]
struct Area {
    corner: Point,
    width: f64,
    height: f64,
}

impl Taken {
    /// The numbers, the labels, the snakes' faces and the discs.
    pub fn on_board(look: &Look, scene: &Scene<'_>) -> Self {
        let mut areas = Vec::new();
        if scene.expanding().is_none() {
            return Self(areas);
        }
        let grid = look.grid();
        for square in look.window.squares() {
            let corner = grid.corner(square);
            let baseline = corner.moved(INSET, look.number_baseline());
            areas.push(Area::of_words(&square.to_string(), baseline, look.font));
            let jump = scene.board.jump_from(square);
            let label = jump.map_or_else(|| word_on(scene, square).into(), jump_label);
            let baseline = corner.moved(INSET, SQUARE_HEIGHT - INSET);
            areas.push(Area::of_words(&label, baseline, 0.7 * look.font));
            if jump.is_some_and(|jump| !jump.is_ladder()) {
                areas.push(Area::around(grid.head(square), disc_radius(look)));
            }
            if scene.role(square).numeral().is_some() {
                areas.push(Area::around(grid.station(square), 2.0 * disc_radius(look)));
            }
        }
        Self(areas)
    }

    /// Takes the first of the places where a square of this side covers least.
    pub fn take_clearest(
        &mut self,
        places: impl Iterator<Item = Point>,
        side: f64,
    ) -> Option<Point> {
        let covered = |&place: &Point| {
            let wanted = Area::around(place, side);
            self.0.iter().map(|area| area.overlap(wanted)).sum::<f64>() as u32
        };
        let place = places.min_by_key(covered)?;
        self.0.push(Area::around(place, side));
        Some(place)
    }
}

impl Area {
    fn around(centre: Point, side: f64) -> Self {
        Self {
            corner: centre.moved(-side / 2.0, -side / 2.0),
            width: side,
            height: side,
        }
    }

    /// The words and their backing.
    fn of_words(words: &str, baseline: Point, size: f64) -> Self {
        let margin = 0.12 * size;
        Self {
            corner: baseline.moved(-margin, -0.73 * size - margin),
            width: DIGIT_WIDTH * size * words.chars().count() as f64 + 2.0 * margin,
            height: 0.73 * size + 2.0 * margin,
        }
    }

    fn overlap(self, other: Self) -> f64 {
        let right = (self.corner.x + self.width).min(other.corner.x + other.width);
        let bottom = (self.corner.y + self.height).min(other.corner.y + other.height);
        let width = right - self.corner.x.max(other.corner.x);
        let height = bottom - self.corner.y.max(other.corner.y);
        width.max(0.0) * height.max(0.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_die_takes_the_first_place_that_is_clear_of_words_and_other_dice() {
        let on_line = |x| Point { x, y: 0.0 };
        let mut taken = Taken(vec![Area::of_words("12", on_line(0.0), 20.0)]);
        let mut take =
            || taken.take_clearest([10.0, 50.0, 60.0, 90.0].map(on_line).into_iter(), 20.0);
        assert_eq!([take(), take()].map(|place| place.unwrap().x), [50.0, 90.0]);
    }
}
