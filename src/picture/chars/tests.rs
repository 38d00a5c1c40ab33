use std::collections::HashSet;

use proptest::prelude::*;

use super::*;
use crate::board::{Board, Place};
use crate::picture::geometry::Window;
use crate::picture::palette::{Colour, DARK};
use crate::picture::scene::Subject;
use crate::search::Answer;
use crate::testing::{any_board, classic, seeded};

fn whole(board: &Board, width: i32, height: i32) -> Cells {
    Cells {
        window: Window::whole(board.rules()),
        width,
        height,
    }
}

fn with_route(board: &Board, cells: Cells, charset: Charset) -> Canvas {
    let answer = Answer::find(board);
    let scene = Scene::new(board, Subject::Route(&answer));
    super::board(&scene, cells, &DARK, charset)
}

fn text_of(canvas: &Canvas) -> String {
    let mut text = String::new();
    for row in canvas.rows() {
        text.push('\n');
        text.extend(row.iter().map(|glyph| glyph.symbol));
    }
    text
}

fn touching(cell: Cell) -> impl Iterator<Item = Cell> {
    (-1..=1).flat_map(move |right| (-1..=1).map(move |down| cell.moved(right, down)))
}

/// The cells that can be reached from `start` without leaving the route's colour.
/// The route may pass behind the head of a snake, and behind the label of another jump.
fn joined_to(canvas: &Canvas, start: Cell) -> HashSet<Cell> {
    let is_line = |cell: &Cell| {
        canvas.at(*cell).is_some_and(|glyph| {
            let has = |colour: Colour| [glyph.style.fg, glyph.style.bg].contains(&Some(colour.0));
            let is_behind_words = glyph
                .behind
                .is_some_and(|it| it.emphasis == Emphasis::Route);
            has(DARK.route) || has(DARK.route_tint) || glyph.symbol == '•' || is_behind_words
        })
    };
    pathfinding::prelude::bfs_reach(start, |&cell| touching(cell).filter(is_line)).collect()
}

fn assert_every_number_is_whole(canvas: &Canvas, cells: Cells) {
    for square in cells.window.squares() {
        let (start, number) = (cells.number_start(square), square.to_string());
        let glyphs: Vec<_> = canvas.span(start, number.len()).collect();
        let shown: String = glyphs.iter().map(|glyph| glyph.symbol).collect();
        assert_eq!(shown, number, "{}", text_of(canvas));
        let has_one_look = glyphs.iter().all(|glyph| glyph.style == glyphs[0].style);
        assert!(has_one_look, "{square}{}", text_of(canvas));
    }
}

fn any_charset() -> impl Strategy<Value = Charset> {
    prop::sample::select(&[Charset::Styled, Charset::Ascii][..])
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn the_line_is_unbroken_and_no_number_is_lost(
        board in any_board(220), width in 5..12, height in 1..5, charset in any_charset(),
    ) {
        let cells = whole(&board, width, height);
        let canvas = with_route(&board, cells, charset);
        assert_every_number_is_whole(&canvas, cells);

        let line = joined_to(&canvas, cells.station(board.start()));
        for throw in Answer::find(&board).route().throws() {
            prop_assert!(line.contains(&cells.station(throw.to)), "{throw:?}{}", text_of(&canvas));
        }
    }

    #[test]
    fn in_a_window_each_stop_is_joined_to_the_last_or_to_the_edge(
        board in any_board(400), row in 0..12u32, column in 0..12u32, height in 1..4,
    ) {
        let rules = board.rules();
        let (columns, rows) = (rules.columns().min(6), rules.rows().min(5));
        let corner = Place {
            row: row.min(rules.rows() - rows),
            column: column.min(rules.columns() - columns),
        };
        let window = Window { rules, corner, columns, rows };
        let cells = Cells { window, width: 5, height };
        let canvas = with_route(&board, cells, Charset::Styled);
        assert_every_number_is_whole(&canvas, cells);

        let answer = Answer::find(&board);
        for throw in answer.route().throws().iter().filter(|throw| window.shows(throw.to)) {
            let line = joined_to(&canvas, cells.station(throw.to));
            let is_at_edge = |&cell: &Cell| touching(cell).any(|next| canvas.at(next).is_none());
            let is_joined = line.contains(&cells.station(throw.from)) || line.iter().any(is_at_edge);
            prop_assert!(is_joined, "{throw:?}{}", text_of(&canvas));
        }
    }
}

#[test]
fn small_squares_draw_only_the_jumps_that_matter_now() {
    let board = classic();
    let answer = Answer::find(&board);
    let heads = |subject, cursor, height| {
        let scene = Scene {
            cursor,
            ..Scene::new(&board, subject)
        };
        let cells = whole(&board, 2 * height + 1, height);
        let canvas = super::board(&scene, cells, &DARK, Charset::Styled);
        text_of(&canvas).matches("••").count()
    };
    assert_eq!(heads(Subject::Route(&answer), None, 2), 0);
    assert_eq!(heads(Subject::Route(&answer), Some(87), 2), 1);
    // The tenth lies along a row, so it has only its label.
    assert_eq!(heads(Subject::Nothing, None, 2), 9);
    assert_eq!(heads(Subject::Route(&answer), None, 3), 9);
}

#[test]
fn a_snakes_body_is_in_one_piece_from_its_head_to_its_tail() {
    for snake in classic()
        .jumps()
        .filter(|jump| !jump.is_ladder() && jump.from != 56)
    {
        let board = crate::testing::board(100, &[(snake.from, snake.to)]);
        let shades = DARK.snakes[snake.from as usize % DARK.snakes.len()];
        let skin = [Some(shades.full.0), Some(shades.quiet.0)];
        for (width, height) in [(5, 2), (7, 2), (9, 3), (11, 4)] {
            let cells = whole(&board, width, height);
            let scene = Scene::new(&board, Subject::Nothing);
            let canvas = super::board(&scene, cells, &DARK, Charset::Styled);
            let is_body = |cell: &Cell| {
                let style = canvas
                    .at(*cell)
                    .map(|glyph| glyph.style)
                    .unwrap_or_default();
                skin.contains(&style.fg) || skin.contains(&style.bg)
            };
            let head = cells.cell_at(cells.grid().head(snake.from));
            let mut body =
                pathfinding::prelude::bfs_reach(head, |&cell| touching(cell).filter(is_body));
            let tail = cells.cell_at(cells.grid().end_of(snake, cells.grid().head(snake.from)));
            assert!(body.any(|cell| cell == tail), "{snake}{}", text_of(&canvas));
        }
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn no_label_loses_its_end_square(board in any_board(100), width in 5..9, height in 2..4) {
        let text = text_of(&with_route(&board, whole(&board, width, height), Charset::Styled));
        let answer = Answer::find(&board);
        // A badge comes first, and can fill a small square.
        let has_badge = |square| answer.route().throws().iter().any(|throw| throw.to == square);
        for jump in board.jumps().filter(|jump| !has_badge(jump.from)) {
            prop_assert!(text.contains(&crate::words::jump_label(jump)), "{jump}{text}");
        }
    }
}
