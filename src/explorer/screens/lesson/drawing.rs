//! A scene on the screen. Its picture has the height on the left, and its words stand on the right.
//! The code goes between them, the rolls below the words, and the queue along the bottom.

use ratatui::layout::Constraint::{Fill, Length, Max};
use ratatui::layout::{Layout, Margin, Rect};
use ratatui::text::Line;

use super::text;
use crate::explorer::screens::matrix;
use crate::explorer::screens::search::{self, code, queue, rolls};
use crate::explorer::ui::{self, Surface, table};
use crate::lesson::{Figure, Picture, Shown, View};
use crate::picture::vertices;
use crate::playback::Moment;

/// Longer lines are hard to read.
const WIDEST_TEXT: u16 = 78;
const WIDEST_COLUMN: u16 = 56;
/// The words keep this much, however large the board is.
const NARROWEST_COLUMN: u16 = 27;
const WORKING_ROWS: u16 = 5;
const VARIABLE_ROWS: u16 = 3;
/// A list of rolls with fewer rows than this is left out.
const FEWEST_ROLL_ROWS: u16 = 4;

pub fn draw(surface: &mut Surface<'_>, shown: &Shown<'_>, scroll: isize) {
    let Some(figure) = &shown.figure else {
        let area = surface.body.centered_horizontally(Max(WIDEST_TEXT));
        draw_words(surface, area, shown, scroll);
        return;
    };
    // The last row may be covered by a long caption.
    let heights = [Fill(1), Length(figure.shows_queue().into()), Length(1)];
    let [above, queue_area, _] = Layout::vertical(heights).areas(surface.body);
    let code_width = if figure.shows_code() { code::WIDTH } else { 0 };
    let words_width = column_width(surface, figure, above, code_width);
    let widths = [Fill(1), Length(code_width), Length(1), Length(words_width)];
    let [picture_area, code_area, _, words_area] = Layout::horizontal(widths).areas(above);

    draw_picture(surface, picture_area, figure);
    let spare = draw_words(surface, words_area, shown, scroll);
    if let Some(moment) = figure.moment() {
        queue::draw_in_a_row(&mut surface.pen, indented(queue_area), &moment.frontier);
        draw_code(surface, code_area, &moment);
        draw_notes(surface, indented(spare), figure, &moment);
    }
}

fn indented(area: Rect) -> Rect {
    area.inner(Margin::new(1, 0))
}

/// The words get over two fifths of the width, unless the picture would then not fit.
fn column_width(surface: &Surface<'_>, figure: &Figure<'_>, area: Rect, code_width: u16) -> u16 {
    let room = area.width.saturating_sub(code_width);
    let usual = (room / 16 * 7).min(WIDEST_COLUMN);
    let picture = figure.picture();
    let fits = |column: u16| {
        let width = room.saturating_sub(column + 1);
        match &picture {
            Picture::Graph(scene) if surface.cell.is_none() => {
                table::least_width(&vertices::table(scene)) <= width.into()
            }
            Picture::Board(scene) | Picture::Graph(scene) => {
                let area = Rect { width, ..area };
                ui::Layout::shows_whole(area, scene.board.rules(), surface.needs(scene))
            }
            // A table is easier to read with a second space between its columns.
            Picture::Table(table) => {
                table::least_width(table) + table.columns.len() <= width.into()
            }
            Picture::Tree(_) => true,
        }
    };
    let mut widths = (NARROWEST_COLUMN..=usual).rev();
    let widest = widths.find(|&column| fits(column));
    widest.unwrap_or(usual.max(NARROWEST_COLUMN).min(room.div_ceil(2)))
}

/// Returns the rows that are left below the words.
fn draw_words(surface: &mut Surface<'_>, area: Rect, shown: &Shown<'_>, scroll: isize) -> Rect {
    let lines = text::lines(&surface.pen, shown, area.width);
    let height = (lines.len() as u16).min(area.height);
    let is_full = |figure: &Figure<'_>| figure.lists_rolls() || figure.shows_code();
    let gap = match &shown.figure {
        Some(figure) if is_full(figure) => 0,
        _ => area.height / 16,
    };
    let heights = [
        Length(gap.min(area.height - height)),
        Length(height),
        Fill(1),
    ];
    let [_, words, spare] = Layout::vertical(heights).areas(area);
    let has_answer = shown.answer.is_some_and(|answer| !answer.is_empty());
    text::draw(surface, words, &lines, has_answer, scroll);
    spare
}

fn draw_picture(surface: &mut Surface<'_>, area: Rect, figure: &Figure<'_>) {
    if let View::Matrix(square) = figure.view {
        let [grid, sums] = Layout::vertical([Fill(1), Length(WORKING_ROWS)]).areas(area);
        matrix::draw_grid(surface, grid, figure.board(), square);
        let line = |sum| Line::styled(sum, surface.pen.theme.key);
        let lines = Vec::from_iter(figure.working().into_iter().map(line));
        return surface.pen.lines(indented(sums), &lines);
    }
    let layout =
        |scene| ui::Layout::without_panel(area, figure.board().rules(), surface.needs(scene));
    match &figure.picture() {
        Picture::Board(scene) => _ = surface.board(&layout(scene), scene),
        Picture::Graph(scene) => surface.graph(&layout(scene), area, scene),
        Picture::Tree(player) => surface.tree(area, player, None),
        Picture::Table(table) => surface.table(area, table),
    }
}

fn draw_code(surface: &mut Surface<'_>, area: Rect, moment: &Moment) {
    let heights = [Max(moment.code.len() as u16), Length(VARIABLE_ROWS)];
    let [lines, variables] = Layout::vertical(heights).spacing(1).areas(area);
    code::draw(&mut surface.pen, lines, &moment.code);
    code::draw_variables(&mut surface.pen, variables, &moment.variables);
}

/// The rolls stand at the foot of the words' column. With no rolls, the key to the marks does.
fn draw_notes(surface: &mut Surface<'_>, area: Rect, figure: &Figure<'_>, moment: &Moment) {
    let has_rolls = figure.lists_rolls() && area.height >= FEWEST_ROLL_ROWS;
    if has_rolls {
        let heights = [Fill(1), Length(rolls::height(figure.board()))];
        let [_, foot] = Layout::vertical(heights).areas(area);
        return rolls::draw(&mut surface.pen, foot, &moment.rolls);
    }
    let Some(player) = figure.player().filter(|_| figure.shows_queue()) else {
        return;
    };
    let key = search::key_to_marks(player, surface.cell.is_some(), search_view(figure));
    let (pen, row) = (&mut surface.pen, usize::from(area.height).saturating_sub(2));
    pen.write(area, 0, row.max(1), key, pen.theme.faint);
}

/// The view of the search screen that is most like a figure.
pub fn search_view(figure: &Figure<'_>) -> search::View {
    match figure.view {
        View::Board | View::Code => search::View::Board,
        View::Graph => search::View::Graph,
        View::Tree => search::View::Tree,
        View::Table | View::Matrix(_) | View::Compare(_) => search::View::Table,
    }
}
