//! A search's pseudocode, with the line that is running, and its variables.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::explorer::ui::{Pen, Theme};
use crate::playback::{CodeLine, Variable};

/// The longest line, with the marks before it.
pub const WIDTH: u16 = 27;

/// An arrow marks the lines that have just run, and `!` the lines that a broken search changes.
pub fn draw(pen: &mut Pen<'_>, area: Rect, code: &[CodeLine]) {
    draw_in(pen, area, code, Style::new(), pen.theme.cursor);
}

/// The same, where the code is not what the screen is about.
pub fn draw_faintly(pen: &mut Pen<'_>, area: Rect, code: &[CodeLine]) {
    draw_in(pen, area, code, pen.theme.faint, pen.theme.shaded);
}

fn draw_in(pen: &mut Pen<'_>, area: Rect, code: &[CodeLine], usual: Style, current: Style) {
    let (theme, width) = (pen.theme, usize::from(area.width));
    let line = |line: &CodeLine| {
        let arrow = if line.is_current { '▸' } else { ' ' };
        let flag = if line.is_changed { '!' } else { ' ' };
        let style = match (line.is_changed, line.is_current) {
            (true, _) => theme.warning,
            (false, true) => current,
            (false, false) => usual,
        };
        let text = format!("{arrow}{flag}{}", line.text);
        Line::styled(format!("{text:<width$}"), style)
    };
    let lines = Vec::from_iter(excerpt(code, area.height.into()).iter().map(line));
    pen.lines(area, &lines);
}

/// As many lines as fit, around those that have just run. If these are far apart, the last wins.
fn excerpt(code: &[CodeLine], rows: usize) -> &[CodeLine] {
    let rows = rows.min(code.len());
    let last_current = code.iter().rposition(|line| line.is_current).unwrap_or(0);
    let is_block = last_current > 0 && code[last_current - 1].is_current;
    let end = (last_current + 1 + usize::from(!is_block)).clamp(rows, code.len());
    &code[end - rows..end]
}

/// The variables stand two to a row. If that takes too many rows, they lose their spaces.
pub fn draw_variables(pen: &mut Pen<'_>, area: Rect, variables: &[Variable]) {
    let (theme, width) = (pen.theme, usize::from(area.width));
    let mut lines = Vec::new();
    if variables.len().div_ceil(2) <= area.height.into() {
        for pair in variables.chunks(2) {
            let mut line = Line::from(span(theme, pair[0], pair[0].to_string()));
            line.push_span(" ".repeat((width / 2).saturating_sub(line.width()).max(1)));
            line.extend(pair.get(1).map(|&it| span(theme, it, it.to_string())));
            lines.push(line);
        }
    } else {
        for &variable in variables {
            let words = span(
                theme,
                variable,
                format!("{}={}", variable.name, variable.value),
            );
            match lines.last_mut() {
                Some(line) if line.width() + words.width() < width => {
                    line.extend([" ".into(), words])
                }
                _ => lines.push(Line::from(words)),
            }
        }
    }
    pen.lines(area, &lines);
}

fn span(theme: &Theme, variable: Variable, words: String) -> Span<'static> {
    Span::styled(
        words,
        if variable.is_new {
            theme.cursor
        } else {
            theme.key
        },
    )
}
