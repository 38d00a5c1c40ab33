//! No edit is lost, and no save takes away text that is not the board.

use std::fs;
use std::path::Path;

use proptest::prelude::*;

use crate::board::Board;
use crate::formats::native::Options;
use crate::testing::{Driver, seeded};

const TWO_BOARDS: &str = "2\n1\n2 100\n0\n0\n0\n";
const NOTES: &str = "My notes on the puzzle\n\n```\nboard = [[-1,-1],\n  # the bottom row\n  [-1,3]]\n```\n\nAsk about this on Monday.\n";

fn text_of(folder: &Path, name: &str) -> String {
    fs::read_to_string(folder.join(name)).unwrap()
}

/// The boards in the files of a folder whose names hold `part`.
fn boards_in(folder: &Path, part: &str) -> Vec<Board> {
    let paths = fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let named = paths.filter(|path| path.file_name().unwrap().to_string_lossy().contains(part));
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
    driver
        .keys("W")
        .paste(&path("kids.jpg"))
        .keys("<Enter>")
        .shows("written as .png");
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
fn the_next_start_mentions_a_pasted_boards_rescue_and_o_opens_it() {
    let mut crashed = Driver::open("classic");
    crashed.paste("squares 7");
    let (_, folder) = Driver::on_file("grid 4x4\n");
    let mut driver = Driver::open_with(
        &folder.path().join("board.txt"),
        &Options::default(),
        crashed.temporary,
    );
    assert!(driver.status().contains("snl-tui-pasted-board.unsaved"));
    driver.keys("o<Up>").shows("▸ rescued").keys("<Enter>");
    assert_eq!(driver.board().squares(), 7);
}

#[derive(Debug, Clone)]
enum Deed {
    Edit(String),
    Paste(&'static str),
    Keys(&'static str),
    Undo,
    Redo,
    Save,
    Quit,
}

fn any_deed() -> impl Strategy<Value = Deed> {
    prop_oneof![
        5 => (2..9, 1..9).prop_map(|(from, to)| Deed::Edit(format!("{from} {to}<Enter>"))),
        1 => (3..6).prop_map(|side| Deed::Edit(format!(":grid {side}x{side}<Enter>"))),
        2 => prop::sample::select(&[TWO_BOARDS, "grid 3x3"][..]).prop_map(Deed::Paste),
        3 => prop::sample::select(&["]", "[", "]", "H"][..]).prop_map(Deed::Keys),
        3 => Just(Deed::Undo),
        1 => Just(Deed::Redo),
        1 => Just(Deed::Save),
        1 => Just(Deed::Quit),
    ]
}

const PROSE: [&str; 3] = [
    "My notes on the puzzle",
    "the bottom row",
    "Ask about this on Monday.",
];
const FILES: [&str; 3] = [
    NOTES,
    "My notes on the puzzle\ngrid 3x3 # the bottom row\n2 3\n// Ask about this on Monday.",
    "# My notes on the puzzle\n9\n1\n2 3 # the bottom row\n# Ask about this on Monday.\n",
];

proptest! {
    #![proptest_config(seeded(120))]

    /// `at_risk` is the test's own record of the boards whose last change was an edit that has
    /// been neither saved nor undone. It does not ask the program what is unsaved.
    #[test]
    fn no_edit_goes_without_a_question_and_a_rescue_file(
        file in prop::sample::select(&FILES[..]),
        deeds in prop::collection::vec(any_deed(), 0..16),
    ) {
        let (mut driver, folder) = Driver::on_file(file);
        let mut at_risk = std::collections::HashMap::new();
        for (number, next) in deeds.into_iter().enumerate() {
            let before = driver.board().clone();
            let id = driver.app.workspace().current().editor().snapshot().board_id;
            match next {
                Deed::Edit(keys) => if *driver.keys(&keys).board() != before {
                    at_risk.insert(id, driver.board().clone());
                },
                Deed::Paste(text) => { driver.paste(text); }
                Deed::Keys(keys) => { driver.keys(keys); }
                Deed::Redo => { driver.keys("U"); }
                Deed::Undo => {
                    let status = driver.keys("u").status();
                    if ["Undo: removed", "Undo: replaced", "Undo: set"].iter().any(|start| status.starts_with(start)) {
                        at_risk.remove(&id);
                    }
                }
                Deed::Save => {
                    if driver.keys("w").screen().contains("Save as:") {
                        let path = folder.path().join(format!("copy-{number}.txt"));
                        driver.paste(path.to_str().unwrap()).keys("<Enter>");
                    }
                    prop_assert!(boards_in(folder.path(), ".txt").contains(&before), "{}", driver.status());
                    prop_assert!(driver.status().starts_with("Saved"), "{}", driver.status());
                    at_risk.remove(&id);
                }
                Deed::Quit => {
                    if driver.keys("q").has_quit {
                        prop_assert!(at_risk.is_empty());
                        break;
                    }
                    driver.shows("Quit without saving?").keys("n");
                }
            }
            let rescued = [boards_in(folder.path(), ".unsaved"), boards_in(driver.temporary.path(), ".unsaved")].concat();
            prop_assert!(at_risk.values().all(|board| rescued.contains(board)));
            let text = text_of(folder.path(), "board.txt");
            prop_assert!(PROSE.iter().all(|prose| text.contains(prose)), "{text}");
        }
    }
}
