//! The explorer's panel: the answer, the route throw by throw, the inspector and the overview.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::layout::{PANEL_WIDTH, Panel};
use super::pen::Pen;
use super::window::Window;
use super::{inspector, overview};
use crate::app::App;
use crate::board::Throw;
use crate::editor::{Shown, Survey};
use crate::report::{self, jump_label};
use crate::words::{grouped, joined};

/// Other sections give way before the route list gets shorter than this.
const LEAST_ROUTE_ROWS: usize = 4;

pub struct Facts<'a> {
    pub app: &'a App,
    pub shown: Option<&'a Shown>,
    pub survey: Option<&'a Survey>,
}

pub fn headline(shown: Option<&Shown>) -> String {
    shown.map_or("Shortest: ?".into(), |shown| {
        report::headline(shown.answer())
    })
}

pub fn draw(pen: &mut Pen<'_>, panel: Panel, facts: &Facts<'_>, window: &Window) {
    match panel {
        Panel::Beside(area) => beside(pen, area, facts, window),
        Panel::Below(area) => below(pen, area, facts),
        Panel::None => {}
    }
}

fn beside(pen: &mut Pen<'_>, area: Rect, facts: &Facts<'_>, window: &Window) {
    let (width, height) = (usize::from(area.width), usize::from(area.height));
    let gap = || [Line::default()];
    let mut lines = answer(pen, facts, width);
    let overview = if window.shows_all() || height < 16 {
        Vec::new()
    } else {
        overview::lines(pen, window, area)
    };
    let inspector = inspector::lines(pen, facts, width);

    let room = height.saturating_sub(lines.len() + overview.len() + 2);
    let route = route(
        pen,
        facts,
        width,
        room.saturating_sub(inspector.len()).max(LEAST_ROUTE_ROWS),
    );
    if !route.is_empty() {
        lines.extend(gap().into_iter().chain(route));
    }
    lines.extend(gap().into_iter().chain(inspector));
    let mut foot = overview;
    let legend = legend(pen);
    if facts.shown.is_some() && lines.len() + legend.len() + foot.len() + 4 <= height {
        foot.splice(..0, legend.into_iter().chain(gap()));
    }
    lines.resize(height - foot.len(), Line::default());
    pen.lines(area, lines.iter().chain(&foot));
}

fn legend(pen: &Pen<'_>) -> [Line<'static>; 4] {
    let theme = pen.theme;
    [
        (" #n ", theme.stop, "the route's nth stop"),
        ("  * ", theme.landing, "it lands and jumps"),
        (" ▲n ", theme.ladder.bold(), "ladder up to n"),
        (" ▼n ", theme.snakes[0].bold(), "snake down to n"),
    ]
    .map(|(mark, style, meaning)| {
        Line::from(vec![
            Span::styled(mark, style),
            Span::styled(format!(" {meaning}"), theme.faint),
        ])
    })
}

/// The answer and the route flow down columns, and the inspector takes the last.
fn below(pen: &mut Pen<'_>, area: Rect, facts: &Facts<'_>) {
    let count = (area.width / (PANEL_WIDTH - 4)).clamp(1, 3);
    let step = area.width / count;
    let (width, height) = (
        usize::from(step.saturating_sub(1)),
        usize::from(area.height),
    );
    let column = |index: u16| Rect {
        x: area.x + index * step,
        width: width as u16,
        ..area
    };

    let mut lines = answer(pen, facts, width);
    let rows = (usize::from(count.max(2) - 1) * height).saturating_sub(lines.len());
    lines.extend(route(pen, facts, width, rows));
    for (index, lines) in (0..count).zip(lines.chunks(height.max(1))) {
        pen.lines(column(index), lines);
    }
    if count > 1 {
        let inspector = inspector::lines(pen, facts, width);
        pen.lines(column(count - 1), &inspector);
    }
}

