//! Watching a search, one step at a time.
//!
//! An edit, an undo or a change of search only changes what should be shown.
//! [`SearchScreen::start_needed_jobs`] then has the search recorded again.

pub mod code;
mod keys;
pub mod menu;
mod panel;
pub mod queue;
mod quiz;
pub mod rolls;

use std::sync::Arc;
use std::time::Duration;

use ratatui::layout::Rect;

use super::autoplay::Autoplay;
use super::board::{self, BoardView};
use crate::board::{Board, Square};
use crate::explorer::editor::Revision;
use crate::explorer::session::{Screen, Session};
use crate::explorer::ui::{Drawing, Panel, Title};
use crate::picture::scene::{Pointer, Scene, Subject};
use crate::picture::vertices;
use crate::playback::{Bookmark, EntryId, Player, Recording, StepSize};
use crate::search::Search;

pub const RECORDING: &str = "Recording the search";

/// What stands beside the panel.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum View {
    Board,
    Graph,
    Table,
    Tree,
}

pub struct SearchScreen {
    player: Player,
    /// Which board the player's search was of, and in which state.
    board_id: Revision,
    revision: Revision,
    wanted: Search,
    pub view: View,
    pub extras: panel::Extras,
    /// The entry that the tree has been scrolled to, until the next step.
    selected: Option<EntryId>,
    /// The same for a row of the table, or a vertex of the graph.
    pointed_at: Option<Square>,
    autoplay: Autoplay,
    score: quiz::Score,
}

/// Takes up the `last` search if it was of this board, and otherwise has a new one recorded.
/// Unless `search` is given, the last one stays what it was, and a new one is BFS.
pub fn start(
    last: Option<Box<SearchScreen>>,
    search: Option<Search>,
    prepare: impl FnOnce(&mut SearchScreen, &mut Session) + Send + 'static,
    session: &mut Session,
) {
    session.say("");
    let show = |mut screen: SearchScreen, session: &mut Session| {
        prepare(&mut screen, session);
        session.push_screen(screen);
    };
    match last {
        Some(mut screen) if screen.board_id == session.editor().board_id() => {
            screen.pause().hide_answer(session.is_hidden);
            screen.wanted = search.unwrap_or(screen.wanted);
            show(*screen, session);
        }
        other => {
            session.free(other);
            session.request(
                RECORDING,
                move |snapshot, _| record(&snapshot.board(), search.unwrap_or_default()),
                |player, session| show(SearchScreen::new(player, session), session),
            );
        }
    }
}

pub fn record(board: &Board, search: Search) -> Player {
    Player::new(Arc::new(Recording::of(board, search)))
}

impl SearchScreen {
    /// The player must be of the board that is open.
    pub fn new(mut player: Player, session: &Session) -> Self {
        player.hide_answer(session.is_hidden);
        Self {
            wanted: player.search(),
            player,
            board_id: session.editor().board_id(),
            revision: session.editor().revision(),
            view: View::Board,
            extras: panel::Extras::default(),
            selected: None,
            pointed_at: None,
            autoplay: Autoplay::default(),
            score: quiz::Score::default(),
        }
    }

    /// Goes to where `step` squares have been taken out, and steps by squares from there.
    pub fn go_to_step(&mut self, step: usize) -> Result<(), String> {
        self.player.check_step(step)?;
        self.pause().set_size(StepSize::Square);
        self.player.go_to_step(step);
        Ok(())
    }

    /// Goes to a step that the user has typed.
    pub fn show_step(&mut self, step: usize, session: &mut Session) {
        match self.go_to_step(step) {
            Ok(()) => session.say(""),
            Err(reason) => session.warn(format!("Not done: {reason}")),
        }
    }

    /// Whether the board has changed since the search was recorded.
    fn is_outdated(&self, session: &Session) -> bool {
        self.revision != session.editor().revision()
    }

    /// Changes to a new recording. `has_moved` says that it differs before the old one's step.
    fn replace_player(&mut self, mut player: Player, has_moved: bool, session: &mut Session) {
        player.hide_answer(session.is_hidden);
        if self.is_outdated(session) && self.board_id == session.editor().board_id() {
            let edit = match session.status.text.as_str() {
                "" => "The board has changed",
                edit => edit,
            };
            session.say(if has_moved {
                format!(
                    "{edit}. The search first differs here. {}",
                    player.sentence()
                )
            } else {
                format!("{edit}. The search is the same up to this step.")
            });
        }
        self.pause();
        self.board_id = session.editor().board_id();
        self.revision = session.editor().revision();
        session.free(std::mem::replace(&mut self.player, player));
    }

