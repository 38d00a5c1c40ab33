//! The rules for an uncluttered board, on which every snake and ladder is easy to follow by eye.
//!
//! A jump is taken as a straight line between the centres of its squares. Only whole numbers are
//! used, so every machine gets the same result.

use crate::board::{Jump, Rules, Square};

/// A shorter jump would be lost between the two squares at a row's turn.
const SHORTEST: u32 = 3;
/// A jump goes at most this many columns sideways for each row that it climbs or falls.
const MOST_COLUMNS_A_ROW: i64 = 2;
/// A jump keeps this many tenths of a square away from the ends of the others.
const CLEARANCE_IN_TENTHS: i64 = 6;
/// The board may have one crossing for every so many jumps.
const JUMPS_FOR_A_CROSSING: usize = 4;

/// Whether a jump may join `others` on a board that will have `planned` jumps in the end.
pub(super) fn has_room(rules: Rules, jump: Jump, others: &[Jump], planned: usize) -> bool {
    let line = Line::of(rules, jump);
    if jump.from.abs_diff(jump.to) < SHORTEST || line.is_flat() {
        return false;
    }
    let others: Vec<Line> = others.iter().map(|&other| Line::of(rules, other)).collect();
    if others.iter().any(|&other| line.crowds(other)) {
        return false;
    }
    let crossed: Vec<&Line> = others
        .iter()
        .filter(|&&other| line.crosses(other))
        .collect();
    match crossed[..] {
        [] => true,
        // No jump crosses more than one other.
        [&other] => {
            let is_crossed = |line: &Line| others.iter().any(|&third| line.crosses(third));
            !line.is_nearly_parallel_to(other)
                && !is_crossed(&other)
                && others.iter().filter(|line| is_crossed(line)).count() / 2
                    < planned / JUMPS_FOR_A_CROSSING
        }
        _ => false,
    }
}

/// The centre of a square, or the way from one centre to another, in squares.
#[derive(Clone, Copy)]
struct Vector {
    x: i64,
    y: i64,
}

impl Vector {
    fn centre_of(rules: Rules, square: Square) -> Self {
        let place = rules.place_of(square);
        Self {
            x: place.column.into(),
            y: place.row.into(),
        }
    }

    fn to(self, other: Self) -> Self {
        Self {
            x: other.x - self.x,
            y: other.y - self.y,
        }
    }

    fn dot(self, other: Self) -> i64 {
        self.x * other.x + self.y * other.y
    }

    fn cross(self, other: Self) -> i64 {
        self.x * other.y - self.y * other.x
    }

    fn length_squared(self) -> i64 {
        self.dot(self)
    }
}

#[derive(Clone, Copy)]
struct Line {
    start: Vector,
    end: Vector,
}

impl Line {
    fn of(rules: Rules, jump: Jump) -> Self {
        Self {
            start: Vector::centre_of(rules, jump.from),
            end: Vector::centre_of(rules, jump.to),
        }
    }

    fn direction(self) -> Vector {
        self.start.to(self.end)
    }

    fn is_flat(self) -> bool {
        let Vector { x, y } = self.direction();
        x.abs() > MOST_COLUMNS_A_ROW * y.abs()
    }

    /// Whether either line lies over an end of the other, as one that runs along another does.
    fn crowds(self, other: Self) -> bool {
        self.passes_over(other.start)
            || self.passes_over(other.end)
            || other.passes_over(self.start)
            || other.passes_over(self.end)
    }

    fn passes_over(self, point: Vector) -> bool {
        let (direction, to_point) = (self.direction(), self.start.to(point));
        let is_beside = (0..=direction.length_squared()).contains(&direction.dot(to_point));
        // The cross product is the point's distance from the line, times the line's length.
        let distance = 10 * direction.cross(to_point);
        is_beside && distance.pow(2) < CLEARANCE_IN_TENTHS.pow(2) * direction.length_squared()
    }

    fn crosses(self, other: Self) -> bool {
        self.separates_ends_of(other) && other.separates_ends_of(self)
    }

    fn separates_ends_of(self, other: Self) -> bool {
        let side = |point| self.direction().cross(self.start.to(point)).signum();
        side(other.start) * side(other.end) < 0
    }

    /// Whether the angle between the lines is under 30°, whose sine is a half.
    fn is_nearly_parallel_to(self, other: Self) -> bool {
        let (one, other) = (self.direction(), other.direction());
        4 * one.cross(other).pow(2) < one.length_squared() * other.length_squared()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// On 6×6, the rows are 1 to 6, 12 to 7, 13 to 18, and so on.
    fn fits(jump: (Square, Square), others: &[(Square, Square)], planned: usize) -> bool {
        let as_jump = |(from, to)| Jump { from, to };
        let others: Vec<Jump> = others.iter().copied().map(as_jump).collect();
        has_room(Rules::grid(6, 6).unwrap(), as_jump(jump), &others, planned)
    }

    #[test]
    fn a_jump_lies_along_no_row() {
        assert!(fits((2, 9), &[], 1));
        assert!(!fits((2, 6), &[], 1));
        assert!(!fits((2, 7), &[], 1));
    }

    #[test]
    fn a_jump_lies_along_no_other_and_over_no_end() {
        let upright = [(2, 26)];
        assert!(fits((3, 27), &upright, 8));
        assert!(!fits((35, 11), &upright, 8));
        assert!(!fits((14, 28), &upright, 8));
        assert!(!fits((13, 34), &upright, 8));
        assert!(!fits((26, 16), &upright, 8));
    }

    #[test]
    fn crossings_are_few() {
        let upright = [(3, 34)];
        assert!(fits((11, 16), &upright, 4));
        assert!(!fits((11, 16), &upright, 3));
        assert!(!fits((23, 28), &[(3, 34), (11, 16)], 8));
    }
}
