//! A search's pseudocode, with the lines that have just run, and its variables.

use std::fmt;

use super::line_by_line::stages_of;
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
    SetDist,
    SetParent,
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

/// It displays as `dist[s] = 2`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Variable {
    pub name: &'static str,
    pub value: u32,
    /// The line that has just run gave it this value.
    pub is_new: bool,
}

/// The stage of the code that sets a variable, the variable's name, and its value.
pub(super) type Assignment = (Stage, &'static str, u32);

impl fmt::Display for Variable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} = {}", self.name, self.value)
    }
}

pub fn lines(player: &Player) -> Vec<CodeLine> {
    let description = player.description();
    let current = current_stages(player);
    let die = player.board().die().to_string();
    let bfs_code = Description::of(Variant::Bfs).code;
    let running = player.lines_run().and_then(|(_, mut lines)| lines.pop());
    let shown = |(index, &(stage, text)): (usize, &(Stage, &'static str))| CodeLine {
        text: text.replace("DIE", &die),
        is_current: running.map_or(current.contains(&stage), |(line, _)| line == index),
        is_changed: description.is_broken_bfs && !bfs_code.contains(&(stage, text)),
    };
    description.code.iter().enumerate().map(shown).collect()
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
            if outcome == Stage::Add {
                stages.extend([Stage::SetDist, Stage::SetParent]);
            }
            stages
        }
        Event::Finish(_) | Event::WalkBack(_) => vec![Stage::Finish],
        Event::GaveUp => vec![Stage::Loop],
        Event::RanOut => vec![Stage::Loop, Stage::NoRoute],
    }
}

/// The variables that have a value where the player stands: those of the square, then of the roll.
pub fn variables(player: &Player) -> Vec<Variable> {
    let (event, stages_run, latest) = match player.lines_run() {
        Some((event, lines)) => {
            let stages: Vec<Stage> = lines.iter().map(|&(_, stage)| stage).collect();
            (event, stages.clone(), stages.last().copied())
        }
        None if player.summed_up().is_some() => (player.event(), Vec::new(), None),
        None => (player.event(), stages_of(player.event()).to_vec(), None),
    };
    let id = match (player.expanding(), player.event()) {
        (Some(id), _) | (None, Event::Stale(id)) => id,
        (None, _) => return Vec::new(),
    };
    let description = player.description();
    let mut assignments = (description.square_variables)(player, id);
    if let Event::Roll(_, throw, _) = event {
        let of_throw = (description.throw_variables)(player, id, throw);
        assignments.extend(of_throw.into_iter().filter(|it| stages_run.contains(&it.0)));
    }
    let mut variables: Vec<Variable> = Vec::new();
    for (stage, name, value) in assignments {
        variables.retain(|earlier| earlier.name != name);
        variables.push(Variable {
            name,
            value,
            is_new: latest == Some(stage),
        });
    }
    variables
}
