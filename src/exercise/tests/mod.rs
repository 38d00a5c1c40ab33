//! The tests that need no compiler. `tests/program/exercise.rs` runs real files.

mod diagnoses;
pub mod fake;

use std::time::Duration;

use fake::{Fake, Flaw};
use strum::VariantArray;

use super::part::parts_in;
use super::trial::{Reply, Trial};
use super::*;
use crate::search::{CostRule, least_throws};

pub const OPTIONS: Options = Options {
    seed: 1,
    timeout: Duration::from_secs(1),
};

fn results_of(part: Part, flaw: Flaw) -> Results {
    Results::of(&Fake::new(part, flaw), OPTIONS).unwrap()
}

#[test]
fn each_case_on_a_board_has_the_answer_of_our_own_searches() {
    for case in cases::for_part(Part::FewestEdges, 7) {
        if let Some(board) = &case.graph.board {
            assert_eq!(case.answer(), least_throws(board).map(|it| it as i64));
        }
    }
    let mut rules_tried = Vec::new();
    for case in cases::for_part(Part::LeastCost, 7) {
        if let (Some(board), Some(Costs::ByRule(rule))) = (&case.graph.board, case.graph.costs) {
            let route = rule.cheapest_route(board);
            assert_eq!(case.answer(), route.map(|it| rule.total(&it).into()));
            rules_tried.push(rule);
        }
    }
    assert!(rules_tried.contains(&CostRule::Pips) && rules_tried.contains(&CostRule::FreeLadders));
}

#[test]
fn every_search_meets_no_route_no_edges_and_a_goal_that_is_not_the_highest() {
    for part in [Part::FewestEdges, Part::ShortestRoute, Part::LeastCost] {
        let cases = cases::for_part(part, 1);
        assert!(cases.iter().any(|it| it.answer().is_none()));
        assert!(cases.iter().any(|it| it.start == it.goal));
        assert!(cases.iter().any(|it| it.start > it.goal));
    }
}

#[test]
fn a_right_search_passes_in_whatever_order_it_asks() {
    for flaw in [Flaw::None, Flaw::ReadsTheWholeGraphFirst, Flaw::AsksTwice] {
        for &part in Part::VARIANTS {
            assert_eq!(results_of(part, flaw).verdict(), "passed", "{flaw:?}");
        }
    }
}

#[test]
fn any_shortest_route_is_right_and_no_other_list_is() {
    let case = cases::for_part(Part::ShortestRoute, 1).into_iter();
    let case = case.filter(|it| it.graph.name == "bus map").nth(1).unwrap();
    let is_right = |route: &[i64]| {
        let trial = Trial {
            part: Part::ShortestRoute,
            case: case.clone(),
            calls: Vec::new(),
            reply: Reply::List(route.into()),
        };
        trial.is_right()
    };
    assert!(is_right(&[6, 4, 1, 2]) && is_right(&[6, 3, 5, 2]));
    for wrong in [&[6, 4, 3, 2][..], &[6, 3, 5, 4, 1, 2], &[2, 1, 4, 6], &[]] {
        assert!(!is_right(wrong), "{wrong:?}");
    }
}

#[test]
fn a_part_that_is_not_started_is_no_pass_and_no_failure() {
    let results = results_of(Part::FewestEdges, Flaw::NotStarted);
    let verdicts = [
        ("one_throw", "passed"),
        ("fewest_edges", "not-started"),
        ("shortest_route", "passed"),
    ];
    assert_eq!(results.verdicts(), verdicts);
    assert_eq!((results.verdict(), results.failed()), ("not-started", 0));
    assert!(!results.has_passed());
}

#[test]
fn each_starter_is_recognised_and_has_a_placeholder_in_each_part() {
    for &exercise in Exercise::VARIANTS {
        for &language in Language::VARIANTS {
            let starter = language.starter(exercise, "a b");
            assert_eq!(parts_in(&starter), exercise.parts());
            let line_of = |&part| language.placeholder_in(&starter, part).unwrap().number;
            let lines: Vec<usize> = exercise.parts().iter().map(line_of).collect();
            assert!(lines.is_sorted_by(|a, b| a < b), "{language:?}: {lines:?}");
        }
    }
}

#[test]
fn other_homework_is_not_taken_for_an_exercise() {
    for text in [
        "def shortest_route(board):",
        "def one_throw(square, roll):",
        "int minThrows(int[] moves, int n) {",
        "fewest_edges = 3",
    ] {
        assert_eq!(parts_in(text), [], "{text}");
    }
    assert_eq!(parts_in("def fewest_edges(a, b, f)").len(), 3);
}

#[test]
fn only_a_plain_file_name_gets_into_a_starter() {
    let starter = |name| Language::Java.starter(Exercise::Bfs, name);
    assert!(starter("Mine.java").contains("java Mine.java"));
    assert_eq!(starter(r"\u000a.java"), starter("search.java"));
}

#[test]
fn the_report_on_a_stack() {
    let report = results_of(Part::FewestEdges, Flaw::Stack).report("search.py");
    let (last, rest) = report.split_last().unwrap();
    assert!(last.ends_with(&LessonScene::Stack.command()));
    insta::assert_snapshot!(rest.join("\n"));
}
