//! Turning what a Windows console reports into what other terminals report.
//!
//! Windows has no paste event. Pasted text arrives as a burst of keys, and a
//! board that ran as keys would edit, save or quit. Windows also reports AltGr
//! as Ctrl and Alt. Only `InputReader` needs Windows, so the rest is tested on every system.

use std::collections::HashSet;
use std::time::Duration;

use crossterm::event::{Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};
use regex::regex;

use super::Input;

/// This is shorter than the time between two repeats of a held key, and too short to notice.
const PAUSE_AFTER_KEYS: Duration = Duration::from_millis(10);
/// A long paste arrives in pieces, and a gap between two of them must not cut it in half.
const PAUSE_AFTER_PASTE: Duration = Duration::from_millis(100);
/// Even over a slow connection, few typed characters arrive at the same moment.
const MOST_TYPED_AT_ONCE: usize = 12;

#[cfg(windows)]
pub struct InputReader;

#[cfg(windows)]
impl InputReader {
    pub fn start() -> Self {
        Self
    }

    /// Waits for input. Returns `None` when the console has closed.
    pub fn read(&mut self) -> Option<Vec<Input>> {
        use crossterm::event::{poll, read};
        let next_within = |time| poll(time).ok()?.then(read)?.ok();
        let mut burst = gather_burst(read().ok()?, next_within);
        let mut inputs = take_replies(&mut burst);
        inputs.extend(interpret(burst).into_iter().map(Input::Event));
        Some(inputs)
    }
}

/// Collects `first` and the events that follow it without a pause.
///
/// `next_within` waits for another event, for at most the time that it is given.
fn gather_burst(
    first: Event,
    mut next_within: impl FnMut(Duration) -> Option<Event>,
) -> Vec<Event> {
    let mut burst = vec![first];
    loop {
        // Each character makes two events: a press and a release.
        let pause = if burst.len() > 2 * MOST_TYPED_AT_ONCE {
            PAUSE_AFTER_PASTE
        } else {
            PAUSE_AFTER_KEYS
        };
        match next_within(pause) {
            Some(event) => burst.push(event),
            None => return burst,
        }
    }
}

/// The console puts each reply into the input whole, as keys, and crossterm drops its Esc.
fn take_replies(burst: &mut Vec<Event>) -> Vec<Input> {
    let reply = regex!(r"\[(\?[0-9;]+[cS]|4;[0-9]+;[0-9]+t)");
    // With one byte for each press, a place in the text is also a place among the presses.
    let letter_of = |event: &Event| event.as_key_event()?.code.as_char().filter(char::is_ascii);
    let presses = || burst.iter().filter(|event| !event.is_key_release());
    let text: String = presses()
        .map(|event| letter_of(event).unwrap_or(' '))
        .collect();
    if !reply.is_match(&text) {
        return Vec::new();
    }
    burst.retain(|event| !event.is_key_release());
    let (mut replies, mut removed) = (Vec::new(), 0);
    for found in reply.find_iter(&text) {
        burst.drain(found.start() - removed..found.end() - removed);
        removed += found.len();
        replies.push(Input::Reply(found.as_str().into()));
    }
    replies
}

/// Returns the events that a burst stands for: either its own keys, or a paste.
fn interpret(burst: Vec<Event>) -> Vec<Event> {
    let burst: Vec<Event> = burst.into_iter().map(without_alt_gr).collect();
    let text = text_of(&burst);
    if !is_pasted(&text) {
        return burst;
    }
    // A resize or a Ctrl-C that came during the paste still counts.
    let others = burst.into_iter().filter(|event| match event {
        Event::Key(key) => !key.is_release() && character_of(key).is_none(),
        _ => true,
    });
    std::iter::once(Event::Paste(text)).chain(others).collect()
}

