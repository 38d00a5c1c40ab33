//! No file runs unconfined unless the user says so.

use std::io::{self, IsTerminal, Write};

use super::Args;
use crate::check::runner::why_unconfined;
use crate::cli::Failure;

const DANGER: &str = "a program could read or change your files, or use the network";

pub fn must_confine(args: &Args) -> Result<bool, Failure> {
    decide(args, why_unconfined(), ask_at_the_terminal)
}

/// `why_not` says why this system cannot confine a program, if it cannot.
fn decide(
    args: &Args,
    why_not: Option<&str>,
    agrees: impl FnOnce(&str) -> bool,
) -> Result<bool, Failure> {
    let Some(why_not) = why_not.filter(|_| !args.unconfined && !args.files.is_empty()) else {
        return Ok(!args.unconfined);
    };
    let problem = format!("{why_not}, so {DANGER}");
    if agrees(&problem) {
        return Ok(false);
    }
    Err(Failure::refused(format!(
        "{problem}; if you trust the code, or this is a spare machine, add --unconfined"
    )))
}

/// With no terminal, nobody can say yes.
fn ask_at_the_terminal(problem: &str) -> bool {
    if !io::stdin().is_terminal() || !io::stderr().is_terminal() {
        return false;
    }
    let question = format!("note: {problem}\nRun it with your own rights? [y/N] ");
    let mut answer = String::new();
    let asked = io::stderr().write_all(question.as_bytes());
    let answered = asked.and_then(|()| io::stdin().read_line(&mut answer));
    answered.is_ok() && ["y", "yes"].contains(&&*answer.trim().to_lowercase())
}

#[cfg(test)]
mod tests {
    use clap::Parser;

    use super::*;

    #[derive(Parser)]
    struct Command {
        #[command(flatten)]
        args: Args,
    }

    #[test]
    fn with_no_confinement_even_one_file_needs_the_flag_or_a_yes() {
        let decide = |line: &str, why_not, says_yes| {
            let args = Command::parse_from(line.split(' ')).args;
            decide(&args, why_not, |_| says_yes).map_err(|failure| format!("{failure:?}"))
        };
        let lacking = Some("there is no sandbox");
        for line in ["check a.py", "check a.py b.py", "check src"] {
            assert_eq!(decide(line, None, true), Ok(true));
            assert_eq!(decide(line, lacking, true), Ok(false));
            let refusal = decide(line, lacking, false).unwrap_err();
            assert!(refusal.contains("there is no sandbox") && refusal.contains("--unconfined"));
            let with_the_flag = format!("{line} --unconfined");
            assert_eq!(decide(&with_the_flag, lacking, false), Ok(false));
        }
        assert!(decide("check -- ./a.out", lacking, false).is_ok());
    }
}
