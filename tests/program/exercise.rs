//! The exercises, from the starter to the verdict.
//!
//! Each file in `exercise/` has right bodies for a starter's functions, with `----` between them.
//! Those of `fewest_edges` and `least_cost` are the lessons' own pseudocode.

use std::fs;
use std::path::Path;
use std::process::Command;

use regex::{Captures, regex};
use serde_json::{Value, json};
use tempfile::TempDir;

use super::*;

const ENDINGS: [&str; 3] = ["py", "java", "cpp"];

/// A starter in a folder of its own.
struct Homework {
    folder: TempDir,
    exercise: &'static str,
    name: String,
}

impl Homework {
    fn start(exercise: &'static str, ending: &str) -> Self {
        let (folder, name) = (tempfile::tempdir().unwrap(), format!("mine-1.{ending}"));
        let Run { code, err, .. } =
            run_in(folder.path(), &format!("exercise {exercise} -o {name}"), "");
        assert_eq!(code, 0, "{err}");
        Self {
            folder,
            exercise,
            name,
        }
    }

    fn text(&self) -> String {
        fs::read_to_string(self.folder.path().join(&self.name)).unwrap()
    }

    fn write(self, text: &str) -> Self {
        fs::write(self.folder.path().join(&self.name), text).unwrap();
        self
    }

    fn ending(&self) -> &str {
        self.name.rsplit('.').next().unwrap()
    }

    fn solved(self) -> Self {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/program/exercise");
        let bodies = folder.join(format!("{}.{}.txt", self.exercise, self.ending()));
        let bodies = fs::read_to_string(bodies).unwrap();
        let mut bodies = bodies.split("----\n");
        let text = self.text();
        let placeholder = regex!(r".*Replace this line.*\n");
        let text = placeholder.replace_all(&text, |_: &Captures| bodies.next().unwrap());
        self.write(&text)
    }

    #[track_caller]
    fn changed(self, old: &str, new: &str) -> Self {
        let text = self.text();
        assert!(text.contains(old), "no {old}");
        self.write(&text.replacen(old, new, 1))
    }

    fn check(&self, flags: &str) -> Run {
        run_in(
            self.folder.path(),
            &format!("check {flags} {}", self.name),
            "",
        )
    }

    #[track_caller]
    fn reports(&self, pieces: &[&str]) {
        let report = self.check("").out;
        let words = report.split_whitespace().collect::<Vec<_>>().join(" ");
        for piece in pieces {
            assert!(words.contains(piece), "no {piece:?} in\n{report}");
        }
    }

    /// `on line 12`, for the first line that has this code.
    fn on_line_of(&self, code: &str) -> String {
        let index = self.text().lines().position(|it| it.contains(code));
        format!("on line {}", index.unwrap() + 1)
    }

    /// What the file prints when it is run with the command that its own heading gives.
    fn run_alone(&self) -> String {
        let text = self.text();
        let command = &regex!(r"(?m)^\W+(\w.*?) +tries the examples")
            .captures(&text)
            .unwrap()[1];
        let mut shell = Command::new("sh");
        let shell = shell.args(["-c", command]).current_dir(self.folder.path());
        let output = shell.output().unwrap();
        assert!(output.status.success(), "{command}: {output:?}");
        String::from_utf8(output.stdout).unwrap()
    }
}

#[test]
fn the_exercises_are_listed() {
    let list = output("exercise", "");
    assert!(list.starts_with("bfs ") && list.contains("\ndijkstra "));
}

#[test]
fn a_starter_replaces_no_file_unless_it_is_forced_to() {
    let homework = Homework::start("bfs", "py").write("my work");
    let again = |flags| {
        let arguments = format!("exercise bfs -o mine-1.py {flags}");
        run_in(homework.folder.path(), &arguments, "").code
    };
    assert_eq!((again(""), &*homework.text()), (2, "my work"));
    assert_eq!(again("--force"), 0);
    assert!(homework.text().contains("python3 mine-1.py"));
}

