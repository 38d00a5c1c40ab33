//! What is said about a program that fits no judge: what happened, and what to do next.
//!
//! The first line says what happened, and stands alone in a class's table.

use std::cmp::Reverse;

use super::form::Form;
use super::judge::Function;
use super::plain_boards::PlainTrials;
use super::runner::{BuildError, Definition};
use super::{Judge, NoCandidate, Reply, Trial, errors, report};
use crate::words::{counted, joined, nearest};

const MOST_FUNCTIONS_NAMED: usize = 3;
const WHERE_THE_FORMS_ARE: &str = "`snl-tui check --help` shows each judge's form.";
const OR_THE_EXERCISE: &str =
    "To write your first search, start from `snl-tui exercise bfs -o search.py`.";

/// A form that did not fit.
pub(super) enum Mismatch<'a> {
    /// These words follow "which".
    NotCalled {
        form: Form<'a>,
        why: String,
    },
    Tried {
        form: Form<'a>,
        plain: PlainTrials,
    },
}

/// What we know of a source file. A command has none.
#[derive(Clone, Copy)]
pub(super) struct File<'a> {
    pub name: &'a str,
    pub definitions: &'a [Definition],
    /// The judges that it was tried for.
    pub judges: &'a [Judge],
}

/// A form that the program was run in, and the first board that it failed.
#[derive(Clone, Copy)]
struct Attempt<'a> {
    form: Form<'a>,
    plain: &'a PlainTrials,
    failure: &'a Trial,
}

pub(super) fn explain(mismatches: &[Mismatch<'_>], file: Option<File<'_>>) -> NoCandidate {
    let attempts: Vec<Attempt<'_>> = mismatches.iter().filter_map(Mismatch::attempt).collect();
    let closest = attempts.iter().min_by_key(|it| Reverse(it.closeness()));
    let near_miss = file.and_then(File::near_miss).map(|advice| vec![advice]);
    let lines = match (
        closest,
        mismatches.iter().find_map(Mismatch::why_not_called),
    ) {
        (Some(call), _) if call.form.definition.is_some() => call.as_a_function(),
        (_, Some(why)) => why,
        (Some(closest), None) if closest.failure.reply.has_hit_a_limit() => {
            return was_stopped(closest, &attempts);
        }
        (Some(closest), None) if attempts.iter().all(|it| it.is_like(closest)) => {
            near_miss.unwrap_or_else(|| closest.whatever_it_was_given(file))
        }
        (Some(closest), None) => closest.as_a_whole_program(file),
        (None, None) => near_miss.unwrap_or_else(|| {
            let problem = "It has no function that a judge calls, and no `main` that one runs.";
            [vec![problem.to_owned()], about_its_functions(file)].concat()
        }),
    };
    BuildError::NotChecked(lines.join("\n")).into()
}

/// Input in the wrong form can make a right program hang, so only hanging in every form is a fault.
fn was_stopped(closest: &Attempt<'_>, attempts: &[Attempt<'_>]) -> NoCandidate {
    let what_it_did = closest.failure.reply.summary();
    let is_stopped = |it: &Attempt<'_>| it.plain.first_reply().is_some_and(Reply::has_hit_a_limit);
    if attempts.iter().all(is_stopped) {
        return NoCandidate::Stopped {
            what_it_did: format!(
                "{what_it_did}, whatever it was given.\n\
                 Look for a loop that nothing ends, or one that waits for more input than a board."
            ),
            verdict: Some(closest.failure.verdict()),
        };
    }
    let judge = closest.form.contract.judge.name();
    let mut lines = vec![format!("read the input of {judge}, and {what_it_did}.")];
    lines.extend(closest.input_and_next_step());
    NoCandidate::Stopped {
        what_it_did: lines.join("\n"),
        verdict: None,
    }
}

impl File<'_> {
    /// Advice, if one of its functions is nearly a judge's.
    pub fn near_miss(self) -> Option<String> {
        let known = self.judges_functions();
        let mut definitions = self.definitions.iter();
        definitions.find_map(|definition| advice_for(definition, &known))
    }

    fn judges_functions(self) -> Vec<&'static Function> {
        let descriptions = self.judges.iter().map(|judge| judge.description());
        descriptions.flat_map(|it| it.functions).collect()
    }
}

impl Mismatch<'_> {
    fn attempt(&self) -> Option<Attempt<'_>> {
        let Self::Tried { form, plain } = self else {
            return None;
        };
        Some(Attempt {
            form: *form,
            plain,
            failure: plain.first_failure()?,
        })
    }

    fn why_not_called(&self) -> Option<Vec<String>> {
        let Self::NotCalled { form, why } = self else {
            return None;
        };
        let (name, function) = (form.function_name()?, form.contract.function?);
        let judge = form.contract.judge.name();
        let mut lines = vec![format!("It has {name}, which {why}.")];
        lines.push(format!("{judge} calls {function}, for a whole number."));
        lines.extend(function.meanings());
        Some(lines)
    }
}

