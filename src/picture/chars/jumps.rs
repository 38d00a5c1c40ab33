//! Draws the jumps that the route takes, solid and bold.
//!
//! Going up or down, a jump is two cells wide: a ladder has two rails and a rung, and a snake
//! swings from side to side. Going across, a ladder is a band with holes, and a snake a wave.

use super::{Cell, Charset, Ink, Picture, Side, router};
use crate::board::{Jump, JumpKind};

/// Draws a ladder's foot or a snake's head.
pub(super) fn draw_start(picture: &mut Picture, jump: Jump) {
    let anchor = picture.grid.jump_anchor(jump.from);
    match jump.kind() {
        JumpKind::Ladder => picture.write(anchor, upright(picture, jump, anchor), Ink::Line),
        JumpKind::Snake => picture.write(anchor, "••", Ink::SnakeHead),
    }
}

/// Draws the rest of a jump, as far as the badge at `end`.
pub(super) fn draw_body(picture: &mut Picture, jump: Jump, end: Cell) {
    let path = router::find_way(picture, picture.grid.jump_anchor(jump.from), end);
    for cells in path.windows(3) {
        let &[before, cell, after] = cells else {
            continue;
        };
        if matches!(picture.ink_at(cell), Some(Ink::Badge | Ink::SnakeHead)) {
            continue;
        }
        let right = cell.beside(Side::Right);
        let is_upright = before.x == cell.x && after.x == cell.x;
        let has_room = picture.at(right).is_none() && picture.grid.index_of(right).is_some();
        let is_bend = !is_upright && before.y != after.y;
        if is_upright && has_room {
            picture.write(cell, upright(picture, jump, cell), Ink::Line);
            continue;
        }
        draw_lying(picture, jump, cell, is_upright || is_bend);
        // A bend is as wide as the upright stretch that it joins.
        if is_bend && has_room && jump.is_ladder() {
            draw_lying(picture, jump, right, true);
        }
    }
    picture.jump_paths.insert(jump.from, path);
}

fn upright(picture: &Picture, jump: Jump, cell: Cell) -> &'static str {
    let swings_right = cell.y % 2 == 0;
    match (jump.kind(), picture.charset) {
        (JumpKind::Ladder, Charset::Ascii) => "HH",
        (JumpKind::Ladder, _) => "┣┫",
        (JumpKind::Snake, Charset::Ascii) => "SS",
        (JumpKind::Snake, _) if swings_right => "▜▖",
        (JumpKind::Snake, _) => "▟▘",
    }
}

/// Draws one cell of a stretch that goes across. `joins_rows` says that it must fill its height.
fn draw_lying(picture: &mut Picture, jump: Jump, cell: Cell, joins_rows: bool) {
    const WAVE: [char; 4] = ['▄', '▟', '▀', '▙'];
    // Between the numbers of a flat row, pieces of a solid band would look like badges.
    let is_flat = picture.grid.square_height == 1;
    let (symbol, ink) = match (jump.kind(), picture.charset) {
        (JumpKind::Ladder, Charset::Styled) if !is_flat => ('▪', Ink::Solid),
        (JumpKind::Ladder, Charset::Styled | Charset::Unstyled) => ('╪', Ink::Line),
        (JumpKind::Ladder, Charset::Ascii) => ('H', Ink::Line),
        (JumpKind::Snake, Charset::Ascii) => ('S', Ink::Line),
        (JumpKind::Snake, _) if joins_rows => ('█', Ink::Line),
        (JumpKind::Snake, _) => (WAVE[cell.x.rem_euclid(4) as usize], Ink::Line),
    };
    picture.put(cell, symbol, ink);
}

/// Draws a ladder that the route does not take, in thin lines and only where there is room.
pub(super) fn draw_thin_ladder(picture: &mut Picture, ladder: Jump) {
    let (foot, top) = (
        picture.grid.jump_anchor(ladder.from),
        picture.grid.jump_anchor(ladder.to),
    );
    let path = router::find_way(picture, foot, top);
    let (rails, lying) = match picture.charset {
        Charset::Ascii => (['H', 'H'], '#'),
        Charset::Styled | Charset::Unstyled => (['├', '┤'], '╪'),
    };
    let mut draw = |cell: Cell, symbol: char| {
        if picture.at(cell).is_none() {
            picture.put(cell, symbol, Ink::Ladder(ladder));
        }
    };
    for (index, &cell) in path.iter().enumerate() {
        let neighbours = &path[index.saturating_sub(1)..path.len().min(index + 2)];
        if neighbours.iter().all(|other| other.y == cell.y) {
            draw(cell, lying);
        } else {
            draw(cell, rails[0]);
            draw(cell.beside(Side::Right), rails[1]);
        }
    }
}
