//! Moving about: the cursor, the route's stops, and the other shortest routes.

use super::{Action, App};
use crate::board::{Place, Square};
use crate::search::Visited;

impl App {
    pub(super) fn move_cursor(&mut self, action: Action) {
        let (page_across, page_up) = (
            i64::from(self.room.columns.max(1)),
            i64::from(self.room.rows.max(1)),
        );
        let square = match action {
            Action::Move(right, up) => self.square_beside(right.into(), up.into()),
            Action::Page(right, up) => {
                self.square_beside(i64::from(right) * page_across, i64::from(up) * page_up)
            }
            Action::First => 1,
            Action::Last => self.board().squares(),
            _ => return,
        };
        self.go_to(square);
    }

    fn square_beside(&self, right: i64, up: i64) -> Square {
        let rules = self.board().rules();
        let Place { row, column } = rules.place_of(self.cursor);
        let shifted = |at: u32, by: i64, count: u32| {
            (i64::from(at) + by).clamp(0, i64::from(count) - 1) as u32
        };
        let place = Place {
            row: shifted(row, up, rules.rows()),
            column: shifted(column, right, rules.columns()),
        };
        // The last square is the nearest one to the gap in a short top row.
        rules.square_at(place).unwrap_or(rules.squares())
    }

    /// The route list follows the cursor whenever the cursor is on the route.
    pub(super) fn go_to(&mut self, square: Square) {
        self.cursor = square;
        match self
            .editor()
            .shown_if_ready()
            .and_then(|shown| shown.marks.at(square))
        {
            Some(Visited::Stop(number) | Visited::Landing(number)) => self.focus = number as usize,
            None if square == 1 => self.focus = 0,
            None => {}
        }
    }

    pub(super) fn next_stop(&mut self, by: i8) {
        let throws = self.editor().shown().route().throws();
        let is_on_focus = self
            .focus
            .checked_sub(1)
            .and_then(|at| throws.get(at))
            .is_some_and(|throw| throw.landed == self.cursor && throw.to != self.cursor);
        // From a jump's start, the next stop is that jump's end.
        let by = if is_on_focus && by > 0 { 0 } else { by };
        let focus = self
            .focus
            .saturating_add_signed(by.into())
            .min(throws.len());
        let square = focus.checked_sub(1).map_or(1, |at| throws[at].to);
        (self.cursor, self.focus) = (square, focus);
    }

    pub(super) fn step_route(&mut self, by: i8) {
        self.editor_mut().step_route(by.into());
        match self
            .editor()
            .survey_if_ready()
            .and_then(|survey| survey.routes.total())
        {
            Some(0) => self.warn("There is no route"),
            Some(1) => self.say("This is the only shortest route"),
            _ => self.say(""),
        }
    }
}
