//! No edit is lost, and no save takes away text that is not the board.

use std::fs;
use std::path::Path;

use crate::board::Board;
use crate::formats::native::Options;
use crate::testing::Driver;

pub const TWO_BOARDS: &str = "2\n1\n2 100\n0\n0\n0\n";
pub const NOTES: &str = "My notes on the puzzle\n\n```\nboard = [[-1,-1],\n  # the bottom row\n  [-1,3]]\n```\n\nAsk about this on Monday.\n";

pub fn text_of(folder: &Path, name: &str) -> String {
    fs::read_to_string(folder.join(name)).unwrap()
}

/// The boards in the files of a folder whose names have this ending.
pub fn boards_in(folder: &Path, ending: &str) -> Vec<Board> {
    let paths = fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let named = paths.filter(|path| {
        path.file_name()
            .unwrap()
            .to_string_lossy()
            .ends_with(ending)
    });
    named
        .map(|path| crate::read(fs::read(path).unwrap()).unwrap().board(0))
        .collect()
}

#[test]
fn resizing_a_matrix_keeps_the_text_around_it() {
    let (mut driver, folder) = Driver::on_file(NOTES);
    driver.keys(":grid 3x3<Enter>w").shows("Saved");
    let rows = "[[-1,-1,-1],\n [-1,-1,-1],\n [-1,3,-1]]\n# the bottom row";
    assert_eq!(
        text_of(folder.path(), "board.txt"),
        NOTES.replace("[[-1,-1],\n  # the bottom row\n  [-1,3]]", rows)
    );

    let (mut driver, folder) =
        Driver::on_file("vector<vector<int>> b = {{-1,-1},{-1,3}}; // mine\n");
    driver.keys(":grid 3x3<Enter>w").shows("Saved");
    assert!(text_of(folder.path(), "board.txt").ends_with(" {-1,3,-1}}; // mine\n"));
}

#[test]
fn undo_does_not_leave_a_file_while_another_of_its_boards_has_edits() {
    let mut driver = Driver::open("classic");
    driver
        .paste(TWO_BOARDS)
        .keys("2 50<Enter>]uq")
        .shows("Quit without saving?");
    driver.keys("nuu").shows("classic");
    assert!(driver.keys("q").has_quit);
}

#[test]
fn opening_asks_only_once_a_board_is_chosen() {
    let mut driver = Driver::open("classic");
    driver
        .keys("xowall")
        .shows("Open: wall")
        .keys("<Enter>")
        .shows("Open another without saving?");
    driver
        .keys("n")
        .shows("classic [+]")
        .keys("omissing<Enter>y")
        .shows("no such file")
        .shows("classic [+]");
    driver.keys("owall<Enter>y").shows("No route");
}

#[test]
fn a_pictures_name_exports_the_picture_and_saves_nothing() {
    let (mut driver, folder) = Driver::on_file("grid 4x4\n");
    let path = |name: &str| folder.path().join(name).to_str().unwrap().to_owned();
    driver
        .keys("5 14<Enter>W")
        .paste(&path("kids.svg"))
        .keys("<Enter>")
        .shows("Exported")
        .shows("board.txt [+]");
    assert!(text_of(folder.path(), "kids.svg").starts_with("<svg"));
    for (name, signature) in [("kids.png", &b"\x89PNG"), ("kids.PDF", &b"%PDF")] {
        driver.keys("W").paste(&path(name)).keys("<Enter>");
        assert!(std::fs::read(path(name)).unwrap().starts_with(*signature));
    }
    driver.keys("W").paste(&path("kids.jpg")).keys("<Enter>");
    assert!(driver.status().contains("the name has to end in"));
    assert!(!folder.path().join("kids.jpg").exists());
}

#[test]
fn our_own_comments_are_not_saved_once_they_could_be_untrue() {
    for (keys, has_comment) in [
        ("2 9<Enter>", false),
        ("r", true),
        ("r:die 5<Enter>", false),
    ] {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("mine.txt");
        Driver::open("tiny")
            .keys(keys)
            .keys("w")
            .paste(path.to_str().unwrap())
            .keys("<Enter>");
        assert_eq!(
            text_of(folder.path(), "mine.txt").contains('#'),
            has_comment,
            "{keys}"
        );
    }
}

#[test]
fn a_note_from_reading_is_not_repeated_after_an_edit() {
    for save in ["w", ""] {
        let (mut driver, _folder) = Driver::on_file("ladder 2 9\n");
        assert!(driver.status().contains("100 squares"));
        let status = driver
            .keys(":grid 5x5<Enter>")
            .keys(save)
            .keys("ru")
            .status();
        assert!(status.starts_with("Undo: back to"), "{status}");
    }
}

