//! A token walks along the route, throw by throw, until it finishes or a key stops it.

pub mod die;

use std::sync::Arc;
use std::time::Duration;

use super::board::{Facts, panel};
use crate::board::Throw;
use crate::explorer::session::keys::{HasKeys, KeyTable, Secrecy};
use crate::explorer::session::{Screen, Session};
use crate::explorer::ui::Drawing;
use crate::picture::scene::{Scene, Subject, Token};
use crate::search::Answer;
use crate::words::throw_sentence;

const FRAME: Duration = Duration::from_millis(130);
/// The token waits for this many frames while the roll is shown, and again at the very end.
const PAUSE_FRAMES: u32 = 5;
const JUMP_FRAMES: u32 = 9;

pub struct WalkScreen {
    answer: Arc<Answer>,
    /// The number of the throw that is being shown, from 1.
    number: usize,
    frame: u32,
}

pub fn start(session: &mut Session) {
    let Some(answer) = session.solution.answer.clone() else {
        return session.warn("The route is not known yet");
    };
    if answer.route().is_empty() {
        return session.warn("There is no route to walk");
    }
    session.say("");
    session.push_screen(WalkScreen {
        answer,
        number: 1,
        frame: 0,
    });
}

impl WalkScreen {
    fn throw(&self) -> Throw {
        self.answer.route().throws()[self.number - 1]
    }

    /// The token pauses, hops a square each frame, and then climbs or slides.
    pub fn token(&self) -> Token {
        let throw = self.throw();
        let moves = self.frame.saturating_sub(PAUSE_FRAMES);
        let Some(since_landing) = moves.checked_sub(throw.roll) else {
            return Token::On(throw.from + moves);
        };
        match throw.jump() {
            Some(jump) if since_landing < JUMP_FRAMES => Token::Jumping {
                jump,
                progress: since_landing as f32 / JUMP_FRAMES as f32,
            },
            _ => Token::On(throw.to),
        }
    }
}

impl HasKeys for WalkScreen {
    /// `q` and `?` only stop a walk, as other keys do.
    fn keys(&self, keys: &mut KeyTable<Self>, _: &Session) {
        keys.add_next_painter();
        keys.add_control_keys();
        keys.add("Any", Secrecy::Safe, |_, session| session.pop_screen())
            .hint("Any key", "stops");
    }
}

impl Screen for WalkScreen {
    fn drawing<'a>(&'a self, session: &'a Session) -> Drawing<'a> {
        let mut facts = Facts::of(session);
        facts.roll = Some(self.throw().roll);
        facts.throw_in_view = self.number;
        let mut scene = Scene::new(facts.board, Subject::Route(&self.answer));
        scene.token = Some(self.token());
        panel::beside_board(scene, facts)
    }

    fn sentence(&self, _: &Session) -> Option<String> {
        let (number, total) = (self.number, self.answer.route().len());
        let throw = throw_sentence(self.throw());
        Some(format!("Throw {number} of {total}. {throw}."))
    }

    fn pace(&self) -> Option<Duration> {
        Some(FRAME)
    }

    fn tick(&mut self, session: &mut Session) {
        let throw = self.throw();
        let is_last = self.number == self.answer.route().len();
        let jump_frames = throw.jump().map_or(0, |_| JUMP_FRAMES);
        let rest_frames = if is_last { PAUSE_FRAMES } else { 0 };
        if self.frame < PAUSE_FRAMES + throw.roll + jump_frames + rest_frames {
            self.frame += 1;
        } else if is_last {
            session.pop_screen();
        } else {
            self.number += 1;
            self.frame = 0;
        }
    }
}
