//! What the screens look like.

use std::collections::HashSet;

use ratatui::buffer::Cell;
use ratatui::style::{Color, Modifier};

use crate::explorer::screens::WalkScreen;
use crate::explorer::ui::{Theme, ThemeName};
use crate::picture::palette::DARK;
use crate::picture::scene::Token;
use crate::testing::Driver;

/// Keys that lead to each mode and overlay.
pub const MODES: [&str; 30] = [
    "bg<Right><Right><Down>",
    "bd<End>",
    "bc<Down><Down><Down><Down><Down>",
    "m",
    "bs",
    "bs<Up><Up><Left><Enter><Tab><Right><Right>",
    "bs<Up><Enter><End><Left><Left>",
    "t",
    "t<Left>",
    "y46",
    "bt<Tab><Right><Right>",
    "ba<End>",
    "baa<Tab><Right><Right><Right>t",
    "by",
    "by99<Enter>",
    " ",
    "",
    "87<Enter>",
    "<Enter><Up>",
    ":a long line typed at the prompt, 日本語",
    "xq",
    "o",
    "?",
    "c",
    "p",
    "e3<Enter>",
    "d",
    "H",
    "b<Right><Right>",
    "b<End>",
];

#[test]
fn the_explorer() {
    insta::assert_snapshot!(
        "explorer_80x24",
        Driver::open("classic").keys("87<Enter>").styled_screen()
    );
    insta::assert_snapshot!(
        "explorer_140x44",
        Driver::open("classic").sized(140, 44).screen()
    );
    insta::assert_snapshot!(
        "doubling_back_in_mono",
        Driver::open("snake-helps")
            .themed(ThemeName::Mono, false)
            .styled_screen()
    );
    insta::assert_snapshot!(
        "no_route_in_ascii",
        Driver::open("wall").themed(ThemeName::Mono, true).screen()
    );
}

#[test]
fn the_tree() {
    let mut driver = Driver::open("layers");
    insta::assert_snapshot!(
        driver
            .keys("bt<Tab>")
            .keys(&"<Right>".repeat(13))
            .styled_screen()
    );
}

#[test]
fn a_layer_has_one_colour_on_the_board_in_the_queue_and_in_the_tree() {
    let colour = Theme::new(ThemeName::Dark, false).layer(Some(1)).bg;
    let mut driver = Driver::open("layers");
    driver.keys("b<Tab><Right><Right>");
    assert_eq!(driver.style_of("(1)").bg, colour);
    assert_eq!(driver.style_of("  3   4   5").bg, colour);
    assert_eq!(driver.keys("t").style_of("( 4)").bg, colour);
}

#[test]
fn the_search() {
    insta::assert_snapshot!(
        Driver::open("layers")
            .keys("b<Tab><Right><Tab><Tab><Right><Right><Right>")
            .styled_screen()
    );
}

#[test]
fn stops_and_the_cursor_each_have_their_style() {
    for name in [ThemeName::Dark, ThemeName::Light, ThemeName::Mono] {
        let (theme, mut driver) = (Theme::new(name, false), Driver::open("classic"));
        driver.themed(name, false).keys("22<Enter>");
        for (text, expected) in [
            ("Start", theme.stop),
            ("[22]", theme.cursor),
            ("99", theme.shaded),
        ] {
            // At this width there is no panel to name the squares too.
            let style = driver.sized(52, 24).style_of(text);
            assert_eq!(
                (style.bg, style.add_modifier),
                (expected.bg.or(Some(Color::Reset)), expected.add_modifier),
                "{name:?} {text}"
            );
        }
    }
    assert!(
        Theme::new(ThemeName::Mono, false)
            .stop
            .add_modifier
            .contains(Modifier::REVERSED)
    );
}

#[test]
fn mono_has_no_colour_ascii_has_no_symbols_and_dark_paints_every_cell() {
    for keys in MODES.into_iter().filter(|keys| keys.is_ascii()) {
        let cells = |name, is_ascii| {
            Driver::open("classic")
                .sized(140, 44)
                .themed(name, is_ascii)
                .keys(keys)
                .buffer()
                .content
        };
        assert!(
            cells(ThemeName::Mono, false)
                .iter()
                .all(|cell| (cell.fg, cell.bg) == (Color::Reset, Color::Reset)),
            "{keys}"
        );
        assert!(
            cells(ThemeName::Dark, true)
                .iter()
                .all(|cell| cell.symbol().is_ascii()),
            "{keys}"
        );
        assert!(
            cells(ThemeName::Dark, false)
                .iter()
                .all(|cell| cell.fg != Color::Reset && cell.bg != Color::Reset),
            "{keys}"
        );
    }
}

fn numbers_on(screen: &str) -> Vec<u32> {
    screen
        .split(|c: char| !c.is_ascii_digit())
        .filter_map(|digits| digits.parse().ok())
        .collect()
}

#[test]
fn no_line_covers_a_number_and_roomy_squares_keep_their_labels() {
    for (width, height) in [(80, 24), (100, 30), (110, 34), (140, 44), (200, 60)] {
        let screen = Driver::open("classic")
            .sized(width, height)
            .keys("87<Enter>")
            .screen();
        assert!(
            (1..=100).all(|square| numbers_on(&screen).contains(&square)),
            "{screen}"
        );
        assert!(
            width < 110
                || crate::testing::classic()
                    .jumps()
                    .all(|jump| screen.contains(&crate::words::jump_label(jump))),
            "{screen}"
        );
    }
}

