//! Choosing which search to watch, and what a throw costs.

use super::Popup;
use crate::explorer::app::{Next, Shared};
use crate::search::{CostRule, Search, Variant};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Action {
    PreviousSearch,
    NextSearch,
    PreviousCosts,
    NextCosts,
    Accept,
    Cancel,
}

pub(in crate::explorer::app) struct SearchMenu {
    pub chosen: Search,
}

impl SearchMenu {
    pub fn open(chosen: Search, shared: &mut Shared) -> Next {
        shared.say("Costs apply only while you watch: the board's own answer counts throws");
        Next::Popup(Popup::SearchMenu(Self { chosen }))
    }

    pub fn act(&mut self, action: Action, shared: &mut Shared) -> Next {
        let Search { variant, costs } = &mut self.chosen;
        match action {
            Action::PreviousSearch => *variant = neighbour(&Variant::ALL, *variant, -1),
            Action::NextSearch => *variant = neighbour(&Variant::ALL, *variant, 1),
            Action::PreviousCosts => *costs = neighbour(&CostRule::ALL, *costs, -1),
            Action::NextCosts => *costs = neighbour(&CostRule::ALL, *costs, 1),
            Action::Accept => {
                shared.say("");
                return Next::Watch(self.chosen);
            }
            Action::Cancel => {
                shared.say("");
                return Next::ClosePopup;
            }
        }
        Next::Stay
    }
}

/// The item that is `by` places after `current`, going round from the last to the first.
fn neighbour<T: Copy + PartialEq>(items: &[T], current: T, by: isize) -> T {
    let index = items.iter().position(|&item| item == current).unwrap_or(0);
    items[(index as isize + by).rem_euclid(items.len() as isize) as usize]
}
