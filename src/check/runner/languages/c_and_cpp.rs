//! Builds a C or C++ file.

use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use regex::regex;

use super::{Language, definitions_in_braces, one_parameter_each, sanitizer, wrong_types};
use crate::check::runner::outline::{code_only, definitions};
use crate::check::runner::{ArgumentKind, BuildError, Call, Launch, SourceFile, tools};

pub const CPP: Language = Language {
    name: "C++",
    endings: &["cpp", "cc", "cxx", "c++"],
    copy_name: "student_code.cpp",
    needs_main: true,
    definitions: definitions_in_braces,
    count_parameters: one_parameter_each,
    build: build_cpp,
    explain_crash: sanitizer::explain_crash,
};

pub const C: Language = Language {
    name: "C",
    endings: &["c"],
    copy_name: "student_code.c",
    needs_main: true,
    definitions: definitions_in_braces,
    count_parameters: count_c_parameters,
    build: build_c,
    explain_crash: sanitizer::explain_crash,
};

const HEADERS: &str = include_str!("../drivers/headers.h");

/// The newest comes first. An older program may have a global such as `visit` or `numbers`, whose
/// name the library has since taken, and most of those build as C++17. These spellings also work
/// with older compilers.
const STANDARDS: [&str; 4] = [
    "-std=gnu++2b",
    "-std=gnu++17",
    "-std=gnu++2a",
    "-std=gnu++14",
];

fn build_cpp(
    source: &SourceFile,
    call: Option<&Call<'_>>,
    folder: &Path,
) -> Result<Launch, BuildError> {
    let compiler = tools::find("a C++ compiler", &["g++", "clang++", "c++"])?;
    // Many students include this header, but only GCC comes with it.
    fs::create_dir_all(folder.join("fallback/bits"))?;
    fs::write(folder.join("fallback/bits/stdc++.h"), HEADERS)?;
    let mut build = Compilation::new(compiler, source, folder)?;
    let mut attempts: Vec<Vec<&str>> = STANDARDS.map(|standard| vec![standard]).into();
    if let Some(call) = call {
        let driver = include_str!("../drivers/driver.cpp")
            .replace("THE_DECLARATION", &missing_class(source, call))
            .replace("THE_CALL", &cpp_call(call));
        fs::write(folder.join("headers.h"), HEADERS)?;
        build.use_driver("driver.cpp", &driver, call)?;
        // A file with its own includes may use a name that `using namespace std` would bring in.
        attempts.push(vec!["-std=gnu++17", "-DSNL_TUI_NO_IMPORTS"]);
    }
    tools::first_that_builds(attempts, |flags| build.run(&flags))
}

fn build_c(
    source: &SourceFile,
    call: Option<&Call<'_>>,
    folder: &Path,
) -> Result<Launch, BuildError> {
    let compiler = tools::find("a C compiler", &["gcc", "clang", "cc"])?;
    let mut build = Compilation::new(compiler, source, folder)?;
    if let Some(call) = call {
        let driver = include_str!("../drivers/driver.c").replace("THE_CALL", &c_call(call));
        build.use_driver("driver.c", &driver, call)?;
    }
    build.run(&[])
}

/// InterviewBit's solutions define `Solution::snakeLadder`, and leave the class to the judge.
fn missing_class(source: &SourceFile, call: &Call<'_>) -> String {
    let definition = call.definition;
    let Some(class) = definition.class() else {
        return String::new();
    };
    let code = code_only(&source.text);
    let mut classes = regex!(r"\b(?:class|struct)\s+(\w+)").captures_iter(&code);
    if classes.any(|declared| &declared[1] == class) {
        return String::new();
    }
    let (name, parameters) = (&definition.name, &definition.parameters);
    format!("struct {class} {{ int {name}({parameters}); }};")
}

fn cpp_call(call: &Call<'_>) -> String {
    let definition = call.definition;
    let arguments =
        call.arguments_in_code(|kind, index| format!("snl_tui::as_{kind}(snl_tui_call[{index}])"));
    if definition.is_method {
        // The object is on the heap because it may hold large arrays.
        let class = definition.scopes.join("::");
        format!("(new ::{class}())->{}({arguments})", definition.name)
    } else {
        format!("::{}({arguments})", definition.path("::"))
    }
}

