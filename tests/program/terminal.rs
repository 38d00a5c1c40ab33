//! The explorer in a pseudo-terminal.

use std::fs;
use std::io::{Read, Write};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};
use rustix::process::{Pid, Signal, kill_process};
use tempfile::TempDir;

use super::PROGRAM;

/// Only a failing test waits this long.
const TIMEOUT: Duration = Duration::from_secs(30);
const BOARD: &str = "# mine\ngrid 4x4\n";
/// The last of the program's questions about pictures.
pub const QUESTION: &str = "\x1b[c";
const EDITED: &str = "# mine\ngrid 4x4\nladder 5 14\n";

pub struct Session {
    master: Option<Box<dyn MasterPty + Send>>,
    /// Asks the reading thread for more. It reads only when asked, so that it can be made to let go.
    ask: Option<Sender<()>>,
    output: Receiver<Vec<u8>>,
    is_reading: bool,
    writer: Option<Box<dyn Write + Send>>,
    child: Box<dyn Child + Send + Sync>,
    pub parser: vt100::Parser,
    /// All that the program has written, with its escape sequences.
    pub written: String,
    /// What the terminal replies each time that it is asked about pictures.
    pub reply: String,
    replies_given: usize,
}

pub fn folder() -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("board.txt"), BOARD).unwrap();
    folder
}

fn read(folder: &TempDir, name: &str) -> String {
    fs::read_to_string(folder.path().join(name)).unwrap_or_default()
}

impl Session {
    /// `script` is for `sh`, with the program as `$0`.
    pub fn start(folder: &TempDir, script: &str) -> Self {
        let pty = native_pty_system()
            .openpty(PtySize {
                rows: 24,
                cols: 80,
                ..PtySize::default()
            })
            .unwrap();
        let mut command = CommandBuilder::new("sh");
        command.args(["-c", script, PROGRAM]);
        command.cwd(folder.path());
        // The variables of the terminal that runs the tests must not reach the program.
        command.env_clear();
        command.env("PATH", std::env::var_os("PATH").unwrap_or_default());
        command.env("TMPDIR", folder.path());
        let child = pty.slave.spawn_command(command).unwrap();
        let (mut reader, writer) = (
            pty.master.try_clone_reader().unwrap(),
            pty.master.take_writer().ok(),
        );
        let ((ask, asked), (send, output)) = (channel(), channel());
        std::thread::spawn(move || {
            let mut bytes = [0; 1 << 16];
            while let Ok(()) = asked.recv()
                && let Ok(count @ 1..) = reader.read(&mut bytes)
            {
                let _ = send.send(bytes[..count].to_vec());
            }
        });
        let parser = vt100::Parser::new(24.try_into().unwrap(), 80.try_into().unwrap(), 0);
        Self {
            master: Some(pty.master),
            ask: Some(ask),
            output,
            is_reading: false,
            writer,
            child,
            parser,
            written: String::new(),
            reply: "\x1b[?62;22c".into(),
            replies_given: 0,
        }
    }

    fn edited(folder: &TempDir, script: &str) -> Self {
        let mut session = Self::start(folder, script);
        session
            .sees("Shortest: 3 throws")
            .types("5 14\r")
            .sees("Added ladder 5 → 14: 3 → 2 throws");
        session
    }

    pub fn types(&mut self, keys: &str) -> &mut Self {
        self.writer
            .as_mut()
            .unwrap()
            .write_all(keys.as_bytes())
            .unwrap();
        self
    }

    #[track_caller]
    pub fn until(&mut self, mut is_done: impl FnMut(&mut Self) -> bool) -> &mut Self {
        let started = Instant::now();
        while !is_done(self) {
            assert!(
                started.elapsed() < TIMEOUT,
                "gave up on:\n{}",
                self.parser.screen().contents()
            );
            if !self.is_reading {
                self.is_reading = self.ask.as_ref().is_some_and(|ask| ask.send(()).is_ok());
            }
            if let Ok(bytes) = self.output.recv_timeout(Duration::from_millis(2)) {
                self.parser.process(&bytes);
                self.written += &String::from_utf8_lossy(&bytes);
                self.is_reading = false;
                if self.written.matches(QUESTION).count() > self.replies_given {
                    self.replies_given += 1;
                    self.types(&self.reply.clone());
                }
            }
        }
        self
    }

    /// Tells the system the window's size in pixels, as most terminals do.
    pub fn has_pixels(&mut self, pixel_width: u16, pixel_height: u16) -> &mut Self {
        let master = self.master.as_ref().unwrap();
        let size = PtySize {
            pixel_width,
            pixel_height,
            ..master.get_size().unwrap()
        };
        master.resize(size).unwrap();
        self
    }

