//! Builds a Rust file.

use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::path::Path;
use std::process::Command;

use regex::regex;

use super::{Language, definitions_in_braces, one_parameter_each, wrong_types};
use crate::check::runner::{BuildError, Call, Launch, SourceFile, tools};

pub const RUST: Language = Language {
    name: "Rust",
    endings: &["rs"],
    copy_name: "student_code.rs",
    needs_main: true,
    definitions: definitions_in_braces,
    count_parameters: one_parameter_each,
    build,
    explain_crash: without_the_backtrace,
};

const EDITIONS: [&str; 2] = ["2021", "2024"];

fn build(
    source: &SourceFile,
    call: Option<&Call<'_>>,
    folder: &Path,
) -> Result<Launch, BuildError> {
    let rustc = tools::find("Rust", &["rustc"])?;
    let executable = folder.join(format!("program{EXE_SUFFIX}"));
    if regex!(r"\bmod\s+\w+\s*;").is_match(&source.text) {
        source.copy_companions(folder)?;
    }
    let mut text = source.text.clone();
    let mut main_file = source.copy_name();
    if let Some(call) = call {
        // The call stands in the student's module, where it can reach what is private.
        text += "\ninclude!(\"call.rs\");\n";
        main_file = "driver.rs";
        fs::write(folder.join("call.rs"), rust_call(call))?;
        fs::write(folder.join(main_file), include_str!("../drivers/driver.rs"))?;
    }
    fs::write(folder.join(source.copy_name()), text)?;

    tools::first_that_builds(EDITIONS, |edition| {
        let mut command = Command::new(&rustc);
        // The judges optimise, and then a number that overflows wraps round and does not panic.
        command.args(["-Copt-level=1", "-Awarnings", "--error-format=short"]);
        command.args(["--edition", edition, main_file, "-o"]);
        command.arg(&executable);
        match tools::run(command, source, folder) {
            Err(error) if error.to_string().starts_with("call.rs:") => Err(wrong_types()),
            result => result,
        }
    })?;
    Ok(Launch {
        executable,
        arguments: Vec::new(),
    })
}

fn rust_call(call: &Call<'_>) -> String {
    let function = call.definition.path("::");
    let arguments =
        call.arguments_in_code(|kind, index| format!("crate::as_{kind}(&call[{index}])"));
    format!(
        "use crate::imports::*;\n\
         pub fn snl_tui_call(call: &[Vec<Vec<i32>>]) -> String {{ {function}({arguments}).to_string() }}"
    )
}

fn without_the_backtrace(_: &SourceFile, errors: &str) -> String {
    let is_the_message =
        |line: &&str| !line.starts_with("note: run with") && !line.starts_with("stack backtrace:");
    let lines: Vec<&str> = errors.lines().take_while(is_the_message).collect();
    lines.join("\n")
}
