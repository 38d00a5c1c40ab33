//! The examples in `--help` have to work.

use super::*;

fn subcommands() -> Vec<String> {
    let help = output("--help", "");
    let rows = help.split_once("Commands:\n").unwrap().1.lines();
    let names = rows.filter_map(|row| row.split_whitespace().next());
    names.map(String::from).collect()
}

#[test]
fn the_help_fits_one_screen_and_the_longer_help_has_the_rest() {
    let help = output("--help", "");
    assert!(help.lines().count() < 24, "{help}");
    assert!(help.lines().all(|line| line.chars().count() < 80), "{help}");
    assert_eq!(output("-h", ""), help);

    let longer = output("help", "");
    let (_, rows) = longer.split_once("Commands:\n").unwrap();
    let rows = rows.lines().take_while(|row| !row.is_empty());
    let names = rows.filter_map(|row| row.strip_prefix("  ")?.split(' ').next());
    let names: Vec<&str> = names.filter(|&it| !["", "help"].contains(&it)).collect();
    assert_eq!(names, subcommands());
    for help in [longer, output("solve --help", "")] {
        assert!(help.contains("--format") && help.contains("baekjoon"));
    }
}

/// The arguments of the first `snl-tui` in each example.
fn examples_of(command: &str) -> Vec<String> {
    let help = output(&format!("{command} --help"), "");
    let lines = help.split_once("Examples:\n").unwrap().1.lines();
    let arguments = |line: &str| {
        let (_, rest) = line.split_once("snl-tui ").unwrap();
        rest.split(['|', '>', ')']).next().unwrap().to_owned()
    };
    lines.map(arguments).collect()
}

/// Whether the arguments are good. The student's files are not there, so nothing is judged.
fn gets_as_far_as_the_students_program(arguments: &str) -> bool {
    let Run { code, out, err } = run(arguments, "");
    let said = (out + &err).to_lowercase();
    code == 0 || said.contains("no such file") || said.contains("not found")
}

#[test]
fn the_examples_of_check_are_good_usage() {
    let examples = examples_of("check");
    assert!(examples.len() >= 2);
    for example in examples {
        assert!(gets_as_far_as_the_students_program(&example), "{example}");
    }
    for bad in [
        "check --judge nonsense a.py",
        "check --nonsense a.py",
        "check",
    ] {
        assert!(!gets_as_far_as_the_students_program(bad), "{bad}");
    }
}

#[test]
fn every_subcommand_has_examples_that_run() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("board.txt"), "grid 4x4").unwrap();
    std::fs::write(folder.path().join("tests.txt"), "2\n0\n0\n0\n0").unwrap();
    // The examples of `check` name programs that are not here, and have a test of their own.
    for command in subcommands().iter().filter(|&command| command != "check") {
        let examples = examples_of(command);
        assert!(examples.len() >= 2, "{command}: {examples:?}");
        for example in examples {
            let Run { code, err, .. } = run_in(folder.path(), &example, "[[-1,-1],[-1,3]]");
            let plays_a_lesson = command == "lesson" && err.contains("plays in a terminal");
            assert!(code == 0 || plays_a_lesson, "{example}: {err}");
        }
    }
}
