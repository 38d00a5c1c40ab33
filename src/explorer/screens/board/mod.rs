//! The board and its route: moving about it, editing it, and starting everything else.

pub mod commands;
mod facts;
mod inspector;
mod keys;
mod new_boards;
mod overview;
pub mod panel;
mod route_list;

use std::any::Any;

pub use facts::{AnswerState, Facts};

use super::{matrix, search};
use crate::board::Square;
use crate::explorer::files::BoardSwitcher;
use crate::explorer::session::{Screen, Session};
use crate::explorer::ui::Drawing;
use crate::picture::scene::{Scene, Subject};
use crate::search::{Direction, Search};

/// The cursor is in the session, because an edit or an undo on any screen moves it.
#[derive(Default)]
pub struct BoardScreen {
    pub view: BoardView,
    /// The search that was watched last, so that it can be taken up where it was.
    last_search: Option<Box<search::SearchScreen>>,
    switcher: BoardSwitcher,
}

/// What is shown in place of the route.
#[derive(Debug, Clone, Copy, Default)]
pub struct BoardView {
    /// Which distances the squares show, if any.
    distances: Option<Direction>,
    pub wants_matrix: bool,
}

impl BoardScreen {
    /// Unless `search` is given, the last search stays what it was, and a new one is BFS.
    fn watch(&mut self, search: Option<Search>, session: &mut Session) {
        search::start(self.last_search.take(), search, |_, _| {}, session);
    }

    fn watch_step(&mut self, step: usize, session: &mut Session) {
        let go = move |screen: &mut search::SearchScreen, session: &mut Session| {
            screen.show_step(step, session);
        };
        search::start(self.last_search.take(), None, go, session);
    }
}

pub fn choose_a_search_to_watch(session: &mut Session) {
    let watch = |search, session: &mut Session| {
        session.update_screen(move |board: &mut BoardScreen, session| {
            board.watch(Some(search), session);
        });
    };
    search::menu::open(Search::default(), watch, session);
}

impl Screen for BoardScreen {
    fn drawing<'a>(&'a self, session: &'a Session) -> Drawing<'a> {
        drawing(session, self.view, None)
    }

    fn is_home(&self) -> bool {
        true
    }

    fn uncover(&mut self, closed: Box<dyn Screen>, _: &mut Session) {
        if let Ok(search) = (closed as Box<dyn Any>).downcast() {
            self.last_search = Some(search);
        }
    }
}

/// `carried_from` is the start of a jump that has to be drawn, however far it is from the cursor.
pub fn drawing(session: &Session, view: BoardView, carried_from: Option<Square>) -> Drawing<'_> {
    let facts = Facts::of(session);
    if matrix::is_shown(view, session) {
        return Box::new(move |surface| matrix::draw(surface, &facts));
    }
    let subject = match (facts.answer, facts.distances.zip(view.distances)) {
        (AnswerState::Hidden, _) => Subject::Nothing,
        (AnswerState::Pending, _) => Subject::Unsolved,
        (AnswerState::Known(answer), None) => Subject::Route(answer),
        (AnswerState::Known(answer), Some((distances, direction))) => {
            Subject::Distances(answer, distances, direction)
        }
    };
    let mut scene = Scene::new(facts.board, subject);
    scene.cursor = Some(facts.cursor);
    let throw = session.cursor.throw_in(facts.listed_throws());
    scene.far_jumps.extend(throw.map(|throw| throw.landed));
    scene.far_jumps.extend(carried_from);
    panel::beside_board(scene, facts)
}