    /// Moving by hand stops the playing, and brings the tree back to where the search is.
    /// Returns the player, which is about to be moved.
    fn pause(&mut self) -> &mut Player {
        self.autoplay.is_playing = false;
        self.selected = None;
        self.pointed_at = None;
        &mut self.player
    }

    fn scene(&self) -> Scene<'_> {
        Scene {
            pointer: self.pointed_at.map(Pointer::Square),
            ..Scene::new(self.player.board(), Subject::Search(&self.player))
        }
    }
}

/// It has no numbers, which would read as part of the search.
pub fn key_to_marks(player: &Player, is_pixels: bool, view: View) -> &'static str {
    match (view, is_pixels) {
        (View::Board, _) if player.holds_a_path() => "n× times expanded",
        _ if player.holds_a_path() => "",
        (View::Board, false) => "(n) waiting  =n done",
        (View::Board | View::Graph, true) => "● waiting  ○ done",
        (View::Graph, false) | (View::Table, _) => "· not seen yet",
        (View::Tree, false) => "(n) waiting",
        (View::Tree, true) => "framed: waiting",
    }
}

impl Screen for SearchScreen {
    fn drawing<'a>(&'a self, session: &'a Session) -> Drawing<'a> {
        // Until the edited board has been searched, the old search must not be shown.
        if self.is_outdated(session) {
            return board::drawing(session, BoardView::default(), None);
        }
        Box::new(|surface| {
            let scene = self.scene();
            let layout = surface.layout(&scene);
            surface.key = key_to_marks(&self.player, surface.cell.is_some(), self.view);
            let mut area = surface.body;
            if let Panel::Beside(panel) = layout.panel {
                area.width = panel.x - area.x - 1;
            }
            // The last row may be covered by a long sentence.
            let above_sentence = Rect {
                height: area.height.saturating_sub(1),
                ..area
            };
            match self.view {
                View::Board => _ = surface.board(&layout, &scene),
                View::Graph => surface.graph(&layout, above_sentence, &scene),
                View::Table => surface.table(above_sentence, &vertices::table(&scene)),
                View::Tree => surface.tree(area, &self.player, self.selected),
            }
            if let Panel::Beside(area) = layout.panel {
                panel::draw(&mut surface.pen, area, &self.player, self.extras);
            }
        })
    }

    fn title(&self, session: &Session) -> Title {
        let mut title = session.board_title();
        let (name, size) = (self.player.description().title, self.player.size().name());
        title.facts = format!("{name}, by {size}");
        if let Some(speed) = self.autoplay.steps_a_second() {
            title.facts += &format!(", {speed}/s");
        }
        if self.player.shows_costs() {
            title.facts += &format!(" · costs: {}", self.player.search().costs.name());
        }
        title
    }

    fn sentence(&self, session: &Session) -> Option<String> {
        let has_nothing_to_say = session.status_text().is_empty();
        let mut sentence = self.player.sentence();
        if self.player.is_held_back() {
            sentence += " The next step gives the answer away: H reveals it.";
        }
        (has_nothing_to_say && !self.is_outdated(session)).then_some(sentence)
    }

    fn shows_solution(&self) -> bool {
        false
    }

    fn pace(&self) -> Option<Duration> {
        self.autoplay.pace()
    }

    fn tick(&mut self, session: &mut Session) {
        session.say("");
        self.pause().forward();
        self.autoplay.is_playing = !self.player.is_at_end();
    }

    fn start_needed_jobs(&mut self, session: &mut Session) {
        let search = self.wanted;
        let is_current = !self.is_outdated(session) && search == self.player.search();
        if is_current || session.running_request().is_some() {
            return;
        }
        let is_same_board = self.board_id == session.editor().board_id();
        let bookmark: Option<Bookmark> = is_same_board.then(|| self.player.bookmark());
        session.request(
            RECORDING,
            move |snapshot, _| {
                let mut player = record(&snapshot.board(), search);
                let has_moved = bookmark.is_some_and(|bookmark| player.resume(&bookmark));
                (player, has_moved)
            },
            |(player, has_moved), session| {
                session.update_screen(move |screen: &mut Self, session| {
                    screen.replace_player(player, has_moved, session);
                });
            },
        );
    }
}
