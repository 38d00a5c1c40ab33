//! A right and a wrong program in each shape, built and run for real.
//!
//! Each file in `programs/` has one search, and then the shapes that use it. A shape starts with a
//! line that gives its judge, and the function that is called or else `program`.

use std::fs;
use std::time::Duration;

use super::runner::{BuildError, SourceFile, StudentFile};
use super::*;

fn find(name: &str, text: &str, named: Option<Judge>) -> Result<Candidate, NoCandidate> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(name);
    fs::write(&path, text).unwrap();
    let settings = Settings {
        judge: named,
        timeout: Duration::from_secs(120),
    };
    Candidate::of_file(
        &SourceFile::read(&StudentFile::alone(&path), true)?,
        settings,
    )
}

/// A process takes a while to start, so this uses only a few of the boards, and does not shrink.
fn wrong_answers(candidate: &Candidate) -> usize {
    let boards = suite(candidate.contract.judge, 1);
    let some = [&boards[60..62], &boards[boards.len() - 2..]].concat();
    let size = if candidate.contract.shares_a_process() {
        2
    } else {
        1
    };
    let batches: Vec<&[Board]> = some.chunks(size).collect();
    let replies = candidate.run(&batches, &|| {}).concat();
    assert_eq!(replies.len(), some.len(), "{replies:?}");
    let is_wrong = |(board, reply): &(&Board, Reply)| {
        reply.number().unwrap_or_else(|| panic!("{reply:?}")) != right_answer(board)
    };
    some.iter().zip(replies).filter(is_wrong).count()
}

fn check_each_shape(name: &str, file: &str) {
    let mut parts = file.split("\n=== ");
    let search = parts.next().unwrap();
    for shape in parts {
        let (heading, code) = shape.split_once('\n').unwrap();
        // The wrong program counts the start as a throw.
        for (first_count, is_right) in [("0", true), ("1", false)] {
            let text = code.replace("THE_SEARCH", &search.replace("FIRST_COUNT", first_count));
            let candidate =
                find(name, &text, None).unwrap_or_else(|error| panic!("{heading}: {error}"));
            let called = candidate.called().unwrap_or("program".into());
            assert_eq!(
                format!("{} {called}", candidate.contract.judge.name()),
                heading
            );
            assert_eq!(wrong_answers(&candidate) == 0, is_right, "{heading}");
        }
    }
}

#[test]
#[ignore = "needs python3"]
fn every_python_shape_is_found_and_judged() {
    check_each_shape("a.py.txt", include_str!("programs/python.txt"));
}

#[test]
#[ignore = "needs g++"]
fn every_cpp_shape_is_found_and_judged() {
    check_each_shape("a.cpp", include_str!("programs/cpp.txt"));
}

#[test]
#[ignore = "needs javac"]
fn every_java_shape_is_found_and_judged() {
    check_each_shape("a.java", include_str!("programs/java.txt"));
}

#[test]
#[ignore = "needs node"]
fn every_javascript_shape_is_found_and_judged() {
    check_each_shape("a.js", include_str!("programs/javascript.txt"));
}

#[test]
#[ignore = "needs gcc"]
fn every_c_shape_is_found_and_judged() {
    check_each_shape("a.c", include_str!("programs/c.txt"));
}

#[test]
#[ignore = "needs rustc on the PATH"]
fn every_rust_shape_is_found_and_judged() {
    check_each_shape("a.rs", include_str!("programs/rust.txt"));
}

