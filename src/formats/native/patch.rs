//! Saves by changing only what was edited, so that comments, order and layout survive.

use std::collections::HashSet;

use super::{
    Draft, Format, LineEnds, Piece, Setting, Span, Text, TokenKind, comments, normalise, write,
};
use crate::board::{Board, Jump, USUAL_DIE, USUAL_START};
use crate::words::joined;

/// Changes `text`, which was cleaned into `body` and read as `draft`, so that it holds `board`.
pub(crate) fn patched(text: &Text, body: &str, mut draft: Draft, board: &Board) -> Option<String> {
    let mut patch = Patch {
        original: &text.content,
        body: Piece::whole(body),
        lines: LineEnds::of(body),
        board,
        changes: Vec::new(),
    };
    match draft.format {
        Format::Counted => patch.counted(&draft, draft.frame?),
        Format::Matrix => patch.matrix(draft.frame?),
        _ => patch.board_file(&mut draft)?,
    }
    patch.apply(text.line_end())
}

struct Patch<'a> {
    original: &'a str,
    /// The cleaned text, which has no comments and whose line ends are all `\n`.
    body: Piece<'a>,
    lines: LineEnds,
    board: &'a Board,
    /// Each span of the original is replaced by the text beside it.
    changes: Vec<(Span, String)>,
}

