//! The real binary, driven as a user or a script would drive it.

mod check;
mod commands;
#[cfg(unix)]
mod completions;
mod coursework;
mod docs;
mod exercise;
mod files;
#[cfg(unix)]
mod graphics;
mod layers;
mod lessons;
mod pictures;
mod refusals;
mod searches;
#[cfg(unix)]
mod terminal;
mod trace;
mod worksheet;

const PROGRAM: &str = env!("CARGO_BIN_EXE_snl-tui");

struct Run {
    code: i32,
    out: String,
    err: String,
}

/// `arguments` are split at spaces.
fn run_in(folder: &std::path::Path, arguments: &str, input: &str) -> Run {
    let mut command = assert_cmd::Command::new(PROGRAM);
    let output = command
        .current_dir(folder)
        .args(arguments.split_whitespace())
        .write_stdin(input)
        .output()
        .unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Run {
        code: output.status.code().unwrap(),
        out,
        err,
    }
}

/// In an empty folder, so that only built-in boards and standard input are to hand.
fn run(arguments: &str, input: &str) -> Run {
    run_in(tempfile::tempdir().unwrap().path(), arguments, input)
}

#[track_caller]
fn output(arguments: &str, input: &str) -> String {
    let Run { code, out, err } = run(arguments, input);
    assert_eq!(code, 0, "{arguments}: {err}");
    out
}
