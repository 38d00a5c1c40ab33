//! Starting from an empty board, and what each edit does to the average game.

use std::fs;

use crate::report::odds::average;
use crate::testing::{Driver, board, classic};

#[test]
fn a_new_board_is_empty_can_be_undone_and_is_not_missed() {
    let mut driver = Driver::open("tiny");
    driver.keys(":new 8x8<Enter>").shows("Made an empty board");
    assert_eq!(*driver.board(), board(64, &[]));
    assert_eq!(driver.keys("u").board().jumps().count(), 2);
    assert_eq!(*driver.keys(":new<Enter>").board(), board(16, &[]));
    driver.keys(":").paste("NEW 5 x 3").keys("<Enter>");
    assert_eq!(
        (driver.board().columns(), driver.board().squares()),
        (5, 15)
    );
    assert!(!driver.keys("2 9<Enter>q").has_quit);
    assert!(driver.keys("nuq").has_quit);
}

#[test]
fn a_new_board_keeps_the_rules_and_the_edits_before_it() {
    let mut driver = Driver::open("classic");
    driver.keys("x:new<Enter>");
    assert_eq!(driver.board().rules(), classic().rules());
    driver
        .keys("q")
        .shows("There are unsaved edits in classic.");
}

#[test]
fn a_new_board_is_never_saved_over_the_open_file() {
    let text = "grid 4x4\nladder 5 14\n";
    let (mut driver, folder) = Driver::on_file(text);
    let (old, new) = (
        folder.path().join("board.txt"),
        folder.path().join("new.txt"),
    );
    driver.keys(":new 3x3<Enter>2 7<Enter>w").shows("Save as:");
    driver.paste(new.to_str().unwrap()).keys("<Enter>");
    assert_eq!(fs::read_to_string(old).unwrap(), text);
    assert_eq!(fs::read_to_string(new).unwrap(), "grid 3x3\nladder 2 7\n");
}

#[test]
fn a_new_board_is_made_by_a_job() {
    let mut driver = Driver::open("classic");
    driver
        .hold_jobs()
        .keys(":new 1000x1000<Enter>")
        .shows("Making a board");
    assert_eq!(*driver.keys("<Esc>").finish_jobs().board(), classic());
}

#[test]
fn a_bad_size_says_why_and_changes_nothing() {
    let mut driver = Driver::open("classic");
    for (command, expected) in [
        (
            "new 8",
            "`8` is not a size: give columns and rows, as in :new 8x8",
        ),
        ("new big", "`big` is not a size"),
        ("new -3x4", "`-3x4` is not a size"),
        ("new 0x0", "a board has 2 to 10,000,000 squares, not 0"),
        ("new 70000x70000", "10,000,000 squares, not 4900000000"),
        ("clear 4", "type :clear alone"),
    ] {
        let status = driver.keys(&format!(":{command}<Enter>")).status();
        assert!(status.contains(expected), "{command}: {status}");
        assert!(*driver.board() == classic() && !driver.app.session.workspace.can_undo());
    }
}

#[test]
fn clearing_is_one_edit() {
    let mut driver = Driver::open("classic");
    assert_eq!(
        driver.keys(":clear<Enter>").status(),
        "Removed 19 jumps: 7 → 17 throws; average game 39.6 → 33.3"
    );
    assert_eq!(driver.keys(":clear<Enter>").status(), "Nothing changed");
    driver.keys("u").shows("Undo: put back 19 jumps");
    assert!(*driver.board() == classic() && !driver.app.session.workspace.can_undo());
    assert_eq!(driver.keys("U").board().jumps().count(), 0);
}

#[test]
fn a_cleared_board_is_saved_to_its_file_with_its_comments() {
    let (mut driver, folder) = Driver::on_file("# mine\ngrid 4x4\nladder 5 14\nsnake 11 2\n");
    driver.keys(":clear<Enter>w").shows("Saved");
    let saved = fs::read_to_string(folder.path().join("board.txt")).unwrap();
    assert_eq!(saved, "# mine\ngrid 4x4\n");
}

#[test]
fn an_edit_gives_the_average_game_unless_the_answer_is_hidden() {
    let mut driver = Driver::open("classic");
    assert_eq!(
        driver.keys("80<Enter>x").status(),
        "Removed ladder 80 → 100: still 7 throws; average game 39.6 → 59.4"
    );
    assert_eq!(driver.keys("H").status().find("throw"), None);
    assert_eq!(driver.keys("u").status(), "Undo: added ladder 80 → 100");
    assert_eq!(
        driver.keys("H:grid 20x5<Enter>").status(),
        "Set the grid to 20×5: still 7 throws; average game still 39.6"
    );
}

#[test]
fn a_game_that_may_never_end_has_no_average() {
    let (mut driver, _folder) = Driver::on_file("squares 8\ndie 2\nladder 2 8\nsnake 4 3\n");
    for (keys, ending) in [
        ("5 3<Enter>", ": still 1 throw; a game may never end"),
        ("2<Enter>x", ": 1 throw → no route"),
        ("4 8<Enter>", ": no route → 2 throws; average game now 3.0"),
    ] {
        let status = driver.keys(keys).status();
        assert!(status.ends_with(ending), "{status}");
    }
}

#[test]
fn the_score_without_a_jump_has_the_average_game_within_the_limits() {
    let average_without = |driver: &Driver| {
        let without = driver.app.session.solution.figures_without(driver.cursor());
        without.unwrap().mean.and_then(average)
    };
    let mut driver = Driver::open("classic");
    assert_eq!(average_without(driver.keys("80<Enter>")).unwrap(), "59.4");
    let status = driver.keys(":new 200x200<Enter>2 40000<Enter>").status();
    assert!(status.ends_with("→ 1 throw"), "{status}");
    assert_eq!(average_without(&driver), None);
}

#[test]
fn the_odds_sheet_has_one_decimal_and_plain_words() {
    Driver::open("classic")
        .keys("p")
        .shows("Average game       39.6 throws")
        .shows("90% of games end   within 73 throws")
        .shows("99% of games end   within 130 throws")
        .shows("a chance of 0.2% (1 in 639)")
        .shows("Length of game");
}
