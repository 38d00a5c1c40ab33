//! Watching the search: the keys that move a lesson's player, and playing it by the clock.
//!
//! An edit, an undo or a change of search only changes what the lesson should show.
//! [`Lesson::keep_up`] then has the search recorded again.

use std::collections::BTreeSet;
use std::time::Duration;

use crate::board::Square;
use crate::explorer::app::help::{self, Hint};
use crate::explorer::app::popups::prompt::{Prompt, Purpose};
use crate::explorer::app::popups::searches::SearchMenu;
use crate::explorer::app::{Mode, Next, Popup, Shared, Sheet, keys};
use crate::explorer::editor::Revision;
use crate::explorer::jobs::Request;
use crate::playback::{EntryId, Player, Towards};
use crate::search::{CostRule, Search, Variant};

const STEPS_A_SECOND: [f32; 6] = [0.5, 1.0, 2.0, 5.0, 15.0, 50.0];
/// Two lines of 80 columns. A longer marking of an answer gets a sheet.
const LONGEST_MARKING: usize = 152;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Action {
    Back,
    Forward,
    First,
    Last,
    StepSize,
    Play,
    Faster,
    Slower,
    ToggleTree,
    ScrollUp,
    ScrollDown,
    NextVariant,
    ChooseSearch,
    FirstBreak,
    Ask,
    /// The digit, if one was pressed, is the first thing typed.
    TypeCommand(Option<u32>),
    Undo,
    Redo,
    ToggleAnswer,
    Leave,
}

pub(in crate::explorer::app) struct Lesson {
    pub player: Box<Player>,
    /// Which board the player's search was of, and in which state.
    board_id: Revision,
    revision: Revision,
    wanted: Search,
    pub shows_tree: bool,
    /// The entry that the tree has been scrolled to, until the next step.
    pub selected: Option<EntryId>,
    is_playing: bool,
    /// An index into [`STEPS_A_SECOND`].
    speed: usize,
    questions_asked: u32,
    right_answers: u32,
}

impl Lesson {
    /// Takes up the last lesson if it was on this board, and otherwise has a new one recorded.
    /// Unless `search` is given, the last lesson keeps its own search, and a new one is of BFS.
    pub fn start(search: Option<Search>, shared: &mut Shared) -> Next {
        shared.say("");
        match shared.last_lesson.take() {
            Some(mut lesson) if lesson.board_id == shared.editor().board_id() => {
                lesson.pause().hide_answer(shared.is_hidden);
                lesson.wanted = search.unwrap_or(lesson.wanted);
                Next::Mode(Mode::Lesson(lesson))
            }
            other => {
                shared.free(other);
                shared.request(Request::Lesson(search.unwrap_or_default(), None));
                Next::Stay
            }
        }
    }

    pub fn new(mut player: Box<Player>, shared: &Shared) -> Self {
        player.hide_answer(shared.is_hidden);
        Self {
            wanted: player.search(),
            player,
            board_id: shared.editor().board_id(),
            revision: shared.editor().revision(),
            shows_tree: false,
            selected: None,
            is_playing: false,
            speed: 1,
            questions_asked: 0,
            right_answers: 0,
        }
    }

    /// Whether the board has changed since the search was recorded.
    pub fn is_outdated(&self, shared: &Shared) -> bool {
        self.revision != shared.editor().revision()
    }

    pub fn keep_up(&self, shared: &mut Shared) {
        let needs_recording = self.is_outdated(shared) || self.wanted != self.player.search();
        if needs_recording && !shared.has_request() {
            let is_same_board = self.board_id == shared.editor().board_id();
            let bookmark = is_same_board.then(|| self.player.bookmark());
            shared.request(Request::Lesson(self.wanted, bookmark));
        }
    }

    /// Changes to a new recording. `has_moved` says that it differs before the old one's step.
    pub fn replace_player(
        &mut self,
        mut player: Box<Player>,
        has_moved: bool,
        shared: &mut Shared,
    ) {
        player.hide_answer(shared.is_hidden);
        let was_edited = self.is_outdated(shared) && self.board_id == shared.editor().board_id();
        let edit = shared.status.text();
        let edit = if edit.is_empty() {
            "The board has changed"
        } else {
            edit
        };
        if was_edited && has_moved {
            shared.say(format!(
                "{edit}. The search first differs here. {}",
                player.sentence()
            ));
        } else if was_edited {
            shared.say(format!("{edit}. The search is the same up to this step."));
        }
        self.pause();
        self.board_id = shared.editor().board_id();
        self.revision = shared.editor().revision();
        shared.free(std::mem::replace(&mut self.player, player));
    }

