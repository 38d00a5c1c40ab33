//! `check` on coursework as it is handed in. These tests need the languages' tools.

use std::fs;

use serde_json::Value;
use tempfile::TempDir;

use super::*;

const SEARCH: &str = "\
def throws(jumps, last):
    dist, queue = {1: 0}, [1]
    for square in queue:
        for landed in range(square + 1, min(square + 6, last) + 1):
            end = jumps.get(landed, landed)
            if end not in dist:
                dist[end] = dist[square] + 1
                queue.append(end)
    return dist.get(last, -1)
";
const READS_BAEKJOON: &str = "\
count = sum(map(int, input().split()))
jumps = dict(map(int, input().split()) for _ in range(count))
";

fn folder_with(files: &[(&str, &str)]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    folder
}

fn report_on(name: &str, text: &str) -> String {
    run_in(
        folder_with(&[(name, text)]).path(),
        &format!("check {name}"),
        "",
    )
    .out
}

/// Each row's program and verdict.
fn rows(folder: &TempDir) -> Vec<String> {
    let out = run_in(folder.path(), "check --json --timeout 20 class", "").out;
    let row = |line| {
        let object: Value = serde_json::from_str(line).unwrap();
        let [program, verdict] = ["program", "verdict"].map(|it| object[it].as_str().unwrap());
        format!("{} {verdict}", program.replace('\\', "/"))
    };
    out.lines().map(row).collect()
}

#[test]
#[ignore = "needs python3"]
fn a_report_begins_with_what_happened() {
    for (ending, first_line) in [
        (
            "while True: pass",
            "a.py read the input of baekjoon, and never ended.",
        ),
        (
            "while True: print('x' * 99)",
            "a.py read the input of baekjoon, and printed without end.",
        ),
        (
            "print(throws(jump, 100))",
            "a.py has an error on line 12, whatever the board.",
        ),
        (
            "print(jumps)\nprint(throws(jumps, 100))",
            "a.py printed more than the judge allows, though its last line is right.",
        ),
        (
            "import no_such_library",
            "a.py was not checked, and may be right.",
        ),
        (
            "print(throws(jumps, 100)",
            "a.py has an error on line 12, and did not build.",
        ),
    ] {
        let report = report_on("a.py", &format!("{SEARCH}{READS_BAEKJOON}{ending}"));
        assert!(report.starts_with(first_line), "{report}");
        assert_eq!(
            report.contains("Its input"),
            ending.starts_with("print(jumps)"),
            "{report}"
        );
    }
}

#[test]
#[ignore = "needs python3"]
fn with_two_bugs_the_board_stands_under_its_own_cause() {
    let program = "\
def snakesAndLadders(board):
    cells = [0] + [cell for up, row in enumerate(board[::-1]) for cell in row[::(-1) ** up]]
    if len(board) == 2: return 7
    marked, queue = set(), deque([(1, 0)])
    while queue:
        square, throws = queue.popleft()
        if square == len(cells) - 1: return throws
        marked.add(square)
        for landed in range(square + 1, min(square + 7, len(cells))):
            end = max(cells[landed], 0) or landed
            if end not in marked: queue.append((end, throws + 1))
    return -1
";
    let report = report_on("a.py", program);
    let place = |words| report.find(words).unwrap_or_else(|| panic!("{report}"));
    assert!(place("The function returned 7") < place("another bug"));
    assert!(place("another bug") < place("mark-late"));
}

