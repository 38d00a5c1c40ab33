//! Prepares a Python file.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::OnceLock;

use regex::regex;
use serde::Deserialize;

use super::{Language, one_parameter_each};
use crate::check::runner::cleanup::Scratch;
use crate::check::runner::{BuildError, Call, Definition, Launch, SourceFile, tools};

pub const PYTHON: Language = Language {
    name: "Python",
    endings: &["py", "py3"],
    copy_name: "student_code.py",
    needs_main: false,
    definitions,
    count_parameters: one_parameter_each,
    build,
    explain_crash: with_a_note_on_python_2,
};

/// On Windows, `python3` is often only a link to the app store.
const INTERPRETERS: &[&str] = if cfg!(windows) {
    &["py", "python", "python3"]
} else {
    &["python3", "python"]
};

/// A wrapper such as pyenv's takes longer to start than Python does, so once Python has said
/// where it really is, we go around the wrapper.
static REAL_INTERPRETER: OnceLock<PathBuf> = OnceLock::new();

/// What `inspect_source.py` prints.
#[derive(Deserialize)]
struct Inspection {
    interpreter: PathBuf,
    functions: Vec<InspectedFunction>,
}

#[derive(Deserialize)]
struct InspectedFunction {
    name: String,
    classes: Vec<String>,
    least_arguments: usize,
    most_arguments: usize,
}

fn interpreter() -> Result<PathBuf, BuildError> {
    match REAL_INTERPRETER.get() {
        Some(path) => Ok(path.clone()),
        None => tools::find("Python 3", INTERPRETERS),
    }
}

/// This also finds any syntax error.
fn definitions(source: &SourceFile) -> Result<Vec<Definition>, BuildError> {
    let scratch = Scratch::new()?;
    let folder = scratch.path();
    let inspector = include_str!("../drivers/inspect_source.py");
    fs::write(folder.join(source.copy_name()), &source.text)?;
    fs::write(folder.join("inspect_source.py"), inspector)?;

    let mut command = Command::new(interpreter()?);
    command.args(["-X", "utf8"]);
    command.arg(folder.join("inspect_source.py"));
    command.arg(folder.join(source.copy_name()));
    // pyenv and its like choose a Python by the folder that they are started in.
    command.current_dir(".");
    let printed = tools::run(command, source, folder)
        .map_err(|error| BuildError::Failed(with_a_note_on_python_2(source, &error.to_string())))?;
    let last_line = printed.lines().next_back().unwrap_or_default();
    let inspection: Inspection = serde_json::from_str(last_line).map_err(std::io::Error::from)?;
    if inspection.interpreter.is_file() {
        REAL_INTERPRETER.get_or_init(|| inspection.interpreter);
    }
    let definition = |function: InspectedFunction| Definition {
        name: function.name,
        is_method: !function.classes.is_empty(),
        scopes: function.classes,
        parameters: String::new(),
        accepts: function.least_arguments..=function.most_arguments,
    };
    Ok(inspection.functions.into_iter().map(definition).collect())
}

fn build(
    source: &SourceFile,
    call: Option<&Call<'_>>,
    folder: &Path,
) -> Result<Launch, BuildError> {
    let copy = folder.join(source.copy_name());
    let driver = folder.join("driver.py");
    fs::write(&copy, &source.text)?;
    fs::write(&driver, include_str!("../drivers/driver.py"))?;
    let mut arguments = vec![
        "-X".into(),
        "utf8".into(),
        driver.into(),
        copy.into(),
        source.home.clone().into(),
    ];
    if let Some(call) = call {
        arguments.push(call.definition.path(".").into());
        arguments.push(call.kinds_as_a_word().into());
    }
    Ok(Launch {
        executable: interpreter()?,
        arguments,
    })
}

/// LeetCode's "Python" is 2.7, so a program that it accepts may fail here.
fn with_a_note_on_python_2(source: &SourceFile, errors: &str) -> String {
    let uses_what_is_gone = regex!(
        r"(?x) name\ '(xrange|raw_input|unicode|long)'\ is\ not | call\ to\ 'print'
        | attribute\ '(maxint|has_key|iteritems|iterkeys|itervalues)' | module\ named\ 'Queue'"
    );
    // In Python 2, `/` gives a whole number. LeetCode's template for it inherits from `object`.
    let divides_the_old_way = regex!(r"TypeError.*\bfloat\b").is_match(errors)
        && source.text.contains("class Solution(object)");
    if uses_what_is_gone.is_match(errors) || divides_the_old_way {
        let errors = errors.trim_end();
        format!("{errors}\nIt looks like Python 2, and `check` runs Python 3.")
    } else {
        errors.to_owned()
    }
}
