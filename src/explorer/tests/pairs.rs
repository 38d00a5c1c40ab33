//! A paste or a file that is refused can be read as pairs.

use super::saving::text_of;
use crate::testing::{Driver, board, classic};

const PROSE: &str = "First round\nClimb from square 6 up to square 95.\nSlide (97 => 3)\n";

#[test]
fn a_refused_paste_is_offered_as_pairs_and_can_be_undone() {
    let mut driver = Driver::open("classic");
    driver.paste(PROSE).shows("That finds 2 jumps");
    driver.keys("n").shows("The pasted text is not a board");
    assert_eq!(*driver.board(), classic());

    driver.paste(PROSE).keys("y").shows("u goes back");
    assert_eq!(*driver.board(), board(100, &[(6, 95), (97, 3)]));
    assert_eq!(*driver.keys("u").board(), classic());
}

#[test]
fn a_refused_file_is_offered_as_pairs_and_is_never_written_over() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("notes.txt");
    std::fs::write(&path, PROSE).unwrap();
    let mut driver = Driver::open("classic");
    driver.keys("o").paste(path.to_str().unwrap());
    driver.keys("<Enter>").shows("That finds 2 jumps");
    assert_eq!(*driver.keys("y").board(), board(100, &[(6, 95), (97, 3)]));

    driver.keys("2 9<Enter>w").shows("Save as:");
    assert_eq!(text_of(folder.path(), "notes.txt"), PROSE);
    assert_eq!(*driver.keys("<Esc>uu").board(), classic());
}

#[test]
fn a_jump_past_100_gets_a_board_that_is_just_large_enough() {
    let mut driver = Driver::open("classic");
    driver.paste(&PROSE.replace("97", "120")).keys("y");
    assert_eq!(*driver.board(), board(121, &[(6, 95), (120, 3)]));
    driver.shows(":squares N").keys(":squares 144<Enter>");
    assert_eq!(driver.board().squares(), 144);
}

#[test]
fn text_with_no_pairs_is_refused_without_a_question() {
    let mut driver = Driver::open("classic");
    let status = driver.paste("one 1\nthree 1 2 3").status();
    assert!(status.starts_with("The pasted text is not a board"));
}
