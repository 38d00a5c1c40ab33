//! A search's pseudocode, with the lines that have just run, and its variables.

use super::{Description, Event, Player, RollResult, StepSize};
use crate::search::Variant;

/// What a line of pseudocode does. A step lights the lines of the stages that it goes through.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Stage {
    Start,
    Loop,
    Take,
    Stale,
    Finish,
    EachRoll,
    Roll,
    PastTheEnd,
    Jump,
    Skip,
    /// Brute force drops a sequence that has used all its rolls.
    Cut,
    Add,
    Return,
    NoRoute,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct CodeLine {
    pub text: String,
    /// It did the work of the player's step.
    pub is_current: bool,
    /// The search is a broken BFS, and the real one has no such line.
    pub is_changed: bool,
}

pub fn lines(player: &Player) -> Vec<CodeLine> {
    let description = player.description();
    let current = current_stages(player);
    let die = player.board().die().to_string();
    let bfs_code = Description::of(Variant::Bfs).code;
    let shown = |&(stage, text): &(Stage, &'static str)| CodeLine {
        text: text.replace("DIE", &die),
        is_current: current.contains(&stage),
        is_changed: description.is_broken_bfs && !bfs_code.contains(&(stage, text)),
    };
    description.code.iter().map(shown).collect()
}

/// A search's code need not have every stage.
fn current_stages(player: &Player) -> Vec<Stage> {
    if let Some(size) = player.summed_up() {
        return match size {
            StepSize::Roll | StepSize::Square => vec![Stage::EachRoll],
            StepSize::Layer | StepSize::Length => vec![Stage::Loop],
        };
    }
    match player.event() {
        Event::Start => vec![Stage::Start],
        Event::Take(_) => vec![Stage::Take],
        Event::Stale(_) => vec![Stage::Take, Stage::Stale],
        Event::Return { .. } => vec![Stage::Return],
        Event::Roll(_, throw, result) => {
            let ends_the_path = player.holds_a_path() && throw.to == player.board().squares();
            let outcome = match result {
                RollResult::PastTheEnd => Stage::PastTheEnd,
                RollResult::AlreadySeen if player.is_cut_short() => Stage::Cut,
                RollResult::AlreadySeen => Stage::Skip,
                RollResult::Added(_) if ends_the_path => Stage::Finish,
                RollResult::Added(_) => Stage::Add,
            };
            let mut stages = vec![Stage::Roll, outcome];
            stages.extend(throw.jump().map(|_| Stage::Jump));
            stages
        }
        Event::Finish(_) | Event::WalkBack(_) => vec![Stage::Finish],
        Event::GaveUp => vec![Stage::Loop],
        Event::RanOut => vec![Stage::Loop, Stage::NoRoute],
    }
}

/// The variables that have a value at the player's step: those of the square, then of the roll.
pub fn variables(player: &Player) -> [String; 2] {
    let description = player.description();
    let id = match (player.expanding(), player.event()) {
        (Some(id), _) | (None, Event::Stale(id)) => id,
        (None, _) => return [String::new(), String::new()],
    };
    let of_throw = match player.event() {
        Event::Roll(_, throw, _) if player.summed_up().is_none() => {
            (description.throw_variables)(player, id, throw)
        }
        _ => String::new(),
    };
    [(description.square_variables)(player, id), of_throw]
}