#[test]
#[ignore = "needs python3, node, javac and gcc"]
fn a_class_has_one_row_for_each_student_however_the_work_is_handed_in() {
    let prompts = "\
from search import throws
last = int(input('Squares (2 to 100): '))
jumps = dict(map(int, input(f'Jump {n}: ').split()) for n in range(int(input('Jumps: '))))
best = throws(jumps, last)
print(f'You need {best} throws.' if best >= 0 else 'Square 100 is not reachable!')
";
    let two_lists = "\
last, jumps = int(input('Size? ')), {}
for kind in 'ladders', 'snakes':
    jumps.update(map(int, input().split()) for _ in range(int(input(kind))))
print('Answer:', throws(jumps, last))
";
    let asks = "\
import { createInterface } from 'node:readline/promises';
const terminal = createInterface({ input: process.stdin, output: process.stdout });
const ask = async (words) => (await terminal.question(words)).split(' ').map(Number);
const [[last], [count], jumps] = [await ask('Squares? '), await ask('Jumps? '), new Map()];
while (jumps.size < count) jumps.set(...await ask('From, to? '));
const dist = new Map([[1, 0]]);
for (const [square, throws] of dist)
  for (let landed = square + 1; landed <= Math.min(square + 6, last); landed++)
    if (!dist.has(jumps.get(landed) ?? landed)) dist.set(jumps.get(landed) ?? landed, throws + 1);
console.log(`It takes ${dist.get(last) ?? -1} throws`);
terminal.close();
";
    let c_main = "#include <stdio.h>\nint throws(int *ends);\n\
        int main() { FILE *in = fopen(\"input.txt\", \"r\"); int ends[101] = {0}, a, b;\n\
        fscanf(in, \"%d %d\", &a, &b); while (fscanf(in, \"%d %d\", &a, &b) == 2) ends[a] = b;\n\
        printf(\"%d\\n\", throws(ends)); }";
    let c_search = "int throws(int *ends) { int seen[101] = {0, 1}, queue[101] = {1}, back = 1;\n\
        for (int front = 0; front < back; front++) for (int t = queue[front] + 1; t <= queue[front] + 6 && t <= 100; t++) {\n\
        int end = ends[t] ? ends[t] : t; if (!seen[end]) { seen[end] = seen[queue[front]] + 1; queue[back++] = end; } }\n\
        return seen[100] - 1; }";
    let java_main = "package app; import model.Rule;\n\
        public class Main { public int quickestWayUp(int[][] l, int[][] s) { return Rule.GUESS; } }";
    let folder = folder_with(&[
        ("class/ada/main.py", prompts),
        ("class/ada/search.py", SEARCH),
        ("class/ada/report.pdf", ""),
        ("class/bo/essay.docx", ""),
        ("class/cy.zip", ""),
        ("class/di/a.mjs", asks),
        ("class/ed/src/main.c", c_main),
        ("class/ed/src/search.c", c_search),
        ("class/flo/app/Main.java", java_main),
        (
            "class/flo/model/Rule.java",
            "package model; public class Rule { public static int GUESS = 2; }",
        ),
        ("class/gus.py", &format!("{SEARCH}{two_lists}")),
    ]);
    assert_eq!(
        rows(&folder),
        [
            "class/ada/main.py passed",
            "class/bo did-not-build",
            "class/cy.zip did-not-build",
            "class/di/a.mjs passed",
            "class/ed/src/main.c passed",
            "class/flo/app/Main.java wrong",
            "class/gus.py passed",
        ]
    );
}

#[cfg(unix)]
fn right_for_baekjoon() -> String {
    format!("{SEARCH}{READS_BAEKJOON}print(throws(jumps, 100))")
}

#[test]
#[cfg(unix)]
#[ignore = "needs python3, and Landlock or sandbox-exec"]
fn one_student_cannot_use_or_change_anothers_work() {
    let right = right_for_baekjoon();
    let folder = folder_with(&[
        ("class/cy/notes.txt", ""),
        ("class/di/main.py", &right),
        ("class/ed.py", "import flo"),
    ]);
    let class = folder.path().join("class");
    let theirs = class.join("di/main.py");
    let write = |name, text: String| fs::write(class.join(name), text).unwrap();
    write("ada.py", format!("open({theirs:?}, 'w')"));
    write("bo.py", format!("exec(open({theirs:?}).read())"));
    write("flo.py", right.clone());
    for link in ["cy/main.py", "gus.py"] {
        std::os::unix::fs::symlink(&theirs, class.join(link)).unwrap();
    }
    let mut rows = rows(&folder);
    assert_eq!(rows.len(), 7);
    rows.retain(|row| row.ends_with("passed"));
    assert_eq!(rows, ["class/di/main.py passed", "class/flo.py passed"]);
    for alone in ["class/ed.py", "class/gus.py"] {
        assert_eq!(run_in(folder.path(), &format!("check {alone}"), "").code, 1);
    }
}

