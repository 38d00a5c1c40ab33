//! Programs that behave badly, written for `sh`.

use std::fs::File;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;
use std::time::Instant;

use rustix::process::{Pid, Signal, kill_process};

use super::process::TEXT_LIMIT;
use super::schedule::{MOST_UNFINISHED, cores};
use super::*;

fn shell(script: &str) -> Program {
    Program::command(&["sh", "-c", script].map(OsString::from)).unwrap()
}

fn reply_of(script: &str) -> Reply {
    reply(&shell(script), "")
}

fn wait_until(condition: impl Fn() -> bool) {
    let started = Instant::now();
    while !condition() {
        assert!(started.elapsed() < PATIENCE);
        thread::sleep(Duration::from_millis(10));
    }
}

/// Makes a named pipe. Reading it to the end waits until every process that writes to it is gone.
fn named_pipe(folder: &Scratch) -> PathBuf {
    let path = folder.path().join("pipe");
    assert!(
        Command::new("mkfifo")
            .arg(&path)
            .status()
            .unwrap()
            .success()
    );
    path
}

#[test]
fn replies_come_in_the_order_of_the_inputs() {
    let inputs: Vec<RunInput> = (0..20)
        .map(|number| one_answer(&format!("{number}\n")))
        .collect();
    let done = AtomicUsize::new(0);
    let replies = shell("cat").run_all(&inputs, PATIENCE, &|| {
        done.fetch_add(1, Ordering::Relaxed);
    });
    assert!(replies.concat().into_iter().eq((0..20).map(Reply::Number)));
    assert_eq!(done.into_inner(), 20);
}

#[test]
fn a_command_finds_files_in_the_users_folder() {
    assert_eq!(reply_of("test -f Cargo.toml && echo 1"), Reply::Number(1));
}

#[test]
fn a_crash_gives_its_errors_or_else_how_it_ended() {
    let crashed = |text: &str| Reply::Crashed(text.to_owned());
    assert_eq!(reply_of("echo 1; echo oops >&2; exit 1"), crashed("oops"));
    assert_eq!(reply_of("exit 3"), crashed("it ended with exit status: 3"));
}

#[test]
fn a_program_may_ignore_a_large_input() {
    let input = "1 ".repeat(500_000);
    assert_eq!(reply(&shell("echo 7"), &input), Reply::Number(7));
}

#[test]
fn a_flood_of_output_is_ended() {
    let expected = "y\n".repeat(TEXT_LIMIT / 2);
    assert_eq!(reply_of("yes"), Reply::Flooded(expected));
}

#[test]
fn only_the_end_of_a_flood_of_errors_is_kept() {
    let flood = "yes | head -n 2000000 >&2";
    assert_eq!(reply_of(&format!("{flood}; echo 4")), Reply::Number(4));
    let Reply::Crashed(text) = reply_of(&format!("{flood}; echo last >&2; exit 1")) else {
        panic!("it should crash");
    };
    assert!(text.len() <= TEXT_LIMIT && text.ends_with("last"));
    assert_eq!(
        reply_within(
            Duration::from_millis(100),
            &shell("yes >&2"),
            one_answer("")
        ),
        Reply::TimedOut
    );
}

#[test]
fn it_moves_on_after_a_few_timeouts() {
    let inputs: Vec<RunInput> = (0..MOST_UNFINISHED + cores() + 5)
        .map(|_| one_answer(""))
        .collect();
    let replies = shell("sleep 600").run_all(&inputs, Duration::from_millis(20), &|| {});
    assert_eq!(replies[0], [Reply::TimedOut]);
    assert_eq!(replies.last(), Some(&Vec::new()));
}

#[test]
fn only_the_first_board_to_time_out_counts_however_many_cores_there_are() {
    let inputs = ["1", "hang", "hang", "hang"].map(one_answer);
    let program = shell("read word; test $word = hang && sleep 600; echo $word");
    let replies = program.run_all(&inputs, Duration::from_millis(300), &|| {});
    assert_eq!(replies.concat(), [Reply::Number(1), Reply::TimedOut]);
}

#[test]
fn the_answer_file_outranks_standard_output_once_it_is_written() {
    assert_eq!(
        reply_of("echo 1; echo 2 >\"$OUTPUT_PATH\""),
        Reply::Number(2)
    );
    assert_eq!(reply_of("echo 1; : >\"$OUTPUT_PATH\""), Reply::Number(1));
}

#[test]
fn a_child_that_holds_the_pipes_is_ended() {
    let folder = Scratch::new().unwrap();
    let pipe = named_pipe(&folder);
    let script = format!("exec 3>'{}'; sleep 600 & echo 5", pipe.display());
    let reader = thread::spawn(|| fs::read(pipe));
    assert_eq!(reply_of(&script), Reply::Number(5));
    wait_until(|| reader.is_finished());
}

/// A signal ends the whole process, so this test starts a second copy of itself to receive one.
#[test]
fn a_signal_ends_the_programs_and_removes_the_folders() {
    if let Ok(script) = std::env::var("SNL_TUI_TEST_SCRIPT") {
        let _signals = SignalWatch::start().unwrap();
        panic!("the signal should come before {:?}", reply_of(&script));
    }
    for signal in [Signal::INT, Signal::TERM, Signal::HUP] {
        let folder = Scratch::new().unwrap();
        let temporary = Scratch::new().unwrap();
        let pipe = named_pipe(&folder);
        let script = format!("sleep 600 >'{}' & wait", pipe.display());
        let mut copy = Command::new(std::env::current_exe().unwrap())
            .arg("a_signal_ends_the_programs_and_removes_the_folders")
            .env("SNL_TUI_TEST_SCRIPT", script)
            .env("TMPDIR", temporary.path())
            .stdout(Stdio::null())
            .spawn()
            .unwrap();
        // Opening the pipe waits until the program's child has opened its end.
        let opened = File::open(pipe).unwrap();
        kill_process(Pid::from_child(&copy), signal).unwrap();
        assert_eq!(copy.wait().unwrap().code(), Some(128 + signal.as_raw()));
        let reader = thread::spawn(|| io::read_to_string(opened));
        wait_until(|| reader.is_finished());
        assert_eq!(fs::read_dir(temporary.path()).unwrap().count(), 0);
    }
}
