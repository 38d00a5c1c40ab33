//! The programs here are functions that read the judge's input and have one bug each. They
//! are written as students write them, and share no code with `analysis::mistakes`.

use std::collections::VecDeque;

use super::*;
use crate::analysis::mistakes::dequeues_when_marking_late;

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
    let mut dequeues = 0;
    while let Some((square, throws)) = if bug == "stack" {
        queue.pop_back()
    } else {
        queue.pop_front()
    } {
        dequeues += 1;
        if square == goal {
            return Reply::Number(if bug == "counts-dequeues" {
                dequeues
            } else {
                throws
            });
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
        "snakes-do-nothing" => vec![ends[landed].max(landed)],
        "shared-visited" if seen[landed] => Vec::new(),
        "goal-before-jump" if ends[landed] == ends.len() - 1 && landed < ends[landed] => Vec::new(),
        "never-lands-last" if landed == ends.len() - 1 => Vec::new(),
        _ => vec![ends[landed]],
    })
}

/// The judges whose input these programs can read.
const JUDGES: [Judge; 4] = [
    Judge::Leetcode,
    Judge::Counted,
    Judge::Hackerrank,
    Judge::Baekjoon,
];

/// Checks a program that is given the boards of one process, and gives a reply for each.
/// Every board, while shrinking too, has to keep to the judge's rules.
fn check_with(
    judge: Judge,
    boards: &[Board],
    process: impl Fn(&[Board]) -> Vec<Reply>,
) -> Findings {
    check(Contract::whole_program(judge), boards, 1, &mut |batches| {
        assert!(batches.concat().iter().all(|board| judge.allows(board)));
        batches.iter().map(|batch| process(batch)).collect()
    })
}

fn findings_for(judge: Judge, boards: &[Board], bug: &str) -> Findings {
    let reply = |board: &Board| program(judge, &judge.input(board), bug);
    check_with(judge, boards, |batch| batch.iter().map(reply).collect())
}

fn right_reply(board: &Board) -> Reply {
    Reply::Number(right_answer(board))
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
    for judge in JUDGES {
        let boards = suite(judge, 7);
        assert!(boards == suite(judge, 7) && boards != suite(judge, 8));
        let findings = findings_for(judge, &boards, "");
        assert_eq!(
            (findings.verdict(), findings.failed, names(&findings)),
            (Verdict::Passed, 0, vec![])
        );
    }
}

#[test]
fn every_judge_has_a_full_suite_and_plain_boards_within_its_rules() {
    for judge in Judge::ALL {
        let (boards, plain) = (suite(judge, 1), plain_boards::plain_boards(judge));
        assert!(boards.len() > 124, "{judge:?}");
        assert_eq!(boards[119].squares(), judge.sizes().most_squares());
        assert!(boards.iter().chain(&plain).all(|board| judge.allows(board)));
        assert!(
            plain.iter().map(right_answer).eq([2, 4, 4, 5, 2, 3]),
            "{judge:?}"
        );
    }
}

#[test]
fn the_first_boards_are_those_of_the_first_release() {
    let checksum = |judge: Judge| {
        let inputs: String = suite(judge, 1)[..120]
            .iter()
            .map(|board| judge.input(board))
            .collect();
        let add = |sum: u32, byte: u8| sum.wrapping_mul(31).wrapping_add(byte.into());
        inputs.bytes().fold(0, add)
    };
    assert_eq!(
        JUDGES.map(checksum),
        [4_097_439_308, 1_222_525_995, 57_325_912, 1_552_588_863]
    );
}

#[test]
fn the_boards_go_as_far_as_each_sites_rules_allow() {
    let boards = suite(Judge::Geeksforgeeks, 1);
    let has_a_jump_to = |end| {
        boards
            .iter()
            .flat_map(Board::jumps)
            .any(|jump| jump.to == end)
    };
    assert!(has_a_jump_to(1) && has_a_jump_to(30));
    assert!(boards.iter().any(|board| board.snakes() == 0));
    assert!(boards.iter().any(|board| board.snakes() > 5));
    let boards = suite(Judge::Interviewbit, 1);
    assert!(boards.iter().any(|board| right_answer(board) == -1));
}

#[test]
fn leetcodes_boards_include_its_longest_route() {
    let boards = suite(Judge::Leetcode, 1);
    assert_eq!(boards.iter().map(right_answer).max(), Some(394));
}

#[test]
fn jumps_that_are_never_cleared_are_shown_on_two_boards() {
    let judge = Judge::Hackerrank;
    let findings = check_with(judge, &suite(judge, 1), |batch| {
        let mut global = Board::new(100).unwrap();
        let reply = |board: &Board| {
            for jump in board.jumps() {
                global.set_jump(jump).unwrap();
            }
            right_reply(&global)
        };
        batch.iter().map(reply).collect()
    });
    assert_eq!(names(&findings), ["stale-state"]);
    let smallest = findings.smallest.unwrap();
    assert_eq!(
        (smallest.verdict(), smallest.earlier.len()),
        (Verdict::Wrong, 1)
    );
}