#[test]
#[ignore = "needs python3, g++ and javac"]
fn a_file_that_fits_nothing_is_not_judged() {
    for (name, text, part) in [
        ("a.py", "print(3)", "Whatever it was given, it gave 3."),
        ("a.py", "open('board.txt')", "it crashed: FileNotFoundError"),
        (
            "a.py",
            "def snakesAndLadders(board, dice): return 0",
            "which gave 0, 0, 0, 0",
        ),
        ("a.py", "print(input())", "It fits no judge"),
        (
            "a.py",
            "def snakes_and_ladders(ups, downs): return ups[0]",
            "crashed: TypeError",
        ),
        ("a.cpp", "int f() { return 1; }", "No judge calls `f`"),
        (
            "a.py",
            "class Solution:\n  def snakeAndLadders(self, board: List[int]): pass",
            "Rename it, to snakesAndLadders(board)",
        ),
        (
            "a.py",
            "def snakesAndLadders(a, b, c): pass",
            "has 3 parameters",
        ),
        (
            "a.py",
            "def min_dice_throws(moves, n): return moves[n]",
            "N is the number of squares",
        ),
        (
            "a.cpp",
            "int snakesAndLadders(string s) { return 1; }",
            "the judge's types",
        ),
        (
            "a.java",
            "class A { int snakesAndLadders(int[] b) { return 1; } }",
            "the judge's types",
        ),
        ("a.go", "", "a function alone cannot be checked"),
    ] {
        let Err(NoCandidate::Build(BuildError::NotChecked(message))) = find(name, text, None)
        else {
            panic!("{text} should fit nothing");
        };
        assert!(message.contains(part), "{message}");
        assert!(!message.contains("interviewbit"), "{message}");
    }
}

#[test]
#[ignore = "needs python3"]
fn a_judges_function_or_a_named_judge_decides_whatever_the_answers() {
    let function = find("a.py", "def quickestWayUp(a, b): return 1 / 0", None).unwrap();
    assert_eq!(function.contract.judge, Judge::Hackerrank);
    let named = find("a.py", "print(3)", Some(Judge::Baekjoon)).unwrap();
    assert_eq!(
        (named.contract.judge, named.basis),
        (Judge::Baekjoon, Basis::Flag)
    );
}

const LAYERS: &str = "
def layers(last, end_of):
    layer, seen, throws = {1}, {1}, 0
    while layer and last not in layer:
        layer = {end_of(t) for s in layer for t in range(s + 1, min(s + 6, last) + 1)} - seen
        seen, throws = seen | layer, throws + 1
    return throws if layer else -1
";

#[test]
#[ignore = "needs python3"]
fn the_articles_function_is_taken_under_another_name_and_in_either_order() {
    for parameters in ["cells, size", "size, cells"] {
        let text = format!(
            "{LAYERS}def min_dice_throws({parameters}): \
             return layers(size, lambda t: cells[t - 1] + 1 or t)"
        );
        let candidate = find("a.py", &text, None).unwrap();
        assert_eq!(candidate.contract.judge, Judge::GfgArticle);
        assert_eq!(wrong_answers(&candidate), 0);
    }
}

#[test]
#[ignore = "needs python3"]
fn a_tutorials_function_that_fails_is_given_the_n_that_it_expects() {
    for (last, takes_the_side) in [("n", false), ("n * n", true)] {
        let text = format!("def snakes_and_ladders(n, jumps): return jumps[{last}]");
        let function = find("a.py", &text, None).unwrap().contract.function;
        assert_eq!(function.unwrap().takes_the_side(), takes_the_side);
    }
}

#[test]
#[ignore = "needs python3"]
fn a_right_program_that_reads_another_form_is_not_judged() {
    let numbers =
        "numbers = iter(map(int, open(0).read().split()))\nread = lambda: next(numbers, 0)";
    for reading in [
        // Both counts come before the pairs.
        "last, count = read(), read() + read()\njumps = {read(): read() for _ in range(count)}",
        // The squares are counted from 0.
        "last = read()\njumps = {read() + 1: read() + 1 for _ in range(read())}",
    ] {
        let text =
            format!("{LAYERS}{numbers}\n{reading}\nprint(layers(last, lambda t: jumps.get(t, t)))");
        let found = find("a.py", &text, None).map(|candidate| candidate.contract.judge);
        assert!(found.is_err(), "{reading}: {found:?}");
    }
}
