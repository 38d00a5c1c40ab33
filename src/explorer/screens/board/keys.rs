//! The board's keys.

use super::{BoardScreen, BoardView, commands, new_boards};
use crate::board::{Board, Square, Throw};
use crate::explorer::editor;
use crate::explorer::files;
use crate::explorer::screens::{carry, compare, explain, lesson, matrix, odds, tree, turn, walk};
use crate::explorer::session::keys::Group::{Edit, Files, Move, Understand};
use crate::explorer::session::keys::Secrecy::{Safe, Spoiler};
use crate::explorer::session::keys::{HasKeys, KeyTable};
use crate::explorer::session::{Cursor, Session, add_cursor_keys};
use crate::search::Direction;

type Keys = KeyTable<BoardScreen>;

impl HasKeys for BoardScreen {
    fn keys(&self, keys: &mut Keys, session: &Session) {
        add_cursor_keys(keys, session, |_, session, square| session.go_to(square));
        add_editing_keys(keys, session);
        add_file_keys(keys, session);
        add_understanding_keys(keys, self.view, session);
        keys.add("r", Safe, |_, session| new_boards::make_random(session))
            .help(Edit, "r", "make a random board")
            .hint("r", "random");
        if !files::add_key_back_to_lesson(keys, session) {
            keys.add("Esc", Safe, escape);
        }
        keys.add_general(true);
    }
}

fn add_editing_keys(keys: &mut Keys, session: &Session) {
    let is_on_jump = session.board().jump_from(session.cursor.square).is_some();
    keys.add("Enter", Safe, |board, session| {
        carry::pick_up(board.view, session)
    })
    .help(Edit, "Enter", "start or pick up a jump")
    .hint("Enter", if is_on_jump { "pick up" } else { "jump" });
    keys.add("x Delete", Safe, |_, session| remove_jump(session))
        .help(Edit, "x", "remove this square's jump")
        .hint_if(is_on_jump, "x", "remove");
    keys.add("u", Safe, |_, session| session.undo())
        .help(Edit, "u U", "undo, redo")
        .hint_if(session.workspace.can_undo(), "u", "undo");
    keys.add("U Ctrl-R", Safe, |_, session| session.redo())
        .hint_if(session.workspace.can_redo(), "U", "redo");
    keys.add_typed("0-9 :", Safe, |_, session, key| {
        let guidance = "51 goes there · 51 45 adds a jump · grid 8x8 · die 4 · new 8x8 · clear";
        commands::prompt(key, BoardScreen::watch_step).ask(guidance, session);
    })
    .help(Move, "51 Enter", "go to square 51")
    .help(Edit, "2 15 Enter", "add a jump from 2 to 15")
    .help(Edit, ":grid 8x8", "change the size")
    .help(Edit, ":die 4", "change the die")
    .help(Edit, ":start 0", "start off the board")
    .help(Edit, ":new 8x8", "start an empty board")
    .help(Edit, ":clear", "remove every jump");
}

fn add_file_keys(keys: &mut Keys, session: &Session) {
    keys.add("w Ctrl-S", Safe, |_, session| files::save(session))
        .help(Files, "w W", "save, save as")
        .hint_if(session.document().is_unsaved(), "w", "save");
    keys.add("W", Safe, |_, session| files::save_as(session));
    keys.add("R", Safe, |_, session| files::recover_newest(session))
        .help(Edit, "R", "recover unsaved edits")
        .hint_if(files::has_rescue_on_offer(session), "R", "recover");
    keys.add("]", Safe, |board, session| board.switcher.step(1, session))
        .help(Files, "] [", "next, previous board")
        .hint_if(session.document().boards() > 1, "]", "next board");
    keys.add("[", Safe, |board, session| board.switcher.step(-1, session));
}