#[test]
#[ignore = "needs python3, and Landlock or sandbox-exec"]
fn a_file_by_itself_gets_only_the_helpers_that_it_names() {
    let lists_its_files = "\
import os, sys, search
raise SystemExit(' '.join(sorted(os.listdir(sys.path[-1]))))";
    let folder = folder_with(&[
        ("main.py", lists_its_files),
        ("search.py", "import rules"),
        ("rules.py", ""),
        ("marks.py", ""),
    ]);
    let report = run_in(folder.path(), "check main.py", "").out;
    assert!(report.contains("crashed: rules.py search.py."), "{report}");
}

#[test]
#[ignore = "needs python3, and Landlock or sandbox-exec"]
fn a_canvas_download_has_a_row_and_a_private_report_for_each_student() {
    let main = format!("from search import throws\n{READS_BAEKJOON}print(throws(jumps, 100))");
    let fails = "import random\ndef quickestWayUp(a, b):\n    random.choice([])";
    let folder = folder_with(&[
        ("class/doejo_1004_5504_main.py", "print(0)"),
        ("class/doejo_LATE_1004_5505_main-1.py", &main),
        ("class/doejo_LATE_1004_5506_search.py", SEARCH),
        ("class/roeal_1009_5507_main.py", fails),
        ("class/roeal_1009_5508_report.pdf", ""),
        ("class/woeli_1011_5509_essay.pdf", ""),
    ]);
    let class = folder.path().join("class");
    let mut check = assert_cmd::Command::new(PROGRAM);
    check.args(["check", "--timeout", "20", "--feedback"]);
    let table = check.arg(class.join("reports")).arg(&class).output();
    let table = String::from_utf8(table.unwrap().stdout).unwrap();
    assert_eq!(table.lines().count(), 4, "{table}");

    for (student, start) in [
        ("doejo_1004", "main.py passed"),
        ("roeal_1009", "main.py has an error on line 3"),
        ("woeli_1011", "essay.pdf was not checked"),
    ] {
        let report = fs::read_to_string(class.join(format!("reports/{student}.txt"))).unwrap();
        assert!(report.starts_with(start), "{report}");
        let home = std::env::home_dir().unwrap();
        for private in ["doejo", "roeal", "snl-tui-", home.to_str().unwrap()] {
            assert!(!report.contains(private), "{report}");
        }
        assert!(!report.contains(class.to_str().unwrap()), "{report}");
    }
    let again = run_in(folder.path(), "check --feedback class/reports class", "");
    assert!(again.code == 2 && again.err.contains("--force"));
}

