//! The board as an SVG page. Outlines and shades carry everything, so it prints in black and white.

mod key;
mod ladder;
mod markup;
mod snake;
mod squares;

use super::{AnswerKey, Handout};
use crate::words::{joined, summary};
use key::answer_key;
use ladder::ladder;
use markup::escaped;
use snake::snake;
use squares::Page;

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
