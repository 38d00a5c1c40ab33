//! The list of rolls beside a search: where each ends, and what the search made of it.

use super::{EntryId, Event, Player, RollResult};
use crate::board::{Square, Throw};
use crate::words::table::{Align, Cell, Column, Emphasis, Table};
use crate::words::{cost_label, jump_label};

/// No list has room for more of a route than this.
const MOST_THROWS: usize = 40;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct RollList {
    pub subject: ListOf,
    pub rolls: Vec<TriedRoll>,
    /// A long route has more throws than are listed.
    is_excerpt: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ListOf {
    Nothing,
    RollsFrom(Square),
    /// The throws that brute force is trying.
    Sequence,
    Route,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct TriedRoll {
    pub throw: Throw,
    pub outcome: RollOutcome,
    /// If costs are shown, this is the whole cost of this way from the start to where the throw ends.
    pub total_cost: Option<u32>,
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
    /// The search has not decided yet.
    Open,
}

impl RollList {
    pub fn heading(&self) -> String {
        match self.subject {
            ListOf::Nothing => String::new(),
            ListOf::RollsFrom(square) => format!("Rolls from {square}"),
            ListOf::Sequence => "This sequence".into(),
            ListOf::Route => "The route".into(),
        }
    }

    /// A row for each roll. The row in hand is where the search is working, which on the way back
    /// from the finish is the first.
    pub fn table(&self) -> Table {
        let has_costs = self.rolls.iter().any(|roll| roll.total_cost.is_some());
        let mut columns = vec![
            Column::new("roll", Align::Centre),
            Column::new("ends on", Align::Left),
        ];
        columns.extend(has_costs.then(|| Column::new("total", Align::Right)));
        columns.push(Column::default());
        let row = |roll: &TriedRoll| {
            let emphasis = match roll.outcome.is_skipped() {
                true => Emphasis::Faint,
                false => Emphasis::Plain,
            };
            let total = roll.total_cost.map(cost_label).unwrap_or_default();
            let mut words = vec![roll.throw.roll.to_string(), roll.destination()];
            words.extend(has_costs.then_some(total));
            let cell = |words| Cell::new(words).with_emphasis(emphasis);
            let mut cells: Vec<Cell> = words.into_iter().map(cell).collect();
            cells.push(match roll.outcome.word() {
                word if roll.outcome.is_added() => Cell::new(word).with_emphasis(Emphasis::Changed),
                word => cell(word.into()),
            });
            cells
        };
        Table {
            columns,
            rows: self.rolls.iter().map(row).collect(),
            has_row_headings: false,
            row_in_hand: match self.subject {
                ListOf::Sequence => self.rolls.len().checked_sub(1),
                _ => self.rolls.iter().position(|roll| roll.is_latest),
            },
            is_excerpt: self.is_excerpt,
        }
    }
}

impl RollOutcome {
    pub fn is_added(self) -> bool {
        matches!(self, Self::New | Self::Cheaper | Self::Again)
    }

    pub fn is_skipped(self) -> bool {
        matches!(self, Self::Seen | Self::NoCheaper | Self::PastTheEnd)
    }

    pub fn word(self) -> &'static str {
        match self {
            Self::New => "new",
            Self::Cheaper => "cheaper",
            Self::Again => "again",
            Self::Seen => "seen",
            Self::NoCheaper => "no gain",
            Self::PastTheEnd => "too far",
            Self::OnTheLine | Self::Open => "",
        }
    }
}

impl TriedRoll {
    /// A throw that is shown before the search has made anything of it.
    pub fn open(throw: Throw) -> Self {
        Self {
            throw,
            outcome: RollOutcome::Open,
            total_cost: None,
            is_latest: true,
        }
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
    pub(super) fn roll_list(&self) -> RollList {
        let is_finished = matches!(self.event(), Event::Finish(_));
        let subject = match (self.expanding(), self.line()) {
            (Some(id), []) if !self.holds_a_path() && !is_finished => {
                ListOf::RollsFrom(self.square_of(id))
            }
            (_, []) => ListOf::Nothing,
            (Some(_), _) => ListOf::Sequence,
            (None, _) => ListOf::Route,
        };
        // A route may have millions of throws. The walk back is at its first, and brute force at its last.
        let left_out = self.line().len().saturating_sub(MOST_THROWS);
        let rolls = match subject {
            ListOf::Nothing | ListOf::RollsFrom(_) => self.tried_rolls(),
            ListOf::Sequence => self.line_as_rolls().skip(left_out).collect(),
            ListOf::Route => self.line_as_rolls().take(MOST_THROWS).collect(),
        };
        RollList {
            subject,
            rolls,
            is_excerpt: left_out > 0,
        }
    }

    fn line_as_rolls(&self) -> impl Iterator<Item = TriedRoll> {
        let first_square = self.line().first().map(|throw| throw.from);
        let known = first_square.and_then(|square| self.known_of(square));
        let mut total = known.map_or(0, |known| known.cost);
        self.line().iter().map(move |&throw| {
            total += self.search().costs.cost_of(throw);
            TriedRoll {
                throw,
                outcome: RollOutcome::OnTheLine,
                total_cost: self.shows_costs().then_some(total),
                is_latest: false,
            }
        })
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
        if let Some(throw) = self.throw_under_way() {
            tried.push(TriedRoll::open(throw));
        } else if let Some(last) = tried.last_mut() {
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
            total_cost: cost.map(|cost| recording.entry(from).cost + cost),
            is_latest: false,
        }
    }
}
