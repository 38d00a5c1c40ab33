//! The one key table. Dispatch, the hint bar, the help screen and `docs/keys.md` all come from it.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use super::Action::{self, *};

/// Which keys are in force.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Context {
    Explore,
    Carry,
    Lesson,
    Sheet,
    Prompt,
    Picker,
    Question,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Key {
    Char(char),
    Ctrl(char),
    Code(KeyCode),
    Digit,
}

pub struct Binding {
    pub contexts: &'static [Context],
    pub keys: &'static [(Key, Action)],
    pub help: &'static str,
    /// The key's short name and a word or two, for the hint bar.
    pub hint: Option<(&'static str, &'static str)>,
}

const fn bind(
    contexts: &'static [Context],
    keys: &'static [(Key, Action)],
    help: &'static str,
) -> Binding {
    Binding {
        contexts,
        keys,
        help,
        hint: None,
    }
}

impl Binding {
    const fn hint(self, key: &'static str, words: &'static str) -> Self {
        Self {
            hint: Some((key, words)),
            ..self
        }
    }

    pub fn key_names(&self) -> Vec<String> {
        self.keys.iter().map(|(key, _)| key.name()).collect()
    }
}

use Context::{Carry, Explore, Lesson, Picker, Prompt, Question, Sheet};
use Key::{Char, Code, Ctrl, Digit};

const ON_BOARD: &[Context] = &[Explore, Carry];
const LEFT: Key = Code(KeyCode::Left);
const RIGHT: Key = Code(KeyCode::Right);
const UP: Key = Code(KeyCode::Up);
const DOWN: Key = Code(KeyCode::Down);
const ENTER: Key = Code(KeyCode::Enter);
const ESC: Key = Code(KeyCode::Esc);
const TAB: Key = Code(KeyCode::Tab);
const HOME: Key = Code(KeyCode::Home);
const END: Key = Code(KeyCode::End);
const PAGE_UP: Key = Code(KeyCode::PageUp);
const PAGE_DOWN: Key = Code(KeyCode::PageDown);

/// Hints appear in this order, as far as they fit.
#[rustfmt::skip]
pub const TABLE: &[Binding] = &[
    bind(ON_BOARD, &[(LEFT, Move(-1, 0)), (DOWN, Move(0, -1)), (UP, Move(0, 1)), (RIGHT, Move(1, 0)),
        (Char('h'), Move(-1, 0)), (Char('j'), Move(0, -1)), (Char('k'), Move(0, 1)), (Char('l'), Move(1, 0))],
        "Move the cursor").hint("←↑↓→", "move"),
    bind(&[Explore], &[(ENTER, PickUp)], "Start a jump here, or pick up this square's jump").hint("Enter", "jump"),
    bind(&[Carry], &[(ENTER, Accept)], "Set the jump's end: higher is a ladder, lower a snake").hint("Enter", "set its end"),
    bind(ON_BOARD, &[(Digit, TypeCommand), (Char(':'), TypeCommand)], "Type: 51 goes there, 51 45 adds a jump, grid 8x8, die 4"),
    bind(&[Explore], &[(Char('x'), Remove), (Code(KeyCode::Delete), Remove)], "Remove the jump that starts here").hint("x", "remove"),
    bind(&[Explore], &[(Char('u'), Undo)], "Undo").hint("u", "undo"),
    bind(&[Explore], &[(Char('U'), Redo), (Ctrl('r'), Redo)], "Redo").hint("U", "redo"),
    bind(&[Explore], &[(Char('w'), Save), (Ctrl('s'), Save)], "Save").hint("w", "save"),
    bind(&[Explore], &[(Char('W'), SaveAs)], "Save under another name"),
    bind(&[Explore], &[(Char(']'), SwitchBoard(1)), (Char('['), SwitchBoard(-1))], "Next, previous board of a file with several").hint("]", "next board"),
    bind(&[Explore], &[(Char('b'), WatchBfs)], "Watch BFS step by step").hint("b", "watch BFS"),
    bind(&[Explore], &[(Char('n'), StepRoute(1)), (Char('N'), StepRoute(-1))], "Next, previous shortest route").hint("n", "next route"),
    bind(&[Explore], &[(Char('o'), Open)], "Open a file or a built-in board, or just paste a board").hint("o", "open"),

    bind(&[Lesson], &[(LEFT, Step(-1)), (RIGHT, Step(1)), (Char('h'), Step(-1)), (Char('l'), Step(1))], "Step back, forward").hint("←→", "step"),
    bind(&[Lesson], &[(TAB, StepSize)], "Step by roll, by square or by layer").hint("Tab", "step size"),
    bind(&[Lesson], &[(Char(' '), Play)], "Play or pause").hint("Space", "play"),
    bind(&[Lesson], &[(Char('+'), Speed(1)), (Char('='), Speed(1)), (Char('-'), Speed(-1))], "Faster, slower").hint("+-", "speed"),
    bind(&[Lesson], &[(HOME, First), (END, Last)], "Go to the first step, the last"),

    bind(&[Explore, Lesson], &[(Char('H'), ToggleAnswer)], "Hide or reveal the answer").hint("H", "hide"),
    bind(&[Explore], &[(Char('d'), Distances)], "Show all distances: from the start, then to the finish").hint("d", "distances"),
    bind(&[Explore], &[(Char('e'), Explain)], "Explain the answer, and which mistakes would give yours").hint("e", "explain"),
    bind(&[Explore], &[(Char('c'), Compare)], "Compare BFS, Dijkstra and brute force").hint("c", "compare"),
    bind(&[Explore], &[(Char('p'), Odds)], "Odds: how long a game with a fair die takes").hint("p", "odds"),
    bind(&[Explore], &[(Char('r'), RandomBoard)], "Make a random board of this size").hint("r", "random"),
    bind(&[Explore], &[(TAB, NextStop(1)), (Code(KeyCode::BackTab), NextStop(-1))], "Go to the route's next, previous stop"),
    bind(ON_BOARD, &[(HOME, First), (Char('g'), First), (END, Last), (Char('G'), Last)], "Go to the first square, the last"),
    bind(ON_BOARD, &[(PAGE_UP, Page(0, 1)), (PAGE_DOWN, Page(0, -1)), (Char('<'), Page(-1, 0)), (Char('>'), Page(1, 0))],
        "Move a window up, down, left, right"),

    bind(&[Sheet], &[(UP, Step(-1)), (DOWN, Step(1)), (Char('k'), Step(-1)), (Char('j'), Step(1))], "Scroll").hint("↑↓", "scroll"),
    bind(&[Sheet], &[(PAGE_UP, Page(0, 1)), (PAGE_DOWN, Page(0, -1)), (Char(' '), Page(0, -1)), (HOME, First), (END, Last)], "Scroll by a page, or to an end"),
    bind(&[Picker], &[(UP, Step(-1)), (DOWN, Step(1))], "Choose a built-in board").hint("↑↓", "choose"),
    bind(&[Prompt, Picker], &[(ENTER, Accept)], "Accept").hint("Enter", "accept"),
    bind(&[Question], &[(Char('y'), Accept), (Char('Y'), Accept)], "Yes").hint("y", "yes"),
    bind(&[Question], &[(Char('w'), Save), (Ctrl('s'), Save)], "Save first").hint("w", "save first"),
    bind(&[Question], &[(Char('n'), Cancel), (Char('N'), Cancel), (ESC, Cancel)], "No").hint("n", "no"),
    bind(&[Carry, Prompt, Picker], &[(ESC, Cancel)], "Cancel").hint("Esc", "cancel"),
    bind(&[Lesson], &[(ESC, Cancel), (Char('b'), Cancel)], "Back to the board").hint("Esc", "back"),
    bind(&[Sheet], &[(ESC, Cancel), (ENTER, Cancel), (Char('?'), Cancel)], "Close").hint("Esc", "close"),

    bind(&[Explore, Carry, Lesson], &[(Char('?'), Help)], "Help").hint("?", "help"),
    bind(&[Explore, Carry, Lesson, Sheet], &[(Char('q'), Quit), (Ctrl('c'), Quit)], "Quit; with unsaved edits, asks first").hint("q", "quit"),
    bind(&[Prompt, Picker, Question], &[(Ctrl('c'), Quit)], "Quit"),
    bind(&[Explore, Carry, Lesson, Sheet, Prompt, Picker, Question], &[(Ctrl('z'), Suspend)], "Suspend; fg returns"),
];

