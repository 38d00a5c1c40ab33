//! Only what has changed is sent, and the patches add up to the whole picture.

use std::collections::HashSet;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use ratatui::layout::Size;
use snl_tui::Headless;

use super::emulator::{Emulator, Tiles};

const PROTOCOLS: [&str; 3] = ["sixel", "kitty", "iterm2"];
/// Its height is no multiple of 6, so a sixel patch's last band is not full.
const CELL: Size = Size::new(5, 11);
const BOARD: &str = "grid 6x6\nladder 2 15\nladder 14 35\nsnake 17 13\nsnake 33 4";
/// These move, carry a jump, edit, undo, search, and open and close a popup and a prompt.
const KEYS: [&str; 20] = [
    "h", "j", "k", "l", "l", "l", "kk", "\n", "\nk", "x", "u", "3 28\n", "b", "bllllll", "t", "$",
    "?", ":", "\x1b", "\x1b",
];

/// The explorer, and the terminal that it writes to.
struct Window {
    explorer: Headless,
    terminal: Emulator,
}

impl Window {
    fn open(board: &str, protocol: &str) -> Self {
        let mut explorer = Headless::open(board.into(), 80, 24).unwrap();
        explorer.use_pixels(protocol, CELL.width, CELL.height);
        explorer.settle();
        let terminal = Emulator::new(CELL);
        Self { explorer, terminal }
    }

    /// Returns how many bytes were sent.
    fn press(&mut self, keys: &str) -> usize {
        let mut sent = self.explorer.press(keys).unwrap();
        self.explorer.settle();
        sent.extend(self.explorer.press("").unwrap());
        self.terminal.receive(&sent);
        sent.len()
    }

    /// What another terminal shows, if the picture is now drawn from nothing and sent to it whole.
    fn drawn_whole(mut self) -> Tiles {
        self.explorer.use_pixels("kitty", CELL.width, CELL.height);
        self.terminal = Emulator::new(CELL);
        self.press("");
        self.terminal.tiles()
    }
}

/// Sixel gives colours in hundredths, and a blend at an edge gets the nearest in the palette.
fn assert_same_in_sixel(sent: &Tiles, whole: &Tiles) {
    for (cell, exact) in whole {
        let is_flat = exact.iter().all(|pixel| *pixel == exact[0]);
        let allowed = if is_flat { 1 } else { 24 };
        for (sent, exact) in sent[cell].as_flattened().iter().zip(exact.as_flattened()) {
            assert!(sent.abs_diff(*exact) <= allowed, "{cell}: {sent}, {exact}");
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: if std::env::var_os("SNL_THOROUGH").is_some() { 24 } else { 6 },
        rng_seed: RngSeed::Fixed(909),
        failure_persistence: None,
        max_shrink_iters: 20,
        ..Default::default()
    })]

    #[test]
    fn after_any_keys_the_terminal_shows_the_picture_as_if_it_was_drawn_whole(
        presses in prop::collection::vec(prop::sample::select(&KEYS[..]), 4..14),
    ) {
        for protocol in PROTOCOLS {
            let mut window = Window::open(BOARD, protocol);
            for keys in [""].iter().chain(&presses) {
                window.press(keys);
                let with_pixels: HashSet<_> = window.terminal.tiles().into_keys().collect();
                prop_assert!(with_pixels == window.terminal.blank_cells, "{protocol}, {keys:?}");
            }
            let (sent, whole) = (window.terminal.tiles(), window.drawn_whole());
            prop_assert_eq!(sent.len(), whole.len());
            match protocol {
                "sixel" => assert_same_in_sixel(&sent, &whole),
                _ => prop_assert!(sent == whole, "{protocol}"),
            }
        }
    }
}

#[test]
fn a_cursor_key_sends_a_small_part_of_the_picture() {
    for protocol in PROTOCOLS {
        let mut window = Window::open(include_str!("../../../boards/classic.txt"), protocol);
        let whole = window.press("");
        window.press("kl");
        let patch = window.press("l");
        assert!(
            patch > 500 && patch * 4 < whole,
            "{protocol}: {patch} of {whole}"
        );
    }
}

#[test]
fn patches_do_not_pile_up_in_kitty() {
    let mut window = Window::open(BOARD, "kitty");
    window.press("");
    let one_picture = window.terminal.pixels_stored();
    let round = "lllllkhhhhhklllllkhhhhhklllllkhhhhhjjjjj";
    for key in round.repeat(3).chars() {
        window.press(&key.to_string());
        assert!(window.terminal.pixels_stored() <= 5 * one_picture);
    }
    assert!(window.terminal.tiles() == window.drawn_whole());
}
