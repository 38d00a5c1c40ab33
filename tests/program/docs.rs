//! The examples in `--help` have to work.

use super::*;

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
        let help = output(&format!("{command} --help"), "");
        let examples = help.split_once("Examples:\n").unwrap().1.lines();
        for example in examples.filter_map(|line| line.trim().strip_prefix("snl-tui ")) {
            let Run { code, err, .. } =
                run_in(folder.path(), example.split(['|', '>']).next().unwrap(), "");
            assert_eq!(code, 0, "{example}: {err}");
        }
    }
}
