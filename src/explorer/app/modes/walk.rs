//! A token walks along the route, throw by throw, until it finishes or a key stops it.

use std::sync::Arc;
use std::time::Duration;

use crate::board::Throw;
use crate::explorer::app::{Mode, Next, Shared};
use crate::picture::scene::Token;
use crate::search::Answer;
use crate::words::throw_sentence;

pub const FRAME: Duration = Duration::from_millis(130);
/// The token waits for this many frames while the roll is shown, and again at the very end.
const PAUSE_FRAMES: u32 = 5;
const JUMP_FRAMES: u32 = 9;

pub(in crate::explorer::app) struct Walk {
    answer: Arc<Answer>,
    /// The index of the throw that is being shown.
    index: usize,
    frame: u32,
}

impl Walk {
    pub fn start(shared: &mut Shared) -> Next {
        let Some(answer) = shared.solution.answer.clone() else {
            shared.warn("The route is not known yet");
            return Next::Stay;
        };
        if answer.route().is_empty() {
            shared.warn("There is no route to walk");
            return Next::Stay;
        }
        shared.say("");
        Next::Mode(Mode::Walk(Self {
            answer,
            index: 0,
            frame: 0,
        }))
    }

    fn throw(&self) -> Throw {
        self.answer.route().throws()[self.index]
    }

    /// The number of the throw that is being shown, from 1.
    pub fn throw_number(&self) -> usize {
        self.index + 1
    }

    pub fn tick(&mut self) -> Next {
        let throw = self.throw();
        let is_last = self.throw_number() == self.answer.route().len();
        let jump_frames = if throw.jump().is_some() {
            JUMP_FRAMES
        } else {
            0
        };
        let rest_frames = if is_last { PAUSE_FRAMES } else { 0 };
        if self.frame < PAUSE_FRAMES + throw.roll + jump_frames + rest_frames {
            self.frame += 1;
        } else if is_last {
            return Next::Mode(Mode::Explore);
        } else {
            self.index += 1;
            self.frame = 0;
        }
        Next::Stay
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

    pub fn roll(&self) -> u32 {
        self.throw().roll
    }

    pub fn sentence(&self) -> String {
        let (number, total) = (self.throw_number(), self.answer.route().len());
        format!(
            "Throw {number} of {total}. {}.",
            throw_sentence(self.throw())
        )
    }
}
