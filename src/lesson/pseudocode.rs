//! The search as pseudocode. It is `search/bfs.rs`, line for line.

use super::{Event, Player, RollResult, StepSize};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Line {
    SetStartDistance,
    QueueStart,
    Loop,
    TakeOut,
    StopAtLast,
    EachRoll,
    Jump,
    SkipPastTheEnd,
    SkipSeen,
    SetDistance,
    SetParent,
    Add,
    NoRoute,
}

pub const BFS: [Line; 13] = [
    Line::SetStartDistance,
    Line::QueueStart,
    Line::Loop,
    Line::TakeOut,
    Line::StopAtLast,
    Line::EachRoll,
    Line::Jump,
    Line::SkipPastTheEnd,
    Line::SkipSeen,
    Line::SetDistance,
    Line::SetParent,
    Line::Add,
    Line::NoRoute,
];

impl Line {
    pub fn text(self, die: u32) -> String {
        let text = match self {
            Self::SetStartDistance => "dist[start] = 0",
            Self::QueueStart => "queue = [start]",
            Self::Loop => "while queue is not empty:",
            Self::TakeOut => "  s = queue.pop_front()",
            Self::StopAtLast => "  if s == last: walk back",
            Self::EachRoll => return format!("  for roll in 1 to {die}:"),
            Self::Jump => "    t = jump(s + roll)",
            Self::SkipPastTheEnd => "    if t > last: skip",
            Self::SkipSeen => "    if t in dist: skip",
            Self::SetDistance => "    dist[t] = dist[s] + 1",
            Self::SetParent => "    parent[t] = s",
            Self::Add => "    queue.push_back(t)",
            Self::NoRoute => "return -1",
        };
        text.into()
    }
}

/// The lines that did the work of the player's step.
pub fn current_lines(player: &Player) -> Vec<Line> {
    match player.event() {
        Event::Start => vec![Line::SetStartDistance, Line::QueueStart],
        Event::Take(_) => vec![Line::TakeOut],
        Event::Roll(..) if player.is_summing_up() => match player.size() {
            StepSize::Layer => vec![Line::Loop],
            StepSize::Roll | StepSize::Square => vec![Line::EachRoll],
        },
        Event::Roll(_, throw, result) => {
            let mut lines = match result {
                RollResult::PastTheEnd => vec![Line::SkipPastTheEnd],
                RollResult::AlreadySeen => vec![Line::SkipSeen],
                RollResult::Added(_) => vec![Line::SetDistance, Line::SetParent, Line::Add],
            };
            if throw.jump().is_some() {
                lines.insert(0, Line::Jump);
            }
            lines
        }
        Event::Finish(_) | Event::WalkBack(_) => vec![Line::StopAtLast],
        Event::RanOut => vec![Line::NoRoute],
    }
}
