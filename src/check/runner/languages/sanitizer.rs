//! AddressSanitizer, which stops a C or C++ program that reads or writes outside its memory.

use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::path::Path;
use std::process::Command;
use std::sync::OnceLock;
use std::time::Duration;

use regex::regex;

use crate::check::runner::{BuildError, SourceFile, tools};

/// The flags that catch a bad index. Without the sanitizer, GCC's library still checks a vector's.
pub fn flags(compiler: &Path, source: &SourceFile, folder: &Path) -> &'static [&'static str] {
    static WORKS: OnceLock<bool> = OnceLock::new();
    if *WORKS.get_or_init(|| try_an_empty_program(compiler, source, folder).is_ok()) {
        &["-fsanitize=address", "-g1"]
    } else {
        &["-D_GLIBCXX_ASSERTIONS"]
    }
}

/// Some compilers come without the sanitizer, and on some systems it links but never starts.
fn try_an_empty_program(
    compiler: &Path,
    source: &SourceFile,
    folder: &Path,
) -> Result<(), BuildError> {
    let executable = folder.join(format!("empty{EXE_SUFFIX}"));
    fs::write(folder.join("empty.c"), "int main(void) { return 0; }\n")?;
    let mut build = Command::new(compiler);
    build.args(["-fsanitize=address", "empty.c", "-o"]);
    build.arg(&executable);
    tools::run(build, source, folder)?;
    let mut run = Command::new(executable);
    run.env("ASAN_OPTIONS", "detect_leaks=0");
    tools::run_within(Duration::from_secs(3), run, source, folder)?;
    Ok(())
}

/// Cuts the sanitizer's long report down to the kind of fault and the student's own line.
pub fn explain_crash(source: &SourceFile, errors: &str) -> String {
    let report = regex!(r"ERROR: AddressSanitizer: (?:attempting )?([\w-]+)((?s).*)");
    let Some(found) = report.captures(errors) else {
        return errors.to_owned();
    };
    let (_, [fault, report]) = found.extract();
    let headline = format!("AddressSanitizer: {fault}{}", meaning(fault));
    match students_line(source, report) {
        Some((number, line)) => {
            format!("{headline}\n{}:{number}: {line}", source.copy_name())
        }
        None => headline,
    }
}

fn meaning(fault: &str) -> &'static str {
    match fault {
        "stack-overflow" => ", a recursion that goes too deep",
        "heap-use-after-free" => ", a use of memory that has been freed",
        "SEGV" => ", a bad pointer or an index far outside an array",
        _ if fault.contains("-buffer-") => ", an index outside an array",
        _ => "",
    }
}

/// The report lists the calls with the innermost first.
fn students_line<'a>(source: &'a SourceFile, report: &str) -> Option<(usize, &'a str)> {
    let found = regex!(r"student_code\.c(?:pp)?:(\d+)").captures(report)?;
    let number: usize = found[1].parse().ok()?;
    let line = source.text.lines().nth(number.checked_sub(1)?)?;
    Some((number, line.trim()))
}
