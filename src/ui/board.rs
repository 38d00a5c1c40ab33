//! Draws the squares in view: backgrounds, then snakes and ladders, then text on top.

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::art::Canvas;
use super::pen::Pen;
use super::scene::{Look, Scene};
use super::window::Window;
use crate::board::{Board, Jump, Square};
use crate::report::jump_label;

/// Jumps that start further than this from the window are left out, so a frame's cost is bounded.
const NEARBY: u32 = 10;

pub fn draw(pen: &mut Pen<'_>, window: &Window, board: &Board, scene: &Scene<'_>) {
    let theme = pen.theme;
    let squares: Vec<(Square, Rect, Look)> = window
        .squares(0)
        .filter_map(|square| Some((square, window.rect(square)?, scene.look(square, theme))))
        .collect();

    for (square, rect, look) in &squares {
        pen.fill(*rect, look.highlight.unwrap_or(theme.squares[*square as usize % 2]));
        if theme.is_mono && rect.height > 1 {
            rule_off(pen, *rect);
        }
    }
    if window.square_height > 1 {
        let is_bright = |look: &Look| {
            [Some(theme.stop), Some(theme.queued), Some(theme.cursor)].contains(&look.highlight)
        };
        let bright = squares.iter().filter(|(.., look)| is_bright(look)).map(|&(_, rect, _)| rect);
        jump_art(window, board, scene, pen).paint(pen, bright);
    }
    for (square, rect, look) in &squares {
        let jump = board.jump_from(*square);
        // On a highlight, a label's own colour might not be legible.
        let label_style = jump
            .filter(|_| look.highlight.is_none())
            .map_or(Style::new(), |jump| theme.jump(jump).bold());
        let text = SquareText { rect: *rect, square: *square, jump, look, label_style };
        if rect.height == 1 { text.in_one_row(pen) } else { text.in_two_rows(pen) }
    }
}

/// The tab under square 1 that stands for square 0.
pub fn draw_start_tab(pen: &mut Pen<'_>, window: &Window, scene: &Scene<'_>, body: Rect) {
    let Some(first) = window.rect(1).filter(|_| window.rules.start() == 0) else { return };
    let Look { highlight, mark, .. } = scene.look(0, pen.theme);
    let label = format!(" Start {mark} ").replace(" #0 ", " ").replace("  ", " ");
    let row = Rect { y: first.bottom(), height: 1, x: first.x, width: window.area.width }
        .intersection(body);
    pen.write(row, 0, 0, &label, highlight.unwrap_or(pen.theme.bar));
}

fn rule_off(pen: &mut Pen<'_>, rect: Rect) {
    for row in 0..rect.height.into() {
        pen.write(rect, 0, row, "▏", Style::new());
    }
    pen.restyle(Rect { y: rect.bottom() - 1, height: 1, ..rect }, Style::new().underlined());
}

fn jump_art(window: &Window, board: &Board, scene: &Scene<'_>, pen: &Pen<'_>) -> Canvas {
    let theme = pen.theme;
    let starts = window.squares(NEARBY).chain(scene.far_jumps());
    let mut jumps: Vec<(u8, Jump)> = starts
        .filter_map(|square| board.jump_from(square))
        .filter(|jump| window.rect(jump.from).or(window.rect(jump.to)).is_some())
        .map(|jump| {
            (2 * u8::from(scene.is_in_focus(jump)) + u8::from(scene.is_on_route(jump)), jump)
        })
        .filter(|&(importance, _)| importance > 0 || window.square_height >= 3)
        .collect();
    // What matters most is drawn last, and so on top.
    jumps.sort_by_key(|&(importance, jump)| (importance, !jump.is_ladder(), jump));
    jumps.dedup();

    let mut canvas = Canvas::new(window, theme.is_ascii);
    for (_, jump) in jumps {
        let style = match (scene.is_on_route(jump), jump.is_ladder()) {
            (true, _) => theme.accent,
            (false, true) => theme.ladder,
            (false, false) => theme.snakes[jump.from as usize % theme.snakes.len()],
        };
        canvas.jump(jump, style);
    }
    canvas
}

