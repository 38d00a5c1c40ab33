//! All that is said about one moment of a search, as plain data.
//!
//! The terminal's panel, the slides and the web page each draw a [`Moment`], so they agree.

use super::{CodeLine, EntryId, Event, Frontier, Player, RollResult, StepSize, pseudocode};
use crate::board::Throw;
use crate::words::{cost_label, grouped, jump_label};

/// No list has room for more of a route than this.
const MOST_THROWS: usize = 40;
const ROUTE_HEADING: &str = "The route";

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Moment {
    /// The search's name: `BFS`.
    pub search: &'static str,
    /// `Step 7 of 12`, or `Step 7` while the answer is hidden.
    pub progress: String,
    /// What has just happened.
    pub sentence: String,
    /// `Rolls from 15`, `This sequence` or `The route`. It is empty if there are no rolls to list.
    pub rolls_heading: String,
    pub rolls: Vec<TriedRoll>,
    pub frontier: Frontier,
    /// Whether the nearest square was taken out. It is the point when one was missed.
    pub invariant: Option<Remark>,
    pub work: Remark,
    pub code: Vec<CodeLine>,
    /// The pseudocode's variables: those of the square, and then those of the roll.
    pub variables: [String; 2],
}

/// A line that is shown when it is asked for, or when it is the point of the step.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Remark {
    pub text: String,
    pub is_the_point: bool,
    /// It says that the search has gone wrong.
    pub is_warning: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct TriedRoll {
    pub throw: Throw,
    pub outcome: RollOutcome,
    /// If costs are shown, this is the cost of getting this way to where the throw ends. On a line
    /// it is the cost of the throw alone.
    pub cost: Option<u32>,
    /// The last press tried this roll and no other.
    pub is_latest: bool,
}

/// What the search made of a roll.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum RollOutcome {
    New,
    /// Dijkstra had seen the square, but this way costs less.
    Cheaper,
    /// `mark-late` queues a square that is in the queue already.
    Again,
    Seen,
    NoCheaper,
    PastTheEnd,
    /// It is a piece of the route, or of the sequence that brute force is trying.
    OnTheLine,
}

impl Moment {
    /// The remarks that are the point of this step or, if they are asked for, all of them.
    pub fn remarks(&self, is_asked: bool) -> impl Iterator<Item = &Remark> {
        let all = self.invariant.iter().chain([&self.work]);
        all.filter(move |remark| is_asked || remark.is_the_point)
    }

    /// The rolls for a list of this many rows. Of a route they are the first, and otherwise the last.
    pub fn listed_rolls(&self, rows: usize) -> &[TriedRoll] {
        let left_out = self.rolls.len().saturating_sub(rows);
        match self.rolls_heading.as_str() {
            ROUTE_HEADING => &self.rolls[..self.rolls.len() - left_out],
            _ => &self.rolls[left_out..],
        }
    }
}

impl RollOutcome {
    pub fn is_added(self) -> bool {
        matches!(self, Self::New | Self::Cheaper | Self::Again)
    }

    pub fn word(self) -> &'static str {
        match self {
            Self::New => "new",
            Self::Cheaper => "cheaper",
            Self::Again => "again",
            Self::Seen => "seen",
            Self::NoCheaper => "no gain",
            Self::PastTheEnd => "too far",
            Self::OnTheLine => "",
        }
    }
}

impl TriedRoll {
    /// `$6 new`, or just `new`.
    pub fn result(&self) -> String {
        let cost = self.cost.map(cost_label).unwrap_or_default();
        format!("{cost} {}", self.outcome.word()).trim().into()
    }

    /// `6`, or `5 ▲14` if the throw takes a jump.
    pub fn destination(&self) -> String {
        match self.throw.jump() {
            Some(jump) => format!("{} {}", jump.from, jump_label(jump)),
            None => self.throw.to.to_string(),
        }
    }
}

