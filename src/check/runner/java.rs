//! Builds a Java file.

use std::ffi::OsString;
use std::fs;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::process::Command;

use lazy_regex::regex;

use super::source::{Source, code_only};
use super::{BuildError, Launch, tools};

/// LeetCode's imports go on the student's first line, so that every line keeps its number.
const IMPORTS: &str = "import java.util.*; import java.util.function.*; import java.util.stream.*; \
                       import java.io.*; import java.math.*; import snltui.*; ";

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

pub fn build(source: &Source, is_leetcode: bool, folder: &Path) -> Result<Launch, BuildError> {
    let javac = tools::find("a Java Development Kit", &["javac"])?;
    let outline = Outline::of(&source.text);
    let solution_class = outline.solution_class.as_ref().filter(|_| is_leetcode);
    let mut text = outline.without_file_name_rules(&source.text);

    let mut command = Command::new(&javac);
    command.current_dir(folder);
    command.args(QUICK_START.map(|flag| format!("-J{flag}")));
    command.args([
        "-encoding",
        "UTF-8",
        "-nowarn",
        "-proc:none",
        "-cp",
        ".",
        "-d",
        ".",
    ]);
    // The usual way to join strings takes a long time to warm up in every run.
    command.args(["-XDstringConcat=inline", source.copy_name()]);
    if solution_class.is_some() {
        // We bring our own `Pair`, because JavaFX is no longer a part of Java.
        text = IMPORTS.to_owned() + &text.replace("import javafx.util.", "import snltui.");
        fs::create_dir(folder.join("snltui"))?;
        fs::write(
            folder.join("snltui/Pair.java"),
            include_str!("drivers/Pair.java"),
        )?;
        fs::write(
            folder.join("snltui/Driver.java"),
            include_str!("drivers/Driver.java"),
        )?;
        command.args(["snltui/Pair.java", "snltui/Driver.java"]);
    }
    fs::write(folder.join(source.copy_name()), text)?;
    tools::run(command, source, folder)?;

    let mut arguments: Vec<OsString> = QUICK_START
        .iter()
        .chain(&LIMITS)
        .map(OsString::from)
        .collect();
    arguments.extend(["-cp".into(), folder.into()]);
    match (solution_class, &outline.main_class) {
        (Some(class), _) => arguments.extend(["snltui.Driver".into(), class.into()]),
        (None, Some(class)) => arguments.push(class.into()),
        (None, None) => return Err(BuildError::no_main()),
    }
    Ok(Launch {
        executable: find_java(&javac)?,
        arguments,
        has_driver: solution_class.is_some(),
    })
}

/// Prefers the `java` beside the compiler, as one on the PATH may be too old for its classes.
fn find_java(javac: &Path) -> Result<PathBuf, BuildError> {
    let beside = fs::canonicalize(javac)?.with_file_name("java");
    if beside.is_file() {
        Ok(beside)
    } else {
        tools::find("Java", &["java"])
    }
}

/// What we need to know about the classes in a file. A nested class is named as in `Outer$Inner`.
#[derive(Debug, Default)]
pub struct Outline {
    pub main_class: Option<String>,
    pub solution_class: Option<String>,
    /// The `package` line and each outermost `public`, which tie a file to its folder and its name.
    file_name_rules: Vec<Range<usize>>,
}

impl Outline {
    pub fn of(text: &str) -> Outline {
        let tokens = regex!(
            r"(?x) [{}] | \bpublic\b | \bpackage\s[^;\n]*;
            | \b(?:class|enum|interface|record) \s+ (?<class>[^\s{}()<;,]+)
            | (?<main>\bvoid\s+main\s*\() | (?<solution>\bsnakesAndLadders\s*\()"
        );
        let mut outline = Outline::default();
        // Each open brace has an entry here, which is a name if the brace began a class.
        let mut blocks: Vec<Option<&str>> = Vec::new();
        let mut next_class = None;
        let code = code_only(text);
        for token in tokens.captures_iter(&code) {
            if &token[0] == "{" {
                blocks.push(next_class.take());
            } else if &token[0] == "}" {
                blocks.pop();
            } else if let Some(name) = token.name("class") {
                next_class = Some(name.as_str());
            } else if token.name("main").is_some() {
                // The judges run `Main` when several classes have a `main`.
                if outline.main_class.is_none() || blocks == [Some("Main")] {
                    outline.main_class = class_name(&blocks);
                }
            } else if token.name("solution").is_some() {
                if blocks.last() == Some(&Some("Solution")) {
                    outline.solution_class = class_name(&blocks);
                }
            } else if blocks.is_empty() {
                outline
                    .file_name_rules
                    .extend(token.get(0).map(|rule| rule.range()));
            }
        }
        outline
    }

    /// Blanks the words that would keep the text from compiling under another file name.
    pub fn without_file_name_rules(&self, text: &str) -> String {
        let mut text = text.to_owned();
        for rule in &self.file_name_rules {
            text.replace_range(rule.clone(), &" ".repeat(rule.len()));
        }
        text
    }
}

/// Names the innermost class, if every open block is a class.
fn class_name(blocks: &[Option<&str>]) -> Option<String> {
    let names: Vec<&str> = blocks.iter().copied().collect::<Option<_>>()?;
    (!names.is_empty()).then(|| names.join("$"))
}
