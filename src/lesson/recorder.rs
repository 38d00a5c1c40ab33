//! Listens to a search and writes down what it reports.

use std::collections::VecDeque;

use super::recording::{NEVER, NO_ENTRY};
use super::{Entry, EntryId, Recording};
use crate::board::{Board, BySquare, Square};
use crate::search::{Goal, Route, Step, Until, bfs};

impl Recording {
    /// Runs the search on `board`, trying every face of the die as the pseudocode does.
    pub fn of(board: &Board) -> Self {
        let mut recorder = Recorder::new(board);
        let goal = Goal::on(board, Until::FinishDequeued);
        bfs(
            goal,
            |square| board.every_roll_from(square),
            |step| recorder.hear(step),
        );
        recorder.finish(board)
    }
}

struct Recorder {
    recording: Recording,
    /// The entries that the search is holding, oldest first.
    waiting: VecDeque<EntryId>,
    /// The entry that the search took out last.
    current: EntryId,
    step: u32,
    has_finished: bool,
}

impl Recorder {
    fn new(board: &Board) -> Self {
        // Growing a huge list step by step would stall the other threads' use of memory.
        let expected = board.squares() as usize + 1;
        let recording = Recording {
            entries: Vec::with_capacity(expected),
            taken_at: Vec::with_capacity(expected),
            visits: Vec::with_capacity(expected),
            latest_entry: BySquare::filled(NO_ENTRY, board.squares()),
            end_step: 0,
            route: None,
        };
        let mut recorder = Self {
            recording,
            waiting: VecDeque::new(),
            current: 0,
            step: 0,
            has_finished: false,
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
            Step::PastTheEnd(_) | Step::AlreadySeen(_) => self.step += 1,
            Step::Added(throw) => {
                self.step += 1;
                self.add(throw.to, self.recording.entry(self.current).throws + 1);
            }
            Step::Finished => self.has_finished = true,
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
            earlier: recording.latest_entry[square],
        });
        recording.taken_at.push(NEVER);
        recording.latest_entry[square] = id;
        self.waiting.push_back(id);
    }

    fn take(&mut self, id: EntryId) {
        self.recording.taken_at[id as usize] = self.step;
        self.recording.visits.push(id);
        self.current = id;
    }

    fn finish(self, board: &Board) -> Recording {
        let mut recording = self.recording;
        if self.has_finished {
            let mut throws: Vec<_> = recording.way_back(self.current, board).collect();
            throws.reverse();
            recording.route = Some(Route::new(throws));
            recording.end_step = self.step;
        } else {
            // Finding that nothing is left is a step of its own.
            recording.end_step = self.step + 1;
        }
        recording
    }
}
