//! The lines of a scene's `snl` block, each with its place in the file.

use super::figure::Panel;
use super::markdown::SnlBlock;
use crate::board::Square;
use crate::formats::native::{Piece, Problem, Result, Span, Statement, names, statement};
use crate::playback::StepSize;
use crate::search::{CostRule, Variant};
use crate::words::{joined, nearest, quoted};

/// A value, and the words that gave it.
#[derive(Debug, Clone, Copy)]
pub struct Given<T> {
    pub value: T,
    pub span: Span,
}

#[derive(Default)]
pub struct Settings<'a> {
    /// The whole block.
    pub span: Span,
    pub board: Option<Given<&'a str>>,
    /// The lines of a board file.
    pub changes: Vec<Given<Statement>>,
    pub search: Option<Given<Variant>>,
    pub cost: Option<Given<CostRule>>,
    pub steps: Option<Given<(StepName, StepName)>>,
    pub by: Option<Given<Pace>>,
    pub answer_at: Option<Given<AnswerAt>>,
    pub view: Option<Given<ViewName>>,
    pub point: Option<Given<Pointed>>,
    pub panel: Option<Given<Panel>>,
    pub hide_answer: Option<Given<()>>,
    pub hide_caption: Option<Given<()>>,
    pub hide_question: Option<Given<()>>,
}

/// How far one press goes.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Pace {
    LineOfCode,
    Step(StepSize),
}

#[derive(Debug, Clone, Copy)]
pub enum AnswerAt {
    Step(StepName),
    /// One more press of the scene's own pace.
    Next,
}

