//! The board as an SVG page. Outlines and shades carry everything, so it prints in black and white.

use super::shape::{Axis, Point};
use super::{AnswerKey, Handout};
use crate::board::{Jump, Rules, Square};
use crate::scene::Role;
use crate::words::{joined, jump_label, printable, summary};

const CELL: f64 = 80.0;
const MARGIN: f64 = 40.0;
const HEADING: f64 = 104.0;
const LEAST_WIDTH: f64 = 560.0;
const KEY_LINE: f64 = 26.0;
const SNAKE_SKINS: [&str; 4] = ["#2f7d4a", "#b8402f", "#35639f", "#7a4a9c"];

const STYLE: &str = "text{font-family:'DejaVu Sans',Verdana,sans-serif;fill:#1c1c1c}\
.number,.label{font-weight:bold}.number{font-size:17px}.label{font-size:13px}\
.halo{fill:#fff;stroke:#fff;stroke-width:4px;stroke-linejoin:round}\
.wood{fill:none;stroke-linecap:round}";

pub fn draw(handout: &Handout<'_>) -> String {
    let rules = handout.scene.board.rules();
    let (board_width, board_height) = (
        CELL * f64::from(rules.columns()),
        CELL * f64::from(rules.rows()),
    );
    let width = board_width.max(LEAST_WIDTH) + 2.0 * MARGIN;
    let page = Page {
        rules,
        left: (width - board_width) / 2.0,
    };
    let title = escaped(&handout.title);
    // A long title shrinks to fit the page.
    let title_size =
        ((width - 2.0 * MARGIN) / (0.7 * handout.title.chars().count() as f64)).clamp(6.0, 28.0);

    let mut parts = vec![
        format!(
            r#"<text x="{MARGIN}" y="56" font-size="{title_size:.0}" font-weight="bold">{title}</text>"#
        ),
        format!(
            r#"<text x="{MARGIN}" y="84" font-size="16">{}</text>"#,
            summary(handout.scene.board)
        ),
    ];
    parts.extend(
        (1..=rules.squares()).map(|square| page.square(square, handout.scene.role(square))),
    );
    let (ladders, snakes) = handout.scene.board.ladders_and_snakes();
    parts.extend(ladders.into_iter().map(|jump| ladder(page.axis(jump))));
    parts.extend(
        snakes
            .into_iter()
            .zip(SNAKE_SKINS.iter().cycle())
            .map(|(jump, skin)| snake(page.axis(jump), skin)),
    );
    parts.extend((1..=rules.squares()).map(|square| page.labels(square, handout)));

    let mut bottom = HEADING + board_height + 30.0;
    let start = if rules.start() == 0 {
        "Start off the board"
    } else {
        "Start on 1"
    };
    let legend = format!(
        "{start} and land exactly on {}. ▲ climbs, ▼ slides; one jump a throw.",
        rules.squares()
    );
    parts.push(format!(
        r#"<text x="{MARGIN}" y="{bottom}" font-size="14">{legend}</text>"#
    ));
    if let Some(key) = &handout.scene.answer().map(AnswerKey::new) {
        parts.extend(answer_key(key, width, &mut bottom));
    }
    let height = bottom + MARGIN;
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 {width} {height}\" width=\"{width}\" height=\"{height}\">\n\
         <title>{title}</title>\n<style>{STYLE}</style>\n<rect width=\"{width}\" height=\"{height}\" fill=\"#fff\"/>\n{}\n</svg>\n",
        joined(parts, "\n")
    )
}

fn escaped(text: &str) -> String {
    printable(text)
        .replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
}

struct Page {
    rules: Rules,
    left: f64,
}

impl Page {
    fn corner(&self, square: Square) -> Point {
        let (row, column) = self.rules.matrix_index(square);
        Point {
            x: self.left + CELL * f64::from(column),
            y: HEADING + CELL * f64::from(row),
        }
    }

