//! Watching a student's own search, which is checked again each time that its file is saved.
//!
//! A part that fails is shown on the graph where it fails, and any other on the board that is open.
//! Once the student has changed the board, it is theirs, and stays until they press `f`.

mod checking;
mod drawing;
mod keys;
mod panel;

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

pub use checking::Homework;
use checking::{Checked, Version};

use super::autoplay::Autoplay;
use crate::board::Board;
use crate::check::runner::BuildError;
use crate::exercise::{Costs, PartResult, Replay, Results, Verdict};
use crate::explorer::editor::{Document, Revision};
use crate::explorer::session::{Screen, Session};
use crate::explorer::ui::{Drawing, Title};
use crate::search::CostRule;
use crate::words::printable;

pub struct ExerciseScreen {
    homework: Homework,
    version: Version,
    /// The last version that built.
    checked: Option<Arc<Checked>>,
    /// Why the newest version cannot be run.
    error: Option<BuildError>,
    /// An index into the parts.
    chosen: usize,
    replay: Option<Replay>,
    /// The state of the open board when the replay was made.
    replayed_on: Option<Revision>,
    /// The board that this screen last opened. Any other is the student's own.
    board_opened: Revision,
    costs: CostRule,
    autoplay: Autoplay,
}

pub fn start(homework: Homework, session: &mut Session) {
    session.say("");
    let screen = ExerciseScreen {
        version: homework.check(session),
        homework,
        checked: None,
        error: None,
        chosen: 0,
        replay: None,
        replayed_on: None,
        board_opened: session.editor().revision(),
        costs: CostRule::Pips,
        autoplay: Autoplay::default(),
    };
    session.push_screen(screen);
}

impl ExerciseScreen {
    /// There are none while the file does not build.
    fn results(&self) -> Option<&Results> {
        let checked = self.checked.as_ref().filter(|_| self.error.is_none())?;
        Some(&checked.results)
    }

    fn part(&self) -> Option<&PartResult> {
        self.results()?.parts.get(self.chosen)
    }

    /// A replay of a board that has since been changed is not shown.
    fn replay(&self, session: &Session) -> Option<&Replay> {
        let is_current = self.replayed_on == Some(session.editor().revision());
        (self.replay.as_ref()).filter(|_| is_current && self.error.is_none())
    }

    fn take_results(&mut self, checked: Result<Arc<Checked>, BuildError>, session: &mut Session) {
        self.version.check = None;
        session.say("");
        match checked {
            Ok(checked) => {
                let before = self.checked.replace(checked.clone());
                let before = before.as_ref().map(|it| &it.results);
                self.error = None;
                self.choose(part_to_show(&checked.results, before, self.chosen), session);
            }
            Err(error) => self.error = Some(error),
        }
    }

    fn take_replay(
        &mut self,
        replay: Result<Option<Replay>, BuildError>,
        revision: Revision,
        session: &mut Session,
    ) {
        self.version.run = None;
        self.replayed_on = Some(revision);
        self.autoplay.is_playing = false;
        self.replay = replay.unwrap_or_else(|error| {
            session.warn(printable(&error.to_string()));
            None
        });
    }

    fn choose(&mut self, part: usize, session: &mut Session) {
        self.chosen = part;
        self.forget_the_replay();
        if session.editor().revision() == self.board_opened {
            self.show_the_failure(session);
        }
    }

    fn forget_the_replay(&mut self) {
        (self.replay, self.replayed_on) = (None, None);
        self.autoplay.is_playing = false;
        self.version.run = None;
    }

    /// Opens the graph on which the chosen part first fails, if it does.
    fn show_the_failure(&mut self, session: &mut Session) {
        let failing = self.part().filter(|part| part.verdict.is_failure());
        let Some(replay) = failing.and_then(|part| Replay::new(part.examples())) else {
            return;
        };
        self.forget_the_replay();
        if let Some(Costs::ByRule(rule)) = replay.graph().costs {
            self.costs = rule;
        }
        if let Some(board) = &replay.graph().board {
            open_board(board, session);
            self.board_opened = session.editor().revision();
        }
        (self.replay, self.replayed_on) = (Some(replay), Some(session.editor().revision()));
    }

