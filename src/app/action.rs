//! What a key can ask for, and what the app can ask of the outside world.

use std::path::PathBuf;

use crate::builtin::Builtin;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Action {
    /// By squares, right and up.
    Move(i8, i8),
    /// By windows, right and up.
    Page(i8, i8),
    /// Through a lesson, a list or a sheet.
    Step(i8),
    First,
    Last,
    NextStop(i8),
    PickUp,
    TypeCommand,
    Remove,
    Undo,
    Redo,
    RandomBoard,
    Save,
    SaveAs,
    Open,
    SwitchBoard(i8),
    StepRoute(i8),
    ToggleAnswer,
    Distances,
    WatchBfs,
    StepSize,
    Play,
    Speed(i8),
    Compare,
    Explain,
    Odds,
    Help,
    Accept,
    Cancel,
    Quit,
    Suspend,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Effect {
    Save(SaveRequest),
    Open(PathBuf),
    OpenBuiltin(Builtin),
    Suspend,
    Quit,
    /// Leave at once, and put unsaved edits in a rescue file.
    RescueAndQuit,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct SaveRequest {
    pub path: PathBuf,
    /// The user has agreed to replace what is there.
    pub may_replace: bool,
    pub then: Option<Departure>,
}

/// A way of leaving the open boards, which has to ask about unsaved edits first.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Departure {
    Quit,
    Open,
}
