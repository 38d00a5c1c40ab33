//! Fits a square's number, jump and mark into the room it has. The number always stays whole.

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::look::Look;
use super::pen::Pen;
use crate::board::{Jump, Square};
use crate::words::jump_label;

pub struct SquareText<'a> {
    pub rect: Rect,
    pub square: Square,
    pub jump: Option<Jump>,
    pub look: &'a Look,
}

impl SquareText<'_> {
    pub fn draw(&self, pen: &mut Pen<'_>) {
        // On a highlight, a label's own colour might not be legible.
        let coloured = self.jump.filter(|_| self.look.highlight.is_none());
        let label_style = coloured.map_or(Style::new(), |jump| pen.theme.jump(jump).bold());
        if self.rect.height == 1 {
            self.in_one_row(pen, label_style)
        } else {
            self.in_rows(pen, label_style)
        }
    }

    /// The number at the top left, the jump at the bottom left, and the mark wherever it fits.
    fn in_rows(&self, pen: &mut Pen<'_>, label_style: Style) {
        let Self {
            rect, square, look, ..
        } = *self;
        let (width, bottom) = (
            usize::from(rect.width),
            usize::from(rect.height).saturating_sub(1),
        );
        let number_end = match look.has_cursor {
            true => pen.write(rect, 0, 0, &format!("[{square}]"), Style::new()),
            false => pen.write(rect, 1, 0, &square.to_string(), Style::new()),
        };
        let label = self.jump.map(jump_label).unwrap_or_default();
        let (label_width, mark_width) = (label.chars().count(), look.mark.len());
        let margin = usize::from(width >= 7 && label_width + mark_width + 3 <= width);
        let mark_at = width.saturating_sub(mark_width + margin);

        let mark_row = if label_width <= mark_at {
            Some(bottom)
        } else if bottom > 1 {
            Some(1)
        } else {
            (number_end <= mark_at).then_some(0)
        };
        match (mark_row, self.jump) {
            // The mark takes the label's place, and the arrow moves up beside the number.
            (None, Some(jump)) => {
                let (column, row) = if mark_at > 0 {
                    (0, bottom)
                } else {
                    (width.saturating_sub(1), 0)
                };
                pen.write(
                    rect,
                    column,
                    row,
                    &jump.kind().arrow().to_string(),
                    label_style,
                )
            }
            _ => pen.write(rect, margin, bottom, &label, label_style),
        };
        pen.write(
            rect,
            mark_at,
            mark_row.unwrap_or(bottom),
            &look.mark,
            Style::new(),
        );
    }

    /// The arrow, the mark and the cursor follow the number, in the fullest form that fits.
    fn in_one_row(&self, pen: &mut Pen<'_>, label_style: Style) {
        let Self {
            rect, square, look, ..
        } = *self;
        let arrow = self
            .jump
            .map(|jump| jump.kind().arrow().to_string())
            .unwrap_or_default();
        let raised = if pen.theme.is_ascii {
            look.mark.clone()
        } else {
            superscript(&look.mark)
        };
        let marks = [
            &look.mark,
            &raised,
            look.mark.get(..1).unwrap_or_default(),
            "",
        ];
        let numbers = match look.has_cursor {
            true => vec![format!("[{square}]"), format!(">{square}")],
            false => vec![square.to_string()],
        };
        let mut forms = marks
            .into_iter()
            .flat_map(|mark| numbers.iter().map(move |number| (number.as_str(), mark)));
        let fits = |(number, mark): &(&str, &str)| {
            number.len() + arrow.chars().count() + mark.chars().count() <= rect.width.into()
        };
        let plain = square.to_string();
        let (number, mark) = forms.find(fits).unwrap_or((&plain, ""));

        let column = pen.write(rect, 0, 0, number, Style::new());
        let column = pen.write(rect, column, 0, &arrow, label_style);
        pen.write(rect, column, 0, mark, Style::new());
    }
}

/// `#12` as `¹²`, which needs no `#` to set it apart from the square's number.
fn superscript(mark: &str) -> String {
    const RAISED: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];
    match mark.strip_prefix('#') {
        Some(order) => order
            .chars()
            .filter_map(|digit| Some(RAISED[digit.to_digit(10)? as usize]))
            .collect(),
        None => mark.into(),
    }
}
