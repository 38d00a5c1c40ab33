//! Running a search's pseudocode one line at a time.
//!
//! A recording holds events, and each event is the work of a few lines. One of those lines takes a
//! square out or puts one in. Until that line has run, the player shows the event before.

use std::iter;

use super::pseudocode::Stage;
use super::{Event, Player, Position, RollResult};
use crate::board::Throw;
use crate::words::{capitalised, jump_phrase};

/// Where a player stands: after an event, or after one of the lines that make up that event.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Stop {
    pub position: Position,
    /// Which of the event's lines has just run, from 0.
    pub(super) line: Option<usize>,
}

impl Stop {
    pub fn after(position: Position) -> Self {
        Self {
            position,
            line: None,
        }
    }

    fn on_line(position: Position, line: usize) -> Self {
        Self {
            position,
            line: Some(line),
        }
    }
}

/// The stages of the code that run for an event. A search's code need not have every stage.
pub(super) fn stages_of(event: Event) -> &'static [Stage] {
    use Stage::*;
    match event {
        Event::Start => &[Start],
        Event::Take(_) | Event::Finish(_) => &[Loop, Take, Stale, Finish],
        Event::Stale(_) => &[Loop, Take, Stale],
        Event::Roll(.., RollResult::PastTheEnd) => &[EachRoll, Roll, PastTheEnd],
        Event::Roll(.., RollResult::AlreadySeen) => &[EachRoll, Roll, PastTheEnd, Jump, Skip],
        Event::Roll(.., RollResult::Added(_)) => &[
            EachRoll, Roll, PastTheEnd, Jump, Skip, SetDist, SetParent, Add,
        ],
        Event::Return { .. } => &[Return],
        Event::WalkBack(_) => &[Finish],
        Event::RanOut => &[Loop, NoRoute],
        Event::GaveUp => &[Loop],
    }
}

impl Player {
    /// A recursion does not run its lines from the top to the bottom.
    pub fn can_go_by_line(&self) -> bool {
        !self.holds_a_path()
    }

    pub fn go_to_stop(&mut self, stop: Stop) {
        let Some(line) = stop.line.filter(|_| self.can_reach(stop.position)) else {
            return self.go_to(stop.position);
        };
        let has_happened = line >= self.line_that_acts(stop.position);
        self.go_to(stop.position - Position::from(!has_happened));
        self.running = Some(stop);
    }

    pub fn next_line(&mut self) {
        let here = self.running.unwrap_or(Stop::after(self.position()));
        let next = self.stop_after(here);
        if self.can_reach(next.position) {
            self.go_to_stop(next);
        }
    }

    pub fn previous_line(&mut self) {
        let Stop { position, line } = self.running.unwrap_or(Stop::after(self.position()));
        let line = line.unwrap_or(self.last_line(position));
        if line > 0 {
            self.go_to_stop(Stop::on_line(position, line - 1));
        } else if let Some(before) = position.checked_sub(1) {
            self.go_to_stop(Stop::on_line(before, self.last_line(before)));
        }
    }

    /// A stop for each line that runs after `first`, up to the end of `last`. From the start of the
    /// search, it has the code's first line too.
    pub fn line_stops(&self, first: Position, last: Position) -> impl Iterator<Item = Stop> {
        let line = if first == 0 { 0 } else { self.last_line(first) };
        let next = move |&stop: &Stop| Some(self.stop_after(stop)).filter(|it| it.position <= last);
        iter::successors(Some(Stop::on_line(first, line)), next)
    }

    fn stop_after(&self, Stop { position, line }: Stop) -> Stop {
        match line {
            Some(line) if line < self.last_line(position) => Stop::on_line(position, line + 1),
            _ => Stop::on_line(position + 1, 0),
        }
    }

    /// The lines that run for the event at a position: their places in the code, and their stages.
    fn lines_of(&self, position: Position) -> Vec<(usize, Stage)> {
        let stages = stages_of(self.recording().event_at(position));
        let code = self.description().code.iter().map(|&(stage, _)| stage);
        let lines = code.enumerate();
        lines.filter(|(_, stage)| stages.contains(stage)).collect()
    }

