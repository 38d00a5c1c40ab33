//! The keys for watching a search: the lesson, its list of searches, and the finished tree.

use super::{Char, DOWN, END, ENTER, ESC, Group, HOME, KeyTable, LEFT, RIGHT, TAB, UP, bind};
use crate::explorer::app::modes::{lesson, tree};
use crate::explorer::app::popups::searches;

pub(in crate::explorer::app) const TREE: KeyTable<tree::Action> = {
    use tree::Action::*;
    &[
        bind(
            &[(UP, Up), (DOWN, Down), (Char('k'), Up), (Char('j'), Down)],
            "Move within a layer",
        )
        .help(Group::Move, "↑ ↓", "move within a layer")
        .hint("←↑↓→", "move"),
        bind(
            &[
                (LEFT, Left),
                (RIGHT, Right),
                (Char('h'), Left),
                (Char('l'), Right),
            ],
            "Go to the parent, to a child",
        )
        .help(Group::Move, "← →", "to the parent, to a child"),
        bind(&[(Char('t'), Leave), (ESC, Leave)], "Back to the board")
            .help(Group::Move, "t Esc", "back to the board")
            .way_out("t", "board"),
    ]
};

pub(in crate::explorer::app) const LESSON: KeyTable<lesson::Action> = {
    use lesson::Action::*;
    &[
        bind(
            &[
                (LEFT, Back),
                (RIGHT, Forward),
                (Char('h'), Back),
                (Char('l'), Forward),
            ],
            "Step back, forward",
        )
        .help(Group::Step, "← →", "step back, forward")
        .hint("←→", "step"),
        bind(
            &[(TAB, StepSize)],
            "Step by roll, by square or by layer; in brute force, by length",
        )
        .help(Group::Step, "Tab", "by roll, square or layer")
        .hint("Tab", "size"),
        bind(
            &[(Char('t'), ToggleTree)],
            "Switch between the board and the search tree",
        )
        .help(Group::Understand, "t", "the tree, or the board")
        .hint("t", "tree"),
        bind(
            &[
                (UP, ScrollUp),
                (DOWN, ScrollDown),
                (Char('k'), ScrollUp),
                (Char('j'), ScrollDown),
            ],
            "Scroll the tree",
        )
        .help(Group::Understand, "↑ ↓", "scroll the tree"),
        bind(
            &[(Char('a'), NextVariant)],
            "Break it: go from BFS to `stack`, to `mark-late` and back",
        )
        .help(Group::Understand, "a", "break it: stack, mark-late")
        .hint("a", "break it"),
        bind(
            &[(Char('f'), FirstBreak)],
            "Go to the first step that takes out a square while a nearer one waits",
        )
        .help(Group::Understand, "f", "where the rule first fails")
        .hint("f", "first failure"),
        bind(
            &[(Char('s'), ChooseSearch)],
            "Choose the search, such as Dijkstra or brute force, and what a throw costs",
        )
        .help(Group::Understand, "s", "other searches, and costs")
        .hint("s", "search"),
        bind(
            &[(Char('y'), Ask)],
            "Your turn: say which squares the next square adds",
        )
        .help(Group::Understand, "y", "say what is added next")
        .hint("y", "your turn"),
        bind(&[(Char(' '), Play)], "Play or pause")
            .help(Group::Step, "Space", "play or pause")
            .hint("Space", "play"),
        bind(
            &[
                (Char('+'), Faster),
                (Char('='), Faster),
                (Char('-'), Slower),
            ],
            "Faster, slower",
        )
        .help(Group::Step, "+ -", "faster, slower")
        .hint("+-", "speed"),
        bind(
            &[(HOME, First), (END, Last)],
            "Go to the first step, the last",
        )
        .help(Group::Step, "Home End", "first step, last step"),
        bind(
            &[(Char(':'), TypeCommand(None))],
            "What if: type two squares to add a jump, or a command",
        )
        .digits(|digit| TypeCommand(Some(digit)))
        .help(Group::Edit, "8 30 Enter", "what if 8 led to 30?"),
        bind(&[(Char('u'), Undo), (Char('U'), Redo)], "Undo, redo").help(
            Group::Edit,
            "u U",
            "undo, redo",
        ),
        bind(&[(Char('H'), ToggleAnswer)], "Hide or reveal the answer")
            .help(Group::Understand, "H", "hide or reveal the answer")
            .hint("H", "hide"),
        bind(
            &[(ESC, Leave), (Char('b'), Leave)],
            "Back to the board; `b` takes the lesson up again",
        )
        .help(Group::Step, "Esc", "back to the board")
        .way_out("Esc", "back"),
    ]
};

pub(in crate::explorer::app) const SEARCH_MENU: KeyTable<searches::Action> = {
    use searches::Action::*;
    &[
        bind(
            &[
                (UP, PreviousSearch),
                (DOWN, NextSearch),
                (Char('k'), PreviousSearch),
                (Char('j'), NextSearch),
            ],
            "Choose the search",
        )
        .hint("↑↓", "search"),
        bind(
            &[
                (LEFT, PreviousCosts),
                (RIGHT, NextCosts),
                (Char('h'), PreviousCosts),
                (Char('l'), NextCosts),
            ],
            "Choose what a throw costs",
        )
        .hint("←→", "costs"),
        bind(&[(ENTER, Accept)], "Watch it").hint("Enter", "watch"),
        bind(&[(ESC, Cancel), (Char('s'), Cancel)], "Cancel").way_out("Esc", "cancel"),
    ]
};
