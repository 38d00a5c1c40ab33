//! Turns items into statements, by settling what only their neighbours or their values can show.

use std::iter::Peekable;

use super::items::{Item, Items, Joint};
use super::lexer::Value;
use super::meaning::Meaning;
use super::shape::Shape;
use crate::format::names::{self, Keyword};
use crate::format::{Piece, Setting};

pub(super) fn statements(text: Piece<'_>) -> impl Iterator<Item = Item<'_>> {
    let mut items = Items::of(text).peekable();
    std::iter::from_fn(move || {
        let mut item = items.next()?;
        item.meaning = settled_meaning(&item);
        if let Some(end) = end_of_bare_list(&item, &mut items) {
            item.value = Value::List(text.between(item.head.end(), end));
            item.whole = text.between(item.whole.start, end);
        }
        Some(item)
    })
}

/// Some names depend for their meaning on their value, or on their being outside a record.
fn settled_meaning(item: &Item<'_>) -> Meaning {
    match (item.meaning, names::keyword(&item.name), item.value) {
        (_, _, Value::Group(group))
            if item.name.text == "arr" && Shape::of(group) == Shape::Matrix =>
        {
            Meaning::Unknown
        }
        (Meaning::Setting(Setting::Squares), _, Value::Group(_)) => Meaning::Unknown,
        // A name as short as `s` or `l` speaks of jumps only before a list.
        (Meaning::Unknown, Some(Keyword::Jumps(kind)), Value::Group(list))
            if item.is_assigned && !list.starts_with('(') =>
        {
            Meaning::Jumps(kind)
        }
        (meaning, _, Value::Group(_)) => meaning,
        (_, Some(Keyword::Set(Setting::Start)), _) => Meaning::Setting(Setting::Start),
        (_, Some(Keyword::Grid), Value::Number(_) | Value::Grid(..)) => {
            Meaning::Setting(Setting::Size)
        }
        (meaning, ..) => meaning,
    }
}

/// If `first` opens a list with no brackets, this takes the rest of it, up to the next name.
fn end_of_bare_list(first: &Item<'_>, items: &mut Peekable<Items<'_>>) -> Option<usize> {
    let is_list = matches!(first.meaning, Meaning::Jumps(_));
    let is_linked =
        first.name.is_empty() && items.peek().is_some_and(|next| next.joint >= Joint::Dash);
    let (mut end, spans_lines) = match first.value {
        Value::Number(_) if is_list || is_linked => (Some(first.whole.end()), true),
        // In YAML, `snakes:` above another name is an empty list.
        Value::Nothing if is_list && first.head.ends_with(':') => {
            return items.peek().map(|_| first.whole.end());
        }
        // Behind `snakes = {…}`, only a comma or a dot goes on with the list.
        Value::Group(group) if is_list => (None, group.starts_with('(')),
        Value::Nothing if is_list && !first.is_assigned => (None, false),
        _ => return None,
    };
    let goes_on = |next: &Item<'_>| match next.value {
        Value::Group(_) if next.joint == Joint::Dot => next.meaning == Meaning::Unknown,
        Value::Group(_) | Value::Number(_) => {
            next.name.is_empty() && (spans_lines || next.joint == Joint::Comma)
        }
        _ => false,
    };
    while let Some(next) = items.next_if(goes_on) {
        end = Some(next.whole.end());
    }
    end
}