#[test]
fn a_save_says_when_it_writes_what_a_flag_set() {
    let (_, folder) = Driver::on_file("grid 4x4\n");
    let options = Options {
        die: Some(4),
        start: Some(1),
        ..Options::default()
    };
    let mut driver = Driver::open_with(
        &folder.path().join("board.txt"),
        &options,
        tempfile::tempdir().unwrap(),
    );
    assert!(
        driver
            .keys("5 14<Enter>w")
            .status()
            .ends_with("board.txt, with die 4 from the command line")
    );
    assert!(driver.keys("xw").status().ends_with("board.txt"));
}

#[test]
fn a_rescue_file_follows_the_edits_and_goes_with_a_save_or_a_discard() {
    let (mut driver, folder) = Driver::on_file("grid 4x4\n");
    for ending in ["w", "u", "otiny<Enter>y"] {
        driver.keys("x5 9<Enter>w5 14<Enter>");
        assert_eq!(
            text_of(folder.path(), "board.txt.unsaved"),
            "grid 4x4\nladder 5 14\n"
        );
        driver.keys(ending);
        assert!(boards_in(folder.path(), ".unsaved").is_empty(), "{ending}");
    }
}

#[test]
fn quitting_names_every_unsaved_board_and_w_saves_them_in_turn() {
    let (mut driver, folder) = Driver::on_file("grid 8x8\n");
    assert_eq!(
        driver.keys("5 14<Enter>rq").status(),
        "Quit without saving? There are unsaved edits in board.txt and the random board. \
         w saves board.txt."
    );
    let random = driver.board().clone();
    assert_eq!(
        driver.keys("w").status(),
        "Quit without saving? There are unsaved edits in the random board."
    );
    assert_eq!(
        text_of(folder.path(), "board.txt"),
        "grid 8x8\nladder 5 14\n"
    );

    let path = folder.path().join("random.txt");
    driver.keys("w").paste(path.to_str().unwrap());
    assert!(driver.keys("<Enter>").has_quit);
    assert_eq!(boards_in(folder.path(), "random.txt"), [random]);
}

#[test]
fn the_prompt_says_which_board_it_saves_if_that_is_not_on_screen() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("mine.txt");
    let mut driver = Driver::open("classic");
    let edited = driver.keys("x").board().clone();
    driver.keys("rqw").shows("Saving classic.");
    driver.paste(path.to_str().unwrap()).keys("<Enter>");
    assert_eq!(boards_in(folder.path(), "mine.txt"), [edited]);
}

fn save_as(driver: &mut Driver, path: &Path) {
    driver
        .keys("W")
        .paste(path.to_str().unwrap())
        .keys("<Enter>");
}

#[test]
fn a_save_that_fails_is_reported_and_those_behind_it_are_done() {
    let (mut driver, folder) = Driver::on_file("grid 4x4\n");
    driver.keys("5 14<Enter>").hold_jobs();
    save_as(&mut driver, &folder.path().join("missing/a.txt"));
    driver.keys("w").finish_jobs();
    assert!(driver.status().starts_with("Not saved: cannot write"));
    assert!(text_of(folder.path(), "board.txt").contains("ladder 5 14"));
}

#[test]
fn the_saves_behind_a_question_are_done_whatever_the_answer() {
    for (answer, is_replaced) in [("y", true), ("n", false)] {
        let (mut driver, folder) = Driver::on_file("grid 4x4\n");
        fs::write(folder.path().join("old.txt"), "old").unwrap();
        driver.hold_jobs();
        save_as(&mut driver, &folder.path().join("old.txt"));
        save_as(&mut driver, &folder.path().join("new.txt"));
        // The question has the file's path in it, so its lines may break between any two words.
        driver.finish_jobs().shows("Replace").keys(answer);
        assert_eq!(text_of(folder.path(), "old.txt") != "old", is_replaced);
        assert_eq!(text_of(folder.path(), "new.txt"), "grid 4x4\n");
    }
}

#[test]
fn quitting_does_not_wait_for_an_export_and_says_that_it_was_not_written() {
    let (mut driver, folder) = Driver::on_file("grid 4x4\n");
    driver.hold_jobs();
    save_as(&mut driver, &folder.path().join("n.pdf"));
    for allowed in driver.take_results() {
        driver.send(allowed);
    }
    assert!(driver.keys("q").has_quit);
    assert!(
        driver.last_words[0].ends_with("n.pdf was not exported, because the program ended first")
    );
}

#[test]
fn a_file_holds_what_its_ending_says_or_is_not_written() {
    let (mut driver, folder) = Driver::on_file("grid 4x4\n");
    save_as(&mut driver, &folder.path().join("x.json"));
    assert!(text_of(folder.path(), "x.json").starts_with(r#"{"squares""#));
    save_as(&mut driver, &folder.path().join("x.docx"));
    assert!(driver.status().contains("the name has to end in .txt"));
    assert!(!folder.path().join("x.docx").exists());
}
