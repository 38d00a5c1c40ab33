//! A page of text that lies over the board until it is closed.

use super::searches::SearchMenu;
use crate::explorer::app::help::{self, Hint, KeyGroup};
use crate::explorer::app::{Next, Shared, Viewport, keys};
use crate::search::Search;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Action {
    LineUp,
    LineDown,
    PageUp,
    PageDown,
    Top,
    Bottom,
    ChooseSearch,
    Close,
}

pub struct Sheet {
    pub title: &'static str,
    pub body: SheetBody,
    pub scroll: usize,
    /// Whether it is about the searches, and so offers to show one.
    pub leads_to_searches: bool,
}

pub enum SheetBody {
    Text(Vec<String>),
    Keys(Vec<KeyGroup>),
}

impl Sheet {
    pub(in crate::explorer::app) fn new(title: &'static str, lines: Vec<String>) -> Self {
        Self {
            title,
            body: SheetBody::Text(lines),
            scroll: 0,
            leads_to_searches: false,
        }
    }

    pub(in crate::explorer::app) fn comparison(lines: Vec<String>) -> Self {
        Self {
            leads_to_searches: true,
            ..Self::new("Three ways to solve it", lines)
        }
    }

    pub(in crate::explorer::app) fn act(&mut self, action: Action, shared: &mut Shared) -> Next {
        let viewport = shared.viewport;
        let scroll = match action {
            Action::LineUp => self.scroll.saturating_sub(1),
            Action::LineDown => self.scroll + 1,
            Action::PageUp => self.scroll.saturating_sub(viewport.sheet_page),
            Action::PageDown => self.scroll + viewport.sheet_page,
            Action::Top => 0,
            Action::Bottom => viewport.sheet_overflow,
            Action::ChooseSearch if self.leads_to_searches => {
                return SearchMenu::open(Search::default(), shared);
            }
            Action::ChooseSearch => self.scroll,
            Action::Close => return Next::ClosePopup,
        };
        self.scroll = scroll.min(viewport.sheet_overflow);
        Next::Stay
    }
}

pub(super) fn hints(sheet: &Sheet, viewport: Viewport) -> Vec<Hint> {
    let works_now = |action| match action {
        Action::Close => true,
        Action::ChooseSearch => sheet.leads_to_searches,
        _ => viewport.sheet_overflow > 0,
    };
    help::hints_in(keys::SHEET)
        .filter(|&(action, _)| works_now(action))
        .map(|(_, hint)| hint)
        .collect()
}
