//! Watching a student's own search.

use std::collections::BTreeSet;
use std::sync::{Arc, Mutex};

use strum::VariantArray;

use super::keys::keys_in_the_docs;
use crate::check::runner::BuildError;
use crate::exercise::tests::OPTIONS;
use crate::exercise::tests::fake::{Fake, Flaw};
use crate::exercise::{LessonScene, Part};
use crate::explorer::app::{App, Message};
use crate::explorer::screens::exercise::Homework;
use crate::explorer::ui::ThemeName;
use crate::lesson;
use crate::testing::Driver;

/// A student's file, with a flaw in one part. With none, it does not build.
struct Student {
    flaw: Arc<Mutex<Option<Flaw>>>,
    driver: Driver,
}

impl Student {
    fn with(part: Part, flaw: Flaw) -> Self {
        let flaw = Arc::new(Mutex::new(Some(flaw)));
        let saved = flaw.clone();
        let homework = Homework {
            path: "search.py".into(),
            build: Arc::new(move |_| match *saved.lock().unwrap() {
                Some(flaw) => Ok(Box::new(Fake::new(part, flaw))),
                None => Err(BuildError::Failed("search.py:7: \x1b[2Jno colon".into())),
            }),
            options: OPTIONS,
        };
        let app = App::in_exercise(homework).unwrap();
        let driver = Driver::start(app, tempfile::tempdir().unwrap());
        Self { flaw, driver }
    }

    fn saves(&mut self, flaw: Option<Flaw>) -> &mut Driver {
        *self.flaw.lock().unwrap() = flaw;
        self.driver.send(Message::FileSaved("search.py".into()));
        &mut self.driver
    }
}

fn with_a_stack() -> Student {
    Student::with(Part::FewestEdges, Flaw::Stack)
}

#[test]
fn it_opens_where_the_search_first_goes_wrong() {
    let mut driver = with_a_stack().driver;
    assert_eq!(
        driver.status(),
        "Call 3 of 3: neighbours(13) gives [14, 15, 16]"
    );
    driver
        .shows("14 BFS")
        .shows("It took 13, which is 2 throws away");
    assert!(driver.picture().unwrap().contains(">BFS<"));
    insta::assert_snapshot!(driver.themed(ThemeName::Mono, true).screen());
}

#[test]
fn it_steps_and_plays_with_the_keys_of_the_search_screen() {
    let mut driver = with_a_stack().driver;
    assert!(driver.keys("<Home>").status().starts_with("Call 1 of 3"));
    assert!(!driver.shows("14 new").screen().contains("14 BFS"));
    assert_eq!(
        driver.keys(" ").ticks(3).status(),
        "After 3 calls, it returned 3."
    );
    assert_eq!(driver.app.pace(), None);
    driver.keys("f").shows("14 BFS");
}

#[test]
fn a_save_checks_it_again_and_a_file_that_does_not_build_is_only_a_pause() {
    let mut student = with_a_stack();
    let broken = student
        .saves(None)
        .shows("search.py has an error on line 7");
    assert!(!broken.keys("<Down>f<Right>").screen().contains('\x1b'));
    let mended = student.saves(Some(Flaw::None)).shows("all 3 parts passed");
    assert_eq!(mended.status(), "After 11 calls, it returned 2.");
}

#[test]
fn the_students_search_runs_on_an_edited_board_which_stays_after_a_save() {
    let mut student = with_a_stack();
    let driver = student.driver.keys("2 16<Enter>");
    assert_eq!(driver.board().jump_count(), 3);
    driver.shows("It returned 1. That is right.");

    let driver = student.saves(Some(Flaw::ForgetsNoRoute));
    driver
        .shows("It returned 1. That is right.")
        .shows("elsewhere");
    driver.keys("f").shows("It returned None.");
    assert_eq!(driver.board().snakes(), 6);
    assert!(driver.keys("q").has_quit);
}

