//! Files as students have them. These tests need each language's tools.

use super::*;

/// The solutions here return the square at row 1, column 0, which shows that the matrix arrived.
const BOARD: &str = "1  2 2  -1 -1 3 -1\n";
/// This matrix has one cell.
const TOO_SMALL: &str = "1  1 1  -1\n";

/// Saves a file as Notepad might and prepares it, checking that nothing is written beside it.
fn prepare(name: impl AsRef<Path>, text: &str) -> Result<Program, BuildError> {
    let folder = Scratch::new().unwrap();
    let path = folder.path().join(name);
    fs::write(&path, format!("\u{feff}{}", text.replace('\n', "\r\n"))).unwrap();
    let source = SourceFile::read(&StudentFile::alone(&path), true)?;
    let definitions = source.definitions()?;
    let solution = definitions
        .iter()
        .find(|each| each.name == "snakesAndLadders");
    let call = solution.map(|definition| Call {
        definition,
        kinds: vec![ArgumentKind::Table],
        wants_sanitizer: true,
    });
    let program = Program::build(&source, call.as_ref());
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    program
}

fn run(name: &str, text: &str, input: &str) -> Reply {
    reply(&prepare(name, text).unwrap(), input)
}

#[track_caller]
fn assert_crash(reply: Reply, parts: &[&str]) {
    let Reply::Crashed(text) = reply else {
        panic!("{reply:?} is no crash");
    };
    assert!(parts.iter().all(|part| text.contains(part)), "{text}");
}

#[track_caller]
fn assert_build_error(name: &str, text: &str, start: &str) {
    let message = prepare(name, text).unwrap_err().to_string();
    assert!(message.trim_start().starts_with(start), "{message}");
}

fn python_solution(body: &str) -> String {
    format!("class Solution:\n  def snakesAndLadders(self, board: List[List[int]]):\n    {body}\n")
}

#[test]
#[ignore = "needs python3"]
fn a_python_solution_runs_among_prints_and_tests() {
    let text = python_solution(
        "print('뱀' * 2000000, end=''); heappush([], inf); collections.deque(); Counter('a')
    return deep(400) + deque(board)[1][0]
@lru_cache(None)
def deep(n): return n and deep(n - 1) * ZERO
assert Solution().snakesAndLadders([[1]]) == 9
name = input()
exit(1)
ZERO = 0
if __name__ == '__main__':
    while True: pass",
    );
    assert_eq!(run("-my queue.py", &text, BOARD), Reply::Number(3));
    let deep = python_solution("f = lambda n: n and f(n - 1); return f(20000)");
    assert_eq!(run("a.py", &deep, BOARD), Reply::Number(0));
}

#[test]
#[ignore = "needs python3"]
fn a_python_solution_must_return_a_whole_number() {
    for value in ["None", "inf", "2.0", "True", "'2'"] {
        let text = python_solution(&format!("print(2); return {value}"));
        assert_eq!(
            run("a.py", &text, BOARD),
            Reply::NotANumber(value.to_owned())
        );
    }
}

#[test]
#[ignore = "needs python3"]
fn python_errors_point_into_the_students_file() {
    let crash = |body| run("a b.py", &python_solution(body), BOARD);
    assert_crash(
        crash("board[9]"),
        &["\"a b.py\", line 3", "board[9]", "IndexError"],
    );
    assert_crash(crash("self.snakesAndLadders(board)"), &["RecursionError"]);
    assert_crash(crash("sys.exit(0)"), &["before the function returned"]);
    assert_crash(
        crash("absent.f()\nimport absent"),
        &["No module named 'absent'"],
    );
    assert_build_error("a b.py", "\nif x\n", "File \"a b.py\", line 2");
}

#[test]
#[ignore = "needs python3"]
fn a_whole_python_program_gets_a_fresh_folder_for_each_run() {
    let text = "if __name__ == '__main__':\n  open('notes', 'x')\n  print(int(input()) + 1)";
    let program = prepare("a.py", text).unwrap();
    assert_eq!(reply(&program, "4\n"), Reply::Number(5));
    assert_eq!(reply(&program, "5\n"), Reply::Number(6));
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "needs python3"]
fn a_file_name_need_not_be_utf8() {
    use std::os::unix::ffi::OsStrExt;
    let program = prepare(std::ffi::OsStr::from_bytes(b"\xff.py"), "print(1)").unwrap();
    assert_eq!(reply(&program, ""), Reply::Number(1));
}

#[test]
#[ignore = "needs g++"]
fn a_cpp_solution_runs_among_prints_and_a_main() {
    let text = "class Solution { public: int snakesAndLadders(vector<vector<int>>& board) {
        queue<pair<int, int>> q; unordered_map<int, int> m; cout << string(2000000, '1');
        return board.at(board.size() - 1).at(board.size() - 2); } };
        int main() { cout << 9; }";
    let program = prepare("-my file.cc", text).unwrap();
    assert_eq!(reply(&program, BOARD), Reply::Number(3));
    assert_crash(reply(&program, TOO_SMALL), &["out_of_range"]);
}

