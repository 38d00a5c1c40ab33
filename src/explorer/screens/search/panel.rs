//! The panel beside a search. It has the step, the rolls and the queue, and the pseudocode gets
//! the rows that are left. When the pseudocode is asked for, it comes first instead.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;

use super::{arrays, queue, rolls};
use crate::explorer::ui::{Pen, Theme};
use crate::playback::{CodeLine, Moment, Player};

const MOST_ROLL_ROWS: u32 = 6;
/// Fewer lines of pseudocode than this make no sense.
const FEWEST_CODE_ROWS: usize = 3;

/// What the user has asked to see.
#[derive(Debug, Clone, Copy, Default)]
pub struct Extras {
    pub code: bool,
    pub remarks: bool,
}

pub fn draw(pen: &mut Pen<'_>, area: Rect, player: &Player, extras: Extras) {
    let (theme, moment) = (pen.theme, player.moment());
    // The last row may be covered by a long sentence.
    let (width, height) = (
        usize::from(area.width),
        usize::from(area.height).saturating_sub(1),
    );
    let mut lines = vec![Line::styled(moment.progress.clone(), theme.accent)];

    let queue_rows = if extras.code && height < 24 {
        2
    } else {
        3 + height / 30
    };
    let mut queue = queue::lines(theme, &moment.frontier, width, queue_rows);
    // Every part keeps its place from step to step, so that the eye finds what has changed.
    queue.resize(1 + queue_rows, Line::default());
    if extras.code {
        lines.extend(code(theme, &moment.code, width));
        lines.extend(variables(
            pen,
            &moment,
            width,
            height.saturating_sub(lines.len() + queue.len()),
        ));
        lines.extend(queue);
    } else {
        let rows = player.board().die().min(MOST_ROLL_ROWS) as usize;
        lines.push(Line::default());
        lines.extend(rolls::lines(theme, &moment, width, (1, rows)));
        lines.push(Line::default());
        lines.extend(queue);
    }

    let remarks = remarks(pen, &moment, width, extras.remarks);
    lines.truncate(height.saturating_sub(remarks.len()).max(1));
    let has_remarks = !remarks.is_empty();
    lines.extend(remarks);
    let spare_rows = height.saturating_sub(lines.len());
    if extras.code {
        lines.extend(arrays::lines(pen, player, width, spare_rows));
    } else if spare_rows > FEWEST_CODE_ROWS + usize::from(has_remarks) {
        lines.push(Line::default());
        lines.extend(code(theme, excerpt(&moment.code, spare_rows - 1), width));
    }
    pen.lines(area, &lines);
}

/// The rule and the work so far, if they are asked for or are the point of this step.
fn remarks(pen: &Pen<'_>, moment: &Moment, width: usize, is_asked: bool) -> Vec<Line<'static>> {
    let mut lines = Vec::new();
    for remark in moment.remarks(is_asked) {
        let style = if remark.is_warning {
            pen.theme.warning
        } else {
            Style::new()
        };
        lines.extend(pen.paragraph(&remark.text, style, width));
    }
    lines
}

fn variables(pen: &Pen<'_>, moment: &Moment, width: usize, rows: usize) -> Vec<Line<'static>> {
    let mut lines = moment.variables.to_vec();
    if rows < 4 {
        let tight = lines.join(" ").replace(" = ", "=").replace("   ", " ");
        lines = vec![pen.wrap(&tight, width).swap_remove(0)];
    } else {
        lines.insert(0, String::new());
        lines.push(String::new());
    }
    let line = |text| Line::styled(text, pen.theme.key);
    lines.into_iter().map(line).collect()
}

/// As many lines as fit, around those that have just run. If these are far apart, the last wins.
fn excerpt(code: &[CodeLine], rows: usize) -> &[CodeLine] {
    let rows = rows.min(code.len());
    let last_current = code.iter().rposition(|line| line.is_current).unwrap_or(0);
    let is_block = last_current > 0 && code[last_current - 1].is_current;
    let end = (last_current + 1 + usize::from(!is_block)).clamp(rows, code.len());
    &code[end - rows..end]
}

/// An arrow marks the lines that have just run, and `!` the lines that a broken search changes.
fn code(theme: &Theme, code: &[CodeLine], width: usize) -> Vec<Line<'static>> {
    let line = |line: &CodeLine| {
        let arrow = if line.is_current { '▸' } else { ' ' };
        let flag = if line.is_changed { '!' } else { ' ' };
        let style = match (line.is_changed, line.is_current) {
            (true, _) => theme.warning,
            (false, true) => theme.shaded,
            (false, false) => theme.faint,
        };
        let text = format!("{arrow}{flag}{}", line.text);
        Line::styled(format!("{text:<width$}"), style)
    };
    code.iter().map(line).collect()
}
