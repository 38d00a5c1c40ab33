//! Looking over the finished search tree, with the route lit.

use crate::explorer::app::{Mode, Next};
use crate::playback::{EntryId, Player, Towards};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Action {
    Up,
    Down,
    Left,
    Right,
    Leave,
}

pub(in crate::explorer::app) struct Tree {
    pub player: Box<Player>,
    /// Until an arrow key is pressed, the view is around the last square that was taken out.
    pub selected: Option<EntryId>,
}

impl Tree {
    pub fn act(&mut self, action: Action) -> Next {
        let player = &self.player;
        let from = self.selected.unwrap_or(player.current_entry());
        self.selected = Some(match action {
            Action::Up => player.entry_beside(from, Towards::Earlier),
            Action::Down => player.entry_beside(from, Towards::Later),
            Action::Left => player.entry_to_the_left(from),
            Action::Right => player.entry_to_the_right(from),
            Action::Leave => return Next::Mode(Mode::Explore),
        });
        Next::Stay
    }

    pub fn sentence(&self) -> String {
        match self.selected {
            Some(id) => self.player.entry_sentence(id),
            None => self.player.tree_sentence(),
        }
    }
}
