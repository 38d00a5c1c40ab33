//! The board and its route: moving about it, editing it, and starting everything else.

pub mod commands;
mod facts;
mod inspector;
mod keys;
mod new_boards;
mod overview;
pub mod panel;
mod route_list;

pub use facts::{AnswerState, Facts};

use super::matrix;
use crate::board::Square;
use crate::explorer::session::{Screen, Session};
use crate::explorer::ui::Drawing;
use crate::picture::scene::{Scene, Subject};

/// Its state, such as the cursor, is in the session, because it outlasts the other screens.
pub struct BoardScreen;

impl Screen for BoardScreen {
    fn drawing<'a>(&'a self, session: &'a Session) -> Drawing<'a> {
        drawing(session, None)
    }
}

/// `carried_from` is the start of a jump that has to be drawn, however far it is from the cursor.
pub fn drawing(session: &Session, carried_from: Option<Square>) -> Drawing<'_> {
    let facts = Facts::of(session);
    if matrix::is_shown(session) {
        return Box::new(move |surface| matrix::draw(surface, &facts));
    }
    let subject = match (facts.answer, facts.distances.zip(session.distances)) {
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
