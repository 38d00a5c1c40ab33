//! Whatever the user does, and whenever the program is killed, no edit goes without a question.

use std::collections::{HashMap, HashSet};

use proptest::prelude::*;
use tempfile::TempDir;

use super::saving::{NOTES, TWO_BOARDS, boards_in, text_of};
use crate::board::Board;
use crate::explorer::editor::Revision;
use crate::explorer::screens::BoardScreen;
use crate::testing::{Driver, seeded};

const PROSE: [&str; 3] = [
    "My notes on the puzzle",
    "the bottom row",
    "Ask about this on Monday.",
];
const FILES: [&str; 3] = [
    NOTES,
    "My notes on the puzzle\ngrid 3x3 # the bottom row\n2 3\n// Ask about this on Monday.",
    "# My notes on the puzzle\n9\n1\n2 3 # the bottom row\n# Ask about this on Monday.\n",
];

/// The keys that lead to a search, its tree, your turn, a carried jump and a lesson.
const VISITS: [&str; 5] = ["b<Right>", "bt", "y1", "g<Enter>k", "L<Enter><Right>"];

#[derive(Debug, Clone)]
enum Deed {
    Edit(String),
    Paste(&'static str),
    Keys(&'static str),
    Undo,
    Save,
    /// Press `q`, and then think better of it.
    AskToQuit,
    /// Press `q`, answer every question with `w`, and start again.
    SaveAndQuit,
    /// Kill the program, and start again.
    Kill,
    Recover,
    /// Go to another screen, and come back or stay there.
    Visit(&'static str),
    /// Play a lesson, and step out of its first scene.
    StepOutOfLesson,
    /// Go back to the lesson, saving whatever is asked about, and then leave it.
    LeaveLesson,
    /// Open the first file again, saving whatever is asked about.
    Open,
}

fn any_deed() -> impl Strategy<Value = Deed> {
    prop_oneof![
        6 => (2..9, 1..9).prop_map(|(from, to)| Deed::Edit(format!("{from} {to}<Enter>"))),
        1 => (3..6).prop_map(|side| Deed::Edit(format!(":grid {side}x{side}<Enter>"))),
        2 => prop::sample::select(&[TWO_BOARDS, "grid 3x3"][..]).prop_map(Deed::Paste),
        4 => prop::sample::select(&["]", "[", "]", "H", "U"][..]).prop_map(Deed::Keys),
        3 => Just(Deed::Undo),
        1 => Just(Deed::Save),
        1 => Just(Deed::AskToQuit),
        1 => Just(Deed::SaveAndQuit),
        2 => Just(Deed::Kill),
        3 => Just(Deed::Recover),
        1 => Just(Deed::Keys(":new 3x3<Enter>")),
        3 => prop::sample::select(&VISITS[..]).prop_map(Deed::Visit),
        3 => Just(Deed::StepOutOfLesson),
        2 => Just(Deed::LeaveLesson),
        2 => Just(Deed::Open),
    ]
}

/// Someone at the keyboard, with their own record of what they would miss. They never ask the
/// program what is unsaved.
struct User {
    driver: Driver,
    folder: TempDir,
    /// The boards whose last change was an edit that has been neither saved nor undone.
    at_risk: HashMap<Revision, Edited>,
    /// The boards that were at risk when the program was killed, until they are recovered.
    left_behind: Vec<Board>,
    /// The copies of scenes' boards, which the user knows will not be kept.
    scratch: HashSet<Revision>,
    /// How many lessons the user has stepped out of, and not gone back to.
    lessons: usize,
    /// The boards that a run of saves has put in files. A later save may replace an earlier.
    have_been_saved: Vec<Board>,
    /// How many file names the user has made up.
    copies: usize,
}

struct Edited {
    board: Board,
    /// What the question about quitting has to call it.
    name: String,
}

impl User {
    fn new(file: &str) -> Self {
        let (driver, folder) = Driver::on_file(file);
        Self {
            driver,
            folder,
            at_risk: HashMap::new(),
            left_behind: Vec::new(),
            scratch: HashSet::new(),
            lessons: 0,
            have_been_saved: Vec::new(),
            copies: 0,
        }
    }

    fn after(mut self, deed: Deed) -> Self {
        match deed {
            Deed::Edit(keys) => self.edit(&keys),
            Deed::Paste(text) => _ = self.driver.paste(text),
            Deed::Keys(keys) => _ = self.driver.keys(keys),
            Deed::Undo => self.undo(),
            Deed::Save => self.save(),
            Deed::AskToQuit => self.ask_to_quit(),
            Deed::SaveAndQuit => self.save_and_quit(),
            Deed::Kill => return self.restart(),
            Deed::Recover => self.recover(),
            Deed::Visit(keys) => self.visit(keys),
            Deed::StepOutOfLesson => self.step_out_of_lesson(),
            Deed::LeaveLesson => self.leave_lesson(),
            Deed::Open => self.open(),
        }
        if self.driver.has_quit {
            self.restart()
        } else {
            self
        }
    }

    fn board_id(&self) -> Revision {
        self.driver
            .app
            .session
            .workspace
            .current()
            .editor()
            .board_id()
    }

    fn edit(&mut self, keys: &str) {
        let before = self.driver.board().clone();
        if *self.driver.keys(keys).board() != before {
            // A recovered board that is edited lives on only as the edited one.
            self.left_behind.retain(|board| *board != before);
            self.put_at_risk();
        }
    }

    /// The question about quitting has to be the same on every screen.
    fn visit(&mut self, keys: &str) {
        self.driver.keys(keys);
        self.check_the_disk();
        self.ask_to_quit();
        if !self.driver.has_quit && self.driver.app.screen::<BoardScreen>().is_none() {
            self.driver.keys("L");
        }
    }

    fn step_out_of_lesson(&mut self) {
        self.driver.keys("L<Enter>e").shows("what if");
        self.scratch.insert(self.board_id());
        self.lessons += 1;
    }

    fn leave_lesson(&mut self) {
        if self.lessons > 0 {
            self.driver.keys("<Esc>");
            self.save_whatever_is_asked_about();
            self.driver.shows("Scene 1 of").keys("L");
            self.lessons -= 1;
        }
    }

    fn open(&mut self) {
        let path = self.folder.path().join("board.txt");
        self.driver.keys("o").paste(path.to_str().unwrap());
        self.driver.keys("<Enter>");
        self.save_whatever_is_asked_about();
    }

    /// A board that is closed with no question stays at risk, and is then found to be in no file.
    fn save_whatever_is_asked_about(&mut self) {
        self.have_been_saved = self.saved();
        while self.driver.status().contains("without saving?") {
            self.press_w();
        }
        let saved = &self.have_been_saved;
        self.at_risk.retain(|_, it| !saved.contains(&it.board));
    }

    fn put_at_risk(&mut self) {
        if self.scratch.contains(&self.board_id()) {
            return;
        }
        let edited = Edited {
            board: self.driver.board().clone(),
            name: self.driver.app.contents(None).title.name,
        };
        self.at_risk.insert(self.board_id(), edited);
    }

    fn undo(&mut self) {
        let id = self.board_id();
        self.driver.keys("u");
        if self.board_id() == id {
            self.at_risk.remove(&id);
        }
    }

    /// Presses `w`, and makes up a name if it is asked for one. A file can be open twice, so the
    /// user may have to agree to replace it.
    fn press_w(&mut self) {
        if self.driver.keys("w").status().contains("Replace it?") {
            self.driver.keys("y");
        }
        if self.driver.screen().contains("Save as:") {
            self.copies += 1;
            let path = self.folder.path().join(format!("{}.txt", self.copies));
            self.driver.paste(path.to_str().unwrap()).keys("<Enter>");
        }
        self.have_been_saved.extend(self.saved());
    }

    fn save(&mut self) {
        self.press_w();
        let status = self.driver.status();
        assert!(status.starts_with("Saved"), "{status}");
        assert!(self.saved().contains(self.driver.board()));
        self.at_risk.remove(&self.board_id());
        self.scratch.remove(&self.board_id());
    }

    fn ask_to_quit(&mut self) {
        if self.driver.keys("q").has_quit {
            return assert!(self.at_risk.is_empty());
        }
        let question = self.driver.status();
        for edited in self.at_risk.values() {
            assert!(question.contains(&edited.name), "{question}");
        }
        self.driver.shows("Quit without saving?").keys("n");
    }

    fn save_and_quit(&mut self) {
        self.have_been_saved = self.saved();
        self.driver.keys("q");
        while !self.driver.has_quit {
            self.driver.shows("Quit without saving?");
            self.press_w();
        }
        for (_, edited) in self.at_risk.drain() {
            assert!(self.have_been_saved.contains(&edited.board));
        }
    }

    fn restart(mut self) -> Self {
        let lost = self.at_risk.drain().map(|(_, edited)| edited.board);
        self.left_behind.extend(lost);
        self.lessons = 0;
        self.driver = self.driver.restart(self.folder.path().join("board.txt"));
        self
    }

    fn recover(&mut self) {
        if self.driver.keys("R").status().contains("has changed") {
            self.driver.keys("y");
        }
        if self.driver.status().starts_with("Recovered") {
            self.put_at_risk();
        }
    }

    fn saved(&self) -> Vec<Board> {
        boards_in(self.folder.path(), ".txt")
    }

    fn check_the_disk(&mut self) {
        let mut on_disk = boards_in(self.folder.path(), "");
        on_disk.extend(boards_in(self.driver.temporary.path(), ""));
        let at_risk = self.at_risk.values().map(|edited| &edited.board);
        for board in at_risk.chain(&self.left_behind) {
            assert!(on_disk.contains(board), "{board:?} is in no file");
        }
        // A board that has been saved may be changed and saved again.
        let saved = self.saved();
        self.left_behind.retain(|board| !saved.contains(board));

        let text = text_of(self.folder.path(), "board.txt");
        assert!(PROSE.iter().all(|prose| text.contains(prose)), "{text}");
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn no_edit_goes_without_a_question_and_a_rescue_file(
        file in prop::sample::select(&FILES[..]),
        deeds in prop::collection::vec(any_deed(), 0..24),
    ) {
        let mut user = User::new(file);
        for deed in deeds {
            user = user.after(deed);
            user.check_the_disk();
        }
    }
}
