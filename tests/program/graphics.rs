//! Pictures and keys, in a pseudo-terminal that replies as each real one does.

mod decode;
mod emulator;
mod patches;

use std::thread::sleep;
use std::time::Duration;

use decode::{ITERM2, Image, KITTY, SIXEL};
use rustix::process::Signal;
use tempfile::TempDir;

use super::terminal::{QUESTION, Session, folder};

/// Only the character painter writes this label of the classic board as text.
const CHARACTERS: &str = "▼24";

/// The device attributes, in which 4 stands for sixel.
const PLAIN: &str = "\x1b[?62;22c";
const WITH_SIXEL: &str = "\x1b[?62;4;22c";
const SILENT: &str = "";

/// The reply of a terminal with this name, if it tells one, and cells of 10 by 20 pixels.
fn reply(name: &str, abilities: &str) -> String {
    match name {
        "" => format!("\x1b[4;480;800t{abilities}"),
        _ => format!("\x1bP>|{name}\x1b\\\x1b[4;480;800t{abilities}"),
    }
}

fn xterm(colours: u32, largest: u32) -> String {
    let limits = format!("\x1b[?1;0;{colours}S\x1b[?2;0;{largest};{largest}S");
    reply("XTerm(379)", &(limits + WITH_SIXEL))
}

fn replying(folder: &TempDir, reply: &str, command: &str) -> Session {
    let mut session = Session::start(folder, command);
    session.reply = reply.into();
    session
}

/// Waits until the frame with this many of `sign` behind it has been written.
#[track_caller]
fn is_sent(session: &mut Session, sign: &str, times: usize) {
    session.until(|session| {
        let found = session.written.match_indices(sign).nth(times - 1);
        found.is_some_and(|(start, _)| session.written[start..].contains(decode::END_OF_FRAME))
    });
}

/// The first picture of the classic board, in a session that then quits.
fn first_picture(reply: &str, sign: &str) -> Image {
    let folder = folder();
    let mut session = replying(&folder, reply, "exec $0 classic");
    is_sent(&mut session, sign, 1);
    assert_eq!(session.types("q").exit_code(), 0);
    decode::last_picture(&session.written, sign)
}

#[test]
fn each_terminal_gets_the_painter_that_works_in_it() {
    let nameless_sixel = || reply("", WITH_SIXEL);
    let tmux = || reply("tmux 3.5a", WITH_SIXEL);
    for (command, reply, expected) in [
        ("$0", SILENT.into(), CHARACTERS),
        ("$0", reply("", PLAIN), CHARACTERS),
        ("$0", WITH_SIXEL.into(), CHARACTERS),
        ("$0", nameless_sixel(), SIXEL),
        ("$0", xterm(256, 1000), SIXEL),
        // The window's border is no part of the largest picture.
        ("$0", xterm(256, 796), SIXEL),
        ("$0", xterm(16, 1000), CHARACTERS),
        ("$0", xterm(256, 600), CHARACTERS),
        ("$0", reply("kitty(0.26.5)", "\x1b[?62;c"), KITTY),
        ("$0", reply("ghostty 1.1.3", PLAIN), KITTY),
        ("$0", reply("iTerm2 3.5.11", WITH_SIXEL), SIXEL),
        ("$0", reply("WezTerm 20240203", WITH_SIXEL), ITERM2),
        ("$0", reply("xterm.js(6.0.0)", PLAIN), CHARACTERS),
        ("$0", reply("Konsole 24.08.0", WITH_SIXEL), CHARACTERS),
        ("KONSOLE_VERSION=221203 $0", nameless_sixel(), CHARACTERS),
        ("TERM=xterm-kitty $0", reply("", PLAIN), CHARACTERS),
        ("$0", reply("Zellij(4001)", WITH_SIXEL), CHARACTERS),
        ("$0", tmux(), CHARACTERS),
        ("$0 --graphics kitty", tmux(), CHARACTERS),
        ("$0 --graphics sixel", tmux(), SIXEL),
        ("$0 --theme mono", nameless_sixel(), CHARACTERS),
        ("$0 --graphics none", nameless_sixel(), CHARACTERS),
        ("$0 --graphics iterm2", SILENT.into(), ITERM2),
        ("echo grid 4x4 | $0 -", nameless_sixel(), SIXEL),
    ] {
        let folder = folder();
        let mut session = replying(&folder, &reply, command);
        is_sent(session.sees("q quit"), expected, 1);
        assert_eq!(session.types("q").is_given_back().exit_code(), 0);
        for sign in [SIXEL, KITTY, ITERM2] {
            let is_there = session.written.contains(sign);
            assert_eq!(is_there, sign == expected, "{command}, {reply:?}: {sign:?}");
        }
    }
}

