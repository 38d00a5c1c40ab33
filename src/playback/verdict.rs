//! What a search comes to, set beside BFS or beside the cheapest route.

use super::Recording;
use super::sentences::rolls_of;
use crate::board::Board;
use crate::search::{CostRule, Outcome, Route, Variant, Work};
use crate::words::{answer, grouped};

/// What a search found, and the work that it took.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Tally {
    /// This is `None` if it found no route, and so is the cost.
    pub throws: Option<usize>,
    pub cost: Option<u32>,
    pub rule: CostRule,
    pub work: Work,
    pub gave_up: bool,
}

impl Tally {
    fn new(outcome: &Outcome, rule: CostRule, work: Work) -> Self {
        Self {
            throws: outcome.route().map(Route::len),
            cost: outcome.route().map(|route| rule.total(route)),
            rule,
            work,
            gave_up: *outcome == Outcome::GaveUp,
        }
    }

    pub fn of(recording: &Recording) -> Self {
        let work = recording.work_at(recording.end_position);
        Self::new(recording.outcome(), recording.search().costs, work)
    }

    fn of_bfs(board: &Board, rule: CostRule) -> Self {
        let attempt = Variant::Bfs.attempt(board);
        Self::new(&attempt.outcome, rule, attempt.work)
    }

    /// `3 throws, 4 taken out`
    pub fn figures(self) -> String {
        let taken = grouped(self.work.squares_taken);
        format!("{}, {taken} taken out", answer(self.throws))
    }
}

/// Two sentences or three, which fit two lines of 80 columns on a small board. Plain BFS has none.
pub fn verdict(recording: &Recording) -> Option<String> {
    let (board, rule) = (recording.board(), recording.search().costs);
    let description = recording.description();
    let ignores_costs = rule != CostRule::Throws && !description.uses_costs;
    if ignores_costs && let Some(route) = recording.route() {
        let cheapest = rule.cheapest_route(board)?;
        return Some(beside_the_cheapest(
            description.title,
            rule,
            route,
            &cheapest,
        ));
    }
    let beside_bfs = description.sentences.verdict?;
    Some(beside_bfs(Tally::of(recording), Tally::of_bfs(board, rule)))
}

fn beside_the_cheapest(title: &str, rule: CostRule, route: &Route, cheapest: &Route) -> String {
    let (cost, least) = (rule.total(route), rule.total(cheapest));
    let own = format!(
        "{title}: cost {cost}, rolling {}.",
        rolls_of(route.throws())
    );
    if cost == least {
        return format!("{own} No route is cheaper, but only by luck: it never looks at costs.");
    }
    let rolls = rolls_of(cheapest.throws());
    format!(
        "{own} Cheapest: cost {least}, rolling {rolls}. Wrong: it counts throws, and never looks at costs."
    )
}
