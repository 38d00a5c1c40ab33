use proptest::prelude::*;

use super::*;
use crate::board::{Jump, Rules};
use crate::explorer::editor::{Edit, Editor};
use crate::testing::{any_board, any_edits, seeded, usual_board};

fn saved(text: &str, edits: &[Edit]) -> (String, Board) {
    let (original, file) =
        Original::read(Text::decode(text.into()).unwrap(), &Options::default()).unwrap();
    let mut editor = Editor::new(file.board(0));
    edits.iter().for_each(|edit| _ = editor.apply(edit.clone()));
    (
        String::from_utf8(original.rewritten(editor.board()).text.encode()).unwrap(),
        editor.board().clone(),
    )
}

fn jump(from: Square, to: Square) -> Edit {
    Edit::SetJump(Jump { from, to })
}

#[test]
fn a_grid_of_zeros_keeps_its_zeros() {
    let edits = [Edit::RemoveJump(2), jump(3, 7)];
    assert_eq!(
        saved("0,0,0\n0,0,0\n0,8,0\n", &edits).0,
        "0,0,0\n0,0,0\n0,0,7\n"
    );
}

#[test]
fn only_the_edited_lines_change() {
    let text = "\u{feff}My board\r\nrows 4 # tall\r\ncols 4\r\n\r\nS 11→2 # ouch\r\nL 5,14\r\nL 3 9  # gone\r\n7 1\r\n# the end";
    assert_eq!(saved(text, &[]).0, text);
    let rules = Rules::grid(5, 5).unwrap().with_die(4).unwrap();
    let edits = [
        jump(11, 15),
        Edit::RemoveJump(3),
        Edit::RemoveJump(7),
        jump(2, 8),
        Edit::SetRules(rules),
    ];
    assert_eq!(
        saved(text, &edits).0,
        "\u{feff}My board\r\ngrid 5x5 # tall\r\ndie 4\r\n\r\nladder 11 15 # ouch\r\nL 5,14\r\n# gone\r\nladder 2 8\r\n# the end"
    );
}

#[test]
fn counted_and_matrix_files_keep_their_form() {
    assert_eq!(
        saved("# mine\n16 1\n5 14 # up", &[jump(11, 2)]).0,
        "# mine\n16 2\n5 14 # up\n11 2\n"
    );
    assert_eq!(
        saved(
            "Input: board = [[−1,−1],\n [−1,3]] // mine",
            &[Edit::RemoveJump(2), jump(3, 1)]
        )
        .0,
        "Input: board = [[−1,1],\n [−1,-1]] // mine"
    );
    let grown = saved(
        "// mine\n[[-1,-1],[-1,3]]",
        &[Edit::SetRules(Rules::new(9).unwrap())],
    );
    assert_eq!(grown.0, "// mine\n[[-1,-1,-1],\n [-1,-1,-1],\n [-1,3,-1]]");
}

#[test]
fn a_form_that_cannot_hold_the_board_gives_way_to_a_board_file() {
    let from_zero = Edit::SetRules(Rules::new(16).unwrap().with_start(0).unwrap());
    assert_eq!(
        saved("Mine\n16\n1\n5 14 # up\n", &[from_zero]).0,
        "# Mine\n# up\ngrid 4x4\nstart 0\nladder 5 14\n"
    );
}

/// This text must open in every later release.
#[test]
fn format_1_is_written_and_read_as_it_always_was() {
    let text = "# a comment\nsquares 30\ncolumns 7\nstart 0\ndie 4\nladder 1 12\nsnake 29 3\n";
    let mut expected = crate::testing::board(30, &[(1, 12), (29, 3)])
        .with_start(0)
        .unwrap()
        .with_die(4)
        .unwrap();
    expected
        .set_rules(expected.rules().with_columns(7).unwrap())
        .unwrap();
    assert_eq!(write::board_file(&expected, &["a comment".into()]), text);
    assert_eq!(boards(text), [expected]);
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn save_then_open_gives_the_same_board_and_comments(
        text in prop::sample::select(vec![
            "# one\ngrid 6x6 # two\nstart 0\nladder 5 14\n5 14\nsnake 11 2 # three",
            "Title\n6 6 # one\nL 5 14 # two\nS 11 2\n# three\n",
            "# one\nLadders\n5 14 # two\nSnakes\n11 2 # three\n",
            "```\n# one\nsize 6\n5 14 # two\n11 2 # three\n```",
            "# one\n36\n2 # two\n5 14\n11 2 # three",
            "36 2 5 14 11 2 # one two three",
            "# one\ngrid 6x6 # two\n5-14 11-2 3-9 # three",
            "# one\n0 0 0 # two\n0 2 0\n0 7 0 # three",
            "# one\n2\n5 14 # two\n11 2 # three\n",
            "# one\n[[-1,-1,-1], # two\n[-1,2,-1],\n[-1,7,-1]] # three",
            "# one\nsquares = 36 # two\njumps = {5: 14} # three",
        ]),
        edits in any_edits(),
    ) {
        let (written, board) = saved(text, &edits);
        prop_assert_eq!(boards(written.clone()), [board]);
        prop_assert!(["one", "two", "three"].iter().all(|comment| written.contains(comment)), "{}", written);
    }

    #[test]
    fn our_own_forms_hold_any_board(board in any_board(60)) {
        for text in [write::board_file(&board, &[]), write::json(&board)] {
            prop_assert_eq!(&boards(text)[0], &board);
        }
    }

    #[test]
    fn the_judges_forms_read_back_the_same(board in usual_board(prop_oneof![Just(100), Just(4), Just(9), 2..=50u32])) {
        type Writer = fn(&Board) -> String;
        let writers: [(Format, Writer); 3] =
            [(Format::Counted, write::counted), (Format::Matrix, write::matrix), (Format::Hackerrank, write::hackerrank)];
        for (_, write) in writers.into_iter().filter(|&(format, _)| write::losses(&board, format).is_empty()) {
            prop_assert_eq!(&boards(write(&board))[0], &board);
        }
    }
}
