//! A page of text that lies over the board until it is closed.

use crate::explorer::app::help::{self, Hint, KeyGroup};
use crate::explorer::app::{Next, Viewport, keys};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Action {
    LineUp,
    LineDown,
    PageUp,
    PageDown,
    Top,
    Bottom,
    Close,
}

pub struct Sheet {
    pub title: &'static str,
    pub body: SheetBody,
    pub scroll: usize,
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
        }
    }

    pub(in crate::explorer::app) fn act(&mut self, action: Action, viewport: Viewport) -> Next {
        let scroll = match action {
            Action::LineUp => self.scroll.saturating_sub(1),
            Action::LineDown => self.scroll + 1,
            Action::PageUp => self.scroll.saturating_sub(viewport.sheet_page),
            Action::PageDown => self.scroll + viewport.sheet_page,
            Action::Top => 0,
            Action::Bottom => viewport.sheet_overflow,
            Action::Close => return Next::ClosePopup,
        };
        self.scroll = scroll.min(viewport.sheet_overflow);
        Next::Stay
    }
}

pub(super) fn hints(viewport: Viewport) -> Vec<Hint> {
    let can_scroll = viewport.sheet_overflow > 0;
    help::hints_in(keys::SHEET)
        .filter(|&(action, _)| can_scroll || action == Action::Close)
        .map(|(_, hint)| hint)
        .collect()
}
