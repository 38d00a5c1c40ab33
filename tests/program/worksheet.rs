//! `worksheet`: the files that it writes, and what it refuses.

use super::pictures::{A4, page_sizes};
use super::*;

const BOTH_FILES: &str = "-o sheets.pdf --key keys.pdf";

/// The sheets, the keys and the notes.
#[track_caller]
fn made(arguments: &str) -> ([Vec<u8>; 2], String) {
    let folder = tempfile::tempdir().unwrap();
    let arguments = format!("worksheet {arguments} {BOTH_FILES}");
    let Run { code, err, .. } = run_in(folder.path(), &arguments, "");
    assert_eq!(code, 0, "{arguments}: {err}");
    let read = |name| std::fs::read(folder.path().join(name)).unwrap();
    (["sheets.pdf", "keys.pdf"].map(read), err)
}

#[test]
fn each_student_gets_one_page_and_one_key() {
    for (arguments, pages) in [("--count 3 --seed 1", 3), ("wall", 1), ("tiny --die 2", 1)] {
        for pdf in made(arguments).0 {
            assert_eq!(page_sizes(&pdf), vec![A4; pages], "{arguments}");
        }
    }
}

#[test]
fn the_note_gives_the_seed_that_makes_a_random_set_again() {
    let (files, note) = made("--count 2");
    let seed = note.split(' ').nth(2).unwrap();
    let (again, note) = made(&format!("--count 2 --seed {seed}"));
    assert!(again == files && note.is_empty(), "{seed}");
}

#[test]
fn nothing_is_written_if_either_file_exists() {
    for (old, other) in [("keys.pdf", "sheets.pdf"), ("sheets.pdf", "keys.pdf")] {
        let folder = tempfile::tempdir().unwrap();
        let (old, other) = (folder.path().join(old), folder.path().join(other));
        std::fs::write(&old, "last week").unwrap();
        let Run { code, err, .. } = run_in(folder.path(), &format!("worksheet {BOTH_FILES}"), "");
        assert!(code == 2 && err.contains("use --force"), "{err}");
        assert_eq!(std::fs::read(&old).unwrap(), b"last week");
        assert!(!other.exists());

        run_in(
            folder.path(),
            &format!("worksheet {BOTH_FILES} --force"),
            "",
        );
        assert!(std::fs::read(old).unwrap().starts_with(b"%PDF") && other.exists());
    }
}

#[test]
fn what_cannot_be_made_is_refused_with_its_reason() {
    for (arguments, expected_code, message) in [
        ("-o a.png", 2, "has to end in .pdf"),
        ("-o a.pdf --key -", 2, "has to end in .pdf"),
        ("-o a.pdf --key ./a.pdf --force", 2, "the same file"),
        ("-o a.pdf --grid 13x4", 2, "room for 12×12"),
        ("-o a.pdf blank --squares 1000", 2, "room for 12×12"),
        ("-o a.pdf tiny --count 2", 2, "cannot be used with"),
        ("-o a.pdf tiny --throws 2", 2, "cannot be used with"),
        ("-o a.pdf --die 4", 2, "<BOARD>"),
        ("-o a.pdf --count 0", 2, "1..=500"),
        ("-o a.pdf --ladders 0 --throws 2", 2, "6 throws at least"),
        ("-o a.pdf --grid 3x3 --count 100", 1, "found only"),
    ] {
        let Run { code, err, .. } = run(&format!("worksheet {arguments}"), "");
        let is_as_expected = code == expected_code && err.contains(message);
        assert!(is_as_expected, "{arguments}: {err}");
    }
}
