//! The `lesson` command: listing, copying and writing lessons.

use super::*;

#[test]
fn the_list_has_a_line_on_each_lesson() {
    let list = output("lesson", "");
    assert!(
        list.starts_with("bfs ") && list.contains("\ndijkstra "),
        "{list}"
    );
}

#[test]
fn a_copy_is_never_written_over_and_plays_the_same_however_it_is_saved() {
    let folder = tempfile::tempdir().unwrap();
    let run = |arguments| run_in(folder.path(), arguments, "");
    let read = |name| std::fs::read_to_string(folder.path().join(name)).unwrap();
    assert_eq!(run("lesson bfs -o mine.md").code, 0);
    assert_eq!(run("lesson dijkstra -o mine.md").code, 2);

    let from_windows = format!("\u{feff}{}", read("mine.md").replace('\n', "\r\n"));
    let pasted = from_windows.replace("## ", "##\u{a0}");
    std::fs::write(folder.path().join("mine.md"), pasted).unwrap();
    run("lesson mine.md -o mine.html");
    run("lesson bfs -o bfs.html");
    assert_eq!(read("mine.html"), read("bfs.html"));
}

#[test]
fn the_manuals_lesson_is_a_lesson() {
    let manual = include_str!("../../docs/lessons.md");
    let example = manual.split("````").nth(1).unwrap();
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(
        folder.path().join("a.md"),
        example.strip_prefix("markdown").unwrap(),
    )
    .unwrap();
    let Run { code, err, .. } = run_in(folder.path(), "lesson a.md -o a.html", "");
    assert_eq!(code, 0, "{err}");
    let page = std::fs::read_to_string(folder.path().join("a.html")).unwrap();
    assert!(page.contains("It adds 2, 16, 4, 14, 6 and 7."));
    assert!(page.contains("It adds 2, 16, 4, 14, 6 and 7 to the queue."));
}

#[test]
fn a_lesson_finds_a_board_beside_it_and_becomes_slides() {
    let folder = tempfile::tempdir().unwrap();
    let week = folder.path().join("week");
    std::fs::create_dir(&week).unwrap();
    std::fs::write(week.join("own.txt"), "grid 3x3\nladder 2 8").unwrap();
    std::fs::write(
        week.join("l.md"),
        "# T\n```snl\nboard own.txt\n```\nHow?\n> So.",
    )
    .unwrap();
    let Run { code, err, .. } = run_in(folder.path(), "lesson week/l.md -o l.pdf", "");
    assert_eq!(code, 0, "{err}");
    assert!(
        std::fs::read(folder.path().join("l.pdf"))
            .unwrap()
            .starts_with(b"%PDF")
    );
}

#[test]
fn no_output_replaces_the_lesson_itself() {
    let folder = tempfile::tempdir().unwrap();
    let (lesson, text) = (folder.path().join("a.md"), "# T\r\nWords");
    std::fs::write(&lesson, text).unwrap();
    std::fs::hard_link(&lesson, folder.path().join("hard.html")).unwrap();
    let mut names = vec!["a.md", "./a.md", "hard.html"];
    #[cfg(unix)]
    std::os::unix::fs::symlink("a.md", folder.path().join("soft.pdf")).unwrap();
    names.extend(cfg!(unix).then_some("soft.pdf"));
    for name in names {
        let arguments = format!("lesson a.md -o {name} --force");
        let Run { code, err, .. } = run_in(folder.path(), &arguments, "");
        assert!(code == 2 && err.contains("would write over a.md"), "{err}");
    }
    assert_eq!(std::fs::read_to_string(lesson).unwrap(), text);
}

#[test]
fn a_fence_that_is_not_closed_gets_a_note_and_the_lesson_opens() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("a.md"), "# T\n\n```\ncode\n## U").unwrap();
    let Run { code, err, .. } = run_in(folder.path(), "lesson a.md -o a.html", "");
    assert!(code == 0 && err.starts_with("note: a.md: line 3:"), "{err}");
}

#[test]
fn bad_usage_exits_with_2_and_says_why() {
    for (arguments, words) in [
        ("lesson bsf", "did you mean the built-in lesson `bfs`"),
        ("lesson bfs --scene 99", "this lesson has scenes 1 to"),
        ("lesson bfs --scene 0", "this lesson has scenes 1 to"),
        ("lesson bfs", "plays in a terminal"),
        ("lesson bfs -o a.png", ".html, .pdf or .md"),
        ("lesson -o a.html", "name the lesson"),
        ("export tiny -o a.html", "add --step all"),
    ] {
        let Run { code, err, .. } = run(arguments, "");
        assert!(code == 2 && err.contains(words), "{arguments}: {err}");
    }
}

#[test]
fn a_search_becomes_a_page_with_a_step_for_each_square() {
    let page = output("export tiny --step all --to html", "");
    assert_eq!(page.matches("data-next=").count(), 13);
    assert!(page.contains("Step 12 of 12") && page.contains("queue.pop_front()"));
}

#[test]
fn a_compiled_program_does_not_hide_the_lesson_of_its_name_but_a_lesson_does() {
    let folder = tempfile::tempdir().unwrap();
    for (file, title) in [
        (
            &b"\x7fELF\x02\x01\x01\0\0\0\0\0\0\0\0\0\x03\0>\0"[..],
            "# How BFS works",
        ),
        (b"# Mine\nText", "# Mine"),
    ] {
        std::fs::write(folder.path().join("bfs"), file).unwrap();
        let Run { out, err, .. } = run_in(folder.path(), "lesson bfs -o -", "");
        assert!(out.starts_with(title), "{err}");
    }
}