/// The `gcc` here needs a file that a confined program cannot read.
#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs Landlock"]
fn a_toolchain_that_cannot_run_confined_is_reported_once() {
    use std::os::unix::fs::PermissionsExt;
    let program = "int main(void) { return 0; }";
    let folder = folder_with(&[
        ("class/a.c", program),
        ("class/b.c", program),
        ("licence", ""),
        ("tools/bin/gcc", ""),
    ]);
    let gcc = folder.path().join("tools/bin/gcc");
    let licence = folder.path().join("licence");
    fs::write(&gcc, format!("#!/bin/sh\ncat {licence:?}")).unwrap();
    fs::set_permissions(&gcc, PermissionsExt::from_mode(0o755)).unwrap();

    let mut check = assert_cmd::Command::new(PROGRAM);
    check.env("PATH", gcc.parent().unwrap());
    let output = check.arg("check").arg(folder.path().join("class")).output();
    let output = output.unwrap();
    let [table, notes] = [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
    assert_eq!(
        notes.matches("no student is at fault").count(),
        1,
        "{notes}"
    );
    assert_eq!(table.matches("It was not checked").count(), 2, "{table}");
}

#[test]
#[ignore = "needs python3"]
fn a_right_program_for_another_form_of_input_is_not_accused() {
    let two_lists_from_one_stream = "\
numbers = iter(map(int, open(0).read().split()))
last, jumps = next(numbers), {}
for kind in 'ladders', 'snakes':
    jumps.update((next(numbers, 2), next(numbers, 1)) for _ in range(next(numbers, 1)))
print('Answer:', throws(jumps, last))
";
    let report = report_on("a.py", &format!("{SEARCH}{two_lists_from_one_stream}"));
    assert!(
        report.contains("passed") && report.contains("Judge: coursework"),
        "{report}"
    );

    let from_zero = "\
last = int(input('Squares: '))
jumps = dict([int(it) + 1 for it in input().split()] for _ in range(int(input('Jumps (0-indexed): '))))
print(throws(jumps, last))
";
    let report = report_on("a.py", &format!("{SEARCH}{from_zero}"));
    assert!(
        report.contains("was not checked") && report.contains("counted from 1"),
        "{report}"
    );
}

#[test]
#[ignore = "needs node"]
fn javascript_has_leetcodes_small_classes() {
    let program = "\
var snakesAndLadders = function (board) {
  const cells = new Deque();
  board.forEach((row, r) => ((board.length - r) % 2 ? [...row].reverse() : row).forEach((cell) => cells.pushFront(cell)));
  const ends = cells.pushFront(0).toArray(), seen = new Set();
  const heap = new MinPriorityQueue((entry) => entry[1]).enqueue([1, 0]);
  while (!heap.isEmpty()) {
    const [square, throws] = heap.dequeue();
    if (square === ends.length - 1) return throws;
    if (seen.has(square)) continue;
    seen.add(square);
    for (let t = square + 1; t < Math.min(square + 7, ends.length); t++) heap.enqueue([ends[t] > 0 ? ends[t] : t, throws + 1]);
  }
  return -1;
};";
    assert!(report_on("a.js", program).starts_with("a.js passed"));
    let report = report_on("a.js", "var snakesAndLadders = (board) => _.size(board);");
    assert!(
        report.contains("it needs `_`") && !report.contains("crashed"),
        "{report}"
    );
}

#[test]
#[ignore = "needs python3, and Landlock or sandbox-exec"]
fn a_class_of_exercises_shows_each_parts_result() {
    let started = "\
def one_throw(square, last, jumps):
    return [jumps.get(t, t) for t in range(square + 1, min(square + 6, last) + 1)]
def fewest_edges(start, goal, neighbours):
    return 0
def shortest_route(start, goal, neighbours):
    raise NotImplementedError
";
    let folder = folder_with(&[("class/ada.py", started), ("class/bo.pdf", "")]);
    let check = |flags| run_in(folder.path(), &format!("check {flags} class"), "").out;
    let table = check("--feedback reports");
    let parts = "one_throw passed, fewest_edges wrong, shortest_route not-started";
    assert!(table.contains(parts), "{table}");
    let report = fs::read_to_string(folder.path().join("reports/ada.txt")).unwrap();
    assert!(report.contains("fewest_edges") && !report.contains("class"));

    let csv = check("--csv");
    let rows: Vec<&str> = csv.lines().collect();
    assert!(rows[0].ends_with("why,one_throw,fewest_edges,shortest_route,least_cost"));
    assert!(rows[1].ends_with(",passed,wrong,not-started,"), "{csv}");
    assert!(rows[2].ends_with(",,,,"), "{csv}");

    let json: Value = serde_json::from_str(check("--json").lines().next().unwrap()).unwrap();
    assert_eq!(json["judge"], "exercise");
    assert_eq!(json["parts"][1]["name"], "fewest_edges");
    assert_eq!(json["parts"][1]["verdict"], json["verdict"]);
}
