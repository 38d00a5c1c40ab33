//! The programs here are functions that read the judge's input and have one bug each. They
//! are written as students write them, and share no code with `analysis::mistakes`.

use std::collections::VecDeque;

use super::*;

/// Where a landing on each square ends, read from a judge's input.
fn read_ends(judge: Judge, input: &str, bug: &str) -> Vec<usize> {
    if judge == Judge::Leetcode {
        let matrix: Vec<Vec<i64>> = serde_json::from_str(input).unwrap();
        let n = matrix.len();
        let end_of = |square: usize| {
            let (up, along) = ((square - 1) / n, (square - 1) % n);
            let row = if bug == "rows-from-top" {
                up
            } else {
                n - 1 - up
            };
            let along = if bug == "slash-for-percent" {
                up
            } else {
                along
            };
            let is_reversed = match bug {
                "rows-not-alternating" => false,
                "parity-from-top" => row % 2 == 0,
                _ => up % 2 == 1,
            };
            usize::try_from(matrix[row][if is_reversed { n - 1 - along } else { along }])
                .unwrap_or(square)
        };
        return [0].into_iter().chain((1..=n * n).map(end_of)).collect();
    }
    let mut numbers: Vec<usize> = input
        .split_whitespace()
        .map(|word| word.parse().unwrap())
        .collect();
    let squares = if judge == Judge::Counted {
        numbers[0]
    } else {
        100
    };
    if judge == Judge::Hackerrank {
        numbers.remove(2 + 2 * numbers[1]);
    }
    let pairs = numbers[2..].chunks(2);
    let count = if bug == "half-the-jumps" {
        pairs.len() / 2
    } else {
        pairs.len()
    };
    let mut ends: Vec<usize> = (0..=squares).collect();
    for pair in pairs.take(count) {
        ends[pair[0]] = pair[1];
        if bug == "undirected" {
            ends[pair[1]] = pair[0];
        }
    }
    ends
}

fn program(judge: Judge, input: &str, bug: &str) -> Reply {
    let ends = read_ends(judge, input, bug);
    let (last, side) = (ends.len() - 1, (ends.len() - 1).isqrt());
    let goal = if bug == "finish-top-left" && side % 2 == 1 {
        last - side + 1
    } else {
        last
    };
    let start = usize::from(bug != "starts-on-zero");
    let mut seen = vec![false; last + 1];
    seen[start] = true;
    let mut queue = VecDeque::from([(start, i64::from(bug == "counts-squares"))]);
    while let Some((square, throws)) = if bug == "stack" {
        queue.pop_back()
    } else {
        queue.pop_front()
    } {
        if square == goal {
            return Reply::Number(throws);
        }
        if bug == "capped" && throws >= side as i64 {
            break;
        }
        if bug == "free-jumps" && ends[square] != square {
            if !std::mem::replace(&mut seen[ends[square]], true) {
                queue.push_back((ends[square], throws));
            }
            continue;
        }
        let faces = if bug == "five-faces" { 5 } else { 6 };
        for landed in square + 1..=last.min(square + faces) {
            let Some(nexts) = next_squares(&ends, &seen, landed, bug) else {
                return Reply::TimedOut;
            };
            for next in nexts {
                if !std::mem::replace(&mut seen[next], true) {
                    queue.push_back((next, throws + 1));
                } else if bug == "return-for-continue" {
                    return Reply::Number(-1);
                }
            }
        }
    }
    match bug {
        "no-minus-one" => Reply::Number(0),
        "prints-inf" => Reply::NotANumber("inf".into()),
        "crashes-with-no-route" => Reply::Crashed("IndexError".into()),
        _ => Reply::Number(-1),
    }
}

/// Returns `None` where the program would loop for ever.
fn next_squares(ends: &[usize], seen: &[bool], landed: usize, bug: &str) -> Option<Vec<usize>> {
    Some(match bug {
        "chains" => {
            let mut chain =
                std::iter::successors(Some(landed), |&square| Some(ends[square])).take(ends.len());
            vec![chain.find(|&square| ends[square] == square)?]
        }
        "optional-jumps" => vec![ends[landed], landed],
        "free-jumps" => vec![landed],
        "ignores-snakes" if ends[landed] < landed => Vec::new(),
        "shared-visited" if seen[landed] => Vec::new(),
        "never-lands-last" if landed == ends.len() - 1 => Vec::new(),
        _ => vec![ends[landed]],
    })
}

/// Every board that the program is given, while shrinking too, has to keep to the judge's rules.
fn findings_for(judge: Judge, boards: &[Board], bug: &str) -> Findings {
    let format = match judge {
        Judge::Leetcode => crate::formats::native::Format::Matrix,
        Judge::Counted => crate::formats::native::Format::Counted,
        Judge::Hackerrank => crate::formats::native::Format::Hackerrank,
        Judge::Baekjoon => crate::formats::native::Format::Baekjoon,
    };
    let options = crate::formats::native::Options {
        format: Some(format),
        ..Default::default()
    };
    check(judge, boards, &mut |inputs| {
        let reply = |input: &String| {
            let board = crate::BoardFile::parse(input, &options).unwrap().board(0);
            assert!(judge.allows(&board), "{input}");
            Some(program(judge, input, bug))
        };
        inputs.iter().map(reply).collect()
    })
}