#[test]
fn all_three_protocols_carry_the_same_board_in_the_cells_left_for_it() {
    let kitty = first_picture(&reply("kitty(0.41.1)", PLAIN), KITTY);
    let iterm2 = first_picture(&reply("WezTerm 20240203", PLAIN), ITERM2);
    let sixel = first_picture(&reply("", WITH_SIXEL), SIXEL);
    let blank = kitty.blank_cells;
    assert!(blank.width >= 40 && blank.height >= 10 && blank.bottom() < 24);
    for image in [&kitty, &iterm2, &sixel] {
        assert_eq!(image.corner, blank.as_position());
        assert_eq!(image.size(), (blank.width * 10, blank.height * 20));
    }
    assert!(kitty.pixels == iterm2.pixels);

    // The board has green snakes, and light numbers on dark squares.
    let share = |is_wanted: fn(&[u8; 3]) -> bool| {
        kitty.pixels.iter().filter(|pixel| is_wanted(pixel)).count() * 1000 / kitty.pixels.len()
    };
    assert!(share(|pixel| pixel.iter().all(|&part| part < 80)) > 500);
    assert!(share(|pixel| pixel.iter().all(|&part| part > 150)) > 2);
    assert!(share(|&[red, green, _]| red.abs_diff(green) > 60) > 10);

    // Sixel gives colours in hundredths, and blends at edges get the nearest in its palette.
    let pairs = kitty.pixels.iter().zip(&sixel.pixels);
    let error = |(exact, sent): (&[u8; 3], &[u8; 3])| {
        (0..3).map(|part| exact[part].abs_diff(sent[part])).max()
    };
    let mut errors: Vec<u8> = pairs.filter_map(error).collect();
    errors.sort_unstable();
    assert!(errors[errors.len() * 8 / 10] <= 1);
    assert!(errors[errors.len() * 999 / 1000] <= 20);
}

#[test]
fn a_cell_of_9_6_pixels_gets_a_picture_that_is_narrower_than_its_cells() {
    let image = first_picture(&format!("\x1b[4;456;768t{WITH_SIXEL}"), SIXEL);
    let blank = image.blank_cells;
    assert_eq!(image.size(), (blank.width * 9, blank.height * 19));
}

#[test]
fn a_sixel_patch_is_only_as_small_as_the_terminal_can_place_and_keep() {
    let window = |width: u32, height: u32| format!("\x1b[4;{height};{width}t{WITH_SIXEL}");
    for (reply, is_narrower, is_lower) in [
        (window(800, 480), true, true),
        (window(768, 480), false, true),
        (window(800, 468), false, false),
        (WITH_SIXEL.into(), false, false),
        (xterm(256, 1000), false, false),
        (reply("tmux 3.5a", WITH_SIXEL), false, false),
    ] {
        let folder = folder();
        let mut session = replying(&folder, &reply, "$0 snake-helps --graphics sixel");
        is_sent(&mut session, SIXEL, 1);
        let whole = decode::last_picture(&session.written, SIXEL).size();
        is_sent(session.types("l"), SIXEL, 2);
        let patch = decode::last_picture(&session.written, SIXEL).size();
        let is_smaller = (patch.0 < whole.0, patch.1 < whole.1);
        assert_eq!(is_smaller, (is_narrower, is_lower), "{reply:?}");
    }
}

#[test]
fn ghosttys_margin_does_not_count_towards_its_cells() {
    let folder = folder();
    let mut session = replying(&folder, &reply("ghostty 1.3.1", PLAIN), "exec $0 classic");
    is_sent(&mut session, KITTY, 1);
    is_sent(session.has_pixels(809, 505), KITTY, 2);
    let image = decode::last_picture(&session.written, KITTY);
    let blank = image.blank_cells;
    assert_eq!(image.size(), (blank.width * 10, blank.height * 20));
}

