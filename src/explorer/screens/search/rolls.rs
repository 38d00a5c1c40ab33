//! The list of rolls: each roll, where it ends, and whether that square is new.

use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::explorer::ui::Theme;
use crate::playback::{Moment, RollOutcome, TriedRoll};

/// In a narrower column, a roll with a cost has no room to name its jump.
const WIDTH_WITH_COSTS: usize = 26;
const DIVIDER: &str = " │ ";

/// A heading, and then the rolls down each of `columns` columns in turn.
pub fn lines(
    theme: &Theme,
    moment: &Moment,
    width: usize,
    (columns, rows): (usize, usize),
) -> Vec<Line<'static>> {
    let rolls = moment.listed_rolls(columns * rows);
    let dividers = (columns - 1) * DIVIDER.chars().count();
    let column_width = width.saturating_sub(dividers) / columns;
    let mut lines = vec![Line::default(); rows];
    for (index, roll) in rolls.iter().enumerate() {
        let line = &mut lines[index % rows];
        if index >= rows {
            line.push_span(Span::styled(DIVIDER, theme.faint));
        }
        let text = format!("{:<column_width$}", words(roll, column_width));
        line.push_span(Span::styled(text, style(theme, roll)));
    }
    let heading = Line::styled(moment.rolls_heading.clone(), Style::new().bold());
    lines.insert(0, heading);
    lines
}

/// The results line up, as far as the column's width lets them.
fn words(roll: &TriedRoll, width: usize) -> String {
    let (number, result) = (roll.throw.roll, roll.result());
    if roll.cost.is_some() && width < WIDTH_WITH_COSTS {
        return format!("roll {number}→{:<2} {result}", roll.throw.to);
    }
    let start = format!("roll {number} →");
    let room = width.saturating_sub(start.chars().count() + result.len() + 2);
    format!("{start} {:<1$} {result}", roll.destination(), room.min(6))
}

fn style(theme: &Theme, roll: &TriedRoll) -> Style {
    if roll.is_latest {
        theme.cursor
    } else if roll.outcome.is_added() {
        theme.palette.strong.text().bold()
    } else if roll.outcome == RollOutcome::OnTheLine {
        theme.accent
    } else {
        theme.faint
    }
}
