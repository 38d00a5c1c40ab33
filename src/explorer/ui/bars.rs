//! The lines above and below the board: title, status, prompt and key hints.

use ratatui::layout::{Position, Rect};
use ratatui::style::Style;
use tui_input::Input;
use unicode_width::UnicodeWidthChar;

use super::layout::Bars;
use super::{Contents, Pen, Surface};
use crate::words::printable;

/// A longer message grows upwards over the board.
const MOST_STATUS_LINES: usize = 3;

pub struct Title {
    /// A long name is cut short, but the marks that follow it never are.
    pub name: String,
    pub marks: String,
    /// As many of these as fit follow the name. ` · ` stands between them.
    pub facts: String,
    /// What stands at the right end.
    pub corner: String,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub enum Tone {
    #[default]
    Plain,
    /// It is what the screen is about.
    Bold,
    Warning,
}

/// A key and a word or two, for the hint bar.
#[derive(Debug, Clone, Copy)]
pub struct Hint {
    pub key: &'static str,
    pub words: &'static str,
    /// It keeps its place when the bar is short of room.
    pub is_essential: bool,
}

/// A job that is taking a while.
#[derive(Debug, Clone, Copy)]
pub struct Spinner {
    pub label: &'static str,
    pub can_be_cancelled: bool,
    pub turns: usize,
}

impl Spinner {
    fn text(self) -> String {
        const FRAMES: [char; 4] = ['|', '/', '-', '\\'];
        let way_out = if self.can_be_cancelled {
            " · Esc cancels"
        } else {
            ""
        };
        let frame = FRAMES[self.turns % FRAMES.len()];
        format!(" {frame} {}{way_out} ", self.label)
    }
}

pub fn title(surface: &mut Surface<'_>, mut area: Rect, contents: &Contents<'_>) {
    let (pen, title) = (&mut surface.pen, &contents.title);
    let theme = pen.theme;
    pen.fill(area, theme.bar);
    let (corner, corner_style) = match contents.spinner {
        Some(spinner) => (spinner.text(), theme.stop),
        None if title.corner.is_empty() && surface.key.is_empty() => (String::new(), theme.bar),
        None if title.corner.is_empty() => (format!(" {} ", surface.key), theme.bar),
        None => (format!(" {} ", title.corner), theme.bar.bold()),
    };
    let left_of_corner = area.width.saturating_sub(pen.width(&corner) as u16);
    pen.write(area, left_of_corner.into(), 0, &corner, corner_style);
    // The facts about a board matter more than the end of its name.
    let name_width = if title.facts.is_empty() {
        area.width
    } else {
        area.width / 3
    };
    area.width = left_of_corner;

    let mut column = 0;
    if let Some(headline) = &surface.headline {
        column = pen.write(area, 0, 0, &format!(" {headline} "), theme.stop);
    }
    let longest_name = name_width.min(area.width.saturating_sub(6));
    let mut name: String = title.name.chars().take(longest_name.into()).collect();
    if name.len() < title.name.len() {
        name.push('…');
    }
    let name = format!("{name}{} ", title.marks);
    column = pen.write(area, column + 1, 0, &name, theme.bar.bold());

    // A fact is shown whole or not at all, since half of a number would be a wrong one.
    let mut separator = " ";
    for fact in title.facts.split(" · ") {
        let text = format!("{separator}{fact}");
        if column + pen.width(&text) > area.width.into() {
            break;
        }
        column = pen.write(area, column, 0, &text, theme.bar);
        separator = " · ";
    }
}

/// Returns where the terminal's cursor belongs, if something is being typed.
pub fn status(pen: &mut Pen<'_>, bars: &Bars, contents: &Contents<'_>) -> Option<Position> {
    if bars.status.is_empty() {
        return None;
    }
    let is_typing = contents.prompt.is_some();
    let style = match contents.tone {
        Tone::Warning => pen.theme.warning,
        Tone::Plain if is_typing => pen.theme.faint,
        Tone::Plain => Style::new(),
        Tone::Bold => pen.theme.palette.strong.text().bold(),
    };
    // A prompt takes the status line itself, and the message moves up.
    let bottom = bars.status.bottom() - u16::from(is_typing);
    let room = usize::from(bottom.saturating_sub(bars.body.y));
    let mut lines = pen.wrap(&contents.status, usize::from(bars.status.width) - 1);
    lines.truncate(room.min(MOST_STATUS_LINES));

    let height = lines.len() as u16;
    let area = Rect {
        y: bottom - height,
        height,
        ..bars.status
    };
    pen.fill(area, pen.theme.page);
    for (row, line) in lines.iter().enumerate() {
        pen.write(area, 1, row, line, style);
    }
    let (label, input) = contents.prompt?;
    prompt(pen, bars.status, label, input)
}

fn prompt(pen: &mut Pen<'_>, area: Rect, label: &str, input: &Input) -> Option<Position> {
    let start = pen.write(area, 1, 0, label, pen.theme.accent) + 1;
    let room = usize::from(area.width).checked_sub(start + 1)?;
    let scroll = input.visual_scroll(room);
    let in_view = without_first_columns(input.value(), scroll);
    pen.write(area, start, 0, &printable(in_view), Style::new().bold());
    let cursor = start + input.visual_cursor().saturating_sub(scroll).min(room);
    Some(Position::new(area.x + cursor as u16, area.y))
}

fn without_first_columns(text: &str, columns: usize) -> &str {
    let mut skipped = 0;
    for (offset, character) in text.char_indices() {
        if skipped >= columns {
            return &text[offset..];
        }
        skipped += character.width().unwrap_or(1);
    }
    ""
}

/// Shows as many hints as fit. The last ones go first, but never the essential ones.
pub fn hints(pen: &mut Pen<'_>, area: Rect, hints: &[Hint]) {
    const GAP: usize = 2;
    let width_of = |hint: &Hint| pen.width(hint.key) + 1 + hint.words.len() + GAP;
    let mut hints = hints.to_vec();
    while hints.iter().map(width_of).sum::<usize>() > usize::from(area.width) + 1
        && let Some(spare) = hints.iter().rposition(|hint| !hint.is_essential)
    {
        hints.remove(spare);
    }

    pen.fill(area, pen.theme.bar);
    let mut column = 1;
    for hint in hints {
        column = pen.write(area, column, 0, hint.key, pen.theme.key);
        column = pen.write(area, column + 1, 0, hint.words, Style::new()) + GAP;
    }
}
