//! What is said of each bug.

use strum::VariantArray;

use super::fake::Flaw::{self, *};
use super::results_of;
use crate::analysis::generate::Random;
use crate::exercise::Part::{self, *};
use crate::exercise::graph::{Case, Vertex};
use crate::exercise::results::Example;
use crate::exercise::trial::{Limit, Reply, Trial};
use crate::exercise::{Replay, cases};

/// The bug's name, the step where it shows, and what was seen.
fn diagnosis_of(part: Part, flaw: Flaw) -> String {
    let results = results_of(part, flaw);
    let failing = results.next_part().unwrap();
    assert_eq!(failing.part, part);
    let diagnosis = failing.example.diagnosis.as_ref().unwrap();
    let (name, step, seen) = (diagnosis.bug.name, diagnosis.step, &diagnosis.seen);
    format!("{name} at {step}: {seen}")
}

#[test]
fn each_flaw_is_named_from_its_calls_and_its_answer() {
    let flaws = [
        (OneThrow, IgnoresJumps, "misses-a-jump"),
        (OneThrow, FiveSides, "wrong-rolls"),
        (FewestEdges, Stack, "stack"),
        (FewestEdges, CountsSquares, "counts-squares"),
        (FewestEdges, ReturnsInTheLoop, "stops-early"),
        (FewestEdges, NeverMarks, "never-marks"),
        (FewestEdges, MarksLate, "mark-late"),
        (FewestEdges, NeverPops, "stuck"),
        (FewestEdges, CountsTheStart, "one-too-many"),
        (FewestEdges, IgnoresSnakes, "skips-by-number"),
        (FewestEdges, SkipsAboveTheGoal, "skips-by-number"),
        (FewestEdges, ForgetsNoRoute, "no-route"),
        (FewestEdges, KeepsItsMarks, "stale-state"),
        (ShortestRoute, Stack, "stack"),
        (ShortestRoute, ReturnsInTheLoop, "stops-early"),
        (ShortestRoute, Backwards, "backwards"),
        (ShortestRoute, LacksTheStart, "lacks-an-end"),
        (LeastCost, Queue, "not-the-cheapest"),
        (LeastCost, KeepsTheFirstWay, "keeps-first-way"),
        (LeastCost, StopsOnSight, "stops-on-sight"),
        (LeastCost, NeverMarks, "always-adds"),
    ];
    let mut sentences = Vec::new();
    for (part, flaw, name) in flaws {
        let diagnosis = diagnosis_of(part, flaw);
        assert!(diagnosis.starts_with(name), "{flaw:?}: {diagnosis}");
        sentences.push(format!("{} {diagnosis}", part.name()));
    }
    insta::assert_snapshot!(sentences.join("\n"));
}

/// A program may make any calls and give any reply, even by writing the driver's file itself.
#[test]
fn whatever_a_program_does_is_explained_and_can_be_stepped_through() {
    let mut random = Random::new(37);
    for &part in Part::VARIANTS {
        let cases = cases::for_part(part, 1);
        for case in cases
            .iter()
            .filter(|it| it.graph.edges.len() <= 16)
            .cycle()
            .take(300)
        {
            let calls = random_walk(case, &mut random);
            let number = [i64::MIN, -1, 0, 1, 2, 3, 5, i64::MAX][random.within(0..=7) as usize];
            let replies = [
                Reply::Number(number),
                Reply::List(calls.clone()),
                Reply::List(vec![case.start, number, case.goal]),
                Reply::Other("None".into()),
                Reply::Placeholder,
                Reply::Stopped(Limit::Calls),
            ];
            let trial = Trial {
                part,
                case: case.clone(),
                calls,
                reply: replies[random.within(0..=5) as usize].clone(),
            };
            let example = Example::new(trial.clone(), &[]);
            assert_eq!(example.diagnosis.is_none(), trial.is_right(), "{trial:?}");
            let mut replay = Replay::new(vec![example]).unwrap();
            for position in [0, replay.position(), replay.last()] {
                replay.go_to(position);
                replay.marking();
                assert!(!replay.sentence().is_empty());
            }
        }
    }
}

/// Mostly neighbours of earlier calls, and now and then a number that is no vertex.
fn random_walk(case: &Case, random: &mut Random) -> Vec<Vertex> {
    let (mut calls, mut given) = (Vec::new(), vec![case.start]);
    for _ in 0..random.within(0..=20) {
        let vertex = random.pick(&given).filter(|_| !random.one_in(40));
        let vertex = vertex.unwrap_or(Vertex::MAX);
        given.extend(case.graph.edges_from(vertex).iter().map(|edge| edge.to));
        calls.push(vertex);
    }
    calls
}
