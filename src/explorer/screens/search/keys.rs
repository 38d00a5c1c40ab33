//! The search screen's keys. None is a spoiler, because the player stops short of a hidden answer.

use super::{SearchScreen, View, menu, quiz};
use crate::explorer::files;
use crate::explorer::screens::board::commands;
use crate::explorer::session::Session;
use crate::explorer::session::keys::Group::{Edit, Step, Understand};
use crate::explorer::session::keys::Secrecy::Safe;
use crate::explorer::session::keys::{HasKeys, KeyTable};
use crate::picture::vertices::Vertices;
use crate::playback::Towards;
use crate::search::{CostRule, Search, Variant};

type Keys = KeyTable<SearchScreen>;

impl HasKeys for SearchScreen {
    fn keys(&self, keys: &mut Keys, session: &Session) {
        self.add_stepping_keys(keys);
        self.add_view_keys(keys);
        self.add_experiment_keys(keys);
        (self.autoplay).add_keys(keys, |screen| &mut screen.autoplay, Self::play_or_pause);
        keys.add_typed("0-9 :", Safe, |_, session, key| {
            let guidance = "Two numbers, such as 8 30, add a jump. step 7 goes to that step";
            commands::prompt(key, Self::show_step).ask(guidance, session);
        })
        .help(Edit, "8 30 Enter", "what if 8 led to 30?")
        .help(Step, ":step 7", "go to a step");
        keys.add("u", Safe, |_, session| session.undo())
            .help(Edit, "u U", "undo, redo");
        keys.add("U", Safe, |_, session| session.redo());
        keys.add("H", Safe, Self::toggle_answer)
            .help(Understand, "H", "hide or reveal the answer")
            .hint("H", if session.is_hidden { "reveal" } else { "hide" })
            .essential(session.is_hidden);
        if !files::add_key_back_to_lesson(keys, session) {
            keys.add("Esc", Safe, |_, session| session.pop_screen())
                .hint("Esc", "back")
                .essential(true);
        }
        keys.add("b", Safe, |_, session| session.pop_screen())
            .help(Step, "b", "back to the board");
        keys.add_general(false);
    }

    /// With no message to show, the status line gives the step's own sentence.
    fn before_key(&mut self, session: &mut Session) {
        session.say("");
    }
}

impl SearchScreen {
    fn add_stepping_keys(&self, keys: &mut Keys) {
        keys.add("← h PgUp", Safe, |screen, _| screen.pause().back())
            .help(Step, "← →", "step; so do PgUp, PgDn")
            .hint("←→", "step");
        keys.add("→ l PgDn", Safe, |screen, _| screen.pause().forward());
        keys.add("Home", Safe, |screen, _| screen.pause().go_to(0))
            .help(Step, "Home End", "first step, last step");
        keys.add("End", Safe, |screen, _| screen.pause().go_to_end());
        keys.add("Tab", Safe, |screen, _| screen.player.next_size())
            .help(Step, "Tab", "by roll, square or layer")
            .hint("Tab", "size");
    }

    /// The keys that choose what is shown of the search.
    fn add_view_keys(&self, keys: &mut Keys) {
        let switch_to = |view| {
            move |screen: &mut Self, _: &mut Session| {
                screen.view = if screen.view == view {
                    View::Board
                } else {
                    view
                };
                screen.pointed_at = None;
            }
        };
        let name_of = |view, name| if self.view == view { "board" } else { name };
        keys.add("t", Safe, switch_to(View::Tree))
            .help(Understand, "t", "the tree, or the board")
            .hint("t", name_of(View::Tree, "tree"))
            .essential(self.view == View::Tree);
        keys.add("g", Safe, switch_to(View::Graph))
            .help(Understand, "g", "the graph, or the board")
            .hint("g", name_of(View::Graph, "graph"))
            .essential(self.view == View::Graph);
        keys.add("d", Safe, switch_to(View::Table))
            .help(Understand, "d", "dist and parent, in a table")
            .hint_if(self.view == View::Table, "d", "board")
            .essential(true);
        keys.add("c", Safe, |screen, _| {
            screen.extras.code = !screen.extras.code
        })
        .help(Understand, "c", "the code, and its variables")
        .hint("c", if self.extras.code { "rolls" } else { "code" });
        keys.add("i", Safe, |screen, _| {
            screen.extras.remarks = !screen.extras.remarks
        })
        .help(Understand, "i", "the invariant, and the work");
        keys.add("↑ k", Safe, |screen, _| screen.scroll(Towards::Earlier))
            .help(Understand, "↑ ↓", "scroll, or run a line of code")
            .hint_if(self.goes_by_line(), "↑↓", "line")
            .essential(true);
        keys.add("↓ j", Safe, |screen, _| screen.scroll(Towards::Later));
    }

    /// The keys that change the search, or ask the user about it.
    fn add_experiment_keys(&self, keys: &mut Keys) {
        let next_variant = match self.wanted.variant {
            Variant::Bfs | Variant::Stack => "break it",
            Variant::MarkLate => "mend it",
            Variant::Dijkstra | Variant::BruteForce => "BFS",
        };
        keys.add("a", Safe, Self::go_to_next_variant)
            .help(Understand, "a", "break it: stack, mark-late")
            .hint("a", next_variant);
        keys.add("f", Safe, Self::go_to_first_break)
            .help(Understand, "f", "where the rule first fails")
            .hint_if(self.player.first_break().is_ok(), "f", "first failure")
            .essential(true);
        keys.add("s", Safe, |screen, session| {
            menu::open(screen.wanted, watch, session)
        })
        .help(Understand, "s", "other searches, and costs")
        .hint("s", "search")
        .essential(self.wanted.costs != CostRule::Throws);
        keys.add("y", Safe, quiz::start)
            .help(Understand, "y", "say what is added next")
            .hint_if(!self.player.holds_a_path(), "y", "your turn");
    }

    fn play_or_pause(&mut self) {
        let was_playing = self.autoplay.is_playing;
        if self.pause().is_at_end() && !was_playing {
            self.player.go_to(0);
        }
        self.autoplay.is_playing = !was_playing;
    }

    /// With the code on the screen, the keys that scroll run it instead.
    fn goes_by_line(&self) -> bool {
        self.extras.code && self.view != View::Tree && self.player.can_go_by_line()
    }

    fn scroll(&mut self, towards: Towards) {
        match (self.view, towards) {
            (_, Towards::Earlier) if self.goes_by_line() => self.pause().previous_line(),
            (_, Towards::Later) if self.goes_by_line() => self.pause().next_line(),
            (View::Tree, _) => {
                let from = self.selected.unwrap_or(self.player.current_entry());
                self.selected = Some(self.player.entry_beside(from, towards));
            }
            (View::Graph | View::Table, _) => {
                let scene = self.scene();
                self.pointed_at = Some(Vertices::of(&scene).beside(scene.focus(), towards));
            }
            (View::Board, _) => {}
        }
    }

    fn go_to_next_variant(&mut self, session: &mut Session) {
        self.wanted.variant = self.wanted.variant.next();
        session.cancel_request();
    }

    fn go_to_first_break(&mut self, session: &mut Session) {
        match self.player.first_break() {
            Ok(position) => self.pause().go_to(position),
            Err(reason) => session.say(reason.to_string()),
        }
    }

    fn toggle_answer(&mut self, session: &mut Session) {
        session.is_hidden = !session.is_hidden;
        self.pause().hide_answer(session.is_hidden);
    }
}

fn watch(search: Search, session: &mut Session) {
    session.cancel_request();
    session.update_screen(move |screen: &mut SearchScreen, _| screen.wanted = search);
}
