//! The shapes that a list of jumps takes: a map, pairs, objects, a flat list or plain text.

use super::cursor::{Cursor, OPENERS, QUOTES};
use crate::board::JumpKind;
use crate::format::Problem;
use crate::format::draft::{Draft, DraftJump};
use crate::format::names::{self, EndName};
use crate::format::scan::{Kind, Piece, Token, WrittenNumber};

pub(super) fn read(
    cursor: &mut Cursor<'_>,
    kind: Option<JumpKind>,
    draft: &mut Draft,
) -> Result<(), Problem> {
    if cursor
        .take_if(|token| token.is_word(&["null", "none"]))
        .is_some()
    {
        return Ok(());
    }
    if let Some(text) = cursor.string()? {
        return from_text(text, kind, draft);
    }
    cursor.skip_constructor();
    if !cursor.is_at("[{") {
        return from_text(take_number_lines(cursor), kind, draft);
    }
    cursor.each(|item| {
        item.skip_constructor();
        match item.inside() {
            Some(inside) if !inside.is_at_number() => draft.push(object(item, kind)?),
            Some(_) => draft.push(pair(item, kind)?),
            None => loose_pair(item, kind, draft),
        }
    })?;
    Ok(())
}

/// `[16, 6]`
fn pair(cursor: &mut Cursor<'_>, kind: Option<JumpKind>) -> Result<DraftJump, Problem> {
    let (mut ends, mut count) = ([None; 2], 0);
    let span = cursor.each(|end| {
        ends[count.min(1)] = Some(end.number()?);
        count += 1;
        end.take_link();
        Ok(())
    })?;
    match (ends, count) {
        ([Some(from), Some(to)], 2) => Ok(DraftJump::new(from, to, kind)),
        _ => Err(Problem::at(
            span,
            format!("a jump has 2 numbers, not {count}"),
        )),
    }
}

/// `16: 6` in a map, `16, 6` in a flat list, or `"16->6"`.
fn loose_pair(
    cursor: &mut Cursor<'_>,
    kind: Option<JumpKind>,
    draft: &mut Draft,
) -> Result<(), Problem> {
    let mut ahead = cursor.clone();
    if let Some(text) = ahead
        .string()?
        .filter(|text| text.tokens().nth(1).is_some())
    {
        *cursor = ahead;
        return from_text(text, kind, draft);
    }
    let from = cursor.number()?;
    if !cursor.take_link() {
        cursor.take(",");
    }
    if !cursor.is_at_number() && !cursor.is_at(OPENERS) {
        return Err(half_a_jump(from));
    }
    draft.push(DraftJump::new(from, cursor.number()?, kind))
}

/// `{"from": 16, "to": 6}`
fn object(cursor: &mut Cursor<'_>, mut kind: Option<JumpKind>) -> Result<DraftJump, Problem> {
    let (mut start, mut end) = (None, None);
    let span = cursor.each(|field| {
        let key = field.key()?;
        if let Some(name) = EndName::parse(key.text) {
            let slot = if name.is_start { &mut start } else { &mut end };
            kind = kind.or(name.kind);
            if slot.replace((name, field.number()?)).is_some() {
                return Err(Problem::at(
                    key.span(),
                    "this end of the jump is given twice",
                ));
            }
        } else if names::is_kind_field(key.text) && field.is_at(QUOTES) {
            kind = kind.or(field
                .string()?
                .and_then(|text| names::kind_named(text.text)));
        } else {
            field.skip_value()?;
        }
        Ok(())
    })?;
    let (Some((name, from)), Some((_, to))) = (start, end) else {
        let help = "name its ends from/to, start/end, head/tail or bottom/top";
        return Err(Problem::at(span, "this does not give both ends of a jump").help(help));
    };
    let drafted = DraftJump::new(from, to, kind);
    Ok(DraftJump {
        jump: name.orient(drafted.jump, kind),
        ..drafted
    })
}

/// Whether the next object is a jump rather than a board.
pub(super) fn is_at_object(cursor: &Cursor<'_>) -> bool {
    object(&mut cursor.clone(), None).is_ok()
}

/// Jumps with no quotes around them run until the next name.
fn take_number_lines<'a>(cursor: &mut Cursor<'a>) -> Piece<'a> {
    let rest = cursor.scanner.rest();
    let is_part =
        |token: Token<'_>| token.is_number() || token.is_separator() && !token.is_mark(QUOTES);
    while cursor.take_if(is_part).is_some() {}
    rest.between(rest.span().start(), cursor.scanner.rest().span().start())
}

/// `5→14, 11→2` or `5,14; 11,2`
fn from_text(text: Piece<'_>, kind: Option<JumpKind>, draft: &mut Draft) -> Result<(), Problem> {
    let mut tokens = text.tokens();
    let mut from = None;
    // With arrows about, a comma ends a jump, so `5→, 11→2, 7` is not two jumps.
    let has_links = text.tokens().any(Token::is_link);
    while let Some(token) = tokens.next() {
        if token.is_number() {
            match from.take() {
                None => from = Some(token.stated()?),
                Some(from) => draft.push(DraftJump::new(from, token.stated()?, kind))?,
            }
        } else if token.is_mark("\\") && tokens.rest().text.starts_with("u2192") {
            // How JSON writers escape an arrow.
            tokens.skip_to(token.span.end() + "u2192".len());
        } else if !token.is_separator() && token.kind != Kind::Newline && !token.is_mark("[]") {
            return Err(Problem::at(token.span, "expected a number here")
                .help("write jumps as \"5→14, 11→2\""));
        } else if let Some(from) =
            from.filter(|_| token.is_mark(if has_links { ";,)" } else { ";)" }))
        {
            return Err(half_a_jump(from));
        } else if token.kind == Kind::Arrow && from.is_none() {
            return Err(Problem::at(
                token.span,
                "this arrow has no square of its own to start from",
            ));
        }
    }
    from.map_or(Ok(()), |from| Err(half_a_jump(from)))
}

fn half_a_jump(from: WrittenNumber) -> Problem {
    Problem::at(
        from.span,
        format!("the jump from {} has no end", from.value),
    )
}
