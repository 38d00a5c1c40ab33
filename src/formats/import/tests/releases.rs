//! Files that earlier releases saved have to open in every later one.
//!
//! `saved/` has such files, each named after what it holds. Add to them, and never edit one.

use super::*;
use crate::board::Rules;
use crate::testing::board;

fn with_rules(rules: Rules, jumps: &[(Square, Square)]) -> Board {
    let mut expected = board(rules.squares(), jumps);
    expected.set_rules(rules).unwrap();
    expected
}

#[test]
fn a_saved_file_that_gives_its_side_as_n_and_counts_its_dice_opens() {
    let file = read(include_bytes!("saved/side-and-one-die.txt")).unwrap();
    let rules = Rules::grid(7, 7).unwrap().with_start(0).unwrap();
    assert_eq!(
        file.board(0),
        with_rules(rules, &[(3, 22), (40, 9), (12, 30)])
    );
    let notes = file.notes(0).join("\n");
    assert!(notes.contains("one die with 6 faces"), "{notes}");
}

#[test]
fn a_saved_file_that_gives_squares_columns_and_faces_opens() {
    let file = read(include_bytes!("saved/squares-columns-and-faces.txt")).unwrap();
    let rules = Rules::new(45).unwrap().with_columns(9).unwrap();
    let rules = rules.with_start(0).unwrap().with_die(4).unwrap();
    assert_eq!(
        file.board(0),
        with_rules(rules, &[(3, 22), (40, 9), (12, 30)])
    );
}

#[test]
fn one_die_may_have_its_faces_on_another_line() {
    assert_eq!(boards("grid 4x4\ndice 1\nfaces 4")[0].die(), 4);
    assert_eq!(boards("dice = 1\njumps = {2: 9}")[0].die(), 6);
}

#[test]
fn two_dice_open_with_the_flag_and_are_saved_without_needing_it() {
    let text = "# mine\ngrid 4x4\ndice 2\nladder 2 9\n";
    for (faces, saved) in [
        (2, "# mine\ngrid 4x4\ndie 2\nladder 2 9\n"),
        (6, "# mine\ngrid 4x4\nladder 2 9\n"),
    ] {
        let options = Options {
            die: Some(faces),
            ..Options::default()
        };
        let (original, file) = Original::read(text.to_owned().into(), &options).unwrap();
        assert_eq!(file.board(0).die(), faces);
        let edited = original.with_edits(&file.board(0)).unwrap();
        assert_eq!(edited.text.content, saved);
    }
}

#[test]
fn an_n_that_was_a_side_gets_the_line_that_says_so() {
    let file = read("n 10\nladder 2 9").unwrap();
    assert_eq!(file.board(0).squares(), 10);
    assert!(file.notes(0)[0].ends_with("if it is the side, write `grid 10x10`"));
}
