//! Prepares a JavaScript file, for Node.js.

use std::ffi::OsString;
use std::fs;
use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;

use regex::{Captures, regex};

use super::{Language, definitions_in_braces, one_parameter_each};
use crate::check::runner::{BuildError, Call, Launch, SourceFile, tools};

pub const JAVASCRIPT: Language = Language {
    name: "JavaScript",
    endings: &["js", "mjs", "cjs"],
    copy_name: "student_code.js",
    needs_main: false,
    definitions: definitions_in_braces,
    count_parameters: one_parameter_each,
    build,
    explain_crash: |_, errors| without_nodes_own_lines(errors),
};

fn build(
    source: &SourceFile,
    call: Option<&Call<'_>>,
    folder: &Path,
) -> Result<Launch, BuildError> {
    let node = tools::find("Node.js", &["node", "nodejs"])?;
    let text = match call {
        Some(_) => as_a_plain_script(&source.text),
        None => source.text.clone(),
    };
    let copy = write_copy(source, &text, folder)?;

    let mut check_syntax = Command::new(&node);
    check_syntax.args(["--check", source.copy_name()]);
    tools::run(check_syntax, source, folder)
        .map_err(|error| BuildError::Failed(without_nodes_own_lines(&error.to_string())))?;

    let arguments: Vec<OsString> = match call {
        None => {
            let typing = folder.join("typing.cjs");
            fs::write(&typing, include_str!("../drivers/typing.cjs"))?;
            vec!["--require".into(), typing.into(), copy.into()]
        }
        Some(call) => vec![
            write_driver(folder)?.into(),
            copy.into(),
            source.home.clone().into(),
            call.definition.path(".").into(),
            call.kinds_as_a_word().into(),
        ],
    };
    Ok(Launch {
        executable: node,
        arguments,
    })
}

/// Writes the program, any files that it imports, and a note that tells Node.js how to load it.
/// Returns the program's path.
fn write_copy(source: &SourceFile, text: &str, folder: &Path) -> io::Result<PathBuf> {
    let imports_a_file = regex!(r#"["']\./"#).is_match(text);
    if imports_a_file {
        source.copy_companions(folder)?;
    }
    let copy = folder.join(source.copy_name());
    fs::write(&copy, text)?;

    let is_a_module = regex!(r#"(?m)^(import[\s{*"']|export\s)"#).is_match(text);
    let kind = if is_a_module { "module" } else { "commonjs" };
    let package = format!(r#"{{"type":"{kind}"}}"#);
    fs::write(folder.join("package.json"), package)?;
    Ok(copy)
}

/// Writes the driver and LeetCode's small classes. Returns the driver's path.
fn write_driver(folder: &Path) -> io::Result<PathBuf> {
    let driver = folder.join("driver.cjs");
    fs::write(&driver, include_str!("../drivers/driver.cjs"))?;
    let collections = include_str!("../drivers/collections.cjs");
    fs::write(folder.join("collections.cjs"), collections)?;
    Ok(driver)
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
