//! The verdict on an answer that the user claims, and the mistakes that would give it.

use super::Explainer;
use crate::analysis::mistakes::{Fix, Mistaken};
use crate::search::{Route, or_minus_one};
use crate::words::jump_label;

/// A mistaken route is only an illustration, so it is cut short after this many throws.
const MOST_THROWS_SHOWN: usize = 24;

impl Explainer<'_> {
    /// Says whether `claimed` is right and, if it is not, which mistakes would give it.
    pub fn verdict(&self, claimed: i64, all: &[Mistaken]) -> Vec<String> {
        let right = self.right_answer();
        if claimed == right {
            return vec![format!("{claimed} is right.")];
        }
        let mut lines = Vec::new();
        let suspects = self.suspects(claimed, all);
        if suspects.is_empty() {
            lines.push(format!(
                "The answer is {right}, not {claimed}, and no common mistake gives {claimed}."
            ));
            lines.push(String::new());
            lines.extend(self.mistake_table(all));
        } else {
            lines.push(format!(
                "The answer is {right}. Yours, {claimed}, is consistent with:"
            ));
            for suspect in suspects {
                lines.push(String::new());
                lines.extend(self.suspect_lines(suspect));
            }
        }
        lines.push(String::new());
        lines.push(
            "One board is weak evidence: different mistakes often give the same number.".into(),
        );
        lines.push("`snl-tui check YOUR_FILE` runs your program on over 120 boards.".into());
        lines
    }

    /// Finds the mistakes that would give `claimed`. None are blamed for the right answer.
    pub fn suspects<'m>(&self, claimed: i64, all: &'m [Mistaken]) -> Vec<&'m Mistaken> {
        if claimed == self.right_answer() {
            return Vec::new();
        }
        all.iter().filter(|made| made.could_give(claimed)).collect()
    }

    /// Lists what each mistake gives, leaving out those that happen to be right.
    pub fn mistake_table(&self, all: &[Mistaken]) -> Vec<String> {
        let mut rows = Vec::new();
        for made in all {
            if !made.could_give(self.right_answer()) {
                let name = made.mistake.name();
                let description = made.mistake.description();
                let answer = if made.is_anything_but_minus_one() {
                    "any".into()
                } else {
                    made.answer.to_string()
                };
                rows.push(format!("{answer:>4}  {name:<21}{description}"));
            }
        }
        if rows.is_empty() {
            return vec!["No common mistake changes the answer on this board.".into()];
        }
        let mut lines = vec!["What common mistakes give on this board:".into()];
        lines.extend(rows);
        lines
    }

    fn right_answer(&self) -> i64 {
        or_minus_one(self.throws())
    }

    fn suspect_lines(&self, suspect: &Mistaken) -> Vec<String> {
        let name = suspect.mistake.name();
        let description = suspect.mistake.description();
        let mut lines = vec![format!("{name}: it {description}.")];
        lines.extend(fix_lines(suspect.mistake.fix()));
        lines.extend(self.where_it_goes(suspect));
        lines
    }

    /// The route that a mistake takes, and the first place where that goes wrong.
    pub fn where_it_goes(&self, suspect: &Mistaken) -> Vec<String> {
        let mut lines = Vec::new();
        if let Some(route) = &suspect.route {
            lines.push(format!("  Its route: {}", route_on_one_line(route)));
        }
        lines.push(format!("  {}.", self.first_fault(suspect)));
        lines
    }
}

/// The wrong line of pseudocode above the right one.
pub fn fix_lines(fix: Fix) -> [String; 2] {
    [
        format!("    wrong:  {}", fix.wrong),
        format!("    right:  {}", fix.right),
    ]
}

/// Writes a route in the form `1 → 4 ▲8 → 14`.
fn route_on_one_line(route: &Route) -> String {
    let mut stops = Vec::new();
    if let Some(first) = route.throws().first() {
        stops.push(first.from.to_string());
    }
    for throw in route.throws().iter().take(MOST_THROWS_SHOWN) {
        match throw.jump() {
            Some(jump) => stops.push(format!("{} {}", throw.landed, jump_label(jump))),
            None => stops.push(throw.to.to_string()),
        }
    }
    if route.len() > MOST_THROWS_SHOWN {
        stops.push(format!("({} more)", route.len() - MOST_THROWS_SHOWN));
    }
    stops.join(" → ")
}