impl Attempt<'_> {
    /// How far the program got. A function says more than the same file run as a whole program.
    fn closeness(&self) -> (bool, usize, u8) {
        let progress = match &self.failure.reply {
            Reply::Crashed(message) if errors::is_about_the_input(message) => 0,
            Reply::NotANumber(_) => 1,
            Reply::Number(_) if !self.plain.has_different_numbers() => 1,
            Reply::Number(_) => 2,
            Reply::Crashed(_) => 3,
            Reply::TimedOut | Reply::Exceeded(_) | Reply::Flooded(_) => 4,
        };
        let right_answers = self.plain.without_labels().right_answers_if_they_vary();
        (self.form.definition.is_some(), right_answers, progress)
    }

    fn is_like(&self, other: &Self) -> bool {
        !self.plain.has_different_numbers() && self.plain.summary() == other.plain.summary()
    }

    fn as_a_function(&self) -> Vec<String> {
        let contract = self.form.contract;
        let name = self.form.function_name().unwrap_or_default();
        let mut lines = vec![format!("It has {name}, which {}.", self.plain.summary())];
        lines.extend(self.error());
        lines.extend(report::call(contract, &name, &self.failure.board));
        lines.push(format!(
            "If those are the arguments that it expects, add --judge {} to see its mistake.",
            contract.judge.name()
        ));
        lines
    }

    fn whatever_it_was_given(&self, file: Option<File<'_>>) -> Vec<String> {
        let what_it_did = self.failure.reply.summary();
        let mut lines = vec![format!("Whatever it was given, it {what_it_did}.")];
        lines.extend(self.error());
        lines.push(
            "A whole program reads a board from standard input or input.txt, and prints a number."
                .to_owned(),
        );
        lines.extend(about_its_functions(file));
        lines
    }

    fn as_a_whole_program(&self, file: Option<File<'_>>) -> Vec<String> {
        let place = match (&self.failure.reply, file) {
            (Reply::Crashed(message), Some(file)) => errors::line_in(message, file.name),
            _ => None,
        };
        let mut lines = vec![format!(
            "It fits no judge. Given the input of {}, {}it {}.",
            self.form.contract.judge.name(),
            place.map_or(String::new(), |line| format!("on line {line} ")),
            self.plain.summary()
        )];
        lines.extend(self.error());
        lines.extend(self.input_and_next_step());
        lines
    }

    fn error(&self) -> Vec<String> {
        match &self.failure.reply {
            Reply::Crashed(message) if message.contains('\n') => report::quoted_end(message),
            _ => Vec::new(),
        }
    }

    fn input_and_next_step(&self) -> Vec<String> {
        let judge = self.form.contract.judge;
        let input = judge.input(&self.failure.board);
        let mut lines = vec!["The input was this, with squares counted from 1:".to_owned()];
        lines.extend(input.lines().map(|line| format!("  {line}")));
        lines.push(format!(
            "If that is the form that it reads, add --judge {} to see its mistake.",
            judge.name()
        ));
        lines.push(format!("If not, {WHERE_THE_FORMS_ARE}"));
        lines
    }
}

/// Why none of the file's functions was called.
fn about_its_functions(file: Option<File<'_>>) -> Vec<String> {
    let Some(file) = file else {
        return vec![WHERE_THE_FORMS_ARE.to_owned()];
    };
    let names = file.definitions.iter().map(|it| format!("`{}`", it.name));
    let names = names.filter(|name| name != "`main`" && !name.starts_with("`_"));
    let names = joined(names.take(MOST_FUNCTIONS_NAMED), " or ");
    let mut lines = Vec::new();
    if let Some(example) = file
        .judges_functions()
        .first()
        .filter(|_| !names.is_empty())
    {
        lines.push(format!(
            "No judge calls {names}. A function needs its judge's name, such as {example}."
        ));
    }
    lines.extend([WHERE_THE_FORMS_ARE, OR_THE_EXERCISE].map(String::from));
    lines
}

/// Advice for a function that has a judge's name with other parameters, or nearly has the name.
fn advice_for(definition: &Definition, known: &[&Function]) -> Option<String> {
    let name = &definition.name;
    let is_close = |function: &&&Function| {
        let wanted = function.name.to_lowercase();
        function.may_be_called(name) || nearest(&name.replace('_', ""), [&*wanted]).is_some()
    };
    let close: Vec<&&Function> = known.iter().filter(is_close).collect();
    let mut forms: Vec<String> = close.iter().map(|function| function.to_string()).collect();
    forms.dedup();
    let forms = forms.join(" or ");
    Some(if close.first()?.may_be_called(name) {
        let parameters = counted(*definition.accepts.end(), "parameter");
        format!("Its `{name}` has {parameters}. Change it to {forms}.")
    } else {
        format!("No judge calls `{name}`. Rename it, to {forms}.")
    })
}
