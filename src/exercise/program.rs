//! A student's file that has been built, and can be run on any cases.

use std::process::Command;
use std::time::Duration;

use super::graph::Case;
use super::trial::{Crash, Limit, Reply, SourceLine, Trial};
use super::{Language, Part, build, protocol};
use crate::cancel::Cancel;
use crate::check::errors;
use crate::check::runner::{BuildError, Resource, Run, Sandbox, SourceFile, Stop};

/// The tests have programs of their own, which need no compiler.
pub trait Program: Send + Sync {
    fn language(&self) -> Language;

    fn source(&self) -> &str;

    /// Tries one part on these cases, in one process.
    fn run(&self, part: Part, cases: &[Case], timeout: Duration) -> Result<Batch, BuildError>;
}

pub struct BuiltFile {
    language: Language,
    sandbox: Sandbox,
    driver: Command,
}

/// What one process did.
pub struct Batch {
    /// It ends with the first case on which the function did not return.
    pub trials: Vec<Trial>,
    pub printed: String,
}

impl Program for BuiltFile {
    fn language(&self) -> Language {
        self.language
    }

    fn source(&self) -> &str {
        &self.sandbox.source.text
    }

    fn run(&self, part: Part, cases: &[Case], timeout: Duration) -> Result<Batch, BuildError> {
        let input = protocol::input(part, self.language.name_of(part), cases);
        let run = self.sandbox.run(&self.driver, &input, timeout)?;
        let mut lines = run.written.lines();
        let mut trials = Vec::new();
        for case in cases {
            let line = lines.next().unwrap_or_default();
            let (calls, reply) = protocol::read_line(line, self.source());
            let reply = match reply {
                Some(Reply::Crashed(Crash { error, line: None })) => Reply::Crashed(Crash {
                    error,
                    line: self.line_of_crash(&run),
                }),
                Some(reply) => reply,
                None => self.how_it_ended(&run),
            };
            let has_returned = reply.has_returned();
            trials.push(Trial {
                part,
                case: case.clone(),
                calls,
                reply,
            });
            if !has_returned {
                break;
            }
        }
        Ok(Batch {
            trials,
            printed: run.printed,
        })
    }
}

impl BuiltFile {
    /// Cancelling stops the build, and every later run.
    pub fn build(source: &SourceFile, cancel: &Cancel) -> Result<Self, BuildError> {
        let language = Language::of(source).filter(|_| super::is_exercise(source));
        let Some(language) = language else {
            let why = "It has no function of an exercise, such as fewest_edges or least_cost.";
            return Err(BuildError::NotChecked(why.to_owned()));
        };
        // For Python, this is what finds a syntax error.
        let definitions = source.definitions()?;
        let sandbox = Sandbox::new(source, cancel)?;
        Ok(Self {
            driver: build::build(language, &sandbox, &definitions)?,
            language,
            sandbox,
        })
    }

    /// The reply of a function whose process ended before the driver could write one.
    fn how_it_ended(&self, run: &Run) -> Reply {
        let error = match run.stop {
            Stop::TimedOut | Stop::Cancelled => return Reply::Stopped(Limit::Time),
            Stop::Exceeded(Resource::Memory) => return Reply::Stopped(Limit::Memory),
            Stop::Exited(_) if !run.errors.trim().is_empty() => {
                errors::key_line(&run.errors).to_owned()
            }
            Stop::Exited(_) => "It ended the whole program, and did not return.".to_owned(),
            stop => format!("It was stopped: {stop}."),
        };
        Reply::Crashed(Crash {
            error,
            line: self.line_of_crash(run),
        })
    }

    fn line_of_crash(&self, run: &Run) -> Option<SourceLine> {
        let source = &self.sandbox.source;
        let number = errors::line_in(&run.errors, &source.name)?;
        SourceLine::of(&source.text, number as usize)
    }
}
