//! Keys while a job is still running.

use std::fs;

use crate::testing::{Driver, classic};

#[test]
fn an_old_route_is_never_shown_as_current() {
    let mut driver = Driver::open("classic");
    driver
        .hold_jobs()
        .keys("2 99<Enter>")
        .shows("Shortest: ?")
        .shows("Solving · Esc cancels");
    let late = driver.take_results();
    driver.keys("2 100<Enter>");
    for result in late {
        driver.send(result);
    }
    driver
        .shows("Shortest: ?")
        .finish_jobs()
        .shows("Shortest: 1 throw");
    assert!(!driver.screen().contains("Solving"));
}

#[test]
fn keys_work_during_a_job_and_esc_cancels_it() {
    let mut driver = Driver::open("classic");
    driver.hold_jobs().keys("pl").shows("Working out the odds");
    assert_eq!(driver.cursor(), 2);
    driver.keys("<Esc>").shows("Cancelled");
    assert!(driver.take_results().is_empty());
    assert!(!driver.finish_jobs().screen().contains("fair die"));
}

#[test]
fn cancelled_solving_stays_cancelled_until_it_is_needed() {
    let mut driver = Driver::open("classic");
    driver
        .hold_jobs()
        .keys("2 99<Enter><Esc>")
        .finish_jobs()
        .keys("l")
        .shows("Shortest: ?");
    driver.keys("<Tab>").shows("Shortest: 2 throws");
}

#[test]
fn a_held_key_builds_no_backlog() {
    let mut driver = Driver::open("classic");
    driver
        .hold_jobs()
        .keys(&"r".repeat(50))
        .finish_jobs()
        .shows("random board");
    assert_eq!(*driver.keys("u").board(), classic());
}

#[test]
fn an_edit_or_a_prompt_supersedes_what_was_asked_for() {
    for keys in ["x", ":"] {
        let mut driver = Driver::open("classic");
        let screen = driver
            .hold_jobs()
            .keys("c")
            .keys(keys)
            .finish_jobs()
            .screen();
        assert!(!screen.contains("Dijkstra"), "{screen}");
    }
}

#[test]
fn saves_and_a_quit_wait_their_turn_behind_a_slow_save() {
    let (mut driver, folder) = Driver::on_file("grid 4x4\n");
    driver
        .hold_jobs()
        .keys("5 14<Enter>w11 2<Enter>wq")
        .shows("Saving");
    assert!(!driver.has_quit && driver.finish_jobs().has_quit);
    let saved = fs::read_to_string(folder.path().join("board.txt")).unwrap();
    assert_eq!(saved, "grid 4x4\nladder 5 14\nsnake 11 2\n");
}

#[test]
fn an_edit_made_during_a_save_is_still_unsaved() {
    let (mut driver, _folder) = Driver::on_file("grid 4x4\n");
    driver
        .hold_jobs()
        .keys("5 14<Enter>w11 2<Enter>q")
        .finish_jobs()
        .shows("Quit without saving?");
}

#[test]
fn the_next_board_is_built_by_a_job_and_quick_presses_add_up() {
    let (mut driver, _folder) = Driver::on_file("3\n0\n0\n1\n2 100\n0\n0\n0\n");
    driver.hold_jobs().keys("]]").shows("1/3").shows("Opening");
    driver.finish_jobs().shows("3/3");
    driver.hold_jobs().keys("][").finish_jobs().shows("3/3");
    driver.keys("[").shows("2/3").shows("Shortest: 1 throw");
}
