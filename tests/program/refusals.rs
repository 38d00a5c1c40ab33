//! A refusal names its true cause, and its advice leads to the right answer.

use super::*;

#[track_caller]
fn refusal(input: &str) -> String {
    let Run { code, out, err } = run("solve", input);
    assert_eq!((code, &*out), (2, ""), "{err}");
    err
}

#[test]
fn a_program_is_told_what_to_paste() {
    let said = refusal("ladders = {6: 94}\n\ndef turn():\n    dice = randrange(1, 7)\n");
    assert!(said.contains("this is a program"), "{said}");
    assert!(said.contains("paste only its jumps"), "{said}");
    assert_eq!(output("solve", "ladders = {6: 94}"), "2\n");
}

#[test]
fn pairs_are_offered_only_if_they_give_the_whole_board() {
    let whole = "Climb 6 up to 50\nClimb 52 up to 94\n";
    assert!(refusal(whole).contains("--format pairs"));
    assert_eq!(output("solve --format pairs", whole), "3\n");

    let two_on_a_line = "Climb 6 up to 50 and 52 up to 94\nSlide 80 down to 9\n";
    assert!(!refusal(two_on_a_line).contains("--format"));
}

#[test]
fn a_row_that_lacks_its_start_is_not_taken_for_a_count() {
    let said = refusal(",10\n6,94\n80,9\n");
    assert!(said.contains("first cell of this row is empty"), "{said}");
    assert!(said.contains("standard input:1:1"), "{said}");
}

#[test]
fn the_size_of_a_window_gives_way_to_the_flag() {
    let settings = "WIDTH = 640\nHEIGHT = 480\nladders = {6: 94}\n";
    assert!(refusal(settings).contains("--squares"));
    assert_eq!(output("solve --squares 100", settings), "2\n");
}

#[test]
fn a_usage_error_does_not_pass_on_an_escape_sequence() {
    for arguments in [
        "tiny a\x1b[2Jb",
        "solve --die \x1b[2J tiny",
        "solve --\u{9b}2J",
    ] {
        let mut command = assert_cmd::Command::new(PROGRAM);
        command
            .env("CLICOLOR_FORCE", "1")
            .args(arguments.split(' '));
        let output = command.output().unwrap();
        let error = String::from_utf8(output.stderr).unwrap();
        assert_eq!(output.status.code(), Some(2));
        assert!(
            error.contains("\u{fffd}") && !error.contains("\x1b[2J"),
            "{error}"
        );
    }
}
