use std::collections::HashSet;

use proptest::prelude::*;

use super::*;
use crate::board::{Board, Place};
use crate::picture::scene::Subject;
use crate::search::Answer;
use crate::testing::{any_board, seeded};

fn whole(board: &Board, square_width: i32, square_height: i32) -> Grid {
    let rules = board.rules();
    Grid {
        rules,
        corner: Place::default(),
        columns: rules.columns(),
        rows: rules.rows(),
        square_width,
        square_height,
    }
}

fn text_of(picture: &Picture) -> String {
    let mut text = String::new();
    for cell in picture.grid.cells() {
        text.extend((cell.x == 0).then_some('\n'));
        text.push(picture.at(cell).map_or(' ', |glyph| glyph.symbol));
    }
    text
}

/// The cells that can be reached from `start` without leaving the line.
fn joined_to(picture: &Picture, start: Cell) -> HashSet<Cell> {
    let is_line = |cell: &Cell| {
        matches!(
            picture.ink_at(*cell),
            Some(Ink::Line | Ink::Solid | Ink::SnakeHead | Ink::Badge | Ink::NumberOnLine(_))
        )
    };
    let neighbours = |cell: &Cell| {
        Side::ALL
            .map(|side| cell.beside(side))
            .into_iter()
            .filter(is_line)
    };
    pathfinding::prelude::bfs_reach(start, neighbours).collect()
}

fn assert_every_number_is_whole(picture: &Picture) {
    for square in picture.grid.squares(0) {
        let start = picture.grid.number_start(square);
        for (right, digit) in (0..).zip(square.to_string().chars()) {
            let expected = Glyph {
                symbol: digit,
                ink: picture.ink_at(start).unwrap(),
            };
            assert_eq!(
                picture.at(start.moved(right, 0)),
                Some(expected),
                "{}",
                text_of(picture)
            );
        }
    }
}

fn any_charset() -> impl Strategy<Value = Charset> {
    prop::sample::select(&[Charset::Styled, Charset::Unstyled, Charset::Ascii][..])
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn the_line_is_unbroken_and_no_number_is_lost(
        board in any_board(220), width in 5..12, height in 1..5, charset in any_charset(),
    ) {
        let (answer, grid) = (Answer::find(&board), whole(&board, width, height));
        let picture = Picture::of(&Scene::new(&board, Subject::Route(&answer)), grid, charset);
        assert_every_number_is_whole(&picture);

        let line = joined_to(&picture, line::stop_cell(&grid, board.start()));
        for throw in answer.route().throws() {
            let stop = line::stop_cell(&grid, throw.to);
            prop_assert!(line.contains(&stop), "{throw:?}{}", text_of(&picture));
            prop_assert_eq!(picture.ink_at(stop), Some(Ink::Badge), "{}", text_of(&picture));
            for passed in throw.from + 1..throw.landed {
                prop_assert!(line.contains(&grid.middle(passed)), "{passed}{}", text_of(&picture));
            }
        }
    }

    #[test]
    fn in_a_window_each_stop_is_joined_to_its_neighbours_or_to_the_edge(
        board in any_board(400), row in 0..12u32, column in 0..12u32, height in 1..4,
    ) {
        let rules = board.rules();
        let (columns, rows) = (rules.columns().min(6), rules.rows().min(5));
        let corner = Place { row: row.min(rules.rows() - rows), column: column.min(rules.columns() - columns) };
        let grid = Grid { corner, columns, rows, ..whole(&board, 5, height) };
        let answer = Answer::find(&board);
        let picture = Picture::of(&Scene::new(&board, Subject::Route(&answer)), grid, Charset::Styled);
        assert_every_number_is_whole(&picture);

        for throw in answer.route().throws().iter().filter(|throw| grid.shows(throw.to)) {
            let line = joined_to(&picture, line::stop_cell(&grid, throw.to));
            let is_at_edge = |cell: &Cell| Side::ALL.iter().any(|&side| grid.index_of(cell.beside(side)).is_none());
            let came_from = line::stop_cell(&grid, throw.from);
            prop_assert!(line.contains(&came_from) || line.iter().any(is_at_edge), "{}", text_of(&picture));
        }
    }
}
