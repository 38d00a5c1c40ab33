//! Choosing which search to watch, and what a throw costs.

use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::explorer::popups::step_round;
use crate::explorer::session::keys::Secrecy::Safe;
use crate::explorer::session::keys::{HasKeys, KeyTable};
use crate::explorer::session::{Popup, Session};
use crate::explorer::ui::{Contents, Pen};
use crate::playback::Description;
use crate::search::{CostRule, Search, Variant};

const NAME_WIDTH: usize = 13;

struct SearchMenu {
    chosen: Search,
    watch: fn(Search, &mut Session),
}

pub fn open(chosen: Search, watch: fn(Search, &mut Session), session: &mut Session) {
    session.say("Costs apply only while you watch: the board's own answer counts throws");
    session.open(SearchMenu { chosen, watch });
}

fn close(session: &mut Session) {
    session.say("");
    session.close_popup();
}

/// Changes `current` to the item that is `by` places after it.
fn step<T: Copy + PartialEq>(current: &mut T, by: isize, items: &[T]) {
    let index = items.iter().position(|item| item == current).unwrap_or(0);
    *current = items[step_round(index, by, items.len())];
}

impl HasKeys for SearchMenu {
    fn keys(&self, keys: &mut KeyTable<Self>, _: &Session) {
        let search = |by| {
            move |menu: &mut Self, _: &mut Session| {
                step(&mut menu.chosen.variant, by, &Variant::ALL)
            }
        };
        let costs = |by| {
            move |menu: &mut Self, _: &mut Session| step(&mut menu.chosen.costs, by, &CostRule::ALL)
        };
        keys.add("↑ k", Safe, search(-1)).hint("↑↓", "search");
        keys.add("↓ j", Safe, search(1));
        keys.add("← h", Safe, costs(-1)).hint("←→", "costs");
        keys.add("→ l", Safe, costs(1));
        keys.add("Enter", Safe, |menu, session| {
            close(session);
            (menu.watch)(menu.chosen, session);
        })
        .hint("Enter", "watch");
        keys.add("Esc s", Safe, |_, session| close(session))
            .hint("Esc", "cancel")
            .essential(true);
        keys.add_quit(true);
        keys.add_control_keys();
    }
}

impl Popup for SearchMenu {
    fn add_to<'a>(&'a self, contents: &mut Contents<'a>, _: &Session) {
        contents.popup = Some(Box::new(|surface| {
            surface.list("Watch a search", &lines(&surface.pen, self.chosen), 0);
        }));
    }
}

fn lines(pen: &Pen<'_>, chosen: Search) -> Vec<Line<'static>> {
    let heading = |name: &'static str, keys: &str| {
        Line::from(vec![
            Span::styled(name, Style::new().bold().underlined()),
            Span::styled(format!("  {keys}"), pen.theme.key),
        ])
    };
    let mut lines = vec![heading("Search", "↑↓")];
    for variant in Variant::ALL {
        let Description { title, point, .. } = Description::of(variant);
        lines.push(pen.choice(title, NAME_WIDTH, point, variant == chosen.variant));
    }
    lines.extend([Line::default(), heading("What a throw costs", "←→")]);
    for rule in CostRule::ALL {
        lines.push(pen.choice(
            rule.name(),
            NAME_WIDTH,
            rule.meaning(),
            rule == chosen.costs,
        ));
    }
    lines
}