    #[track_caller]
    pub fn sees(&mut self, text: &str) -> &mut Self {
        self.until(|session| session.parser.screen().contents().contains(text))
    }

    #[track_caller]
    pub fn is_given_back(&mut self) -> &mut Self {
        self.until(|session| {
            let screen = session.parser.screen();
            let modes = format!(
                "{:?}",
                session
                    .master
                    .as_ref()
                    .unwrap()
                    .get_termios()
                    .unwrap()
                    .local_flags
            );
            !screen.alternate_screen()
                && !screen.hide_cursor()
                && !screen.bracketed_paste()
                && modes.contains("ICANON")
        })
    }

    pub fn exit_code(&mut self) -> u32 {
        self.until(|session| session.child.try_wait().unwrap().is_some())
            .child
            .wait()
            .unwrap()
            .exit_code()
    }

    pub fn signal(&mut self, signal: Signal) -> &mut Self {
        kill_process(
            Pid::from_raw(self.child.process_id().unwrap() as i32).unwrap(),
            signal,
        )
        .unwrap();
        self
    }

    fn close(&mut self) -> &mut Self {
        (self.writer, self.ask, self.master) = (None, None, None);
        self
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        if matches!(self.child.try_wait(), Ok(None)) {
            self.signal(Signal::KILL);
        }
    }
}

#[test]
fn with_no_arguments_it_opens_a_board_and_leads_to_the_lessons() {
    let folder = folder();
    let mut session = Session::start(&folder, "exec $0");
    session
        .sees("Shortest: 7 throws")
        .sees("Press L for a lesson");
    session
        .types("L")
        .sees("dijkstra")
        .types("\r")
        .sees("Scene 1 of");
}

#[test]
fn edit_save_and_quit() {
    let folder = folder();
    let mut session = Session::edited(&folder, "exec $0 board.txt");
    session
        .types("q")
        .sees("without saving?")
        .types("n\x13")
        .sees("Saved board.txt");
    assert_eq!(session.types("q").is_given_back().exit_code(), 0);
    assert_eq!(
        (
            read(&folder, "board.txt"),
            read(&folder, "board.txt.unsaved")
        ),
        (EDITED.into(), String::new())
    );
}

#[test]
fn a_signal_rescues_the_edits_and_the_next_open_says_so() {
    let folder = folder();
    for (signal, code) in [(Signal::TERM, 143), (Signal::INT, 130)] {
        assert_eq!(
            Session::edited(&folder, "exec $0 board.txt")
                .signal(signal)
                .is_given_back()
                .exit_code(),
            code
        );
    }
    assert_eq!(
        ["board.txt", "board.txt.unsaved", "board.txt.unsaved.1"].map(|name| read(&folder, name)),
        [BOARD, EDITED, EDITED]
    );
    Session::start(&folder, "exec $0 board.txt").sees("2 sets of unsaved edits");
}

#[test]
fn a_closed_terminal_rescues_the_edits_even_with_no_sighup() {
    for script in ["exec $0 board.txt", "trap '' HUP; $0 board.txt; exit 1"] {
        let folder = folder();
        Session::edited(&folder, script).close().exit_code();
        assert_eq!(read(&folder, "board.txt.unsaved"), EDITED, "{script}");
    }
}

#[test]
fn a_piped_board_is_rescued_to_the_temporary_folder() {
    let folder = folder();
    let mut session = Session::edited(&folder, "cat board.txt | $0");
    session
        .types("\x03")
        .sees("without saving?")
        .types("\x03")
        .sees("unsaved edits are in");
    assert_eq!(read(&folder, "snl-tui-standard-input.unsaved"), EDITED);
}

#[test]
fn a_failed_save_leaves_the_file_and_the_edits() {
    let folder = folder();
    Session::edited(&folder, "ulimit -f 0; exec $0 board.txt")
        .types("w")
        .sees("Not saved")
        .sees("[+]");
    assert_eq!(
        (
            read(&folder, "board.txt"),
            fs::read_dir(folder.path()).unwrap().count()
        ),
        (BOARD.into(), 1)
    );
}

#[test]
fn ctrl_z_gives_the_terminal_back_until_fg() {
    let folder = folder();
    let mut session = Session::edited(&folder, "set -m; $0 board.txt; echo stopped; read line; fg");
    session
        .types("\x1a")
        .sees("stopped")
        .is_given_back()
        .types("\r")
        .sees("Shortest: 2 throws");
    assert_eq!(session.types("uq").is_given_back().exit_code(), 0);
}

