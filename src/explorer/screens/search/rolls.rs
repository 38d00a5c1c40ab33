//! The list of rolls: each roll, where it ends, and whether that square is new.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;

use crate::board::Board;
use crate::explorer::ui::{Pen, table};
use crate::playback::RollList;

const MOST_ROLLS: u32 = 6;
/// The list's own heading, and those of its columns.
const HEADING_ROWS: u16 = 2;

/// The list keeps its height from step to step, so that nothing around it moves.
pub fn height(board: &Board) -> u16 {
    HEADING_ROWS + board.die().min(MOST_ROLLS) as u16
}

pub fn draw(pen: &mut Pen<'_>, area: Rect, rolls: &RollList) {
    let mut lines = vec![Line::styled(rolls.heading(), Style::new().bold())];
    if !rolls.rolls.is_empty() {
        let rows = usize::from(area.height).saturating_sub(1);
        lines.extend(table::lines(pen, &rolls.table(), area.width.into(), rows));
    }
    pen.lines(area, &lines);
}
