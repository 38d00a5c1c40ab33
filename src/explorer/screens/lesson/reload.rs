//! Reading a lesson again when its file, or one of its boards, is saved.

use super::LessonScreen;
use crate::explorer::session::Session;
use crate::explorer::session::jobs::Queue;
use crate::lesson::{self, LessonError, LessonFile};

impl LessonScreen {
    pub(super) fn start_reading(&mut self, session: &mut Session) {
        let Some(path) = self.lesson.sources.first().cloned() else {
            return;
        };
        let read = move |_: &_| lesson::open(&path);
        let then = |result, session: &mut Session| {
            session.update_screen(|screen: &mut Self, session| screen.take_new(result, session));
        };
        self.reading = Some(session.spawn(Queue::Request, "Reading the lesson", read, then));
    }

    /// A lesson that has an error leaves the last good one on the screen.
    fn take_new(&mut self, result: Result<LessonFile, LessonError>, session: &mut Session) {
        self.reading = None;
        match result {
            Ok(LessonFile { lesson, .. }) => {
                self.cue = lesson.place_of(self.cue, &self.lesson);
                (self.lesson, self.error, self.scroll) = (lesson, None, 0);
            }
            Err(error) => {
                self.error = error.errors.summary();
                // The cure may be to save a board that only the new text names.
                for source in error.sources {
                    if !self.lesson.sources.contains(&source) {
                        self.lesson.sources.push(source);
                    }
                }
            }
        }
        self.report_problems(session);
    }

    /// A warning is shown until the next key.
    pub(super) fn report_problems(&self, session: &mut Session) {
        match self.lesson.warnings.summary() {
            Some(warning) if self.error.is_none() => session.warn(format!("Note: {warning}")),
            _ => self.report_error(session),
        }
    }

    /// An error is shown until it is mended, so that nobody takes the old lesson for the new.
    pub(super) fn report_error(&self, session: &mut Session) {
        match &self.error {
            Some(error) => session.warn(format!("Not reloaded: {error}")),
            None => session.say(""),
        }
    }
}
