//! Builds a Java file.

use std::env::consts::EXE_SUFFIX;
use std::path::{Path, PathBuf};
use std::process::Command;

use regex::{Captures, regex};

use super::{Description, definitions_in_braces, one_parameter_each, wrong_types};
use crate::check::runner::outline::{self, code_only};
use crate::check::runner::source::Companion;
use crate::check::runner::toolchain::{self, Toolchain};
use crate::check::runner::{BuildError, Call, Sandbox, SourceFile};

pub(super) const JAVA: Description = Description {
    name: "Java",
    endings: &["java"],
    other_endings: &[],
    copy_name: "StudentCode.java",
    needs_main: true,
    empty_program: "class Main { public static void main(String[] a) { System.out.println(0); } }",
    find_toolchain,
    compiler_flags: COMPILER_FLAGS,
    add_interpreter_flags: |java, folder| {
        java.args(QUICK_START).args(LIMITS).args(OWN_FOLDER);
        java.arg("-cp").arg(folder);
    },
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

/// Java takes no notice of the variables that name these folders.
const OWN_FOLDER: [&str; 2] = ["-Djava.io.tmpdir=.", "-Duser.home=."];

#[rustfmt::skip]
const COMPILER_FLAGS: &[&str] = &[
    // The compiler runs on a virtual machine too.
    "-J-XX:+UseSerialGC", "-J-XX:TieredStopAtLevel=1", "-J-Xshare:auto", "-J-XX:-UsePerfData",
    "-encoding", "UTF-8", "-nowarn", "-proc:none", "-cp", ".", "-d", ".",
    // The usual way to join strings takes a long time to warm up in every run.
    "-XDstringConcat=inline",
];

/// Takes the `java` beside the compiler, as one on the PATH may be too old for its classes.
fn find_toolchain() -> Result<Toolchain, String> {
    let javac = toolchain::real_path(&toolchain::on_the_path(&["javac"])?);
    let is_a_kit = |folder: &&Path| folder.join("lib/modules").is_file();
    let kit = match javac.ancestors().nth(2).filter(is_a_kit) {
        Some(kit) => kit.to_owned(),
        None => kit_behind(&javac)?,
    };
    let tool = |name| kit.join("bin").join(format!("{name}{EXE_SUFFIX}"));
    let mut toolchain = Toolchain::of(tool("javac"));
    toolchain.interpreter = tool("java");
    // Java 8 keeps its libraries here.
    toolchain.allow([kit.join("jre")]);
    Ok(toolchain)
}

fn kit_behind(wrapper: &Path) -> Result<PathBuf, String> {
    let run = toolchain::ask(wrapper, &["-J-XshowSettings:properties", "-version"])?;
    let home = regex!(r"(?m)^\s*java\.home = (.+?)(?:[/\\]jre)?\s*$").captures(&run.errors);
    let home = home.ok_or("javac does not say where it is installed")?;
    Ok(home[1].into())
}

fn build(sandbox: &Sandbox, call: Option<&Call<'_>>) -> Result<Command, BuildError> {
    // Another file could take the place of a class of the library, so it is built alone first.
    if let Err(error) = compile(sandbox, call, &[]) {
        let companions = &sandbox.source.companions;
        if companions.is_empty() {
            return Err(error);
        }
        compile(sandbox, call, companions)?;
    }

    let mut launch = sandbox.interpreter();
    let Some(call) = call else {
        launch.arg(main_class(&sandbox.source.text));
        return Ok(launch);
    };
    let driver = [
        "snltui.Driver".to_owned(),
        class_name(&call.definition.scopes),
        call.definition.name.clone(),
        call.kinds_as_a_word(),
    ];
    let mut look = sandbox.interpreter();
    look.args(&driver).arg("--look");
    if sandbox.build(look)?.trim() != "found" {
        return Err(wrong_types());
    }
    launch.args(driver);
    Ok(launch)
}

fn compile(
    sandbox: &Sandbox,
    call: Option<&Call<'_>>,
    companions: &[Companion],
) -> Result<(), BuildError> {
    let mut command = sandbox.compiler();
    command.arg(JAVA.copy_name);
    let mut text = merge_packages(sandbox, companions)?;
    if let Some(call) = call {
        if call.definition.scopes.is_empty() {
            text = inside_a_class(&text);
        }
        // We bring our own `Pair`, because JavaFX is no longer a part of Java.
        text = IMPORTS.to_owned() + &text.replace("import javafx.util.", "import snltui.");
        for (name, code) in [
            ("snltui/Pair.java", include_str!("../drivers/Pair.java")),
            ("snltui/Driver.java", include_str!("../drivers/Driver.java")),
        ] {
            sandbox.write(name, code)?;
            command.arg(name);
        }
    }
    sandbox.write(JAVA.copy_name, &text)?;
    let built = sandbox.build(command).map(drop);
    built.map_err(|error| error.reworded(|text| text.replace(IMPORTS, "")))
}

/// Puts all the student's classes into one package, where the compiler finds those that it needs.
/// This writes the companions beside the main file, and returns that file's new text.
fn merge_packages(sandbox: &Sandbox, companions: &[Companion]) -> Result<String, BuildError> {
    let main_text = sandbox.source.text.as_str();
    let texts = companions.iter().map(|companion| companion.text.as_str());
    let packages: Vec<&str> = texts.chain([main_text]).filter_map(package_of).collect();
    let in_one_package =
        |text: &str| without_imports_from(&packages, &without_file_name_rules(text));
    for companion in companions {
        let name = companion.name.file_name().unwrap_or_default();
        sandbox.write(name, &in_one_package(&companion.text))?;
    }
    Ok(in_one_package(main_text))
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
pub fn without_file_name_rules(text: &str) -> String {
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
