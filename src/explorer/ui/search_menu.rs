//! The list of searches and of cost rules, each with a line on what it shows.

use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::pen::Pen;
use crate::playback::Description;
use crate::search::{CostRule, Search, Variant};

pub fn lines(pen: &Pen<'_>, chosen: Search) -> Vec<Line<'static>> {
    let mut lines = vec![heading(pen, "Search", "↑↓")];
    for variant in Variant::ALL {
        let Description { title, point, .. } = Description::of(variant);
        lines.push(choice(pen, title, point, variant == chosen.variant));
    }
    lines.push(Line::default());
    lines.push(heading(pen, "What a throw costs", "←→"));
    for rule in CostRule::ALL {
        lines.push(choice(
            pen,
            rule.name(),
            rule.meaning(),
            rule == chosen.costs,
        ));
    }
    lines
}

fn heading(pen: &Pen<'_>, name: &'static str, keys: &str) -> Line<'static> {
    Line::from(vec![
        Span::styled(name, Style::new().bold().underlined()),
        Span::styled(format!("  {keys}"), pen.theme.key),
    ])
}

fn choice(pen: &Pen<'_>, name: &str, words: &str, is_chosen: bool) -> Line<'static> {
    let name = if is_chosen {
        Span::styled(format!("▸ {name:<13}"), pen.theme.stop)
    } else {
        Span::styled(format!("  {name:<13}"), Style::new().bold())
    };
    Line::from(vec![name, Span::raw(format!(" {words}"))])
}
