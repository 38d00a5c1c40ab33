//! Every key, in a table for each mode and popup.
//!
//! Dispatch, the hint bar, the help and `docs/keys.md` all come from here. Hints appear in
//! the order of their table, as far as they fit.

mod watching;

use crossterm::event::KeyCode;
pub(in crate::explorer::app) use watching::{LESSON, SEARCH_MENU, TREE};

use super::Key::{Char, Code, Ctrl};
use super::{Binding, Group, HelpRow, Key};
use crate::explorer::app::cursor::{Heading, Motion};
use crate::explorer::app::modes::{carry, explore, turn};
use crate::explorer::app::popups::{picker, prompt, question, sheet};
use crate::explorer::app::{General, Hint};

const LEFT: Key = Code(KeyCode::Left);
const RIGHT: Key = Code(KeyCode::Right);
const UP: Key = Code(KeyCode::Up);
const DOWN: Key = Code(KeyCode::Down);
const ENTER: Key = Code(KeyCode::Enter);
const ESC: Key = Code(KeyCode::Esc);
const TAB: Key = Code(KeyCode::Tab);
const SHIFT_TAB: Key = Code(KeyCode::BackTab);
const DELETE: Key = Code(KeyCode::Delete);
const HOME: Key = Code(KeyCode::Home);
const END: Key = Code(KeyCode::End);
const PAGE_UP: Key = Code(KeyCode::PageUp);
const PAGE_DOWN: Key = Code(KeyCode::PageDown);

type KeyTable<Action> = &'static [Binding<Action>];

const fn bind<Action>(
    keys: &'static [(Key, Action)],
    description: &'static str,
) -> Binding<Action> {
    Binding {
        keys,
        digits: None,
        description,
        help: None,
        hint: None,
    }
}

impl<Action> Binding<Action> {
    const fn digits(self, action_of: fn(u32) -> Action) -> Self {
        Self {
            digits: Some(action_of),
            ..self
        }
    }

    const fn help(self, group: Group, keys: &'static str, words: &'static str) -> Self {
        Self {
            help: Some(HelpRow { group, keys, words }),
            ..self
        }
    }

    const fn hint(self, key: &'static str, words: &'static str) -> Self {
        Self {
            hint: Some(Hint {
                key,
                words,
                is_essential: false,
            }),
            ..self
        }
    }

    /// A hint that keeps its place when the bar is short of room.
    const fn way_out(self, key: &'static str, words: &'static str) -> Self {
        Self {
            hint: Some(Hint {
                key,
                words,
                is_essential: true,
            }),
            ..self
        }
    }
}

const HELP: Binding<General> = bind(&[(Char('?'), General::Help)], "Help").way_out("?", "help");
const QUIT: Binding<General> = bind(
    &[(Char('q'), General::Quit), (Ctrl('c'), General::Quit)],
    "Quit; with unsaved edits, asks first",
)
.help(Group::Files, "q", "quit")
.way_out("q", "quit");
const INTERRUPT: Binding<General> = bind(&[(Ctrl('c'), General::Quit)], "Quit");
const NEXT_PAINTER: Binding<General> = bind(
    &[(Char('v'), General::NextPainter)],
    "Draw the board in pixels, in characters or in ASCII",
)
.help(Group::Understand, "v", "pixels, characters, ASCII");
const REPAINT: Binding<General> = bind(&[(Ctrl('l'), General::Repaint)], "Draw the screen again");
const SUSPEND: Binding<General> = bind(&[(Ctrl('z'), General::Suspend)], "Suspend; fg returns");

pub(in crate::explorer::app) const GENERAL: KeyTable<General> =
    &[NEXT_PAINTER, HELP, QUIT, REPAINT, SUSPEND];
pub(in crate::explorer::app) const GENERAL_IN_SHEET: KeyTable<General> = &[QUIT, REPAINT, SUSPEND];
pub(in crate::explorer::app) const GENERAL_IN_WALK: KeyTable<General> =
    &[NEXT_PAINTER, INTERRUPT, REPAINT, SUSPEND];
pub(in crate::explorer::app) const GENERAL_WHILE_TYPING: KeyTable<General> =
    &[INTERRUPT, REPAINT, SUSPEND];

pub(in crate::explorer::app) const MOTIONS: KeyTable<Motion> = {
    use Heading::{Down, Left, Right, Up};
    use Motion::{First, Last, Page, Step};
    &[
        bind(
            &[
                (LEFT, Step(Left)),
                (DOWN, Step(Down)),
                (UP, Step(Up)),
                (RIGHT, Step(Right)),
                (Char('h'), Step(Left)),
                (Char('j'), Step(Down)),
                (Char('k'), Step(Up)),
                (Char('l'), Step(Right)),
            ],
            "Move the cursor",
        )
        .help(Group::Move, "←↑↓→", "move the cursor")
        .hint("←↑↓→", "move"),
        bind(
            &[
                (HOME, First),
                (Char('g'), First),
                (END, Last),
                (Char('G'), Last),
            ],
            "Go to the first square, the last",
        )
        .help(Group::Move, "Home End", "first, last square"),
        bind(
            &[
                (PAGE_UP, Page(Up)),
                (PAGE_DOWN, Page(Down)),
                (Char('<'), Page(Left)),
                (Char('>'), Page(Right)),
            ],
            "Move a window up, down, left, right",
        )
        .help(Group::Move, "PgUp PgDn", "scroll; < > go sideways"),
    ]
};

