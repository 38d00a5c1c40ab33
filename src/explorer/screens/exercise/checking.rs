//! The jobs that build the student's file and run it. No key waits for them.

use std::path::PathBuf;
use std::sync::Arc;

use super::ExerciseScreen;
use crate::cancel::Cancel;
use crate::check::runner::BuildError;
use crate::exercise::{Options, Program, Replay, Results, Verdict};
use crate::explorer::editor::Revision;
use crate::explorer::session::Session;
use crate::explorer::session::jobs::{Queue, Ticket};

/// A larger board would give a search more calls than are kept.
pub const MOST_SQUARES: u32 = 1_000;

type Build = dyn Fn(&Cancel) -> Result<Box<dyn Program>, BuildError> + Send + Sync;

/// The student's file, and how to check it.
pub struct Homework {
    pub path: PathBuf,
    /// Reads the file afresh, and builds it.
    pub build: Arc<Build>,
    pub options: Options,
}

/// A version of the file that built.
pub struct Checked {
    program: Box<dyn Program>,
    pub results: Results,
}

/// Everything that is being done with one version of the file. Dropping it ends the program.
pub struct Version {
    /// A ticket's own flag is set when its job is done, and the program is run again after that.
    cancel: Cancel,
    /// The check of every part, until its result has reached the screen.
    pub check: Option<Ticket>,
    /// The same for a run on the open board, with that board's state.
    pub run: Option<(Ticket, Revision)>,
}

impl Version {
    pub fn job(&self) -> Option<&Ticket> {
        let run = self.run.as_ref().map(|(ticket, _)| ticket);
        self.check.as_ref().or(run)
    }
}

impl Drop for Version {
    fn drop(&mut self) {
        self.cancel.cancel();
    }
}

impl Homework {
    /// Builds the file as it is now, and tries every part.
    pub fn check(&self, session: &mut Session) -> Version {
        let (build, options, cancel) = (self.build.clone(), self.options, Cancel::default());
        let its_cancel = cancel.clone();
        let work = move |_: &Cancel| {
            let program = build(&its_cancel)?;
            let results = Results::of(&*program, options)?;
            Ok(Arc::new(Checked { program, results }))
        };
        let job = session.spawn(Queue::Program, "Checking", work, |checked, session| {
            session.update_screen(|screen: &mut ExerciseScreen, session| {
                screen.take_results(checked, session);
            });
        });
        Version {
            cancel,
            check: Some(job),
            run: None,
        }
    }
}

impl ExerciseScreen {
    /// Runs the chosen part on the board that is open, unless that has been done.
    pub(super) fn run_on_the_open_board(&mut self, session: &mut Session) {
        let revision = session.editor().revision();
        let running_on = self.version.run.as_ref().map(|&(_, revision)| revision);
        let is_done = [self.replayed_on, running_on].contains(&Some(revision));
        let is_started = self
            .part()
            .is_some_and(|it| it.verdict != Verdict::NotStarted);
        let can_run = self.version.check.is_none() && session.board().squares() <= MOST_SQUARES;
        let Some(checked) = self
            .checked
            .clone()
            .filter(|_| is_started && can_run && !is_done)
        else {
            return;
        };
        let (chosen, costs, options) = (self.chosen, self.costs, self.homework.options);
        let board = session.board().clone();
        let work = move |_: &Cancel| {
            let part = &checked.results.parts[chosen];
            let examples = part.try_on(&*checked.program, &board, costs, options);
            examples.map(Replay::new)
        };
        let ticket = session.spawn(Queue::Program, "Running", work, move |replay, session| {
            session.update_screen(move |screen: &mut Self, session| {
                screen.take_replay(replay, revision, session);
            });
        });
        self.version.run = Some((ticket, revision));
    }
}
