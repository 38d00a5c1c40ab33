//! The squares and their numbers.

use super::markup::haloed;
use super::{CELL, HEADING};
use crate::board::{Jump, Rules, Square};
use crate::picture::Handout;
use crate::picture::shape::{Axis, Point};
use crate::scene::Role;
use crate::words::jump_label;

pub struct Page {
    pub rules: Rules,
    pub left: f64,
}

impl Page {
    pub fn corner(&self, square: Square) -> Point {
        let (row, column) = self.rules.matrix_index(square);
        Point {
            x: self.left + CELL * f64::from(column),
            y: HEADING + CELL * f64::from(row),
        }
    }

    pub fn axis(&self, jump: Jump) -> Axis {
        // Right of centre, clear of the number and the label.
        let anchor = |square| {
            let Point { x, y } = self.corner(square);
            Point {
                x: x + CELL * 0.6,
                y: y + CELL * 0.52,
            }
        };
        Axis::new(anchor(jump.from), anchor(jump.to))
    }

    pub fn square(&self, square: Square, role: Role) -> String {
        let Point { x, y } = self.corner(square);
        let fill = match role {
            Role::Stop(_) => "#ffd23f",
            Role::Landing => "#ffeda8",
            _ if square.is_multiple_of(2) => "#dfeee6",
            _ => "#fffaf0",
        };
        let tile = format!(
            r##"<rect x="{x}" y="{y}" width="{CELL}" height="{CELL}" fill="{fill}" stroke="#444"/>"##
        );
        if !matches!(role, Role::Stop(_) | Role::Landing) {
            return tile;
        }
        let dashes = if role == Role::Landing {
            r#" stroke-dasharray="7 5""#
        } else {
            ""
        };
        let (x, y, side) = (x + 2.0, y + 2.0, CELL - 4.0);
        format!(
            r##"{tile}<rect x="{x}" y="{y}" width="{side}" height="{side}" fill="none" stroke="#111" stroke-width="3"{dashes}/>"##
        )
    }

    pub fn labels(&self, square: Square, handout: &Handout<'_>) -> String {
        let Point { x, y } = self.corner(square);
        let mut labels = haloed("number", x + 7.0, y + 21.0, &square.to_string());
        let word = [
            (self.rules.squares(), "FINISH"),
            (self.rules.start(), "START"),
        ]
        .into_iter()
        .find(|&(at, _)| at == square);
        if let Some(label) = handout
            .scene
            .board
            .jump_from(square)
            .map(jump_label)
            .or(word.map(|(_, word)| word.into()))
        {
            labels += &haloed("label", x + 7.0, y + CELL - 8.0, &label);
        }
        if let Role::Stop(number) = handout.scene.role(square) {
            let (x, y, size) = (
                x + CELL - 18.0,
                y + 18.0,
                [15, 15, 13, 10].get(number.to_string().len()).unwrap_or(&7),
            );
            labels += &format!(
                r##"<circle cx="{x}" cy="{y}" r="12" fill="#111" stroke="#fff"/><text x="{x}" y="{y}" dy=".35em" font-size="{size}" font-weight="bold" text-anchor="middle" style="fill:#fff">{number}</text>"##
            );
        }
        labels
    }
}
