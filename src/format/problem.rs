//! What readers report, by span, and the error that it becomes, by line.

use std::fmt;
use std::ops::Range;

use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};

use super::scan::Span;
use crate::words::{joined, printable};

/// Boxed, so that a `Result` costs little on the paths where nothing is wrong.
#[derive(Debug, Clone)]
pub(crate) struct Problem(Box<Details>);

#[derive(Debug, Clone)]
struct Details {
    cause: String,
    span: Option<Span>,
    earlier: Option<Span>,
    help: Option<String>,
}

impl Problem {
    /// In `cause`, `{line}` stands for the line of `span` and `{earlier}` for that of [`Self::after`].
    #[cold]
    pub fn at(span: impl Into<Option<Span>>, cause: impl ToString) -> Self {
        Self(Box::new(Details {
            cause: cause.to_string(),
            span: span.into(),
            earlier: None,
            help: None,
        }))
    }

    /// Names the earlier place that this one clashes with.
    pub fn after(mut self, earlier: Span) -> Self {
        self.0.earlier = Some(earlier);
        self
    }

    pub fn help(mut self, help: impl ToString) -> Self {
        self.0.help = Some(help.to_string());
        self
    }

    /// `body` is the tidied text, whose line ends are all `\n`; `original` is what the user wrote.
    pub fn locate(self, body: &str, original: &str) -> ReadError {
        let Details {
            mut cause,
            span,
            earlier,
            help,
        } = *self.0;
        let mut place = |span: Option<Span>, placeholder: &str| {
            let excerpt = Excerpt::around(span?, body, original);
            cause = cause.replace(placeholder, &excerpt.line.to_string());
            Some(Box::new(excerpt))
        };
        let (place, earlier) = (place(span, "{line}"), place(earlier, "{earlier}"));
        ReadError {
            cause,
            help,
            place,
            earlier,
        }
    }
}

/// Turns positions into line numbers, in one pass if they come roughly in order.
pub(crate) struct LineCounter<'a> {
    body: &'a str,
    position: usize,
    line: usize,
}

impl<'a> LineCounter<'a> {
    pub fn new(body: &'a str) -> Self {
        Self {
            body,
            position: 0,
            line: 1,
        }
    }

    pub fn line_of(&mut self, span: Span) -> usize {
        let (old, new) = (self.position, span.start());
        let passed = &self.body.as_bytes()[old.min(new)..old.max(new)];
        let line_ends = passed.iter().filter(|&&byte| byte == b'\n').count();
        self.line = if new < old {
            self.line - line_ends
        } else {
            self.line + line_ends
        };
        self.position = new;
        self.line
    }
}

/// A line, or part of a long one, that is safe to print.
#[derive(Debug, Clone, PartialEq, Eq)]
struct Excerpt {
    line: usize,
    column: usize,
    text: String,
    marked: Range<usize>,
}

impl Excerpt {
    const CONTEXT: usize = 30;

    fn around(span: Span, body: &str, original: &str) -> Self {
        // Tidying pads wide characters with spaces, so a span may stop inside one.
        let boundary = |at: usize| {
            (0..=at)
                .rfind(|&at| original.is_char_boundary(at))
                .unwrap_or(0)
        };
        let is_line_end = |&byte: &u8| byte == b'\n';
        let (head, tail) = body.as_bytes().split_at(span.start());
        let line_start = head.iter().rposition(is_line_end).map_or(0, |at| at + 1);
        let line_end =
            boundary(head.len() + tail.iter().position(is_line_end).unwrap_or(tail.len()));
        let start = boundary(span.start());
        let end = boundary(span.end()).clamp(start, line_end.max(start));

        let before = &original[boundary(line_start).min(start)..start];
        let lead = match before.char_indices().nth_back(Self::CONTEXT) {
            Some((cut, _)) => format!("…{}", printable(&before[cut..])),
            None => printable(before),
        };
        let marked = shortened(&original[start..end]);
        let trail = shortened(original[end..line_end.max(end)].trim_end());
        Self {
            line: LineCounter::new(body).line_of(span),
            column: before.chars().count() + 1,
            marked: lead.len()..lead.len() + marked.len(),
            text: lead + &marked + &trail,
        }
    }

    fn snippet(&self, kind: AnnotationKind) -> Snippet<'_, annotate_snippets::Annotation<'_>> {
        Snippet::source(&self.text)
            .line_start(self.line)
            .annotation(kind.span(self.marked.clone()))
    }
}

fn shortened(text: &str) -> String {
    match text.char_indices().nth(Excerpt::CONTEXT) {
        Some((cut, _)) => printable(&text[..cut]) + "…",
        None => printable(text),
    }
}

/// Why some input is not a board. It displays as one line: the place, the cause and the likely fix.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct ReadError {
    cause: String,
    help: Option<String>,
    place: Option<Box<Excerpt>>,
    earlier: Option<Box<Excerpt>>,
}

impl ReadError {
    pub(crate) fn whole_file(cause: impl ToString) -> Self {
        Self {
            cause: cause.to_string(),
            help: None,
            place: None,
            earlier: None,
        }
    }

    /// The line of the mistake, from 1, if it has one.
    pub fn line(&self) -> Option<usize> {
        self.place.as_ref().map(|place| place.line)
    }

    pub(crate) fn cause_and_fix(&self) -> String {
        match &self.help {
            Some(help) => format!("{}; {help}", self.cause)
                .replacen('\n', " ", 1)
                .replace('\n', " / "),
            None => self.cause.clone(),
        }
    }

    /// The full report: file, line, the text with a caret under it, and the fix.
    pub(crate) fn report(&self, file: &str) -> String {
        let Some(place) = &self.place else {
            return format!("error: {file}: {}", self.cause_and_fix());
        };
        let origin = Origin::path(file)
            .line(place.line)
            .char_column(place.column);
        let group = Group::with_title(Level::ERROR.primary_title(&self.cause))
            .element(origin)
            .elements(
                self.earlier
                    .iter()
                    .map(|earlier| earlier.snippet(AnnotationKind::Context)),
            )
            .element(place.snippet(AnnotationKind::Primary))
            .elements(self.help.iter().map(|help| Level::HELP.message(help)));
        // The origin names the file once, so each excerpt's own heading is empty.
        joined(
            Renderer::plain()
                .render(&[group])
                .lines()
                .filter(|line| line.trim() != ":::"),
            "\n",
        )
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(line) = self.line() {
            write!(f, "line {line}: ")?;
        }
        f.write_str(&self.cause_and_fix())
    }
}

impl std::error::Error for ReadError {}
