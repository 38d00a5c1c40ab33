//! The search's `dist` and `parent`, as arrays that fill in.

use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::board::Square;
use crate::explorer::ui::Pen;
use crate::playback::Player;
use crate::words::digits_in;

const LABEL_WIDTH: usize = "parent".len();
/// An array is cut into strips. Each has a blank row, the squares, `dist` and `parent`.
pub const STRIP_HEIGHT: usize = 4;

/// As many strips as fit `rows`, from the one where the search is working.
pub fn lines(pen: &Pen<'_>, player: &Player, width: usize, rows: usize) -> Vec<Line<'static>> {
    if !player.description().keeps_parents {
        return Vec::new();
    }
    let (first, last) = (player.board().start(), player.board().squares());
    let cell_width = digits_in(last).max(2) + 1;
    let across = (width.saturating_sub(LABEL_WIDTH) / cell_width).max(1) as u32;
    let all_strips = (last - first) / across + 1;
    let shown = all_strips.min((rows / STRIP_HEIGHT) as u32);
    let first_strip = ((player.square_written() - first) / across)
        .saturating_sub(shown.saturating_sub(1) / 2)
        .min(all_strips - shown);

    let mut lines = Vec::new();
    for number in first_strip..first_strip + shown {
        let start = first + number * across;
        lines.extend(strip(
            pen,
            player,
            start..=last.min(start + across - 1),
            cell_width,
        ));
    }
    lines
}

fn strip(
    pen: &Pen<'_>,
    player: &Player,
    squares: impl Iterator<Item = Square>,
    cell_width: usize,
) -> [Line<'static>; STRIP_HEIGHT] {
    let theme = pen.theme;
    let [mut indexes, mut dists, mut parents] = ["square", "dist", "parent"]
        .map(|label| Line::from(Span::styled(format!("{label:<LABEL_WIDTH$}"), theme.key)));
    let cell = |number: Option<u32>, style: Style| {
        let text = number.map_or("·".into(), |number| number.to_string());
        Span::styled(format!("{text:>cell_width$}"), style)
    };
    for square in squares {
        let known = player.known_of(square);
        let style = known.map_or(theme.faint, |known| theme.layer(known.layer));
        let is_written = known.is_some() && square == player.square_written();
        let index_style = if is_written {
            theme.cursor
        } else {
            theme.faint
        };
        indexes.push_span(cell(Some(square), index_style));
        dists.push_span(cell(known.map(|known| known.dist), style));
        parents.push_span(cell(known.and_then(|known| known.parent), style));
    }
    [Line::default(), indexes, dists, parents]
}
