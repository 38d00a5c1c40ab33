//! Everything that one frame may show. This is all that drawing is handed.

mod gather;

use tui_input::Input;

use super::{Activity, Choice, Hint, Sheet, Tone};
use crate::analysis::odds::Mean;
use crate::board::{Board, Square, Throw};
use crate::explorer::jobs::Figures;
use crate::picture::scene::Scene;
use crate::playback::{EntryId, Player};
use crate::search::{Answer, Distances, Search};

pub struct Contents<'a> {
    pub title: Title<'a>,
    pub scene: Scene<'a>,
    /// If this is given, it is drawn in place of the scene.
    pub tree: Option<TreeContents<'a>>,
    /// The board is drawn as LeetCode's matrix, and the panel works out the cursor's cell.
    pub shows_matrix: bool,
    pub panel: Panel<'a>,
    pub status: String,
    pub tone: Tone,
    /// The label of the prompt, and what has been typed there.
    pub prompt: Option<(&'static str, &'a Input)>,
    pub popup: Option<PopupContents<'a>>,
    pub hints: Vec<Hint>,
    /// The job that is taking a while, and how many times the spinner has turned.
    pub spinner: Option<(Activity, usize)>,
}

pub struct Title<'a> {
    pub name: &'a str,
    /// Which of the file's boards this is, from 1.
    pub number: usize,
    pub boards: usize,
    pub is_unsaved: bool,
}

pub struct TreeContents<'a> {
    pub player: &'a Player,
    pub selected: Option<EntryId>,
}

pub enum Panel<'a> {
    None,
    Explorer(Facts<'a>),
    Lesson {
        player: &'a Player,
        steps_a_second: Option<f32>,
    },
}

/// What the explorer's panel may tell. A fact is `None` if it is hidden or not yet known.
pub struct Facts<'a> {
    pub board: &'a Board,
    pub is_matrix: bool,
    pub cursor: Square,
    /// The roll that the walking token is making.
    pub roll: Option<u32>,
    /// The throws that a student has picked, which are listed in place of the route.
    pub game: Option<&'a [Throw]>,
    /// The throw that the route's list keeps in view, from 1.
    pub throw_in_view: usize,
    pub answer: AnswerState<'a>,
    pub distances: Option<&'a Distances>,
    pub mean: Option<Mean>,
    /// The board's figures without the jump under the cursor.
    pub without: Option<Figures>,
}

impl<'a> Facts<'a> {
    pub fn listed_throws(&self) -> &'a [Throw] {
        let route = self.answer.known().map(|answer| answer.route().throws());
        self.game.or(route).unwrap_or_default()
    }
}

#[derive(Clone, Copy)]
pub enum AnswerState<'a> {
    Hidden,
    Pending,
    Known(&'a Answer),
}

impl<'a> AnswerState<'a> {
    pub fn known(self) -> Option<&'a Answer> {
        match self {
            Self::Known(answer) => Some(answer),
            Self::Hidden | Self::Pending => None,
        }
    }
}

pub enum PopupContents<'a> {
    Sheet(&'a Sheet),
    SearchMenu(Search),
    /// No board is chosen while a path is being typed.
    Picker {
        boards: Vec<Choice>,
        chosen: Option<usize>,
    },
}
