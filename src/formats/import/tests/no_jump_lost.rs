//! No jump is lost, wherever it is put and however it is spelt.

use proptest::prelude::*;

use super::code::IN_CODE;
use super::reading::every_form;
use super::*;
use crate::board::Jump;
use crate::testing::seeded;

/// `A` and `B` stand for the two squares, and `KIND` for `ladder` or `snake`.
const SPELLINGS: [&str; 24] = [
    "KIND A B",
    "A B",
    "A,B",
    "A;B",
    "A\tB",
    "A-B",
    "A -> B",
    "A→B",
    "A to B",
    "A: B",
    "A => B,",
    "(A, B)",
    "[A, B],",
    "| A | B |",
    "KIND,A,B",
    "A,B,KIND",
    "KINDs = {A: B}",
    "KINDs {A: B}",
    "KINDs.put(A, B);",
    "new KIND(A, B)",
    "{\"from\": A, \"to\": B}",
    "next[A] = B;",
    "There is a KIND from A to B.",
    "Square A leads to square B",
];

fn valid_files() -> Vec<String> {
    let plain = every_form()
        .map(|(text, _)| text)
        .chain(IN_CODE.iter().copied());
    let wrapped = |text| {
        [
            format!("Week 3\n{text}"),
            format!("See:\n```\n{text}\n```"),
            format!("Input:\n{text}\nOutput: 2"),
        ]
    };
    plain
        .flat_map(|text| wrapped(text).into_iter().chain([text.to_owned()]))
        .collect()
}

proptest! {
    #![proptest_config(seeded(10_000))]

    #[test]
    fn an_added_jump_is_read_or_refused(
        text in prop::sample::select(valid_files()),
        spelling in prop::sample::select(&SPELLINGS[..]),
        (from, to) in prop::sample::select(&[(3, 12), (13, 6)][..]),
        place in any::<prop::sample::Index>(),
    ) {
        let jump = Jump { from, to };
        let added = spelling
            .replace('A', &from.to_string())
            .replace('B', &to.to_string())
            .replace("KIND", jump.kind().name());
        let mut lines: Vec<&str> = text.lines().collect();
        lines.insert(place.index(lines.len() + 1), &added);
        let text = lines.join("\n");
        if let Ok(file) = read(text.clone()) {
            // Below the header `to from`, a bare pair rightly runs the other way.
            let reversed = text.contains("to from").then_some(Jump { from: to, to: from });
            let is_added = |listed: Jump| listed == jump || Some(listed) == reversed;
            prop_assert!(file.boards().any(|board| board.jumps().any(is_added)), "{}", text);
        }
    }
}

#[test]
fn a_board_file_saved_below_a_title_with_numbers_still_opens() {
    let below = |title: &str| crate::read(format!("{title}\ngrid 10x10\nladder 4 14\n"));
    for title in [
        "Pupils aged 7 to 9 only",
        "Bring a 4-sided die next week",
        "Rooms 12 and 14 puzzle",
        "The ladder from 4 to 14 is a trap",
    ] {
        let file = below(title).unwrap();
        assert_eq!(file.board(0), crate::testing::board(100, &[(4, 14)]));
        assert_eq!(file.notes(0), ["line 1: read as a title"]);
    }
    assert!(below("Add a snake 17 7 later").is_err());
}