#[test]
fn a_paste_is_a_board_and_not_keys() {
    let folder = folder();
    let mut session = Session::start(&folder, "exec $0");
    session
        .sees("7 throws")
        .types("\x1b[200~squares 7\r# q x w\x1b[201~")
        .sees("Shortest: 1 throw");
    session.types("u").sees("Shortest: 7 throws");
}

#[test]
fn no_color_keeps_the_highlight() {
    let folder = folder();
    let mut session = Session::start(&folder, "NO_COLOR=1 exec $0");
    let finish = session
        .sees("q quit")
        .parser
        .screen()
        .cell(2, 4)
        .unwrap()
        .clone();
    assert!(
        finish.contents() == "7" && finish.inverse() && finish.bgcolor() == vt100::Color::Default
    );
}

#[test]
fn ctrl_z_with_no_job_control_repaints_and_carries_on() {
    for script in ["exec $0 board.txt", "$0 board.txt; exit $?"] {
        let folder = folder();
        let mut session = Session::edited(&folder, script);
        // Only our record of the screen is wiped, so the text returns only with a repaint.
        session.sees("Shortest: 2 throws").sees("q quit");
        session.parser.process(b"\x1b[2J");
        session
            .types("\x1a")
            .sees("Shortest: 2 throws")
            .sees("q quit");
        assert_eq!(session.types("uq").is_given_back().exit_code(), 0);
    }
}

#[test]
fn a_save_in_place_that_fails_half_way_puts_the_old_contents_back() {
    // The limit counts blocks of 512 bytes in some shells, and of 1,024 in others.
    let folder = folder();
    Session::start(&folder, "ulimit -f 1; exec head -c 4096 /dev/zero > block").exit_code();
    let limit = read(&folder, "block").len();
    // That leaves room for this board, but not for another line.
    let board = format!("# {}\ngrid 4x4\n", "-".repeat(limit - 17));
    fs::write(folder.path().join("board.txt"), &board).unwrap();
    Session::edited(&folder, "ln board.txt link; ulimit -f 1; exec $0 board.txt")
        .types("w")
        .sees("Not saved");
    assert_eq!(read(&folder, "board.txt"), board);
}

#[test]
fn edits_survive_sigkill_and_a_deliberate_discard_removes_its_own_rescue_only() {
    let folder = folder();
    let mut killed = Session::edited(&folder, "exec $0 board.txt");
    killed.until(|_| read(&folder, "board.txt.unsaved") == EDITED);
    killed.signal(Signal::KILL).exit_code();

    let mut next = Session::edited(&folder, "exec $0 board.txt");
    next.until(|_| read(&folder, "board.txt.unsaved.1") == EDITED);
    assert_eq!(next.types("qy").exit_code(), 0);
    let left = ["board.txt.unsaved", "board.txt.unsaved.1"].map(|name| read(&folder, name));
    assert_eq!(left, [EDITED, ""]);
}

#[test]
fn killed_edits_are_recovered_into_their_file() {
    for (script, keys) in [
        ("exec $0 board.txt", "R"),
        ("exec $0 board.txt.unsaved", ""),
    ] {
        let folder = folder();
        let mut killed = Session::edited(&folder, "exec $0 board.txt");
        killed.until(|_| read(&folder, "board.txt.unsaved") == EDITED);
        killed.signal(Signal::KILL).exit_code();

        let mut next = Session::start(&folder, script);
        next.sees("unsaved edits").types(keys).sees("Recovered");
        next.types("w").sees("Saved board.txt");
        assert_eq!(next.types("q").exit_code(), 0);
        assert_eq!(read(&folder, "board.txt"), EDITED);
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }
}

#[test]
fn check_opens_the_smallest_failing_board() {
    let folder = folder();
    let script = "exec $0 check --open --judge counted -- $0 solve --format counted --die 5";
    let mut session = Session::start(&folder, script);
    session.sees("Here the program gave 2. five-faces: it rolls only 1 to 5.");
    session
        .types("q")
        .is_given_back()
        .sees("The right answer is 1.");
    assert_eq!(session.exit_code(), 1);
}

#[test]
fn check_opens_a_broken_search_where_it_parts_from_bfs() {
    let folder = folder();
    let stack = "$0 trace - --variant stack --json | tail -1 | cut -d, -f2 | cut -d: -f2";
    let script = format!("exec $0 check --open --judge baekjoon -- sh -c '{stack}' $0");
    let mut session = Session::start(&folder, &script);
    session
        .sees("Here it parts from BFS. Take")
        .sees("queue.pop_back()");
    assert_eq!(
        session.signal(Signal::TERM).is_given_back().exit_code(),
        143
    );
}
