#[cfg(unix)]
mod commands;
mod languages;

use super::*;

/// No program in these tests should reach this limit, however slow the machine is.
const PATIENCE: Duration = Duration::from_secs(120);

fn reply(program: &Program, input: &str) -> Reply {
    program
        .run_all(&[input.to_owned()], &|| {})
        .remove(0)
        .unwrap()
}

fn build_error(submission: Submission) -> String {
    Program::prepare(&submission, true, PATIENCE)
        .unwrap_err()
        .to_string()
}

#[test]
fn an_answer_is_one_whole_number() {
    assert_eq!(parse_answer(" \r\n-1\r\n\n"), Reply::Number(-1));
    for text in ["", "2.0", "1 2", "1\n2", "None", "99999999999999999999"] {
        assert_eq!(parse_answer(text), Reply::NotANumber(text.to_owned()));
    }
}

#[test]
fn long_texts_are_cut_between_characters() {
    let text = "뱀".repeat(1000);
    assert_eq!(process::start_of(&text), "뱀".repeat(666));
    assert_eq!(process::end_of(&text), "뱀".repeat(666));
}

#[test]
fn what_cannot_be_run_is_explained() {
    let file = |path: &str| build_error(Submission::File(path.into()));
    assert!(file("Cargo.toml").contains("does not end in .py"));
    assert!(file("no-such-file.py").starts_with("cannot read no-such-file.py"));
    assert_eq!(file("src"), "src is not a file");
    let command = |name: &str| build_error(Submission::Command(vec![name.into()]));
    assert_eq!(command("no-such-tool"), "command not found: no-such-tool");
    assert_eq!(command("./src"), "./src is not an executable file");
    assert_eq!(
        tools::find("a compiler", &["no-such-tool"])
            .unwrap_err()
            .to_string(),
        "this file needs a compiler, but there is no no-such-tool on the PATH"
    );
}

#[test]
fn a_solution_in_a_comment_does_not_count() {
    let class = "class Solution { int snakesAndLadders(";
    assert!(cpp::has_solution(class));
    assert!(!cpp::has_solution(&format!("/* 뱀\n{class} */")));
    assert!(!cpp::has_solution(&format!("// {class}")));
}

#[test]
fn java_classes_are_found_and_freed_from_their_file_name() {
    let text = "package a.b;\n// 뱀 {\npublic class Game { char c = '}';\n\
                static class Solution { public int snakesAndLadders(int[][] b) { return 1; } }\n\
                public static void main(String[] a) {} }";
    let outline = java::Outline::of(text);
    assert_eq!(outline.main_class.as_deref(), Some("Game"));
    assert_eq!(outline.solution_class.as_deref(), Some("Game$Solution"));
    let expected = text
        .replace("package a.b;", "            ")
        .replace("public class", "       class");
    assert_eq!(outline.without_file_name_rules(text), expected);
}
