//! `exercise`: lists the exercises, or writes the file that a student starts from.

use std::io::Write;
use std::path::Path;
use std::sync::Arc;

use strum::VariantArray;

use super::check::open::for_a_shell;
use super::output::{self, Destination, tell};
use super::{Failure, explore};
use crate::check::runner::{SourceFile, StudentFile};
use crate::exercise::{BuiltFile, Exercise, Language, Options};
use crate::explorer::app::App;
use crate::explorer::screens::exercise::Homework;
use crate::store;

/// Write a starter file, in which to program the search yourself
///
/// The file has the task, an empty function for each part, and examples that run without snl-tui.
/// Its name's ending chooses the language: .py, .java or .cpp.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  snl-tui exercise
  snl-tui exercise bfs -o search.py
  snl-tui exercise dijkstra -o Cheapest.java")]
pub struct Args {
    /// Which exercise [default: list them]
    #[arg(value_name = "EXERCISE")]
    exercise: Option<Exercise>,
    #[command(flatten)]
    destination: Destination,
}

impl clap::ValueEnum for Exercise {
    fn value_variants<'a>() -> &'a [Self] {
        Self::VARIANTS
    }

    fn to_possible_value(&self) -> Option<clap::builder::PossibleValue> {
        Some(clap::builder::PossibleValue::new(self.name()).help(self.purpose()))
    }
}

pub fn run(args: &Args, out: &mut impl Write) -> Result<(), Failure> {
    let Some(exercise) = args.exercise else {
        if args.destination.is_given() {
            return Err(Failure::refused(
                "name the exercise to write, as in `snl-tui exercise bfs -o search.py`",
            ));
        }
        return list(out);
    };
    let Some(path) = args.destination.file() else {
        let starter = Language::Python.starter(exercise, "search.py");
        return args.destination.write(starter, out);
    };
    let file_name = path.file_name().unwrap_or_default().to_string_lossy();
    let starter = language_of(path)?.starter(exercise, &file_name);
    args.destination.write(starter, out)?;
    let name = store::shown(path);
    tell(&format!(
        "Wrote {name}. Open it in your editor: the task is at the top.\n\
         To watch your search each time that you save, run: snl-tui check --open {}",
        for_a_shell(name.as_str().into())
    ));
    Ok(())
}

/// `check --open` on an exercise: checks the file on the screen, and again after each save.
pub fn watch(
    file: StudentFile,
    is_confined: bool,
    options: Options,
    look: &explore::Look,
) -> Result<(), Failure> {
    let homework = Homework {
        path: file.path.clone(),
        build: Arc::new(move |cancel| {
            let source = SourceFile::read(&file, is_confined)?;
            Ok(Box::new(BuiltFile::build(&source, cancel)?))
        }),
        options,
    };
    explore::show(
        App::in_exercise(homework).map_err(Failure::unfinished)?,
        look,
    )
}

fn list(out: &mut impl Write) -> Result<(), Failure> {
    let row = |it: &Exercise| format!("{:<10}{}", it.name(), it.purpose());
    output::lines(out, Exercise::VARIANTS.iter().map(row))?;
    let how = "\nTo start one in Python, Java or C++, name a .py, .java or .cpp file:\n\
               snl-tui exercise bfs -o search.py";
    Ok(writeln!(out, "{how}")?)
}

fn language_of(path: &Path) -> Result<Language, Failure> {
    let ending = path.extension().unwrap_or_default().to_ascii_lowercase();
    let has_it = |language: &&Language| language.endings().iter().any(|it| ending == *it);
    let found = Language::VARIANTS.iter().find(has_it).copied();
    found.ok_or_else(|| {
        Failure::refused(format!(
            "the name {} has to end in .py for Python, .java for Java or .cpp for C++",
            store::shown(path)
        ))
    })
}
