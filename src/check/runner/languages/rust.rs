//! Builds a Rust file.

use std::env::consts::EXE_SUFFIX;
use std::process::Command;

use regex::regex;

use super::{
    Description, Language, definitions_in_braces, first_that_builds, no_flags, one_parameter_each,
    wrong_types,
};
use crate::check::runner::toolchain::{self, Toolchain};
use crate::check::runner::{BuildError, Call, Sandbox, SourceFile};

pub(super) const RUST: Description = Description {
    name: "Rust",
    endings: &["rs"],
    other_endings: &[],
    copy_name: "student_code.rs",
    needs_main: true,
    empty_program: "fn main() { println!(\"0\") }",
    find_toolchain,
    // The judges optimise, and then a number that overflows wraps round and does not panic.
    compiler_flags: &["-Copt-level=1", "-Awarnings", "--error-format=short"],
    add_interpreter_flags: no_flags,
    definitions: definitions_in_braces,
    count_parameters: one_parameter_each,
    build,
    explain_crash: without_the_backtrace,
};

const EDITIONS: [&str; 2] = ["2021", "2024"];

fn find_toolchain() -> Result<Toolchain, String> {
    let wrapper = toolchain::on_the_path(&["rustc"])?;
    let root = toolchain::ask_for_a_path(&wrapper, &["--print", "sysroot"])?;
    let rustc = root.join("bin").join(format!("rustc{EXE_SUFFIX}"));
    let mut toolchain = Toolchain::of(if rustc.is_file() { rustc } else { wrapper });
    // It links with the C compiler.
    if let Ok(linker) = Language::C.toolchain() {
        toolchain.add_roots(&linker.roots);
        toolchain.variables.clone_from(&linker.variables);
    }
    Ok(toolchain)
}

fn build(sandbox: &Sandbox, call: Option<&Call<'_>>) -> Result<Command, BuildError> {
    let source = &sandbox.source;
    if regex!(r"\bmod\s+\w+\s*;").is_match(&source.text) {
        for module in &source.companions {
            if let Ok(name) = module.name.strip_prefix(&source.subfolder) {
                sandbox.write(name, &module.text)?;
            }
        }
    }
    let mut text = source.text.clone();
    let mut main_file = source.copy_name();
    if let Some(call) = call {
        // The call stands in the student's module, where it can reach what is private.
        text += "\ninclude!(\"call.rs\");\n";
        main_file = "driver.rs";
        sandbox.write("call.rs", &rust_call(call))?;
        sandbox.write(main_file, include_str!("../drivers/driver.rs"))?;
    }
    sandbox.write(source.copy_name(), &text)?;

    first_that_builds(EDITIONS, |edition| {
        let mut command = sandbox.compiler();
        command.args(["--edition", edition, main_file, "-o"]);
        command.arg(sandbox.executable());
        match sandbox.build(command) {
            Err(error) if error.to_string().starts_with("call.rs:") => Err(wrong_types()),
            result => result,
        }
    })?;
    Ok(Command::new(sandbox.executable()))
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
