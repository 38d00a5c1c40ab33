//! The keys and the messages that work in every mode.

use std::collections::BTreeSet;

use crossterm::event::{Event, KeyCode, KeyEvent, KeyModifiers};

use crate::explorer::app::Message;
use crate::explorer::session::Effect;
use crate::testing::Driver;

/// The keys that lead to exploring, carrying, walking, your turn, the tree and the search.
const MODES: [&str; 6] = ["", "<Enter>", " ", "y", "t", "b"];
/// The keys that lead to a sheet, a prompt, the list of boards and a question.
const POPUPS: [&str; 4] = ["?", ":", "o", "xq"];

/// The effects of a letter after `keys`. The letter must leave the screen as it was.
fn effects_of(keys: &str, letter: char, held: KeyModifiers) -> Vec<Effect> {
    let mut driver = Driver::open("classic");
    let before = driver.keys(keys).screen();
    let key = KeyEvent::new(KeyCode::Char(letter), held);
    let effects = driver.app.update(Message::Input(Event::Key(key)));
    assert_eq!(driver.screen(), before);
    effects
}

#[test]
fn v_asks_for_the_next_painter_in_every_mode_and_is_a_letter_in_a_prompt() {
    for keys in MODES {
        let effects = effects_of(keys, 'v', KeyModifiers::NONE);
        assert!(matches!(effects[..], [Effect::NextPainter]), "{keys}");
    }
    Driver::open("classic").keys("Wv").shows("Save as: v");
}

#[test]
fn ctrl_l_asks_for_a_repaint_everywhere() {
    for keys in MODES.into_iter().chain(POPUPS) {
        let effects = effects_of(keys, 'l', KeyModifiers::CONTROL);
        assert!(matches!(effects[..], [Effect::Repaint]), "{keys}");
    }
}

#[test]
fn a_notice_shows_in_every_mode_until_the_next_key() {
    for keys in MODES {
        let mut driver = Driver::open("classic");
        let before = driver.keys(keys).status();
        driver.send(Message::Notice("Drawn in ASCII".into()));
        assert_eq!(driver.status(), "Drawn in ASCII");
        assert_eq!(driver.keys("<C-l>").status(), before);
    }
}

#[test]
fn the_greeting_suggests_an_edit_that_shortens_the_route() {
    let mut driver = Driver::open("classic");
    let greeting = driver.status();
    let squares: Vec<&str> = greeting.split(' ').skip(1).take(2).collect();
    driver
        .keys(&squares.join(" "))
        .keys("<Enter>")
        .shows("7 → 2 throws");
}

#[test]
fn a_letter_of_another_alphabet_gets_a_hint_unless_it_is_being_typed() {
    for keys in ["", "<Enter>", "y", "t", "b", "?", "xq"] {
        for letter in ["й", "β", "ש", "あ"] {
            let mut driver = Driver::open("classic");
            let before = driver.keys(keys).status();
            let hint = driver.keys(letter).status();
            assert!(hint.contains("switch your keyboard"), "{keys}: {hint}");
            assert_eq!(driver.keys("é").status(), before);
        }
    }
    let mut driver = Driver::open("classic");
    assert!(!driver.keys("Wй").shows("Save as: й").status().contains('й'));
}

/// The keys in the first column of the table under a heading of `docs/keys.md`.
pub fn keys_in_the_docs(heading: &str) -> BTreeSet<&'static str> {
    let (_, section) = include_str!("../../../docs/keys.md")
        .split_once(heading)
        .unwrap();
    let table = section.lines().skip_while(|line| !line.starts_with('|'));
    let rows = table.map_while(|line| line.split('|').nth(1));
    rows.flat_map(|keys| keys.split('`').skip(1).step_by(2))
        .collect()
}

fn keys_in_force(after: &str) -> Vec<&'static str> {
    let rows = Driver::open("classic").keys(after).app.key_rows();
    rows.iter().flat_map(|row| row.names.split(' ')).collect()
}

#[test]
fn the_docs_have_every_key_and_no_other() {
    for (heading, keys) in [("## Exploring", ""), ("## Watching", "b")] {
        let in_force = BTreeSet::from_iter(keys_in_force(keys));
        assert_eq!(keys_in_the_docs(heading), in_force);
    }
}

#[test]
fn no_key_means_two_things_at_once() {
    for keys in MODES
        .into_iter()
        .chain(["?", ":", "o", "c", "bs", "xo<Enter>"])
    {
        let in_force = keys_in_force(keys);
        let distinct = BTreeSet::from_iter(&in_force);
        assert_eq!(distinct.len(), in_force.len(), "{in_force:?}");
    }
}
