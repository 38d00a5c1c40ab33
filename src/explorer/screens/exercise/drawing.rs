//! Divides the exercise's screen between the graph and the panel, and draws the graph.

use ratatui::layout::{Constraint, Layout as Split, Margin, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::{ExerciseScreen, panel};
use crate::check::errors::line_in;
use crate::check::runner::BuildError;
use crate::exercise::Replay;
use crate::explorer::session::Session;
use crate::explorer::ui::{Layout, Needs, PANEL_WIDTH, Surface};
use crate::picture::scene::{Scene, Subject};
use crate::picture::tile::{Note, Shade};
use crate::words::{capitalised, joined, printable};

/// The panel takes what the whole board leaves, up to half of the screen or this many columns.
const WIDEST_PANEL: u16 = 56;

pub fn draw(surface: &mut Surface<'_>, screen: &ExerciseScreen, session: &Session) {
    if let Some(error) = &screen.error {
        return draw_error(surface, error, &screen.file_name());
    }
    let replay = screen.replay(session);
    let marking = replay.map(Replay::marking);
    let subject = marking.as_ref().map_or(Subject::Nothing, Subject::Marked);
    let scene = Scene::new(session.board(), subject);
    let needs = Needs {
        two_rows: true,
        ..surface.needs(&scene)
    };
    let rules = scene.board.rules();
    let list = replay.filter(|it| it.graph().board.is_none());

    // The last row is left for a sentence of two lines.
    let body = Rect {
        height: surface.body.height.saturating_sub(1),
        ..surface.body
    };
    let split = |panel_width: u16| -> [Rect; 2] {
        let widths = [
            Constraint::Fill(1),
            Constraint::Length(panel_width.saturating_sub(1)),
        ];
        Split::horizontal(widths).spacing(1).areas(body)
    };
    let widest = (body.width / 2).min(WIDEST_PANEL);
    let leaves_room =
        |&width: &u16| list.is_some() || Layout::shows_whole(split(width)[0], rules, needs);
    let panel_width = (PANEL_WIDTH..=widest).rfind(leaves_room);
    let [left, right] = split(panel_width.unwrap_or(PANEL_WIDTH.min(widest)));
    match list {
        Some(replay) => draw_neighbours(surface, left, replay),
        None => _ = surface.board(&Layout::without_panel(left, rules, needs), &scene),
    }
    surface.key = replay.map_or("", Replay::key_to_marks);
    panel::draw(&mut surface.pen, right, screen, session);
}

/// A compiler's words need the whole width.
fn draw_error(surface: &mut Surface<'_>, error: &BuildError, file: &str) {
    let (area, message) = (surface.body.inner(Margin::new(1, 1)), error.to_string());
    let headline = match (error, line_in(&message, file)) {
        (BuildError::Failed(_), Some(line)) => format!("{file} has an error on line {line}."),
        (BuildError::Failed(_), None) => format!("{file} does not build."),
        (BuildError::NotChecked(_), _) => format!("{file} was not checked."),
    };
    let (pen, width) = (&mut surface.pen, area.width.into());
    let mut lines = pen.paragraph(&headline, pen.theme.warning, width);
    lines.push(Line::default());
    for line in message.lines() {
        lines.extend(pen.paragraph(&printable(line), Style::new(), width));
    }
    panel::draw_what_fits(pen, area, lines, "the rest");
}

/// A graph that is no board is a list, with the marks that squares would have.
fn draw_neighbours(surface: &mut Surface<'_>, area: Rect, replay: &Replay) {
    let (theme, graph, marking) = (surface.pen.theme, replay.graph(), replay.marking());
    let case = &replay.example().trial.case;
    let heading = format!(
        " {}, from {} to {}",
        capitalised(graph.name),
        case.start,
        case.goal
    );
    let mut lines = vec![Line::styled(heading, Style::new().bold())];
    for &vertex in graph.edges.keys() {
        let mark = marking.at(vertex);
        let (state, style) = match mark.shade {
            Shade::Waiting(layer) => ("waits".to_owned(), theme.layer(layer).bold()),
            Shade::Done(layer) => (mark.count.unwrap_or_default(), theme.layer(layer)),
            _ => (String::new(), theme.faint),
        };
        let edges = format!(" → {} ", joined(graph.edge_labels(vertex), " "));
        let edges_style = match mark.shade {
            _ if mark.is_picked_out => theme.cursor,
            Shade::Unseen => theme.faint,
            _ => Style::new(),
        };
        let note = mark.note.map_or(Span::default(), |note| {
            let style = if matches!(note, Note::Added(_)) {
                theme.key
            } else {
                theme.warning
            };
            Span::styled(note.word(), style)
        });
        lines.push(Line::from(vec![
            Span::raw(format!(
                "{}{state:>5} ",
                if mark.is_picked_out { '▸' } else { ' ' }
            )),
            Span::styled(format!("{vertex:>3} "), style),
            Span::styled(edges, edges_style),
            note,
        ]));
    }
    // A short window scrolls to the vertex in hand.
    let room = usize::from(area.height).saturating_sub(2).max(1);
    if lines.len() > usize::from(area.height) {
        let in_hand = graph
            .edges
            .keys()
            .position(|&it| marking.at(it).is_picked_out);
        let first = (in_hand.unwrap_or(0) + 1).saturating_sub(room);
        let left_out = lines.len() - 1 - room;
        lines.drain(1..=first);
        lines.truncate(1 + room);
        lines.push(Line::styled(format!(" and {left_out} more"), theme.faint));
    }
    surface.pen.lines(area, &lines);
}
