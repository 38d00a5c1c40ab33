//! Stepping through what a student's function did on one graph.
//!
//! A search has a step for each call, and a last one for its return. `one_throw` has a step for
//! each square. Only what we saw is marked: no queue, and none of the program's distances.

use super::Part;
use super::calls::Calls;
use super::graph::{Graph, Vertex};
use super::results::Example;
use super::trial::{MOST_CALLS_KEPT, Reply, Trial};
use crate::board::{Square, Throw};
use crate::picture::marking::Marking;
use crate::picture::tile::{Note, Shade};
use crate::playback::RollOutcome;
use crate::words::{counted, grouped, joined};

pub struct Replay {
    /// There is at least one.
    examples: Vec<Example>,
    position: usize,
}

/// One of a search's calls, for a list of them.
pub struct CallSeen {
    pub vertex: Vertex,
    /// How far the vertex really is: `2` or `$7`.
    pub distance: String,
    pub layer: Option<u32>,
}

impl Replay {
    /// Starts where the function first goes wrong. If it never does, a search starts at its end.
    pub fn new(examples: Vec<Example>) -> Option<Self> {
        let is_a_search = examples.first()?.trial.part != Part::OneThrow;
        let mut replay = Self {
            examples,
            position: 0,
        };
        let otherwise = if is_a_search { replay.last() } else { 0 };
        replay.position = replay.first_wrong().unwrap_or(otherwise);
        Some(replay)
    }

    pub fn position(&self) -> usize {
        self.position
    }

    pub fn last(&self) -> usize {
        if self.is_a_search() {
            self.trial().calls.len()
        } else {
            self.examples.len() - 1
        }
    }

    pub fn go_to(&mut self, position: usize) {
        self.position = position.min(self.last());
    }

    pub fn first_wrong(&self) -> Option<usize> {
        if self.is_a_search() {
            Some(self.example().diagnosis.as_ref()?.step)
        } else {
            self.examples.iter().position(|it| it.diagnosis.is_some())
        }
    }

    /// Whether the diagnosis is about the step that is showing.
    pub fn is_at_the_fault(&self) -> bool {
        let diagnosis = self.example().diagnosis.as_ref();
        diagnosis.is_some_and(|it| !self.is_a_search() || it.step == self.position)
    }

    pub fn example(&self) -> &Example {
        &self.examples[self.position.min(self.examples.len() - 1)]
    }

    pub fn graph(&self) -> &Graph {
        &self.trial().case.graph
    }

    fn trial(&self) -> &Trial {
        &self.example().trial
    }

    fn is_a_search(&self) -> bool {
        self.examples[0].trial.part != Part::OneThrow
    }

    /// The calls up to this step, the first first.
    pub fn calls_so_far(&self) -> Vec<CallSeen> {
        let calls = Calls::of(self.trial());
        let seen = |&vertex: &Vertex| CallSeen {
            vertex,
            distance: (calls.distance(vertex))
                .map_or("-".to_owned(), |it| calls.graph.distance_label(it)),
            layer: calls.layer(vertex),
        };
        let so_far = calls.vertices.iter().take(self.position + 1);
        so_far.map(seen).collect()
    }

    /// What happens at this step.
    pub fn sentence(&self) -> String {
        let trial = self.trial();
        if !self.is_a_search() {
            return format!("From {}, it {}.", trial.case.start, trial.what_it_did());
        }
        let (calls, is_cut_short) = (trial.calls.len(), trial.calls.len() == MOST_CALLS_KEPT);
        let Some(&vertex) = trial.calls.get(self.position) else {
            return if is_cut_short {
                let calls = grouped(calls as u64);
                format!("Only {calls} calls are kept. It {}.", trial.what_it_did())
            } else {
                let calls = counted(calls, "call");
                format!("After {calls}, it {}.", trial.what_it_did())
            };
        };
        format!(
            "Call {} of {}{}: {}({vertex}) gives [{}]",
            grouped(self.position as u64 + 1),
            grouped(calls as u64),
            if is_cut_short { "+" } else { "" },
            trial.part.last_parameter(),
            joined(self.graph().edge_labels(vertex), ", "),
        )
    }

    pub fn key_to_marks(&self) -> &'static str {
        if self.is_a_search() {
            "bright: waiting  #n: its nth call"
        } else {
            "bright: in its list"
        }
    }

    /// How each square of a board, or each vertex of another graph, looks at this step.
    pub fn marking(&self) -> Marking {
        if self.is_a_search() {
            self.marking_of_a_search()
        } else {
            self.marking_of_a_throw()
        }
    }

    fn marking_of_a_search(&self) -> Marking {
        let trial = self.trial();
        let calls = Calls::of(trial);
        let made = (self.position + 1).min(calls.end());
        let mut marking = Marking::default();

        for vertex in calls.waiting_before(made) {
            marking.of(vertex).shade = Shade::Waiting(calls.layer(vertex));
        }
        for (step, &vertex) in calls.vertices[..made].iter().enumerate() {
            if calls.first_expanded(vertex) == Some(step) {
                let mark = marking.of(vertex);
                mark.shade = Shade::Done(calls.layer(vertex));
                mark.count = Some(match calls.times_expanded(vertex, made) {
                    1 => format!("#{}", step + 1),
                    times => format!("{times}×"),
                });
            }
        }
        match calls.vertices.get(self.position) {
            Some(&vertex) => {
                marking.pick_out(vertex, calls.graph.board.as_ref());
                // At the fault, the missed square is the one thing to see.
                let is_new = |step| step == self.position && !self.is_at_the_fault();
                for given in calls.all_given().iter().filter(|it| is_new(it.step)) {
                    marking.of(given.vertex).note = Some(Note::Added(RollOutcome::New));
                }
            }
            None => marking.draw_line(route_returned(trial)),
        }
        let diagnosis = self.example().diagnosis.as_ref();
        if let Some(missed) = diagnosis.and_then(|it| it.missed)
            && self.is_at_the_fault()
        {
            marking.of(missed).note = Some(match trial.part {
                Part::LeastCost => Note::Missed,
                _ => Note::ChoiceOfBfs,
            });
        }
        marking
    }

    fn marking_of_a_throw(&self) -> Marking {
        let trial = self.trial();
        let mut marking = Marking::default();
        marking.of(trial.case.start).shade = Shade::Done(Some(0));
        marking.pick_out(trial.case.start, self.graph().board.as_ref());
        let Reply::List(ends) = &trial.reply else {
            return marking;
        };
        let right_ends = trial.right_ends();
        for &end in ends {
            let mark = marking.of(end);
            mark.shade = Shade::Waiting(Some(1));
            mark.note = (!right_ends.contains(&end)).then_some(Note::Wrong);
        }
        for &missed in right_ends.iter().filter(|it| !ends.contains(it)) {
            marking.of(missed).note = Some(Note::Missed);
        }
        marking
    }
}

/// The throws of the list that it returned, for as long as they follow on from the start.
fn route_returned(trial: &Trial) -> Vec<Throw> {
    let (Reply::List(route), Some(board)) = (&trial.reply, &trial.case.graph.board) else {
        return Vec::new();
    };
    if route.first() != Some(&trial.case.start) {
        return Vec::new();
    }
    let throw = |pair: &[Vertex]| {
        let [from, to] = [pair[0], pair[1]].map(|it| Square::try_from(it).ok());
        board.throw_between(from?, to?)
    };
    route.windows(2).map_while(throw).collect()
}