impl Patch<'_> {
    fn board_file(&mut self, draft: &mut Draft) -> Option<()> {
        let jumps = draft.jumps.iter().map(|drafted| drafted.span);
        let statements = jumps.chain(draft.used.iter().copied()).reduce(Span::to)?;
        let mut missing = Vec::new();
        for (setting, keyword, value, usual) in [
            (Setting::Start, "start", self.board.start(), USUAL_START),
            (Setting::Die, "die", self.board.die(), USUAL_DIE),
        ] {
            let line = format!("{keyword} {value}");
            match draft.get(setting) {
                Some(written) if written.value != value => self.replace(written.span, line),
                None if value != usual => missing.push(line),
                _ => {}
            }
        }
        // Such a file opened only with `--die`, and the saved one has to open without it.
        if let Some(dice) = draft.get(Setting::Dice).filter(|dice| dice.value != 1) {
            self.remove(dice.span);
        }
        if let Some(&last_size) = draft.size_spans().last() {
            self.size(draft);
            self.insert_below(last_size, missing);
        } else {
            missing.insert(0, write::size_lines(self.board.rules()));
            let top = Span::new(statements.start(), statements.start());
            self.replace(top, joined(missing, "\n") + "\n");
        }
        self.jumps(draft, statements, write::jump_line);
        Some(())
    }

    /// Keeps the lines that give the size, if they clearly give the board's.
    fn size(&mut self, draft: &mut Draft) {
        let (rules, spans) = (self.board.rules(), draft.size_spans());
        let shape = draft.shape(None);
        let is_same = shape.is_ok_and(|shape| rules.with_shape_of(shape) == rules);
        // A size that was guessed from the jumps might be guessed otherwise now.
        let is_bare = |&span: &Span| self.body.at(span).starts_with(char::is_numeric);
        if !is_same || spans.iter().any(is_bare) || draft.get(Setting::Size).is_some() {
            self.replace(spans[0], write::size_lines(rules));
            spans[1..].iter().for_each(|&span| self.remove(span));
        }
    }

    fn counted(&mut self, draft: &Draft, header: Span) {
        let last = draft.jumps.last().map_or(header, |drafted| drafted.span);
        let (squares, count) = (self.board.squares(), self.jumps(draft, last, write::pair));
        if let [size, jumps] = self.body.at(header).numbers().collect::<Vec<_>>()[..] {
            self.replace(size.piece.span(), squares);
            self.replace(jumps.piece.span(), count);
        } else {
            self.replace(header, format!("{squares}\n{count}"));
        }
    }

    fn matrix(&mut self, frame: Span) {
        let cells = self.body.at(frame);
        if cells.numbers().count() != self.board.squares() as usize {
            return self.resized_matrix(frame);
        }
        // A file that has 0 for a plain square keeps it.
        let has_zeros = cells
            .numbers()
            .any(|cell| cell.kind == TokenKind::Number(0));
        let values = write::matrix_rows(self.board).flatten();
        let values = values.map(|value| if has_zeros { value.max(0) } else { value });
        for (cell, value) in cells.numbers().zip(values) {
            if cell.piece.parse() != Ok(value) {
                self.replace(cell.piece.span(), value);
            }
        }
    }

    /// Writes all the rows anew in the same kind of brackets. Comments among them move below.
    fn resized_matrix(&mut self, frame: Span) {
        let plain_rows = write::matrix_rows(self.board).map(|row| joined(row, " "));
        let in_brackets = write::matrix(self.board);
        let rows = match self.body.at(frame).chars().next() {
            Some('[') => in_brackets,
            Some('{') => in_brackets.replace('[', "{").replace(']', "}"),
            _ => joined(plain_rows, "\n"),
        };
        self.replace(frame, rows.trim_end());
        let plain = normalise::plain_characters(self.original);
        let comments = comments::find(Piece::whole(&plain).at(frame));
        let written = |span| {
            normalise::original_of(span, self.original)
                .trim_end()
                .to_owned()
        };
        self.insert_below(frame, comments.into_iter().map(written).collect());
    }

    /// Brings the file's jumps in line with the board's, and returns how many it then lists.
    fn jumps(&mut self, draft: &Draft, last: Span, line: fn(Jump) -> String) -> usize {
        let (mut listed, mut removed) = (HashSet::new(), 0);
        for drafted in &draft.jumps {
            match self.board.jump_from(drafted.jump.from) {
                _ if !drafted.moves() && drafted.jump.to <= self.board.squares() => {}
                Some(jump) if jump == drafted.jump => _ = listed.insert(jump),
                Some(jump) if listed.insert(jump) => self.replace(drafted.span, line(jump)),
                _ => {
                    self.remove(drafted.span);
                    removed += 1;
                }
            }
        }
        let added = self.board.jumps().filter(|jump| !listed.contains(jump));
        let added: Vec<String> = added.map(line).collect();
        let count = draft.jumps.len() - removed + added.len();
        self.insert_below(last, added);
        count
    }

    fn replace(&mut self, span: Span, text: impl ToString) {
        let span = normalise::original_of(span, self.original).span();
        self.changes.push((span, text.to_string()));
    }

    /// A line goes with its statement, unless it has a comment or other statements.
    fn remove(&mut self, span: Span) {
        let [first, last] = [span.start(), span.end()].map(|at| self.lines.line_at(at));
        let line = first.to(last);
        if normalise::original_of(line, self.original).trim().len() <= span.range().len() {
            return self.replace(line, "");
        }
        let after = self.original.as_bytes()[span.end()..].iter();
        let spaces = after.take_while(|&&byte| byte == b' ').count();
        self.replace(Span::new(span.start(), span.end() + spaces), "");
    }

    fn insert_below(&mut self, span: Span, lines: Vec<String>) {
        let end = self.lines.line_at(span.end()).end();
        if !lines.is_empty() {
            self.replace(Span::new(end, end), joined(lines, "\n") + "\n");
        }
    }

    fn apply(mut self, line_end: &str) -> Option<String> {
        self.changes.sort_by_key(|&(span, _)| span);
        let (mut patched, mut copied) = (String::new(), 0);
        for (span, text) in &self.changes {
            patched.push_str(self.original.get(copied..span.start())?);
            // The last line of a file may lack its line end.
            let is_below_last = span.start() == self.original.len() && !patched.is_empty();
            if is_below_last && !patched.ends_with(['\n', '\r']) {
                patched.push_str(line_end);
            }
            patched.push_str(&text.replace('\n', line_end));
            copied = span.end();
        }
        Some(patched + self.original.get(copied..)?)
    }
}
