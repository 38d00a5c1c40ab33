//! The app together with its workers and its clock. It needs no terminal.

use std::collections::VecDeque;
use std::path::PathBuf;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::time::{Duration, Instant};

use ratatui::Frame;

use super::Ending;
use super::events::{self, Wakeup};
use super::workers::Workers;
use crate::explorer::app::{App, Message};
use crate::explorer::session::Effect;
use crate::explorer::ui::View;
use crate::store::watch::Watcher;

/// A job gets this long to finish before the next key or frame goes ahead without it. Work on a
/// small board is done by then, so it never flickers, and keys act on its result.
const WAIT_FOR_JOB: Duration = Duration::from_millis(30);
const SPINNER_DELAY: Duration = Duration::from_millis(100);
const SPINNER_FRAME: Duration = Duration::from_millis(100);

pub struct Engine {
    app: App,
    view: View,
    workers: Workers,
    sender: Sender<Wakeup>,
    wakeups: Receiver<Wakeup>,
    /// Keys and signals that came while waiting up to 30 ms for a job.
    held: VecDeque<Wakeup>,
    /// When the app last went from having no job to having one.
    busy_since: Option<Instant>,
    next_tick: Option<Instant>,
    /// The files that are being watched for saves, if there are any.
    watched: Option<(Vec<PathBuf>, Watcher)>,
}

impl Engine {
    /// `temporary` is the folder for the rescue files of boards that have no file.
    pub fn start(app: App, view: View, temporary: PathBuf) -> Self {
        let (sender, wakeups) = channel();
        let outputs = sender.clone();
        let workers = Workers::start(move |message| {
            let _ = outputs.send(Wakeup::App(message));
        });
        let held = VecDeque::new();
        let mut engine = Self {
            app,
            view,
            workers,
            sender,
            wakeups,
            held,
            busy_since: None,
            next_tick: None,
            watched: None,
        };
        let effects = engine.app.start(temporary);
        engine.carry_out(effects, Instant::now());
        engine
    }

    /// Where keys and signals are to be sent.
    pub fn sender(&self) -> Sender<Wakeup> {
        self.sender.clone()
    }

    pub fn view(&mut self) -> &mut View {
        &mut self.view
    }

    pub fn is_busy(&self) -> bool {
        self.busy_since.is_some()
    }

    pub fn draw(&mut self, frame: &mut Frame<'_>) {
        let spinning = self
            .busy_since
            .and_then(|since| since.elapsed().checked_sub(SPINNER_DELAY));
        let spinner = spinning.map(|time| time.div_duration_f32(SPINNER_FRAME) as usize);
        let viewport = self.view.draw(frame, &self.app.contents(spinner));
        self.app.session.viewport = viewport;
    }

    /// The next wakeup that should be dealt with before the next frame, if there is one.
    pub fn next_waiting(&mut self) -> Option<Wakeup> {
        while let Some(left) = self
            .busy_since
            .and_then(|since| WAIT_FOR_JOB.checked_sub(since.elapsed()))
        {
            match self.wakeups.recv_timeout(left) {
                Ok(finished @ Wakeup::App(Message::Finished(..))) => return Some(finished),
                Ok(other) => self.held.push_back(other),
                Err(_) => break,
            }
        }
        self.held
            .pop_front()
            .or_else(|| self.wakeups.try_recv().ok())
    }

    /// Sleeps until there is a wakeup, a tick is due, or the spinner has to turn.
    pub fn wait(&mut self) {
        if !self.held.is_empty() {
            return;
        }
        let now = Instant::now();
        self.next_tick = match (self.app.pace(), self.next_tick) {
            (None, _) => None,
            (Some(pace), None) => Some(now + pace),
            (Some(pace), Some(due)) => Some(due.min(now + pace)),
        };
        let until_tick = self
            .next_tick
            .map_or(Duration::MAX, |due| due.saturating_duration_since(now));
        let until_spin = if self.is_busy() {
            SPINNER_FRAME / 2
        } else {
            Duration::MAX
        };
        if let Ok(wakeup) = self.wakeups.recv_timeout(until_tick.min(until_spin)) {
            self.held.push_back(wakeup);
        } else if self
            .next_tick
            .take_if(|due| *due <= Instant::now())
            .is_some()
        {
            self.update(Message::Tick);
        }
    }

    pub fn update(&mut self, message: Message) -> Option<Ending> {
        if matches!(message, Message::JobPanicked) {
            return Some(Ending::Panicked);
        }
        let received = Instant::now();
        let effects = self.app.update(message);
        self.carry_out(effects, received)
    }

