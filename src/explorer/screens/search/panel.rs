//! The lesson's panel: the pseudocode, its variables, the queue, the work so far, and a key to
//! the marks. A tall panel also has the arrays.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;

use super::{arrays, queue};
use crate::explorer::ui::Pen;
use crate::playback::{Player, pseudocode};

/// A row each for the variables, the queue's heading, its boxes, the work, and the first line of
/// a long message.
const LEAST_ROWS: usize = 5;
const USUAL_QUEUE_ROWS: usize = 2;
const MORE_QUEUE_ROWS: usize = 2;
/// A blank row goes after the pseudocode, the variables and the queue.
const GAPS: usize = 3;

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

/// The rows that no section has been given yet.
struct SpareRows(usize);

impl SpareRows {
    /// Takes that many rows, if there are so many left.
    fn take(&mut self, rows: usize) -> bool {
        let is_enough = rows <= self.0;
        if is_enough {
            self.0 -= rows;
        }
        is_enough
    }
}

/// The form that each section below the pseudocode has room for.
struct Sections {
    queue_rows: usize,
    has_long_work: bool,
    has_long_variables: bool,
    has_legend: bool,
    has_gaps: bool,
    rows_for_arrays: usize,
}

impl Sections {
    /// Gives out the rows in order of need. `legend_rows` is `None` if no legend applies.
    fn fitting(rows: usize, does_brief_work_fit: bool, legend_rows: Option<usize>) -> Self {
        let mut spare = SpareRows(rows.saturating_sub(LEAST_ROWS));
        let needs_long_work = !does_brief_work_fit && spare.take(1);
        let mut queue_rows = 1;
        if spare.take(USUAL_QUEUE_ROWS - queue_rows) {
            queue_rows = USUAL_QUEUE_ROWS;
        }
        let has_long_work = needs_long_work || spare.take(1);
        let has_long_variables = spare.take(1);
        let has_legend = legend_rows.is_some_and(|rows| spare.take(rows));
        let has_gaps = spare.take(GAPS);
        let leaves_room_for_arrays = spare.0 >= MORE_QUEUE_ROWS + 3 * arrays::STRIP_HEIGHT;
        if leaves_room_for_arrays && spare.take(MORE_QUEUE_ROWS) {
            queue_rows += MORE_QUEUE_ROWS;
        }
        Self {
            queue_rows,
            has_long_work,
            has_long_variables,
            has_legend,
            has_gaps,
            rows_for_arrays: spare.0,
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
    let width = usize::from(area.width);
    let title = title(player, steps_a_second);
    let mut lines = vec![Line::styled(format!("{title:^width$}"), pen.theme.stop)];
    lines.extend(code(pen, player, width));

    let brief_work = Some(brief_work(player)).filter(|text| pen.width(text) <= width);
    let legend = beside.legend();
    let sections = Sections::fitting(
        usize::from(area.height).saturating_sub(lines.len()),
        brief_work.is_some(),
        (!player.holds_a_path()).then_some(legend.len()),
    );
    let work = if sections.has_long_work {
        long_work(pen, player, width)
    } else {
        brief_work.into_iter().collect()
    };
    let variables = if sections.has_long_variables {
        pseudocode::variables(player).to_vec()
    } else {
        vec![brief_variables(pen, player, width)]
    };
    let gap = sections.has_gaps.then(Line::default);

    lines.extend(gap.clone());
    lines.extend(styled(variables, pen.theme.key));
    lines.extend(gap.clone());
    let below_queue = lines.len() + 1 + sections.queue_rows;
    lines.extend(queue::lines(pen, player, width, sections.queue_rows));
    lines.resize(below_queue, Line::default());
    if sections.has_legend {
        lines.extend(
            legend
                .iter()
                .map(|&text| Line::styled(text, pen.theme.faint)),
        );
    }
    lines.extend(gap);
    lines.extend(styled(work, Style::new()));
    lines.extend(arrays::lines(pen, player, width, sections.rows_for_arrays));
    pen.lines(area, &lines);
}

fn styled(texts: Vec<String>, style: Style) -> impl Iterator<Item = Line<'static>> {
    texts.into_iter().map(move |text| Line::styled(text, style))
}

/// `s=13 dist[s]=2 roll=3 t=16`, or as many whole variables as fit.
fn brief_variables(pen: &Pen<'_>, player: &Player, width: usize) -> String {
    let all = pseudocode::variables(player).join(" ");
    let tight = all.replace(" = ", "=").replace("   ", " ");
    pen.wrap(&tight, width).swap_remove(0)
}

/// `78 taken, 457 rolls ≤ 6×100`
fn brief_work(player: &Player) -> String {
    let work = player.work();
    let rolls = if work.rolls == "1" { "roll" } else { "rolls" };
    let bound = work.most_rolls.map(|most| format!(" ≤ {most}"));
    format!(
        "{} taken, {} {rolls}{}",
        work.taken,
        work.rolls,
        bound.unwrap_or_default()
    )
}

fn long_work(pen: &Pen<'_>, player: &Player, width: usize) -> Vec<String> {
    let work = player.work();
    let rolls = format!("Rolls tried: {}", work.rolls);
    let with_bound = work.most_rolls.map(|most| format!("{rolls} ≤ {most}"));
    let with_bound = with_bound.filter(|text| pen.width(text) <= width);
    vec![
        format!("Taken out: {}", work.taken),
        with_bound.unwrap_or(rolls),
    ]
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
