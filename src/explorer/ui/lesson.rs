//! The lesson's panel: the pseudocode, its variables, the queue, and a key to the marks.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;

use super::pen::Pen;
use super::queue;
use crate::lesson::{Player, pseudocode};

const LEAST_QUEUE_ROWS: usize = 2;
const MOST_QUEUE_ROWS: usize = 6;

/// What the lesson's panel stands beside.
#[derive(Clone, Copy)]
pub struct Beside {
    pub is_tree: bool,
    pub is_pixels: bool,
}

impl Beside {
    /// A key to the marks. It has no numbers, which would read as part of the search.
    fn legend(self) -> &'static [&'static str] {
        match (self.is_tree, self.is_pixels) {
            (false, false) => &["(n) waiting   =n done", " ↑  new       ×  seen"],
            (false, true) => &["● waiting   ○ done", "━ new       ─ seen"],
            (true, false) => &["(n) waiting   ▲▼ a jump"],
            (true, true) => &["framed: waiting  ▲▼ a jump"],
        }
    }
}

pub fn draw(
    pen: &mut Pen<'_>,
    area: Rect,
    player: &Player,
    steps_a_second: Option<f32>,
    beside: Beside,
) {
    let (width, height) = (usize::from(area.width), usize::from(area.height));
    let title = title(player, steps_a_second);
    let mut lines = vec![Line::styled(format!("{title:^width$}"), pen.theme.stop)];
    lines.extend(code(pen, player, width));

    let mut legend = beside.legend();
    let variables = pseudocode::variables(player).map(|text| Line::styled(text, pen.theme.key));
    let needed = lines.len() + variables.len() + 1 + LEAST_QUEUE_ROWS + legend.len();
    if height < needed {
        legend = &[];
    }
    let gap = if height >= needed + 4 {
        vec![Line::default()]
    } else {
        Vec::new()
    };
    lines.extend([&gap[..], &variables, &gap].concat());

    let rows = height
        .saturating_sub(lines.len() + 1 + gap.len() + legend.len())
        .clamp(1, MOST_QUEUE_ROWS);
    let legend_top = lines.len() + 1 + rows + gap.len();
    lines.extend(queue::lines(pen, player, width, rows));
    lines.resize(legend_top, Line::default());
    lines.extend(
        legend
            .iter()
            .map(|&text| Line::styled(text, pen.theme.faint)),
    );
    pen.lines(area, &lines);
}

fn title(player: &Player, steps_a_second: Option<f32>) -> String {
    let name = player.description().title;
    match steps_a_second {
        Some(speed) => format!("{name}, by {}, {speed}/s", player.size().name()),
        None => format!("{name}, by {}", player.size().name()),
    }
}

/// An arrow marks the lines that have just run, and `!` the lines that a variant changes.
fn code(pen: &Pen<'_>, player: &Player, width: usize) -> Vec<Line<'static>> {
    let theme = pen.theme;
    let mut lines = Vec::new();
    for line in pseudocode::lines(player) {
        let (arrow, mut style) = if line.is_current {
            ('▸', theme.shaded.patch(theme.accent))
        } else {
            (' ', Style::new())
        };
        let mut flag = ' ';
        if line.is_changed {
            flag = '!';
            style = theme.warning.reversed();
        }
        let text = format!("{arrow}{flag}{}", line.text);
        lines.push(Line::styled(format!("{text:<width$}"), style));
    }
    lines
}
