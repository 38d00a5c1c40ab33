//! Giving a lesson, and stepping out of it.

use super::saving::boards_in;
use std::fs;
use std::path::Path;

use crate::explorer::app::Message;
use crate::explorer::ui::ThemeName;
use crate::lesson::{BUILT_IN, Figure, Lesson, Picture, TextBlock};
use crate::testing::{Driver, board};

const BFS: &str = BUILT_IN[0].text;

fn letters(text: &str) -> String {
    text.replace(|symbol: char| !symbol.is_alphanumeric(), "")
}

#[test]
fn one_key_gives_a_whole_lesson_at_80_by_24_and_another_takes_it_back() {
    for built_in in BUILT_IN {
        let lesson = Lesson::parse(built_in.text, None).unwrap();
        let mut driver = Driver::lesson(built_in.text);
        let mut screens = Vec::new();
        for cue in lesson.cues() {
            let (shown, screen) = (lesson.show(cue), driver.screen());
            driver
                .shows(shown.heading)
                .shows(&format!("Scene {} of", cue.scene + 1));
            assert!(!regex::regex!("[↑↓].* more").is_match(&screen), "{screen}");
            if let Some(Picture::Board(scene) | Picture::Graph(scene)) =
                shown.figure.as_ref().map(Figure::picture)
            {
                let last = scene.board.squares();
                driver.shows(&last.to_string());
                assert!(driver.picture().unwrap().contains(&format!(">{last}<")));
            }
            for word in shown
                .question
                .iter()
                .map(TextBlock::plain_text)
                .flat_map(words)
            {
                assert!(letters(&screen).contains(&word), "{word}\n{screen}");
            }
            screens.push(screen);
            driver.keys("<PageDown>");
        }
        while let Some(screen) = screens.pop() {
            assert_eq!(driver.screen(), screen);
            driver.keys("<PageUp>");
        }
    }
}

fn words(text: String) -> Vec<String> {
    text.split(' ').map(letters).collect()
}

#[test]
fn an_answer_waits_for_its_press() {
    let mut driver = Driver::lesson(BFS);
    let screen = driver.keys("<Right>").shows("Shortest: ?").screen();
    assert!(
        !screen.contains("2 throws") && !screen.contains("Start"),
        "{screen}"
    );
    driver
        .keys("<Right>")
        .shows("It takes 2 throws")
        .shows("Shortest: 2 throws");
}

#[test]
fn a_clickers_other_buttons_change_nothing() {
    let mut driver = Driver::lesson(BFS);
    let before = driver.keys("<Down><Down><Down>").buffer();
    assert_eq!(driver.keys("<F(5)><Esc>b.<Esc><Esc>").buffer(), before);
    assert!(!driver.has_quit);
}

#[test]
fn the_list_goes_to_any_scene() {
    let mut driver = Driver::lesson(BFS);
    driver
        .keys("s<Up><Enter>")
        .shows("Write it yourself")
        .shows("Scene 27 of 27");
    driver.keys("s<Down><Down><Esc>").shows("Scene 27 of 27");
}

#[test]
fn stepping_out_is_live_and_changes_nothing() {
    let mut driver = Driver::lesson(BFS);
    let before = driver.keys(&"<Right>".repeat(14)).buffer();
    driver
        .keys("e")
        .shows("Step 1 of 8")
        .keys("3 16<Enter>")
        .shows("first differs");
    assert_eq!(
        std::fs::read_dir(driver.temporary.path()).unwrap().count(),
        0
    );
    assert_eq!(driver.keys("<Esc>").buffer(), before);

    driver
        .keys("e")
        .shows("Step 1 of 8")
        .keys("b2 9<Enter>oclassic<Enter>");
    assert_eq!(
        std::fs::read_dir(driver.temporary.path()).unwrap().count(),
        0
    );
    assert_eq!(driver.keys("<Esc>").buffer(), before);
    assert!(driver.keys("e2 9<Enter>q").has_quit && driver.last_words.is_empty());
}

#[test]
fn a_hidden_answer_stays_hidden_after_stepping_out() {
    Driver::lesson(BFS).keys("<Right>e").shows("Shortest: ?");
}

#[test]
fn the_explorer_leads_to_the_lessons_and_loses_no_edit_on_the_way() {
    let (mut driver, _folder) = Driver::on_file("grid 4x4");
    driver
        .keys("?")
        .shows("lessons")
        .keys("<Esc>2 9<Enter>HL<Down><Enter>")
        .shows("From BFS to Dijkstra");
    driver.keys("q").shows("without saving?").keys("n");
    driver.keys("eH3 9<Enter><Esc>L").shows("board.txt [+]");
    assert_eq!(*driver.shows("Shortest: ?").board(), board(16, &[(2, 9)]));
}

