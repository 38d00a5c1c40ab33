//! What a search comes to, set beside BFS or beside the cheapest route.

use super::Recording;
use super::words::rolls_of;
use crate::board::Board;
use crate::search::{Algorithm, CostRule, Outcome, Route};
use crate::words::{answer, grouped};

/// What a search found, and the work that it took.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Tally {
    /// This is `None` if it found no route, and so is the cost.
    pub throws: Option<usize>,
    pub cost: Option<u32>,
    pub rule: CostRule,
    /// How many times it took a square out, the last square included.
    pub taken: usize,
    pub rolls: usize,
    pub gave_up: bool,
}

impl Tally {
    fn new(outcome: &Outcome, rule: CostRule, taken: usize, rolls: usize) -> Self {
        Self {
            throws: outcome.route().map(Route::len),
            cost: outcome.route().map(|route| rule.total(route)),
            rule,
            taken,
            rolls,
            gave_up: *outcome == Outcome::GaveUp,
        }
    }

    pub fn of(recording: &Recording) -> Self {
        let counts = recording.counts_at(recording.end_step);
        let rule = recording.search().costs;
        Self::new(recording.outcome(), rule, counts.taken, counts.rolls)
    }

    fn of_bfs(board: &Board, rule: CostRule) -> Self {
        let attempt = Algorithm::Bfs.run(board);
        // The last square is taken out, but not expanded.
        let has_finished = attempt.outcome.route().is_some();
        let taken = attempt.effort.squares_expanded as usize + usize::from(has_finished);
        let rolls = attempt.effort.rolls_tried as usize;
        Self::new(&attempt.outcome, rule, taken, rolls)
    }

    /// `3 throws, 4 taken out`
    pub fn figures(self) -> String {
        let taken = grouped(self.taken as u64);
        format!("{}, {taken} taken out", answer(self.throws))
    }
}

/// Two sentences or three, which fit two lines of 80 columns on a small board. Plain BFS has none.
pub fn verdict(recording: &Recording) -> Option<String> {
    let (board, rule) = (recording.board(), recording.search().costs);
    let description = recording.description();
    let ignores_costs = rule != CostRule::Throws && !description.minds_costs;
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
