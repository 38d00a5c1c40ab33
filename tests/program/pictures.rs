//! PNG and PDF: handouts, slides and decks.

use super::*;

/// Runs a command that ends in the name of the file that it writes, and returns that file.
#[track_caller]
fn written(arguments: &str) -> Vec<u8> {
    let folder = tempfile::tempdir().unwrap();
    let Run { code, err, .. } = run_in(folder.path(), arguments, "");
    assert_eq!(code, 0, "{arguments}: {err}");
    let name = arguments.split_whitespace().last().unwrap();
    std::fs::read(folder.path().join(name)).unwrap()
}

/// Each page's size in whole points.
pub fn page_sizes(pdf: &[u8]) -> Vec<[u32; 2]> {
    let text = String::from_utf8_lossy(pdf);
    let size = |after_key: &str| {
        let numbers = after_key.split(['[', ']']).nth(1).unwrap().split(' ');
        let numbers: Vec<f32> = numbers.map(|number| number.parse().unwrap()).collect();
        [numbers[2] as u32, numbers[3] as u32]
    };
    text.split("/MediaBox").skip(1).map(size).collect()
}

pub const A4: [u32; 2] = [595, 841];
const SLIDE: [u32; 2] = [960, 540];

#[test]
fn the_ending_says_what_to_write() {
    for (name, start) in [
        ("a.png", &b"\x89PNG"[..]),
        ("a.PDF", b"%PDF"),
        ("a.svg", b"<svg"),
        ("a.json", b"{\"squares\""),
    ] {
        assert!(written(&format!("export tiny -o {name}")).starts_with(start));
    }
    assert!(written("export tiny --to matrix -o a.json").starts_with(b"[["));
    assert!(written("export tiny --to pdf -o no-ending").starts_with(b"%PDF"));
}

#[test]
fn a_slide_fills_a_projector() {
    let png = written("export tiny --step 3 -o slide.png");
    let number_at = |at: usize| u32::from_be_bytes(png[at..at + 4].try_into().unwrap());
    assert_eq!([number_at(16), number_at(20)], [1920, 1080]);
}

#[test]
fn a_handout_is_one_page_whose_text_is_text_in_its_own_font() {
    let pdf = written("export tiny --route -o key.pdf");
    assert_eq!(page_sizes(&pdf), [A4]);
    let text = String::from_utf8_lossy(&pdf);
    assert!(text.contains("/FontFile2") && text.contains("/ToUnicode"));
}

#[test]
fn a_deck_has_the_start_and_a_slide_for_each_square_taken_out() {
    let pages = |steps| page_sizes(&written(&format!("export tiny --step {steps} -o deck.pdf")));
    assert_eq!(pages("all"), [SLIDE; 13]);
    assert_eq!(pages("2-4"), [SLIDE; 3]);
}

/// The text inside each box of the row at the foot of a slide.
fn held_on(slide: &str) -> Vec<String> {
    let page = roxmltree::Document::parse(slide).unwrap();
    let is_box = |node: &roxmltree::Node| node.attribute("class") == Some("entry");
    let words = |node: roxmltree::Node| {
        node.children()
            .find_map(|part| part.text().map(String::from))
    };
    page.descendants()
        .filter(is_box)
        .filter_map(words)
        .collect()
}

#[test]
fn every_search_has_a_slide_for_each_row_of_its_trace() {
    for search in [
        "tiny --variant stack",
        "- --die 2 --variant mark-late",
        "tiny --variant brute-force",
        "- --variant dijkstra --cost free-ladders",
    ] {
        let board = "grid 4x3\nladder 3 8\nsnake 9 2\nladder 5 10";
        let out = output(&format!("trace {search}"), board);
        let held_column = out.lines().next().unwrap().rfind("  ").unwrap() + 2;
        for (step, row) in out.lines().enumerate().skip(1) {
            let slide = output(&format!("export {search} --to svg --step {step}"), board);
            let held = row[held_column..].split(' ').filter(|&word| word != "-");
            let held: Vec<String> = held.map(|entry| entry.replace(':', " $")).collect();
            assert_eq!(held_on(&slide), held, "{search}: {row}");
        }
    }
}

#[test]
fn only_the_dearer_of_two_entries_for_a_square_is_crossed_out() {
    let arguments = "export thirty --to svg --variant dijkstra --cost pips --step 4";
    let slide = output(arguments, "");
    let page = roxmltree::Document::parse(&slide).unwrap();
    let crossed_out: Vec<_> = page
        .descendants()
        .filter(|node| node.attribute("class") == Some("stale"))
        .map(|line| line.prev_sibling().unwrap().text().unwrap())
        .collect();
    assert_eq!(crossed_out, ["21 $8"]);
}

#[test]
fn a_broken_search_does_not_call_its_route_the_shortest() {
    let slide = output(
        "export layers --to svg --variant stack --step 7 --title Monday",
        "",
    );
    assert!(slide.contains(">Monday<") && slide.contains("Wrong:"));
    assert!(!slide.contains("Shortest"));
}

#[test]
fn what_cannot_be_drawn_is_refused_with_the_way_out() {
    for (arguments, message) in [
        ("export tiny", "use --to FORM"),
        ("export tiny -o a.txt", "use --to FORM"),
        ("export tiny --step all -o a.png", "go with --to pdf"),
        ("export tiny --step 3-13 -o a.pdf", "largest --step is 12"),
        ("export tiny --variant stack -o a.pdf", "--step"),
        ("export tiny --cost pips -o a.pdf", "--step"),
        ("export tiny --step 4-3 -o a.pdf", "earlier step first"),
        (
            "export blank --squares 200 --step all -o a.pdf",
            "201 slides, and a deck has at most 200; choose fewer",
        ),
    ] {
        let Run { code, err, .. } = run(arguments, "");
        assert!(code == 2 && err.contains(message), "{arguments}: {err}");
    }
}

#[test]
fn a_title_stays_text_and_a_character_that_the_font_lacks_gets_a_note() {
    let svg = output("export tiny --to svg --title <b>&蛇", "");
    let page = roxmltree::Document::parse(&svg).unwrap();
    let mut texts = page.descendants().filter(|node| node.has_tag_name("text"));
    assert!(texts.any(|node| node.text() == Some("<b>&蛇")));

    let Run { code, err, .. } = run("export tiny --title é蛇 -o a.pdf", "");
    assert!(code == 0 && err.contains("font lacks 蛇,"), "{err}");
    assert_eq!(run("export tiny --title é -o a.pdf", "").err, "");
}

#[cfg(unix)]
#[test]
fn a_terminal_gets_a_message_and_no_binary_file() {
    use std::io::Read;

    use portable_pty::{CommandBuilder, PtySize, native_pty_system};

    for arguments in [
        "export tiny --to png",
        "export tiny --to pdf -o -",
        "worksheet",
    ] {
        let pty = native_pty_system().openpty(PtySize::default()).unwrap();
        let mut command = CommandBuilder::new(PROGRAM);
        command.args(arguments.split(' '));
        let mut child = pty.slave.spawn_command(command).unwrap();
        // On macOS a program cannot end until all that it wrote has been read.
        drop(pty.slave);
        let mut written = Vec::new();
        let mut screen = pty.master.try_clone_reader().unwrap();
        screen.read_to_end(&mut written).unwrap();
        assert!(written.starts_with(b"error:"));
        assert_eq!(child.wait().unwrap().exit_code(), 2);
    }
}