    /// The wait for a job runs from when its key was `received`, so a slow edit uses it up.
    fn carry_out(&mut self, effects: Vec<Effect>, received: Instant) -> Option<Ending> {
        if self.app.is_busy() {
            self.busy_since.get_or_insert(received);
        } else {
            self.busy_since = None;
        }
        // The watch begins before any job reads the files, so that no save falls between them.
        self.watch_files();
        for effect in effects {
            match effect {
                Effect::Start(job) => self.workers.send(job),
                Effect::Free(rubbish) => self.workers.free(rubbish),
                Effect::NextPainter => {
                    let notice = Message::Notice(self.view.next_painter().into());
                    self.held.push_front(Wakeup::App(notice));
                }
                Effect::Repaint => self.held.push_front(Wakeup::Repaint),
                Effect::Suspend => events::ask_to_stop(),
                Effect::Quit => return Some(Ending::Quit),
                Effect::RescueAndQuit => return Some(Ending::Interrupted),
            }
        }
        None
    }

    fn watch_files(&mut self) {
        let paths = self.app.watched_files();
        self.watched.take_if(|(watched, _)| *watched != paths);
        if self.watched.is_none() && !paths.is_empty() {
            let sender = self.sender();
            let watcher = Watcher::start(&paths, move |path| {
                let _ = sender.send(Wakeup::App(Message::FileSaved(path.to_owned())));
            });
            self.watched = Some((paths, watcher));
        }
    }

    /// Removes the rescue files if the user chose to quit, and otherwise brings them up to
    /// date. Returns a line about each that is left.
    pub fn finish(self, ending: &Ending) -> Vec<String> {
        // Dropping the app cancels its jobs.
        let app = self.app;
        (self.workers).finish(move || app.finish(matches!(ending, Ending::Quit)))
    }
}

#[cfg(test)]
mod tests {
    use tempfile::TempDir;

    use super::*;
    use crate::explorer::editor::Document;
    use crate::explorer::session::jobs::{Queue, Ticket};
    use crate::explorer::ui::{Theme, ThemeName};
    use crate::formats::import::Author;

    /// An engine with an unsaved board, and a job that runs `work`.
    fn running(queue: Queue, work: fn()) -> (Engine, Ticket, TempDir) {
        let folder = tempfile::tempdir().unwrap();
        let document = Document::from_text("mine", Author::User, "grid 4x4\n".into()).unwrap();
        let mut app = App::new(document, false);
        let ticket = app.session.spawn(queue, "", move |_| work(), |(), _| {});
        let view = View::new(Theme::new(ThemeName::Dark, false));
        (
            Engine::start(app, view, folder.path().into()),
            ticket,
            folder,
        )
    }

    fn run_to_the_end(engine: &mut Engine) -> Ending {
        loop {
            engine.wait();
            let ending = match engine.next_waiting() {
                Some(Wakeup::App(message)) => engine.update(message),
                Some(Wakeup::End(signal)) => Some(Ending::Signal(signal)),
                _ => None,
            };
            if let Some(ending) = ending {
                return ending;
            }
        }
    }

    #[track_caller]
    fn assert_rescued(told: &[String], folder: &TempDir) {
        let rescue = folder.path().join("snl-tui-mine.unsaved");
        assert_eq!(
            told[0],
            format!("unsaved edits are in {}", rescue.display())
        );
        assert_eq!(std::fs::read_to_string(rescue).unwrap(), "grid 4x4\n");
    }

    #[test]
    fn a_worker_that_panics_ends_the_program_and_the_edits_are_rescued() {
        for queue in [Queue::Request, Queue::Disk] {
            let (mut engine, _ticket, folder) = running(queue, || panic!("on purpose"));
            let ending = run_to_the_end(&mut engine);
            assert!(matches!(ending, Ending::Panicked));
            assert_rescued(&engine.finish(&ending), &folder);
        }
    }

    #[test]
    fn a_signal_gets_through_while_a_job_never_ends() {
        let (mut engine, _ticket, folder) =
            running(Queue::Solving, || std::thread::sleep(Duration::MAX));
        assert!(engine.sender().send(Wakeup::End(15)).is_ok());
        let ending = run_to_the_end(&mut engine);
        assert!(matches!(ending, Ending::Signal(15)) && engine.is_busy());
        assert_rescued(&engine.finish(&ending), &folder);
    }
}
