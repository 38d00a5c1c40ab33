//! The search as pseudocode. For BFS it is `search/bfs.rs`, line for line.

use super::{Event, Player, RollResult, StepSize};
use crate::search::Variant;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Line {
    SetStartDistance,
    QueueStart,
    Loop,
    TakeOut,
    /// Only `mark-late` has this line.
    MarkTaken,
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

const BFS: [Line; 13] = [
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

const MARK_LATE: [Line; 11] = [
    Line::QueueStart,
    Line::Loop,
    Line::TakeOut,
    Line::MarkTaken,
    Line::StopAtLast,
    Line::EachRoll,
    Line::Jump,
    Line::SkipPastTheEnd,
    Line::SkipSeen,
    Line::Add,
    Line::NoRoute,
];

pub fn lines(variant: Variant) -> &'static [Line] {
    match variant {
        Variant::Bfs | Variant::Stack => &BFS,
        Variant::MarkLate => &MARK_LATE,
    }
}

impl Line {
    /// Whether this is the line that makes the variant differ from BFS.
    pub fn is_the_change(self, variant: Variant) -> bool {
        matches!(
            (self, variant),
            (Self::TakeOut, Variant::Stack) | (Self::MarkTaken, Variant::MarkLate)
        )
    }

    pub fn text(self, variant: Variant, die: u32) -> String {
        // A square that is not yet marked has no distance, so its distance travels with it.
        let is_late = variant == Variant::MarkLate;
        let text = match self {
            Self::QueueStart if is_late => "queue = [(start, 0)]",
            Self::TakeOut if is_late => "  s, d = queue.pop_front()",
            Self::Add if is_late => "    queue.push((t, d + 1))",
            Self::TakeOut if variant == Variant::Stack => "  s = queue.pop_back()",
            Self::MarkTaken => "  dist[s] = d",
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

/// The lines that did the work of the player's step. A variant may lack some of them.
pub fn current_lines(player: &Player) -> Vec<Line> {
    match player.event() {
        Event::Start => vec![Line::SetStartDistance, Line::QueueStart],
        Event::Take(_) => vec![Line::TakeOut, Line::MarkTaken],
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
        Event::GaveUp => vec![Line::Loop],
        Event::RanOut => vec![Line::NoRoute],
    }
}

/// The variables that have a value at the player's step: those of the square, then of the roll.
pub fn variables(player: &Player) -> [String; 2] {
    let Some(id) = player.expanding() else {
        return [String::new(), String::new()];
    };
    let entry = player.recording().entry(id);
    let distance = if player.variant() == Variant::MarkLate {
        "d"
    } else {
        "dist[s]"
    };
    let of_roll = match player.event() {
        Event::Roll(_, throw, _) => format!("roll = {}   t = {}", throw.roll, throw.to),
        _ => String::new(),
    };
    [
        format!("s = {}   {distance} = {}", entry.square, entry.throws),
        of_roll,
    ]
}
