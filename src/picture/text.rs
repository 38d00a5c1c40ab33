//! The board as a grid of plain text.

use super::Sheet;
use crate::board::Square;
use crate::report::{jump_label, summary};
use crate::search::Visited;
use crate::words::{joined, printable};

pub fn draw(sheet: &Sheet<'_>) -> String {
    let rules = sheet.board.rules();
    let rows: Vec<Vec<[String; 2]>> = rules
        .rows_from_top()
        .map(|row| {
            row.map(|square| square.map(|s| cell(sheet, s)).unwrap_or_default())
                .collect()
        })
        .collect();
    // An answer key has the same grid as its handout wherever the marks fit.
    let widest = rows
        .iter()
        .flatten()
        .flatten()
        .map(|text| text.chars().count())
        .max()
        .unwrap_or(0)
        .max(6);
    let rule = format!(
        "+{}",
        format!("{}+", "-".repeat(widest)).repeat(rules.columns() as usize)
    );

    let mut lines = vec![printable(sheet.title), summary(sheet.board), rule.clone()];
    for row in &rows {
        lines.extend([0, 1].map(|line| {
            format!(
                "|{}|",
                joined(
                    row.iter().map(|cell| format!("{:<widest$}", cell[line])),
                    "|"
                )
            )
        }));
        lines.push(rule.clone());
    }
    lines.push("▲ ladder up to   ▼ snake down to".into());
    if let Some(key) = &sheet.key {
        lines.extend([
            "# the route stops here   * it lands here and jumps".into(),
            String::new(),
            key.headline.clone(),
        ]);
        lines.extend(key.lines.iter().cloned());
    }
    joined(lines, "\n") + "\n"
}

fn cell(sheet: &Sheet<'_>, square: Square) -> [String; 2] {
    let mark = match sheet.visited(square) {
        Some(Visited::Stop(number)) => format!(" #{number}"),
        Some(Visited::Landing(_)) => " *".into(),
        None => String::new(),
    };
    [
        format!("{square}{mark}"),
        sheet
            .board
            .jump_from(square)
            .map(jump_label)
            .unwrap_or_default(),
    ]
}
