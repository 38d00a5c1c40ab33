//! AddressSanitizer, which stops a C or C++ program that reads or writes outside its memory.

use std::process::Command;
use std::sync::OnceLock;
use std::time::Duration;

use regex::regex;

use crate::check::runner::{BuildError, Sandbox, SourceFile};

const OPTIONS_FILE: &str = "sanitizer_options.h";
const FLAGS: &[&str] = &["-fsanitize=address", "-g1", "-include", OPTIONS_FILE];

/// The flags that catch a bad index. Without the sanitizer, GCC's library still checks a vector's.
pub fn flags(sandbox: &Sandbox) -> &'static [&'static str] {
    static WORKS: OnceLock<bool> = OnceLock::new();
    let options = include_str!("../drivers/sanitizer_options.h");
    let has_options = sandbox.write(OPTIONS_FILE, options).is_ok();
    if WORKS.get().is_none() {
        let works = runs_an_empty_program(sandbox).unwrap_or(false);
        // A try that was cancelled says nothing of the sanitizer.
        if !sandbox.is_cancelled() {
            WORKS.get_or_init(|| works);
        }
    }
    if has_options && WORKS.get() == Some(&true) {
        FLAGS
    } else {
        &["-D_GLIBCXX_ASSERTIONS"]
    }
}

/// Some compilers come without the sanitizer, and on some systems it links but never starts.
fn runs_an_empty_program(sandbox: &Sandbox) -> Result<bool, BuildError> {
    sandbox.write("empty.c", "int main(void) { return 0; }\n")?;
    let mut build = sandbox.compiler();
    build.args(FLAGS).args(["empty.c", "-o"]);
    build.arg(sandbox.executable());
    sandbox.build(build)?;
    let program = Command::new(sandbox.executable());
    let run = sandbox.run(&program, "", Duration::from_secs(3))?;
    Ok(run.stop.is_success())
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
