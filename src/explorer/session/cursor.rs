//! The cursor, and the keys that move it.

use super::Session;
use super::keys::Secrecy::Safe;
use super::keys::{Group, KeyTable};
use crate::board::{Place, Rules, Square, Throw};
use crate::search::{Answer, Visited};

#[derive(Debug, Clone, Copy)]
pub struct Cursor {
    pub square: Square,
    /// The throw that the route's list keeps in view, from 1. At the start it is 0.
    pub throw: usize,
}

/// Adds the keys that move about the board. `go` is given the square that a key leads to.
pub fn add_cursor_keys<S: 'static>(
    keys: &mut KeyTable<S>,
    session: &Session,
    go: fn(&mut S, &mut Session, Square),
) {
    let (cursor, rules) = (session.cursor, session.board().rules());
    let to = |square| move |screen: &mut S, session: &mut Session| go(screen, session, square);
    let by = |right, up| to(cursor.square_after(right, up, rules));
    let columns = session.viewport.columns.max(1) as i32;
    let rows = session.viewport.rows.max(1) as i32;

    keys.add("← h", Safe, by(-1, 0))
        .help(Group::Move, "←↑↓→", "move the cursor")
        .hint("←↑↓→", "move");
    keys.add("↓ j", Safe, by(0, -1));
    keys.add("↑ k", Safe, by(0, 1));
    keys.add("→ l", Safe, by(1, 0));
    keys.add("Home g", Safe, to(1))
        .help(Group::Move, "Home End", "first, last square");
    keys.add("End G", Safe, to(rules.squares()));
    keys.add("PgUp", Safe, by(0, rows))
        .help(Group::Move, "PgUp PgDn", "scroll; < > go sideways");
    keys.add("PgDn", Safe, by(0, -rows));
    keys.add("<", Safe, by(-columns, 0));
    keys.add(">", Safe, by(columns, 0));
}

impl Cursor {
    pub const FIRST: Self = Self {
        square: 1,
        throw: 0,
    };

    /// The square that is so many columns to the right and rows up. The board's edges stop it.
    fn square_after(self, right: i32, up: i32, rules: Rules) -> Square {
        let Place { row, column } = rules.place_of(self.square);
        let place = Place {
            row: row.saturating_add_signed(up).min(rules.rows() - 1),
            column: column.saturating_add_signed(right).min(rules.columns() - 1),
        };
        // The last square is the nearest one to the gap in a short top row.
        rules.square_at(place).unwrap_or(rules.squares())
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
