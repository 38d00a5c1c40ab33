//! Commands that write files lose none, and write what the ending says.

use std::fs;
use std::path::Path;

use super::*;

fn names_in(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder).unwrap();
    let mut names: Vec<String> = entries
        .map(|entry| entry.unwrap().file_name().into_string().unwrap())
        .collect();
    names.sort();
    names
}

/// Checks that the command is refused with these words, and that it leaves no file.
#[track_caller]
fn assert_refused(arguments: &str, words: &str) {
    let folder = tempfile::tempdir().unwrap();
    let Run { code, err, .. } = run_in(folder.path(), arguments, "");
    assert!(code == 2 && err.contains(words), "{arguments}: {err}");
    assert!(names_in(folder.path()).is_empty(), "{arguments}");
}

#[test]
fn a_new_board_is_written_as_its_ending_says() {
    let folder = tempfile::tempdir().unwrap();
    for (name, start) in [
        ("n.pdf", &b"%PDF"[..]),
        ("n.svg", b"<svg"),
        ("n.json", b"{\"squares\":9,"),
        ("n.gv", b"digraph"),
        ("n.txt", b"# snl-tui new"),
        ("n.v2", b"# snl-tui new"),
        ("n", b"# snl-tui new"),
    ] {
        run_in(folder.path(), &format!("new --grid 3x3 -o {name}"), "");
        let contents = fs::read(folder.path().join(name)).unwrap();
        assert!(contents.starts_with(start), "{name}");
    }
}

#[test]
fn a_format_with_no_comments_gets_a_note_that_makes_the_board_again() {
    let folder = tempfile::tempdir().unwrap();
    let note = run_in(folder.path(), "new -o n.json", "").err;
    let command = note.split('`').nth(1).unwrap();
    let board = output(command.strip_prefix("snl-tui").unwrap(), "");
    let json = fs::read_to_string(folder.path().join("n.json")).unwrap();
    assert_eq!(output("export - --to json", &board), json);
}

#[test]
fn an_ending_that_cannot_be_written_is_refused_with_those_that_can() {
    for (arguments, endings) in [
        ("new -o n.jpg", ".txt, .json, .pdf, .png, .svg or .dot"),
        ("new -o n.csv", ".txt, .json, .pdf, .png, .svg or .dot"),
        ("new -o n.html", ".txt, .json, .pdf, .png, .svg or .dot"),
        ("export tiny -o n.docx", ".pdf, .png, .svg"),
        ("export tiny --to svg -o n.pdf", ".svg or .txt"),
        ("export tiny --to board -o n.json", ".txt"),
        ("export tiny --to png -o n.jpg", ".png"),
        ("export tiny --to pdf -o n.txt", ".pdf"),
        ("worksheet -o s.pdf --key k.txt", ".pdf"),
    ] {
        assert_refused(arguments, &format!("has to end in {endings}"));
    }
}

#[test]
fn a_board_that_is_too_large_for_png_or_pdf_is_refused_with_a_format_that_works() {
    for arguments in [
        "export blank --squares 10001 -o a.png",
        "export blank --squares 100000 --route -o a.pdf",
        "export blank --squares 10001 --step 1 -o a.pdf",
        "new --grid 316x316 -o a.pdf",
    ] {
        assert_refused(arguments, "limited to 10,000 squares");
        assert_refused(arguments, "write it as .svg");
    }
    assert!(output("export blank --squares 10001 --to svg", "").starts_with("<svg"));
}

#[test]
fn if_the_sheets_or_the_keys_cannot_be_written_neither_is() {
    for files in [
        "-o missing/s.pdf --key old.pdf",
        "-o old.pdf --key missing/k.pdf",
        "-o folder.pdf --key old.pdf",
        "-o folder.pdf --key new.pdf",
        // Only the last step finds that this name is no file's, so the keys have to be put back.
        "-o s.pdf/ --key old.pdf",
        "-o s.pdf/ --key new.pdf",
    ] {
        let folder = tempfile::tempdir().unwrap();
        let old = folder.path().join("old.pdf");
        fs::write(&old, "handed out").unwrap();
        fs::create_dir(folder.path().join("folder.pdf")).unwrap();
        let arguments = format!("worksheet tiny {files} --force");
        let Run { code, err, .. } = run_in(folder.path(), &arguments, "");
        assert!(code == 1 && err.contains("cannot write"), "{files}: {err}");
        assert_eq!(fs::read(old).unwrap(), b"handed out", "{files}");
        assert_eq!(names_in(folder.path()), ["folder.pdf", "old.pdf"]);
    }
}

#[cfg(unix)]
#[test]
fn two_names_for_one_file_are_refused() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name| folder.path().join(name);
    fs::write(path("old.pdf"), "handed out").unwrap();
    fs::hard_link(path("old.pdf"), path("hard.pdf")).unwrap();
    std::os::unix::fs::symlink("old.pdf", path("soft.pdf")).unwrap();
    std::os::unix::fs::symlink("new.pdf", path("ahead.pdf")).unwrap();
    for files in [
        "-o old.pdf --key hard.pdf",
        "-o soft.pdf --key hard.pdf",
        "-o ahead.pdf --key new.pdf",
    ] {
        let arguments = format!("worksheet tiny {files} --force");
        let Run { code, err, .. } = run_in(folder.path(), &arguments, "");
        assert!(code == 2 && err.contains("the same file"), "{files}: {err}");
    }
    let redirected = fs::File::options().append(true).open(path("hard.pdf"));
    assert_eq!(print_sheets(redirected.unwrap(), &path("old.pdf")), 2);
    assert_eq!(fs::read(path("old.pdf")).unwrap(), b"handed out");
}

#[cfg(target_os = "linux")]
#[test]
fn the_keys_are_kept_if_standard_output_cannot_take_the_sheets() {
    let folder = tempfile::tempdir().unwrap();
    let keys = folder.path().join("keys.pdf");
    fs::write(&keys, "handed out").unwrap();
    let full_disk = fs::File::options().write(true).open("/dev/full");
    assert_eq!(print_sheets(full_disk.unwrap(), &keys), 1);
    assert_eq!(fs::read(keys).unwrap(), b"handed out");
}

/// Runs `worksheet` with its standard output sent to `sheets`, and returns the exit code.
#[cfg(unix)]
fn print_sheets(sheets: fs::File, keys: &Path) -> i32 {
    let mut command = std::process::Command::new(PROGRAM);
    command.args(["worksheet", "tiny", "--force", "--key"]);
    let finished = command.arg(keys).stdout(sheets).output().unwrap();
    finished.status.code().unwrap()
}
