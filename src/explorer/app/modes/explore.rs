//! Exploring: moving about the board, editing it, and starting everything else.

use super::carry::Carry;
use super::lesson::Lesson;
use super::turn::YourTurn;
use super::walk::Walk;
use crate::board::{Board, Square, Throw};
use crate::explorer::app::cursor::{Cursor, Motion};
use crate::explorer::app::help::{self, Hint};
use crate::explorer::app::popups::picker::Picker;
use crate::explorer::app::popups::prompt::{Prompt, Purpose};
use crate::explorer::app::{Next, Shared, keys};
use crate::explorer::editor::Edit;
use crate::explorer::jobs::Request;
use crate::playback::matrix;
use crate::search::Direction;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Action {
    PickUp,
    /// The digit, if one was pressed, is the first thing typed.
    TypeCommand(Option<u32>),
    Remove,
    Undo,
    Redo,
    Save,
    SaveAs,
    Open,
    Recover,
    RandomBoard,
    NextBoard,
    PreviousBoard,
    Walk,
    WatchBfs,
    Tree,
    YourTurn,
    ToggleAnswer,
    NextRoute,
    PreviousRoute,
    NextStop,
    PreviousStop,
    Distances,
    Matrix,
    Explain,
    Compare,
    Odds,
    CancelJob,
}

impl Action {
    fn draws_on_the_board(self) -> bool {
        matches!(
            self,
            Self::NextRoute | Self::PreviousRoute | Self::Distances
        )
    }

    fn gives_answer_away(self) -> bool {
        matches!(
            self,
            Self::Walk
                | Self::Tree
                | Self::NextRoute
                | Self::PreviousRoute
                | Self::NextStop
                | Self::PreviousStop
                | Self::Distances
                | Self::Explain
                | Self::Compare
                | Self::Odds
        )
    }
}

pub(in crate::explorer::app) fn move_cursor(motion: Motion, shared: &mut Shared) -> Next {
    let square = shared.square_after(motion);
    shared
        .cursor
        .go_to(square, shared.solution.answer.as_deref());
    Next::Stay
}

pub(in crate::explorer::app) fn act(action: Action, shared: &mut Shared) -> Next {
    if shared.is_hidden && action.gives_answer_away() {
        shared.warn("That would give the answer away: H reveals it");
        return Next::Stay;
    }
    if action.gives_answer_away() {
        shared.resume_solving();
    }
    if action.draws_on_the_board() {
        shared.wants_matrix = false;
    }
    match action {
        Action::PickUp => return Carry::pick_up(shared),
        Action::TypeCommand(digit) => {
            let guidance = "51 goes there · 51 45 adds a jump · grid 8x8 · die 4 · new 8x8 · clear";
            return Prompt::open_with(digit, Purpose::Command, guidance, shared);
        }
        Action::WatchBfs => return Lesson::start(None, shared),
        Action::YourTurn => return YourTurn::start(shared),
        Action::Walk => return Walk::start(shared),
        Action::Save => return shared.save(shared.document().to_save(), None),
        Action::SaveAs => {
            let purpose = Purpose::SaveAs(shared.document().to_save(), None);
            return Prompt::open(purpose, "Type a file name", shared);
        }
        Action::Open => return Picker::open(shared),
        Action::Explain => return ask_for_answer(shared),
        Action::Remove => remove_jump(shared),
        Action::Recover => shared.recover_newest(),
        Action::Undo => shared.undo(),
        Action::Redo => shared.redo(),
        Action::RandomBoard => shared.request(Request::RandomBoard(shared.board().rules())),
        Action::NextBoard => switch_board(1, shared),
        Action::PreviousBoard => switch_board(-1, shared),
        Action::Tree => {
            shared.say("");
            shared.request(Request::Tree);
        }
        Action::ToggleAnswer => toggle_answer(shared),
        Action::NextRoute => step_route(1, shared),
        Action::PreviousRoute => step_route(-1, shared),
        Action::NextStop => go_to_stop(Cursor::next_stop, shared),
        Action::PreviousStop => go_to_stop(Cursor::previous_stop, shared),
        Action::Distances => cycle_distances(shared),
        Action::Matrix => shared.toggle_matrix(),
        Action::Compare => shared.request(Request::Compare),
        Action::CancelJob if shared.shows_matrix() && shared.tickets.activity().is_none() => {
            shared.toggle_matrix();
        }
        Action::CancelJob => shared.cancel_job(),
        Action::Odds => shared.request(Request::Odds),
    }
    Next::Stay
}

