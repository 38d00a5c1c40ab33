//! Listens to a search and writes down what it reports.

use std::collections::VecDeque;

use super::recording::{NEVER, NO_ENTRY};
use super::{Entry, EntryId, Recording};
use crate::board::{Board, BySquare, Square};
use crate::search::{Outcome, Route, Step, Variant};

impl Recording {
    /// Runs a search on `board` and records it.
    pub fn of(board: &Board, variant: Variant) -> Self {
        let mut recorder = Recorder::new(board, variant);
        variant.run(board, |step| recorder.hear(step));
        recorder.finish()
    }
}

struct Recorder {
    recording: Recording,
    /// The entries that the search is holding, oldest first.
    waiting: VecDeque<EntryId>,
    /// The entry that the search took out last.
    current: EntryId,
    step: u32,
}

impl Recorder {
    fn new(board: &Board, variant: Variant) -> Self {
        // Growing a huge list step by step would stall the other threads' use of memory.
        let expected = board.squares() as usize + 1;
        let recording = Recording {
            board: board.clone(),
            variant,
            entries: Vec::with_capacity(expected),
            taken_at: Vec::with_capacity(expected),
            visits: Vec::with_capacity(expected),
            first_entry: BySquare::filled(NO_ENTRY, board.squares()),
            end_step: 0,
            outcome: Outcome::NoRoute,
        };
        let mut recorder = Self {
            recording,
            waiting: VecDeque::new(),
            current: 0,
            step: 0,
        };
        recorder.add(board.start(), 0);
        recorder
    }

    fn hear(&mut self, step: Step) {
        match step {
            Step::Dequeued(_) => {
                self.step += 1;
                if let Some(oldest) = self.waiting.pop_front() {
                    self.take(oldest);
                }
            }
            Step::Popped(_) => {
                self.step += 1;
                if let Some(newest) = self.waiting.pop_back() {
                    self.take(newest);
                }
            }
            Step::PastTheEnd(_) | Step::AlreadySeen(_) => self.step += 1,
            Step::Added(throw) => {
                self.step += 1;
                self.add(throw.to, self.recording.entry(self.current).throws + 1);
            }
            Step::Finished => {
                let route = Route::new(self.recording.way_to(self.current));
                self.recording.outcome = Outcome::Found(route);
            }
            Step::GaveUp => self.recording.outcome = Outcome::GaveUp,
        }
    }

    fn add(&mut self, square: Square, throws: u32) {
        let recording = &mut self.recording;
        let id = recording.entries.len() as EntryId;
        recording.entries.push(Entry {
            square,
            throws,
            parent: self.current,
            added_at: self.step,
        });
        recording.taken_at.push(NEVER);
        if recording.first_entry[square] == NO_ENTRY {
            recording.first_entry[square] = id;
        }
        self.waiting.push_back(id);
    }

    fn take(&mut self, id: EntryId) {
        self.recording.taken_at[id as usize] = self.step;
        self.recording.visits.push(id);
        self.current = id;
    }

    fn finish(self) -> Recording {
        let end_step = match self.recording.outcome {
            Outcome::Found(_) => self.step,
            // Finding that it cannot go on is a step of its own.
            Outcome::NoRoute | Outcome::GaveUp => self.step + 1,
        };
        Recording {
            end_step,
            ..self.recording
        }
    }
}