    fn axis(&self, jump: Jump) -> Axis {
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

    fn square(&self, square: Square, role: Role) -> String {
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

    fn labels(&self, square: Square, handout: &Handout<'_>) -> String {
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

/// Text with a white edge, which keeps it legible over a snake or a ladder.
fn haloed(class: &str, x: f64, y: f64, text: &str) -> String {
    format!(
        r#"<text class="{class} halo" x="{x}" y="{y}">{text}</text><text class="{class}" x="{x}" y="{y}">{text}</text>"#
    )
}

fn path(points: impl IntoIterator<Item = Point>) -> String {
    format!(
        "M{}",
        joined(
            points
                .into_iter()
                .map(|Point { x, y }| format!("{x:.1} {y:.1}")),
            "L"
        )
    )
}

fn ladder(axis: Axis) -> String {
    const HALF_WIDTH: f64 = 10.0;
    // The cap on rungs keeps the file in proportion to the number of jumps.
    let gap = axis.rung_gap((axis.length / 80.0).max(19.0));
    let rungs = (0..(axis.length / gap).round() as u32).map(|rung| (f64::from(rung) + 0.5) * gap);
    let rungs: String = rungs
        .map(|along| path([axis.at(along, -HALF_WIDTH), axis.at(along, HALF_WIDTH)]))
        .collect();
    let rails = [-HALF_WIDTH, HALF_WIDTH]
        .map(|side| path([axis.at(0.0, side), axis.at(axis.length, side)]))
        .concat();
    [
        (&rungs, "#3a2410", 5.0),
        (&rungs, "#efc88a", 2.6),
        (&rails, "#3a2410", 6.5),
        (&rails, "#e0a95a", 3.8),
    ]
    .map(|(d, colour, width)| {
        format!(r#"<path class="wood" d="{d}" stroke="{colour}" stroke-width="{width}"/>"#)
    })
    .concat()
}

fn snake(axis: Axis, skin: &str) -> String {
    let bend_length = (axis.length / 16.0).max(62.0);
    let spine = |along: f64| axis.spine(along, bend_length, 14.0);
    let heading = |along: f64| Axis::new(spine(along), spine(along + 1.0));
    let steps = (axis.length / 5.0).clamp(16.0, 160.0) as u32;
    let places = || (0..=steps).map(|step| axis.length * f64::from(step) / f64::from(steps));
    let flank = |side: f64| {
        move |along: f64| heading(along).at(0.0, side * (0.6 + 7.0 * axis.girth(along, 110.0)))
    };
    let body = path(
        places()
            .map(flank(1.0))
            .chain(places().rev().map(flank(-1.0))),
    );
    let spots = path(
        places()
            .take_while(|&along| axis.girth(along, 110.0) > 0.45)
            .map(spine),
    );

    let (Point { x, y }, behind) = (spine(0.0), spine(8.0));
    let angle = (y - behind.y).atan2(x - behind.x).to_degrees();
    let head = format!(
        r##"<g transform="translate({x:.1} {y:.1}) rotate({angle:.0})"><path d="M12 0h8l5 -4m-5 4l5 4" fill="none" stroke="#a01010" stroke-width="1.8" stroke-linecap="round"/><path d="M-11 0C-11 -15 15 -11 15 0C15 11 -11 15 -11 0Z" fill="{skin}" stroke="#111" stroke-width="1.5"/>{}</g>"##,
        [-5, 5].map(|y| format!(r##"<circle cx="3" cy="{y}" r="3.3" fill="#fff"/><circle cx="4" cy="{y}" r="1.7"/>"##)).concat()
    );
    format!(
        r##"<path d="{body}Z" fill="{skin}" stroke="#111" stroke-width="1.5" stroke-linejoin="round"/><path d="{spots}" fill="none" stroke="#fff3c4" stroke-width="4" stroke-linecap="round" stroke-dasharray="1 11"/>{head}"##
    )
}

/// The headline, then the throws in as many columns as fit.
fn answer_key(key: &AnswerKey, width: f64, bottom: &mut f64) -> Vec<String> {
    let top = *bottom + 42.0;
    let column_width = 10.0
        * key
            .lines
            .iter()
            .map(|line| line.chars().count())
            .max()
            .unwrap_or(1) as f64
        + 24.0;
    let rows = key
        .lines
        .len()
        .div_ceil(((width - 2.0 * MARGIN) / column_width).max(1.0) as usize)
        .max(1);
    *bottom = top + KEY_LINE * rows as f64;

    let headline = format!(
        r#"<text x="{MARGIN}" y="{top}" font-size="22" font-weight="bold">{}</text>"#,
        key.headline
    );
    let throws = key.lines.iter().enumerate().map(|(index, line)| {
        let (x, y) = (
            MARGIN + column_width * (index / rows) as f64,
            top + KEY_LINE * (1 + index % rows) as f64 + 4.0,
        );
        format!(r#"<text x="{x}" y="{y}" font-size="16">{line}</text>"#)
    });
    [headline].into_iter().chain(throws).collect()
}
