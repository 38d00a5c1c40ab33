//! Fits a square's distance and its jump's label into the room that the line has left.

use super::{Cell, Charset, Grid, Ink, Picture};
use crate::board::Square;
use crate::picture::scene::Scene;
use crate::words::jump_label;

/// In squares this wide, text keeps a column away from the edges.
const ROOMY: i32 = 7;

pub(super) fn draw(picture: &mut Picture, scene: &Scene<'_>, square: Square) {
    let grid = picture.grid;
    let margin = i32::from(grid.square_width >= ROOMY);
    let top_left = grid.top_left(square);
    // In plain text, a square's last row is the rule below it.
    let bottom_left = match picture.charset {
        Charset::Unstyled => grid.lane(square),
        Charset::Styled | Charset::Ascii => top_left.moved(0, grid.square_height - 1),
    };
    let after_number = grid.number_end(square);

    if let Some(mark) = scene.role(square).mark() {
        let right = grid.square_width - mark.len() as i32;
        let mut places = vec![bottom_left.moved(right.min(1), 0)];
        // Beside the number, it needs a gap on both sides or it reads as part of another.
        if top_left.x + right - 1 > after_number.x {
            places.push(top_left.moved(right - 1, 0));
        }
        write_where_free(picture, square, &places, &mark, Ink::Mark(square));
    }
    let Some(jump) = scene.board.jump_from(square) else {
        return;
    };
    let ink = Ink::Label(square, jump.kind());
    // A roll that lands here has drawn the arrow, and shows where the jump ends.
    if picture.ink_at(after_number) == Some(ink) {
        return;
    }
    let mut places = vec![after_number.moved(1, 0), after_number];
    if grid.square_height > 1 {
        places.splice(..0, [bottom_left.moved(margin, 0)]);
    }
    if !write_where_free(picture, square, &places, &jump_label(jump), ink)
        && !scene.is_on_route(jump)
    {
        let arrow = jump.kind().arrow().to_string();
        write_where_free(
            picture,
            square,
            &[after_number, bottom_left.moved(margin, 0)],
            &arrow,
            ink,
        );
    }
}

/// Writes `text` at the first of `places` where all of it fits. Returns false if none will do.
fn write_where_free(
    picture: &mut Picture,
    square: Square,
    places: &[Cell],
    text: &str,
    ink: Ink,
) -> bool {
    let width = text.chars().count() as i32;
    let is_free =
        |cell: Cell| is_in_columns_of(&picture.grid, square, cell) && picture.at(cell).is_none();
    let fits = |start: &Cell| (0..width).all(|right| is_free(start.moved(right, 0)));
    let Some(start) = places.iter().copied().find(fits) else {
        return false;
    };
    picture.write(start, text, ink);
    true
}

fn is_in_columns_of(grid: &Grid, square: Square, cell: Cell) -> bool {
    let left = grid.top_left(square).x;
    (left..left + grid.square_width).contains(&cell.x)
}
