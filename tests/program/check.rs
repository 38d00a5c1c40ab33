//! `check` on real programs. Those that need Python are ignored unless asked for.

use std::fs;
use std::path::Path;

use serde_json::{Value, json};

use super::*;

const RIGHT: &str = "\
class Solution:
    def snakesAndLadders(self, board: List[List[int]]) -> int:
        n = len(board)
        def end_of(square):
            up, along = divmod(square - 1, n)
            cell = board[n - 1 - up][n - 1 - along if up % 2 else along]
            return square if cell == -1 else cell
        dist = {1: 0}
        queue = deque([1])
        while queue:
            square = queue.popleft()
            print('looking at', square)
            if square == n * n:
                return dist[square]
            for landed in range(square + 1, min(square + 6, n * n) + 1):
                end = end_of(landed)
                if end not in dist:
                    dist[end] = dist[square] + 1
                    queue.append(end)
        return -1
";

/// A search that remembers each square's answer, and so goes round a snake for ever.
const RECURSIVE: &str = "\
class Solution:
    def snakesAndLadders(self, board):
        n = len(board)
        cells = [cell for up, row in enumerate(board[::-1]) for cell in (row[::-1] if up % 2 else row)]
        memo, on_path = {n * n: 0}, set()
        def best(square):
            if square in on_path:
                return inf
            if square not in memo:
                on_path.add(square)
                landings = range(square + 1, min(square + 6, n * n) + 1)
                memo[square] = 1 + min(best(s if cells[s - 1] == -1 else cells[s - 1]) for s in landings)
                on_path.remove(square)
            return memo[square]
        return -1 if best(1) == inf else best(1)
";

