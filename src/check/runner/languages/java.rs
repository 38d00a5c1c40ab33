//! Builds a Java file.

use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use regex::{Captures, regex};

use super::{Language, definitions_in_braces, one_parameter_each, wrong_types};
use crate::check::runner::outline::{self, code_only};
use crate::check::runner::{BuildError, Call, Launch, SourceFile, tools};

pub const JAVA: Language = Language {
    name: "Java",
    endings: &["java"],
    copy_name: "StudentCode.java",
    needs_main: true,
    definitions: definitions_in_braces,
    count_parameters: one_parameter_each,
    build,
    explain_crash: without_repeated_lines,
};

/// The judges' imports go on the student's first line, so that every line keeps its number.
const IMPORTS: &str = "import java.util.*; import java.util.function.*; import java.util.stream.*; \
                       import java.io.*; import java.math.*; import snltui.*; ";

/// The class that we put around a method that has none.
const WRAPPER: &str = "StudentCode";

/// These make the virtual machine start quickly, and keep it from writing outside our folder.
const QUICK_START: [&str; 4] = [
    "-XX:+UseSerialGC",
    "-XX:TieredStopAtLevel=1",
    "-Xshare:auto",
    "-XX:-UsePerfData",
];

/// The stack allows deep recursion. Traces are short so that their first line, which names the
/// exception, is within the end of the error output that we keep.
const LIMITS: [&str; 3] = ["-Xss64m", "-Xmx512m", "-XX:MaxJavaStackTraceDepth=12"];

fn build(
    source: &SourceFile,
    call: Option<&Call<'_>>,
    folder: &Path,
) -> Result<Launch, BuildError> {
    let javac = tools::find("a Java Development Kit", &["javac"])?;
    // Another file could take the place of a class of the library, so it is built alone first.
    if let Err(error) = compile(&javac, source, call, folder, &[]) {
        let companions = source.companions();
        if companions.is_empty() {
            return Err(error);
        }
        compile(&javac, source, call, folder, &companions)?;
    }

    let executable = find_java(&javac)?;
    let flags = QUICK_START.iter().chain(&LIMITS);
    let mut arguments: Vec<OsString> = flags.map(OsString::from).collect();
    arguments.extend(["-cp".into(), folder.into()]);
    if let Some(call) = call {
        let class = class_name(&call.definition.scopes);
        let method = call.definition.name.clone();
        arguments.push("snltui.Driver".into());
        arguments.extend([class, method, call.kinds_as_a_word()].map(OsString::from));
        // With no file for its answers, the driver only looks for the method.
        let mut look = Command::new(&executable);
        look.args(&arguments);
        if tools::run(look, source, folder)?.trim() != "found" {
            return Err(wrong_types());
        }
    } else {
        arguments.push(main_class(&source.text).into());
    }
    Ok(Launch {
        executable,
        arguments,
    })
}

fn compile(
    javac: &Path,
    source: &SourceFile,
    call: Option<&Call<'_>>,
    folder: &Path,
    companions: &[(PathBuf, String)],
) -> Result<(), BuildError> {
    let mut command = Command::new(javac);
    command.args(QUICK_START.map(|flag| format!("-J{flag}")));
    command.args(["-encoding", "UTF-8", "-nowarn", "-proc:none"]);
    command.args(["-cp", ".", "-d", "."]);
    // The usual way to join strings takes a long time to warm up in every run.
    command.args(["-XDstringConcat=inline", source.copy_name()]);

    let mut text = merge_packages(&source.text, companions, folder)?;
    if let Some(call) = call {
        if call.definition.scopes.is_empty() {
            text = inside_a_class(&text);
        }
        // We bring our own `Pair`, because JavaFX is no longer a part of Java.
        text = IMPORTS.to_owned() + &text.replace("import javafx.util.", "import snltui.");
        fs::create_dir_all(folder.join("snltui"))?;
        for (name, code) in [
            ("snltui/Pair.java", include_str!("../drivers/Pair.java")),
            ("snltui/Driver.java", include_str!("../drivers/Driver.java")),
        ] {
            fs::write(folder.join(name), code)?;
            command.arg(name);
        }
    }
    fs::write(folder.join(source.copy_name()), text)?;
    match tools::run(command, source, folder) {
        Ok(_) => Ok(()),
        Err(error) => Err(BuildError::Failed(error.to_string().replace(IMPORTS, ""))),
    }
}