    /// Moving by hand stops the playing.
    fn go_to(&mut self, position: impl FnOnce(&Replay) -> usize) {
        self.autoplay.is_playing = false;
        if let Some(replay) = &mut self.replay {
            replay.go_to(position(replay));
        }
    }

    fn file_name(&self) -> String {
        let name = self.homework.path.file_name().unwrap_or_default();
        printable(&name.to_string_lossy())
    }
}

/// After a save, this is a part that fails, or else one that has just come to pass.
fn part_to_show(results: &Results, before: Option<&Results>, chosen: usize) -> usize {
    let verdict = |results: &Results, index: usize| results.parts.get(index).map(|it| it.verdict);
    let indices = || 0..results.parts.len();
    let fails = |&index: &usize| verdict(results, index).is_some_and(Verdict::is_failure);
    let has_changed =
        |&index: &usize| before.is_some_and(|it| verdict(it, index) != verdict(results, index));
    let passes = |&index: &usize| verdict(results, index) == Some(Verdict::Passed);

    let newly_failing = indices().filter(has_changed).find(fails);
    let newly_passing = indices().filter(has_changed).rfind(passes);
    let still_failing = [chosen].into_iter().chain(indices()).find(fails);
    let furthest_pass = indices().rfind(passes).filter(|_| before.is_none());
    (newly_failing.or(newly_passing))
        .or(still_failing)
        .or(furthest_pass)
        .unwrap_or(chosen.min(results.parts.len() - 1))
}

/// A board that the student has pasted or made is not closed. Undo goes back to it.
fn open_board(board: &Board, session: &mut Session) {
    let document = match Document::scratch_copy(board) {
        Ok(document) => document,
        Err(error) => return session.warn(error.to_string()),
    };
    if session.workspace.unsaved().is_empty() {
        let closed = session.workspace.close_all_for(document);
        session.free(closed);
    } else {
        let forgotten = session.workspace.push(document);
        session.free(forgotten);
    }
    session.start_afresh("");
}

impl Screen for ExerciseScreen {
    fn drawing<'a>(&'a self, session: &'a Session) -> Drawing<'a> {
        Box::new(move |surface| drawing::draw(surface, self, session))
    }

    fn title(&self, _: &Session) -> Title {
        let mut facts = self.results().map(Results::score).unwrap_or_default();
        if let Some(speed) = self.autoplay.steps_a_second() {
            facts += &format!(" · {speed}/s");
        }
        let job = self.version.job();
        Title {
            name: self.file_name(),
            marks: String::new(),
            facts,
            corner: job.map_or(String::new(), |job| format!("{}…", job.label)),
        }
    }

    fn sentence(&self, session: &Session) -> Option<String> {
        if !session.status_text().is_empty() {
            return None;
        }
        Some(match self.replay(session) {
            Some(replay) => replay.sentence(),
            None if self.version.job().is_some() => String::new(),
            None => format!("Save {}, and it is checked again.", self.file_name()),
        })
    }

    fn shows_solution(&self) -> bool {
        false
    }

    fn is_home(&self) -> bool {
        true
    }

    fn shows_open_board(&self) -> bool {
        let graph = self.replay.as_ref().map(Replay::graph);
        self.results().is_some() && graph.is_none_or(|it| it.board.is_some())
    }

    fn pace(&self) -> Option<Duration> {
        self.autoplay.pace()
    }

    fn tick(&mut self, session: &mut Session) {
        session.say("");
        self.go_to(|replay| replay.position() + 1);
        self.autoplay.is_playing =
            (self.replay.as_ref()).is_some_and(|it| it.position() < it.last());
    }

    fn start_needed_jobs(&mut self, session: &mut Session) {
        self.run_on_the_open_board(session);
    }

    fn watched_files(&self) -> &[PathBuf] {
        std::slice::from_ref(&self.homework.path)
    }

    fn reload(&mut self, session: &mut Session) {
        self.version = self.homework.check(session);
    }

    /// A result that came while this screen was covered has been lost, so it is asked for again.
    fn uncover(&mut self, _: Box<dyn Screen>, session: &mut Session) {
        session.say("");
        self.version.run = None;
        if self
            .version
            .check
            .as_ref()
            .is_some_and(|it| !it.is_running())
        {
            self.reload(session);
        }
    }
}
