use std::fs;
use std::process::{Command, Stdio};

use serde_json::{Value, json};

use super::*;

const TWO_BOARDS: &str = "2\n1\n2 100\n0\n0\n0\n";

fn json_lines(arguments: &str, input: &str) -> Vec<Value> {
    output(arguments, input)
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

#[test]
fn solve_prints_just_what_a_judge_wants() {
    let Run { code, out, err } = run("solve", "16\n2\n5 14\n11 2\n");
    assert_eq!((code, &*out, &*err), (0, "2\n", ""));
    assert_eq!(output("solve classic wall -", TWO_BOARDS), "7\n-1\n1\n17\n");
    assert_eq!(output("solve --board 2", TWO_BOARDS), "17\n");
    assert_eq!(
        output("solve tiny --route", ""),
        "2\n#1 roll 4: 1 → 5 ▲14\n#2 roll 2: 14 → 16\n"
    );
}

#[test]
fn solve_as_json() {
    let tiny = r#"{"squares":16,"throws":2,"routes":1,"route":[{"from":1,"roll":4,"landed":5,"to":14},{"from":14,"roll":2,"landed":16,"to":16}]}"#;
    for algorithm in ["bfs", "dijkstra", "dfs"] {
        assert_eq!(
            output(&format!("solve tiny --json --algorithm {algorithm}"), "").trim(),
            tiny
        );
    }
    assert_eq!(
        json_lines("solve wall --json", ""),
        [json!({"squares": 36, "throws": -1, "routes": 0, "route": []})]
    );
    assert_eq!(
        json_lines("solve classic --start 1 --json", "")[0]["routes"],
        84
    );
    assert_eq!(
        json_lines("solve --json", "100004 0")[0]["routes"],
        Value::Null
    );
}

#[test]
fn brute_force_says_that_it_gave_up() {
    let Run { code, out, err } = run("solve --algorithm dfs", "1000 0");
    assert!(
        code == 1 && out.is_empty() && err.contains("gave up"),
        "{err}"
    );
    let compared = json_lines("compare - --json", "1000 0");
    assert_eq!(
        [0, 1, 2].map(|row| compared[row]["throws"].as_i64()),
        [Some(167), Some(167), None]
    );
}

#[test]
fn trace_and_compare() {
    assert_eq!(
        output("trace tiny --json", "").lines().next(),
        Some(r#"{"square":1,"throws":0,"added":[2,3,4,14,6,7],"cost":0}"#)
    );
    assert_eq!(json_lines("trace layers --json", "").len(), 27);
    assert_eq!(json_lines("compare tiny --json", "")[0]["rolls_tried"], 57);
    insta::assert_snapshot!(output("trace tiny", "") + &output("compare tiny", ""));
}

#[test]
fn each_variant_finds_its_answer_with_its_own_amount_of_work() {
    for (board, variant, throws, taken) in [
        ("tiny", "bfs", 2, 12),
        ("tiny", "stack", 3, 4),
        ("tiny", "mark-late", 2, 27),
        ("layers", "bfs", 4, 27),
        ("layers", "stack", 6, 7),
        ("layers", "mark-late", 4, 178),
        ("classic", "bfs", 7, 78),
        ("classic", "stack", 13, 27),
        ("classic", "mark-late", 7, 2759),
        ("-", "bfs", 17, 100),
        ("-", "stack", 17, 18),
    ] {
        let arguments = format!("trace {board} --variant {variant} --json");
        let rows = json_lines(&arguments, "100 0");
        assert_eq!(rows.len(), taken, "{arguments}");
        assert_eq!(rows[taken - 1]["throws"], throws, "{arguments}");
    }
}

#[test]
fn a_broken_variants_verdict_is_a_note() {
    let Run { code, out, err } = run("trace tiny --variant stack", "");
    assert!(
        code == 0 && err.starts_with("note: stack: 3 throws"),
        "{err}"
    );
    insta::assert_snapshot!(out);
    for arguments in ["trace tiny", "trace tiny --variant stack --json"] {
        assert_eq!(run(arguments, "").err, "");
    }
}

#[test]
fn a_long_stack_is_listed_from_its_top() {
    let table = output("trace - --variant stack", "100 0");
    let row = table.lines().nth(16).unwrap();
    assert!(
        row.contains("(+51 more) ") && row.ends_with(" 96 97"),
        "{row}"
    );
}

#[test]
fn mark_late_says_that_it_gave_up() {
    for (flag, lines) in [("", 100_001), ("--json", 100_000)] {
        let Run { code, out, err } = run(&format!("trace - --variant mark-late {flag}"), "100 0");
        assert!(code == 1 && err.contains("gave up"), "{err}");
        assert_eq!(out.lines().count(), lines);
    }
}

/// The elements of an SVG that have a class, each as the text inside it.
fn texts_of_class(svg: &str, class: &str) -> Vec<String> {
    let page = roxmltree::Document::parse(svg).unwrap();
    page.descendants()
        .filter(|node| node.attribute("class") == Some(class))
        .map(|node| {
            let texts = node.descendants().filter(|inner| inner.is_text());
            texts.filter_map(|text| text.text()).collect()
        })
        .collect()
}

#[test]
fn each_slide_matches_its_row_of_the_trace_and_only_the_last_has_the_answer() {
    for (board, answer) in [("layers", "Shortest: 4 throws"), ("wall", "No route")] {
        let slide = |step| output(&format!("export {board} --to svg --step {step}"), "");
        let rows = json_lines(&format!("trace {board} --json"), "");
        let mut queue = vec![rows[0]["square"].to_string()];
        assert_eq!(texts_of_class(&slide(0), "entry"), queue);
        for (step, row) in (1..).zip(&rows) {
            let svg = slide(step);
            let added = row["added"].as_array().unwrap();
            queue.remove(0);
            queue.extend(added.iter().map(Value::to_string));
            assert_eq!(texts_of_class(&svg, "entry"), queue);
            // Each new square is marked on the board, and in the list beside it.
            if step < rows.len() {
                assert_eq!(svg.matches(r#"class="note""#).count(), added.len());
                assert_eq!(svg.matches("> new<").count(), added.len());
            }
            // A sentence may wrap between any two words.
            let words = regex::regex!(r"(<[^>]*>\s*)+").replace_all(&svg, " ");
            assert_eq!(words.contains(answer), step == rows.len());
        }
    }
}

#[test]
fn a_slide_leaves_out_the_middle_of_a_long_queue() {
    let svg = output("export - --die 50 --to svg --step 1", "100 0");
    let shown = texts_of_class(&svg, "entry");
    assert_eq!((&*shown[0], &*shown[shown.len() - 1]), ("2", "51"));
    assert!(svg.contains(&format!(">+{}<", 50 - shown.len())));
}

#[test]
fn explain_names_the_mistake() {
    let matrix = output("export no-chains --to matrix", "");
    insta::assert_snapshot!(
        output("explain - --answer 1 --rolls 2,6,6,6,2,1", &matrix)
            + &output("explain wall --answer 5", "")
    );
    let mistakes = |arguments: &str| {
        json_lines(&format!("explain {arguments} --json"), "")[0]["mistakes"].clone()
    };
    assert_eq!(
        mistakes("no-chains --answer 1"),
        json!(["chains", "free-jumps"])
    );
    assert_eq!(
        [
            mistakes("no-chains --answer 4"),
            mistakes("wall --answer -1")
        ],
        [json!([]), json!([])]
    );
    assert!(output("explain wall --answer -1", "").contains("-1 is right"));
    assert!(output("explain tiny --answer 9", "").contains("no common mistake gives 9"));
    assert!(output("explain tiny --rolls 4,2", "").contains("that is a shortest route"));
}

#[test]
fn odds_as_json_and_as_a_chart() {
    let odds = &json_lines("odds classic --overshoot win --json", "")[0];
    assert!(
        (odds["mean"].as_f64().unwrap() - 36.193_070).abs() < 1e-6 && odds["finish_chance"] == 1.0
    );
    let none = &json_lines("odds wall --json", "")[0];
    assert_eq!(
        [&none["mean"], &none["shortest"], &none["finish_chance"]],
        [&Value::Null, &json!(-1), &json!(0.0)]
    );
    assert!(none["p90"].is_null() && none["p99"].is_null());
    let classic = &json_lines("odds classic --json", "")[0];
    assert_eq!([&classic["p90"], &classic["p99"]], [73, 130]);
    insta::assert_snapshot!(output("odds classic", ""));
}

#[test]
fn a_new_boards_comment_makes_it_again() {
    let board = output("new --grid 8x8 --throws 5", "");
    assert_eq!(
        output(
            board
                .lines()
                .next()
                .unwrap()
                .strip_prefix("# snl-tui ")
                .unwrap(),
            ""
        ),
        board
    );
    assert_eq!(output("solve", &board), "5\n");
    assert_eq!(
        output("solve", &output("new --grid 6x6 --unsolvable", "")),
        "-1\n"
    );
}

#[test]
fn every_export_reads_back_the_same() {
    let expected = output("solve classic --start 1 --json", "");
    for form in [
        "board",
        "counted",
        "matrix",
        "hackerrank",
        "baekjoon",
        "json",
    ] {
        assert_eq!(
            output(
                "solve --json",
                &output(&format!("export classic --start 1 --to {form}"), "")
            ),
            expected,
            "{form}"
        );
    }
    insta::assert_snapshot!(output("export thirty --to text --route", ""));
}

#[test]
#[cfg(unix)]
fn an_svg_keeps_a_file_name_as_text_and_the_answer_off_the_handout() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(
        folder.path().join("<b>&\x1b.txt"),
        "# It takes 2 throws\ngrid 4x4\n5 14\n11 2",
    )
    .unwrap();
    let texts = |flags: &str| {
        let svg = run_in(
            folder.path(),
            &format!("export <b>&\x1b.txt --to svg {flags}"),
            "",
        )
        .out;
        roxmltree::Document::parse(&svg)
            .unwrap()
            .descendants()
            .filter_map(|node| node.text().map(String::from))
            .collect::<Vec<_>>()
    };
    let (handout, key) = (texts(""), texts("--route"));
    assert!(
        handout.contains(&"Snakes and Ladders: <b>&\u{fffd}".into())
            && handout.contains(&"▲14".into())
    );
    assert!(!handout.concat().contains("throws") && key.contains(&"Shortest: 2 throws".into()));
}

#[test]
fn output_replaces_a_file_only_with_force() {
    let folder = tempfile::tempdir().unwrap();
    let code = |arguments| run_in(folder.path(), arguments, "").code;
    assert_eq!(
        [
            code("export tiny --to counted -o out"),
            code("new -o out"),
            code("new -o missing/out")
        ],
        [0, 2, 1]
    );
    assert_eq!(
        fs::read_to_string(folder.path().join("out")).unwrap(),
        "16\n2\n5 14\n11 2\n"
    );
    assert_eq!(code("new -o out --force"), 0);
}

#[test]
fn bad_input_exits_2_with_the_cause_and_no_result() {
    for (arguments, input, cause) in [
        ("solve", "grid 4x4\nsnake 2 11", "standard input:2:1"),
        (
            "solve clasic",
            "",
            "did you mean the built-in board `classic`?",
        ),
        ("solve .", "", "a folder"),
        ("solve --board 3", TWO_BOARDS, "it holds 2 boards"),
        ("trace -", TWO_BOARDS, "--board K"),
        ("explain tiny --rolls 4,7", "", "roll 2 is 7"),
        (
            "solve missing.txt",
            "",
            "To start a new board, open `blank`",
        ),
        ("solve walll", "", "To start a new board, open `blank`"),
        ("odds -", "30000 0", "20,000 squares"),
        ("export classic --to counted", "", "start 0 (use --start 1)"),
        ("export thirty --to matrix", "", "30 squares"),
        ("export tiny --die 4 --to hackerrank", "", "die 4"),
        (
            "export tiny --to svg --step 13",
            "",
            "the largest --step is 12",
        ),
        ("export tiny --to svg --step 1 --route", "", "--route"),
        (
            "export tiny --to dot --step 1",
            "",
            "--step goes with --to svg",
        ),
        ("export tiny --to dot --route", "", "--route goes with"),
        ("export - --to dot", "100001 0", "100,000 squares"),
        ("export - --to svg --step 0", "100001 0", "100,000 squares"),
        ("new --grid 3x3 --snakes 9", "", "no such board"),
        ("classic", "", "snl-tui solve"),
        #[cfg(unix)]
        ("solve /dev/zero", "", "64 MiB"),
    ] {
        let Run { code, out, err } = run(arguments, input);
        assert!(
            code == 2 && out.is_empty() && err.contains(cause),
            "{arguments}: {code} {err}"
        );
    }
}

#[test]
fn a_closed_pipe_is_a_quiet_exit() {
    for arguments in ["trace classic --squares 100000", "completions zsh"] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let ended = Command::new(PROGRAM)
            .args(arguments.split(' '))
            .stdout(writer)
            .stderr(Stdio::piped())
            .output()
            .unwrap();
        assert!(
            ended.status.success() && ended.stderr.is_empty(),
            "{ended:?}"
        );
    }
}

#[test]
fn explain_starts_from_the_output_in_a_judges_report() {
    let report = "Input\n[[-1,-1],[-1,3]]\nOutput\n3\nExpected\n1";
    let Run { out, err, .. } = run("explain - --json", report);
    assert!(
        out.contains("\"answer\":3") && err.contains("its Output, 3,"),
        "{out}{err}"
    );
    assert!(output("explain - --json --answer 2", report).contains("\"answer\":2"));
    let example = "Input: [[-1,-1],[-1,3]]\nOutput: 1";
    assert!(output("explain - --json", example).contains("\"answer\":null"));
}
