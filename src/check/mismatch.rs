//! What is said about a file that fits no judge.

use super::Judge;
use super::judge::Function;
use super::runner::BuildError;
use crate::words::joined;

/// A way of giving a program its boards that did not fit.
pub(super) struct Mismatch {
    pub judge: Judge,
    /// A few words that can follow "It".
    pub what_happened: String,
    pub has_hit_a_limit: bool,
}

/// The first line says what happened, and stands alone in a class's table.
pub(super) fn explain(mismatches: &[Mismatch], named: Option<Judge>) -> BuildError {
    let is_like = |one: &Mismatch, other: &Mismatch| one.what_happened == other.what_happened;
    let stopped = mismatches.iter().find(|mismatch| mismatch.has_hit_a_limit);
    let are_all_alike = mismatches
        .windows(2)
        .all(|pair| is_like(&pair[0], &pair[1]));
    let judge = named.map_or("any judge", Judge::name);
    let mut lines = vec![match (stopped, mismatches.first()) {
        (Some(stopped), _) if are_all_alike => {
            format!("{}, whatever it was given.", stopped.what_happened)
        }
        (Some(stopped), _) => {
            let judges = mismatches
                .iter()
                .filter(|it| is_like(it, stopped))
                .map(|it| it.judge.name());
            format!(
                "read the input of {}, and {}.",
                joined(judges, " or "),
                stopped.what_happened
            )
        }
        (None, Some(first)) if are_all_alike => format!("It {}", first.what_happened),
        (None, _) => format!("It is not in a shape that {judge} takes."),
    }];
    if !are_all_alike {
        lines.push("\nOn plain boards in each judge's form, it:".to_owned());
        let line = |it: &Mismatch| format!("  {:<15}{}", it.judge.name(), it.what_happened);
        lines.extend(mismatches.iter().map(line));
    }
    lines.push("\nThese shapes work:".to_owned());
    lines.extend(Judge::ALL.map(shapes_of));
    lines.push(
        "\nA whole program has a `main` if its language needs one, and reads the judge's input from\n\
         standard input or from input.txt. If this is one, --judge names its judge."
            .to_owned(),
    );
    match stopped {
        Some(_) => BuildError::NoAnswer(lines.join("\n")),
        None => BuildError::NotChecked(lines.join("\n")),
    }
}

fn shapes_of(judge: Judge) -> String {
    let functions = judge.description().functions;
    let mut shapes: Vec<String> = functions.iter().map(Function::to_string).collect();
    if judge.takes_whole_programs() {
        shapes.push("a whole program".to_owned());
    }
    format!("  {:<15}{}", judge.name(), joined(shapes, " or "))
}
