//! A scene on the screen: its figure on the left, and its words on the right.

use ratatui::layout::{Constraint, Rect};
use ratatui::text::Line;

use super::text;
use crate::explorer::screens::{matrix, search};
use crate::explorer::ui::{Layout, Surface, table};
use crate::lesson::{Figure, Shown};

/// Longer lines are hard to read.
const WIDEST_TEXT: u16 = 78;
const WIDEST_COLUMN: u16 = 56;
/// The words keep this much, however large the board is.
const NARROWEST_COLUMN: u16 = 27;
const QUEUE_ROWS: usize = 2;
const ROLL_ROWS: usize = 3;

pub fn draw(surface: &mut Surface<'_>, shown: &Shown<'_>, scroll: isize) {
    // The last row may be covered by a long caption.
    let mut body = surface.body;
    body.height = body
        .height
        .saturating_sub(u16::from(shown.figure.is_some()));
    let mut words = match &shown.figure {
        None => body.centered_horizontally(Constraint::Max(WIDEST_TEXT)),
        Some(figure) => {
            let widths = [
                Constraint::Fill(1),
                Constraint::Length(column_width(surface, figure)),
            ];
            let [left, right] = ratatui::layout::Layout::horizontal(widths)
                .spacing(1)
                .areas(body);
            draw_figure(surface, left, figure);
            right
        }
    };
    let lines = text::lines(&surface.pen, shown, words.width);
    let gap = (words.height / 16).min(words.height.saturating_sub(lines.len() as u16));
    (words.y, words.height) = (words.y + gap, words.height - gap);
    let has_answer = shown.answer.is_some_and(|answer| !answer.is_empty());
    text::draw(surface, words, &lines, has_answer, scroll);
}

/// The words get over two fifths of the width, unless the figure would then have to scroll.
fn column_width(surface: &Surface<'_>, figure: &Figure<'_>) -> u16 {
    let body = surface.body;
    let usual = (body.width / 16 * 7).min(WIDEST_COLUMN);
    let fits = |column: u16| {
        let area = Rect {
            width: body.width.saturating_sub(column + 1),
            ..body
        };
        match (figure, figure.scene()) {
            (_, Some(scene)) => {
                Layout::shows_whole(area, scene.board.rules(), surface.needs(&scene))
            }
            (Figure::Compare { table, .. }, _) => table::least_width(table) <= area.width.into(),
            _ => true,
        }
    };
    let widest = (NARROWEST_COLUMN..=usual)
        .rev()
        .find(|&column| fits(column));
    widest.unwrap_or(usual.max(NARROWEST_COLUMN).min(body.width / 2))
}

fn draw_figure(surface: &mut Surface<'_>, area: Rect, figure: &Figure<'_>) {
    let notes = notes(surface, figure, usize::from(area.width).saturating_sub(1));
    let heights = [Constraint::Fill(1), Constraint::Length(notes.len() as u16)];
    let [picture, mut below] = ratatui::layout::Layout::vertical(heights).areas(area);
    (below.x, below.width) = (below.x + 1, below.width.saturating_sub(1));
    surface.pen.lines(below, &notes);

    match (figure, figure.scene()) {
        (_, Some(scene)) => {
            let layout = Layout::without_panel(picture, scene.board.rules(), surface.needs(&scene));
            surface.board(&layout, &scene);
        }
        (Figure::Tree(player), _) => surface.tree(picture, player, None),
        (&Figure::Matrix { board, square, .. }, _) => {
            matrix::draw_grid(surface, picture, board, square);
        }
        _ => {
            let (width, height) = (picture.width.into(), picture.height.into());
            let table = figure.table().unwrap_or_default();
            let lines = table::lines(&surface.pen, &table, width, height);
            let middle = picture.centered_vertically(Constraint::Length(lines.len() as u16));
            surface.pen.lines(middle, &lines);
        }
    }
}

/// What stands under the picture. It has the same height at every press of a scene.
fn notes(surface: &Surface<'_>, figure: &Figure<'_>, width: usize) -> Vec<Line<'static>> {
    let theme = surface.pen.theme;
    let mut lines = Vec::new();
    if let Figure::Matrix { .. } = figure {
        lines.extend(
            figure
                .working()
                .into_iter()
                .map(|sum| Line::styled(sum, theme.key)),
        );
        lines.resize(5, Line::default());
    }
    let (Some(player), Some(moment)) = (figure.player(), figure.moment()) else {
        return lines;
    };
    if figure.lists_rolls() {
        lines.extend(search::rolls::lines(theme, &moment, width, (2, ROLL_ROWS)));
    }
    let (queue_heading, height) = (lines.len(), lines.len() + 1 + QUEUE_ROWS);
    lines.extend(search::queue::lines(
        theme,
        &moment.frontier,
        width,
        QUEUE_ROWS,
    ));
    lines.resize(height, Line::default());

    let is_tree = matches!(figure, Figure::Tree(_));
    let key = search::key_to_marks(player, surface.cell.is_some(), is_tree);
    let heading = &mut lines[queue_heading];
    let room = width.saturating_sub(heading.width() + 1);
    heading.push_span(ratatui::text::Span::styled(
        format!("{key:>room$}"),
        theme.faint.not_bold(),
    ));
    lines
}