fn add_understanding_keys(keys: &mut Keys, view: BoardView, session: &Session) {
    let has_other_routes = session.solution.routes().is_some_and(|routes| routes > 1);
    keys.add("Space", Spoiler, |_, session| walk::start(session))
        .help(Understand, "Space", "walk the route")
        .hint("Space", "walk");
    keys.add("b", Safe, |board, session| board.watch(None, session))
        .help(Understand, "b", "watch BFS step by step")
        .hint("b", "watch BFS")
        .essential(true);
    keys.add("L", Safe, |_, session| lesson::choose_lesson(session))
        .help(Understand, "L", "the lessons")
        .hint_if(!session.workspace.has_boards_set_aside(), "L", "lessons");
    keys.add("t", Spoiler, |_, session| tree::start(session))
        .help(Understand, "t", "the search tree")
        .hint("t", "tree");
    keys.add("y", Safe, |_, session| turn::start(session))
        .help(Understand, "y", "your turn: pick the rolls")
        .hint("y", "your turn");
    keys.add("n", Spoiler, |board, session| {
        step_route(1, &mut board.view, session)
    })
    .help(Understand, "n N", "other shortest routes")
    .hint_if(has_other_routes, "n", "next route");
    keys.add("N", Spoiler, |board, session| {
        step_route(-1, &mut board.view, session)
    });
    keys.add("Tab", Spoiler, |_, session| {
        go_to_stop(Cursor::next_stop, session)
    })
    .help(Move, "Tab", "the route's next stop");
    keys.add("Shift-Tab", Spoiler, |_, session| {
        go_to_stop(Cursor::previous_stop, session)
    });
    keys.add("o", Safe, |_, session| files::choose_board(session))
        .help(Files, "o", "open (or just paste one)")
        .hint("o", "open");
    keys.add("H", Safe, toggle_answer)
        .help(Understand, "H", "hide or reveal the answer")
        .hint("H", if session.is_hidden { "reveal" } else { "hide" })
        .essential(session.is_hidden);
    keys.add("d", Spoiler, cycle_distances)
        .help(Understand, "d", "every square's distance")
        .hint("d", "distances");
    matrix::add_key(keys, view, session);
    explain::add_key(keys);
    compare::add_key(keys);
    odds::add_key(keys);
}

fn escape(board: &mut BoardScreen, session: &mut Session) {
    if matrix::is_shown(board.view, session) && session.running_job().is_none() {
        matrix::toggle(board, session);
    } else {
        session.cancel_job();
    }
}

fn remove_jump(session: &mut Session) {
    let square = session.cursor.square;
    if session.board().jump_from(square).is_none() {
        session.warn(why_nothing_is_removed(session.board(), square));
    } else if let Err(error) = session.edit(editor::Edit::RemoveJump(square)) {
        session.refuse(&error);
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

fn toggle_answer(board: &mut BoardScreen, session: &mut Session) {
    session.is_hidden = !session.is_hidden;
    board.view.distances = None;
    session.say(if session.is_hidden {
        "The answer is hidden. What do you predict?"
    } else {
        ""
    });
}

fn step_route(by: i64, view: &mut BoardView, session: &mut Session) {
    view.wants_matrix = false;
    session.solution.step_route(by);
    match session.solution.routes() {
        Some(0) => session.warn("There is no route"),
        Some(1) => session.say("This is the only shortest route"),
        _ => session.say(""),
    }
}

fn go_to_stop(go: fn(&mut Cursor, &[Throw]), session: &mut Session) {
    match &session.solution.answer {
        Some(answer) => go(&mut session.cursor, answer.route().throws()),
        None => session.say(""),
    }
}

fn cycle_distances(board: &mut BoardScreen, session: &mut Session) {
    let view = &mut board.view;
    view.wants_matrix = false;
    view.distances = match view.distances {
        None => Some(Direction::FromStart),
        Some(Direction::FromStart) => Some(Direction::ToFinish),
        Some(Direction::ToFinish) => None,
    };
    session.say(match view.distances {
        Some(Direction::FromStart) => {
            "Each square shows its throws from the start. d shows those to the finish"
        }
        Some(Direction::ToFinish) => {
            "Each square shows its throws to the finish. d shows the route again"
        }
        None => "",
    });
}
