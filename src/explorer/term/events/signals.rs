//! Unix's signals, and stopping for Ctrl-Z.

use std::sync::mpsc::Sender;
use std::{io, thread};

use rustix::process::{Signal, getpgrp, getsid, kill_current_process_group};
use signal_hook::consts::signal::*;
use signal_hook::iterator::Signals;

use super::Wakeup;
use crate::explorer::term::screen;

pub fn listen_for_signals(wakeups: Sender<Wakeup>) -> io::Result<()> {
    let mut signals = Signals::new([
        SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGCONT, SIGWINCH, SIGXFSZ,
    ])?;
    thread::spawn(move || {
        for signal in signals.forever() {
            let _ = wakeups.send(match signal {
                // Catching this turns a file size limit into a failed save, not a killed program.
                SIGXFSZ => continue,
                SIGTSTP => Wakeup::Stop,
                SIGCONT => Wakeup::Continue,
                SIGWINCH => Wakeup::Repaint,
                _ => Wakeup::End(signal as u8),
            });
        }
    });
    Ok(())
}

/// Does what Ctrl-Z does outside raw mode, so that a script that started us stops too.
pub fn ask_to_stop() {
    screen::restore();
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
