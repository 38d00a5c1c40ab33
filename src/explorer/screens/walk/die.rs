//! A picture of the die, which shows the roll while the token walks.

use ratatui::text::{Line, Span};

use crate::explorer::ui::Pen;

const FACES: [[&str; 3]; 6] = [
    ["       ", "   ●   ", "       "],
    ["●      ", "       ", "      ●"],
    ["●      ", "   ●   ", "      ●"],
    ["●     ●", "       ", "●     ●"],
    ["●     ●", "   ●   ", "●     ●"],
    ["●     ●", "●     ●", "●     ●"],
];

/// A roll above six has no pattern of spots, and is shown as a number.
pub fn lines(pen: &Pen<'_>, roll: u32) -> Vec<Line<'static>> {
    let rows = match FACES.get(roll as usize - 1) {
        Some(face) => face.map(String::from),
        None => [String::new(), roll.to_string(), String::new()],
    };
    let mut lines: Vec<Line<'_>> = rows
        .into_iter()
        .map(|row| Line::from(Span::styled(format!("{row:^9}"), pen.theme.cursor)))
        .collect();
    lines[1].push_span(format!("  Roll {roll}"));
    lines
}