fn names(findings: &Findings) -> Vec<&str> {
    findings
        .mistakes
        .iter()
        .map(|mistake| mistake.name())
        .collect()
}

#[track_caller]
fn assert_caught_and_shrunk(findings: &Findings, context: &str) {
    let smallest = findings
        .smallest
        .as_ref()
        .unwrap_or_else(|| panic!("{context} passed"));
    // A wall of six snakes needs a ladder beside it where the judge insists on one.
    let most = if smallest.expected == -1 { 7 } else { 6 };
    assert!(
        smallest.board.jumps().count() <= most,
        "{context}: {:?}",
        smallest.board
    );
}

#[test]
fn a_right_program_passes_a_suite_that_a_seed_repeats() {
    for judge in Judge::ALL {
        let boards = suite(judge, 7);
        assert_eq!(
            (boards.len(), boards[119].squares()),
            (120, judge.most_squares())
        );
        assert!(boards == suite(judge, 7) && boards != suite(judge, 8));
        let findings = findings_for(judge, &boards, "");
        assert_eq!(
            (findings.verdict(), findings.failed, names(&findings)),
            (Verdict::Passed, 0, vec![])
        );
    }
}

#[test]
fn each_known_mistake_is_caught_shrunk_and_named_alone() {
    let anywhere = [
        "optional-jumps",
        "ignores-snakes",
        "starts-on-zero",
        "counts-squares",
        "stack",
        "five-faces",
        "never-lands-last",
        "free-jumps",
    ];
    let with_chains = ["chains", "shared-visited", "no-minus-one"];
    let in_a_matrix = ["rows-not-alternating", "rows-from-top", "parity-from-top"];
    for judge in Judge::ALL {
        let bugs = match judge {
            Judge::Leetcode => [&anywhere[..], &with_chains, &in_a_matrix].concat(),
            Judge::Counted => [&anywhere[..], &with_chains].concat(),
            Judge::Hackerrank => [&anywhere[..], &["no-minus-one"]].concat(),
            Judge::Baekjoon => anywhere.into(),
        };
        for seed in 1..=3 {
            let boards = suite(judge, seed);
            for &bug in &bugs {
                let (findings, context) = (
                    findings_for(judge, &boards, bug),
                    format!("{bug} on {judge:?}, seed {seed}"),
                );
                assert_caught_and_shrunk(&findings, &context);
                assert!(findings.failed >= 3, "{context}");
                assert_eq!(names(&findings), [bug], "{context}");
            }
        }
    }
}

#[test]
fn other_bugs_are_caught_and_shrunk_but_not_named() {
    for (judge, bugs) in [
        (
            Judge::Leetcode,
            &[
                "capped",
                "slash-for-percent",
                "finish-top-left",
                "return-for-continue",
            ][..],
        ),
        (Judge::Counted, &["half-the-jumps", "undirected"]),
        (
            Judge::Hackerrank,
            &[
                "half-the-jumps",
                "undirected",
                "capped",
                "crashes-with-no-route",
            ],
        ),
        (Judge::Baekjoon, &["half-the-jumps", "undirected", "capped"]),
    ] {
        let boards = suite(judge, 1);
        for bug in bugs {
            let findings = findings_for(judge, &boards, bug);
            assert_caught_and_shrunk(&findings, bug);
            assert_eq!(names(&findings), [""; 0], "{bug} on {judge:?}");
        }
    }
}

#[test]
fn it_says_what_the_failing_boards_share() {
    let boards = suite(Judge::Leetcode, 1);
    for (bug, shared) in [
        ("parity-from-top", "on odd sides"),
        ("prints-inf", "with no route"),
        ("chains", "when jumps chain"),
    ] {
        assert_eq!(
            findings_for(Judge::Leetcode, &boards, bug).shared,
            [shared],
            "{bug}"
        );
    }
    assert!(
        findings_for(Judge::Leetcode, &boards, "counts-squares")
            .shared
            .is_empty()
    );
    assert_eq!(
        names(&findings_for(Judge::Leetcode, &boards, "prints-inf")),
        ["no-minus-one"]
    );
}

#[test]
fn a_program_that_always_prints_five_is_wrong_for_no_known_reason() {
    let mut five = |inputs: &[String]| vec![Some(Reply::Number(5)); inputs.len()];
    let findings = check(Judge::Leetcode, &suite(Judge::Leetcode, 1), &mut five);
    assert!(findings.mistakes.is_empty() && findings.failed > 90);
    assert_eq!(findings.smallest.unwrap().board, Board::new(4).unwrap());
}

#[test]
fn each_judge_names_the_rules_that_a_board_breaks() {
    let classic = crate::testing::classic().with_start(1).unwrap();
    assert_eq!(
        Judge::Leetcode.broken_rules(&classic),
        ["no jump starts on the first square"]
    );
    let broken = Judge::Baekjoon.broken_rules(&crate::testing::wall());
    assert_eq!(
        broken,
        [
            "there are 100 squares",
            "there are 1 to 15 ladders",
            "no square is an end of two jumps",
            "there is always a route"
        ]
    );
    assert_eq!(
        Judge::Counted
            .broken_rules(&crate::testing::board(9, &[(2, 9)]))
            .len(),
        1
    );
}
