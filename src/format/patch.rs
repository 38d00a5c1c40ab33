//! Saving by changing only what was edited, so comments, order and layout survive.

use std::collections::HashSet;

use super::draft::Draft;
use super::names::Setting;
use super::scan::{Piece, Span};
use super::{Format, Text, tidy, write};
use crate::board::{Board, Jump};
use crate::words::joined;

/// Changes `text`, which was cleaned into `body` and read as `draft`, so that it holds `board`.
pub(crate) fn patched(text: &Text, body: &str, mut draft: Draft, board: &Board) -> Option<String> {
    let mut patch = Patch {
        text,
        body,
        changes: Vec::new(),
    };
    match draft.format {
        Format::Counted => patch.counted(&draft, board)?,
        Format::Matrix => patch.matrix(&draft, board)?,
        _ => patch.board_file(&mut draft, board)?,
    }
    patch.apply()
}

struct Patch<'a> {
    text: &'a Text,
    /// The tidied text, which has no comments and whose line ends are all `\n`.
    body: &'a str,
    changes: Vec<Change>,
}

struct Change {
    span: Span,
    text: String,
    /// The last line of a file may lack its line end.
    needs_own_line: bool,
}

impl Patch<'_> {
    fn board_file(&mut self, draft: &mut Draft, board: &Board) -> Option<()> {
        let sizes = draft.size_spans();
        let others = [Setting::Start, Setting::Die].map(|setting| draft.get(setting));
        let settings = sizes
            .iter()
            .copied()
            .chain(others.iter().flatten().map(|stated| stated.span));
        let statements = || {
            settings
                .clone()
                .chain(draft.jumps.iter().map(|drafted| drafted.span))
        };
        let (first, last) = (
            statements().min_by_key(|s| s.start())?,
            statements().max_by_key(|s| s.end())?,
        );
        let mut missing = Vec::new();

        let rules = board.rules();
        let is_same_shape = draft
            .shape(None)
            .is_ok_and(|shape| rules.with_shape_of(shape) == rules);
        // A size that was guessed from the jumps might be guessed otherwise now.
        let is_plain =
            |span: &Span| !self.body[span.range()].starts_with(|c: char| c.is_ascii_digit());
        match sizes.split_first() {
            Some(_)
                if is_same_shape
                    && sizes.iter().all(is_plain)
                    && draft.get(Setting::Size).is_none() => {}
            Some((&size, rest)) => {
                self.replace(size, write::size_lines(rules));
                rest.iter().for_each(|&span| self.remove(span));
            }
            None => self.insert_above(first, write::size_lines(rules)),
        }
        let wanted = [
            ("start", board.start(), write::start_line(board)),
            ("die", board.die(), write::die_line(board)),
        ];
        for (stated, (keyword, value, line)) in others.into_iter().zip(wanted) {
            match stated {
                Some(stated) if stated.value != value => {
                    self.replace(stated.span, format!("{keyword} {value}"))
                }
                Some(_) => {}
                None => missing.extend(line),
            }
        }
        match sizes.last() {
            Some(&size) => self.insert_below(size, missing),
            None => missing
                .into_iter()
                .for_each(|line| self.insert_above(first, line)),
        }
        self.jumps(draft, board, last, write::jump_line);
        Some(())
    }

    fn counted(&mut self, draft: &Draft, board: &Board) -> Option<()> {
        let header = draft.frame?;
        let last = draft.jumps.last().map_or(header, |drafted| drafted.span);
        let count = self.jumps(draft, board, last, write::pair);
        let numbers: Vec<Span> = self.numbers_in(header).collect();
        match numbers[..] {
            [size, jumps] => {
                self.replace(size, board.squares().to_string());
                self.replace(jumps, count.to_string());
            }
            _ => self.replace(header, format!("{}\n{count}", board.squares())),
        }
        Some(())
    }

    fn matrix(&mut self, draft: &Draft, board: &Board) -> Option<()> {
        let cells: Vec<Span> = self.numbers_in(draft.frame?).collect();
        if cells.len() != board.squares() as usize {
            return self.resized_matrix(draft.frame?, board);
        }
        for (span, value) in cells.into_iter().zip(write::matrix_rows(board).flatten()) {
            if self.body[span.range()].parse() != Ok(value) {
                self.replace(self.with_whole_minus(span)?, value.to_string());
            }
        }
        Some(())
    }

    /// Writes all the rows anew in the same kind of brackets. Comments among them move below.
    fn resized_matrix(&mut self, frame: Span, board: &Board) -> Option<()> {
        let rows = match self.body[frame.range()].chars().next()? {
            '[' => write::matrix(board),
            '{' => write::matrix(board).replace('[', "{").replace(']', "}"),
            _ => joined(write::matrix_rows(board).map(|row| joined(row, " ")), "\n"),
        };
        self.replace(self.with_whole_minus(frame)?, rows.trim_end().into());

        let plain = tidy::plain_characters(&self.text.content);
        let mut comments = Vec::new();
        for span in tidy::comments(Piece::of(&plain, frame)) {
            comments.push(self.text.content.get(span.range())?.trim_end().to_owned());
        }
        self.insert_below(frame, comments);
        Some(())
    }

    /// A Unicode minus is three bytes, of which a number's span holds only the last.
    fn with_whole_minus(&self, span: Span) -> Option<Span> {
        let start = (0..=span.start()).rfind(|&at| self.text.content.is_char_boundary(at))?;
        Some(Span::new(start, span.end()))
    }

    /// Brings the file's jumps in line with the board's, and returns how many it then lists.
    fn jumps(
        &mut self,
        draft: &Draft,
        board: &Board,
        last: Span,
        line: fn(Jump) -> String,
    ) -> usize {
        let mut listed = HashSet::new();
        let mut count = 0;
        for drafted in &draft.jumps {
            let is_plain_square =
                drafted.jump.from == drafted.jump.to && drafted.jump.to <= board.squares();
            match board.jump_from(drafted.jump.from) {
                _ if is_plain_square => {}
                Some(jump) if jump == drafted.jump => drop(listed.insert(jump)),
                Some(jump) if listed.insert(jump) => self.replace(drafted.span, line(jump)),
                _ => {
                    self.remove(drafted.span);
                    continue;
                }
            }
            count += 1;
        }
        let added: Vec<String> = board
            .jumps()
            .filter(|jump| !listed.contains(jump))
            .map(line)
            .collect();
        count += added.len();
        self.insert_below(last, added);
        count
    }

    fn numbers_in(&self, span: Span) -> impl Iterator<Item = Span> {
        Piece::of(self.body, span)
            .tokens()
            .filter(|token| token.is_number())
            .map(|token| token.span)
    }

    fn replace(&mut self, span: Span, text: String) {
        self.changes.push(Change {
            span,
            text,
            needs_own_line: false,
        });
    }

    /// A line goes with its statement, unless it has a comment or other statements.
    fn remove(&mut self, span: Span) {
        let line = self.line_around(span);
        let is_alone = self
            .text
            .content
            .get(line.range())
            .is_some_and(|text| text.trim().len() <= span.range().len());
        let spaces = self.text.content.as_bytes()[span.end()..]
            .iter()
            .take_while(|&&byte| byte == b' ')
            .count();
        self.replace(
            if is_alone {
                line
            } else {
                Span::new(span.start(), span.end() + spaces)
            },
            String::new(),
        );
    }

    fn insert_above(&mut self, span: Span, line: String) {
        self.replace(Span::new(span.start(), span.start()), line + "\n");
    }

    fn insert_below(&mut self, span: Span, lines: Vec<String>) {
        if !lines.is_empty() {
            let end = self.line_around(span).end();
            let text = joined(lines, "\n") + "\n";
            self.changes.push(Change {
                span: Span::new(end, end),
                text,
                needs_own_line: true,
            });
        }
    }

    /// With its line end. Very long lines are cut short, which keeps saving linear.
    fn line_around(&self, span: Span) -> Span {
        const REACH: usize = 1000;
        let bytes = self.body.as_bytes();
        let before = bytes[..span.start()]
            .iter()
            .rev()
            .take(REACH)
            .take_while(|&&byte| byte != b'\n')
            .count();
        let after = bytes[span.end()..]
            .iter()
            .take(REACH)
            .position(|&byte| byte == b'\n');
        let end = after.map_or(bytes.len().min(span.end() + REACH), |at| {
            span.end() + at + 1
        });
        Span::new(span.start() - before, end)
    }

    fn apply(mut self) -> Option<String> {
        self.changes
            .sort_by_key(|change| (change.span.start(), change.span.end()));
        let (original, line_end) = (&self.text.content, self.text.line_end());
        let mut patched = String::with_capacity(original.len());
        let mut copied = 0;
        for Change {
            span,
            text,
            needs_own_line,
        } in &self.changes
        {
            patched.push_str(original.get(copied..span.start())?);
            if *needs_own_line && !patched.is_empty() && !patched.ends_with(['\n', '\r']) {
                patched.push_str(line_end);
            }
            patched.push_str(&text.replace('\n', line_end));
            copied = span.end();
        }
        Some(patched + original.get(copied..)?)
    }
}