#[test]
fn a_pasted_board_is_not_lost_when_a_failing_board_is_opened() {
    let mut driver = Student::with(Part::FewestEdges, Flaw::ForgetsNoRoute).driver;
    driver
        .paste("grid 5x5\nladder 2 24")
        .shows("It returned 2.");
    driver.keys("3 25<Enter>f").shows("It returned None.");
    assert!(!driver.keys("q").has_quit);
    driver.keys("<Esc>u").shows("It returned 1.");
    driver.keys(":grid 40x40<Enter>").shows("1,000");
}

#[test]
fn no_key_waits_for_the_program_and_an_old_search_is_not_drawn_on_a_new_board() {
    let mut student = with_a_stack();
    student.driver.hold_jobs();
    let driver = student.saves(Some(Flaw::None)).shows("Checking");
    assert!(!driver.app.is_busy());
    assert!(driver.keys("<Left>").status().starts_with("Call 2 of 3"));
    assert!(!driver.keys("2 16<Enter>").screen().contains("#1"));
    driver.finish_jobs().shows("It returned 1. That is right.");
}

#[test]
fn a_save_is_not_missed_while_the_lesson_or_our_own_search_covers_the_screen() {
    for (there, back) in [("L", "L"), ("b", "<Esc>")] {
        let mut student = with_a_stack();
        student.driver.keys(there);
        let driver = student.saves(Some(Flaw::None));
        driver.keys(back).shows("all 3 parts passed").hold_jobs();

        let driver = student.saves(Some(Flaw::Stack));
        let results = driver.take_results();
        driver.finish_jobs().keys(there);
        if there == "L" {
            driver.keys("<Enter>");
        }
        results.into_iter().for_each(|result| driver.send(result));
        driver.keys(back).shows("2 of 3 parts passed");
    }
}

#[test]
fn each_hint_names_a_scene_of_the_real_lesson_by_its_number() {
    for scene in LessonScene::VARIANTS {
        let (name, heading) = scene.place();
        let file = lesson::open(name.name().as_ref()).unwrap();
        let found = file
            .lesson
            .headings()
            .nth(scene.number().expect(heading) - 1);
        assert_eq!(found, Some(heading));
    }
    let heading = LessonScene::Stack.place().1;
    with_a_stack()
        .driver
        .keys("L")
        .shows(heading)
        .shows("Scene");
}

#[test]
fn a_graph_that_is_no_board_is_a_list_and_cannot_be_edited() {
    let mut driver = Student::with(Part::FewestEdges, Flaw::SkipsAboveTheGoal).driver;
    driver.shows("Bus map, from 1 to 3").shows("1  → 2 4");
    assert!(driver.keys("3").status().contains("needs a board"));
}

#[test]
fn one_throw_steps_from_square_to_square() {
    let mut driver = Student::with(Part::OneThrow, Flaw::IgnoresJumps).driver;
    driver.shows("5 wrong").shows("14!");
    assert_eq!(
        driver.keys("<End><Left>").status(),
        "From 15, it returned [16]."
    );
}

#[test]
fn a_part_that_is_not_started_says_where_to_write() {
    let mut driver = Student::with(Part::LeastCost, Flaw::NotStarted).driver;
    driver.shows("not started").shows("Next, write least_cost");
}

#[test]
fn it_is_drawn_at_any_size() {
    for (part, flaw) in [
        (Part::ShortestRoute, Flaw::Stack),
        (Part::FewestEdges, Flaw::SkipsAboveTheGoal),
    ] {
        let mut driver = Student::with(part, flaw).driver;
        driver.keys("<End>");
        for width in [1, 2, 7, 20, 41, 80, 200] {
            for height in [1, 2, 5, 12, 24, 60] {
                assert_eq!(
                    driver.sized(width, height).screen().lines().count(),
                    usize::from(height)
                );
                driver.picture();
            }
        }
        driver.sized(80, 12).shows("e shows");
    }
}

#[test]
fn the_docs_have_every_key_and_no_other() {
    let rows = with_a_stack().driver.app.key_rows();
    let keys: Vec<&str> = rows.iter().flat_map(|row| row.names.split(' ')).collect();
    let documented = keys_in_the_docs("## Watching your own search");
    assert_eq!(keys.len(), documented.len());
    assert_eq!(BTreeSet::from_iter(keys), documented);
}