#[test]
fn a_name_in_no_language_of_the_exercises_is_refused() {
    for name in ["search.rs", "search", "search.txt"] {
        let Run { code, err, .. } = run(&format!("exercise bfs -o {name}"), "");
        assert!(code == 2 && err.contains(".java"), "{name}: {err}");
    }
}

/// Students keep these files, so a later release has to call just the same functions.
#[test]
fn the_functions_never_change() {
    let headings = [
        ("bfs", "py", "def one_throw(square, last, jumps):"),
        ("bfs", "py", "def fewest_edges(start, goal, neighbours):"),
        ("bfs", "py", "def shortest_route(start, goal, neighbours):"),
        ("dijkstra", "py", "def least_cost(start, goal, edges):"),
        (
            "bfs",
            "java",
            "List<Integer> oneThrow(int square, int last, Map<Integer, Integer> jumps)",
        ),
        (
            "bfs",
            "java",
            "int fewestEdges(int start, int goal, Function<Integer, List<Integer>> ",
        ),
        (
            "bfs",
            "java",
            "List<Integer> shortestRoute(int start, int goal, Function<Integer, List<Integer>> ",
        ),
        (
            "dijkstra",
            "java",
            "int leastCost(int start, int goal, Function<Integer, List<int[]>> ",
        ),
        (
            "bfs",
            "cpp",
            "vector<int> one_throw(int square, int last, map<int, int> jumps)",
        ),
        (
            "bfs",
            "cpp",
            "int fewest_edges(int start, int goal, function<vector<int>(int)> ",
        ),
        (
            "bfs",
            "cpp",
            "vector<int> shortest_route(int start, int goal, function<vector<int>(int)> ",
        ),
        (
            "dijkstra",
            "cpp",
            "int least_cost(int start, int goal, function<vector<pair<int, int>>(int)> ",
        ),
    ];
    for (exercise, ending, heading) in headings {
        let starter = Homework::start(exercise, ending).text();
        assert!(starter.contains(heading), "{heading}");
    }
}

#[test]
#[ignore = "needs Python, a JDK and a C++ compiler"]
fn each_starter_runs_alone_and_is_not_started_and_then_passes_once_it_is_solved() {
    for exercise in ["bfs", "dijkstra"] {
        for ending in ENDINGS {
            let mut homework = Homework::start(exercise, ending);
            for (verdict, code) in [("not-started", 1), ("passed", 0)] {
                let examples = homework.run_alone();
                let fits = |line: &str| line.starts_with(&verdict.replace('-', " "));
                assert!(examples.lines().count() >= 4, "{examples}");
                assert!(examples.lines().all(fits), "{examples}");

                let run = homework.check("--json");
                let result: Value = serde_json::from_str(&run.out).unwrap();
                assert_eq!((run.code, &result["verdict"]), (code, &json!(verdict)));
                assert_eq!(result["judge"], "exercise");
                homework = homework.solved();
            }
        }
    }
}

#[test]
#[ignore = "needs Python, a JDK and a C++ compiler"]
fn a_stack_is_seen_in_each_language_with_the_prints_of_its_board() {
    let changes = [
        ("s = queue.popleft()", "s = queue.pop(); print('took', s)"),
        (
            "queue.removeFirst();",
            "queue.removeLast(); System.err.println(\"took \" + s);",
        ),
        (
            "waiting.pop();",
            "waiting.pop(); cout << \"took \" << s << '\\n';",
        ),
    ];
    for (ending, (old, new)) in ENDINGS.into_iter().zip(changes) {
        let mut homework = Homework::start("bfs", ending).solved().changed(old, new);
        if ending == "cpp" {
            homework = (homework.changed("queue<int> waiting", "stack<int> waiting"))
                .changed("waiting.front()", "waiting.top()")
                .changed("#include <set>", "#include <set>\n#include <stack>");
        }
        homework.reports(&[
            "2 of 3 parts passed",
            "printed: | took 1 | took 7 | took 13 | took 16 fewest",
            "It took 13, which is 2 throws away, while 14 was waiting at 1.",
        ]);
    }
}