fn ask_for_answer(shared: &mut Shared) -> Next {
    let Some(output) = shared.document().own_output() else {
        let guidance = "What did your program give? Leave it empty to see every mistake";
        return Prompt::open(Purpose::YourAnswer, guidance, shared);
    };
    let guidance = "This is the Output that came with the board. Change it, or press Enter";
    Prompt::open_filled(output.to_string(), Purpose::YourAnswer, guidance, shared)
}

fn remove_jump(shared: &mut Shared) {
    let square = shared.cursor.square;
    if shared.board().jump_from(square).is_none() {
        shared.warn(why_nothing_is_removed(shared.board(), square));
    } else if let Err(error) = shared.edit(Edit::RemoveJump(square)) {
        shared.refuse(&error);
    }
}

/// A jump belongs to the square where it starts, since several may end on the same one.
fn why_nothing_is_removed(board: &Board, square: Square) -> String {
    let mut ending_here = board.jumps().filter(|jump| jump.to == square);
    let Some(jump) = ending_here.next() else {
        return format!("No jump starts on {square}");
    };
    let start = jump.from;
    match ending_here.count() {
        0 => format!("The {jump} only ends here. To remove it, press x on {start}"),
        more => format!(
            "The {jump} and {more} more only end here. To remove that one, press x on {start}"
        ),
    }
}

fn switch_board(by: isize, shared: &mut Shared) {
    if shared.document().boards() == 1 {
        shared.warn("This file has only one board");
    } else {
        shared.step_board(by);
    }
}

fn toggle_answer(shared: &mut Shared) {
    shared.toggle_answer();
    shared.say(if shared.is_hidden {
        "The answer is hidden. What do you predict?"
    } else {
        ""
    });
}

fn step_route(by: i64, shared: &mut Shared) {
    shared.solution.step_route(by);
    match shared.solution.routes() {
        Some(0) => shared.warn("There is no route"),
        Some(1) => shared.say("This is the only shortest route"),
        _ => shared.say(""),
    }
}

fn go_to_stop(go: fn(&mut Cursor, &[Throw]), shared: &mut Shared) {
    match &shared.solution.answer {
        Some(answer) => go(&mut shared.cursor, answer.route().throws()),
        None => shared.say(""),
    }
}

fn cycle_distances(shared: &mut Shared) {
    shared.distances = match shared.distances {
        None => Some(Direction::FromStart),
        Some(Direction::FromStart) => Some(Direction::ToFinish),
        Some(Direction::ToFinish) => None,
    };
    shared.say(match shared.distances {
        Some(Direction::FromStart) => {
            "Each square shows its throws from the start. d shows those to the finish"
        }
        Some(Direction::ToFinish) => {
            "Each square shows its throws to the finish. d shows the route again"
        }
        None => "",
    });
}

pub(super) fn hints(shared: &Shared) -> Vec<Hint> {
    let is_on_jump = shared.board().jump_from(shared.cursor.square).is_some();
    let mut hints = help::all_hints(keys::MOTIONS);
    for (action, hint) in help::hints_in(keys::EXPLORE) {
        match action {
            Action::PickUp if is_on_jump => hints.push(hint.saying("pick up")),
            Action::ToggleAnswer if shared.is_hidden => {
                hints.push(hint.saying("reveal").essential())
            }
            Action::Matrix if shared.shows_matrix() => hints.push(hint.saying("board").essential()),
            _ if works_now(action, shared) => hints.push(hint),
            _ => {}
        }
    }
    hints
}

fn works_now(action: Action, shared: &Shared) -> bool {
    match action {
        _ if shared.is_hidden && action.gives_answer_away() => false,
        Action::Remove => shared.board().jump_from(shared.cursor.square).is_some(),
        Action::Recover => !shared.rescues_on_offer().is_empty(),
        Action::Matrix => matrix::side(shared.board()).is_some(),
        Action::Undo => shared.workspace.can_undo(),
        Action::Redo => shared.workspace.can_redo(),
        Action::Save => shared.document().is_unsaved(),
        Action::NextBoard => shared.document().boards() > 1,
        Action::NextRoute => shared.solution.routes().is_some_and(|routes| routes > 1),
        _ => true,
    }
}
