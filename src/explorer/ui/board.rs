//! Shows the board or the tree, with whichever painter is in use.

use ratatui::layout::{Rect, Size};
use ratatui::style::Modifier;

use super::layout::Layout;
use super::pen::Pen;
use crate::explorer::app::TreeContents;
use crate::picture::chars::{self, Cells, Charset};
use crate::picture::geometry::{Tree, Window};
use crate::picture::palette::DARK;
use crate::picture::scene::Scene;
use crate::picture::svg::screen::{Pane, ROW_HEIGHT};
use crate::words::digits_in;

/// The blank cells that wait for a picture have this mark, which nothing else on the screen has.
/// A cell that loses it has been covered, or is no longer part of a picture.
pub const UNDER_PICTURE: Modifier = Modifier::HIDDEN;

/// What the terminal should show in pixels, over a part of the frame.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Picture {
    pub svg: String,
    pub area: Rect,
    /// The size of one cell, in pixels.
    pub cell: Size,
}

/// `cell` is the size of a cell in pixels, if the board is to be drawn in them.
pub fn board(
    pen: &mut Pen<'_>,
    layout: &Layout,
    window: Window,
    scene: &Scene<'_>,
    cell: Option<Size>,
) -> Option<Picture> {
    if let Some(cell) = cell {
        return picture(pen, layout.board, cell, |pane| pane.board(scene, window));
    }
    let cells = Cells {
        window,
        width: layout.square.width.into(),
        height: layout.square.height.into(),
    };
    let charset = if pen.theme.is_ascii {
        Charset::Ascii
    } else {
        Charset::Styled
    };
    let canvas = chars::board(scene, cells, pen.theme.palette, charset);
    pen.canvas(layout.board, &canvas);
    None
}

/// The tree has a row of headings above it, and a row below it that says if there is more.
pub fn tree(
    pen: &mut Pen<'_>,
    area: Rect,
    contents: &TreeContents<'_>,
    cell: Option<Size>,
) -> Option<Picture> {
    let board = contents.player.board();
    let digits = digits_in(board.squares());
    // A node has a space on each side. The shortest edge is a fork, a plus, the roll and an arrow.
    let (node, edge) = (digits + 2, digits_in(board.die()) + 4);
    let columns = 1 + usize::from(area.width).saturating_sub(node + 2) / (node + edge);
    let rows = usize::from(area.height).saturating_sub(2).max(1);
    let tree = Tree::new(contents.player, contents.selected, columns as u32, rows);

    let more = match (tree.has_more_above, tree.has_more_below) {
        (true, true) => "↑↓ more above and below",
        (true, false) => "↑ more above",
        (false, true) => "↓ more below",
        (false, false) => "",
    };
    pen.write(area, 1, rows + 1, more, pen.theme.faint);
    let area = Rect {
        height: area.height.min(rows as u16 + 1),
        ..area
    };
    if let Some(cell) = cell {
        return picture(pen, area, cell, |pane| pane.tree(&tree, digits));
    }
    let (width, height) = (area.width.into(), area.height.into());
    let canvas = chars::tree::draw(&tree, digits, width, height, pen.theme.palette);
    pen.canvas(area, &canvas);
    None
}

fn picture(
    pen: &mut Pen<'_>,
    area: Rect,
    cell: Size,
    draw: impl FnOnce(Pane) -> String,
) -> Option<Picture> {
    if area.is_empty() {
        return None;
    }
    pen.fill(area, pen.theme.page.add_modifier(UNDER_PICTURE));
    let palette = pen.theme.palette;
    let column_width = ROW_HEIGHT * f64::from(cell.width) / f64::from(cell.height);
    let svg = draw(Pane {
        // Pixels are only drawn with no colours if the user insists, and then they need some.
        palette: if palette.is_mono() { &DARK } else { palette },
        width: column_width * f64::from(area.width),
        height: ROW_HEIGHT * f64::from(area.height),
    });
    Some(Picture { svg, area, cell })
}