#[test]
#[ignore = "needs Python, a JDK and a C++ compiler"]
fn an_error_gives_the_students_own_line_and_a_runaway_is_stopped() {
    let changes = [
        ("return dist[s]", "return dist[-s]", "if t in dist:"),
        (
            "return dist.get(s)",
            "return dist.get(-s)",
            "if (dist.containsKey(t))",
        ),
        (
            "return dist.at(s)",
            "return dist.at(-s)",
            "if (dist.count(t))",
        ),
    ];
    for (ending, (old, new, marks)) in ENDINGS.into_iter().zip(changes) {
        let homework = Homework::start("bfs", ending).solved().changed(old, new);
        homework.reports(&[&format!("crashed {}", homework.on_line_of(new))]);

        let never = if ending == "py" {
            "if False:"
        } else {
            "if (false)"
        };
        let homework = (homework.changed(new, old)).changed(marks, never);
        let Run { out, .. } = homework.check("--json");
        assert!(out.contains("never-marks"), "{out}");
    }
}

#[test]
#[ignore = "needs Python"]
fn a_python_file_may_test_itself_in_any_way() {
    let own_tests = "print(input())\nwhile True:\n    print(fewest_edges(1, 2, lambda s: [s]))\n";
    let homework = Homework::start("bfs", "py").solved();
    let text = homework.text().replace("__name__ == \"__main__\"", "True");
    homework
        .write(&(text + own_tests))
        .reports(&["all 3 parts passed"]);
}

#[test]
#[ignore = "needs Python"]
fn a_file_with_one_function_and_no_starter_is_an_exercise() {
    let text = "def fewest_edges(a, b, f, seen=set()):\n    layer, n = {a}, 0\n    \
                while layer and b not in layer:\n        seen |= layer\n        \
                layer, n = {t for s in layer for t in f(s)} - seen, n + 1\n    \
                return n if layer else -1\n";
    let homework = Homework::start("bfs", "py").write(text);
    homework.reports(&["one_throw not started", "right on this one alone"]);
    let homework = homework.changed(", seen=set()):", "):\n    seen = set()");
    homework.reports(&["fewest_edges passed", "The file has no such function"]);
}

#[test]
#[ignore = "needs a JDK"]
fn a_java_class_may_be_public_renamed_and_in_a_package() {
    let homework = Homework::start("bfs", "java").solved();
    (homework.changed("class Bfs", "public class Homework3"))
        .changed("import java.util.*;", "package week3; import java.util.*;")
        .changed("static int fewestEdges", "private static int fewestEdges")
        .reports(&["all 3 parts passed"]);
}

#[test]
#[ignore = "needs a C++ compiler"]
fn a_cpp_file_may_use_cpp20_and_is_told_of_a_missing_return() {
    let homework = Homework::start("dijkstra", "cpp").solved();
    let homework = homework.changed("dist.count(t)", "dist.contains(t)");
    (homework.changed("return -1;", "")).reports(&["with no return", "There is no route"]);
}

#[cfg(unix)]
#[test]
#[ignore = "needs Python"]
fn each_save_is_checked_in_the_terminal_and_quitting_ends_the_program() {
    let homework = Homework::start("bfs", "py").solved();
    let (right, folder) = (homework.text(), homework.folder.path());
    let save_by_renaming = |old, new| {
        fs::write(folder.join("new"), right.replace(old, new)).unwrap();
        fs::rename(folder.join("new"), folder.join(&homework.name)).unwrap();
    };
    let script = "$0 check --open mine-1.py; echo ended with $?";
    let mut terminal = terminal::Session::start(&homework.folder, script);
    terminal.sees("all 3 parts passed");
    save_by_renaming("while queue:", "while queue");
    terminal.sees("mine-1.py has an error on line");
    save_by_renaming("queue.popleft()", "queue.pop()");
    terminal.sees("14 BFS").types("2 16\r");
    terminal.sees("It returned 1. That is right.");

    save_by_renaming("s = queue.popleft()", "import time; time.sleep(1000)");
    terminal.sees("Checking").types("q").sees("ended with 0");
    assert_eq!(fs::read_dir(folder).unwrap().count(), 1);
}
