//! What readers report, by span, and the error that it becomes, by line.

use std::fmt;
use std::ops::Range;

use annotate_snippets::{Annotation, AnnotationKind, Group, Level, Origin, Renderer, Snippet};

use super::{Format, Span, normalise};
use crate::words::{counted, joined, printable, shortened};

/// An excerpt shows this many characters of what stands before a mistake.
const CONTEXT: usize = 30;

pub(crate) type Result<T, E = Problem> = std::result::Result<T, E>;

#[derive(Debug, Clone, Default)]
pub(crate) struct Problem {
    cause: String,
    span: Option<Span>,
    earlier: Option<Span>,
    help: Option<String>,
    is_format_known: bool,
}

impl Problem {
    /// In `cause`, `{line}` stands for the line of `span`, and `{earlier}` for the earlier place's.
    #[cold]
    pub fn at(span: impl Into<Option<Span>>, cause: impl ToString) -> Self {
        Self {
            cause: cause.to_string(),
            span: span.into(),
            ..Self::default()
        }
    }

    /// Names the earlier place that this one clashes with.
    pub fn after(self, earlier: Span) -> Self {
        let earlier = Some(earlier);
        Self { earlier, ..self }
    }

    pub fn help(self, help: impl ToString) -> Self {
        let help = Some(help.to_string());
        Self { help, ..self }
    }

    /// Says that the cause is true only if the format was guessed rightly.
    pub fn assuming(self, format: Format) -> Self {
        let cause = format!("{}, if this is the {format} format", self.cause);
        Self { cause, ..self }
    }

    /// Says that the text was understood and is wrong, so reading it another way would not help.
    pub fn in_a_known_format(self) -> Self {
        Self {
            is_format_known: true,
            ..self
        }
    }

    pub fn is_format_in_doubt(&self) -> bool {
        !self.is_format_known
    }

    /// `body` is the normalised text, whose line ends are all `\n`. The user wrote `original`.
    pub fn locate(self, body: &str, original: &str) -> ReadError {
        let lines = LineEnds::of(body);
        let mut cause = self.cause;
        let mut excerpt = |span: Option<Span>, placeholder: &str| {
            let excerpt = Excerpt::around(span?, &lines, original);
            cause = cause.replace(placeholder, &excerpt.line.to_string());
            Some(Box::new(excerpt))
        };
        ReadError {
            place: excerpt(self.span, "{line}"),
            earlier: excerpt(self.earlier, "{earlier}"),
            cause,
            help: self.help,
            pairs_found: 0,
        }
    }
}

/// Where every line of a text ends, so that the line of a position is quick to find.
pub(crate) struct LineEnds(Vec<u32>);

impl LineEnds {
    pub fn of(text: &str) -> Self {
        let ends = text.match_indices('\n').map(|(at, _)| at + 1);
        Self(ends.chain([text.len()]).map(|end| end as u32).collect())
    }

    /// Lines are numbered from 1.
    pub fn number(&self, position: usize) -> usize {
        let passed = self.0.partition_point(|&end| end as usize <= position);
        self.0.len().min(passed + 1)
    }

    /// Returns the line that holds `position`, with its line end.
    pub fn line_at(&self, position: usize) -> Span {
        let index = self.number(position) - 1;
        let start = index.checked_sub(1).map_or(0, |above| self.0[above]);
        Span::new(start as usize, self.0[index] as usize)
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
    fn around(span: Span, lines: &LineEnds, original: &str) -> Self {
        let line = normalise::original_of(lines.line_at(span.start()), original);
        let marked = normalise::original_of(span, original);
        let end = marked.end().min(line.end());
        let before = line.before(marked.start).text;
        let lead = match before.char_indices().nth_back(CONTEXT) {
            Some((cut, _)) => format!("…{}", printable(&before[cut..])),
            None => printable(before),
        };
        let marked = shortened(marked.before(end).trim_end_matches(['\r', '\n']));
        Self {
            line: lines.number(span.start()),
            column: before.chars().count() + 1,
            marked: lead.len()..lead.len() + marked.len(),
            text: lead + &marked + &shortened(line.after(end).trim_end()),
        }
    }

    fn snippet(&self, kind: AnnotationKind) -> Snippet<'_, Annotation<'_>> {
        let snippet = Snippet::source(&self.text).line_start(self.line);
        snippet.annotation(kind.span(self.marked.clone()))
    }
}

/// Why some input is not a board. It displays as one line: the place, the cause and the likely fix.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub struct ReadError {
    cause: String,
    help: Option<String>,
    place: Option<Box<Excerpt>>,
    earlier: Option<Box<Excerpt>>,
    pairs_found: usize,
}

impl ReadError {
    pub(crate) fn whole_file(cause: impl ToString) -> Self {
        Problem::at(None, cause).locate("", "")
    }

    /// The line of the mistake, from 1, if it has one.
    pub fn line(&self) -> Option<usize> {
        self.place.as_ref().map(|place| place.line)
    }

    pub(crate) fn with_pairs_found(self, pairs_found: usize) -> Self {
        Self {
            pairs_found,
            ..self
        }
    }

    /// How many jumps [`Format::Pairs`] would find in the refused text.
    /// It is `None` if that format would find none, or might give a wrong board.
    pub(crate) fn pairs_found(&self) -> Option<usize> {
        (self.pairs_found > 0).then_some(self.pairs_found)
    }

    fn offer_of_pairs(&self) -> Option<String> {
        let jumps = counted(self.pairs_found()?, "jump");
        Some(format!(
            "`--format pairs` reads each line with two numbers as a jump, and finds {jumps}"
        ))
    }

    pub(crate) fn cause_and_fix(&self) -> String {
        let one_line = |help: &String| help.replacen('\n', " ", 1).replace('\n', " / ");
        let help = self.help.as_ref().map(one_line);
        joined([&self.cause].into_iter().chain(&help), "; ")
    }

    /// The full report has the file, the line, the text with a caret under it, and the fix.
    pub(crate) fn report(&self, file: &str) -> String {
        let offer = self.offer_of_pairs();
        let Some(place) = &self.place else {
            let sentences = [self.cause_and_fix()].into_iter().chain(offer);
            return format!("error: {file}: {}", joined(sentences, "; "));
        };
        let helps = self.help.iter().chain(&offer);
        let origin = Origin::path(file).line(place.line);
        let earlier = self.earlier.iter();
        let group = Group::with_title(Level::ERROR.primary_title(&self.cause))
            .element(origin.char_column(place.column))
            .elements(earlier.map(|earlier| earlier.snippet(AnnotationKind::Context)))
            .element(place.snippet(AnnotationKind::Primary))
            .elements(helps.map(|help| Level::HELP.message(help)));
        let report = Renderer::plain().render(&[group]);
        // The origin names the file once, so each excerpt's own heading is empty.
        joined(report.lines().filter(|line| line.trim() != ":::"), "\n")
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
