//! The examples in `--help` have to work.

use super::*;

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

/// These examples need a student's files, so their arguments are checked but nothing is run.
#[test]
fn the_examples_of_check_are_good_usage() {
    let examples = examples_of("check");
    assert!(examples.len() >= 2);
    for example in examples {
        let Run { err, .. } = run(&example, "");
        assert!(!err.contains("Usage:"), "{example}: {err}");
    }
}

#[test]
fn every_subcommand_has_examples_that_run() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("board.txt"), "grid 4x4").unwrap();
    std::fs::write(folder.path().join("tests.txt"), "2\n0\n0\n0\n0").unwrap();
    for command in [
        "solve",
        "trace",
        "compare",
        "explain",
        "odds",
        "new",
        "export",
        "completions",
    ] {
        let examples = examples_of(command);
        assert!(examples.len() >= 2, "{command}: {examples:?}");
        for example in examples {
            let Run { code, err, .. } = run_in(folder.path(), &example, "[[-1,-1],[-1,3]]");
            assert_eq!(code, 0, "{example}: {err}");
        }
    }
}