pub fn paragraph(pen: &Pen<'_>, text: &str, style: Style, width: usize) -> Vec<Line<'static>> {
    pen.wrap(text, width)
        .into_iter()
        .map(|line| Line::styled(line, style))
        .collect()
}

fn answer(pen: &Pen<'_>, facts: &Facts<'_>, width: usize) -> Vec<Line<'static>> {
    let theme = pen.theme;
    let has_no_route = facts.shown.is_some_and(|shown| shown.result.is_err());
    let banner = if has_no_route {
        theme.warning.reversed()
    } else {
        theme.stop
    };
    let mut lines = vec![Line::styled(
        format!("{:^width$}", headline(facts.shown)),
        banner,
    )];

    let detail = match (facts.shown, facts.survey) {
        (None, _) => "H reveals the answer".into(),
        (
            Some(Shown {
                result: Err(dead_end),
                ..
            }),
            _,
        ) => {
            let heads = dead_end.snakes.first().zip(dead_end.snakes.last());
            let wall = heads.map(|(first, last)| {
                format!(": snakes on {} to {} block the way", first.from, last.from)
            });
            format!(
                "Play gets as far as {}{}",
                dead_end.furthest,
                wall.unwrap_or_default()
            )
        }
        (Some(_), None) => "counting routes…".into(),
        (Some(shown), Some(survey)) => joined(
            [route_number(shown.index, survey.routes.total())]
                .into_iter()
                .chain(survey.mean.map(report::odds::brief)),
            " · ",
        ),
    };
    lines.extend(paragraph(pen, &detail, theme.faint, width));
    lines
}

fn route_number(index: i64, total: Option<u64>) -> String {
    let total = total.map_or("over 10^19".into(), grouped);
    match index {
        0.. => format!("route {} of {total}", grouped(index.unsigned_abs() + 1)),
        _ => format!("route {} from the end, of {total}", -index),
    }
}

/// At most `rows` lines, scrolled to the throw in focus.
fn route(pen: &Pen<'_>, facts: &Facts<'_>, width: usize, rows: usize) -> Vec<Line<'static>> {
    let throws = facts.shown.map_or(&[][..], |shown| shown.route().throws());
    let is_cut = throws.len() > rows;
    let listed = if is_cut {
        rows.saturating_sub(1)
    } else {
        throws.len()
    };
    let first = facts
        .app
        .focus
        .saturating_sub(listed / 2 + 1)
        .min(throws.len() - listed);
    let throws_listed = &throws[first..first + listed];

    let digits = |number: usize| number.to_string().len();
    let widest = |part: fn(&Throw) -> u32| {
        digits(throws_listed.iter().map(part).max().unwrap_or(0) as usize)
    };
    let (order, roll, from) = (
        digits(first + listed) + 1,
        widest(|throw| throw.roll),
        widest(|throw| throw.from),
    );
    // Large numbers leave room for less and less.
    let forms: [&dyn Fn(&Throw) -> String; 3] = [
        &|throw| {
            format!(
                " roll {:<roll$}  {:>from$} → {}",
                throw.roll, throw.from, throw.landed
            )
        },
        &|throw| format!(" +{} → {}", throw.roll, throw.landed),
        &|throw| {
            format!(
                " +{}{}",
                throw.roll,
                if throw.jump().is_some() {
                    String::new()
                } else {
                    format!(" → {}", throw.to)
                }
            )
        },
    ];
    let label = |throw: &Throw| {
        throw
            .jump()
            .map(|jump| format!(" {}", jump_label(jump)))
            .unwrap_or_default()
    };
    let fits = |form: &&dyn Fn(&Throw) -> String| {
        throws_listed
            .iter()
            .all(|throw| order + pen.width(&(form(throw) + &label(throw))) <= width)
    };
    let form = forms.into_iter().find(fits).unwrap_or(forms[2]);

    let mut lines: Vec<Line<'_>> = (first + 1..)
        .zip(throws_listed)
        .map(|(number, throw)| {
            let has_cursor = [throw.landed, throw.to].contains(&facts.app.cursor);
            Line::from(vec![
                Span::styled(
                    format!("{:<order$}", format!("#{number}")),
                    pen.theme.accent,
                ),
                Span::styled(
                    form(throw),
                    if has_cursor {
                        Style::new().bold()
                    } else {
                        Style::new()
                    },
                ),
                Span::styled(
                    label(throw),
                    throw
                        .jump()
                        .map(|jump| pen.theme.jump(jump).bold())
                        .unwrap_or_default(),
                ),
            ])
            .style(if has_cursor {
                pen.theme.squares[1]
            } else {
                Style::new()
            })
        })
        .collect();
    if is_cut && rows > 0 {
        lines.push(Line::styled(
            format!(
                "+{} more · Tab scrolls",
                grouped((throws.len() - listed) as u64)
            ),
            pen.theme.faint,
        ));
    }
    lines
}
