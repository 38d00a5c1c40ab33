mod any_size;
mod designing;
mod drawing;
mod exercise;
mod hidden;
mod jobs;
mod keys;
mod lessons;
mod matrix;
mod nothing_lost;
mod pairs;
mod recovery;
mod saving;
mod searches;
mod watching;

use std::fs;

use crate::board::Jump;
use crate::testing::{Driver, board, classic};

#[test]
fn the_cursor_moves_as_the_eye_expects() {
    let mut driver = Driver::open("thirty");
    let mut after = |keys| driver.keys(keys).cursor();
    assert_eq!(
        [
            after("<Left><Down>"),
            after("k"),
            after("l"),
            after("<Up><Right>"),
            after("kk"),
            after("<Home>")
        ],
        [1, 14, 13, 17, 30, 1]
    );
}

#[test]
fn a_judges_output_fills_the_answer_until_the_board_is_edited() {
    let (mut driver, _folder) = Driver::on_file("Input\n[[-1,-1],[-1,3]]\nOutput\n37\nExpected\n1");
    driver
        .keys("e")
        .shows("Your answer: 37")
        .shows("the Output that came with the board");
    driver
        .keys("<Esc>3 1<Enter>e")
        .shows("What did your program give?");
    assert!(!driver.screen().contains("37"));
}

#[test]
fn an_unknown_command_is_told_of_new_and_clear() {
    let status = Driver::open("classic").keys(":wipe<Enter>").status();
    assert!(
        status.contains("use :new, :clear, :step, ladder"),
        "{status}"
    );
}

#[test]
fn each_edit_says_what_changed() {
    let mut driver = Driver::open("classic");
    for (keys, expected) in [
        ("2 99<Enter>", "Added ladder 2 → 99: 7 → 2 throws"),
        (
            "2 100<Enter>",
            "Replaced ladder 2 → 99 with 2 → 100: 2 → 1 throw",
        ),
        ("x", "Removed ladder 2 → 100: 1 → 7 throws"),
        ("u", "Undo: added ladder 2 → 100: 7 → 1 throw"),
        ("<C-r>", "Redo: removed ladder 2 → 100: 1 → 7 throws"),
        (":snake 97 3<Enter>", "Added snake 97 → 3: still 7 throws"),
        (
            ":die 1<Enter>",
            "Set the die to 1 face: 7 throws → no route",
        ),
        ("u:grid 20x5<Enter>", "Set the grid to 20×5: still 7 throws"),
    ] {
        let status = driver.keys(keys).status();
        assert_eq!(status.split("; average game").next(), Some(expected));
    }
    assert!(
        driver
            .keys(":start 1<Enter>")
            .status()
            .contains("ladder 1 → 38 never fires")
    );
}

#[test]
fn an_illegal_edit_says_why_and_changes_nothing() {
    let mut driver = Driver::open("classic");
    for (keys, expected) in [
        ("5 5<Enter>", "cannot end where it starts"),
        ("100 5<Enter>", "cannot start on the last square"),
        ("5 101<Enter>", "square 101 is off the board"),
        ("101<Enter>", "square 101 is off the board"),
        (":snake 2 11<Enter>", "snake 2 → 11 goes up"),
        (
            ":grid 8x8<Enter>",
            "64 squares would cut off ladder 28 → 84 and 8 more",
        ),
        (":die 0<Enter>", "1 to 100 faces"),
        (":hello<Enter>", "`hello` is not a keyword"),
        ("2<Enter>x", "No jump starts on 2"),
        (
            "14<Enter>x",
            "The ladder 4 → 14 only ends here. To remove it, press x on 4",
        ),
        ("<End><Enter>", "cannot start on the last square"),
        ("2<Enter><Enter><Enter>", "cannot end where it starts"),
    ] {
        let status = driver.keys(keys).status();
        assert!(status.contains(expected), "{keys}: {status}");
        assert!(*driver.board() == classic() && !driver.app.session.workspace.can_undo());
    }
}

#[test]
fn a_carried_jump_shows_its_route_live_and_esc_puts_it_back() {
    let mut driver = Driver::open("classic");
    driver
        .keys("4<Enter><Enter>")
        .shows("[14]")
        .keys("<End>")
        .shows("Shortest: 1 throw")
        .shows("With ladder 4 → 100: 7 → 1 throw");
    assert_eq!(*driver.keys("<Esc>").board(), classic());
    driver
        .keys("<Enter>2<Enter>")
        .shows("Replaced ladder 4 → 14 with snake 4 → 2");
    assert_eq!(*driver.keys("u").board(), classic());
}

#[test]
fn n_goes_round_the_shortest_routes() {
    let mut driver = Driver::open("classic");
    driver
        .keys("n")
        .shows("Route 2 of 438")
        .keys("NN")
        .shows("Route 438 of 438")
        .keys("n")
        .shows("Route 1 of 438");
    driver.keys("n2 3<Enter>").shows("Route 1 of");
}

#[test]
fn saving_keeps_comments_and_asks_if_the_file_changed() {
    let (mut driver, folder) = Driver::on_file("grid 4x4 # small\n");
    let path = folder.path().join("board.txt");
    driver.keys("5 14<Enter>").shows("[+]").keys("w");
    assert_eq!(
        fs::read_to_string(&path).unwrap(),
        "grid 4x4 # small\nladder 5 14\n"
    );

    fs::write(&path, "grid 9x9\n").unwrap();
    assert!(
        driver
            .keys("x<C-s>")
            .status()
            .ends_with("has changed on disk. Replace it?")
    );
    driver.keys("n");
    assert_eq!(fs::read_to_string(&path).unwrap(), "grid 9x9\n");
    assert!(driver.keys("wyq").has_quit);
    assert_eq!(fs::read_to_string(&path).unwrap(), "grid 4x4 # small\n");
}

