//! Turns items into statements, using each item's value and its neighbours.

use std::iter::Peekable;

use regex::regex;

use super::Meaning::{self, Jumps, Unknown};
use super::Value::{Group, List, Nothing, Number};
use super::{Item, Items, Separator, Shape};
use crate::formats::native::names::{self, Keyword};
use crate::formats::native::{Piece, Setting};

pub(super) fn statements(text: Piece<'_>) -> impl Iterator<Item = Item<'_>> {
    let mut items = Items::of(text).peekable();
    std::iter::from_fn(move || {
        let mut item = items.next()?;
        item.meaning = meaning_in_context(&item);
        if let Some(end) = end_of_bare_list(&item, &mut items) {
            item.value = List(text.between(item.head.end(), end));
            item.whole = text.between(item.whole.start, end);
        }
        Some(item)
    })
}

/// Some names depend for their meaning on their value, or on their being outside a record.
fn meaning_in_context(item: &Item<'_>) -> Meaning {
    let is_list = |group: Piece<'_>| item.is_assigned && !group.starts_with('(');
    let is_matrix = |group| item.name.text == "arr" && Shape::of(group) == Shape::Matrix;
    let is_match = || regex!(r"(?-u:\b)match ").is_match(&item.head);
    let is_size = || matches!(item.value, Number(_)) || item.grid().is_some();
    match (item.meaning, names::keyword(&item.name), item.value) {
        (_, _, Group(group)) if is_matrix(group) => Unknown,
        // The name in `match target {…}` is that of a square, and says nothing about the arms.
        (Meaning::End(_) | Meaning::Setting(_), _, Group(_)) if is_match() => Unknown,
        (Meaning::Setting(Setting::Squares), _, Group(_)) => Unknown,
        // A name as short as `s` or `l` speaks of jumps only before a list.
        (Unknown, Some(Keyword::Jumps(kind)), Group(group)) if is_list(group) => Jumps(kind),
        (meaning, _, Group(_)) => meaning,
        (_, Some(Keyword::Set(Setting::Start)), _) => Meaning::Setting(Setting::Start),
        (_, Some(Keyword::Grid), _) if is_size() => Meaning::Setting(Setting::Size),
        (meaning, ..) => meaning,
    }
}

/// If `first` opens a list with no brackets, this takes the rest of it, up to the next name.
fn end_of_bare_list(first: &Item<'_>, items: &mut Peekable<Items<'_>>) -> Option<usize> {
    let (is_list, own_end) = (matches!(first.meaning, Jumps(_)), first.whole.end());
    let is_linked = items
        .peek()
        .is_some_and(|next| next.separator >= Separator::Dash);
    let may_start = first.name.is_empty() && first.separator != Separator::Link;
    let (mut end, spans_lines) = match first.value {
        Number(_) if is_list || is_linked && may_start => (Some(own_end), true),
        // In YAML, `snakes:` above another name is an empty list.
        Nothing if is_list && first.head.ends_with(':') => (items.peek().map(|_| own_end), false),
        Nothing if is_list && !first.is_assigned => (None, false),
        // Behind `snakes = {…}`, only a comma or a dot goes on with the list.
        Group(group) if is_list => (None, group.starts_with('(')),
        _ => return None,
    };
    let goes_on = |next: &Item<'_>| match next.value {
        Group(_) if next.separator == Separator::Dot => next.meaning == Unknown,
        Group(_) | Number(_) => {
            next.name.is_empty() && (spans_lines || next.separator == Separator::Comma)
        }
        _ => false,
    };
    while let Some(next) = items.next_if(goes_on) {
        end = Some(next.whole.end());
    }
    end
}