    pub fn act(&mut self, action: Action, shared: &mut Shared) -> Next {
        // With no message to show, the status line gives the step's own sentence.
        shared.say("");
        match action {
            Action::Back => self.pause().back(),
            Action::Forward => self.pause().forward(),
            Action::First => self.pause().go_to(0),
            Action::Last => self.pause().go_to_end(),
            Action::StepSize => self.player.next_size(),
            Action::Play => self.play_or_pause(),
            Action::Faster => self.speed = (self.speed + 1).min(STEPS_A_SECOND.len() - 1),
            Action::Slower => self.speed = self.speed.saturating_sub(1),
            Action::ToggleTree => self.shows_tree = !self.shows_tree,
            Action::ScrollUp => self.scroll(Towards::Earlier),
            Action::ScrollDown => self.scroll(Towards::Later),
            Action::NextVariant => {
                let variant = self.wanted.variant.next();
                self.change_search(
                    Search {
                        variant,
                        ..self.wanted
                    },
                    shared,
                );
            }
            Action::ChooseSearch => return SearchMenu::open(self.wanted, shared),
            Action::FirstBreak => match self.player.first_break() {
                Ok(step) => self.pause().go_to(step),
                Err(reason) => shared.say(reason.to_string()),
            },
            Action::Ask => return self.ask(shared),
            Action::TypeCommand(digit) => {
                let guidance = "What if? Two numbers, such as 8 30, add a jump";
                return Prompt::open_with(digit, Purpose::Command, guidance, shared);
            }
            Action::Undo => shared.undo(),
            Action::Redo => shared.redo(),
            Action::ToggleAnswer => {
                shared.toggle_answer();
                self.pause().hide_answer(shared.is_hidden);
            }
            Action::Leave => return Next::Mode(Mode::Explore),
        }
        Next::Stay
    }

    pub fn change_search(&mut self, search: Search, shared: &mut Shared) {
        self.wanted = search;
        shared.cancel_request();
    }

    /// Moving by hand stops the playing, and brings the tree back to where the search is.
    /// Returns the player, which is about to be moved.
    fn pause(&mut self) -> &mut Player {
        self.is_playing = false;
        self.selected = None;
        &mut self.player
    }

    fn play_or_pause(&mut self) {
        let was_playing = self.is_playing;
        if self.pause().is_at_end() && !was_playing {
            self.player.go_to(0);
        }
        self.is_playing = !was_playing;
    }

    fn scroll(&mut self, towards: Towards) {
        if self.shows_tree {
            let from = self.selected.unwrap_or(self.player.current_entry());
            self.selected = Some(self.player.entry_beside(from, towards));
        }
    }

    fn ask(&mut self, shared: &mut Shared) -> Next {
        match self.pause().ask() {
            Ok(square) => {
                let question = format!(
                    "Which squares does {square} add? Type them with spaces between, or none"
                );
                Prompt::open(Purpose::AddedSquares, &question, shared)
            }
            Err(reason) => {
                shared.warn(reason.to_string());
                Next::Stay
            }
        }
    }

    pub fn mark(&mut self, guess: &BTreeSet<Square>, shared: &mut Shared) -> Next {
        let marking = self.pause().mark(guess);
        self.questions_asked += 1;
        self.right_answers += u32::from(marking.faults.is_empty());
        let score = format!("Score: {} of {}.", self.right_answers, self.questions_asked);
        if marking.faults.is_empty() {
            shared.say(format!(
                "Right: {} {score} y asks about the next.",
                marking.right_answer
            ));
            return Next::ClosePopup;
        }
        let message = format!("{} {score}", marking.faults.join(" "));
        if message.len() <= LONGEST_MARKING {
            shared.warn(message);
            return Next::ClosePopup;
        }
        shared.warn(format!("{} {score}", marking.right_answer));
        Next::Popup(Popup::Sheet(Sheet::new("Not quite", marking.faults)))
    }

    pub fn tick(&mut self, shared: &mut Shared) {
        shared.say("");
        self.pause().forward();
        self.is_playing = !self.player.is_at_end();
    }

    /// The speed, while the lesson is playing.
    pub fn steps_a_second(&self) -> Option<f32> {
        self.is_playing.then_some(STEPS_A_SECOND[self.speed])
    }

    pub fn pace(&self) -> Option<Duration> {
        self.steps_a_second()
            .map(|steps| Duration::from_secs_f32(1.0 / steps))
    }

    pub fn hints(&self, shared: &Shared) -> Vec<Hint> {
        let worded = |(action, hint): (Action, Hint)| match action {
            Action::Play if self.is_playing => Some(hint.saying("pause").essential()),
            Action::Faster if !self.is_playing => None,
            Action::ToggleTree if self.shows_tree => Some(hint.saying("board")),
            Action::NextVariant => Some(match self.wanted.variant {
                Variant::Bfs | Variant::Stack => hint,
                Variant::MarkLate => hint.saying("mend it"),
                Variant::Dijkstra | Variant::BruteForce => hint.saying("BFS"),
            }),
            Action::FirstBreak => self.player.first_break().is_ok().then(|| hint.essential()),
            Action::ChooseSearch if self.wanted.costs != CostRule::Throws => Some(hint.essential()),
            Action::Ask if self.player.holds_a_path() => None,
            Action::ToggleAnswer if shared.is_hidden => Some(hint.saying("reveal").essential()),
            _ => Some(hint),
        };
        help::hints_in(keys::LESSON).filter_map(worded).collect()
    }
}
