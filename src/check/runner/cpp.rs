//! Builds a C or C++ file.

use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::path::Path;
use std::process::Command;

use lazy_regex::regex;

use super::source::{Language, Source, code_only};
use super::{BuildError, Launch, tools};

const HEADERS: &str = include_str!("drivers/headers.h");

pub fn build(source: &Source, is_leetcode: bool, folder: &Path) -> Result<Launch, BuildError> {
    let has_driver = is_leetcode && source.language == Language::Cpp && has_solution(&source.text);
    let executable = folder.join(format!("program{EXE_SUFFIX}"));
    fs::write(folder.join(source.copy_name()), &source.text)?;
    // Many students include this header, but only GCC comes with it.
    fs::create_dir_all(folder.join("fallback/bits"))?;
    fs::write(folder.join("fallback/bits/stdc++.h"), HEADERS)?;

    let mut command = compiler(source.language)?;
    command.current_dir(folder);
    // Warnings are turned off so that they cannot crowd out the errors.
    command.args(["-O1", "-w", "-DONLINE_JUDGE", "-idirafter", "fallback"]);
    command.arg("-iquote").arg(&source.home);
    if has_driver {
        fs::write(folder.join("headers.h"), HEADERS)?;
        fs::write(
            folder.join("driver.cpp"),
            include_str!("drivers/driver.cpp"),
        )?;
        // An index outside a vector is a crash on LeetCode, and this makes it one here too.
        command.args(["-D_GLIBCXX_ASSERTIONS", "driver.cpp"]);
    } else {
        command.arg(source.copy_name());
    }
    command.arg("-lm").arg("-o").arg(&executable);
    tools::run(command, source, folder).map_err(explain_missing_main)?;

    Ok(Launch {
        executable,
        arguments: Vec::new(),
        has_driver,
    })
}

fn compiler(language: Language) -> Result<Command, BuildError> {
    if language == Language::C {
        let path = tools::find("a C compiler", &["gcc", "clang", "cc"])?;
        return Ok(Command::new(path));
    }
    let mut command = Command::new(tools::find("a C++ compiler", &["g++", "clang++", "c++"])?);
    // This spelling of C++20 also works with older compilers.
    command.arg("-std=gnu++2a");
    Ok(command)
}

pub fn has_solution(text: &str) -> bool {
    let solution = regex!(r"(?s)\b(class|struct)\s+Solution\b.*\bsnakesAndLadders\s*\(");
    solution.is_match(&code_only(text))
}

/// The linker's own words for a missing `main` mean little to a student.
fn explain_missing_main(error: BuildError) -> BuildError {
    if regex!(r#"undefined reference to .(main|WinMain)\b|"_main", referenced"#).is_match(&error.0)
    {
        BuildError::no_main()
    } else {
        error
    }
}
