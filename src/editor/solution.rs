//! What is known about the board as it stands, each part worked out when first wanted.
//!
//! The route is found when something looks at it, so a burst of edits costs one
//! search. The rest can wait until after the frame, for [`Editor::catch_up`].

use std::cell::OnceCell;

use super::Editor;
use crate::analysis::odds::{Mean, quick_mean};
use crate::analysis::play::{DeadEnd, route_or_dead_end};
use crate::board::Square;
use crate::search::{AllRoutes, Route, RouteMarks, SearchTree, ToFinish, Until, least_throws};

#[derive(Debug, Default)]
pub(super) struct Solution {
    shown: OnceCell<Shown>,
    survey: OnceCell<Survey>,
    /// A jump's start, and the answer without that jump.
    without: Option<(Square, Option<usize>)>,
}

/// The route on screen.
#[derive(Debug)]
pub struct Shown {
    pub result: Result<Route, DeadEnd>,
    pub marks: RouteMarks,
    /// Which of the shortest routes it is: 0 is the first, -1 the last.
    pub index: i64,
}

/// Facts about every square.
#[derive(Debug)]
pub struct Survey {
    pub tree: SearchTree,
    pub routes: AllRoutes,
    pub to_finish: ToFinish,
    pub mean: Option<Mean>,
}

impl Shown {
    fn new(result: Result<Route, DeadEnd>, index: i64) -> Self {
        let mut shown = Self {
            result,
            marks: RouteMarks::default(),
            index,
        };
        shown.marks = RouteMarks::new(shown.route());
        shown
    }

    /// With no route to the finish, the route to the furthest square.
    pub fn route(&self) -> &Route {
        self.result
            .as_ref()
            .unwrap_or_else(|dead_end| &dead_end.route)
    }

    pub fn answer(&self) -> Option<usize> {
        self.result.as_ref().ok().map(Route::len)
    }
}

impl Editor {
    pub fn shown(&self) -> &Shown {
        self.solution
            .shown
            .get_or_init(|| Shown::new(route_or_dead_end(&self.board), 0))
    }

    pub fn shown_if_ready(&self) -> Option<&Shown> {
        self.solution.shown.get()
    }

    pub fn survey_if_ready(&self) -> Option<&Survey> {
        self.solution.survey.get()
    }

    fn survey(&self) -> &Survey {
        self.solution.survey.get_or_init(|| {
            let tree = SearchTree::grow(&self.board, Until::QueueEmpty);
            let routes = AllRoutes::count(&self.board, &tree);
            Survey {
                tree,
                routes,
                to_finish: ToFinish::measure(&self.board),
                mean: quick_mean(&self.board),
            }
        })
    }

    /// Frees its memory for a while.
    pub fn drop_survey(&mut self) {
        self.solution.survey.take();
    }

    /// The answer if the jump from `square` were removed, once that is known.
    pub fn answer_without(&self, square: Square) -> Option<Option<usize>> {
        self.solution
            .without
            .filter(|&(from, _)| from == square)
            .map(|(_, answer)| answer)
    }

    pub fn is_behind(&self, cursor: Square) -> bool {
        self.survey_if_ready().is_none()
            || self.board.jump_from(cursor).is_some() && self.answer_without(cursor).is_none()
    }

    pub fn catch_up(&mut self, cursor: Square) {
        self.survey();
        if self.answer_without(cursor).is_none()
            && let Some(jump) = self.board.remove_jump(cursor)
        {
            self.solution.without = Some((cursor, least_throws(&self.board)));
            let restored = self.board.set_jump(jump);
            debug_assert!(restored.is_ok(), "it was on the board a moment ago");
        }
    }

    /// Moves on or back among the shortest routes, going round at either end.
    pub fn step_route(&mut self, by: i64) {
        let Survey { tree, routes, .. } = self.survey();
        let index = self
            .solution
            .shown
            .get()
            .map_or(0, |shown| shown.index)
            .saturating_add(by);
        let total = routes.total().and_then(|total| i64::try_from(total).ok());
        let index = total
            .and_then(|total| index.checked_rem_euclid(total))
            .unwrap_or(index);
        if let Some(route) = routes.nth(&self.board, tree, index) {
            self.solution.shown = Shown::new(Ok(route), index).into();
        }
    }
}
