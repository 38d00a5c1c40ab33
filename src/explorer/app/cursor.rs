//! The cursor, and the ways that it moves.

use super::Viewport;
use crate::board::{Place, Rules, Square, Throw};
use crate::search::{Answer, Visited};

#[derive(Debug, Clone, Copy)]
pub(super) struct Cursor {
    pub square: Square,
    /// The throw that the route's list keeps in view, from 1. At the start it is 0.
    pub throw: usize,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Motion {
    Step(Heading),
    /// As many squares as are in view.
    Page(Heading),
    First,
    Last,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Heading {
    Left,
    Right,
    Up,
    Down,
}

impl Cursor {
    pub const FIRST: Self = Self {
        square: 1,
        throw: 0,
    };

    /// The square that a motion leads to. The edges of the board stop it.
    pub fn square_after(self, motion: Motion, rules: Rules, viewport: Viewport) -> Square {
        let (heading, across, up) = match motion {
            Motion::First => return 1,
            Motion::Last => return rules.squares(),
            Motion::Step(heading) => (heading, 1, 1),
            Motion::Page(heading) => (heading, viewport.columns.max(1), viewport.rows.max(1)),
        };
        let Place {
            mut row,
            mut column,
        } = rules.place_of(self.square);
        match heading {
            Heading::Left => column = column.saturating_sub(across),
            Heading::Right => column = (column + across).min(rules.columns() - 1),
            Heading::Up => row = (row + up).min(rules.rows() - 1),
            Heading::Down => row = row.saturating_sub(up),
        }
        // The last square is the nearest one to the gap in a short top row.
        rules
            .square_at(Place { row, column })
            .unwrap_or(rules.squares())
    }

    /// The route's list follows the cursor whenever the cursor is on the route.
    pub fn go_to(&mut self, square: Square, answer: Option<&Answer>) {
        self.square = square;
        match answer.and_then(|answer| answer.marks.at(square)) {
            Some(Visited::Stop(number) | Visited::Landing(number)) => self.throw = number as usize,
            None if square == 1 => self.throw = 0,
            None => {}
        }
    }

    pub fn next_stop(&mut self, route: &[Throw]) {
        // From the start of a jump that the route takes, the next stop is that jump's end.
        let jump = self.throw_in(route).and_then(Throw::jump);
        let is_about_to_jump = jump.is_some_and(|jump| jump.from == self.square);
        self.stop_after(self.throw + usize::from(!is_about_to_jump), route);
    }

    pub fn previous_stop(&mut self, route: &[Throw]) {
        self.stop_after(self.throw.saturating_sub(1), route);
    }

    fn stop_after(&mut self, throws: usize, route: &[Throw]) {
        self.throw = throws.min(route.len());
        self.square = self.throw_in(route).map_or(1, |throw| throw.to);
    }

    /// The throw that the route's list keeps in view.
    pub fn throw_in(self, route: &[Throw]) -> Option<Throw> {
        route.get(self.throw.checked_sub(1)?).copied()
    }
}
