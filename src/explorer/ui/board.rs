//! Paints the squares in view: their backgrounds, the quiet jumps, and then the picture's text.

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::pen::Pen;
use super::window::Window;
use super::{Theme, art};
use crate::board::Square;
use crate::picture::chars::{Cell, Charset, Ink, Picture, Side};
use crate::picture::scene::{Role, Scene, Token};

pub fn draw(pen: &mut Pen<'_>, window: &Window, scene: &Scene<'_>) {
    let theme = pen.theme;
    let charset = if theme.is_ascii {
        Charset::Ascii
    } else {
        Charset::Styled
    };
    let mut picture = Picture::of(scene, window.grid, charset);
    for square in window.grid.squares(0) {
        let area = window.square_area(square);
        pen.fill(area, background(scene.role(square), square, theme));
        if theme.is_mono && area.height > 2 {
            rule_off(pen, area);
        }
    }
    art::draw(pen, window, scene, &mut picture);
    for cell in window.grid.cells() {
        if let Some(glyph) = picture.at(cell) {
            pen.symbol(
                window.cell_area(cell),
                glyph.symbol,
                style_of(glyph.ink, scene, theme),
            );
        }
    }
    if let Some(square) = scene.cursor {
        pick_out(pen, window, &picture, square, ['[', ']']);
    } else if let Role::Expanding(_) = scene.role(scene.focus()) {
        pick_out(pen, window, &picture, scene.focus(), ['<', '>']);
    }
}

fn background(role: Role, square: Square, theme: &Theme) -> Style {
    match role {
        Role::Plain | Role::NoDistance | Role::Landing => theme.squares[square as usize % 2],
        Role::OutOfReach => theme.out_of_reach,
        Role::Start | Role::Stop(_) => theme.stop_square,
        Role::Distance {
            throws, furthest, ..
        } => theme.ramp(throws, furthest),
        Role::Waiting(throws) => theme.layer(throws).bold(),
        Role::Expanding(throws) | Role::Done(throws) => theme.layer(throws),
    }
}

fn style_of(ink: Ink, scene: &Scene<'_>, theme: &Theme) -> Style {
    match ink {
        Ink::Number(square) => match scene.role(square) {
            Role::Distance { is_stop: true, .. } => theme.stop,
            _ => Style::new(),
        },
        Ink::NumberOnLine(_) => theme.accent,
        Ink::Line => theme.line,
        Ink::Solid => theme.solid_line,
        Ink::Badge => theme.stop,
        Ink::SnakeHead => theme.snake_head,
        Ink::Ladder(ladder) => theme.body(ladder, art::is_loud(ladder, scene)),
        Ink::Head(snake) => theme.face(snake, art::is_loud(snake, scene)),
        Ink::NewRoll => theme.roll,
        Ink::SeenRoll => theme.roll.not_bold(),
        Ink::NewSquare | Ink::Token => theme.cursor,
        Ink::Mark(_) => Style::new(),
        // On a coloured square, a label's own colour might not be legible.
        Ink::Label(square, _) if scene.role(square).mark().is_some() => Style::new(),
        Ink::Label(_, kind) => theme.jump(kind),
    }
}

/// Picks out the number and puts it in brackets, unless a badge or a distance is in their way.
fn pick_out(
    pen: &mut Pen<'_>,
    window: &Window,
    picture: &Picture,
    square: Square,
    brackets: [char; 2],
) {
    if square == 0 {
        return;
    }
    let (start, end) = (
        window.grid.number_start(square),
        window.grid.number_end(square),
    );
    for x in start.x..end.x {
        pen.restyle(window.cell_area(Cell { x, y: start.y }), pen.theme.cursor);
    }
    for (cell, bracket) in [start.beside(Side::Left), end].into_iter().zip(brackets) {
        let is_needed = picture
            .at(cell)
            .is_some_and(|glyph| matches!(glyph.ink, Ink::Badge | Ink::Mark(_)));
        if !is_needed {
            pen.symbol(window.cell_area(cell), bracket, pen.theme.cursor);
        }
    }
}

/// Draws the tab under square 1 that stands for square 0.
pub fn draw_start_tab(pen: &mut Pen<'_>, window: &Window, scene: &Scene<'_>, body: Rect) {
    let first = window.square_area(1);
    if scene.board.start() != 0 || first.is_empty() {
        return;
    }
    let role = scene.role(0);
    let (label, style) = match role.mark() {
        _ if scene.token == Some(Token::On(0)) => (" ● Start ".into(), pen.theme.cursor),
        _ if matches!(role, Role::Expanding(_)) => ("<Start>".into(), pen.theme.cursor),
        Some(mark) => (format!(" Start {mark} "), background(role, 0, pen.theme)),
        None if role == Role::Start => (" Start ".into(), pen.theme.stop),
        None => (" Start ".into(), pen.theme.bar),
    };
    let row = Rect::new(first.x, first.bottom(), window.area.width, 1);
    pen.write(row.intersection(body), 0, 0, &label, style);
}

/// With no shades for a chequerboard, a faint line keeps large squares apart.
fn rule_off(pen: &mut Pen<'_>, area: Rect) {
    for row in 0..area.height.into() {
        pen.write(area, 0, row, "▏", Style::new().dim());
    }
}