#[test]
fn only_iterm2_is_sent_the_picture_again_when_it_comes_to_the_front() {
    for (name, sign, times) in [
        ("foot", SIXEL, 1),
        ("kitty", KITTY, 1),
        ("WezTerm", ITERM2, 1),
        ("iTerm2 3.5.11", SIXEL, 2),
    ] {
        let folder = folder();
        let mut session = replying(&folder, &reply(name, WITH_SIXEL), "$0 snake-helps");
        is_sent(&mut session, sign, 1);
        session.types("\x1b[I:die").sees(": die");
        session.types("\x1bq").is_given_back();
        assert_eq!(session.written.matches(sign).count(), times, "{name}");
    }
}

#[test]
fn nothing_is_drawn_at_the_old_size_after_the_font_gets_smaller() {
    for tells_the_system in [true, false] {
        let folder = folder();
        let mut session = replying(&folder, &reply("", WITH_SIXEL), "exec $0 classic");
        is_sent(&mut session, SIXEL, 1);
        if tells_the_system {
            session.reply = WITH_SIXEL.into();
            session.has_pixels(480, 312);
        } else {
            session.reply = format!("\x1b[4;312;480t{WITH_SIXEL}");
            session.signal(Signal::WINCH);
        }
        is_sent(&mut session, SIXEL, 2);
        let image = decode::last_picture(&session.written, SIXEL);
        let blank = image.blank_cells;
        assert_eq!(image.size(), (blank.width * 6, blank.height * 13));
        assert_eq!(session.written.matches(SIXEL).count(), 2);
    }
}

#[test]
fn a_picture_is_sent_again_only_when_it_has_changed_or_was_covered() {
    let folder = folder();
    let mut session = replying(&folder, &reply("", WITH_SIXEL), "$0 snake-helps");
    is_sent(&mut session, SIXEL, 1);
    let first = decode::last_picture(&session.written, SIXEL);
    session.types(":die").sees(": die");
    assert_eq!(session.written.matches(SIXEL).count(), 1);
    is_sent(session.types("\x1b?"), SIXEL, 2);
    is_sent(session.types("\x1b"), SIXEL, 3);
    assert!(decode::last_picture(&session.written, SIXEL).pixels == first.pixels);
    session.types("v").sees("••").types("v").sees("SS");
    is_sent(session.types("v"), SIXEL, 4);
    is_sent(session.types("l"), SIXEL, 5);
    assert!(decode::last_picture(&session.written, SIXEL).pixels != first.pixels);
    assert_eq!(session.types("q").exit_code(), 0);
}

#[test]
fn kittys_picture_makes_way_for_text_and_is_deleted_on_leaving() {
    let folder = folder();
    let mut session = replying(&folder, &reply("kitty(0.41.1)", PLAIN), "$0 classic");
    let shows_picture_in_blank_cells_only = |session: &mut Session| {
        let is_drawn = session.written.ends_with(decode::END_OF_FRAME);
        is_drawn && decode::kitty_cells(&session.written) == decode::blank_cells(&session.written)
    };
    is_sent(&mut session, KITTY, 1);
    session.until(shows_picture_in_blank_cells_only);
    is_sent(session.types("?"), KITTY, 2);
    session.until(shows_picture_in_blank_cells_only);
    session.types("\x1bv").sees(CHARACTERS);
    session.until(|session| decode::kitty_cells(&session.written).is_empty());
    session.types("vv");
    session.until(|session| !decode::kitty_cells(&session.written).is_empty());
    session.types("q").is_given_back();
    assert!(decode::kitty_cells(&session.written).is_empty());
}

#[test]
fn the_cursor_is_where_the_frame_put_it_after_a_picture() {
    for (name, sign) in [("foot", SIXEL), ("kitty", KITTY), ("WezTerm", ITERM2)] {
        let folder = folder();
        let mut session = replying(&folder, &reply(name, WITH_SIXEL), "exec $0 classic");
        is_sent(&mut session, sign, 1);
        session.types(":die").sees(": die");
        is_sent(session.signal(Signal::WINCH), sign, 2);
        // The bytes so far may stop in the middle of a later frame.
        session.until(|session| session.written.ends_with(decode::END_OF_FRAME));
        let screen = session.parser.screen();
        let (row, column) = screen.cursor_position();
        let before_cursor = screen.contents_between(row, 0, row, column);
        assert!(before_cursor.ends_with(": die"), "{before_cursor}");
        assert!(!screen.hide_cursor());
    }
}

