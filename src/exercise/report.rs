//! The results in words, for the student and for a class's table.

use super::Part;
use super::graph::{Case, Costs};
use super::results::{Example, PartResult, Results};
use super::trial::{Crash, MOST_CALLS_KEPT, Reply, SourceLine, Trial, Verdict, abridged};
use crate::board::{Board, Square};
use crate::words::{joined, jump_label, printable};

/// Sentences are wrapped to fit a terminal of the usual width.
const WIDTH: usize = 79;
/// This many lines of a program's own output are shown, each cut to this many characters.
const MOST_LINES_PRINTED: usize = 12;
const LONGEST_LINE_PRINTED: usize = 200;

impl Results {
    /// A line for each part, and then the whole story of the part to work on next.
    pub fn report(&self, file: &str) -> Vec<String> {
        let mut lines = vec![format!("{}: {}.", printable(file), self.score())];
        for part in &self.parts {
            lines.push(format!("  {:<16}{}", part.name, part.verdict_in_words()));
        }
        lines.push(String::new());
        match self.next_part() {
            None => lines.extend(self.what_comes_next().flat_map(wrapped)),
            Some(part) if part.verdict == Verdict::NotStarted => lines.push(part.how_to_start()),
            Some(part) => lines.extend(part.story()),
        }
        lines
    }

    /// `2 of 3 parts passed`
    pub fn score(&self) -> String {
        let parts = self.parts.iter();
        let passed = parts.filter(|it| it.verdict == Verdict::Passed).count();
        match (passed, self.parts.len()) {
            (0, 1) => "not passed yet".to_owned(),
            (1, 1) => "passed".to_owned(),
            (passed, all) if passed == all => format!("all {all} parts passed"),
            (passed, all) => format!("{passed} of {all} parts passed"),
        }
    }

    /// The last column of a class's table.
    pub fn brief(&self) -> String {
        let Some(part) = self.next_part() else {
            return "right on every graph".to_owned();
        };
        let name = part.part.name();
        let Example {
            trial, diagnosis, ..
        } = &part.example;
        let diagnosis = diagnosis.as_ref().filter(|_| part.verdict.is_failure());
        match (diagnosis, &trial.reply) {
            (None, _) => format!("{name} is not started"),
            (Some(it), Reply::Crashed(_)) => format!("{name} {}: {}", trial.what_it_did(), it.seen),
            (Some(it), _) => format!("{name} {}. {}", trial.what_it_did(), it.seen),
        }
    }

    /// What is said once every part has passed.
    pub fn what_comes_next(&self) -> impl Iterator<Item = &'static str> {
        let has_done_costs = self.parts.iter().any(|it| it.part == Part::LeastCost);
        let next = (!has_done_costs)
            .then_some("Next, see what changes when throws have costs:\nsnl-tui lesson dijkstra");
        let done = "Your search is right on every board, and on a bus map and a maze too.";
        [done].into_iter().chain(next)
    }
}

impl PartResult {
    /// `not started`
    pub fn verdict_in_words(&self) -> String {
        self.verdict.name().replace('-', " ")
    }

    pub fn how_to_start(&self) -> String {
        let name = self.name;
        match (&self.example.trial.reply, &self.placeholder) {
            (Reply::Missing, _) => format!("Next, write {name}. The file has no such function."),
            (_, Some(line)) => format!("Next, write {name}, in place of line {}.", line.number),
            (_, None) => format!("Next, write {name}."),
        }
    }

    /// The line of the student's file at which a trial ended, if it did not return.
    pub fn line_at_fault<'a>(&'a self, trial: &'a Trial) -> Option<&'a SourceLine> {
        match &trial.reply {
            Reply::Crashed(Crash { line, .. }) => line.as_ref(),
            Reply::Placeholder => self.placeholder.as_ref(),
            _ => None,
        }
    }

    /// `fewest_edges(1, 16, neighbours)`
    fn call_on(&self, Case { start, goal, .. }: &Case) -> String {
        let last = self.part.last_parameter();
        format!("{}({start}, {goal}, {last})", self.name)
    }

