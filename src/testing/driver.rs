//! The explorer without a terminal, so that a test reads "this board, these keys, this screen".

use std::collections::VecDeque;
use std::path::Path;

use crossterm::event::{Event, KeyCode, KeyEvent, KeyModifiers};
use ratatui::Terminal;
use ratatui::backend::TestBackend;
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Size};
use ratatui::style::Style;
use tempfile::TempDir;

use crate::board::{Board, Square};
use crate::explorer::app::{App, Message};
use crate::explorer::editor::Document;
use crate::explorer::session::Effect;
use crate::explorer::session::jobs::Job;
use crate::explorer::ui::{Theme, ThemeName, View};
use crate::formats::native::Options;
use crate::lesson::{Cue, Lesson};
use crate::store;
use crate::words::joined;

pub struct Driver {
    pub app: App,
    view: View,
    size: (u16, u16),
    pub has_quit: bool,
    /// What the program printed as it ended.
    pub last_words: Vec<String>,
    /// Stands in for the system's temporary folder.
    pub temporary: TempDir,
    jobs: VecDeque<Job>,
    /// While this is set, jobs wait as if they were slow.
    are_jobs_held: bool,
}

impl Driver {
    /// `board` is a path or a built-in board's name.
    pub fn open(board: impl AsRef<Path>) -> Self {
        Self::open_with(
            board.as_ref(),
            &Options::default(),
            tempfile::tempdir().unwrap(),
        )
    }

    pub fn open_with(board: &Path, options: &Options, temporary: TempDir) -> Self {
        Self::start(app_for(board, options), temporary)
    }

    /// Ends this run without warning, as `kill -9` would, and starts another on `board`.
    pub fn restart(self, board: impl AsRef<Path>) -> Self {
        Self::open_with(board.as_ref(), &Options::default(), self.temporary)
    }

    pub fn restart_with_no_board(self) -> Self {
        let mut app = app_for(Path::new("classic"), &Options::default());
        app.session.files.offer_rescues_with_no_file();
        Self::start(app, self.temporary)
    }

    /// Plays the lesson that has this Markdown.
    pub fn lesson(text: &str) -> Self {
        Self::playing(Lesson::parse(text, None).unwrap())
    }

    pub fn playing(lesson: Lesson) -> Self {
        Self::start(
            App::in_lesson(lesson, Cue::default()).unwrap(),
            tempfile::tempdir().unwrap(),
        )
    }

    pub fn start(app: App, temporary: TempDir) -> Self {
        let mut driver = Self {
            app,
            view: View::new(Theme::new(ThemeName::Dark, false)),
            size: (80, 24),
            has_quit: false,
            last_words: Vec::new(),
            temporary,
            jobs: VecDeque::new(),
            are_jobs_held: false,
        };
        let effects = driver.app.start(driver.temporary.path().into());
        driver.carry_out(effects);
        driver
    }

