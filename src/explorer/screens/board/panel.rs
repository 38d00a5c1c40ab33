//! The board's panel: the answer, the route throw by throw, the inspector and the overview.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::{AnswerState, Facts, inspector, overview, route_list};
use crate::explorer::screens::walk::die;
use crate::explorer::ui::{Drawing, PANEL_WIDTH, Panel, Pen};
use crate::picture::geometry::Window;
use crate::picture::scene::Scene;
use crate::report;
use crate::search::{Answer, DeadEnd};
use crate::words::{self, counted, grouped};

/// Other sections give way before the route's list gets shorter than this.
const LEAST_ROUTE_ROWS: usize = 4;
/// A shorter panel has no room for the overview.
const LEAST_HEIGHT_FOR_OVERVIEW: usize = 16;

/// Draws the scene, and the panel wherever there is room for it.
pub fn beside_board<'a>(scene: Scene<'a>, facts: Facts<'a>) -> Drawing<'a> {
    Box::new(move |surface| {
        let layout = surface.layout(&scene);
        let window = surface.board(&layout, &scene);
        match layout.panel {
            Panel::Beside(area) => beside(&mut surface.pen, area, &facts, &window),
            Panel::Below(area) => below(&mut surface.pen, area, &facts),
            Panel::None => surface.headline = Some(headline(facts.answer)),
        }
    })
}

pub fn headline(answer: AnswerState<'_>) -> String {
    match answer.known() {
        Some(answer) => words::headline(answer.throws()),
        None => "Shortest: ?".into(),
    }
}

/// The sections run down one column, with a blank line between them.
fn beside(pen: &mut Pen<'_>, area: Rect, facts: &Facts<'_>, window: &Window) {
    let (width, height) = (usize::from(area.width), usize::from(area.height));
    let mut lines = heading(pen, facts, width);
    let inspector = about_the_square(pen, facts, width);
    let mut foot = Vec::new();
    if !window.shows_all() && height >= LEAST_HEIGHT_FOR_OVERVIEW {
        foot = overview::lines(pen, window, area);
    }

    let rows_left = height.saturating_sub(lines.len() + inspector.len() + foot.len() + 2);
    let route = route_list::lines(pen, facts, width, rows_left.max(LEAST_ROUTE_ROWS));
    for section in [route, inspector] {
        if !section.is_empty() {
            lines.push(Line::default());
            lines.extend(section);
        }
    }
    lines.resize(height - foot.len(), Line::default());
    lines.extend(foot);
    pen.lines(area, &lines);
}

/// The answer and the route flow down columns, and the inspector takes the last.
fn below(pen: &mut Pen<'_>, area: Rect, facts: &Facts<'_>) {
    let columns = (area.width / (PANEL_WIDTH - 2)).clamp(1, 3);
    let step = area.width / columns;
    let column = |index: u16| Rect {
        x: area.x + index * step,
        width: step.saturating_sub(1),
        ..area
    };
    let (width, height) = (usize::from(column(0).width), usize::from(area.height));

    let route_columns = (columns - 1).max(1);
    let mut lines = heading(pen, facts, width);
    let rows_left = (usize::from(route_columns) * height).saturating_sub(lines.len());
    lines.extend(route_list::lines(pen, facts, width, rows_left));
    for (index, lines) in (0..route_columns).zip(lines.chunks(height.max(1))) {
        pen.lines(column(index), lines);
    }
    if columns > 1 {
        let inspector = about_the_square(pen, facts, width);
        pen.lines(column(columns - 1), &inspector);
    }
}

/// While the token walks, the die takes the inspector's place.
fn about_the_square(pen: &Pen<'_>, facts: &Facts<'_>, width: usize) -> Vec<Line<'static>> {
    match facts.roll {
        Some(roll) => die::lines(pen, roll),
        None => inspector::lines(pen, facts, width),
    }
}

/// The headline as a banner, and a little more about the answer below it.
fn heading(pen: &Pen<'_>, facts: &Facts<'_>, width: usize) -> Vec<Line<'static>> {
    let theme = pen.theme;
    let dead_end = facts.answer.known().and_then(Answer::dead_end);
    let banner = if dead_end.is_some() {
        theme.warning.reversed()
    } else {
        theme.stop
    };
    let detail = match (facts.answer, dead_end) {
        _ if facts.game.is_some() => {
            format!("You: {}", counted(facts.listed_throws().len(), "throw"))
        }
        (AnswerState::Hidden, _) => "H reveals the answer".into(),
        (AnswerState::Pending, _) => String::new(),
        (AnswerState::Known(_), Some(dead_end)) => why_no_route(dead_end),
        (AnswerState::Known(answer), None) => about_the_routes(answer, facts),
    };
    let mut lines = vec![Line::styled(
        format!("{:^width$}", headline(facts.answer)),
        banner,
    )];
    lines.extend(pen.paragraph(&detail, theme.faint, width));
    lines
}

fn why_no_route(dead_end: &DeadEnd) -> String {
    let mut text = format!("Play gets as far as {}", dead_end.furthest);
    if let (Some(first), Some(last)) = (dead_end.snakes.first(), dead_end.snakes.last()) {
        text += &format!(": snakes on {} to {} block the way", first.from, last.from);
    }
    text
}

fn about_the_routes(answer: &Answer, facts: &Facts<'_>) -> String {
    let Some(distances) = facts.distances else {
        return String::new();
    };
    let total = distances
        .routes
        .total()
        .map_or("over 10^19".into(), grouped);
    let mut text = match u64::try_from(answer.index) {
        Ok(_) if distances.routes.total() == Some(1) => "The only shortest route".into(),
        Ok(index) => format!("Route {} of {total}", grouped(index + 1)),
        Err(_) => format!("Route {} from the end, of {total}", -answer.index),
    };
    if let Some(mean) = facts.mean {
        text += &match report::odds::average(mean) {
            Some(average) => format!("\nRandom play: {average} throws"),
            None => "\nRandom play may never end".into(),
        };
    }
    text
}
