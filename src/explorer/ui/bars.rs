//! The lines above and below the board: title, status, prompt and key hints.

use ratatui::layout::{Position, Rect};
use ratatui::style::Style;
use tui_input::Input;
use unicode_width::UnicodeWidthChar;

use super::layout::{self, Layout};
use super::panel;
use super::pen::Pen;
use crate::explorer::app::{Activity, Contents, Hint, Panel, Title, Tone};
use crate::playback::RuleCheck;
use crate::words::{printable, summary};

/// A longer message grows upwards over the board.
const MOST_STATUS_LINES: usize = 3;

pub fn title(pen: &mut Pen<'_>, layout: &Layout, contents: &Contents<'_>) {
    let (area, theme) = (layout.title, pen.theme);
    pen.fill(area, theme.bar);
    let mut area = area;
    if let Some((activity, turns)) = contents.spinner {
        area.width -= spinner(pen, area, activity, turns);
    }
    let mut most_facts = usize::MAX;
    if let Panel::Lesson { player, .. } = contents.panel
        && let Some(check) = player.rule_check()
    {
        area.width -= rule(pen, area, &check);
        // The board's size is enough, and leaves the rule standing by itself.
        most_facts = 1;
    }
    let mut column = 0;
    // With no panel to hold it, the answer goes here.
    if let (Panel::Explorer(facts), layout::Panel::None) = (&contents.panel, layout.panel) {
        let headline = format!(" {} ", panel::headline(facts.answer));
        column = pen.write(area, 0, 0, &headline, theme.stop);
    }
    let longest_name = usize::from((layout.title.width / 3).min(area.width.saturating_sub(6)));
    let name = document_name(&contents.title, longest_name);
    column = pen.write(area, column + 1, 0, &name, theme.bar.bold());

    // A fact is shown whole or not at all, since half of a number would be a wrong one.
    let mut separator = " ";
    for fact in summary(contents.scene.board).split(" · ").take(most_facts) {
        let text = format!("{separator}{fact}");
        if column + pen.width(&text) > area.width.into() {
            break;
        }
        column = pen.write(area, column, 0, &text, theme.bar);
        separator = " · ";
    }
}

/// Says whether the search keeps its rule, at the right end of the title, if that leaves room for
/// a short name. Returns the width that it took, which is the same at every step.
fn rule(pen: &mut Pen<'_>, area: Rect, check: &RuleCheck) -> u16 {
    const WIDTH: u16 = 57;
    const SHORT_NAME: u16 = 12;
    if area.width < WIDTH + SHORT_NAME {
        return 0;
    }
    let style = if check.is_broken {
        pen.theme.page.patch(pen.theme.warning).reversed()
    } else {
        pen.theme.bar
    };
    let text = format!(" {} ", check.words);
    let column = usize::from(area.width).saturating_sub(pen.width(&text));
    pen.write(area, column, 0, &text, style);
    WIDTH
}

/// Says what is running, at the right end of the title. Returns the width that it took.
fn spinner(pen: &mut Pen<'_>, area: Rect, activity: Activity, turns: usize) -> u16 {
    const FRAMES: [char; 4] = ['|', '/', '-', '\\'];
    let way_out = if activity.can_be_cancelled {
        " · Esc cancels"
    } else {
        ""
    };
    let text = format!(
        " {} {}{way_out} ",
        FRAMES[turns % FRAMES.len()],
        activity.words
    );
    let width = area.width.min(pen.width(&text) as u16);
    pen.write(area, (area.width - width).into(), 0, &text, pen.theme.stop);
    width
}

/// `tests.txt 2/3 [+] `
fn document_name(title: &Title<'_>, longest: usize) -> String {
    let file_name = title
        .name
        .rsplit(std::path::is_separator)
        .next()
        .unwrap_or_default();
    let mut name: String = file_name.chars().take(longest).collect();
    if name.len() < file_name.len() {
        name.push('…');
    }
    if title.boards > 1 {
        name += &format!(" {}/{}", title.number, title.boards);
    }
    if title.is_unsaved {
        name += " [+]";
    }
    name + " "
}

/// Returns where the terminal's cursor belongs, if something is being typed.
pub fn status(pen: &mut Pen<'_>, layout: &Layout, contents: &Contents<'_>) -> Option<Position> {
    if layout.status.is_empty() {
        return None;
    }
    let is_typing = contents.prompt.is_some();
    let style = match contents.tone {
        Tone::Warning => pen.theme.warning,
        Tone::Plain if is_typing => pen.theme.faint,
        Tone::Plain => Style::new(),
    };
    // A prompt takes the status line itself, and the message moves up.
    let bottom = layout.status.bottom() - u16::from(is_typing);
    let room = usize::from(bottom.saturating_sub(layout.body.y));
    let mut lines = pen.wrap(&contents.status, usize::from(layout.status.width) - 1);
    lines.truncate(room.min(MOST_STATUS_LINES));

    let height = lines.len() as u16;
    let area = Rect {
        y: bottom - height,
        height,
        ..layout.status
    };
    pen.fill(area, pen.theme.page);
    for (row, line) in lines.iter().enumerate() {
        pen.write(area, 1, row, line, style);
    }
    let (label, input) = contents.prompt?;
    prompt(pen, layout.status, label, input)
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