struct SquareText<'a> {
    rect: Rect,
    square: Square,
    jump: Option<Jump>,
    look: &'a Look,
    label_style: Style,
}

impl SquareText<'_> {
    fn base(&self, pen: &Pen<'_>) -> Style {
        self.look.highlight.unwrap_or(pen.theme.squares[self.square as usize % 2])
    }

    /// The number at the top left, the jump at the bottom left, and the mark wherever it fits.
    fn in_two_rows(&self, pen: &mut Pen<'_>) {
        let Self { rect, square, look, .. } = *self;
        let (width, bottom, base) =
            (usize::from(rect.width), usize::from(rect.height) - 1, self.base(pen));
        let number_end = match look.has_cursor {
            true => pen.write(rect, 0, 0, &format!("[{square}]"), base),
            false => pen.write(rect, 1, 0, &square.to_string(), base),
        };
        let (mark, label) = (look.mark.as_str(), self.jump.map(jump_label).unwrap_or_default());
        let (mark_at, label_width) = (width.saturating_sub(mark.len()), label.chars().count());
        let label_style = base.patch(self.label_style);
        let shares_row = label_width <= mark_at;
        if shares_row || number_end <= mark_at {
            let margin = usize::from(
                label_width + 1 < mark_at || mark.is_empty() && label_width < width || !shares_row,
            );
            pen.write(rect, margin, bottom, &label, label_style);
            let margin = usize::from(
                width >= 7 && mark_at > if shares_row { label_width + 2 } else { number_end + 1 },
            );
            pen.write(rect, mark_at - margin, if shares_row { bottom } else { 0 }, mark, base);
        } else if rect.height > 2 {
            pen.write(rect, 1, bottom, &label, label_style);
            pen.write(rect, mark_at, 1, mark, base);
        } else {
            let arrow: String = label.chars().take(1).collect();
            pen.write(
                rect,
                if mark_at > 0 { 0 } else { width - 1 },
                usize::from(mark_at > 0),
                &arrow,
                label_style,
            );
            pen.write(rect, mark_at, bottom, mark, base);
        }
    }

    /// The number always; then the arrow, the mark and the cursor in the fullest form that fits.
    fn in_one_row(&self, pen: &mut Pen<'_>) {
        let Self { rect, square, look, .. } = *self;
        let (number, base) = (square.to_string(), self.base(pen));
        let arrow = self.jump.map(|jump| jump.kind().arrow().to_string()).unwrap_or_default();
        let raised = if pen.theme.is_ascii { look.mark.clone() } else { superscript(&look.mark) };
        let marks = [&look.mark, &raised, look.mark.get(..1).unwrap_or_default(), ""];
        let frames: &[_] = if look.has_cursor { &[("[", "]"), (">", "")] } else { &[("", "")] };

        let forms = marks.iter().flat_map(|mark| frames.iter().map(move |frame| (frame, mark)));
        let length = |((open, close), mark): &(&(&str, &str), &&str)| {
            [open, close, &*number, &arrow, mark]
                .map(|text| text.chars().count())
                .iter()
                .sum::<usize>()
        };
        let ((open, close), mark) = forms
            .clone()
            .find(|form| length(form) <= rect.width.into())
            .unwrap_or((&("", ""), &""));
        let column = pen.write(rect, 0, 0, &format!("{open}{number}{close}"), base);
        let column = pen.write(rect, column, 0, &arrow, base.patch(self.label_style));
        pen.write(rect, column, 0, mark, base);
    }
}

/// `#12` as `¹²`, which needs no `#` to set it apart from the square's number.
fn superscript(mark: &str) -> String {
    const RAISED: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];
    match mark.strip_prefix('#') {
        Some(order) => {
            order.chars().filter_map(|digit| Some(RAISED[digit.to_digit(10)? as usize])).collect()
        }
        None => mark.into(),
    }
}