fn objects(text: &str) -> Vec<Value> {
    text.lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

fn check_command(folder: &Path, flags: &str, command: &[&str]) -> (Option<i32>, String) {
    let mut check = assert_cmd::Command::new(PROGRAM);
    check
        .current_dir(folder)
        .arg("check")
        .args(flags.split_whitespace())
        .arg("--")
        .args(command);
    let output = check.output().unwrap();
    (
        output.status.code(),
        String::from_utf8(output.stdout).unwrap(),
    )
}

#[test]
fn our_own_solver_is_matched_with_its_judge_and_passes() {
    let folder = tempfile::tempdir().unwrap();
    for (judge, form) in [
        ("leetcode", "matrix"),
        ("counted", "counted"),
        ("hackerrank", "hackerrank"),
        ("baekjoon", "baekjoon"),
        ("geeksforgeeks", "geeksforgeeks"),
    ] {
        let (code, out) = check_command(folder.path(), "", &[PROGRAM, "solve", "--format", form]);
        assert!(
            code == Some(0) && out.contains(&format!("Judge: {judge}, with the board on")),
            "{out}"
        );
    }
}

#[test]
fn a_wrong_command_is_named_shrunk_and_saved() {
    let folder = tempfile::tempdir().unwrap();
    let five_faces = [PROGRAM, "solve", "--format", "counted", "--die", "5"];
    let (code, out) = check_command(
        folder.path(),
        "--judge counted --json -o small.txt",
        &five_faces,
    );
    let report = &objects(&out)[0];
    assert_eq!(
        (code, &report["verdict"], &report["mistakes"]),
        (Some(1), &json!("wrong"), &json!(["five-faces"]))
    );
    assert_eq!(
        report["smallest"],
        json!({"input": "7\n0", "expected": 1, "got": 2})
    );
    assert_eq!(run_in(folder.path(), "solve small.txt", "").out, "1\n");

    let (_, story) = check_command(folder.path(), "--judge counted", &five_faces);
    let story = story.replace(&format!("'{PROGRAM}'"), PROGRAM);
    let story = story.replace(&format!("\"{PROGRAM}\""), PROGRAM);
    insta::assert_snapshot!(story.replace(PROGRAM, "snl-tui"));
}

#[test]
#[cfg(unix)]
fn each_way_of_failing_has_its_verdict_and_its_output_stays_text() {
    let folder = tempfile::tempdir().unwrap();
    for (script, flags, verdict) in [
        ("echo 5", "", "wrong"),
        ("printf '\\033[2Joops' >&2; exit 3", "", "crashed"),
        ("printf '\\033[2Jseven'", "", "bad-output"),
        ("sleep 60", "--timeout 0.02", "timed-out"),
    ] {
        let flags = &format!("--judge leetcode {flags}");
        let (code, out) = check_command(
            folder.path(),
            &format!("--json {flags}"),
            &["sh", "-c", script],
        );
        assert_eq!(
            (code, &objects(&out)[0]["verdict"]),
            (Some(1), &json!(verdict))
        );
        let (_, story) = check_command(folder.path(), flags, &["sh", "-c", script]);
        assert!(
            story.contains("Its input") == (verdict != "crashed") && !story.contains('\x1b'),
            "{story}"
        );
    }
    let (code, out) = check_command(folder.path(), "--json", &["./missing"]);
    assert_eq!(
        (code, &objects(&out)[0]["verdict"]),
        (Some(1), &json!("did-not-build"))
    );
}

#[test]
#[cfg(unix)]
fn with_no_judge_a_command_is_blamed_only_for_what_no_input_explains() {
    let folder = tempfile::tempdir().unwrap();
    for (script, timeout, verdict) in [
        ("echo 5", "9", "did-not-build"),
        ("exit 3", "9", "did-not-build"),
        ("while :; do :; done", "0.05", "timed-out"),
        ("yes", "9", "bad-output"),
    ] {
        let flags = format!("--json --timeout {timeout}");
        let (code, out) = check_command(folder.path(), &flags, &["sh", "-c", script]);
        let report = &objects(&out)[0];
        assert_eq!(
            (code, &report["verdict"], &report["judge"]),
            (Some(1), &json!(verdict), &Value::Null)
        );
    }
}

#[test]
fn written_tests_are_padded_alike_hold_their_right_answers_and_replace_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let write = || {
        run_in(
            folder.path(),
            "check --judge hackerrank --write-tests tests",
            "",
        )
        .code
    };
    assert_eq!([write(), write()], [0, 2]);
    let files = fs::read_dir(folder.path().join("tests")).unwrap().count();
    assert!(files > 2 * 120);
    // Every file is read below, so every name has three digits.
    let names = || (1..=files / 2).map(|number| format!("tests/{number:03}"));
    let inputs: Vec<String> = names().map(|name| name + ".in").collect();
    let answers: String = names()
        .map(|name| fs::read_to_string(folder.path().join(name + ".out")).unwrap())
        .collect();
    assert_eq!(
        run_in(folder.path(), &format!("solve {}", inputs.join(" ")), "").out,
        answers
    );
}

#[test]
fn bad_usage_exits_2() {
    for arguments in [
        "check",
        "check missing.py",
        "check --timeout 0 -- x",
        "check --timeout nan -- x",
        "check -o a --write-tests t",
        "check --open -- x",
        "check --feedback reports -- x",
        "check --open --json -- x",
    ] {
        let Run { code, out, .. } = run(arguments, "");
        assert_eq!((code, out.as_str()), (2, ""), "{arguments}");
    }
}

#[test]
fn an_export_that_breaks_its_judges_rules_gets_a_note() {
    let Run { code, out, err } = run("export classic --start 1 --to baekjoon", "");
    assert!(
        code == 0
            && out.starts_with("9 10\n1 38\n")
            && err.contains("no jump starts on the first square"),
        "{err}"
    );
    assert_eq!(run("export snake-helps --to baekjoon", "").err, "");
}

