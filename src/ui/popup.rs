//! Boxes that lie over the board: a sheet of text, and the list of built-in boards.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::pen::Pen;
use crate::app::Sheet;
use crate::builtin;

/// The border and a space, on both sides.
const FRAME: u16 = 4;
const WIDEST_TEXT: u16 = 96;

/// Returns the lines in view, and how many more there are.
pub fn sheet(pen: &mut Pen<'_>, over: Rect, sheet: &Sheet) -> (usize, usize) {
    let width = usize::from(over.width.saturating_sub(FRAME).min(WIDEST_TEXT));
    let styled = |(index, mut text): (usize, String)| {
        let lead = if index == 0 { sheet.lead } else { 0 };
        let rest = text.split_off(
            text.char_indices()
                .nth(lead)
                .map_or(text.len(), |(at, _)| at),
        );
        Line::from(vec![Span::styled(text, pen.theme.key), Span::raw(rest)])
    };
    let lines: Vec<Line<'_>> = sheet
        .lines
        .iter()
        .flat_map(|line| pen.wrap(line, width).into_iter().enumerate())
        .map(styled)
        .collect();
    framed(pen, over, sheet.title, &lines, sheet.scroll)
}

pub fn picker(pen: &mut Pen<'_>, over: Rect, chosen: Option<usize>, is_hidden: bool) {
    let line = |(index, builtin): (usize, builtin::Builtin)| {
        let (pointer, style) = if chosen == Some(index) {
            ('▸', pen.theme.stop)
        } else {
            (' ', Style::new().bold())
        };
        // A board's point tends to be its answer.
        let point = if is_hidden { "" } else { builtin.point() };
        Line::from(vec![
            Span::styled(format!("{pointer} {:<12}", builtin.name), style),
            Span::raw(format!(" {point}")),
        ])
    };
    let lines: Vec<Line<'_>> = builtin::ALL.into_iter().enumerate().map(line).collect();
    let scroll = (chosen.unwrap_or(0) + 3).saturating_sub(over.height.into());
    framed(pen, over, "Built-in boards", &lines, scroll);
}

fn framed(
    pen: &mut Pen<'_>,
    over: Rect,
    title: &str,
    lines: &[Line<'_>],
    scroll: usize,
) -> (usize, usize) {
    let widest = lines
        .iter()
        .map(Line::width)
        .fold(title.len() + 2, usize::max);
    let width = (widest + usize::from(FRAME)).min(over.width.into());
    let height = (lines.len() + 2).min(over.height.into());
    let (page, inner) = (height.saturating_sub(2), width.saturating_sub(2));
    let overflow = lines.len() - page;
    let scroll = scroll.min(overflow);

    let area = Rect::new(
        over.x + (over.width - width as u16) / 2,
        over.y + (over.height - height as u16) / 2,
        width as u16,
        height as u16,
    );
    // A margin keeps stray digits of the board from reading as part of the text.
    let margin = Rect {
        x: area.x.saturating_sub(1),
        width: area.width.saturating_add(2),
        ..area
    };
    pen.fill(
        if over.width - area.width < 30 {
            Rect {
                x: over.x,
                width: over.width,
                ..area
            }
        } else {
            margin
        },
        pen.theme.page,
    );
    let border = pen.theme.faint;
    for row in 0..height {
        let (left, middle, right) = match row {
            0 => ('╭', "─", '╮'),
            _ if row + 1 == height => ('╰', "─", '╯'),
            _ => ('│', " ", '│'),
        };
        pen.write(
            area,
            0,
            row,
            &format!("{left}{}{right}", middle.repeat(inner)),
            border,
        );
        pen.restyle(
            Rect {
                x: area.x + 1,
                y: area.y + row as u16,
                width: inner as u16,
                height: (middle == " ").into(),
            },
            pen.theme.page,
        );
    }
    pen.write(area, 2, 0, &format!(" {title} "), pen.theme.accent);
    if scroll < overflow {
        pen.write(
            area,
            2,
            height.saturating_sub(1),
            &format!(" ↓ {} more ", overflow - scroll),
            pen.theme.accent,
        );
    }
    pen.lines(
        Rect::new(
            area.x + 2,
            area.y + 1,
            area.width.saturating_sub(FRAME),
            page as u16,
        ),
        &lines[scroll..],
    );
    (page, overflow)
}
