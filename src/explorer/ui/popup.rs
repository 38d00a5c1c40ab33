//! Boxes that lie over the board: a sheet of text, and the list of boards to open.

use ratatui::layout::{Constraint, Rect};
use ratatui::style::Style;
use ratatui::symbols::border;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, Padding};

use super::pen::Pen;
use super::{help, search_menu};
use crate::explorer::app::{Choice, Sheet, SheetBody};
use crate::search::Search;

/// The border and a space, on both sides.
const FRAME_WIDTH: u16 = 4;
const FRAME_HEIGHT: u16 = 2;
const WIDEST_TEXT: u16 = 96;

const ASCII_BORDER: border::Set<'static> = border::Set {
    top_left: "+",
    top_right: "+",
    bottom_left: "+",
    bottom_right: "+",
    vertical_left: "|",
    vertical_right: "|",
    horizontal_top: "-",
    horizontal_bottom: "-",
};

/// How many lines of a box were in view, and how many did not fit.
pub struct Paging {
    pub page: usize,
    pub overflow: usize,
}

pub fn sheet(pen: &mut Pen<'_>, over: Rect, sheet: &Sheet) -> Paging {
    let width = usize::from(over.width.saturating_sub(FRAME_WIDTH).min(WIDEST_TEXT));
    let lines = match &sheet.body {
        SheetBody::Keys(groups) => help::lines(pen, groups, width),
        SheetBody::Text(lines) => lines
            .iter()
            .flat_map(|text| pen.paragraph(text, Style::new(), width))
            .collect(),
    };
    framed(pen, over, sheet.title, &lines, sheet.scroll)
}

pub fn picker(pen: &mut Pen<'_>, body: Rect, boards: &[Choice], chosen: Option<usize>) {
    let mut lines = Vec::new();
    for (
        index,
        Choice {
            name, description, ..
        },
    ) in boards.iter().enumerate()
    {
        let name = if chosen == Some(index) {
            Span::styled(format!("▸ {name:<12}"), pen.theme.stop)
        } else {
            Span::styled(format!("  {name:<12}"), Style::new().bold())
        };
        lines.push(Line::from(vec![name, Span::raw(format!(" {description}"))]));
    }
    // The body's last line holds the message above the prompt.
    let over = Rect {
        height: body.height.saturating_sub(1),
        ..body
    };
    let page = usize::from(over.height.saturating_sub(FRAME_HEIGHT));
    let scroll = (chosen.unwrap_or(0) + 1).saturating_sub(page);
    framed(pen, over, "Open a board", &lines, scroll);
}

pub fn searches(pen: &mut Pen<'_>, body: Rect, chosen: Search) {
    let lines = search_menu::lines(pen, chosen);
    framed(pen, body, "Watch a search", &lines, 0);
}

fn framed(pen: &mut Pen<'_>, over: Rect, title: &str, lines: &[Line<'_>], scroll: usize) -> Paging {
    let theme = pen.theme;
    let widest = lines
        .iter()
        .map(Line::width)
        .fold(title.len() + 2, usize::max);
    let with_frame = |inner: usize, frame: u16| {
        Constraint::Length(
            u16::try_from(inner)
                .unwrap_or(u16::MAX)
                .saturating_add(frame),
        )
    };
    let area = over.centered(
        with_frame(widest, FRAME_WIDTH),
        with_frame(lines.len(), FRAME_HEIGHT),
    );
    let page = usize::from(area.height.saturating_sub(FRAME_HEIGHT));
    let overflow = lines.len().saturating_sub(page);
    let scroll = scroll.min(overflow);

    let mut block = Block::bordered()
        .border_set(if theme.is_ascii {
            ASCII_BORDER
        } else {
            border::ROUNDED
        })
        .border_style(theme.faint)
        .padding(Padding::horizontal(1))
        .title(Span::styled(format!(" {title} "), theme.accent));
    if scroll < overflow {
        let more = format!(" ↓ {} more ", overflow - scroll);
        block = block.title_bottom(Span::styled(pen.spelt(&more).into_owned(), theme.accent));
    }
    // Whole rows are cleared, so that no stray digit of the board reads as part of the text.
    let rows = Rect {
        x: over.x,
        width: over.width,
        ..area
    };
    pen.fill(rows, theme.page);
    pen.lines(block.inner(area), &lines[scroll..]);
    pen.widget(area, block);
    Paging { page, overflow }
}
