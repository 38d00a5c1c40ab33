//! The words of an answer key, below the board.

use super::{KEY_LINE, MARGIN};
use crate::picture::AnswerKey;

/// The headline, then the throws in as many columns as fit.
pub fn answer_key(key: &AnswerKey, width: f64, bottom: &mut f64) -> Vec<String> {
    let top = *bottom + 42.0;
    let column_width = 10.0
        * key
            .lines
            .iter()
            .map(|line| line.chars().count())
            .max()
            .unwrap_or(1) as f64
        + 24.0;
    let rows = key
        .lines
        .len()
        .div_ceil(((width - 2.0 * MARGIN) / column_width).max(1.0) as usize)
        .max(1);
    *bottom = top + KEY_LINE * rows as f64;

    let headline = format!(
        r#"<text x="{MARGIN}" y="{top}" font-size="22" font-weight="bold">{}</text>"#,
        key.headline
    );
    let throws = key.lines.iter().enumerate().map(|(index, line)| {
        let (x, y) = (
            MARGIN + column_width * (index / rows) as f64,
            top + KEY_LINE * (1 + index % rows) as f64 + 4.0,
        );
        format!(r#"<text x="{x}" y="{y}" font-size="16">{line}</text>"#)
    });
    [headline].into_iter().chain(throws).collect()
}
