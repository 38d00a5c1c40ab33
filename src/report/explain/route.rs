//! The shortest route in words, or what blocks the way when there is none.

use super::{ChainedJumps, Explainer, takes_a_snake};
use crate::analysis::play::least_throws_without_snakes;
use crate::board::Jump;
use crate::search::{DeadEnd, Route, RouteMarks};
use crate::words::{answer, counted, headline, never_fires};

const MOST_CHAINS_LISTED: usize = 3;

impl Explainer<'_> {
    /// Gives the answer, and then the route or what blocks it.
    pub fn route(&self) -> Vec<String> {
        let mut lines = vec![headline(self.throws())];
        if let Some(jump) = self.board.unused_jump() {
            lines.push(format!("The {}.", never_fires(jump)));
        }
        let route = match self.result {
            Ok(route) => {
                lines.extend(self.numbered_throws(route));
                lines.extend(self.note_if_a_snake_helps(route));
                route
            }
            Err(dead_end) => {
                lines.extend(self.dead_end_lines(dead_end));
                &dead_end.route
            }
        };
        for chain in self.chains_off_the_route(route) {
            lines.push(format!("Off the route, {}.", chain.only_first_fires()));
        }
        lines
    }

    fn numbered_throws(&self, route: &Route) -> Vec<String> {
        let mut lines = Vec::new();
        for (index, &throw) in route.throws().iter().enumerate() {
            lines.extend(self.throw_lines(index + 1, throw));
        }
        lines
    }

    fn note_if_a_snake_helps(&self, route: &Route) -> Option<String> {
        if !route.throws().iter().any(|&throw| takes_a_snake(throw)) {
            return None;
        }
        let without_snakes = least_throws_without_snakes(self.board)?;
        if without_snakes <= route.len() {
            return None;
        }
        Some(format!(
            "A snake helps here: with no snakes it takes {}.",
            answer(Some(without_snakes))
        ))
    }

    fn dead_end_lines(&self, dead_end: &DeadEnd) -> Vec<String> {
        let furthest = dead_end.furthest;
        let mut lines = vec![format!(
            "The furthest square that play can stop on is {furthest}, after {}.",
            counted(dead_end.route.len(), "throw")
        )];
        lines.extend(self.numbered_throws(&dead_end.route));
        lines.push(format!("Every roll from {furthest} lands on a snake:"));
        for snake in &dead_end.snakes {
            lines.push(format!("  {snake}{}", self.cell_note(snake.from)));
        }
        lines
    }

    /// Picks a few chains that the route avoids, since a wrong program may still take them.
    /// Those within one roll of the route come first.
    fn chains_off_the_route(&self, route: &Route) -> Vec<ChainedJumps> {
        let marks = RouteMarks::new(route);
        let mut candidates = self.jumps_within_a_roll_of(route);
        candidates.extend(self.board.jumps());

        let mut chains = Vec::new();
        for jump in candidates {
            let Some(chain) = self.chain_starting_with(jump) else {
                continue;
            };
            let is_on_the_route = marks.landing_on(jump.from).is_some();
            if !is_on_the_route && !chains.contains(&chain) {
                chains.push(chain);
            }
            if chains.len() == MOST_CHAINS_LISTED {
                break;
            }
        }
        chains
    }

    fn jumps_within_a_roll_of(&self, route: &Route) -> Vec<Jump> {
        let mut jumps = Vec::new();
        for taken in route.throws() {
            for possible in self.board.throws_from(taken.from) {
                if let Some(jump) = possible.jump() {
                    jumps.push(jump);
                }
            }
        }
        jumps
    }
}