#[test]
fn a_late_reply_in_pieces_is_not_typed_and_still_counts() {
    let folder = folder();
    let mut session = replying(&folder, SILENT, "$0 classic");
    session.sees(CHARACTERS).types("3 7");
    for character in xterm(256, 1000).chars() {
        session.types(&character.to_string());
        sleep(Duration::from_millis(2));
    }
    session.types("7\r").sees("Added ladder 3 → 77");
    is_sent(&mut session, SIXEL, 1);
    assert_eq!(session.types("uq").exit_code(), 0);
}

#[test]
fn a_reply_that_breaks_off_for_long_is_not_typed() {
    for (first, rest) in [("\x1b", "[?62;4c"), ("\x1b[?6", "2;4c")] {
        let folder = folder();
        let mut session = replying(&folder, first, "$0 classic");
        session.sees(CHARACTERS).types(rest).types("3 77\r");
        session.sees("Added ladder 3 → 77");
    }
}

#[test]
fn keys_pressed_before_the_reply_are_kept() {
    let folder = folder();
    let keys_and_reply = format!("77\r{}", reply("", WITH_SIXEL));
    let mut session = replying(&folder, &keys_and_reply, "$0 classic");
    session.types("3 ").sees("Added ladder 3 → 77");
    is_sent(&mut session, SIXEL, 1);
}

#[test]
fn the_terminal_is_asked_on_the_alternate_screen_and_tmux_is_not_run() {
    let folder = folder();
    let fake_tmux = "echo ': > ran' > tmux; chmod +x tmux; PATH=.:$PATH";
    let script = format!("{fake_tmux} TERM=tmux-256color TMUX=socket $0 --graphics sixel");
    let mut session = replying(&folder, &reply("tmux 3.5a", WITH_SIXEL), &script);
    is_sent(&mut session, SIXEL, 1);
    let (before_asking, _) = session.written.split_once(QUESTION).unwrap();
    assert!(before_asking.contains("\x1b[?1049h"));
    assert!(!folder.path().join("ran").exists());
}

#[test]
fn each_way_of_sending_a_key_is_understood() {
    let folder = folder();
    let mut session = Session::start(&folder, "$0 classic");
    session.sees("q quit").types(":");
    for (keys, line) in [
        ("würfel→", "würfel→"),
        ("\x1b[D\x1bOD1", "würfe1l→"),
        ("\x1b[H2\x1b[F3", "2würfe1l→3"),
        ("\x1b[1~\x1b[3~\x1b[4~\x7f", "würfe1l→"),
        ("\x01\x1b[C4", "w4ürfe1l→"),
        ("\x1b[1;5D5", "5w4ürfe1l→"),
        // F1, F3 in the Linux console, F5, Insert, and the loss of focus all do nothing.
        ("\x1bOP\x1b[[C\x1b[15~\x1b[2~\x1b[O6", "56w4ürfe1l→"),
    ] {
        session.types(keys).sees(&format!(": {line}"));
    }
}

#[test]
fn esc_and_a_key_that_arrive_together_both_count() {
    let folder = folder();
    let mut session = Session::start(&folder, "$0 classic");
    session.sees("q quit").types("b").sees("Queue");
    session.types("\x1bH").sees("Shortest: ?");
    assert_eq!(session.types("q").exit_code(), 0);
}

#[test]
fn a_locale_that_is_not_utf_8_gets_ascii() {
    for (locale, is_ascii) in [
        ("de_DE.ISO-8859-1", true),
        ("de_DE.utf8", false),
        ("C", false),
    ] {
        let folder = folder();
        let mut session = Session::start(&folder, &format!("LANG={locale} $0"));
        assert_eq!(session.sees("q quit").types("q").exit_code(), 0);
        assert_eq!(session.written.is_ascii(), is_ascii, "{locale}");
    }
}

#[test]
fn a_dumb_terminal_is_told_what_works() {
    let folder = folder();
    let mut session = Session::start(&folder, "TERM=dumb $0");
    session.until(|session| session.written.contains("--to text"));
    assert!(session.written.contains("snl-tui solve"));
    assert_eq!(session.exit_code(), 2);
}
