//! Draws the search tree: a column for each number of throws, and an edge for each roll.

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::pen::Pen;
use crate::explorer::app::TreeContents;
use crate::lesson::{Node, SquareState, TreeView};
use crate::words::counted;

/// The widths of a column's parts. A column is a node, a fork, and the label of an edge.
#[derive(Clone, Copy)]
struct Widths {
    digits: usize,
    column: usize,
}

impl Widths {
    /// A node is its square's number with a bracket or a space on each side.
    fn node(self) -> usize {
        self.digits + 2
    }

    fn edge(self) -> usize {
        self.column - self.node() - 1
    }
}

pub fn draw(pen: &mut Pen<'_>, area: Rect, tree: &TreeContents<'_>) {
    let board = tree.player.board();
    let digits = board.squares().to_string().len();
    // The shortest edge is a line, a plus, the roll and a jump's arrow.
    let least_edge = board.die().to_string().len() + 3;
    let mut widths = Widths {
        digits,
        column: digits + 3 + least_edge,
    };
    let room = usize::from(area.width).saturating_sub(widths.node() + 2);
    let columns = 1 + room / widths.column;
    widths.column = (room / (columns - 1).max(1)).max(widths.column);

    let rows = usize::from(area.height).saturating_sub(2).max(1);
    let focus = tree
        .selected
        .unwrap_or_else(|| tree.player.tree_focus(columns as u32));
    let view = tree.player.tree_view(focus, columns as u32, rows);
    draw_headings(pen, area, &view, widths);
    let mut row_above: &[Node] = &[];
    for (row, nodes) in (1..).zip(&view.rows) {
        draw_row(pen, area, row, nodes, row_above, widths, tree);
        row_above = nodes;
    }
    let more = match (view.has_more_above, view.has_more_below) {
        (true, true) => "↑↓ more above and below",
        (true, false) => "↑ more above",
        (false, true) => "↓ more below",
        (false, false) => "",
    };
    pen.write(area, 1, rows + 1, more, pen.theme.faint);
}

fn draw_headings(pen: &mut Pen<'_>, area: Rect, view: &TreeView, widths: Widths) {
    let columns = view.rows.iter().map(Vec::len).max().unwrap_or(0);
    for (column, throws) in (0..columns).zip(view.first_column..) {
        let x = 1 + column * widths.column;
        let room = usize::from(area.width)
            .saturating_sub(x)
            .min(widths.column - 1);
        let in_words = counted(throws, "throw");
        let heading = if in_words.len() <= room {
            in_words
        } else {
            throws.to_string()
        };
        pen.write(area, x, 0, &heading, Style::new().bold());
    }
}

fn draw_row(
    pen: &mut Pen<'_>,
    area: Rect,
    row: usize,
    nodes: &[Node],
    above: &[Node],
    widths: Widths,
    tree: &TreeContents<'_>,
) {
    let is_first_row_of = |column: usize| {
        above
            .get(column)
            .is_none_or(|other| other.id != nodes[column].id)
    };
    for (column, node) in nodes.iter().enumerate() {
        let x = 1 + column * widths.column;
        if is_first_row_of(column) {
            let (text, style) = look_of(pen, node, widths, tree.selected == Some(node.id));
            pen.write(area, x, row, &text, style);
        }
        if column == 0 {
            continue;
        }
        let is_lit = node.is_lit && nodes[column - 1].is_lit;
        let is_trunk_lit = node.is_later_sibling_lit && nodes[column - 1].is_lit;
        let fork_x = x - widths.edge() - 1;
        if is_first_row_of(column) {
            let fork = fork(
                is_first_row_of(column - 1),
                node.has_later_sibling,
                is_lit || is_trunk_lit,
            );
            pen.write(
                area,
                fork_x,
                row,
                fork,
                line_style(pen, is_lit || is_trunk_lit),
            );
            pen.write(
                area,
                fork_x + 1,
                row,
                &edge(node, widths, is_lit),
                line_style(pen, is_lit),
            );
        } else if node.has_later_sibling {
            let trunk = if is_trunk_lit { "┃" } else { "│" };
            pen.write(area, fork_x, row, trunk, line_style(pen, is_trunk_lit));
        }
    }
}

fn line_style(pen: &Pen<'_>, is_lit: bool) -> Style {
    if is_lit {
        pen.theme.accent
    } else {
        pen.theme.faint
    }
}

fn fork(is_beside_parent: bool, has_later_sibling: bool, is_lit: bool) -> &'static str {
    let [plain, lit] = match (is_beside_parent, has_later_sibling) {
        (true, true) => ["┬", "┳"],
        (true, false) => ["─", "━"],
        (false, true) => ["├", "┣"],
        (false, false) => ["└", "┗"],
    };
    if is_lit { lit } else { plain }
}

/// `+2▼─`: the roll, and an arrow if the throw takes a jump.
fn edge(node: &Node, widths: Widths, is_lit: bool) -> String {
    let Some(throw) = node.throw else {
        return String::new();
    };
    let mut label = format!("+{}", throw.roll);
    label.extend(throw.jump().map(|jump| jump.kind().arrow()));
    let line = if is_lit { "━" } else { "─" };
    let rest = widths.edge() - label.chars().count();
    label + &line.repeat(rest)
}

fn look_of(pen: &Pen<'_>, node: &Node, widths: Widths, is_selected: bool) -> (String, Style) {
    let theme = pen.theme;
    let (left, right, style) = match node.state {
        _ if is_selected => ('[', ']', theme.cursor),
        SquareState::Expanding(_) => ('<', '>', theme.cursor),
        SquareState::OnRoute(_) => (' ', ' ', theme.stop),
        SquareState::Waiting(throws) => ('(', ')', theme.layer(throws).bold()),
        SquareState::Done(throws) => (' ', ' ', theme.layer(throws)),
        SquareState::Unseen => (' ', ' ', Style::new()),
    };
    let (square, digits) = (node.square, widths.digits);
    (format!("{left}{square:>digits$}{right}"), style)
}
