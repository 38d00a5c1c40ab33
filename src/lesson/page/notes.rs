//! What stands around a picture: its queue, its caption, its rolls and its code.

use super::table;
use super::words::code_line;
use crate::lesson::{Figure, Picture};
use crate::picture::palette::PRINT;
use crate::picture::svg::markup::escaped;
use crate::picture::svg::slide;
use crate::playback::{Frontier, FrontierItem, Moment, Slot};

const MOST_ROLLS: usize = 20;
const MOST_BOXES: usize = 15;

/// A search that `is_alone`, with no words to explain it, also gets its code and a key.
pub fn of_figure(figure: &Figure<'_>, is_alone: bool) -> String {
    let (mut queue, mut listing) = (String::new(), String::new());
    let mut notes = match figure.caption() {
        caption if caption.is_empty() => caption,
        caption => format!("<p class=\"caption\">{}</p>", escaped(&caption)),
    };
    if let sums @ [_, ..] = &figure.working()[..] {
        let lines = sums.iter().map(|sum| code_line("span", sum));
        notes += &format!("<pre>{}</pre>", String::from_iter(lines));
    }
    if let Some(player) = figure.player() {
        let moment = player.moment();
        if figure.shows_queue() {
            queue = frontier(&moment.frontier);
        }
        if figure.lists_rolls() {
            notes += &rolls(&moment);
        }
        if figure.shows_code() || is_alone {
            listing = code(&moment);
        }
        if is_alone {
            let key = match figure.picture() {
                Picture::Board(_) | Picture::Graph(_) => slide::key(player),
                Picture::Tree(_) | Picture::Table(_) => "",
            };
            notes += &format!("<p class=\"key\"><b>{}.</b> {key}</p>", moment.progress);
        }
    }
    format!("{queue}<div class=\"notes\">{notes}</div>{listing}")
}

fn frontier(frontier: &Frontier) -> String {
    let slots = frontier.slots(MOST_BOXES);
    let slot_html = |slot: &Slot| match slot {
        Slot::Item(item) => entry(item),
        Slot::More => format!("<i>{} more</i> ", frontier.len + 1 - slots.len()),
    };
    let boxes: String = slots.iter().map(slot_html).collect();
    let contents = match frontier.ends {
        _ if frontier.len == 0 => "<i>is empty</i>".into(),
        [left, right] => format!("<i>{left}</i> {boxes}<i>{right}</i>"),
    };
    let name = &frontier.name;
    format!("<p class=\"frontier\"><b>{name}</b> {contents}</p>")
}

/// What its look says is also there in words, for a screen reader.
fn entry(item: &FrontierItem) -> String {
    let (colour, label) = (PRINT.layer(item.layer).full, item.label());
    if item.is_stale {
        let mark = r#"<span aria-hidden="true">×</span><span class="unseen"> stale,</span>"#;
        return format!(r#"<span class="entry stale">{label} {mark}</span> "#);
    }
    let (class, word) = if item.is_new {
        ("entry new", r#"<span class="unseen"> new,</span>"#)
    } else {
        ("entry", "")
    };
    format!(r#"<span class="{class}" style="--layer:{colour}">{label}{word}</span> "#)
}

fn rolls(moment: &Moment) -> String {
    if moment.rolls.rolls.is_empty() {
        return String::new();
    }
    let heading = moment.rolls.heading();
    let list = table::html(&moment.rolls.table(), MOST_ROLLS);
    format!("<div class=\"rolls\"><b>{heading}</b>{list}</div>")
}

/// The lines that have just run are marked, and so are the variables that they have set.
fn code(moment: &Moment) -> String {
    let tag = |is_marked| if is_marked { "mark" } else { "span" };
    let mut lines = String::new();
    for line in &moment.code {
        let flag = if line.is_changed { '!' } else { ' ' };
        lines += &code_line(tag(line.is_current), &format!("{flag}{}", line.text));
    }
    let mut variables = String::new();
    for variable in &moment.variables {
        let (tag, words) = (tag(variable.is_new), escaped(&variable.to_string()));
        variables += &format!("<{tag}>{words}</{tag}> ");
    }
    format!("<div class=\"listing\"><pre>{lines}</pre><code>{variables}</code></div>")
}
