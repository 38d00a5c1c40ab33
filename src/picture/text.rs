//! The board as a grid of plain text.

use super::{AnswerKey, Handout};
use crate::board::Square;
use crate::scene::Role;
use crate::words::{joined, jump_label, printable, summary};

pub fn draw(handout: &Handout<'_>) -> String {
    let rules = handout.scene.board.rules();
    let rows: Vec<Vec<[String; 2]>> = rules
        .rows_from_top()
        .map(|row| {
            row.map(|square| square.map(|s| cell(handout, s)).unwrap_or_default())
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

    let mut lines = vec![
        printable(&handout.title),
        summary(handout.scene.board),
        rule.clone(),
    ];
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
    if let Some(key) = &handout.scene.answer().map(AnswerKey::new) {
        lines.extend([
            "# the route stops here   * it lands here and jumps".into(),
            String::new(),
            key.headline.clone(),
        ]);
        lines.extend(key.lines.iter().cloned());
    }
    joined(lines, "\n") + "\n"
}

fn cell(handout: &Handout<'_>, square: Square) -> [String; 2] {
    let mark = match handout.scene.role(square) {
        Role::Stop(number) => format!(" #{number}"),
        Role::Landing => " *".into(),
        _ => String::new(),
    };
    [
        format!("{square}{mark}"),
        handout
            .scene
            .board
            .jump_from(square)
            .map(jump_label)
            .unwrap_or_default(),
    ]
}