    /// Opens `board.txt` in a new folder.
    pub fn on_file(text: &str) -> (Self, TempDir) {
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join("board.txt"), text).unwrap();
        (Self::open(folder.path().join("board.txt")), folder)
    }

    pub fn sized(&mut self, width: u16, height: u16) -> &mut Self {
        self.size = (width, height);
        self
    }

    pub fn themed(&mut self, name: ThemeName, is_ascii: bool) -> &mut Self {
        self.view = View::new(Theme::new(name, is_ascii));
        self
    }

    /// Characters stand for themselves, and `<Enter>` or `<C-r>` for other keys.
    pub fn keys(&mut self, mut keys: &str) -> &mut Self {
        use KeyCode::{
            BackTab, Delete, Down, End, Enter, Esc, Home, Left, PageDown, PageUp, Right, Tab, Up,
        };
        const NAMED: [KeyCode; 14] = [
            Enter,
            Esc,
            Tab,
            BackTab,
            Left,
            Right,
            Up,
            Down,
            Home,
            End,
            PageUp,
            PageDown,
            Delete,
            KeyCode::F(5),
        ];
        while let Some(first) = keys.chars().next() {
            let name = keys
                .strip_prefix('<')
                .and_then(|rest| rest.split_once('>'))
                .map(|(name, _)| name);
            let key = match name.map(|name| (name, name.strip_prefix("C-"))) {
                Some((_, Some(letter))) => KeyEvent::new(
                    KeyCode::Char(letter.parse().unwrap()),
                    KeyModifiers::CONTROL,
                ),
                Some((name, None)) => NAMED
                    .into_iter()
                    .find(|code| format!("{code:?}") == name)
                    .unwrap()
                    .into(),
                None => KeyCode::Char(first).into(),
            };
            keys = &keys[name.map_or(first.len_utf8(), |name| name.len() + 2)..];
            self.send(Message::Input(Event::Key(key)));
        }
        self
    }

    pub fn paste(&mut self, text: &str) -> &mut Self {
        self.send(Message::Input(Event::Paste(text.into())));
        self
    }

    pub fn ticks(&mut self, count: usize) -> &mut Self {
        for _ in 0..count {
            self.send(Message::Tick);
        }
        self
    }

    pub fn send(&mut self, message: Message) {
        let effects = self.app.update(message);
        self.carry_out(effects);
    }

    fn carry_out(&mut self, effects: Vec<Effect>) {
        for effect in effects {
            match effect {
                Effect::Start(job) => self.jobs.push_back(job),
                Effect::Quit => self.quit(true),
                Effect::RescueAndQuit => self.quit(false),
                Effect::Free(_) | Effect::NextPainter | Effect::Repaint | Effect::Suspend => {}
            }
        }
        while !self.are_jobs_held
            && let Some(job) = self.jobs.pop_front()
        {
            if let Some(finished) = job.run() {
                self.send(Message::Finished(finished));
            }
        }
    }

    fn quit(&mut self, discards_edits: bool) {
        self.take_results();
        self.last_words = self.app.finish(discards_edits);
        self.has_quit = true;
    }

    pub fn hold_jobs(&mut self) -> &mut Self {
        self.are_jobs_held = true;
        self
    }

    pub fn finish_jobs(&mut self) -> &mut Self {
        self.are_jobs_held = false;
        self.carry_out(Vec::new());
        self
    }

    /// Does the work of the waiting jobs, but keeps their results for the test to deliver late.
    pub fn take_results(&mut self) -> Vec<Message> {
        let jobs = self.jobs.drain(..);
        jobs.filter_map(Job::run).map(Message::Finished).collect()
    }

    pub fn status(&self) -> String {
        self.app.contents(None).status
    }

    pub fn board(&self) -> &Board {
        self.app.session.board()
    }

    pub fn cursor(&self) -> Square {
        self.app.session.cursor.square
    }

    pub fn buffer(&mut self) -> Buffer {
        let mut terminal = Terminal::new(TestBackend::new(self.size.0, self.size.1)).unwrap();
        let drawn = terminal.draw(|frame| {
            let viewport = self.view.draw(frame, &self.app.contents(Some(0)));
            self.app.session.viewport = viewport;
        });
        drawn.unwrap().buffer.clone()
    }

    pub fn terminal_cursor(&mut self) -> Position {
        let mut terminal = Terminal::new(TestBackend::new(self.size.0, self.size.1)).unwrap();
        let contents = self.app.contents(None);
        terminal
            .draw(|frame| _ = self.view.draw(frame, &contents))
            .unwrap();
        terminal.get_cursor_position().unwrap()
    }

    /// The SVG that a terminal with pixels would be shown.
    pub fn picture(&mut self) -> Option<String> {
        self.view.set_cell_size(Some(Size::new(10, 20)));
        self.buffer();
        self.view.set_cell_size(None);
        self.view.take_picture().map(|picture| picture.svg)
    }

    pub fn screen(&mut self) -> String {
        let buffer = self.buffer();
        let rows = buffer.content.chunks(buffer.area.width.into());
        rows.map(|row| {
            row.iter()
                .map(|cell| cell.symbol())
                .collect::<String>()
                .trim_end()
                .to_owned()
                + "\n"
        })
        .collect()
    }

    /// The screen, and below it a letter for each cell's style and a key to the letters.
    pub fn styled_screen(&mut self) -> String {
        let buffer = self.buffer();
        let letters: Vec<char> = ('a'..='z').chain('A'..='Z').chain('0'..='9').collect();
        let mut styles = Vec::new();
        let mut text = self.screen();
        for row in buffer.content.chunks(buffer.area.width.into()) {
            for cell in row {
                let style = (cell.fg, cell.bg, cell.modifier);
                if !styles.contains(&style) {
                    styles.push(style);
                }
                text.push(letters[styles.iter().position(|&known| known == style).unwrap()]);
            }
            text.push('\n');
        }
        for (letter, (fg, bg, modifier)) in letters.iter().zip(styles) {
            text += &format!("{letter}: {fg} on {bg}, {modifier:?}\n");
        }
        text
    }

    /// The style of the first cell of `text`, where it first appears.
    pub fn style_of(&mut self, text: &str) -> Style {
        let screen = self.screen();
        let (y, row) = screen
            .lines()
            .enumerate()
            .find(|(_, row)| row.contains(text))
            .unwrap_or_else(|| panic!("no {text} in\n{screen}"));
        let x = row[..row.find(text).unwrap()].chars().count();
        self.buffer()[(x as u16, y as u16)].style()
    }

    #[track_caller]
    pub fn shows(&mut self, text: &str) -> &mut Self {
        let screen = self.screen();
        // A message with a path in it may wrap anywhere, depending on the system.
        let unwrapped = joined(screen.lines().map(str::trim), " ");
        let is_shown = screen.contains(text) || unwrapped.contains(text);
        assert!(is_shown, "no {text:?} in\n{screen}");
        self
    }
}

fn app_for(board: &Path, options: &Options) -> App {
    let opened = store::open(board, options).unwrap();
    App::new(Document::new(opened, 0), false)
}
