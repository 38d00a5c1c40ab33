//! Prepares a Python file.

use std::path::PathBuf;
use std::process::Command;

use regex::regex;
use serde::Deserialize;

use super::{Description, one_parameter_each};
use crate::cancel::Cancel;
use crate::check::runner::toolchain::{self, Toolchain};
use crate::check::runner::{BuildError, Call, Definition, Sandbox, SourceFile};

pub(super) const PYTHON: Description = Description {
    name: "Python",
    endings: &["py", "py3"],
    other_endings: &[],
    copy_name: "student_code.py",
    needs_main: false,
    empty_program: "print(0)",
    find_toolchain,
    compiler_flags: &[],
    add_interpreter_flags: |python, _| {
        python.args(["-X", "utf8"]);
    },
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

/// A virtual environment has two prefixes, and `pip install --user` puts libraries in a third place.
const WHERE_IT_IS: &str = "import site, sys; print(sys.executable, sys.prefix, sys.base_prefix, \
                           site.getuserbase(), site.getusersitepackages(), sep='\\n')";

/// What `inspect_source.py` prints for each function.
#[derive(Deserialize)]
struct InspectedFunction {
    name: String,
    classes: Vec<String>,
    parameters: Vec<String>,
    least_arguments: usize,
}

fn find_toolchain() -> Result<Toolchain, String> {
    let wrapper = toolchain::on_the_path(INTERPRETERS)?;
    let answer = toolchain::ask(&wrapper, &["-I", "-X", "utf8", "-c", WHERE_IT_IS])?.printed;
    let paths: Vec<PathBuf> = answer.lines().map(PathBuf::from).collect();
    let [.., python, prefix, base_prefix, user_base, user_libraries] = &paths[..] else {
        return Err("Python does not say where it is installed".to_owned());
    };
    let mut toolchain = Toolchain::of(python.clone());
    toolchain.add_roots([prefix, base_prefix]);
    if user_libraries.is_dir() {
        toolchain.allow([user_libraries.clone()]);
        toolchain.roots.push(user_base.clone());
        let variable = ("PYTHONUSERBASE", user_base.into());
        toolchain.variables.push(variable);
    }
    Ok(toolchain)
}

/// This also finds any syntax error.
fn definitions(source: &SourceFile) -> Result<Vec<Definition>, BuildError> {
    let sandbox = Sandbox::new(source, &Cancel::never())?;
    let inspector = include_str!("../drivers/inspect_source.py");
    sandbox.write("inspect_source.py", inspector)?;
    let mut command = sandbox.interpreter();
    command.args(["inspect_source.py", source.copy_name()]);
    let printed = sandbox
        .build(command)
        .map_err(|error| error.reworded(|text| with_a_note_on_python_2(source, text)))?;

    let last_line = printed.lines().next_back().unwrap_or_default();
    let functions: Vec<InspectedFunction> =
        serde_json::from_str(last_line).map_err(std::io::Error::from)?;
    let definition = |function: InspectedFunction| Definition {
        name: function.name,
        is_method: !function.classes.is_empty(),
        scopes: function.classes,
        parameters: function.parameters.join(", "),
        accepts: function.least_arguments..=function.parameters.len(),
    };
    Ok(functions.into_iter().map(definition).collect())
}

fn build(sandbox: &Sandbox, call: Option<&Call<'_>>) -> Result<Command, BuildError> {
    sandbox.write("driver.py", include_str!("../drivers/driver.py"))?;
    let mut launch = sandbox.interpreter();
    launch.arg(sandbox.folder().join("driver.py"));
    launch.arg(sandbox.folder().join(PYTHON.copy_name));
    launch.arg(sandbox.home());
    if let Some(call) = call {
        launch.args([call.definition.path("."), call.kinds_as_a_word()]);
    }
    Ok(launch)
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