    /// The graph comes first, so that the words are what is left on a short terminal.
    fn story(&self) -> Vec<String> {
        let mut lines = picture_of(&self.example.trial.case);
        lines.push(String::new());
        let printed = self.example.printed_lines(MOST_LINES_PRINTED);
        if !printed.is_empty() {
            lines.push("Here it printed:".to_owned());
            lines.extend(printed);
            lines.push(String::new());
        }
        lines.extend(
            self.explain(&self.example)
                .iter()
                .flat_map(|it| wrapped(it)),
        );
        lines
    }

    /// Paragraphs about one trial: what it did, what we saw go wrong, and a hint.
    pub fn explain(
        &self,
        Example {
            trial, diagnosis, ..
        }: &Example,
    ) -> Vec<String> {
        let mut lines = trial.outcome(&self.call_on(&trial.case), WIDTH);
        if let Some(SourceLine { number, code }) = self.line_at_fault(trial) {
            lines.push(format!("  {number} | {code}"));
        } else if !trial.calls.is_empty() {
            let (function, calls) = (self.part.last_parameter(), calls_in_short(&trial.calls));
            lines.push(format!("It called {function} on: {calls}"));
        }
        let Some(diagnosis) = diagnosis else {
            return lines;
        };
        lines.push(diagnosis.seen.clone());
        lines.extend(diagnosis.instead.clone());
        lines.push(String::new());
        lines.push(format!("Hint: {}", diagnosis.bug.hint));
        if let Some(scene) = diagnosis.bug.scene {
            lines.push(format!("See \"{}\": {}", scene.place().1, scene.command()));
        }
        lines
    }
}

impl Example {
    /// The start of what the student's code printed.
    pub fn printed_lines(&self, most: usize) -> Vec<String> {
        let quote = |line: &str| match line.char_indices().nth(LONGEST_LINE_PRINTED) {
            Some((end, _)) => format!("| {}…", printable(&line[..end])),
            None => format!("| {}", printable(line)),
        };
        let mut lines: Vec<String> = self.printed.lines().take(most).map(quote).collect();
        if self.printed.lines().nth(most).is_some() {
            lines.push("and more.".to_owned());
        }
        lines
    }
}

/// The end of a list that a driver cut short would not be the search's last calls.
fn calls_in_short(calls: &[i64]) -> String {
    if calls.len() < MOST_CALLS_KEPT {
        abridged(calls, " ")
    } else {
        format!("{} …", joined(&calls[..16], " "))
    }
}

/// An indented line is the student's code, which stays whole.
fn wrapped(sentences: &str) -> Vec<String> {
    if sentences.starts_with(' ') {
        return vec![sentences.to_owned()];
    }
    let options =
        textwrap::Options::new(WIDTH).word_splitter(textwrap::WordSplitter::NoHyphenation);
    let lines = textwrap::wrap(sentences, options);
    lines.into_iter().map(String::from).collect()
}

/// A board is drawn, and any other graph is a list of neighbours.
fn picture_of(Case { graph, .. }: &Case) -> Vec<String> {
    let mut title = format!("It fails on this {}.", graph.name);
    if let Some(Costs::ByRule(rule)) = graph.costs {
        title += &format!(" {}.", rule.meaning());
    }
    if let Some(board) = &graph.board {
        let key = "▲ is a ladder and ▼ a snake, with where it ends.";
        return [wrapped(&format!("{title} {key}")), grid_of(board)].concat();
    }
    let row = |&vertex| format!("{vertex:>4}: {}", joined(graph.edge_labels(vertex), " "));
    let mut lines = vec![match graph.costs {
        Some(_) => title + " Each vertex has its edges, as (end, cost):",
        None => title + " Each vertex has its neighbours:",
    }];
    lines.extend(graph.edges.keys().map(row));
    lines
}

/// The board as the starter draws it, which leaves room for the whole report on one screen.
fn grid_of(board: &Board) -> Vec<String> {
    let rules = board.rules();
    let cell = |square: Option<Square>| {
        let number = square.map(|it| it.to_string()).unwrap_or_default();
        let jump = square.and_then(|it| board.jump_from(it));
        let label = jump.map(jump_label).unwrap_or_default();
        format!("{:<6}", format!("{number:>2} {label}"))
    };
    let rule = "+------".repeat(rules.columns() as usize) + "+";
    let mut lines = vec![rule.clone()];
    for row in rules.rows_from_top() {
        lines.push(format!("|{}|", joined(row.map(cell), "|")));
        lines.push(rule.clone());
    }
    lines
}
