//! Builds a C or C++ file.

use std::path::{Path, PathBuf};
use std::process::Command;

use regex::regex;

use super::{
    Description, Language, definitions_in_braces, first_that_builds, no_flags, one_parameter_each,
    sanitizer, wrong_types,
};
use crate::check::runner::outline::{code_only, definitions};
use crate::check::runner::toolchain::{self, Toolchain};
use crate::check::runner::{ArgumentKind, BuildError, Call, Sandbox};

pub(super) const CPP: Description = Description {
    name: "C++",
    endings: &["cpp", "cc", "cxx", "c++"],
    other_endings: &["h", "hpp", "hh", "hxx", "inc", "inl", "tpp", "c"],
    copy_name: "student_code.cpp",
    empty_program: "#include <iostream>\nint main() { std::cout << 0; }",
    find_toolchain: || find_compiler(["g++", "clang++", "c++"]),
    count_parameters: one_parameter_each,
    build: build_cpp,
    ..C
};

pub(super) const C: Description = Description {
    name: "C",
    endings: &["c"],
    other_endings: &["h", "inc"],
    copy_name: "student_code.c",
    needs_main: true,
    empty_program: "#include <stdio.h>\nint main(void) { puts(\"0\"); return 0; }",
    find_toolchain: || find_compiler(["gcc", "clang", "cc"]),
    compiler_flags: &[],
    add_interpreter_flags: no_flags,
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

fn find_compiler(names @ [_gcc, clang, _other]: [&str; 3]) -> Result<Toolchain, String> {
    let compiler = toolchain::on_the_path(&names)?;
    if !(cfg!(target_os = "macos") && compiler.starts_with("/usr/bin")) {
        return Ok(Toolchain::of(compiler));
    }
    // Apple's compilers are wrappers that call `xcrun`, which cannot write its cache when confined.
    let xcrun = Path::new("/usr/bin/xcrun");
    let mut toolchain = Toolchain::of(toolchain::ask_for_a_path(xcrun, &["--find", clang])?);
    let headers = toolchain::ask_for_a_path(xcrun, &["--show-sdk-path"])?;
    toolchain
        .variables
        .push(("SDKROOT", headers.clone().into()));
    toolchain.allow([headers]);
    Ok(toolchain)
}

fn build_cpp(sandbox: &Sandbox, call: Option<&Call<'_>>) -> Result<Command, BuildError> {
    // Many students include this header, but only GCC comes with it.
    sandbox.write("fallback/bits/stdc++.h", HEADERS)?;
    let mut build = Compilation::new(sandbox);
    let mut attempts: Vec<Vec<&str>> = STANDARDS.map(|standard| vec![standard]).into();
    if let Some(call) = call {
        let driver = include_str!("../drivers/driver.cpp")
            .replace(
                "THE_DECLARATION",
                &missing_class(&sandbox.source.text, call),
            )
            .replace("THE_CALL", &cpp_call(call));
        sandbox.write("headers.h", HEADERS)?;
        build.use_driver("driver.cpp", &driver, call)?;
        // A file with its own includes may use a name that `using namespace std` would bring in.
        attempts.push(vec!["-std=gnu++17", "-DSNL_TUI_NO_IMPORTS"]);
    }
    first_that_builds(attempts, |flags| build.run(&flags))
}

fn build_c(sandbox: &Sandbox, call: Option<&Call<'_>>) -> Result<Command, BuildError> {
    let mut build = Compilation::new(sandbox);
    if let Some(call) = call {
        let driver = include_str!("../drivers/driver.c").replace("THE_CALL", &c_call(call));
        build.use_driver("driver.c", &driver, call)?;
    }
    build.run(&[])
}

/// InterviewBit's solutions define `Solution::snakeLadder`, and leave the class to the judge.
fn missing_class(text: &str, call: &Call<'_>) -> String {
    let definition = call.definition;
    let Some(class) = definition.class() else {
        return String::new();
    };
    let code = code_only(text);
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
    sandbox: &'a Sandbox,
    /// The student's file, or a driver that includes it.
    main_file: &'static str,
    safety_flags: &'static [&'static str],
}

impl<'a> Compilation<'a> {
    fn new(sandbox: &'a Sandbox) -> Self {
        Self {
            sandbox,
            main_file: sandbox.source.copy_name(),
            safety_flags: &[],
        }
    }

    fn use_driver(
        &mut self,
        name: &'static str,
        text: &str,
        call: &Call<'_>,
    ) -> std::io::Result<()> {
        self.main_file = name;
        if call.wants_sanitizer {
            self.safety_flags = self.sandbox.sanitizer_flags();
        }
        self.sandbox.write(name, text)
    }

    /// If the file needs a function that it does not have, the student's other files may have it.
    fn run(&self, flags: &[&str]) -> Result<Command, BuildError> {
        let lacks_a_function = regex!("undefined reference|(?i)undefined symbol");
        match self.compile(flags, &[]) {
            Err(error) if lacks_a_function.is_match(&error.to_string()) => {
                let others = self.files_to_link();
                if others.is_empty() {
                    return Err(error);
                }
                self.compile(flags, &others)
            }
            result => result,
        }
    }

    fn files_to_link(&self) -> Vec<PathBuf> {
        let source = &self.sandbox.source;
        let mut paths = Vec::new();
        for companion in &source.companions {
            let is_a_header = Language::of(&companion.name) != Some(source.language);
            if !is_a_header && !has_main(&companion.text) {
                paths.push(self.sandbox.copy_of(&companion.name));
            }
        }
        paths
    }

    fn compile(&self, flags: &[&str], others: &[PathBuf]) -> Result<Command, BuildError> {
        let sandbox = self.sandbox;
        let mut command = sandbox.compiler();
        // Warnings are turned off so that they cannot crowd out the errors.
        command.args(["-O1", "-w", "-DONLINE_JUDGE", "-idirafter", "fallback"]);
        command.arg("-iquote").arg(sandbox.home());
        command.args(flags).args(self.safety_flags);
        command.arg(self.main_file).args(others);
        // On Windows the mathematics is part of the usual library, and clang has no other.
        command.args((!cfg!(windows)).then_some("-lm"));
        command.arg("-o").arg(sandbox.executable());
        sandbox.build(command).map_err(explain_build_error)?;
        Ok(Command::new(sandbox.executable()))
    }
}

fn has_main(text: &str) -> bool {
    definitions(text).iter().any(|each| each.name == "main")
}

/// A student cannot mend our driver, so the compiler's words about it are left out.
fn explain_build_error(error: BuildError) -> BuildError {
    let BuildError::Failed(message) = error else {
        return error;
    };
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