pub(in crate::explorer::app) const EXPLORE: KeyTable<explore::Action> = {
    use explore::Action::*;
    &[
        bind(
            &[(ENTER, PickUp)],
            "Start a jump here, or pick up this square's jump",
        )
        .help(Group::Edit, "Enter", "start or pick up a jump")
        .hint("Enter", "jump"),
        bind(
            &[(Char(':'), TypeCommand(None))],
            "Type a square to go there, two to add a jump, or after `:` a command",
        )
        .digits(|digit| TypeCommand(Some(digit))),
        bind(
            &[(Char('x'), Remove), (DELETE, Remove)],
            "Remove the jump that starts here",
        )
        .help(Group::Edit, "x", "remove this square's jump")
        .hint("x", "remove"),
        bind(&[(Char('u'), Undo)], "Undo")
            .help(Group::Edit, "u U", "undo, redo")
            .hint("u", "undo"),
        bind(&[(Char('U'), Redo), (Ctrl('r'), Redo)], "Redo").hint("U", "redo"),
        bind(&[(Char('w'), Save), (Ctrl('s'), Save)], "Save")
            .help(Group::Files, "w W", "save, save as")
            .hint("w", "save"),
        bind(&[(Char('W'), SaveAs)], "Save under another name"),
        bind(
            &[(Char('R'), Recover)],
            "Recover the edits that an earlier run left unsaved",
        )
        .help(Group::Files, "R", "recover unsaved edits")
        .hint("R", "recover"),
        bind(
            &[(Char(']'), NextBoard), (Char('['), PreviousBoard)],
            "Next, previous board of a file with several",
        )
        .help(Group::Files, "] [", "next, previous board")
        .hint("]", "next board"),
        bind(
            &[(Char(' '), Walk)],
            "Walk a token along the route; any key stops it",
        )
        .help(Group::Understand, "Space", "walk the route")
        .hint("Space", "walk"),
        bind(&[(Char('b'), WatchBfs)], "Watch BFS step by step")
            .help(Group::Understand, "b", "watch BFS step by step")
            .hint("b", "watch BFS"),
        bind(
            &[(Char('t'), Tree)],
            "Show the finished search tree; the arrows move about it",
        )
        .help(Group::Understand, "t", "the search tree")
        .hint("t", "tree"),
        bind(
            &[(Char('y'), YourTurn)],
            "Your turn: pick each roll with the digits, and take one back with `u`",
        )
        .help(Group::Understand, "y", "your turn: pick the rolls")
        .hint("y", "your turn"),
        bind(
            &[(Char('n'), NextRoute), (Char('N'), PreviousRoute)],
            "Next, previous shortest route",
        )
        .help(Group::Understand, "n N", "other shortest routes")
        .hint("n", "next route"),
        bind(
            &[(Char('o'), Open)],
            "Open a file or a built-in board, or just paste a board",
        )
        .help(Group::Files, "o", "open (or just paste one)")
        .hint("o", "open"),
        bind(&[(Char('H'), ToggleAnswer)], "Hide or reveal the answer")
            .help(Group::Understand, "H", "hide or reveal the answer")
            .hint("H", "hide"),
        bind(
            &[(Char('d'), Distances)],
            "Show all distances: from the start, then to the finish",
        )
        .help(Group::Understand, "d", "every square's distance")
        .hint("d", "distances"),
        bind(
            &[(Char('m'), Matrix)],
            "Show a square board as LeetCode's matrix, and work out the cursor's `board[r][c]`",
        )
        .help(Group::Understand, "m", "as a matrix: board[r][c]")
        .hint("m", "matrix"),
        bind(
            &[(Char('e'), Explain)],
            "Explain the answer, and which mistakes would give yours",
        )
        .help(Group::Understand, "e", "explain a wrong answer")
        .hint("e", "explain"),
        bind(
            &[(Char('c'), Compare)],
            "Compare BFS, Dijkstra and brute force",
        )
        .help(Group::Understand, "c", "compare three algorithms")
        .hint("c", "compare"),
        bind(
            &[(Char('p'), Odds)],
            "Odds: how long a game with a fair die takes",
        )
        .help(Group::Understand, "p", "how long real games take")
        .hint("p", "odds"),
        bind(
            &[(Char('r'), RandomBoard)],
            "Make a random board of this size",
        )
        .help(Group::Edit, "r", "make a random board")
        .hint("r", "random"),
        bind(
            &[(TAB, NextStop), (SHIFT_TAB, PreviousStop)],
            "Go to the route's next, previous stop",
        )
        .help(Group::Move, "Tab", "the route's next stop"),
        bind(
            &[(ESC, CancelJob)],
            "Cancel the work that the spinner names",
        ),
    ]
};

