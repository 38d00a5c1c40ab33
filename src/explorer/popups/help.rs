//! The help, which is made from the key table of the screen that is showing.

use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::Sheet;
use crate::explorer::session::keys::{HelpLine, KeyRow};
use crate::explorer::ui::Pen;

const KEY_WIDTH: usize = 11;
const COLUMN_WIDTH: usize = 38;

pub fn sheet(rows: Vec<KeyRow>) -> Sheet {
    let mut help: Vec<HelpLine> = rows.into_iter().flat_map(|row| row.help).collect();
    help.sort_by_key(|line| line.group);
    Sheet::new("Keys", Box::new(move |pen, width| lines(pen, &help, width)))
}

/// The groups stand in two columns where there is room.
fn lines(pen: &Pen<'_>, help: &[HelpLine], width: usize) -> Vec<Line<'static>> {
    let groups = help.chunk_by(|line, next| line.group == next.group);
    let blocks: Vec<Vec<Line<'_>>> = groups.map(|group| block(pen, group)).collect();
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

fn block(pen: &Pen<'_>, group: &[HelpLine]) -> Vec<Line<'static>> {
    let name: &str = group[0].group.into();
    let mut lines = vec![Line::from(Span::styled(
        name,
        Style::new().bold().underlined(),
    ))];
    for HelpLine { keys, words, .. } in group {
        lines.push(Line::from(vec![
            Span::styled(format!("{:<KEY_WIDTH$}", pen.spelt(keys)), pen.theme.key),
            Span::raw(pen.spelt(words).into_owned()),
        ]));
    }
    lines
}
