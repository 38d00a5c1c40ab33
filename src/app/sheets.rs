//! The pages of text that lie over the board: help, comparison, explanation and odds.

use super::{Action, App, Mode, Sheet, keys};
use crate::analysis::mistakes;
use crate::analysis::odds::{Overshoot, odds};
use crate::report::{self, explain::Explainer};
use crate::words::{capitalised, joined};

/// The panel lists the whole route; a sheet need not.
const MOST_LINES: usize = 500;

const KEY_COLUMN: usize = 17;
const LEGEND: [(&str, &str); 5] = [
    ("", ""),
    ("▲38  ▼6", "A ladder up to 38; a snake down to 6"),
    ("#2", "The route's second stop"),
    ("*", "The route lands here and jumps away"),
    ("[5]", "The cursor"),
];

impl App {
    fn show(&mut self, title: &'static str, mut lines: Vec<String>, lead: usize) {
        if lines.len() > MOST_LINES {
            lines.truncate(MOST_LINES);
            lines.push("… `snl-tui explain` prints the rest.".into());
        }
        let under = Box::new(std::mem::take(&mut self.mode));
        self.mode = Mode::Sheet(Sheet {
            title,
            lines,
            lead,
            scroll: 0,
            under,
        });
    }

    pub(super) fn show_help(&mut self) {
        let line = |keys: &str, meaning: &str| format!("{keys:<KEY_COLUMN$}{meaning}");
        let mut lines: Vec<String> = keys::bindings(self.mode.context())
            .map(|binding| line(&joined(binding.key_names(), " "), binding.help))
            .collect();
        if self.mode.lesson().is_none() {
            lines.extend(LEGEND.map(|(mark, meaning)| line(mark, meaning)));
        }
        self.show("Keys", lines, KEY_COLUMN);
    }

    pub(super) fn show_comparison(&mut self) {
        self.show(
            "Three ways to solve it",
            report::compare::lines(self.board()),
            0,
        );
    }

    pub(super) fn show_odds(&mut self) {
        match odds(self.board(), Overshoot::Stay) {
            Ok(odds) => self.show("A game with a fair die", report::odds::lines(&odds), 0),
            Err(error) => self.warn(capitalised(&error.to_string())),
        }
    }

    pub(super) fn show_explanation(&mut self, claimed: Option<i64>) {
        let (board, is_matrix) = (self.board(), self.document().is_matrix());
        let explainer = Explainer {
            board,
            is_matrix,
            result: self.editor().shown().result.as_ref(),
        };
        let made = mistakes::all(board, is_matrix);
        let verdict = claimed.map_or_else(
            || explainer.mistake_table(&made),
            |claimed| explainer.verdict(claimed, &made),
        );
        let lines = [verdict, explainer.route()].join(&String::new());
        self.say("");
        self.show("Why this answer", lines, 0);
    }

    pub(super) fn in_sheet(&mut self, action: Action) {
        let Mode::Sheet(sheet) = &mut self.mode else {
            return;
        };
        let scroll = match action {
            Action::Step(by) => sheet.scroll.saturating_add_signed(by.into()),
            Action::Page(_, up) => sheet
                .scroll
                .saturating_add_signed(-isize::from(up) * self.room.sheet_page as isize),
            Action::First => 0,
            Action::Last => usize::MAX,
            _ => return self.mode = std::mem::take(&mut sheet.under),
        };
        sheet.scroll = scroll.min(self.room.sheet_overflow);
    }
}
