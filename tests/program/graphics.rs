//! Which painter the explorer chooses, in a pseudo-terminal that answers as each real one does.

use tempfile::TempDir;

use super::terminal::{Session, folder};

/// How each protocol's picture begins.
const SIXEL: &str = "\x1bP";
const KITTY: &str = "a=T";
const ITERM2: &str = "\x1b]1337;File=";
/// Only the character painter writes this label of the classic board as text.
const CHARACTERS: &str = "▼24";

/// The answers to the questions about kitty's protocol, sixel, the size of a cell, and the status.
const HAS_NOTHING: &str = "\x1b[?62;22c\x1b[6;20;10t\x1b[0n";
const HAS_SIXEL: &str = "\x1b[?62;4;22c\x1b[6;20;10t\x1b[0n";
const HAS_SIXEL_BUT_NO_SIZE: &str = "\x1b[?62;4;22c\x1b[0n";
const HAS_KITTY: &str = "\x1b_Gi=31;OK\x1b\\\x1b[?62;22c\x1b[6;20;10t\x1b[0n";
const HAS_BOTH: &str = "\x1b_Gi=31;OK\x1b\\\x1b[?62;4;22c\x1b[6;20;10t\x1b[0n";
const SILENT: &str = "";

/// The answer is waiting before the program starts, so a busy machine cannot make it late.
fn answering(folder: &TempDir, answer: &str, command: &str) -> Session {
    let mut session = Session::start(folder, &format!("read go; {command}"));
    session.types(&format!("\n{answer}"));
    session
}

fn is_sent(session: &mut Session, sign: &str, times: usize) {
    session.until(|session| session.written.matches(sign).count() >= times);
}

#[test]
fn each_terminal_gets_the_painter_that_works_in_it() {
    for (command, answer, expected) in [
        ("TERM=xterm $0", HAS_NOTHING, CHARACTERS),
        ("TERM=xterm $0", SILENT, CHARACTERS),
        ("TERM=xterm $0", HAS_SIXEL_BUT_NO_SIZE, CHARACTERS),
        ("TERM=foot $0", HAS_SIXEL, SIXEL),
        ("TERM=xterm-ghostty $0", HAS_KITTY, KITTY),
        ("TERM=xterm-kitty $0", HAS_KITTY, KITTY),
        ("TERM_PROGRAM=iTerm.app $0", HAS_BOTH, ITERM2),
        ("TERM_PROGRAM=WezTerm $0", HAS_BOTH, ITERM2),
        ("TERM_PROGRAM=vscode $0", HAS_BOTH, SIXEL),
        ("TERM_PROGRAM=vscode $0", HAS_KITTY, CHARACTERS),
        ("TERM_PROGRAM=WarpTerminal $0", HAS_BOTH, CHARACTERS),
        ("TERM_PROGRAM=Apple_Terminal $0", SILENT, CHARACTERS),
        ("KONSOLE_VERSION=240800 $0", HAS_BOTH, CHARACTERS),
        ("TMUX=socket TERM_PROGRAM=WezTerm $0", HAS_SIXEL, CHARACTERS),
        ("$0 --theme mono", HAS_SIXEL, CHARACTERS),
        ("$0 --graphics none", HAS_SIXEL, CHARACTERS),
        ("$0 --graphics iterm2", SILENT, ITERM2),
        ("echo grid 4x4 | $0", HAS_SIXEL, SIXEL),
    ] {
        let folder = folder();
        let mut session = answering(&folder, answer, command);
        is_sent(session.sees("q quit"), expected, 1);
        assert_eq!(session.types("q").is_given_back().exit_code(), 0);
        for sign in [SIXEL, KITTY, ITERM2, CHARACTERS] {
            let is_there = session.written.contains(sign);
            assert_eq!(is_there, sign == expected, "{command}: {sign:?}");
        }
    }
}

#[test]
fn a_picture_is_sent_again_only_when_it_has_changed_or_was_covered() {
    let folder = folder();
    let mut session = answering(&folder, HAS_SIXEL, "$0 snake-helps");
    is_sent(&mut session, SIXEL, 1);
    session.types(":die").sees(": die");
    assert_eq!(session.written.matches(SIXEL).count(), 1);
    is_sent(session.types("\x1b?"), SIXEL, 2);
    is_sent(session.types("\x1b"), SIXEL, 3);
    session.types("v").sees("••").types("v").sees("SS");
    is_sent(session.types("v"), SIXEL, 4);
    assert_eq!(session.types("q").exit_code(), 0);
}

#[test]
fn kittys_pictures_are_deleted_on_leaving() {
    let folder = folder();
    let mut session = answering(&folder, HAS_KITTY, "$0");
    is_sent(&mut session, KITTY, 1);
    session.types("q").is_given_back();
    assert!(session.written.rfind("a=d") > session.written.rfind(KITTY));
}

#[test]
fn a_late_answer_does_not_run_as_keys() {
    let folder = folder();
    let mut session = answering(&folder, SILENT, "$0");
    session.sees("q quit").types(HAS_BOTH).types("3 77\r");
    session.sees("Added ladder 3 → 77: 7 → 2 throws");
    assert_eq!(session.types("uq").exit_code(), 0);
}

#[test]
fn esc_and_a_key_that_arrive_together_both_count() {
    let folder = folder();
    let mut session = answering(&folder, SILENT, "TMUX=socket $0");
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
        let mut session = answering(&folder, HAS_NOTHING, &format!("LANG={locale} $0"));
        assert_eq!(session.sees("q quit").types("q").exit_code(), 0);
        assert_eq!(session.written.is_ascii(), is_ascii, "{locale}");
    }
}

#[test]
fn a_dumb_terminal_is_told_what_works() {
    let folder = folder();
    let mut session = answering(&folder, SILENT, "TERM=dumb $0");
    is_sent(&mut session, "--to text", 1);
    assert!(session.written.contains("snl-tui solve"));
    assert_eq!(session.exit_code(), 2);
}
