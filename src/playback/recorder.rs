//! Listens to a search and writes down what it reports.
//!
//! It knows nothing of queues, stacks or heaps. It relies only on the order of the reports,
//! which [`Step`] sets out, and panics if a search departs from that.

use std::collections::BTreeSet;

use super::frontier::FrontierIndex;
use super::recording::{NEVER, NO_ENTRY, PositionList, Visit, VisitKind};
use super::{Entry, EntryId, Position, Recording};
use crate::board::{Board, BySquare, Square, Throw};
use crate::search::{Outcome, Search, Step};

impl Recording {
    /// Runs a search on `board` and records it.
    pub fn of(board: &Board, search: impl Into<Search>) -> Self {
        let search = search.into();
        let mut recorder = Recorder::new(board, search);
        let outcome = search.run(board, |step| recorder.hear(step));
        recorder.finish(outcome)
    }
}

pub(super) struct Recorder {
    recording: Recording,
    /// The waiting entries that are not their square's first, by square and then by distance.
    waiting_repeats: BTreeSet<(Square, u32, EntryId)>,
    /// The entry that the search turned to last.
    current: EntryId,
    position: Position,
}

impl Recorder {
    pub fn new(board: &Board, search: Search) -> Self {
        // Growing a huge list bit by bit would stall the other threads' use of memory.
        let expected = board.squares() as usize + 1;
        let recording = Recording {
            board: board.clone(),
            search,
            entries: Vec::with_capacity(expected),
            taken_at: Vec::with_capacity(expected),
            visits: Vec::with_capacity(expected),
            past_the_end: PositionList::default(),
            stale: PositionList::default(),
            returns: PositionList::default(),
            roots: Vec::new(),
            first_entry: BySquare::filled(NO_ENTRY, board.squares()),
            repeats: Vec::new(),
            resumed_visits: Vec::new(),
            frontier_index: FrontierIndex::default(),
            end_position: 0,
            outcome: Outcome::NoRoute,
        };
        let mut recorder = Self {
            recording,
            waiting_repeats: BTreeSet::new(),
            current: 0,
            position: 0,
        };
        recorder.add_root(0);
        recorder
    }

    pub fn hear(&mut self, step: Step) {
        match step {
            Step::Took { square, dist } => self.take_out(square, dist, VisitKind::Take),
            Step::Stale { square, dist } => {
                self.take_out(square, dist, VisitKind::Stale);
                self.recording.stale.push(self.position);
            }
            Step::Returned(square) => self.return_to(square),
            // This is no event of its own, but part of taking out the start, which comes next.
            Step::StartedAgain => self.add_root(self.position + 1),
            Step::PastTheEnd(throw) => {
                self.try_roll(throw);
                self.recording.past_the_end.push(self.position);
            }
            Step::Skipped(throw) => self.try_roll(throw),
            Step::Added(throw) => {
                self.try_roll(throw);
                self.add_child(throw);
            }
            Step::Finished | Step::GaveUp => {}
        }
    }

    fn take_out(&mut self, square: Square, dist: u32, kind: VisitKind) {
        let Some(id) = self.remove_waiting(square, dist) else {
            panic!("the search took out {square} at distance {dist}, which was not waiting");
        };
        self.begin_visit(id, kind);
        self.recording.taken_at[id as usize] = self.position;
    }

    /// Finds the oldest waiting entry that has this square and distance.
    fn remove_waiting(&mut self, square: Square, dist: u32) -> Option<EntryId> {
        let recording = &self.recording;
        let first = recording.first_entry(square)?;
        if recording.taken_at(first) == NEVER && recording.dist(first) == dist {
            return Some(first);
        }
        let candidates = (square, dist, 0)..(square, dist, NO_ENTRY);
        let &(_, _, id) = self.waiting_repeats.range(candidates).next()?;
        self.waiting_repeats.remove(&(square, dist, id));
        Some(id)
    }

    fn return_to(&mut self, square: Square) {
        let parent = self.recording.entry(self.current).parent;
        assert_eq!(
            self.recording.entry(parent).square,
            square,
            "the search returned to a square that it did not come from"
        );
        let visit = self.recording.visits.len() as u32;
        self.recording.resumed_visits.push((parent, visit));
        self.begin_visit(parent, VisitKind::Return);
        self.recording.returns.push(self.position);
    }

    fn begin_visit(&mut self, entry: EntryId, kind: VisitKind) {
        self.position += 1;
        self.current = entry;
        self.recording.visits.push(Visit {
            entry,
            position: self.position,
            kind,
            first_roll: 0,
        });
    }

    /// Stores a visit's first roll, and makes sure that each later one follows from it.
    fn try_roll(&mut self, throw: Throw) {
        self.position += 1;
        let square = self.recording.entry(self.current).square;
        let Some(visit) = self.recording.visits.last_mut() else {
            panic!("the search tried a roll before it took out a square");
        };
        if self.position == visit.position + 1 {
            visit.first_roll = throw.roll as u16;
        }
        assert!(
            throw.from == square && throw.roll == visit.roll_at(self.position),
            "the search tried a roll out of order"
        );
    }

    fn add_root(&mut self, added_at: Position) {
        let id = self.recording.entries.len() as EntryId;
        self.recording.roots.push(id);
        self.add(Entry {
            square: self.recording.board.start(),
            throws: 0,
            cost: 0,
            parent: id,
            roll: 0,
            added_at,
        });
    }

    fn add_child(&mut self, throw: Throw) {
        let parent = self.recording.entry(self.current);
        self.add(Entry {
            square: throw.to,
            throws: parent.throws + 1,
            cost: parent.cost + self.recording.search.costs.cost_of(throw),
            parent: self.current,
            roll: throw.roll,
            added_at: self.position,
        });
    }

    fn add(&mut self, entry: Entry) {
        let recording = &mut self.recording;
        let id = recording.entries.len() as EntryId;
        recording.entries.push(entry);
        recording.taken_at.push(NEVER);
        if recording.first_entry[entry.square] == NO_ENTRY {
            recording.first_entry[entry.square] = id;
        } else {
            recording.repeats.push((entry.square, id));
            let dist = recording.dist(id);
            self.waiting_repeats.insert((entry.square, dist, id));
        }
    }

    fn finish(self, outcome: Outcome) -> Recording {
        let mut recording = self.recording;
        recording.outcome = outcome;
        recording.end_position = match recording.outcome {
            Outcome::Found(_) => self.position,
            // Finding that it cannot go on is an event of its own.
            Outcome::NoRoute | Outcome::GaveUp => self.position + 1,
        };
        recording.repeats.sort_unstable();
        recording.resumed_visits.sort_unstable();
        recording.frontier_index = FrontierIndex::of(&recording);
        recording
    }
}