/// German and French keyboards need AltGr for `[` and `]`, among others.
fn without_alt_gr(mut event: Event) -> Event {
    let alt_gr = KeyModifiers::CONTROL | KeyModifiers::ALT;
    // Plain letters and digits need no AltGr, so Ctrl-Alt-Q is a real chord and must not quit.
    if let Event::Key(key) = &mut event
        && let KeyCode::Char(character) = key.code
        && key.modifiers.contains(alt_gr)
        && !character.is_ascii_alphanumeric()
    {
        key.modifiers.remove(alt_gr);
    }
    event
}

/// Returns the text that a burst spells, with `\n` for every line end.
fn text_of(burst: &[Event]) -> String {
    let mut text = String::new();
    let mut pressed = HashSet::new();
    for key in burst.iter().filter_map(Event::as_key_event) {
        let Some(character) = character_of(&key) else {
            continue;
        };
        if key.kind != KeyEventKind::Release {
            pressed.insert(character);
            text.push(character);
        } else if !character.is_ascii() && !pressed.contains(&character) && !text.is_empty() {
            // A character that the keyboard lacks, such as `→`, comes as a release alone.
            text.push(character);
        }
    }
    text.replace("\r\n", "\n").replace('\r', "\n")
}

fn character_of(key: &KeyEvent) -> Option<char> {
    let held = key.modifiers - KeyModifiers::SHIFT;
    match key.code {
        // A pasted line feed is reported as one of the two chords that would type it.
        KeyCode::Enter | KeyCode::Char('j') if held == KeyModifiers::CONTROL => Some('\n'),
        KeyCode::Enter => Some('\r'),
        KeyCode::Tab => Some('\t'),
        KeyCode::Char(character) if held.is_empty() => Some(character),
        _ => None,
    }
}

/// Text that nobody could have typed is a paste even if it is no board, and gets an error.
fn is_pasted(text: &str) -> bool {
    if is_one_key_held(text) || is_typed_jump(text) || is_typed_command(text) {
        return false;
    }
    text.chars().count() > MOST_TYPED_AT_ONCE
        || has_several_lines(text)
        || crate::formats::import::read(text).is_ok()
}

fn is_one_key_held(text: &str) -> bool {
    let first = text.chars().next();
    text.chars().all(|character| Some(character) == first)
}

/// The line `5 14` reads as a board, but it is also how a ladder is typed.
fn is_typed_jump(text: &str) -> bool {
    let (line, rest) = text.trim().split_once('\n').unwrap_or((text.trim(), ""));
    let is_digit_or_space = |character: char| character.is_ascii_digit() || character == ' ';
    let is_jump = line.chars().all(is_digit_or_space) && line.split_whitespace().count() <= 2;
    // The next key may have been pressed already.
    is_jump && rest.chars().count() <= 1
}

/// The line `:grid 3x3` reads as a board too, but its colon is the key that opens the prompt.
fn is_typed_command(text: &str) -> bool {
    text.starts_with(':') && !has_several_lines(text)
}

/// A single character after Enter is more likely the next key than another line.
fn has_several_lines(text: &str) -> bool {
    let lines = text.lines().filter(|line| line.trim().chars().count() > 1);
    lines.count() > 1
}

#[cfg(test)]
mod tests {
    use super::*;

    const ALT_GR: KeyModifiers = KeyModifiers::CONTROL.union(KeyModifiers::ALT);

    fn press(code: KeyCode, held: KeyModifiers) -> Event {
        Event::Key(KeyEvent::new(code, held))
    }

    fn release(code: KeyCode, held: KeyModifiers) -> Event {
        Event::Key(KeyEvent::new_with_kind(code, held, KeyEventKind::Release))
    }

    /// Returns the events that a console with a German keyboard makes of some text.
    fn burst(text: &str) -> Vec<Event> {
        let mut events = Vec::new();
        for character in text.chars() {
            let (code, held) = match character {
                '\r' => (KeyCode::Enter, KeyModifiers::NONE),
                '\n' => (KeyCode::Enter, KeyModifiers::CONTROL),
                '\t' => (KeyCode::Tab, KeyModifiers::NONE),
                '[' | ']' => (KeyCode::Char(character), ALT_GR),
                ':' | '=' | '"' => (KeyCode::Char(character), KeyModifiers::SHIFT),
                _ => (KeyCode::Char(character), KeyModifiers::NONE),
            };
            if character != '→' {
                events.push(press(code, held));
            }
            events.push(release(code, held));
        }
        events
    }

