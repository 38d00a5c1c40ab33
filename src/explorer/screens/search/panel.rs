//! The panel beside a search. Every part keeps its place from step to step, so that the eye finds
//! what has changed.

use ratatui::layout::Constraint::{Fill, Length, Max};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Style;
use ratatui::text::Line;

use super::{code, queue, rolls};
use crate::explorer::ui::Pen;
use crate::playback::{Moment, Player};

/// Fewer lines of pseudocode than this make no sense.
const FEWEST_CODE_ROWS: u16 = 3;
/// A panel of this height has rows to spare.
const TALL_PANEL: u16 = 26;

/// What the user has asked to see.
#[derive(Debug, Clone, Copy, Default)]
pub struct Extras {
    pub code: bool,
    pub remarks: bool,
}

pub fn draw(pen: &mut Pen<'_>, area: Rect, player: &Player, extras: Extras) {
    let moment = player.moment();
    // The last row may be covered by a long sentence.
    let [progress, rest, _] = Layout::vertical([Length(1), Fill(1), Length(1)]).areas(area);
    pen.write(progress, 0, 0, &moment.progress, pen.theme.accent);
    let remarks = remarks(pen, &moment, area.width.into(), extras.remarks);
    if extras.code {
        draw_with_code(pen, rest, &moment, &remarks);
    } else {
        draw_with_rolls(pen, rest, rolls::height(player.board()), &moment, &remarks);
    }
}

/// The rolls and the queue come first, and the pseudocode gets the rows that are left.
fn draw_with_rolls(
    pen: &mut Pen<'_>,
    area: Rect,
    roll_rows: u16,
    moment: &Moment,
    remarks: &[Line<'_>],
) {
    let is_tall = u16::from(area.height >= TALL_PANEL);
    let [_, rolls_area, _, queue_area, remarks_area, _, code_area] = Layout::vertical([
        Length(is_tall),
        Max(roll_rows),
        Length(1),
        Max(4 + is_tall),
        Length(remarks.len() as u16),
        Max(1),
        Fill(1),
    ])
    .areas(area);
    rolls::draw(pen, rolls_area, &moment.rolls);
    queue::draw(pen, queue_area, &moment.frontier);
    pen.lines(remarks_area, remarks);
    if code_area.height >= FEWEST_CODE_ROWS {
        code::draw_faintly(pen, code_area, &moment.code);
    }
}

fn draw_with_code(pen: &mut Pen<'_>, area: Rect, moment: &Moment, remarks: &[Line<'_>]) {
    let is_tall = u16::from(area.height >= TALL_PANEL);
    let [code_area, variables_area, queue_area, remarks_area] = Layout::vertical([
        Max(moment.code.len() as u16),
        Length(2 + is_tall),
        Length(3 + is_tall),
        Length(remarks.len() as u16),
    ])
    .spacing(is_tall)
    .areas(area);
    code::draw(pen, code_area, &moment.code);
    code::draw_variables(pen, variables_area, &moment.variables);
    queue::draw(pen, queue_area, &moment.frontier);
    pen.lines(remarks_area, remarks);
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