#[test]
#[ignore = "needs Python"]
fn a_class_gets_one_row_for_each_student() {
    let folder = tempfile::tempdir().unwrap();
    for (name, code) in [
        ("right.py", RIGHT.to_owned()),
        ("stack.py", RIGHT.replace("popleft", "pop")),
        (
            "parity.py",
            RIGHT.replace("if up % 2", "if (n - 1 - up) % 2 == 0"),
        ),
        ("none.py", RIGHT.replace("        return -1\n", "")),
        ("memo.py", RECURSIVE.to_owned()),
        ("typo.py", RIGHT.replace("while queue:", "while queue")),
        (
            "stale.py",
            RIGHT
                .replace("board: List[List[int]]", "board, dist={1: 0}")
                .replace("dist = {1: 0}", ""),
        ),
    ] {
        fs::write(folder.path().join(name), code).unwrap();
    }
    let Run { code, out, .. } = run_in(
        folder.path(),
        "check --timeout 20 right.py stack.py parity.py none.py memo.py typo.py stale.py",
        "",
    );
    assert_eq!(code, 1);
    let rows: Vec<&str> = out.lines().skip(1).collect();
    let expected = [
        ["passed", "right on every board"],
        ["wrong", "  stack"],
        ["wrong", "parity-from-top; only on odd sides"],
        ["bad-output", "no-minus-one; only with no route"],
        ["wrong", "where the answer is"],
        ["did-not-build", "SyntaxError"],
        ["wrong", "stale-state"],
    ];
    assert_eq!(rows.len(), expected.len(), "{out}");
    for (row, parts) in rows.iter().zip(expected) {
        assert!(parts.iter().all(|part| row.contains(part)), "{out}");
    }
}

/// Files in a language that `check` does not build get their rows without any tool.
#[test]
fn a_folder_becomes_csv_with_names_intact_and_no_formulas() {
    let folder = tempfile::tempdir().unwrap();
    for name in [
        "=1+1/a.go",
        "=1+1/김, Zoë/b.go.txt",
        "=1+1/empty/essay.pdf",
        "=1+1/.git/c.go",
    ] {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, "").unwrap();
    }
    let Run { code, out, .. } = run_in(folder.path(), "check --csv --unconfined =1+1", "");
    let out = out.replace('\\', "/");
    let rows: Vec<&str> = out.lines().collect();
    assert_eq!((code, rows.len()), (1, 4), "{out}");
    assert_eq!(
        rows[0],
        "\u{feff}program,verdict,judge,boards,failed,mistakes,why"
    );
    assert!(rows[1].starts_with("'=1+1/a.go,did-not-build,,,,,Its name"));
    assert!(rows[3].starts_with("\"'=1+1/김, Zoë/b.go.txt\",did-not-build"));
    assert!(rows[2].contains("empty,did-not-build") && rows[2].contains("only essay.pdf"));
}

#[test]
fn a_closed_pipe_does_not_change_the_exit_code() {
    for (die, code) in [("6", 0), ("5", 1)] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let mut check = std::process::Command::new(PROGRAM);
        check.args(["check", "--csv", "--", PROGRAM, "solve", "--die", die]);
        assert_eq!(check.stdout(writer).status().unwrap().code(), Some(code));
    }
}

#[test]
#[cfg(unix)]
fn json_escapes_every_control_character() {
    let folder = tempfile::tempdir().unwrap();
    let text = "a\u{1b}\u{7f}\u{9b}\u{202e}é";
    let (_, out) = check_command(folder.path(), "--judge leetcode --json", &["echo", text]);
    assert!(
        out.contains(r#""output":"a\u001b\u007f\u009b\u202eé""#),
        "{out}"
    );
    assert_eq!(objects(&out)[0]["smallest"]["output"], text);
}

#[test]
#[cfg(unix)]
fn a_shell_reads_the_command_that_ends_a_report_as_the_same_words() {
    let folder = tempfile::tempdir().unwrap();
    let command = ["echo", "it's $(id) `a` \\'; *", ""];
    let (_, story) = check_command(
        folder.path(),
        "--judge baekjoon --seed 7 --timeout 9.5",
        &command,
    );
    let last_line = story.lines().last().unwrap();
    let mut shell = std::process::Command::new("sh");
    shell.args(["-c", &format!("printf '%s|' {last_line}")]);
    assert_eq!(
        String::from_utf8(shell.output().unwrap().stdout).unwrap(),
        format!(
            "snl-tui|check|--open|--judge|baekjoon|--seed|7|--timeout|9.5|--|{}|",
            command.join("|")
        )
    );
}
