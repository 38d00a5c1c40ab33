#[cfg(unix)]
mod commands;
#[cfg(unix)]
mod confinement;
mod languages;
#[cfg(unix)]
mod limits;

use std::fs;
use std::path::Path;
use std::time::Duration;

use super::cleanup::Scratch;
use super::output::only_numbers;
use super::*;
use crate::check::Reply;

/// No program in these tests should reach this limit, however slow the machine is.
const PATIENCE: Duration = Duration::from_secs(120);

fn one_answer(text: &str) -> RunInput {
    RunInput::one_answer(text.to_owned())
}

fn reply_within(timeout: Duration, program: &Program, input: RunInput) -> Reply {
    let mut replies = program.run_all(&[input], timeout, &|| {}).concat();
    assert_eq!(replies.len(), 1);
    replies.remove(0)
}

fn reply(program: &Program, input: &str) -> Reply {
    reply_within(PATIENCE, program, one_answer(input))
}

#[test]
fn the_output_is_one_whole_number_for_each_board() {
    assert_eq!(only_numbers(" \r\n-1\r\n\n", 1), [Reply::Number(-1)]);
    assert_eq!(
        only_numbers("1\n2", 2),
        [Reply::Number(1), Reply::Number(2)]
    );
    for text in ["", "2.0", "1 2", "1\n2", "None", "99999999999999999999"] {
        assert_eq!(only_numbers(text, 1), [Reply::NotANumber(text.to_owned())]);
    }
}

#[test]
fn in_coursework_the_last_whole_number_is_the_answer() {
    for (text, answer) in [
        ("Squares? Jump 1: You need 7 throws.", 7),
        ("Answer: -1\n", -1),
        ("throws-7", 7),
        ("7 throws, found in 0.25 s by bfs2", 7),
        ("Jump 3: Square 100 cannot be reached.", -1),
    ] {
        assert_eq!(output::labelled(text), Reply::Number(answer), "{text}");
    }
    assert_eq!(output::labelled("seven"), Reply::NotANumber("seven".into()));
}

#[test]
fn long_texts_are_cut_between_characters() {
    let text = "뱀".repeat(1000);
    assert_eq!(process::start_of(&text), "뱀".repeat(666));
    assert_eq!(process::end_of(&text), "뱀".repeat(666));
}

#[test]
fn what_cannot_be_run_is_explained() {
    let file = |path: &str| {
        SourceFile::read(&StudentFile::alone(Path::new(path)), false)
            .unwrap_err()
            .to_string()
    };
    assert!(file("Cargo.toml").contains("Python (.py), C++ (.cpp)"));
    assert!(file("no-such-file.py").starts_with("cannot read no-such-file.py"));
    let command = |name: &str| Program::command(&[name.into()]).unwrap_err().to_string();
    assert_eq!(command("no-such-tool"), "command not found: no-such-tool");
    assert_eq!(command("./src"), "./src is not an executable file");
    assert_eq!(
        toolchain::on_the_path(&["no-such-tool"]).unwrap_err(),
        "there is no no-such-tool on the PATH"
    );
}

#[test]
fn functions_are_found_but_not_calls_declarations_or_comments() {
    let found = |text| {
        let describe = |each: Definition| format!("{} {:?}", each.path("."), each.accepts);
        crate::words::joined(outline::definitions(text).into_iter().map(describe), "; ")
    };
    for (text, expected) in [
        (
            "/* 뱀\n int f() {} */ // int g() {\n int h(int); int x = h(1);",
            "",
        ),
        (
            "using namespace std; struct P* f(map<int, int> m, int n = 0) { if (n) {} }",
            "f 1..=2",
        ),
        (
            "namespace a { class B : public C { int f() const {} }; } int B::g(int x) {}",
            "a.B.f 0..=0; B.g 1..=1",
        ),
        (
            "class A { char c = '}'; class B { int f(int[][] b) throws E, F {} } }",
            "A.B.f 1..=1",
        ),
        (
            "var f = function (a) {}; const g = (a, b) => 1, h = a => `{`; i = (1);",
            "f 1..=1; g 2..=2; h 1..=1",
        ),
        (
            "module.exports = { f: function (a) { g = b => 1 } }; function h() {}",
            "f 1..=1; h 0..=0",
        ),
        (
            "impl Solution { pub fn f(b: Vec<Vec<i32>>,) -> i32 { 1 } }",
            "Solution.f 1..=1",
        ),
    ] {
        assert_eq!(found(text), expected);
    }
}