pub fn bindings(context: Context) -> impl Iterator<Item = &'static Binding> {
    TABLE
        .iter()
        .filter(move |binding| binding.contexts.contains(&context))
}

pub fn action_for(context: Context, event: KeyEvent) -> Option<Action> {
    bindings(context)
        .flat_map(|binding| binding.keys)
        .find(|(key, _)| key.matches(event))
        .map(|&(_, action)| action)
}

impl Key {
    /// Shift is ignored, since terminals disagree on whether `?` has it.
    fn matches(self, event: KeyEvent) -> bool {
        let held = event.modifiers - KeyModifiers::SHIFT;
        match (self, event.code) {
            (Char(wanted), KeyCode::Char(typed)) => wanted == typed && held.is_empty(),
            (Ctrl(wanted), KeyCode::Char(typed)) => {
                wanted == typed && held == KeyModifiers::CONTROL
            }
            (Digit, KeyCode::Char(typed)) => typed.is_ascii_digit() && held.is_empty(),
            (Code(wanted), pressed) => wanted == pressed,
            _ => false,
        }
    }

    fn name(self) -> String {
        match self {
            Char(' ') => "Space".into(),
            Char(c) => c.into(),
            Ctrl(c) => format!("Ctrl-{}", c.to_ascii_uppercase()),
            Digit => "0-9".into(),
            LEFT => "←".into(),
            RIGHT => "→".into(),
            UP => "↑".into(),
            DOWN => "↓".into(),
            PAGE_UP => "PgUp".into(),
            PAGE_DOWN => "PgDn".into(),
            Code(KeyCode::BackTab) => "Shift-Tab".into(),
            Code(code) => format!("{code:?}"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::words::joined;

    #[test]
    fn no_key_means_two_things_at_once() {
        for context in [Explore, Carry, Lesson, Sheet, Prompt, Picker, Question] {
            let keys: Vec<Key> = bindings(context)
                .flat_map(|binding| binding.keys)
                .map(|&(key, _)| key)
                .collect();
            assert!(
                keys.iter()
                    .enumerate()
                    .all(|(at, key)| !keys[..at].contains(key)),
                "{context:?}"
            );
        }
    }

    #[test]
    fn the_docs_hold_the_key_table() {
        let docs = include_str!("../../docs/keys.md").replace('\r', "");
        for context in [Explore, Lesson] {
            let row = |binding: &Binding| {
                format!(
                    "| `{}` | {} |\n",
                    joined(binding.key_names(), "` `"),
                    binding.help
                )
            };
            let table = format!(
                "|---|---|\n{}\n",
                bindings(context).map(row).collect::<String>()
            );
            assert!(docs.contains(&table), "docs/keys.md should hold:\n{table}");
        }
    }
}