#[test]
fn save_as_asks_before_replacing_and_a_failure_keeps_the_edits() {
    let (_, folder) = Driver::on_file("grid 2x2\n");
    let (other, nowhere) = (
        folder.path().join("board.txt"),
        folder.path().join("missing/board.txt"),
    );
    let mut driver = Driver::open("tiny");
    driver
        .keys("2 9<Enter>w")
        .shows("Save as:")
        .paste(nowhere.to_str().unwrap())
        .keys("<Enter>")
        .shows("Not saved")
        .shows("[+]");
    assert!(
        driver
            .keys("qw")
            .paste(other.to_str().unwrap())
            .keys("<Enter>")
            .status()
            .contains("already exists")
    );
    assert!(!driver.has_quit && driver.keys("y").has_quit);
    assert!(fs::read_to_string(other).unwrap().starts_with("grid 4x4"));
}

#[test]
fn a_form_that_cannot_hold_the_board_asks_for_a_name() {
    let (mut driver, folder) = Driver::on_file("[[-1,-1],[-1,3]]");
    driver
        .keys("2 4<Enter>w:die 3<Enter>w")
        .shows("The matrix form cannot hold this board")
        .shows("Save as:");
    assert_eq!(
        fs::read_to_string(folder.path().join("board.txt")).unwrap(),
        "[[-1,-1],[-1,4]]"
    );
}

#[test]
fn one_of_several_boards_is_never_saved_over_them_all() {
    let text = "2\n1\n2 100\n0\n0\n0\n";
    let (mut driver, folder) = Driver::on_file(text);
    let path = folder.path().join("board.txt");
    driver
        .shows("1/2")
        .keys("]")
        .shows("2/2")
        .shows("17 throws")
        .keys("3 99<Enter>w")
        .shows("Save as:");
    assert!(
        driver
            .paste(path.to_str().unwrap())
            .keys("<Enter>")
            .status()
            .contains("would replace them all")
    );
    driver
        .keys("[q")
        .shows("unsaved edits in board 2 of board.txt")
        .keys("n]")
        .shows("Shortest: 2 throws");
    assert_eq!(fs::read_to_string(path).unwrap(), text);
}

#[test]
fn a_paste_opens_a_board_can_be_undone_and_is_never_keys() {
    let mut driver = Driver::open("classic");
    driver.paste("xq\nxq").shows("not a board");
    assert!(!driver.has_quit && *driver.board() == classic());

    driver
        .keys("2 99<Enter>")
        .paste("Input: board = [[-1,-1],\r[-1,3]]");
    assert_eq!(*driver.board(), board(4, &[(2, 3)]));
    assert_eq!(
        driver.keys("u").board().jump_from(2),
        Some(Jump { from: 2, to: 99 })
    );
    assert_eq!(*driver.keys("u").board(), classic());
    assert_eq!(driver.keys("UU").board().squares(), 4);
}

#[test]
fn a_random_board_keeps_the_rules_and_can_be_undone() {
    let mut driver = Driver::open("classic");
    let random = driver.keys("r").board().clone();
    assert!(random != classic() && random.rules() == classic().rules());
    assert_eq!(*driver.keys("u").board(), classic());
}

#[test]
fn leaving_with_unsaved_edits_asks_first() {
    let mut driver = Driver::open("classic");
    assert!(
        !driver
            .keys("x<C-c>")
            .shows("Quit without saving?")
            .keys("<Esc>")
            .has_quit
    );
    driver
        .keys("o<Down><Enter>")
        .shows("Open another without saving?")
        .keys("y")
        .shows("4×4");
    assert!(driver.keys("q").has_quit);
}

#[test]
fn the_sheets_explain_compare_and_give_odds() {
    let mut driver = Driver::open("no-chains");
    driver
        .keys("e1<Enter>")
        .shows("consistent with")
        .shows("3 → 22 ends the throw; 22 → 36 does not fire");
    driver
        .keys("<Esc>e<Enter>")
        .shows("What common mistakes give");
    driver
        .keys("<Esc>c")
        .shows("O(N log N)")
        .keys("<Esc>p")
        .shows("Half of games end");
}

#[test]
fn a_hundred_thousand_squares_step_back_from_the_end() {
    let (mut driver, _folder) = Driver::on_file("squares 100000");
    driver
        .keys("b<End>")
        .shows("Shortest: 16667 throws")
        .keys("<Tab><Tab><Left>")
        .shows("Take 100000 from the queue");
}

#[test]
fn playing_stops_at_the_end() {
    let mut driver = Driver::open("tiny");
    assert!(driver.keys("b<Tab><Tab>").app.pace().is_none());
    let slow = driver.keys(" ").app.pace().unwrap();
    assert!(driver.keys("+").app.pace().unwrap() < slow);
    assert!(
        driver
            .ticks(5)
            .shows("Shortest: 2 throws")
            .app
            .pace()
            .is_none()
    );
}

#[test]
fn only_its_own_keys_answer_a_question() {
    let mut driver = Driver::open("classic");
    driver
        .keys("xq")
        .keys("<Enter>qxuob?H <Tab><Up>5")
        .shows("Quit without saving?");
    assert!(!driver.has_quit && driver.keys("y").has_quit);
}