#[test]
#[ignore = "needs g++"]
fn whole_c_and_cpp_programs_run() {
    let text =
        "#include <stdio.h>\nint main() { int n; scanf(\"%d\", &n); printf(\"%d\", n + 1); }";
    assert_eq!(run("a.c", text, "4\n"), Reply::Number(5));
    assert_eq!(run("a.cxx", text, "4\n"), Reply::Number(5));
}

#[test]
#[ignore = "needs g++"]
fn cpp_errors_point_into_the_students_file() {
    let text =
        "\nclass Solution { oops x; public: int snakesAndLadders(vector<vector<int>>&) {} };";
    assert_build_error("a b.cpp", text, "a b.cpp:2:");
}

#[test]
#[ignore = "needs javac"]
fn a_java_solution_runs_among_prints_and_a_main() {
    let text = "package week.three;\nimport javafx.util.Pair;
        public class Solution { public int snakesAndLadders(int[][] board) {
            for (int i = 0; i < 500000; i++) System.out.print(i);
            Queue<Pair<Integer, Integer>> queue = new LinkedList<>();
            queue.add(new Pair<>(board[1][0], 0));
            return queue.poll().getKey(); }
        public static void main(String[] arguments) { System.out.println(9); } }";
    let program = prepare("-my file.java", text).unwrap();
    assert_eq!(reply(&program, BOARD), Reply::Number(3));
    assert_crash(
        reply(&program, TOO_SMALL),
        &["OutOfBounds", "(-my file.java:6)"],
    );
}

#[test]
#[ignore = "needs javac"]
fn a_java_solution_may_have_its_own_pair() {
    let text = "class Pair { int first = 3; }
        class Solution { int snakesAndLadders(int[][] board) { return new Pair().first; } }";
    assert_eq!(run("a.java", text, BOARD), Reply::Number(3));
}

#[test]
#[ignore = "needs javac"]
fn a_whole_java_program_runs_whatever_its_class_is_called() {
    let text = "package a;\nclass Helper {}\npublic final class Game {
        public static void main(String[] arguments) {
            System.out.println(new java.util.Scanner(System.in).nextInt() + 1); } }";
    assert_eq!(run("16928.java", text, "4\n"), Reply::Number(5));
}

#[test]
#[ignore = "needs javac"]
fn java_errors_point_into_the_students_file() {
    assert_build_error("a b.java", "\nclass A { oops }", "a b.java:2: error");
}

#[test]
#[ignore = "needs python3"]
fn python_2_is_recognised() {
    let note = "It looks like Python 2";
    assert_crash(run("a.py", &python_solution("xrange(3)"), BOARD), &[note]);
    let old_division = python_solution("board[1 / 2]").replace("Solution", "Solution(object)");
    assert_crash(run("a.py", &old_division, BOARD), &[note]);
    assert!(
        prepare("a.py", "print 3")
            .unwrap_err()
            .to_string()
            .contains(note)
    );
}

#[test]
#[ignore = "needs gcc and g++, with AddressSanitizer"]
fn the_sanitizer_quotes_the_students_line() {
    let cpp = "int snakesAndLadders(vector<vector<int>>& board) {\n  return board[0][2];\n}";
    let c = cpp.replace(
        "vector<vector<int>>& board",
        "int** board, int n, int* widths",
    );
    for (name, text) in [("a b.cpp", cpp), ("a b.c", &c)] {
        let line = format!("{name}:2: return board[0][2];");
        assert_crash(run(name, text, BOARD), &["heap-buffer-overflow", &line]);
    }
}

#[test]
#[ignore = "needs node"]
fn javascript_errors_point_into_the_students_file() {
    let text = "\nfunction snakesAndLadders(board) { return board[5][0]; }";
    assert_crash(run("a b.js", text, BOARD), &["TypeError", "(a b.js:2:"]);
    assert_crash(run("a b.js", "\nnull.x", ""), &["TypeError", "(a b.js:2:"]);
    assert_build_error("a b.js", "\nlet 3", "a b.js:2");
}

#[test]
#[ignore = "needs rustc on the PATH"]
fn rust_errors_point_into_the_students_file() {
    let text = "\nfn snakesAndLadders(board: Vec<Vec<i32>>) -> i32 { board[5][0] }";
    assert_crash(run("a b.rs", text, BOARD), &["a b.rs:2:", "out of bounds"]);
    assert_build_error("a b.rs", &text.replace("[0]", ""), "a b.rs:2:");
}
