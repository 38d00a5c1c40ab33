//! Getting back the edits that a killed program has left.

use std::fs::{self, File};
use std::path::Path;
use std::time::{Duration, SystemTime};

use tempfile::TempDir;

use super::saving::{TWO_BOARDS, boards_in, text_of};
use crate::testing::{Driver, board, classic};

const BOARD: &str = "# mine\ngrid 4x4\n";
const EDITED: &str = "# mine\ngrid 4x4\nladder 5 14\n";

/// A run on `board.txt`, after one that was killed with an edit unsaved.
fn after_a_kill() -> (Driver, TempDir) {
    let (mut killed, folder) = Driver::on_file(BOARD);
    killed.keys("5 14<Enter>");
    (killed.restart(folder.path().join("board.txt")), folder)
}

fn names_in(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder).unwrap();
    let mut names: Vec<String> = entries
        .map(|entry| entry.unwrap().file_name().into_string().unwrap())
        .collect();
    names.sort();
    names
}

/// Dates the change clearly after anything that the test has written so far.
fn change_later(path: &Path, text: &str) {
    fs::write(path, text).unwrap();
    let later = SystemTime::now() + Duration::from_secs(10);
    let file = File::options().write(true).open(path).unwrap();
    file.set_modified(later).unwrap();
}

#[test]
fn recovering_and_saving_writes_the_boards_own_file_and_leaves_nothing_else() {
    for keys in ["R", "o<Up><Enter>"] {
        let (mut driver, folder) = after_a_kill();
        assert_eq!(
            driver.status(),
            "This board has unsaved edits in board.txt.unsaved: R recovers them"
        );
        driver.keys(keys).shows("board.txt [+]").keys("w");
        assert_eq!(text_of(folder.path(), "board.txt"), EDITED);
        assert_eq!(names_in(folder.path()), ["board.txt"]);
        driver.keys("R").shows("There is nothing to recover");
    }
}

#[test]
fn undoing_or_discarding_a_recovery_keeps_the_rescue_file() {
    for keys in ["Ru", "RuUu", "R2 9<Enter>qy", "Rotiny<Enter>y"] {
        let (mut driver, folder) = after_a_kill();
        driver.keys(keys);
        assert_eq!(names_in(folder.path()), ["board.txt", "board.txt.unsaved"]);
        assert_eq!(text_of(folder.path(), "board.txt.unsaved"), EDITED);
    }
    let (mut driver, _folder) = after_a_kill();
    assert_eq!(*driver.keys("Ru").board(), board(16, &[]));
    assert_eq!(*driver.keys("R").board(), board(16, &[(5, 14)]));
}

#[test]
fn a_second_kill_leaves_one_rescue_file_with_all_the_edits() {
    let (mut driver, folder) = after_a_kill();
    driver.keys("R11 2<Enter>");
    let mut driver = driver.restart(folder.path().join("board.txt"));
    assert_eq!(names_in(folder.path()).len(), 2);
    assert_eq!(*driver.keys("R").board(), board(16, &[(5, 14), (11, 2)]));
}

#[test]
fn a_file_that_has_changed_since_is_asked_about_first() {
    let (mut driver, folder) = after_a_kill();
    let path = folder.path().join("board.txt");
    change_later(&path, "grid 5x5\n");
    driver = driver.restart(&path);
    assert!(driver.keys("R").status().contains("board.txt has changed"));
    assert_eq!(*driver.keys("n").board(), board(25, &[]));
    assert_eq!(*driver.keys("Ry").board(), board(16, &[(5, 14)]));
}

#[test]
fn so_is_a_file_that_changed_while_it_was_being_edited() {
    let (mut killed, folder) = Driver::on_file(BOARD);
    let path = folder.path().join("board.txt");
    fs::write(&path, "grid 5x5\n").unwrap();
    killed.keys("5 14<Enter>");
    let status = killed.restart(&path).keys("R").status();
    assert!(status.contains("board.txt has changed"), "{status}");
}

#[test]
fn a_built_in_boards_edits_ask_for_a_name_and_leave_the_temporary_folder() {
    let mut killed = Driver::open("classic");
    let edited = killed.keys("x").board().clone();
    let mut driver = killed.restart("classic");
    driver.keys("R").shows("classic [+]");

    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("mine.txt");
    driver.keys("w").shows("Save as:");
    driver.paste(path.to_str().unwrap()).keys("<Enter>");
    assert_eq!(boards_in(folder.path(), ""), [edited]);
    assert!(names_in(driver.temporary.path()).is_empty());
}

#[test]
fn edits_go_back_to_the_right_one_of_several_boards() {
    let (mut killed, folder) = Driver::on_file(TWO_BOARDS);
    let edited = killed.keys("]3 99<Enter>").board().clone();
    let mut driver = killed.restart(folder.path().join("board.txt"));
    driver.shows("1/2").keys("R").shows("2/2 [+]");
    assert_eq!(*driver.board(), edited);
}

