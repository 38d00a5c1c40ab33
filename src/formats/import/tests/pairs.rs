//! `--format pairs`, and the refusals that offer it.

use super::*;
use crate::testing::board;

fn as_pairs(text: &str) -> Result<BoardFile, ReadError> {
    let options = Options {
        format: Some(Format::Pairs),
        ..Options::default()
    };
    BoardFile::parse(text, &options)
}

#[test]
fn a_line_with_two_whole_numbers_is_a_jump_whatever_surrounds_them() {
    for text in [
        "Go up from square 5 to square 14.\nGo down from 11 to 2!",
        "up[5] = 14;\ndown[11] = 2;",
        "<jump from=\"5\" to=\"14\"/>\n<jump from=\"11\" to=\"2\"/>",
        "INSERT INTO links VALUES (5, 14);\r\nINSERT INTO links VALUES (11, 2);\r\n",
        "from,to\n5,14 # and 7\n# 8,20\n11,2",
        "Input:\nA: 5-14\nB: 11-2\nOutput: 15",
    ] {
        let file = as_pairs(text).unwrap();
        assert_eq!(file.board(0), board(100, &[(5, 14), (11, 2)]), "{text}");
    }
}

#[test]
fn every_other_line_with_a_number_gets_a_note() {
    let file = as_pairs("8x6 board\n7 1 1\n5 14\nplain words\n2.5 9\n20 -11\ndie 4").unwrap();
    assert_eq!(file.board(0), board(100, &[(5, 14)]));
    assert_eq!(
        file.notes(0)[1..],
        [
            "line 1: `8x6 board` is not used",
            "line 2: `7 1 1` is not used",
            "line 5: `2.5 9` is not used",
            "line 6: `20 -11` is not used",
            "line 7: `die 4` is not used",
        ]
    );
}

#[test]
fn a_jump_that_runs_against_its_name_gets_a_note() {
    let file = as_pairs("snake with tail 2 and head 11").unwrap();
    assert!(file.notes(0)[0].contains("read as ladder 2 → 11"));
}

#[test]
fn text_without_a_pair_is_refused() {
    let said = as_pairs("Week 3\n1 2 3").unwrap_err().to_string();
    assert_eq!(said, "no line here has exactly two whole numbers");
}

#[test]
fn a_refusal_offers_pairs_only_where_that_would_help() {
    for (text, found) in [
        ("Climb from 6 up to 50\nSlide from 70 down to 12", Some(2)),
        ("9 1 1\n6 50\n70 12", None),
        ("up: 6 50 7 60\ndown: 70 12", None),
        ("Round 2\nClimb from 6 up to 50", None),
        ("Use 2 dice:\n```\nClimb from 6 up to 50\n```", None),
        ("die four\nClimb from 6 up to 50", None),
        ("board 3 4\nclimb 5 11", None),
        ("shape 4 4\nclimb 5 11", None),
        ("ladders = {3: 22}\ndice = roll(1, 6)", None),
        ("A snake has its tail on 3 and its head on 22", None),
        ("Ziel;Start\n90;40", None),
        ("to,from\n22,3\nClimb from 6 up to 50", None),
        ("cell[3] = +8", None),
        ("3 2\n2 9\n4 18\n5 40\n30 3", None),
        ("Ladders:\nSquare 7 leads up to square 130", Some(1)),
        ("up[5] = 14;", Some(1)),
        ("hello", None),
        ("9 1 1\n6 50\n6 12", None),
        ("step[2] = 7;\nstep[20] = -11;", None),
        ("grid 4x4\nsnake 3 12", None),
        ("type,from,to\nladder,2,9\nTotal,3,19", None),
    ] {
        let error = read(text).unwrap_err();
        assert_eq!(error.pairs_found(), found, "{text}");
        let report = error.report("mine.txt");
        assert_eq!(
            report.contains("--format pairs"),
            found.is_some(),
            "{report}"
        );
    }
}
