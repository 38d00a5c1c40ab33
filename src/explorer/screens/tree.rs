//! The finished search tree, with the route lit.

use super::search;
use crate::explorer::session::keys::Secrecy::Safe;
use crate::explorer::session::keys::{Group, HasKeys, KeyTable};
use crate::explorer::session::{Screen, Session};
use crate::explorer::ui::{Drawing, Tone};
use crate::playback::{EntryId, Player, Towards};
use crate::search::Search;

struct TreeScreen {
    player: Player,
    /// Until an arrow key is pressed, the view is around the last square that was taken out.
    selected: Option<EntryId>,
}

pub fn start(session: &mut Session) {
    session.say("");
    session.request(
        search::RECORDING,
        |snapshot, _| {
            let mut player = search::record(&snapshot.board(), Search::default());
            player.go_to_end();
            player
        },
        |player, session| {
            session.push_screen(TreeScreen {
                player,
                selected: None,
            })
        },
    );
}

impl HasKeys for TreeScreen {
    fn keys(&self, keys: &mut KeyTable<Self>, _: &Session) {
        let select = |next: fn(&Player, EntryId) -> EntryId| {
            move |tree: &mut Self, _: &mut Session| {
                let from = tree.selected.unwrap_or(tree.player.current_entry());
                tree.selected = Some(next(&tree.player, from));
            }
        };
        keys.add(
            "↑ k",
            Safe,
            select(|player, from| player.entry_beside(from, Towards::Earlier)),
        )
        .help(Group::Move, "↑ ↓", "move within a layer")
        .hint("←↑↓→", "move");
        keys.add(
            "↓ j",
            Safe,
            select(|player, from| player.entry_beside(from, Towards::Later)),
        );
        keys.add("← h", Safe, select(Player::entry_to_the_left))
            .help(Group::Move, "← →", "to the parent, to a child");
        keys.add("→ l", Safe, select(Player::entry_to_the_right));
        keys.add("t Esc", Safe, |_, session| session.pop_screen())
            .help(Group::Move, "t Esc", "back to the board")
            .hint("t", "board")
            .essential(true);
        keys.add_general(true);
    }
}

impl Screen for TreeScreen {
    fn drawing<'a>(&'a self, _: &'a Session) -> Drawing<'a> {
        Box::new(|surface| surface.tree(surface.body, &self.player, self.selected))
    }

    fn sentence(&self, session: &Session) -> Option<String> {
        (session.status.tone == Tone::Plain).then(|| match self.selected {
            Some(id) => self.player.entry_sentence(id),
            None => self.player.tree_sentence(),
        })
    }

    fn shows_solution(&self) -> bool {
        false
    }
}