    fn last_line(&self, position: Position) -> usize {
        self.lines_of(position).len().saturating_sub(1)
    }

    /// Which of an event's lines changes what the search holds.
    fn line_that_acts(&self, position: Position) -> usize {
        let acts = |&(_, stage): &(usize, Stage)| matches!(stage, Stage::Start | Stage::Take);
        let line = self.lines_of(position).iter().position(acts);
        line.unwrap_or(self.last_line(position))
    }

    /// While the player goes by line: the event that is under way, and its lines that have run.
    pub(super) fn lines_run(&self) -> Option<(Event, Vec<(usize, Stage)>)> {
        let Stop { position, line } = self.running?;
        let mut lines = self.lines_of(position);
        lines.truncate(line? + 1);
        Some((self.recording().event_at(position), lines))
    }

    /// The throw that the code is working on, as far as it has worked out where that ends.
    pub(super) fn throw_under_way(&self) -> Option<Throw> {
        let (Event::Roll(_, throw, result), lines) = self.lines_run()? else {
            return None;
        };
        let is_over = self.running?.position == self.position();
        let has_jump_line = self.description().code.iter().any(|it| it.0 == Stage::Jump);
        match lines.last()?.1 {
            _ if is_over || result == RollResult::PastTheEnd => None,
            Stage::EachRoll | Stage::Roll | Stage::PastTheEnd if has_jump_line => Some(Throw {
                to: throw.landed,
                ..throw
            }),
            _ => Some(throw),
        }
    }

    /// What the line that has just run did. It is `None` if the event's own sentence says that.
    pub(super) fn line_sentence(&self) -> Option<String> {
        let (event, lines) = self.lines_run()?;
        let container = self.description().container.name();
        match (event, lines.last()?.1) {
            (Event::RanOut, Stage::Loop) => Some(format!("The {container} is empty.")),
            (_, Stage::Loop) => Some(format!("The {container} is not empty, so go on.")),
            (Event::Finish(id) | Event::Stale(id), Stage::Take) => {
                Some(format!("Take {} from the {container}.", self.square_of(id)))
            }
            (Event::Take(_) | Event::Finish(_), Stage::Stale) => {
                Some("No cheaper way to s is known, so go on.".into())
            }
            (Event::Take(id), Stage::Finish) => {
                let square = self.square_of(id);
                Some(format!("{square} is not the last square, so go on."))
            }
            (Event::Roll(_, throw, _), stage) if self.running?.position > self.position() => {
                Some(self.roll_line_sentence(throw, stage))
            }
            _ => None,
        }
    }

    fn roll_line_sentence(&self, throw: Throw, stage: Stage) -> String {
        let Throw {
            from, landed, to, ..
        } = throw;
        let (entry, roll) = (self.recording().entry(self.current_entry()), throw.roll);
        let (cost, uses_costs) = (
            self.search().costs.cost_of(throw),
            self.description().uses_costs,
        );
        let total = entry.cost + cost;
        match (stage, throw.jump()) {
            (Stage::EachRoll, _) => format!("Try a roll of {roll} from square {from}."),
            (Stage::Roll, _) if uses_costs => {
                format!("This way to {to} costs {} + {cost} = {total}.", entry.cost)
            }
            (Stage::Roll, _) => format!("The roll lands on {landed}."),
            (Stage::PastTheEnd, _) => format!("{landed} is on the board, so go on."),
            (Stage::Jump, Some(jump)) => {
                let jump = capitalised(&jump_phrase(jump));
                format!("{jump}: the throw ends on {to}, and not on {landed}.")
            }
            (Stage::Jump, None) => format!("No snake or ladder starts on {to}, so t stays {to}."),
            (Stage::Skip, _) => match self.known_of(to).filter(|_| uses_costs) {
                Some(known) => format!("{total} is less than {}, so go on.", known.dist),
                None => format!("{to} has no dist yet, so go on."),
            },
            (Stage::SetDist, _) if uses_costs => format!("{to} now costs {total}."),
            (Stage::SetDist, _) => format!("{to} is one throw further away than {from}."),
            _ => format!("Remember that {to} was reached from {from}."),
        }
    }
}