#[test]
fn twenty_by_twenty_fits_100x30_and_scrolls_at_80x24() {
    let (mut driver, _folder) = Driver::on_file("grid 20x20\n3 150\n160 390\n399 7");
    let screen = driver.sized(100, 30).screen();
    // The squares are five cells wide and one high, and each has to hold its own number.
    let rules = driver.board().rules();
    for (row, line) in rules.rows_from_top().zip(screen.lines().skip(1)) {
        let line: Vec<char> = line.chars().collect();
        for (square, cells) in row.flatten().zip(line.chunks(5)) {
            let numbers = numbers_on(&String::from_iter(&cells[..=square.to_string().len()][1..]));
            assert_eq!(numbers.first(), Some(&square), "{screen}");
        }
    }
    driver.shows(" 5  roll");
    driver
        .sized(80, 24)
        .shows("cols 1–10")
        .keys(">")
        .shows("[11]")
        .keys(">")
        .shows("cols 11–20");
}

#[test]
fn a_million_squares_can_be_got_around() {
    let (mut driver, _folder) = Driver::on_file("grid 1000x1000\n8 500000");
    driver
        .shows("rows 1–10")
        .keys("<PageUp>")
        .shows("[10001]")
        .keys("<End>")
        .shows("[1000000]")
        .shows("rows 991–1000");
    driver
        .keys("<BackTab>")
        .shows("[999994]")
        .shows(" 83335 ")
        .keys("<Home><Tab><Tab>")
        .shows("[500000]");
}

#[test]
fn the_inspector_tells_of_the_cursors_square() {
    let mut driver = Driver::open("snake-helps");
    let screen = driver
        .keys("51<Enter>")
        .shows("Without it: 9 throws")
        .screen();
    assert!(
        !screen.contains("board[") && !screen.contains("No throw ends here"),
        "{screen}"
    );
    driver
        .keys("45<Enter>")
        .shows("2 throws from the start")
        .shows("2 throws to the finish");
    driver
        .shows("Reached from 50 by a 1")
        .shows("Roll 1: ladder 46 → 99");
    driver
        .keys("d")
        .shows("=4")
        .keys("d")
        .shows("to the finish");

    Driver::on_file("[[-1,-1],[-1,3]]").0.shows("board[1][0]");
    Driver::open("classic")
        .keys("80<Enter>")
        .shows("an average game of 59.4");
}

#[test]
fn each_distance_on_the_classic_board_has_its_own_colour() {
    for name in [ThemeName::Dark, ThemeName::Light] {
        let mut driver = Driver::open("classic");
        driver.themed(name, false).keys("50<Enter>d");
        let colours: HashSet<_> = (1..=7)
            .map(|throws| driver.style_of(&format!("={throws}")).bg)
            .collect();
        assert_eq!(colours.len(), 7, "{name:?}");
    }
}

#[test]
fn the_help_fits_one_page_and_shows_the_colon() {
    for keys in ["?", "b?", "t?", "y?", "<Enter>?"] {
        let screen = Driver::open("classic").keys(keys).shows("quit").screen();
        assert!(
            !screen.contains(" more ─") && !screen.contains(" grid 8x8"),
            "{screen}"
        );
    }
    Driver::open("classic").keys("?").shows(":grid 8x8");
}

#[test]
fn no_body_covers_another_snakes_head() {
    let (mut driver, _folder) = Driver::on_file("grid 10x10\n98 84\n95 90");
    driver.keys("H");
    for (width, height) in [(80, 24), (120, 36), (160, 48)] {
        assert_eq!(
            driver.sized(width, height).screen().matches("••").count(),
            2
        );
    }
}

#[test]
fn the_token_walks_every_throw_and_any_key_stops_it() {
    let mut driver = Driver::open("snake-helps");
    driver
        .keys(" ")
        .shows("Throw 1 of 4. From 1, roll 1: lands on 2, ladder up to 50.")
        .shows("Roll 1");
    let mut stops = Vec::new();
    while let Some(token) = driver.app.screen().map(WalkScreen::token) {
        stops.push(match token {
            Token::On(square) => square,
            Token::Jumping { jump, .. } => jump.from,
        });
        let is_token = |cell: &&Cell| cell.symbol() == "●" && cell.bg == DARK.strong.0;
        let tokens = driver.buffer().content.iter().filter(is_token).count();
        // One spot is the die's, and the other is the token.
        assert_eq!(tokens, 2, "{}", driver.screen());
        driver.ticks(1);
    }
    stops.dedup();
    assert_eq!(stops, [1, 2, 50, 51, 45, 46, 99, 100]);

    assert!(driver.keys(" ").ticks(3).keys("q").app.pace().is_none() && !driver.has_quit);
}

#[test]
fn a_label_has_the_routes_colour_only_if_the_route_takes_its_jump() {
    let mut driver = Driver::open("classic");
    for passed in ["▼26", "▼11", "▲91"] {
        let untouched = if passed == "▲91" { "▲84" } else { "▼78" };
        assert_eq!(driver.style_of(passed).fg, driver.style_of(untouched).fg);
    }
    assert_eq!(driver.style_of("▲100").bg, Some(DARK.route_tint.0));
}

#[test]
fn a_mark_stays_on_its_own_square() {
    Driver::open("classic")
        .keys(":step 3<Enter>")
        .shows(" 1    [2]  3    4    5    6    7+   8+   9    10");
}

#[test]
fn the_hint_to_watch_bfs_stays_after_edits() {
    Driver::open("classic")
        .keys("3 77<Enter>5 90<Enter>u3<Enter>")
        .shows("b watch BFS");
}
