//! Keys and signals, gathered into one channel so that the main loop can sleep on it.
//!
//! One thread reads all the input, and tells the terminal's replies from keys. The threads are
//! never joined, because a read cannot be interrupted.

#[cfg(unix)]
mod signals;
#[cfg(unix)]
mod unix;
#[cfg(any(windows, test))]
mod windows;

use std::sync::mpsc::Sender;
use std::thread;

use crossterm::event::Event;
#[cfg(unix)]
pub use signals::{ask_to_stop, listen_for_signals, stop};
#[cfg(unix)]
use unix::InputReader;
#[cfg(windows)]
use windows::InputReader;

use crate::explorer::app::Message;

const HANG_UP: u8 = 1;

/// What the main loop wakes up for.
#[cfg_attr(not(unix), allow(dead_code))]
pub enum Wakeup {
    App(Message),
    /// Time to go, because of this signal.
    End(u8),
    Stop,
    Continue,
    /// What is on the screen can no longer be relied on.
    Repaint,
    /// The terminal has come to the front.
    Uncovered,
    /// A picture is ready, or the terminal has replied.
    Redraw,
}

#[derive(Debug, PartialEq)]
enum Input {
    Event(Event),
    /// A reply to one of the questions in `detect`, without its Esc characters.
    Reply(String),
}

pub fn listen_for_input(wakeups: Sender<Wakeup>, replies: Sender<String>) {
    thread::spawn(move || {
        let mut reader = InputReader::start();
        while let Some(inputs) = reader.read() {
            for input in inputs {
                let _ = wakeups.send(match input {
                    Input::Event(Event::Resize(..)) => Wakeup::Repaint,
                    Input::Event(Event::FocusGained) => Wakeup::Uncovered,
                    Input::Event(event) => Wakeup::App(Message::Input(event)),
                    Input::Reply(reply) => {
                        let _ = replies.send(reply);
                        Wakeup::Redraw
                    }
                });
            }
        }
        // SIGHUP goes to the session's leader, which need not pass it on.
        wakeups.send(Wakeup::End(HANG_UP))
    });
}

#[cfg(not(unix))]
pub fn listen_for_signals(_: Sender<Wakeup>) -> std::io::Result<()> {
    Ok(())
}

#[cfg(not(unix))]
pub fn ask_to_stop() {}

#[cfg(not(unix))]
pub fn stop() {}
