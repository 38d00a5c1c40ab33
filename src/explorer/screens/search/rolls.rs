//! The list of rolls: each roll, where it ends, and whether that square is new.

use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::explorer::ui::Theme;
use crate::playback::{Moment, RollOutcome, TriedRoll};

/// A list with narrower columns than this writes `+4` for `roll 4`.
const WIDTH_WITH_WORDS: usize = 26;

/// A heading, and then the rolls down each of `columns` columns in turn.
pub fn lines(
    theme: &Theme,
    moment: &Moment,
    width: usize,
    (columns, rows): (usize, usize),
) -> Vec<Line<'static>> {
    let rolls = moment.listed_rolls(columns * rows);
    let column_width = width / columns;
    let mut lines = vec![Line::default(); rows];
    for (index, roll) in rolls.iter().enumerate() {
        let text = words(roll, column_width);
        let text = format!("{text:<0$}", column_width - 1);
        lines[index % rows].extend([Span::styled(text, style(theme, roll)), Span::raw(" ")]);
    }
    let heading = Line::styled(moment.rolls_heading.clone(), Style::new().bold());
    lines.insert(0, heading);
    lines
}

fn words(roll: &TriedRoll, width: usize) -> String {
    let (number, destination) = (roll.throw.roll, roll.destination());
    let result = roll.result();
    if width >= WIDTH_WITH_WORDS || (roll.cost.is_none() && result.len() + 16 < width) {
        format!("roll {number} → {destination:<6} {result}")
    } else {
        format!("+{number} {destination:<6} {result}")
    }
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