/// C has no map, and the judges agree on how to pass a table only when it is the one argument.
fn count_c_parameters(kinds: &[ArgumentKind]) -> Option<usize> {
    let is_simple = |kind: &ArgumentKind| matches!(kind, ArgumentKind::Number | ArgumentKind::List);
    match kinds {
        [ArgumentKind::Table] => Some(3),
        _ => kinds.iter().all(is_simple).then_some(kinds.len()),
    }
}

fn c_call(call: &Call<'_>) -> String {
    let arguments = call.arguments_in_code(|kind, index| {
        let it = format!("snl_tui_call[{index}]");
        match kind {
            ArgumentKind::Number => format!("{it}.snl_tui_rows[0][0]"),
            ArgumentKind::List => format!("{it}.snl_tui_rows[0]"),
            ArgumentKind::Table | ArgumentKind::Map => {
                format!("{it}.snl_tui_rows, {it}.snl_tui_height, {it}.snl_tui_widths")
            }
        }
    });
    format!("{}({arguments})", call.definition.name)
}

/// What every attempt to compile one file has in common.
struct Compilation<'a> {
    compiler: PathBuf,
    source: &'a SourceFile,
    folder: &'a Path,
    /// The student's file, or a driver that includes it.
    main_file: &'static str,
    safety_flags: &'static [&'static str],
}

impl<'a> Compilation<'a> {
    fn new(compiler: PathBuf, source: &'a SourceFile, folder: &'a Path) -> std::io::Result<Self> {
        fs::write(folder.join(source.copy_name()), &source.text)?;
        Ok(Self {
            compiler,
            source,
            folder,
            main_file: source.copy_name(),
            safety_flags: &[],
        })
    }

    fn use_driver(
        &mut self,
        name: &'static str,
        text: &str,
        call: &Call<'_>,
    ) -> std::io::Result<()> {
        self.main_file = name;
        if call.wants_sanitizer {
            self.safety_flags = sanitizer::flags(&self.compiler, self.source, self.folder);
        }
        fs::write(self.folder.join(name), text)
    }

    /// If the file needs a function that it does not have, the student's other files may have it.
    fn run(&self, flags: &[&str]) -> Result<Launch, BuildError> {
        let lacks_a_function = regex!("undefined reference|(?i)undefined symbol");
        match self.compile(flags, &[]) {
            Err(error) if lacks_a_function.is_match(&error.to_string()) => {
                let mut companions = self.source.companions();
                companions.retain(|(path, text)| path.is_file() && !has_main(text));
                let paths: Vec<PathBuf> = companions.into_iter().map(|(path, _)| path).collect();
                if paths.is_empty() {
                    return Err(error);
                }
                self.compile(flags, &paths)
            }
            result => result,
        }
    }

    fn compile(&self, flags: &[&str], companions: &[PathBuf]) -> Result<Launch, BuildError> {
        let executable = self.folder.join(format!("program{EXE_SUFFIX}"));
        let mut command = Command::new(&self.compiler);
        // Warnings are turned off so that they cannot crowd out the errors.
        command.args(["-O1", "-w", "-DONLINE_JUDGE", "-idirafter", "fallback"]);
        command.arg("-iquote").arg(&self.source.home);
        command.args(flags).args(self.safety_flags);
        command.arg(self.main_file).args(companions);
        // On Windows the mathematics is part of the usual library, and clang has no other.
        command.args((!cfg!(windows)).then_some("-lm"));
        command.arg("-o").arg(&executable);
        tools::run(command, self.source, self.folder).map_err(explain_build_error)?;
        Ok(Launch {
            executable,
            arguments: Vec::new(),
        })
    }
}

fn has_main(text: &str) -> bool {
    definitions(text).iter().any(|each| each.name == "main")
}

/// A student cannot mend our driver, so the compiler's words about it are left out.
fn explain_build_error(error: BuildError) -> BuildError {
    let message = error.to_string();
    let first_error = message.lines().find(|line| line.contains("error"));
    if first_error.is_some_and(|line| regex!(r"^driver\.c(pp)?:\d").is_match(line)) {
        return wrong_types();
    }
    let is_ours = |line: &&str| regex!(r" from driver\.c(pp)?:\d").is_match(line);
    let lines = message.lines().filter(|line| !is_ours(line));
    let about_the_file = lines.take_while(|line| !regex!(r"^driver\.c(pp)?:").is_match(line));
    match about_the_file.collect::<Vec<_>>().join("\n") {
        text if text.is_empty() => wrong_types(),
        text => BuildError::Failed(text),
    }
}
