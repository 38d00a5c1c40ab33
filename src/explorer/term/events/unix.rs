//! Turns the bytes from a Unix terminal into keys, pastes and replies.
//!
//! crossterm's reader cannot do this: it throws some replies away, and types the others as keys.

use std::collections::VecDeque;
use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::sync::mpsc::{Receiver, channel};
use std::thread;
use std::time::Duration;

use crossterm::event::{Event, KeyCode, KeyEvent, KeyModifiers};
use regex::bytes::regex;

use super::Input;
use crate::graphics::detect;

const ESC: u8 = 0x1b;
/// An Esc that nothing follows for this long is the Esc key.
const ESC_TIMEOUT: Duration = Duration::from_millis(20);
const ESC_TIMEOUT_WHILE_ASKING: Duration = Duration::from_millis(250);
/// A slow connection may hold up the rest of an escape sequence for this long.
const SEQUENCE_TIMEOUT: Duration = Duration::from_secs(2);

pub struct InputReader {
    chunks: Receiver<Vec<u8>>,
    unread: VecDeque<u8>,
    /// Whether the input so far ends with the Esc key, which may yet prove to begin a reply.
    ends_with_esc: bool,
}

impl InputReader {
    /// A thread does the reading, because macOS cannot wait for `/dev/tty` with a timeout.
    pub fn start() -> Self {
        let (sender, chunks) = channel();
        thread::spawn(move || -> io::Result<()> {
            // With a board piped in, standard input is not the terminal.
            let mut terminal: Box<dyn Read> = if io::stdin().is_terminal() {
                Box::new(io::stdin())
            } else {
                Box::new(File::open("/dev/tty")?)
            };
            let mut buffer = [0; 4096];
            while let count @ 1.. = terminal.read(&mut buffer)? {
                let _ = sender.send(buffer[..count].to_vec());
            }
            Ok(())
        });
        Self {
            chunks,
            unread: VecDeque::new(),
            ends_with_esc: false,
        }
    }

    /// Waits for input. Returns `None` when the terminal has closed.
    pub fn read(&mut self) -> Option<Vec<Input>> {
        let first = self.peek(Duration::MAX)?;
        let is_rest_of_reply = std::mem::take(&mut self.ends_with_esc)
            && regex!(r"^(\[\?|\[4;|P>)").is_match(self.unread.make_contiguous());
        if is_rest_of_reply {
            return self.after_esc();
        }
        self.unread.pop_front();
        if first == ESC {
            return self.after_esc();
        }
        let mut bytes = vec![first];
        // In UTF-8, the first byte's leading ones count the character's bytes.
        while bytes.len() < first.leading_ones() as usize
            && let Some(0x80..=0xbf) = self.peek(SEQUENCE_TIMEOUT)
        {
            bytes.extend(self.unread.pop_front());
        }
        let characters = str::from_utf8(&bytes).unwrap_or_default().chars();
        Some(characters.map(plain_key).collect())
    }

    /// Alt and a key is sent as Esc and that key. Nothing here uses Alt, so it counts as both.
    fn after_esc(&mut self) -> Option<Vec<Input>> {
        let esc = plain_key(ESC.into());
        let next = self.peek(if detect::is_asking() {
            ESC_TIMEOUT_WHILE_ASKING
        } else {
            ESC_TIMEOUT
        });
        let Some(kind @ (b'[' | b'O' | b'P')) = next else {
            self.ends_with_esc = next.is_none();
            return Some(vec![esc]);
        };
        self.unread.pop_front();
        let input = match (kind, self.peek(SEQUENCE_TIMEOUT)) {
            (b'P', Some(b'>')) => Some(Input::Reply(format!("P{}", self.read_until(b"\x1b\\")?))),
            (b'O', Some(b'A'..=b'Z')) | (b'[', Some(b'!'..=b'~')) => self.control_sequence(),
            _ => return Some(vec![esc, plain_key(kind.into())]),
        };
        Some(input.into_iter().collect())
    }

    /// Reads some numbers and the letter that ends them. An unknown sequence is dropped whole.
    fn control_sequence(&mut self) -> Option<Input> {
        let mut numbers = String::new();
        while let b' '..=b'?' = self.peek(Duration::MAX)? {
            numbers.extend(self.unread.pop_front().map(char::from));
        }
        let end = self.unread.pop_front()?;
        let (number, held) = numbers.split_once(';').unwrap_or((&numbers, "1"));
        let code = match (number, end) {
            (_, b'c' | b't' | b'S') => {
                return Some(Input::Reply(format!("[{numbers}{}", char::from(end))));
            }
            ("200", b'~') => {
                return Some(Input::Event(Event::Paste(self.read_until(b"\x1b[201~")?)));
            }
            ("", b'I') => return Some(Input::Event(Event::FocusGained)),
            // The Linux console's function keys have one more letter.
            ("", b'[') => return self.unread.pop_front().and(None),
            (_, b'A') => KeyCode::Up,
            (_, b'B') => KeyCode::Down,
            (_, b'C') => KeyCode::Right,
            (_, b'D') => KeyCode::Left,
            (_, b'Z') => KeyCode::BackTab,
            (_, b'H') | ("1" | "7", b'~') => KeyCode::Home,
            (_, b'F') | ("4" | "8", b'~') => KeyCode::End,
            ("3", b'~') => KeyCode::Delete,
            ("5", b'~') => KeyCode::PageUp,
            ("6", b'~') => KeyCode::PageDown,
            _ => return None,
        };
        let modifiers = match held {
            "2" => KeyModifiers::SHIFT,
            "5" => KeyModifiers::CONTROL,
            _ => KeyModifiers::NONE,
        };
        Some(key(code, modifiers))
    }

    /// Returns the text before `end`, and reads both.
    fn read_until(&mut self, end: &[u8]) -> Option<String> {
        let mut bytes = Vec::new();
        while !bytes.ends_with(end) {
            self.peek(Duration::MAX)?;
            bytes.extend(self.unread.pop_front());
        }
        Some(String::from_utf8_lossy(bytes.strip_suffix(end)?).into())
    }

    fn peek(&mut self, timeout: Duration) -> Option<u8> {
        if self.unread.is_empty() {
            self.unread = self.chunks.recv_timeout(timeout).ok()?.into();
        }
        self.unread.front().copied()
    }
}

fn plain_key(character: char) -> Input {
    let code = match character {
        // Enter comes as a line feed if it was pressed before raw mode began.
        '\r' | '\n' => KeyCode::Enter,
        '\t' => KeyCode::Tab,
        '\x1b' => KeyCode::Esc,
        '\x7f' => KeyCode::Backspace,
        '\0'..' ' => {
            let letter = char::from(b'a' - 1 + character as u8);
            return key(KeyCode::Char(letter), KeyModifiers::CONTROL);
        }
        _ => KeyCode::Char(character),
    };
    key(code, KeyModifiers::NONE)
}

fn key(code: KeyCode, modifiers: KeyModifiers) -> Input {
    Input::Event(Event::Key(KeyEvent::new(code, modifiers)))
}
