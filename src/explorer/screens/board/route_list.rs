//! The route in the panel, one throw to a line.

use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::Facts;
use crate::board::Throw;
use crate::explorer::ui::Pen;
use crate::words::{grouped, jump_label};

/// How much a line says. Large numbers leave room for less and less.
#[derive(Clone, Copy)]
enum Detail {
    /// `roll 6  45 → 51`
    Full,
    /// `roll 6 → 51`
    Short,
    /// Only the square where the throw ends.
    Least,
}

/// The digits that each column needs, so that the lines align.
struct Columns {
    number: usize,
    roll: usize,
    from: usize,
}

/// At most `rows` lines, scrolled to the throw that has to be in view.
pub fn lines(pen: &Pen<'_>, facts: &Facts<'_>, width: usize, rows: usize) -> Vec<Line<'static>> {
    let throws = facts.listed_throws();
    let count = if throws.len() > rows {
        rows.saturating_sub(1)
    } else {
        throws.len()
    };
    let first = facts
        .throw_in_view
        .saturating_sub(count / 2 + 1)
        .min(throws.len() - count);
    let listed = &throws[first..first + count];

    let columns = Columns {
        number: (first + count).to_string().len(),
        roll: most_digits(listed.iter().map(|throw| throw.roll)),
        from: most_digits(listed.iter().map(|throw| throw.from)),
    };
    let mut lines = Vec::new();
    for detail in [Detail::Full, Detail::Short, Detail::Least] {
        let numbered = (first + 1..).zip(listed);
        lines = numbered
            .map(|(number, &throw)| line(pen, facts, number, throw, detail, &columns))
            .collect();
        if lines
            .iter()
            .all(|line| pen.width(&line.to_string()) <= width)
        {
            break;
        }
    }
    if count < throws.len() && rows > 0 {
        let more = grouped((throws.len() - count) as u64);
        lines.push(Line::styled(
            format!("+{more} more · Tab scrolls"),
            pen.theme.faint,
        ));
    }
    lines
}

fn most_digits(numbers: impl Iterator<Item = u32>) -> usize {
    numbers.max().unwrap_or(0).to_string().len()
}

fn line(
    pen: &Pen<'_>,
    facts: &Facts<'_>,
    number: usize,
    throw: Throw,
    detail: Detail,
    columns: &Columns,
) -> Line<'static> {
    let theme = pen.theme;
    let has_cursor = match facts.roll {
        Some(_) => number == facts.throw_in_view,
        None => facts.cursor == throw.landed || facts.cursor == throw.to,
    };
    let emphasis = if has_cursor {
        Style::new().bold()
    } else {
        Style::new()
    };
    let mut line = Line::from(vec![
        Span::styled(format!(" {number:>0$} ", columns.number), theme.stop),
        Span::styled(movement(throw, detail, columns), emphasis),
    ]);
    if let Some(jump) = throw.jump() {
        line.push_span(Span::styled(
            format!(" {}", jump_label(jump)),
            theme.jump(jump.kind()).bold(),
        ));
    }
    if has_cursor {
        line.style(theme.shaded)
    } else {
        line
    }
}

fn movement(throw: Throw, detail: Detail, columns: &Columns) -> String {
    let Throw {
        from, roll, landed, ..
    } = throw;
    match detail {
        Detail::Full => format!(
            " roll {roll:<0$}  {from:>1$} → {landed}",
            columns.roll, columns.from
        ),
        Detail::Short => format!(" roll {roll} → {landed}"),
        Detail::Least if throw.jump().is_some() => String::new(),
        Detail::Least => format!(" → {landed}"),
    }
}
