//! The lines above and below the board: title, status, prompt and key hints.

use ratatui::layout::{Position, Rect};
use ratatui::style::Style;
use tui_input::Input;
use unicode_width::UnicodeWidthStr;

use super::layout::Layout;
use super::pen::Pen;
use crate::app::{Action, App, Mode, Room, Tone, keys};
use crate::report::summary;
use crate::words::printable;

/// A longer message grows upwards over the board.
const MOST_STATUS_LINES: usize = 3;

/// `headline` is given when there is no panel to hold it.
pub fn title(pen: &mut Pen<'_>, area: Rect, app: &App, headline: Option<String>) {
    let (document, theme) = (app.document(), pen.theme);
    pen.fill(area, theme.bar);
    let start = headline.map_or(0, |headline| {
        pen.write(area, 0, 0, &format!(" {headline} "), theme.stop)
    });

    let file_name = document
        .opened
        .name
        .rsplit(std::path::is_separator)
        .next()
        .unwrap_or_default();
    let name = match file_name.char_indices().nth(usize::from(area.width) / 3) {
        Some((cut, _)) => format!("{}…", &file_name[..cut]),
        None => file_name.into(),
    };
    let unsaved = if document.is_unsaved() { " [+]" } else { "" };
    let which = if document.boards() > 1 {
        format!(" {}/{}", document.index() + 1, document.boards())
    } else {
        String::new()
    };
    let mut column = pen.write(
        area,
        start + 1,
        0,
        &format!("{name}{which}{unsaved} "),
        theme.bar.bold(),
    );
    // Whole facts or none: half of a number would be a wrong one.
    for (index, fact) in summary(app.board()).split(" · ").enumerate() {
        let text = format!(" {}{fact}", if index == 0 { "" } else { "· " });
        if column + pen.width(&text) > area.width.into() {
            break;
        }
        column = pen.write(area, column, 0, &text, theme.bar);
    }
}

/// Returns where the terminal's cursor belongs, if something is being typed.
pub fn status(pen: &mut Pen<'_>, layout: &Layout, app: &App) -> Option<Position> {
    let typing = match &app.mode {
        Mode::Prompt(purpose, input) => Some((purpose.label(), input)),
        Mode::Picker(_, input) => Some(("Open:", input)),
        _ => None,
    };
    let (text, tone) = app.status_line();
    let style = match (tone, typing) {
        (Tone::Warning, _) => pen.theme.warning,
        (Tone::Plain, Some(_)) => pen.theme.faint,
        (Tone::Plain, None) => Style::new(),
    };
    let bottom = layout
        .status
        .bottom()
        .saturating_sub(typing.is_some().into());
    let mut lines = pen.wrap(&text, usize::from(layout.status.width).saturating_sub(1));
    lines.truncate(
        MOST_STATUS_LINES.min(usize::from(bottom.saturating_sub(layout.body.y)))
            * usize::from(layout.status.height),
    );
    let area = Rect {
        y: bottom - lines.len() as u16,
        height: lines.len() as u16,
        ..layout.status
    };
    pen.fill(area, pen.theme.page);
    for (row, line) in lines.iter().enumerate() {
        pen.write(area, 1, row, line, style);
    }
    typing.and_then(|(label, input)| prompt(pen, layout.status, label, input))
}

fn prompt(pen: &mut Pen<'_>, area: Rect, label: &str, input: &Input) -> Option<Position> {
    let start = pen.write(area, 1, 0, label, pen.theme.accent) + 1;
    let room = usize::from(area.width)
        .checked_sub(start + 1)
        .filter(|_| area.height > 0)?;
    let scroll = input.visual_scroll(room);
    let value = input.value();
    let mut skipped = 0;
    let in_view = value.trim_start_matches(|c: char| {
        let is_off_screen = skipped < scroll;
        skipped += c.encode_utf8(&mut [0; 4]).width();
        is_off_screen
    });
    pen.write(area, start, 0, &printable(in_view), Style::new().bold());
    Some(Position::new(
        area.x + (start + input.visual_cursor().saturating_sub(scroll).min(room)) as u16,
        area.y,
    ))
}

/// Offers what works just now, as far as it fits. The ways out are kept to the last.
pub fn hints(pen: &mut Pen<'_>, area: Rect, app: &App, room: Room) {
    let offered = keys::bindings(app.mode.context()).filter_map(|binding| {
        let ((key, words), &(_, action)) = binding.hint.zip(binding.keys.first())?;
        let words = match action {
            Action::ToggleAnswer if app.is_hidden => "reveal",
            Action::Play if app.pace().is_some() => "pause",
            Action::PickUp if app.board().jump_from(app.cursor).is_some() => "pick up",
            _ => words,
        };
        let has_nothing_to_scroll =
            matches!((action, &app.mode), (Action::Step(_), Mode::Sheet(_)))
                && room.sheet_overflow == 0;
        (app.offers(action) && !has_nothing_to_scroll).then_some((key, words, action))
    });
    let mut hints: Vec<_> = offered.collect();
    let is_needed = |action| {
        matches!(action, Action::Help | Action::Quit | Action::Cancel)
            || action == Action::ToggleAnswer && app.is_hidden
    };
    while hints
        .iter()
        .map(|(key, words, _)| pen.width(key) + words.len() + 3)
        .sum::<usize>()
        > usize::from(area.width) + 1
    {
        let Some(spare) = hints.iter().rposition(|&(.., action)| !is_needed(action)) else {
            break;
        };
        hints.remove(spare);
    }
    pen.fill(area, pen.theme.bar);
    hints.iter().fold(1, |column, (key, words, _)| {
        let column = pen.write(area, column, 0, key, pen.theme.key);
        pen.write(area, column + 1, 0, words, Style::new()) + 2
    });
}
