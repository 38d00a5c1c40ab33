//! Prepares a JavaScript file, for Node.js.

use std::io;
use std::path::PathBuf;
use std::process::Command;

use regex::{Captures, regex};

use super::{Description, definitions_in_braces, no_flags, one_parameter_each};
use crate::check::runner::toolchain::{self, Toolchain};
use crate::check::runner::{BuildError, Call, Sandbox};

pub(super) const JAVASCRIPT: Description = Description {
    name: "JavaScript",
    endings: &["js", "mjs", "cjs"],
    other_endings: &[],
    copy_name: "student_code.js",
    needs_main: false,
    empty_program: "console.log(0)",
    find_toolchain,
    compiler_flags: &["--check"],
    add_interpreter_flags: no_flags,
    definitions: definitions_in_braces,
    count_parameters: one_parameter_each,
    build,
    explain_crash: |_, errors| without_nodes_own_lines(errors),
};

fn find_toolchain() -> Result<Toolchain, String> {
    let wrapper = toolchain::on_the_path(&["node", "nodejs"])?;
    let node = toolchain::ask_for_a_path(&wrapper, &["--print", "process.execPath"])?;
    let mut toolchain = Toolchain::of(node);
    // Node.js does not start if it is refused the usual file. An empty name means no file.
    toolchain.variables.push(("OPENSSL_CONF", "".into()));
    Ok(toolchain)
}

fn build(sandbox: &Sandbox, call: Option<&Call<'_>>) -> Result<Command, BuildError> {
    let text = match call {
        Some(_) => as_a_plain_script(&sandbox.source.text),
        None => sandbox.source.text.clone(),
    };
    let copy = write_copy(sandbox, &text)?;
    let mut check_syntax = sandbox.compiler();
    check_syntax.arg(&copy);
    let checked = sandbox.build(check_syntax);
    checked.map_err(|error| error.reworded(without_nodes_own_lines))?;

    let mut launch = sandbox.interpreter();
    if let Some(call) = call {
        let collections = include_str!("../drivers/collections.cjs");
        sandbox.write("collections.cjs", collections)?;
        sandbox.write("driver.cjs", include_str!("../drivers/driver.cjs"))?;
        launch.arg(sandbox.folder().join("driver.cjs")).arg(copy);
        launch.args([call.definition.path("."), call.kinds_as_a_word()]);
    } else {
        sandbox.write("typing.cjs", include_str!("../drivers/typing.cjs"))?;
        let typing = sandbox.folder().join("typing.cjs");
        launch.arg("--require").arg(typing).arg(copy);
    }
    Ok(launch)
}

/// Writes the program beside the files that it may import, and a note that tells Node.js how to
/// load them. Returns the program's path.
fn write_copy(sandbox: &Sandbox, text: &str) -> io::Result<PathBuf> {
    let copy = sandbox.home().join(JAVASCRIPT.copy_name);
    sandbox.write(&copy, text)?;
    let is_a_module = regex!(r#"(?m)^(import[\s{*"']|export\s)"#).is_match(text);
    let kind = if is_a_module { "module" } else { "commonjs" };
    sandbox.write("package.json", &format!(r#"{{"type":"{kind}"}}"#))?;
    Ok(copy)
}

/// The driver loads a script, so a module's `import` and `export` are put in a script's terms.
/// Every line keeps its number.
fn as_a_plain_script(text: &str) -> String {
    let import = regex!(r#"(?m)^import\s+(?:\*\s*as\s+)?(\w+|\{[^}]*\})\s*from\s*(["'].*?["'])"#);
    let text = import.replace_all(text, |found: &Captures| {
        let names = found[1].replace(" as ", ": ");
        format!("const {names} = require({})", &found[2])
    });
    regex!(r"(?m)^#!.*|^export +(default +|\{.*\})?")
        .replace_all(&text, "")
        .into_owned()
}

fn without_nodes_own_lines(errors: &str) -> String {
    let is_nodes_own = regex!(r"^\s*at .*\bnode:|^Node\.js v|^\s*$");
    let lines = errors.lines().filter(|line| !is_nodes_own.is_match(line));
    lines.collect::<Vec<_>>().join("\n")
}
