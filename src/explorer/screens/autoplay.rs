//! Stepping on by itself, for the screens that step through a search.

use std::time::Duration;

use crate::explorer::session::keys::Group::Step;
use crate::explorer::session::keys::KeyTable;
use crate::explorer::session::keys::Secrecy::Safe;

const STEPS_A_SECOND: [f32; 6] = [0.5, 1.0, 2.0, 5.0, 15.0, 50.0];

pub struct Autoplay {
    pub is_playing: bool,
    /// An index into [`STEPS_A_SECOND`].
    speed: usize,
}

impl Default for Autoplay {
    fn default() -> Self {
        Self {
            is_playing: false,
            speed: 1,
        }
    }
}

impl Autoplay {
    /// The speed, while it is playing.
    pub fn steps_a_second(&self) -> Option<f32> {
        self.is_playing.then_some(STEPS_A_SECOND[self.speed])
    }

    pub fn pace(&self) -> Option<Duration> {
        Some(Duration::from_secs_f32(1.0 / self.steps_a_second()?))
    }

    /// `of` finds this in its screen.
    pub fn add_keys<S: 'static>(
        &self,
        keys: &mut KeyTable<S>,
        of: fn(&mut S) -> &mut Self,
        play_or_pause: fn(&mut S),
    ) {
        let faster = (self.speed + 1).min(STEPS_A_SECOND.len() - 1);
        let slower = self.speed.saturating_sub(1);
        keys.add("Space", Safe, move |screen, _| play_or_pause(screen))
            .help(Step, "Space", "play or pause")
            .hint("Space", if self.is_playing { "pause" } else { "play" })
            .essential(self.is_playing);
        keys.add("+ =", Safe, move |screen, _| of(screen).speed = faster)
            .help(Step, "+ -", "faster, slower")
            .hint_if(self.is_playing, "+-", "speed");
        keys.add("-", Safe, move |screen, _| of(screen).speed = slower);
    }
}
