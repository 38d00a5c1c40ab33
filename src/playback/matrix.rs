//! How a square becomes `board[r][c]` in LeetCode's matrix, worked out with the real numbers.

use crate::board::{Board, Square};

/// One step of the working: what it finds, and the sum that finds it.
#[derive(Debug, PartialEq, Eq)]
pub struct Sum {
    pub words: String,
    pub sum: String,
}

/// The matrix's `n`. Only a square board has one.
pub fn side(board: &Board) -> Option<u32> {
    let rules = board.rules();
    let is_square = rules.has_full_rows() && rules.rows() == rules.columns();
    is_square.then_some(rules.columns())
}

/// What the matrix holds for a square: where its jump ends, or -1.
pub fn value(board: &Board, square: Square) -> i64 {
    board.jump_from(square).map_or(-1, |jump| jump.to.into())
}

/// The steps that lead from a square's number, counted from 1, to `r` and `c`.
pub fn working(square: Square, n: u32) -> [Sum; 4] {
    let (row, i) = ((square - 1) / n, (square - 1) % n);
    let column = if row.is_multiple_of(2) {
        Sum {
            words: format!("Row {row} is even: not reversed"),
            sum: format!("c = i = {i}"),
        }
    } else {
        Sum {
            words: format!("Row {row} is odd: reversed"),
            sum: format!("c = n-1-i = {n}-1-{i} = {}", n - 1 - i),
        }
    };
    [
        Sum {
            words: "Row from the bottom".into(),
            sum: format!("row = ({square}-1) / {n} = {row}"),
        },
        Sum {
            words: "Place along that row".into(),
            sum: format!("i = ({square}-1) % {n} = {i}"),
        },
        column,
        Sum {
            words: "Row from the top".into(),
            sum: format!("r = n-1-row = {n}-1-{row} = {}", n - 1 - row),
        },
    ]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::board;

    #[test]
    fn the_working_ends_on_the_cell_that_the_matrix_reader_uses() {
        for n in 2..=7 {
            let board = board(n * n, &[]);
            assert_eq!(side(&board), Some(n));
            for square in 1..=n * n {
                let (r, c) = board.rules().matrix_index(square);
                let [_, _, column, row] = working(square, n);
                assert!(column.sum.ends_with(&format!(" = {c}")), "{column:?}");
                assert!(row.sum.ends_with(&format!(" = {r}")), "{row:?}");
            }
        }
    }

    #[test]
    fn a_board_with_a_short_row_or_another_shape_has_no_side() {
        assert_eq!(
            [30, 35].map(|squares| side(&board(squares, &[]))),
            [None; 2]
        );
    }
}