impl Player {
    pub fn moment(&self) -> Moment {
        let progress = if self.is_answer_hidden() {
            format!("Step {}", self.step())
        } else {
            format!("Step {} of {}", self.step(), self.last_step())
        };
        let mut rolls = self.tried_rolls();
        let rolls_heading = match (self.expanding(), self.line()) {
            (Some(id), []) if !self.holds_a_path() && !matches!(self.event(), Event::Finish(_)) => {
                format!("Rolls from {}", self.square_of(id))
            }
            (_, []) => String::new(),
            (expanding, throws) => {
                rolls = self.line_as_rolls(throws);
                expanding.map_or(ROUTE_HEADING, |_| "This sequence").into()
            }
        };
        Moment {
            search: self.description().title,
            progress,
            sentence: self.sentence(),
            rolls_heading,
            rolls,
            frontier: self.frontier(),
            invariant: self.invariant(),
            work: self.work_so_far(),
            code: pseudocode::lines(self),
            variables: pseudocode::variables(self),
        }
    }

    /// A route may have millions of throws. The walk back is at its first, and brute force at its last.
    fn line_as_rolls(&self, throws: &[Throw]) -> Vec<TriedRoll> {
        let skipped = match self.expanding() {
            Some(_) => throws.len().saturating_sub(MOST_THROWS),
            None => 0,
        };
        let roll = |&throw: &Throw| TriedRoll {
            throw,
            outcome: RollOutcome::OnTheLine,
            cost: self.shown_cost(throw),
            is_latest: false,
        };
        throws[skipped..]
            .iter()
            .take(MOST_THROWS)
            .map(roll)
            .collect()
    }

    /// The rolls that have been tried so far from the square that is being expanded. Brute force
    /// has none, because its rolls are those of its path.
    pub fn tried_rolls(&self) -> Vec<TriedRoll> {
        let Some(id) = self.expanding().filter(|_| !self.holds_a_path()) else {
            return Vec::new();
        };
        let recording = self.recording();
        let rolls = recording.rolls_during(recording.taken_at(id)..self.position() + 1);
        let mut tried: Vec<TriedRoll> = rolls
            .into_iter()
            .map(|(throw, result)| self.tried_roll(id, throw, result))
            .collect();
        if let Some(last) = tried.last_mut() {
            last.is_latest = self.summed_up().is_none();
        }
        tried
    }

    fn tried_roll(&self, from: EntryId, throw: Throw, result: RollResult) -> TriedRoll {
        let recording = self.recording();
        let uses_costs = self.description().uses_costs;
        let outcome = match result {
            RollResult::Added(id) if !self.is_repeat(id) => RollOutcome::New,
            RollResult::Added(_) if uses_costs => RollOutcome::Cheaper,
            RollResult::Added(_) => RollOutcome::Again,
            RollResult::AlreadySeen if uses_costs => RollOutcome::NoCheaper,
            RollResult::AlreadySeen => RollOutcome::Seen,
            RollResult::PastTheEnd => RollOutcome::PastTheEnd,
        };
        let cost = self
            .shown_cost(throw)
            .filter(|_| result != RollResult::PastTheEnd);
        TriedRoll {
            throw,
            outcome,
            cost: cost.map(|cost| recording.entry(from).cost + cost),
            is_latest: false,
        }
    }

    /// The counts that show that BFS is O(N). At the end, any other search's verdict has them.
    fn work_so_far(&self) -> Remark {
        let work = self.recording().work_at(self.position());
        let rolls = if work.rolls_tried == 1 {
            "roll"
        } else {
            "rolls"
        };
        let mut text = format!(
            "So far: {} taken out, {} {rolls} tried",
            grouped(work.squares_taken),
            grouped(work.rolls_tried)
        );
        if self.description().expands_once {
            text += &format!(" ≤ {}×{}", self.board().die(), self.board().squares());
        }
        let is_over = self.position() == self.last_position();
        Remark {
            text,
            is_the_point: (is_over && self.verdict.is_none())
                || self.summed_up() == Some(StepSize::Length),
            is_warning: false,
        }
    }
}