pub(in crate::explorer::app) const CARRY: KeyTable<carry::Action> = {
    use carry::Action::*;
    &[
        bind(
            &[(ENTER, PutDown)],
            "Set the jump's end: higher is a ladder, lower a snake",
        )
        .help(Group::Edit, "Enter", "end the jump here")
        .hint("Enter", "set its end"),
        bind(
            &[(Char(':'), TypeEnd(None))],
            "Type the square where it ends",
        )
        .digits(|digit| TypeEnd(Some(digit)))
        .help(Group::Edit, "45 Enter", "end it on 45"),
        bind(&[(ESC, Cancel)], "Cancel")
            .help(Group::Edit, "Esc", "leave the jump as it was")
            .way_out("Esc", "cancel"),
    ]
};

pub(in crate::explorer::app) const TURN: KeyTable<turn::Action> = {
    use turn::Action::*;
    &[
        bind(&[], "Pick the next roll")
            .digits(Digit)
            .help(Group::Move, "1 2 3 …", "pick the next roll")
            .hint("1 2 3 …", "roll"),
        bind(&[(ENTER, Roll)], "Throw a roll of two digits").hint("Enter", "throw"),
        bind(&[(Char('u'), TakeBack)], "Take the last roll back")
            .help(Group::Move, "u", "take a roll back")
            .hint("u", "take back"),
        bind(
            &[(Char('H'), ToggleAnswer)],
            "At the finish, reveal a hidden answer",
        )
        .hint("H", "reveal"),
        bind(&[(ESC, Leave), (Char('y'), Leave)], "Back to the board")
            .help(Group::Move, "Esc", "back to the board")
            .way_out("Esc", "back"),
    ]
};

pub(in crate::explorer::app) const SHEET: KeyTable<sheet::Action> = {
    use sheet::Action::*;
    &[
        bind(
            &[
                (UP, LineUp),
                (DOWN, LineDown),
                (Char('k'), LineUp),
                (Char('j'), LineDown),
            ],
            "Scroll",
        )
        .hint("↑↓", "scroll"),
        bind(
            &[
                (PAGE_UP, PageUp),
                (PAGE_DOWN, PageDown),
                (Char(' '), PageDown),
            ],
            "Scroll by a page",
        ),
        bind(&[(HOME, Top), (END, Bottom)], "Scroll to an end"),
        bind(
            &[(Char('s'), ChooseSearch)],
            "After a comparison, watch a search",
        )
        .hint("s", "watch a search"),
        bind(&[(ESC, Close), (ENTER, Close), (Char('?'), Close)], "Close").way_out("Esc", "close"),
    ]
};

pub(in crate::explorer::app) const PROMPT: KeyTable<prompt::Action> = {
    use prompt::Action::*;
    &[
        bind(&[(ENTER, Accept)], "Accept").hint("Enter", "accept"),
        bind(&[(ESC, Cancel)], "Cancel").way_out("Esc", "cancel"),
    ]
};

pub(in crate::explorer::app) const PICKER: KeyTable<picker::Action> = {
    use picker::Action::*;
    &[
        bind(&[(UP, Up), (DOWN, Down)], "Choose a board").hint("↑↓", "choose"),
        bind(&[(ENTER, Accept)], "Accept").hint("Enter", "accept"),
        bind(&[(DELETE, Delete)], "Delete a rescue file").hint("Del", "delete"),
        bind(&[(ESC, Cancel)], "Cancel").way_out("Esc", "cancel"),
    ]
};

const YES: Binding<question::Action> = {
    use question::Action::Yes;
    bind(&[(Char('y'), Yes), (Char('Y'), Yes)], "Yes").hint("y", "yes")
};
const NO: Binding<question::Action> = {
    use question::Action::No;
    bind(&[(Char('n'), No), (Char('N'), No), (ESC, No)], "No").way_out("n", "no")
};
const SAVE_FIRST: Binding<question::Action> = {
    use question::Action::SaveFirst;
    bind(
        &[(Char('w'), SaveFirst), (Ctrl('s'), SaveFirst)],
        "Save first",
    )
    .hint("w", "save first")
};

pub(in crate::explorer::app) const DISCARD: KeyTable<question::Action> = &[YES, SAVE_FIRST, NO];
pub(in crate::explorer::app) const YES_OR_NO: KeyTable<question::Action> = &[YES, NO];

/// What can be typed at the prompt, for the help.
pub(in crate::explorer::app) const COMMANDS: [HelpRow; 7] = [
    typed(Group::Move, "51 Enter", "go to square 51"),
    typed(Group::Edit, "2 15 Enter", "add a jump from 2 to 15"),
    typed(Group::Edit, ":grid 8x8", "change the size"),
    typed(Group::Edit, ":die 4", "change the die"),
    typed(Group::Edit, ":start 0", "start off the board"),
    typed(Group::Edit, ":new 8x8", "start an empty board"),
    typed(Group::Edit, ":clear", "remove every jump"),
];

const fn typed(group: Group, keys: &'static str, words: &'static str) -> HelpRow {
    HelpRow { group, keys, words }
}

pub(in crate::explorer::app) const ANY_KEY_STOPS: Hint = Hint {
    key: "Any key",
    words: "stops",
    is_essential: true,
};
