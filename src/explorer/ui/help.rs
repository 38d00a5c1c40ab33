//! Lays out the help: groups of keys, in two columns where there is room.

use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::pen::Pen;
use crate::explorer::app::KeyGroup;

const KEY_WIDTH: usize = 11;
const COLUMN_WIDTH: usize = 38;

pub fn lines(pen: &Pen<'_>, groups: &[KeyGroup], width: usize) -> Vec<Line<'static>> {
    let blocks: Vec<Vec<Line<'_>>> = groups.iter().map(|group| block(pen, group)).collect();
    if width < 2 * COLUMN_WIDTH {
        return blocks.join(&Line::default());
    }
    let height =
        |blocks: &[Vec<Line<'_>>]| blocks.iter().map(|block| block.len() + 1).sum::<usize>();
    let taller_column = |split: &usize| height(&blocks[..*split]).max(height(&blocks[*split..]));
    let split = (1..=blocks.len()).min_by_key(taller_column).unwrap_or(0);
    let mut left = blocks[..split].join(&Line::default());
    let right = blocks[split..].join(&Line::default());

    left.resize(left.len().max(right.len()), Line::default());
    for (line, beside) in left.iter_mut().zip(right) {
        line.push_span(" ".repeat(COLUMN_WIDTH.saturating_sub(line.width())));
        line.extend(beside);
    }
    left
}

fn block(pen: &Pen<'_>, group: &KeyGroup) -> Vec<Line<'static>> {
    let mut lines = vec![Line::from(Span::styled(
        group.name,
        Style::new().bold().underlined(),
    ))];
    for &(keys, meaning) in &group.rows {
        let keys = format!("{:<KEY_WIDTH$}", pen.spelt(keys));
        let meaning = pen.spelt(meaning).into_owned();
        lines.push(Line::from(vec![
            Span::styled(keys, pen.theme.key),
            Span::raw(meaning),
        ]));
    }
    lines
}