#[test]
fn any_board_but_a_scenes_own_is_rescued_and_asked_about() {
    let folder = tempfile::tempdir().unwrap();
    let saved = folder.path().join("mine.txt");
    let save = format!("W{}<Enter>", saved.display());
    for keys in [":new 8x8<Enter>", "oclassic<Enter>", &save] {
        let mut driver = Driver::lesson("# Title\n```snl\nboard tiny\n```");
        driver.keys("e").keys(keys).keys("3 9<Enter>");
        let mut rescued = boards_in(folder.path(), ".unsaved");
        rescued.extend(boards_in(driver.temporary.path(), ".unsaved"));
        assert_eq!(rescued, [driver.board().clone()], "{keys}");
        driver.keys("q").shows("Quit without saving?");
        driver.keys("n<Esc>").shows("Go back without saving?");
        driver.keys("y").shows("Scene 1 of 1");
    }
}

#[test]
fn long_text_says_so_and_scrolls() {
    let lines: String = (1..=40)
        .map(|number| format!("- line {number}\n"))
        .collect();
    let mut driver = Driver::lesson(&format!("# Long\n{lines}\n## Next\nThe end"));
    driver.shows("↓ 20 more lines");
    for _ in 0..20 {
        driver.keys("<Down>").screen();
    }
    driver.shows("line 40").keys("<Down>").shows("The end");
}

#[test]
fn every_kind_of_scene_draws_at_any_size_and_in_any_theme() {
    for built_in in BUILT_IN {
        let mut driver = Driver::lesson(built_in.text);
        for _ in 0..27 {
            driver.keys("<Right>").themed(ThemeName::Mono, true);
            assert!(
                driver.sized(80, 24).screen().is_ascii(),
                "{}",
                driver.screen()
            );
            for (width, height) in [(1, 1), (3, 9), (30, 4), (41, 12), (200, 60)] {
                driver.sized(width, height).picture();
                driver.screen();
            }
            driver.keys("s<Down><Enter>");
        }
    }
}

#[test]
fn a_table_loses_no_cell_however_many_columns_it_has() {
    for columns in [2, 40] {
        let row = |letter| String::from_iter((1..=columns).map(|it| format!("|{letter}{it}")));
        let table = [row('h'), "|-".repeat(columns), row('c')].join("\n");
        let mut driver = Driver::lesson(&format!("# T\n{table}"));
        driver.shows("h1").shows(&format!("c{columns}"));
    }
}

fn save(driver: &mut Driver, path: &Path, text: &str) {
    fs::write(path, text).unwrap();
    driver.send(Message::FileSaved(path.into()));
    driver.finish_jobs();
}

fn playing_file(text: &str) -> (Driver, tempfile::TempDir) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.md");
    fs::write(&path, text).unwrap();
    let lesson = crate::lesson::open(&path).unwrap().lesson;
    (Driver::playing(lesson), folder)
}

#[test]
fn saving_shows_the_new_text_at_the_same_place_and_no_answer_early() {
    let second = "## Second\n```snl\nboard tiny\nstep 0-2\n```\nWhy?\n> Because.";
    let (mut driver, folder) = playing_file(&format!("## First\n{second}"));
    let path = folder.path().join("a.md");
    driver.keys("<Right><Right><Right>");
    let shorter = second.replace("0-2", "0-1").replace("Why", "How");
    save(&mut driver, &path, &format!("## New\n## First\n{shorter}"));
    let screen = driver.shows("Scene 3 of 3").shows("How?").screen();
    assert!(!screen.contains("Because"), "{screen}");

    save(driver.keys("<Right>"), &path, second);
    driver.shows("Scene 1 of 1").shows("Because.");
    save(driver.keys("e"), &path, "# Saved meanwhile");
    driver.keys("<Esc>").finish_jobs().shows("Saved meanwhile");
}

#[test]
fn an_error_names_its_line_until_it_is_mended_and_the_old_lesson_stays() {
    let (mut driver, folder) = playing_file("# Old\n```\nnot closed");
    driver.shows("Note: line 2");
    let path = folder.path().join("a.md");
    save(&mut driver, &path, "# New\n```snl\nboard own.txt\n```");
    driver.keys("<Right>").shows("Old");
    driver.shows("Not reloaded: line 3");

    let board = folder.path().join("own.txt");
    save(&mut driver, &board, "grid 3x3");
    driver.shows("New").shows("Shortest: 2 throws");
    save(&mut driver, &board, "grid 3x3\nladder 2 9");
    driver.shows("Shortest: 1 throw");
}
