//! Keys and signals, gathered into one channel so that the main loop can sleep on it.
//!
//! The threads are never joined. Once the terminal has closed, crossterm's
//! reader spins and never returns; the process exits from under it.

mod alt;
mod windows;

use std::io;
use std::sync::mpsc::Sender;
use std::thread;
use std::time::Duration;

use alt::AltKeys;
use crossterm::event::{self, Event};

use crate::explorer::app::Message;

pub const HANG_UP: u8 = 1;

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
    /// The terminal has come to the front. iTerm2 may have dropped the picture meanwhile.
    Uncovered,
    /// A picture is ready to be shown.
    Painted,
}

pub fn listen_for_keys(sender: Sender<Wakeup>) {
    thread::spawn(move || {
        let mut alt_keys = AltKeys::default();
        while let Ok(events) = read_events(&mut alt_keys) {
            for event in events {
                let _ = sender.send(match event {
                    Event::Resize(..) => Wakeup::Repaint,
                    Event::FocusGained => Wakeup::Uncovered,
                    _ => Wakeup::App(Message::Input(event)),
                });
            }
        }
        sender.send(Wakeup::End(HANG_UP))
    });
}

/// Waits for input. Only Windows needs to look at several events together.
fn read_events(alt_keys: &mut AltKeys) -> io::Result<Vec<Event>> {
    let first = event::read()?;
    if cfg!(windows) {
        let burst = windows::gather_burst(first, read_within)?;
        Ok(windows::interpret(burst))
    } else {
        Ok(alt_keys.interpret(first))
    }
}

fn read_within(time: Duration) -> io::Result<Option<Event>> {
    if event::poll(time)? {
        event::read().map(Some)
    } else {
        Ok(None)
    }
}

#[cfg(unix)]
pub use unix::{ask_to_stop, listen_for_signals, stop};

#[cfg(not(unix))]
pub fn listen_for_signals(_: &Sender<Wakeup>) -> io::Result<()> {
    Ok(())
}

#[cfg(not(unix))]
pub fn ask_to_stop() {}

#[cfg(not(unix))]
pub fn stop() {}

#[cfg(unix)]
mod unix {
    use std::sync::mpsc::Sender;
    use std::{io, thread};

    use rustix::event::{PollFd, PollFlags, poll};
    use rustix::process::{Signal, getpgrp, getsid, kill_current_process_group};
    use signal_hook::consts::{
        SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGSTOP, SIGTERM, SIGTSTP, SIGXFSZ,
    };
    use signal_hook::iterator::Signals;

    use super::{HANG_UP, Wakeup};

    pub fn listen_for_signals(sender: &Sender<Wakeup>) -> io::Result<()> {
        let mut signals =
            Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGCONT, SIGXFSZ])?;
        let (on_signal, on_hang_up) = (sender.clone(), sender.clone());
        thread::spawn(move || {
            // Catching SIGXFSZ turns a file size limit into a failed save, not a killed program.
            signals
                .forever()
                .filter(|&signal| signal != SIGXFSZ)
                .try_for_each(|signal| {
                    on_signal.send(match signal {
                        SIGTSTP => Wakeup::Stop,
                        SIGCONT => Wakeup::Continue,
                        _ => Wakeup::End(signal as u8),
                    })
                })
        });
        // SIGHUP goes to the session's leader, which need not pass it on.
        thread::spawn(move || {
            let terminal = io::stdout();
            let mut watched = [PollFd::new(&terminal, PollFlags::empty())];
            while poll(&mut watched, None) == Err(rustix::io::Errno::INTR) {}
            if watched[0].revents().contains(PollFlags::HUP) {
                let _ = on_hang_up.send(Wakeup::End(HANG_UP));
            }
        });
        Ok(())
    }

    /// Does what Ctrl-Z does outside raw mode, so that a script that started us stops too.
    pub fn ask_to_stop() {
        super::super::screen::give_back();
        let _ = kill_current_process_group(Signal::TSTP);
    }

    /// Returns once the process is continued. With no shell to do that, it continues itself.
    pub fn stop() {
        // Either way a SIGCONT arrives, and that is what takes the screen back and repaints it.
        let signal = if has_job_control() { SIGSTOP } else { SIGCONT };
        let _ = signal_hook::low_level::raise(signal);
    }

    /// A shell with job control gives each job a process group of its own. Under `ssh -t` or
    /// `xterm -e` we are still in the session's first group, and nobody can type `fg`.
    fn has_job_control() -> bool {
        getsid(None).is_ok_and(|session| session != getpgrp())
    }
}
