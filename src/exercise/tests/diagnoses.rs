//! What is said of each bug.

use super::fake::Flaw::{self, *};
use super::results_of;
use crate::exercise::Part::{self, *};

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
