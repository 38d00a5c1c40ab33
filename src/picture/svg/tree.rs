//! The search tree, spread over the whole picture. Each edge carries its die.

use super::look::DIGIT_WIDTH;
use super::markup::{Face, centred, group, stroke, text};
use super::page::Part;
use crate::picture::geometry::{PlacedNode, Point, Tree};
use crate::picture::palette::{PRINT, Palette};
use crate::playback::{Player, SquareState};
use crate::words::{counted, digits_in};

/// The row of headings. A row of the terminal's text is 20 high.
const HEADINGS: f64 = 22.0;
const TALLEST_ROW: f64 = 64.0;
const WIDEST_COLUMN: f64 = 300.0;

struct TreePainter {
    palette: &'static Palette,
    /// The middle of the first column, and the top of the first row.
    origin: Point,
    column_width: f64,
    row_height: f64,
    font: f64,
    node_width: f64,
}

/// As much of the tree as suits a slide or a web page. A line below it says what is left out.
pub fn on_paper(player: &Player) -> Part {
    const WIDTH: f64 = 520.0;
    let tree = tree_on_paper(player);
    let digits = digits_in(player.board().squares());
    let mut part = draw(&PRINT, &tree, digits, WIDTH, 480.0);
    if let Some(left_out) = left_out(&tree, player) {
        part.height += HEADINGS;
        part.svg += &text("middle", WIDTH / 2.0, part.height - 6.0, 18.0, &left_out);
    }
    part
}

pub fn fits_on_paper(player: &Player) -> bool {
    left_out(&tree_on_paper(player), player).is_none()
}

fn tree_on_paper(player: &Player) -> Tree {
    const COLUMNS: u32 = 5;
    const ROWS: usize = 18;
    Tree::new(player, None, COLUMNS, ROWS)
}

fn left_out(tree: &Tree, player: &Player) -> Option<String> {
    let is_cut_short = |placed: &PlacedNode| {
        placed.column + 1 == tree.columns && player.has_children(placed.node.id)
    };
    let has_more_to_the_right = tree.nodes.iter().any(is_cut_short);
    let sides = [
        (tree.first_column > 0, "to the left"),
        (has_more_to_the_right, "to the right"),
        (tree.has_more_above, "above"),
        (tree.has_more_below, "below"),
    ];
    let sides = Vec::from_iter(
        sides
            .into_iter()
            .filter_map(|(more, side)| more.then_some(side)),
    );
    (!sides.is_empty()).then(|| format!("There is more {}.", sides.join(" and ")))
}

/// `digits` is the length of the longest square's number.
pub fn draw(
    palette: &'static Palette,
    tree: &Tree,
    digits: usize,
    width: f64,
    height: f64,
) -> Part {
    let row_height = ((height - HEADINGS) / tree.rows as f64).min(TALLEST_ROW);
    let in_digits = DIGIT_WIDTH * digits as f64 + 0.8;
    let narrow_font = width / tree.columns as f64 / (in_digits + 2.6);
    let font = (0.45 * row_height + 6.0).min(narrow_font);
    let node_width = font * in_digits;
    let margin = node_width.max(80.0) / 2.0 + 4.0;
    let gaps = (tree.columns - 1).max(1) as f64;
    let painter = TreePainter {
        palette,
        origin: Point {
            x: margin,
            y: (HEADINGS + height - row_height * tree.rows as f64) / 2.0,
        },
        column_width: ((width - 2.0 * margin) / gaps).min(WIDEST_COLUMN),
        row_height,
        font,
        node_width,
    };

    let mut svg = painter.headings(tree);
    for edge in tree.edges() {
        svg += &painter.edge(edge.parent, edge.child, edge.is_lit);
    }
    for node in &tree.nodes {
        svg += &painter.node(node);
    }
    Part { svg, width, height }
}

impl TreePainter {
    fn middle(&self, node: &PlacedNode) -> Point {
        self.origin.moved(
            self.column_width * node.column as f64,
            self.row_height * node.row(),
        )
    }

    fn headings(&self, tree: &Tree) -> String {
        let mut svg = String::new();
        for (column, throws) in (0..tree.columns).zip(tree.first_column..) {
            let words = counted(throws, "throw");
            let middle = Point {
                x: self.origin.x + self.column_width * column as f64,
                y: self.origin.y - HEADINGS / 2.0,
            };
            let room = self.column_width.min(2.0 * self.origin.x);
            let size = (room / (0.66 * words.len() as f64)).min(16.0);
            svg += &centred(middle, size, self.palette.text, &words);
        }
        svg
    }

    /// A curve from the parent, and then the die and any jump's arrow, just before the child.
    fn edge(&self, parent: &PlacedNode, child: &PlacedNode, is_lit: bool) -> String {
        let palette = self.palette;
        let Some(throw) = child.node.throw else {
            return String::new();
        };
        let side = 1.05 * self.font;
        let from = self.middle(parent).moved(self.node_width / 2.0, 0.0);
        let to = self.middle(child).moved(-self.node_width / 2.0, 0.0);
        let (die, arrow) = (to.moved(-1.6 * side, 0.0), to.moved(-0.55 * side, 0.0));
        let level = die.moved(-side / 2.0, 0.0);
        let bend = (from.x + level.x) / 2.0;
        let curve = format!(
            "M{:.1} {:.1}C{bend:.1} {:.1} {bend:.1} {:.1} {:.1} {:.1}H{:.1}",
            from.x, from.y, from.y, to.y, level.x, to.y, to.x
        );
        let (colour, width) = if is_lit {
            (palette.route, 0.24 * self.font)
        } else {
            (palette.faint, 0.1 * self.font)
        };
        let face = Face {
            fill: palette.page,
            edge: colour,
            text: palette.text,
        };
        let mut svg = stroke(&curve, colour, width);
        svg += &match child.node.cost {
            Some(cost) => face.cost(die.moved(-0.2 * side, 0.0), side, cost),
            None => face.die(die, side, throw.roll),
        };
        if let Some(kind) = throw.jump().map(|jump| jump.kind()) {
            let colour = palette.words_about(kind);
            svg += &centred(
                arrow.moved(0.0, -0.15 * side),
                1.2 * self.font,
                colour,
                &kind.arrow().to_string(),
            );
        }
        group("edge", &svg)
    }

    /// A node has its layer's colour. One that waits in the queue has a bright edge.
    fn node(&self, placed: &PlacedNode) -> String {
        let palette = self.palette;
        let shades = palette.layer(placed.node.layer);
        let picked_out = Face::solid(palette.strong, palette.page);
        let face = match placed.node.state {
            _ if placed.is_selected => picked_out,
            SquareState::Expanding | SquareState::Unseen => picked_out,
            SquareState::OnRoute => Face::of_badge(palette),
            SquareState::Waiting => Face {
                fill: shades.full,
                edge: palette.strong,
                text: palette.strong,
            },
            SquareState::Done => Face::solid(shades.quiet, palette.text),
        };
        let height = (1.5 * self.font).min(0.86 * self.row_height);
        let number = placed.node.square.to_string();
        let tag = face.tag(
            self.middle(placed),
            (self.node_width, height),
            self.font,
            &number,
        );
        group("node", &tag)
    }
}
