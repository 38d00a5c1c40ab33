//! Builds a student's file together with the driver for its language.

use std::process::Command;

use strum::VariantArray;

use super::{Language, Part};
use crate::check::errors::key_line;
use crate::check::runner::{BuildError, Definition, Sandbox, java};

/// Returns the command that runs the driver.
pub fn build(
    language: Language,
    sandbox: &Sandbox,
    definitions: &[Definition],
) -> Result<Command, BuildError> {
    match language {
        Language::Python => python(sandbox),
        Language::Java => java(sandbox, definitions),
        Language::Cpp => cpp(sandbox, definitions),
    }
}

fn python(sandbox: &Sandbox) -> Result<Command, BuildError> {
    sandbox.write("driver.py", include_str!("drivers/driver.py"))?;
    let mut command = sandbox.interpreter();
    command.arg(sandbox.folder().join("driver.py"));
    command.arg(sandbox.folder().join(sandbox.source.copy_name()));
    command.arg(sandbox.home());
    Ok(command)
}

/// The student may have made the class public, renamed it, or put it in a package.
fn java(sandbox: &Sandbox, definitions: &[Definition]) -> Result<Command, BuildError> {
    let copy = sandbox.source.copy_name();
    sandbox.write(copy, &java::without_file_name_rules(&sandbox.source.text))?;
    sandbox.write("snltui/Driver.java", include_str!("drivers/Driver.java"))?;
    let mut javac = sandbox.compiler();
    // With the names of local variables, an exception says which of them was null.
    javac.args(["-g", copy, "snltui/Driver.java"]);
    javac.arg("-sourcepath").arg(sandbox.home());
    sandbox.build(javac)?;

    let mut command = sandbox.interpreter();
    command.args(["-XX:-OmitStackTraceInFastThrow", "snltui.Driver"]);
    let is_a_part = |it: &&Definition| {
        Part::VARIANTS
            .iter()
            .any(|part| part.java_name() == it.name)
    };
    let parts = definitions.iter().filter(is_a_part);
    command.args(parts.map(|it| it.scopes.join("$")));
    Ok(command)
}

fn cpp(sandbox: &Sandbox, definitions: &[Definition]) -> Result<Command, BuildError> {
    sandbox.write("driver.cpp", include_str!("drivers/driver.cpp"))?;
    let build = |standard| sandbox.build(cpp_compiler(sandbox, definitions, standard));
    // The starter's own standard builds in three quarters of the time. If the file does not build
    // as C++20 either, that error is the one that is not about a missing feature.
    let built = build("-std=gnu++17").or_else(|_| build("-std=gnu++2a"));
    built.map_err(without_the_driver)?;
    Ok(Command::new(sandbox.executable()))
}

fn cpp_compiler(sandbox: &Sandbox, definitions: &[Definition], standard: &str) -> Command {
    let mut compiler = sandbox.compiler();
    // Warnings are turned off so that they cannot crowd out the errors.
    compiler.args([standard, "-O0", "-w", "-D_GLIBCXX_ASSERTIONS"]);
    // A function that ends with no `return` then stops, and does not return rubbish.
    compiler.args(["-fsanitize=return", "-fsanitize-undefined-trap-on-error"]);
    let sanitizer = sandbox.sanitizer_flags();
    compiler.args(sanitizer);
    if sanitizer.contains(&"-fsanitize=address") {
        compiler.arg("-DSNL_TUI_HAS_SANITIZER");
    }
    for name in Part::VARIANTS.iter().map(|part| part.name()) {
        if definitions.iter().any(|it| it.path("::") == name) {
            compiler.arg(format!("-DSNL_TUI_HAS_{name}"));
        }
    }
    compiler.arg("-iquote").arg(sandbox.home());
    compiler
        .args(["driver.cpp", "-o"])
        .arg(sandbox.executable());
    compiler
}

/// A student cannot mend our driver, so the compiler's words about it are left out.
fn without_the_driver(error: BuildError) -> BuildError {
    let BuildError::Failed(message) = error else {
        return error;
    };
    let lines = message
        .lines()
        .filter(|it| !it.contains(" from driver.cpp:"));
    let theirs: Vec<&str> = lines
        .take_while(|line| !line.starts_with("driver.cpp:"))
        .collect();
    BuildError::Failed(if theirs.is_empty() {
        let error = key_line(&message);
        let error = error
            .split_once("error: ")
            .map_or(error, |(_, words)| words);
        format!(
            "A function could not be called as the starter has it. Are its types the same?\n{error}"
        )
    } else {
        theirs.join("\n")
    })
}