    #[track_caller]
    fn assert_pastes(sent: &str, pasted: &str) {
        assert_eq!(interpret(burst(sent)), [Event::Paste(pasted.into())]);
    }

    #[test]
    fn a_board_becomes_one_paste() {
        for board in [
            "grid 4x4\nladder 5 14\n",
            "1 1\n5 14\n17 4",
            "5 14\n6 9",
            "grid 4x4\n",
            "from\tto\n5\t14\n",
            "[[-1,-1],[-1,3]]",
            "# Würfel\nn = 4, jumps = \"5→14, 11→2\"",
        ] {
            assert!(crate::formats::import::read(board).is_ok(), "{board}");
            for line_end in ["\r", "\n", "\r\n"] {
                assert_pastes(&board.replace('\n', line_end), board);
            }
        }
    }

    #[test]
    fn pasted_text_that_is_no_board_does_not_run_as_keys() {
        assert_pastes("quit\rnow", "quit\nnow");
        assert_pastes("grid 4x4\rladder 5 99\r", "grid 4x4\nladder 5 99\n");
        assert_pastes("we will quit now", "we will quit now");
    }

    #[test]
    fn replies_are_taken_out_and_the_keys_around_them_stay() {
        let mut events = burst("b[4;480;800t[[?61;4;6cq");
        let replies = ["[4;480;800t", "[?61;4;6c"].map(|reply| Input::Reply(reply.into()));
        assert_eq!(take_replies(&mut events), replies);
        assert_eq!(text_of(&interpret(events)), "b[q");
    }

    #[test]
    fn fast_typing_stays_keys() {
        let held = "l".repeat(40);
        for keys in [
            "q",
            "\r",
            "\t",
            "uq",
            "w\r",
            "5 14",
            "5 14\r",
            "5 14\rw",
            "1000000 2000000\r",
            ":grid 3x3\r",
            &held,
        ] {
            assert_eq!(interpret(burst(keys)), burst(keys), "{keys:?}");
        }
    }

    #[test]
    fn other_events_outlive_a_paste_and_stray_releases_do_not() {
        let ctrl_c = press(KeyCode::Char('c'), KeyModifiers::CONTROL);
        let mut events = vec![release(KeyCode::Char('v'), KeyModifiers::NONE)];
        events.extend(burst("grid 4x4\r"));
        events.extend([Event::Resize(80, 24), ctrl_c.clone()]);
        events.extend(burst("5 14"));
        let paste = Event::Paste("grid 4x4\n5 14".into());
        assert_eq!(interpret(events), [paste, Event::Resize(80, 24), ctrl_c]);
    }

    #[test]
    fn alt_gr_types_a_plain_character_and_chords_stay_chords() {
        for character in ['[', ']', '@', 'ł'] {
            let code = KeyCode::Char(character);
            let plain = press(code, KeyModifiers::NONE);
            assert_eq!(interpret(vec![press(code, ALT_GR)]), [plain]);
        }
        for chord in [
            press(KeyCode::Char('q'), ALT_GR),
            press(KeyCode::Char('s'), KeyModifiers::CONTROL),
            press(KeyCode::Left, ALT_GR),
        ] {
            assert_eq!(interpret(vec![chord.clone()]), [chord]);
        }
    }

    #[test]
    fn a_short_gap_ends_a_key_but_not_a_long_paste() {
        for (before_gap, gathered) in [("w", "w"), ("squares 1000000\r", "squares 1000000\r5 14")] {
            let (mut early, mut late) = (burst(before_gap).into_iter(), burst("5 14").into_iter());
            let first = early.next().unwrap();
            let events = gather_burst(first, |pause| match early.next() {
                None if pause > PAUSE_AFTER_KEYS => late.next(),
                event => event,
            });
            assert_eq!(events, burst(gathered));
        }
    }
}
