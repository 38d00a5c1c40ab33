//! The panel beside a student's search: the parts, the calls so far, and what went wrong.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::ExerciseScreen;
use super::checking::MOST_SQUARES;
use crate::exercise::{Costs, PartResult, Replay, Results, Verdict};
use crate::explorer::session::Session;
use crate::explorer::ui::{Pen, Theme};
use crate::words::{counted, grouped};

/// The width of the words that begin the two rows of calls.
const LABEL_WIDTH: usize = 6;
/// More lines of a program's output than this would not fit any panel.
const MOST_LINES_PRINTED: usize = 100;

/// Lines of text, which are wrapped as they are added.
struct Text<'a, 'p> {
    pen: &'a Pen<'p>,
    width: usize,
    lines: Vec<Line<'static>>,
}

impl Text<'_, '_> {
    fn add(&mut self, words: &str, style: Style) {
        self.lines
            .extend(self.pen.paragraph(words, style, self.width));
    }

    fn add_paragraph(&mut self, words: &str, style: Style) {
        self.lines.push(Line::default());
        self.add(words, style);
    }
}

pub fn draw(pen: &mut Pen<'_>, area: Rect, screen: &ExerciseScreen, session: &Session) {
    let mut text = Text {
        pen,
        width: usize::from(area.width).saturating_sub(1),
        lines: Vec::new(),
    };
    let (Some(results), Some(part)) = (screen.results(), screen.part()) else {
        text.add(&format!("Checking {}…", screen.file_name()), Style::new());
        let lines = text.lines;
        return pen.lines(area, &lines);
    };
    for (index, part) in results.parts.iter().enumerate() {
        text.lines
            .push(row_of(pen.theme, part, index == screen.chosen));
    }
    let replay = screen.replay(session);
    match replay {
        Some(replay) => add_replay(&mut text, results, part, replay),
        None if part.verdict == Verdict::NotStarted => {
            text.add_paragraph(&part.how_to_start(), Style::new().bold());
            text.add_paragraph(part.part.task(), Style::new());
        }
        None if session.board().squares() > MOST_SQUARES => {
            let most = grouped(MOST_SQUARES.into());
            let words = format!("Your code is run on boards of up to {most} squares.");
            text.add_paragraph(&words, pen.theme.warning);
        }
        None => {}
    }
    let has_printed = replay.is_some_and(|it| !it.example().printed.is_empty());
    let rest = if has_printed {
        "its prints too"
    } else {
        "the rest"
    };
    let lines = text.lines;
    draw_what_fits(pen, area, lines, rest);
}

/// If there are too many lines, the last one says how to see them all.
pub fn draw_what_fits(pen: &mut Pen<'_>, area: Rect, mut lines: Vec<Line<'_>>, rest: &str) {
    let height = usize::from(area.height);
    if lines.len() > height {
        lines.truncate(height.saturating_sub(1));
        lines.push(Line::styled(format!("… e shows {rest}"), pen.theme.key));
    }
    pen.lines(area, &lines);
}

fn row_of(theme: &Theme, part: &PartResult, is_chosen: bool) -> Line<'static> {
    let name = if is_chosen {
        Span::styled(format!("▸{:<15}", part.name), theme.shaded.bold())
    } else {
        Span::raw(format!(" {:<15}", part.name))
    };
    let style = match part.verdict {
        Verdict::Passed => Style::new().bold(),
        Verdict::NotStarted => theme.faint,
        Verdict::Wrong | Verdict::Crashed | Verdict::TimedOut => theme.warning,
    };
    let style = if is_chosen {
        theme.shaded.patch(style)
    } else {
        style
    };
    Line::from(vec![
        name,
        Span::styled(format!("{:<11}", part.verdict_in_words()), style),
    ])
}

fn add_replay(text: &mut Text<'_, '_>, results: &Results, part: &PartResult, replay: &Replay) {
    let (theme, example) = (text.pen.theme, replay.example());
    let trial = &example.trial;
    text.lines.push(Line::default());
    for sentence in trial.outcome("It", text.width) {
        text.add(&sentence, Style::new().bold());
    }
    if let Some(Costs::ByRule(rule)) = replay.graph().costs {
        text.add(&format!("{}.", rule.meaning()), theme.faint);
    }
    if !trial.calls.is_empty() {
        text.lines.push(Line::default());
        text.lines.extend(calls(theme, replay, text.width));
    }
    match &example.diagnosis {
        Some(diagnosis) => {
            let (seen, instead) = if replay.is_at_the_fault() {
                (theme.warning, Style::new())
            } else {
                (theme.faint, theme.faint)
            };
            text.lines.push(Line::default());
            if let Some(line) = part.line_at_fault(trial) {
                text.add(&format!("{} | {}", line.number, line.code), theme.key);
            }
            text.add(&diagnosis.seen, seen);
            diagnosis
                .instead
                .iter()
                .for_each(|it| text.add(it, instead));
            text.add_paragraph(&format!("Hint: {}", diagnosis.bug.hint), Style::new());
            if let Some(scene) = diagnosis.bug.scene {
                text.add(&format!("See \"{}\"", scene.place().1), theme.faint);
            }
        }
        None if part.verdict.is_failure() => {
            text.add_paragraph("It goes wrong elsewhere. Press f to see.", theme.warning);
        }
        None => {
            add_what_comes_next(text, results);
            let invitation =
                "Space plays it. Type two squares and Enter to run it with a new jump.";
            text.add_paragraph(invitation, theme.faint);
        }
    }
    if !example.printed.trim().is_empty() {
        let count = counted(example.printed.lines().count(), "line");
        text.add_paragraph(&format!("It printed {count}:"), Style::new().bold());
        for line in example.printed_lines(MOST_LINES_PRINTED) {
            text.add(&line, theme.faint);
        }
    }
}

fn add_what_comes_next(text: &mut Text<'_, '_>, results: &Results) {
    match results.next_part() {
        Some(next) if next.verdict == Verdict::NotStarted => {
            text.add_paragraph(&next.how_to_start(), Style::new());
        }
        Some(next) => {
            let words = format!("Next, mend {}. ↑ and ↓ choose a part.", next.name);
            text.add_paragraph(&words, Style::new());
        }
        None => (results.what_comes_next()).for_each(|it| text.add_paragraph(it, Style::new())),
    }
}

/// The latest calls, each above the distance that its vertex really has.
fn calls(theme: &Theme, replay: &Replay, width: usize) -> [Line<'static>; 2] {
    let calls = replay.calls_so_far();
    let lengths = calls
        .iter()
        .map(|it| it.vertex.to_string().len().max(it.distance.len()));
    let box_width = lengths.max().unwrap_or(0).max(2) + 1;
    let room = width.saturating_sub(LABEL_WIDTH + 1) / (box_width + 1);
    let left_out = calls.len().saturating_sub(room);

    let measure = if replay.graph().costs.is_some() {
        "Cost"
    } else {
        "Away"
    };
    let more = if left_out > 0 { '…' } else { ' ' };
    let mut vertices = Line::from(format!("{:<LABEL_WIDTH$}{more}", "Took"));
    let mut distances = Line::styled(format!("{measure:<LABEL_WIDTH$} "), theme.faint);
    for (index, call) in calls.iter().enumerate().skip(left_out) {
        let style = if index == replay.position() {
            theme.cursor
        } else {
            theme.layer(call.layer)
        };
        vertices.push_span(Span::styled(format!("{:>box_width$}", call.vertex), style));
        vertices.push_span(" ");
        distances.push_span(format!("{:>box_width$} ", call.distance));
    }
    [vertices, distances]
}