#[test]
fn a_failure_that_the_suite_misses_is_found_but_only_if_it_fails_alone() {
    let judge = Judge::Hackerrank;
    let boards = suite(judge, 1);
    let findings_if = |is_wrong: &dyn Fn(&[Board], &Board) -> bool| {
        check_with(judge, &boards, |batch| {
            let reply =
                |board| Reply::Number(right_answer(board) + i64::from(is_wrong(batch, board)));
            batch.iter().map(reply).collect()
        })
    };
    let rare = findings_if(&|_, board| board.jump_from(50).is_some() && !boards.contains(board));
    assert_eq!(rare.verdict(), Verdict::Wrong);
    assert_eq!(rare.boards, boards.len() + rare.failed);

    let only_in_a_crowd = findings_if(&|batch, _| batch.len() > 10);
    assert_eq!(
        (only_in_a_crowd.verdict(), only_in_a_crowd.boards),
        (Verdict::Passed, boards.len())
    );
}

#[test]
fn a_crash_on_the_third_board_keeps_the_two_before_it() {
    let judge = Judge::Hackerrank;
    let findings = check_with(judge, &suite(judge, 1), |batch| match batch.len() {
        1 | 2 => batch.iter().map(right_reply).collect(),
        _ => vec![Reply::Crashed("the queue is full".into())],
    });
    assert_eq!(names(&findings), ["stale-state"]);
    assert_eq!(findings.smallest.unwrap().earlier.len(), 2);
}

#[test]
fn only_a_judge_that_shares_a_process_minds_a_program_that_reads_one_board() {
    let first_only = |batch: &[Board]| match batch {
        [board] => vec![right_reply(board)],
        _ => vec![Reply::NotANumber("3".into())],
    };
    for (judge, verdict) in [
        (Judge::Hackerrank, Verdict::BadOutput),
        (Judge::Baekjoon, Verdict::Passed),
    ] {
        let findings = check_with(judge, &suite(judge, 1), first_only);
        assert_eq!((findings.verdict(), names(&findings)), (verdict, vec![]));
    }
}

#[test]
fn marking_late_is_named_only_if_the_timeouts_follow_its_work() {
    let judge = Judge::Baekjoon;
    let boards = &suite(judge, 1)[..20];
    let is_named = |is_too_slow: &dyn Fn(&Board) -> bool| {
        let findings = check_with(judge, boards, |batch| {
            if is_too_slow(&batch[0]) {
                vec![Reply::TimedOut]
            } else {
                vec![right_reply(&batch[0])]
            }
        });
        assert_eq!(findings.verdict(), Verdict::TimedOut);
        names(&findings) == ["mark-late"]
    };
    let work = |board: &Board| dequeues_when_marking_late(board);
    assert!(is_named(&|board| work(board) > 1_000_000));
    assert!(!is_named(&|_| true));
    assert!(!is_named(&|board| right_answer(board) >= 12));
    let heaviest = boards.iter().max_by_key(|board| work(board)).unwrap();
    assert!(!is_named(&|board| board == heaviest));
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
        "counts-dequeues",
        "free-jumps",
        "snakes-do-nothing",
    ];
    let with_chains = ["chains", "shared-visited", "no-minus-one"];
    // Only a ladder to the last square shows these.
    let at_the_finish = ["goal-before-jump", "never-lands-last"];
    let in_a_matrix = ["rows-not-alternating", "rows-from-top", "parity-from-top"];
    for judge in JUDGES {
        let bugs = match judge {
            Judge::Leetcode => [&anywhere[..], &with_chains, &in_a_matrix, &at_the_finish].concat(),
            Judge::Counted => [&anywhere[..], &with_chains].concat(),
            Judge::Hackerrank => [&anywhere[..], &["no-minus-one"], &at_the_finish].concat(),
            _ => anywhere.into(),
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
    let boards = suite(Judge::Leetcode, 1);
    let findings = check_with(Judge::Leetcode, &boards, |_| vec![Reply::Number(5)]);
    assert!(findings.causes.is_empty() && findings.failed > 90);
    assert_eq!(findings.smallest.unwrap().board, Board::new(4).unwrap());
}

#[test]
fn a_program_that_never_finds_a_route_is_accused_of_no_one_mistake() {
    let boards = suite(Judge::Baekjoon, 1);
    let findings = check_with(Judge::Baekjoon, &boards, |_| vec![Reply::Number(-1)]);
    assert_eq!(
        (findings.verdict(), names(&findings)),
        (Verdict::Wrong, vec![])
    );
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