#[test]
fn a_pasted_boards_rescue_is_mentioned_only_when_no_board_is_named() {
    let mut killed = Driver::open("classic");
    killed.paste("squares 7");
    let named = killed.restart("classic");
    assert!(named.status().starts_with("Type"), "{}", named.status());

    let mut driver = named.restart_with_no_board();
    driver.shows("A board with no file was left unsaved: R recovers it");
    assert_eq!(driver.keys("R").shows("[+]").board().squares(), 7);
    assert_eq!(*driver.keys("u").board(), classic());
    assert_eq!(boards_in(driver.temporary.path(), ""), [board(7, &[])]);
}

#[test]
fn the_default_boards_own_rescue_does_not_hide_the_others() {
    let mut killed = Driver::open("classic");
    killed.keys("x").paste("squares 7");
    let mut driver = killed.restart_with_no_board();
    driver.shows("2 boards were left unsaved");
}

#[test]
fn another_files_rescue_is_not_mentioned_but_o_recovers_it_into_that_file() {
    let (driver, folder) = after_a_kill();
    let other = folder.path().join("other.txt");
    fs::write(&other, "grid 5x5\n").unwrap();
    let mut driver = driver.restart(&other);
    assert!(driver.status().starts_with("Type"), "{}", driver.status());

    driver.keys("o<Up><Enter>").shows("board.txt [+]").keys("w");
    assert_eq!(text_of(folder.path(), "board.txt"), EDITED);
    assert_eq!(names_in(folder.path()), ["board.txt", "other.txt"]);
}

#[test]
fn a_slow_search_for_rescue_files_does_not_interrupt_a_lesson() {
    let (driver, folder) = after_a_kill();
    let mut driver = driver.restart("tiny");
    let path = folder.path().join("board.txt");
    driver.keys("o").paste(path.to_str().unwrap());
    for opened in driver.hold_jobs().keys("<Enter>").take_results() {
        driver.send(opened);
    }
    let late = driver.take_results();
    let before = driver.finish_jobs().keys("b").status();
    late.into_iter().for_each(|found| driver.send(found));
    assert_eq!(driver.status(), before);
    driver.keys("<Esc>R").shows("Recovered");
}

#[test]
fn the_edits_to_a_file_that_has_gone_open_as_a_board_and_stay_in_its_folder() {
    let (driver, folder) = after_a_kill();
    fs::remove_file(folder.path().join("board.txt")).unwrap();
    let mut driver = driver.restart(folder.path().join("board.txt.unsaved"));
    driver.shows("recovered board [+]").keys("11 2<Enter>");
    let edited = board(16, &[(5, 14), (11, 2)]);
    assert_eq!(boards_in(folder.path(), ""), [edited]);
}

#[test]
fn o_deletes_a_rescue_file_after_asking() {
    let (mut driver, folder) = after_a_kill();
    driver.keys("o<Delete>").shows("Open a board");
    driver.keys("<Up><Delete>").shows("would be lost").keys("n");
    assert_eq!(names_in(folder.path()), ["board.txt", "board.txt.unsaved"]);
    driver.keys("<Esc>o<Up><Delete>y").shows("Deleted");
    assert_eq!(names_in(folder.path()), ["board.txt"]);
    assert!(!driver.screen().contains("rescued"));
}

#[test]
fn what_is_of_no_use_is_cleared_away_without_a_word() {
    let (driver, folder) = after_a_kill();
    fs::write(folder.path().join("board.txt"), EDITED).unwrap();
    fs::write(
        folder.path().join(".snl-tui-a1B2c3d4E5f6g7H8i9J0.partial"),
        "gri",
    )
    .unwrap();
    let driver = driver.restart(folder.path().join("board.txt"));
    assert!(driver.status().starts_with("Type"), "{}", driver.status());
    assert_eq!(names_in(folder.path()), ["board.txt"]);
}

#[test]
fn a_rescue_file_that_is_no_board_is_refused_and_kept() {
    let (mut driver, folder) = after_a_kill();
    fs::write(folder.path().join("board.txt.unsaved"), "grid 4x").unwrap();
    driver.keys("R").shows("Not recovered");
    assert_eq!(text_of(folder.path(), "board.txt.unsaved"), "grid 4x");
}

#[test]
fn a_board_cannot_be_saved_as_a_rescue_file() {
    let (mut driver, folder) = Driver::on_file(BOARD);
    let path = folder.path().join("board.txt.unsaved");
    driver.keys("5 14<Enter>W").paste(path.to_str().unwrap());
    driver.keys("<Enter>").shows("Not saved").shows("[+]");
    assert_eq!(text_of(folder.path(), "board.txt.unsaved"), EDITED);
}

#[test]
fn the_rescue_files_of_earlier_releases_are_recovered() {
    for name in ["board.txt.unsaved.1", "board.txt.unsaved.unsaved"] {
        let (driver, folder) = Driver::on_file(BOARD);
        fs::write(folder.path().join(name), EDITED).unwrap();
        driver.restart(folder.path().join("board.txt")).keys("Rw");
        assert_eq!(text_of(folder.path(), "board.txt"), EDITED);
        assert_eq!(names_in(folder.path()), ["board.txt"]);
    }
}
