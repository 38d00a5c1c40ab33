//! Every mode, and any run of keys, at any size of terminal.

use proptest::prelude::*;
use ratatui::style::Color;

use super::drawing::MODES;
use crate::testing::{Driver, is_thorough, seeded};

/// Drawing must not panic, must paint every cell, and must not change what a full screen shows.
fn assert_draws_at(driver: &mut Driver, sizes: impl IntoIterator<Item = (u16, u16)>) {
    let headline = driver
        .sized(80, 24)
        .screen()
        .lines()
        .next()
        .map(String::from);
    for (width, height) in sizes {
        let cells = driver.sized(width, height).buffer().content;
        // The cell after a wide character is left blank for the terminal to fill.
        let is_painted = |at: usize| {
            cells[at].bg != Color::Reset || at > 0 && !cells[at - 1].symbol().is_ascii()
        };
        assert!(
            (0..cells.len()).all(is_painted),
            "{width}×{height}\n{}",
            driver.screen()
        );
    }
    assert_eq!(
        driver
            .sized(80, 24)
            .screen()
            .lines()
            .next()
            .map(String::from),
        headline
    );
}

#[test]
fn every_mode_draws_at_every_small_size() {
    let widths = (1..=48).chain([60, 79]);
    let sizes = widths.flat_map(|width| (1..=12).chain([23]).map(move |height| (width, height)));
    // In a quick run each mode takes every fifth size, and so still meets every width and height.
    let stride = if is_thorough() { 1 } else { 5 };
    for (index, keys) in MODES.iter().enumerate() {
        let sizes = sizes.clone().skip(index % stride).step_by(stride);
        assert_draws_at(Driver::open("classic").keys(keys), sizes);
    }
    let (mut huge, _folder) = Driver::on_file("squares 20000\ncolumns 1\ndie 100\n2 19999");
    assert_draws_at(&mut huge, [(1, 1), (7, 3), (60, 17), (500, 200)]);
}

/// Keys that would write a file are left out.
const ANY_KEY: [&str; 47] = [
    "<Left>",
    "<Right>",
    "<Right>",
    "<Up>",
    "<Down>",
    "<Enter>",
    "<Esc>",
    "<Esc>",
    "<Tab>",
    "<BackTab>",
    "<Home>",
    "<End>",
    "<PageUp>",
    " ",
    "b",
    "b",
    "t",
    "s",
    "f",
    "m",
    "y",
    "a",
    "H",
    "d",
    "n",
    "N",
    "x",
    "u",
    "U",
    "r",
    "c",
    "?",
    "1",
    "6",
    "2 9<Enter>",
    "9 1<Enter>",
    "3 4<Enter>",
    "4 3<Enter>",
    "e<Enter>",
    ":clear<Enter>",
    ":new 2x1<Enter>",
    ":new 1x9<Enter>",
    ":grid 30x3<Enter>",
    ":die 1<Enter>",
    ":die 12<Enter>",
    ":start 0<Enter>",
    ":start 1<Enter>",
];

proptest! {
    #![proptest_config(seeded(100))]

    /// A panic anywhere fails this test too.
    #[test]
    fn after_any_keys_esc_leads_back_to_the_right_answer(
        board in prop::sample::select(&["tiny", "wall", "thirty", "classic"][..]),
        keys in prop::collection::vec(prop::sample::select(&ANY_KEY[..]), 0..25),
        width in 1..130u16,
        height in 1..40u16,
    ) {
        let mut driver = Driver::open(board);
        driver.sized(width, height);
        for key in keys {
            let picture = driver.keys(key).ticks(2).picture().unwrap_or_default();
            prop_assert!(!picture.contains("NaN") && !picture.contains("\"inf"));
            driver.buffer();
        }
        let answer = crate::words::headline(crate::search::least_throws(driver.keys("<Esc><Esc><Esc>").board()));
        let screen = driver.sized(80, 24).screen() + &driver.keys("H").screen();
        prop_assert!(screen.contains(&answer) && screen.contains("Shortest: ?"), "{screen}");
    }
}