/// Puts all the student's classes into one package, where the compiler finds those that it needs.
/// This writes the companions into `folder`, and returns the new text of the main file.
fn merge_packages(
    main_text: &str,
    companions: &[(PathBuf, String)],
    folder: &Path,
) -> Result<String, BuildError> {
    let texts = companions.iter().map(|(_, text)| text.as_str());
    let packages: Vec<&str> = texts.chain([main_text]).filter_map(package_of).collect();
    let in_one_package =
        |text: &str| without_imports_from(&packages, &without_file_name_rules(text));
    for (path, text) in companions {
        let name = path.file_name().unwrap_or_default();
        fs::write(folder.join(name), in_one_package(text))?;
    }
    Ok(in_one_package(main_text))
}

/// Prefers the `java` beside the compiler, as one on the PATH may be too old for its classes.
fn find_java(javac: &Path) -> Result<PathBuf, BuildError> {
    // Java cannot start from the `\\?\` path that resolving a link gives on Windows.
    let real_javac = if cfg!(windows) {
        javac.to_owned()
    } else {
        fs::canonicalize(javac)?
    };
    let beside = real_javac.with_file_name(format!("java{EXE_SUFFIX}"));
    if beside.is_file() {
        Ok(beside)
    } else {
        tools::find("Java", &["java"])
    }
}

/// A nested class is named as in `Outer$Inner`.
fn class_name(scopes: &[String]) -> String {
    if scopes.is_empty() {
        WRAPPER.to_owned()
    } else {
        scopes.join("$")
    }
}

/// The judges run `Main` when several classes have a `main`.
fn main_class(text: &str) -> String {
    let definitions = outline::definitions(text);
    let mains = definitions.iter().filter(|each| each.name == "main");
    let main = mains.min_by_key(|main| main.scopes != ["Main"]);
    class_name(main.map_or(&[], |main| &main.scopes))
}

/// Blanks the `package` line and each outermost `public`, which tie a file to its folder and name.
fn without_file_name_rules(text: &str) -> String {
    let mut freed = text.to_owned();
    let mut depth = 0;
    for token in regex!(r"[{}]|\bpublic\b|\bpackage\s[^;\n]*;").find_iter(&code_only(text)) {
        match token.as_str() {
            "{" => depth += 1,
            "}" => depth -= 1,
            _ if depth == 0 => freed.replace_range(token.range(), &" ".repeat(token.len())),
            _ => {}
        }
    }
    freed
}

fn package_of(text: &str) -> Option<&str> {
    let found = regex!(r"(?m)^\s*package\s+([\w.]+)\s*;").captures(text)?;
    Some(found.get(1)?.as_str())
}

fn without_imports_from(packages: &[&str], text: &str) -> String {
    let import = regex!(r"\bimport\s+([\w.]+)\.(?:\w+|\*)\s*;");
    let keep_or_drop = |found: &Captures<'_>| {
        let is_own = packages.contains(&&found[1]);
        if is_own {
            String::new()
        } else {
            found[0].to_owned()
        }
    };
    import.replace_all(text, keep_or_drop).into_owned()
}

fn inside_a_class(text: &str) -> String {
    let code = code_only(text);
    let last_import = regex!(r"\bimport\s[^;]*;").find_iter(&code).last();
    let (imports, members) = text.split_at(last_import.map_or(0, |import| import.end()));
    format!("{imports}class {WRAPPER} {{ {members}\n}}")
}

/// A recursion that goes too deep would otherwise push the exception's name off the screen.
fn without_repeated_lines(_: &SourceFile, errors: &str) -> String {
    let mut lines: Vec<&str> = errors.lines().collect();
    lines.dedup();
    lines.join("\n")
}
