//! Draws the squares in view: backgrounds, text, and snakes and ladders in the gaps.

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::art::Canvas;
use super::look::Look;
use super::pen::Pen;
use super::square_text::SquareText;
use super::window::Window;
use crate::board::{Jump, Square};
use crate::scene::Scene;

/// Jumps that start further than this from the window are left out, so a frame's cost is bounded.
const NEARBY: u32 = 10;

pub fn draw(pen: &mut Pen<'_>, window: &Window, scene: &Scene<'_>) {
    let theme = pen.theme;
    let squares: Vec<(Square, Rect, Look)> = window
        .squares(0)
        .filter_map(|square| Some((square, window.rect(square)?, Look::of(square, scene, theme))))
        .collect();

    for (square, rect, look) in &squares {
        pen.fill(
            *rect,
            look.highlight
                .unwrap_or(theme.squares[*square as usize % 2]),
        );
        if theme.is_mono && rect.height > 1 {
            rule_off(pen, *rect);
        }
        SquareText {
            rect: *rect,
            square: *square,
            jump: scene.board.jump_from(*square),
            look,
        }
        .draw(pen);
    }
    if window.square_height > 1 {
        let highlights = squares
            .iter()
            .filter_map(|(_, rect, look)| Some((*rect, look.highlight?)));
        jump_art(window, scene, pen).paint(pen, highlights);
    }
}

/// The tab under square 1 that stands for square 0.
pub fn draw_start_tab(pen: &mut Pen<'_>, window: &Window, scene: &Scene<'_>, body: Rect) {
    let Some(first) = window.rect(1).filter(|_| window.rules.start() == 0) else {
        return;
    };
    let Look {
        highlight, mark, ..
    } = Look::of(0, scene, pen.theme);
    let label = if matches!(&*mark, "" | "#0") {
        " Start ".into()
    } else {
        format!(" Start {mark} ")
    };
    let row = Rect {
        y: first.bottom(),
        height: 1,
        x: first.x,
        width: window.area.width,
    }
    .intersection(body);
    pen.write(row, 0, 0, &label, highlight.unwrap_or(pen.theme.bar));
}

fn rule_off(pen: &mut Pen<'_>, rect: Rect) {
    for row in 0..rect.height.into() {
        pen.write(rect, 0, row, "▏", Style::new());
    }
    pen.restyle(
        Rect {
            y: rect.bottom() - 1,
            height: 1,
            ..rect
        },
        Style::new().underlined(),
    );
}

fn jump_art(window: &Window, scene: &Scene<'_>, pen: &Pen<'_>) -> Canvas {
    let theme = pen.theme;
    let starts = window
        .squares(NEARBY)
        .chain(scene.far_jumps.iter().copied());
    let mut jumps: Vec<(u8, Jump)> = starts
        .filter_map(|square| scene.board.jump_from(square))
        .filter(|jump| window.rect(jump.from).or(window.rect(jump.to)).is_some())
        .map(|jump| {
            (
                2 * u8::from(scene.is_in_focus(jump)) + u8::from(scene.is_on_route(jump)),
                jump,
            )
        })
        .filter(|&(importance, _)| importance > 0 || window.square_height >= 3)
        .collect();
    // What matters most is drawn last, and so on top.
    jumps.sort_by_key(|&(importance, jump)| (importance, !jump.is_ladder(), jump));
    jumps.dedup();

    let mut canvas = Canvas::new(window, theme.is_ascii);
    for (_, jump) in jumps {
        let style = match (scene.is_on_route(jump), jump.is_ladder()) {
            (true, true) => theme.accent,
            (false, true) => theme.ladder,
            (_, false) => theme.snakes[jump.from as usize % theme.snakes.len()],
        };
        canvas.jump(jump, style);
    }
    canvas
}