/// A square, or one of the rolls from it.
#[derive(Debug, Clone, Copy)]
pub struct Pointed {
    pub square: Square,
    pub roll: Option<u32>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum StepName {
    /// After this many squares have been taken out.
    Number(usize),
    End,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ViewName {
    Board,
    Graph,
    Table,
    Code,
    Tree,
    /// With the square whose row and column are worked out.
    Matrix(Option<Square>),
    Compare,
}

#[derive(Debug, Clone, Copy)]
enum LineKind {
    Board,
    Search,
    Cost,
    Step,
    By,
    Answer,
    View,
    Point,
    Panel,
    Hide,
}

const FIRST_WORDS: [(&str, LineKind); 10] = [
    ("board", LineKind::Board),
    ("search", LineKind::Search),
    ("cost", LineKind::Cost),
    ("step", LineKind::Step),
    ("by", LineKind::By),
    ("answer", LineKind::Answer),
    ("view", LineKind::View),
    ("point", LineKind::Point),
    ("panel", LineKind::Panel),
    ("hide", LineKind::Hide),
];

#[derive(Debug, Clone, Copy)]
enum Hideable {
    Answer,
    Caption,
    Question,
}

const HIDEABLE: [(&str, Hideable); 3] = [
    ("answer", Hideable::Answer),
    ("caption", Hideable::Caption),
    ("question", Hideable::Question),
];

impl<'a> Settings<'a> {
    /// Returns what the right lines set, and a problem for each wrong one.
    pub fn read(block: &SnlBlock<'a>) -> (Self, Vec<Problem>) {
        let mut problems = Vec::new();
        let mut settings = Self {
            span: block.span,
            ..Self::default()
        };
        for &line in &block.lines {
            let comment = line.find('#').unwrap_or(line.len());
            let line = line.part(line.text[..comment].trim());
            if !line.is_empty() {
                problems.extend(settings.read_line(line).err());
            }
        }
        (settings, problems)
    }

    fn read_line(&mut self, line: Piece<'a>) -> Result<()> {
        let span = line.span();
        // This comes first, because `board 4x4` is a line of a board file.
        let not_a_board_line = match statement(&line) {
            Ok(value) => {
                self.changes.push(Given { value, span });
                return Ok(());
            }
            Err(error) => Problem::at(line, error.cause_and_fix()),
        };
        let (word, rest) = split_first_word(line);
        let kind = match one_of(word, "setting", &FIRST_WORDS) {
            Ok(kind) => kind,
            Err(_) if starts_a_board_line(word) => return Err(not_a_board_line),
            Err(unknown) => return Err(unknown),
        };
        match kind {
            LineKind::Board => set(&mut self.board, board_name(rest, line)?, span),
            LineKind::Search => {
                let searches = Variant::ALL.map(|search| (search.name(), search));
                set(&mut self.search, one_of(rest, "search", &searches)?, span)
            }
            LineKind::Cost => {
                let rules = CostRule::ALL.map(|rule| (rule.name(), rule));
                set(&mut self.cost, one_of(rest, "cost rule", &rules)?, span)
            }
            LineKind::Step => set(&mut self.steps, step_range(rest)?, span),
            LineKind::By => {
                let sizes = [StepSize::Roll, StepSize::Square, StepSize::Layer];
                let mut paces = vec![("line", Pace::LineOfCode)];
                paces.extend(sizes.map(|size| (size.name(), Pace::Step(size))));
                set(&mut self.by, one_of(rest, "size of step", &paces)?, span)
            }
            LineKind::Answer => set(&mut self.answer_at, answer_step(rest, line)?, span),
            LineKind::View => set(&mut self.view, view_name(rest)?, span),
            LineKind::Point => set(&mut self.point, pointed(rest, line)?, span),
            LineKind::Panel => set(&mut self.panel, panel(rest)?, span),
            LineKind::Hide => {
                let setting = match one_of(rest, "thing to hide", &HIDEABLE)? {
                    Hideable::Answer => &mut self.hide_answer,
                    Hideable::Caption => &mut self.hide_caption,
                    Hideable::Question => &mut self.hide_question,
                };
                set(setting, (), span)
            }
        }
    }

    /// The first of the lines that make sense only for a search.
    pub fn line_about_a_search(&self) -> Option<Span> {
        let lines = [
            self.search.map(|given| given.span),
            self.cost.map(|given| given.span),
            self.steps.map(|given| given.span),
            self.by.map(|given| given.span),
            self.answer_at.map(|given| given.span),
            self.panel.map(|given| given.span),
        ];
        lines.into_iter().flatten().min()
    }
}

fn set<T>(setting: &mut Option<Given<T>>, value: T, span: Span) -> Result<()> {
    match setting.replace(Given { value, span }) {
        None => Ok(()),
        Some(earlier) => Err(Problem::at(span, "line {earlier} has set this already")
            .after(earlier.span)
            .help("keep one of them, or start a new scene with `##`")),
    }
}

fn split_first_word(line: Piece<'_>) -> (Piece<'_>, Piece<'_>) {
    let word = line.first(line.find(char::is_whitespace).unwrap_or(line.len()));
    let rest = line.after(word.end());
    (word, unquoted(rest.part(rest.text.trim_start())))
}

/// A word processor makes the quotes curly.
fn unquoted(words: Piece<'_>) -> Piece<'_> {
    const QUOTES: [char; 6] = ['"', '\'', '“', '”', '‘', '’'];
    let inside = words.text.strip_prefix(QUOTES);
    let inside = inside.and_then(|rest| rest.strip_suffix(QUOTES));
    inside.map_or(words, |inside| words.part(inside))
}

/// Whether a word is one of a board file's, or a slip for one of those and for none of ours.
fn starts_a_board_line(word: Piece<'_>) -> bool {
    let is_slip_for_ours = nearest(&word, FIRST_WORDS.map(|(name, _)| name)).is_some();
    word.has_digits()
        || names::keyword(&word).is_some()
        || names::misspelt(&word).is_some() && !is_slip_for_ours
}

/// Finds the choice that a word names. `noun` says what the choices are.
fn one_of<T: Copy>(word: Piece<'_>, noun: &str, choices: &[(&str, T)]) -> Result<T> {
    let is_named = |(name, _): &&(&str, T)| word.eq_ignore_ascii_case(name);
    if let Some(&(_, choice)) = choices.iter().find(is_named) {
        return Ok(choice);
    }
    let names = || choices.iter().map(|&(name, _)| name);
    let cause = match nearest(&word, names()) {
        Some(meant) => format!("{}: did you mean `{meant}`?", quoted(&word)),
        None if word.is_empty() => format!("this line names no {noun}"),
        None => format!("{} is not a {noun}", quoted(&word)),
    };
    Err(Problem::at(word, cause).help(format!("use one of {}", joined(names(), ", "))))
}

fn board_name<'a>(name: Piece<'a>, line: Piece<'_>) -> Result<&'a str> {
    if name.is_empty() {
        return Err(Problem::at(line, "this line names no board").help("write `board tiny`"));
    }
    Ok(name.text)
}

fn step_range(range: Piece<'_>) -> Result<(StepName, StepName)> {
    // A word processor turns a hyphen between numbers into a dash.
    let (first, last) = range
        .split_once(['-', '–'])
        .unwrap_or((range.text, range.text));
    match (step_name(first), step_name(last)) {
        (Some(first), Some(last)) if first <= last => Ok((first, last)),
        (Some(_), Some(_)) => Err(Problem::at(range, "write the earlier step first")),
        _ => Err(Problem::at(range, "this is not a step")
            .help("write `step 3`, `step end`, or a range such as `step 0-3` or `step 3-end`")),
    }
}

fn answer_step(rest: Piece<'_>, line: Piece<'_>) -> Result<AnswerAt> {
    let (at, step) = split_first_word(rest);
    let is_next = step.eq_ignore_ascii_case("next");
    let answer_at = step_name(&step)
        .map(AnswerAt::Step)
        .or(is_next.then_some(AnswerAt::Next));
    answer_at.filter(|_| at.eq_ignore_ascii_case("at")).ok_or_else(|| {
        Problem::at(line, "this line names no step").help(
            "write `answer at 3`, `answer at next` or `answer at end`; the answer's words go after `>`",
        )
    })
}

fn pointed(rest: Piece<'_>, line: Piece<'_>) -> Result<Pointed> {
    let words = rest.to_lowercase();
    let numbers = match words.split_whitespace().collect::<Vec<_>>()[..] {
        ["at", square] => square.parse().ok().zip(Some(None)),
        ["at", square, "roll", roll] => square.parse().ok().zip(roll.parse().ok().map(Some)),
        _ => None,
    };
    let (square, roll) = numbers.ok_or_else(|| {
        Problem::at(line, "this line points at nothing")
            .help("write `point at 6`, or `point at 6 roll 5` for one throw from that square")
    })?;
    Ok(Pointed { square, roll })
}

fn panel(words: Piece<'_>) -> Result<Panel> {
    let panels = [
        ("queue", false, true),
        ("rolls", true, false),
        ("both", true, true),
        ("none", false, false),
    ];
    let panels = panels.map(|(name, rolls, queue)| (name, Panel { rolls, queue }));
    one_of(words, "panel", &panels)
}

fn step_name(word: &str) -> Option<StepName> {
    if word.trim().eq_ignore_ascii_case("end") {
        return Some(StepName::End);
    }
    word.trim().parse().ok().map(StepName::Number)
}

fn view_name(words: Piece<'_>) -> Result<ViewName> {
    let views = [
        ("board", ViewName::Board),
        ("graph", ViewName::Graph),
        ("table", ViewName::Table),
        ("code", ViewName::Code),
        ("tree", ViewName::Tree),
        ("matrix", ViewName::Matrix(None)),
        ("compare", ViewName::Compare),
    ];
    let (name, rest) = split_first_word(words);
    match (one_of(name, "view", &views)?, rest.parse()) {
        (view, _) if rest.is_empty() => Ok(view),
        (ViewName::Matrix(_), Ok(square)) => Ok(ViewName::Matrix(Some(square))),
        _ => Err(
            Problem::at(rest, format!("{} is not understood here", quoted(&rest)))
                .help("only the matrix takes a square, as in `view matrix 8`"),
        ),
    }
}
