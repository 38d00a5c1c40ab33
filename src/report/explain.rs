//! Why the answer is what it is, and what would give another.

use std::collections::HashSet;

use crate::analysis::mistakes::{Mistake, Mistaken};
use crate::analysis::play::{Game, least_throws_without_snakes};
use crate::board::{Board, Jump, Throw};
use crate::format::never_fires;
use crate::search::{DeadEnd, Route, RouteMarks, ToFinish, or_minus_one};
use crate::words::{
    answer, counted, headline, joined, jump_label, jump_phrase, matrix_cell, throw_sentence,
};

/// Longer routes are cut short where they are only an illustration.
const ROUTE_EXCERPT: usize = 24;
const CHAINS_LISTED: usize = 3;

pub struct Explainer<'a> {
    pub board: &'a Board,
    pub is_matrix: bool,
    pub result: Result<&'a Route, &'a DeadEnd>,
}

impl Explainer<'_> {
    pub fn throws(&self) -> Option<usize> {
        self.result.ok().map(Route::len)
    }

    /// The route in words, or what blocks it.
    pub fn route(&self) -> Vec<String> {
        let mut lines = vec![headline(self.throws())];
        let unused = self.board.unused_jump();
        lines.extend(unused.map(|jump| format!("The {}.", never_fires(jump))));
        match self.result {
            Ok(route) => {
                lines.extend(self.numbered(route));
                if route.throws().iter().any(|throw| throw.to < throw.landed) {
                    let without = least_throws_without_snakes(self.board);
                    if without > self.throws() {
                        lines.push(format!(
                            "A snake helps here: with no snakes it takes {}.",
                            answer(without)
                        ));
                    }
                }
            }
            Err(DeadEnd {
                furthest,
                route,
                snakes,
            }) => {
                lines.push(format!(
                    "The furthest square that play can stop on is {furthest}, after {}.",
                    counted(route.len(), "throw")
                ));
                lines.extend(self.numbered(route));
                lines.push(format!("Every roll from {furthest} lands on a snake:"));
                lines.extend(
                    snakes
                        .iter()
                        .map(|&snake| format!("  {snake}{}", self.cell(snake.from))),
                );
            }
        }
        lines.extend(self.chains_passed_by());
        lines
    }

    /// Chains that the route avoids may still be the ones that a wrong program takes.
    fn chains_passed_by(&self) -> Vec<String> {
        let route = self.result.unwrap_or_else(|dead_end| &dead_end.route);
        let marks = RouteMarks::new(route);
        let within_a_roll = route
            .throws()
            .iter()
            .flat_map(|throw| self.board.throws_from(throw.from))
            .filter_map(Throw::jump);
        let mut met = HashSet::new();
        let firsts = within_a_roll
            .chain(self.board.jumps())
            .filter(|jump| marks.landing_on(jump.from).is_none());
        let chains = firsts.filter_map(|first| Some((first, self.board.jump_from(first.to)?)));
        let listed = chains
            .filter(|&(first, _)| met.insert(first))
            .take(CHAINS_LISTED);
        listed
            .map(|(first, second)| format!("Off the route, {}.", one_jump_only(first, second)))
            .collect()
    }

    fn numbered(&self, route: &Route) -> Vec<String> {
        (1..)
            .zip(route.throws())
            .flat_map(|(number, &throw)| self.throw(number, throw))
            .collect()
    }

    fn throw(&self, number: usize, throw: Throw) -> Vec<String> {
        let mut lines = vec![format!(
            "{number:>3}. {}{}.",
            throw_sentence(throw),
            self.cell(throw.landed)
        )];
        if let Some((first, second)) = throw.jump().zip(self.board.jump_from(throw.to)) {
            lines.push(format!("     {}.", one_jump_only(first, second)));
        }
        lines
    }

    /// ` (board[5][1] = 15)`, for a matrix.
    fn cell(&self, square: u32) -> String {
        if !self.is_matrix {
            return String::new();
        }
        let value = self
            .board
            .jump_from(square)
            .map_or(-1, |jump| i64::from(jump.to));
        format!(" ({} = {value})", matrix_cell(self.board, square))
    }

    pub fn game(&self, game: &Game, rolls: usize) -> Vec<String> {
        let (last, used) = (self.board.squares(), game.turns.len());
        let mut lines = vec!["Your rolls:".to_owned()];
        for (number, &(from, roll, throw)) in (1..).zip(&game.turns) {
            match throw {
                Some(throw) => lines.extend(self.throw(number, throw)),
                None => lines.push(format!(
                    "{number:>3}. From {from}, roll {roll}: past {last}, so no move."
                )),
            }
        }
        let taken = counted(used, "throw");
        lines.push(match self.throws() {
            _ if game.ends_on != last => {
                match ToFinish::measure(self.board).throws_from(game.ends_on) {
                    Some(more) => format!(
                        "They do not finish: they end on {}, {} from {last}.",
                        game.ends_on,
                        counted(more, "throw")
                    ),
                    None => format!(
                        "They do not finish: they end on {}, from which there is no route.",
                        game.ends_on
                    ),
                }
            }
            Some(least) if least < used => {
                format!("They finish in {taken}, but are not shortest: {least} will do.")
            }
            _ => format!("They finish in {taken}, and that is a shortest route."),
        });
        if rolls > used {
            lines.push(format!(
                "The game is over with {} left unused.",
                counted(rolls - used, "roll")
            ));
        }
        lines
    }

    /// The mistakes that would give `claimed`. None are listed for the right answer.
    pub fn culprits<'m>(&self, claimed: i64, all: &'m [Mistaken]) -> Vec<&'m Mistaken> {
        all.iter()
            .filter(|made| made.answer == claimed && claimed != or_minus_one(self.throws()))
            .collect()
    }

    pub fn verdict(&self, claimed: i64, all: &[Mistaken]) -> Vec<String> {
        let right = or_minus_one(self.throws());
        let culprits = self.culprits(claimed, all);
        if claimed == right {
            return vec![format!("{claimed} is right.")];
        }
        if culprits.is_empty() {
            let verdict = format!(
                "The answer is {right}, not {claimed}, and no common mistake gives {claimed}."
            );
            return [vec![verdict, String::new()], self.mistake_table(all)].concat();
        }
        let mut lines = vec![format!(
            "The answer is {right}. Yours, {claimed}, is consistent with:"
        )];
        for made in culprits {
            lines.extend([
                String::new(),
                format!(
                    "{}: it {}.",
                    made.mistake.name(),
                    made.mistake.description()
                ),
            ]);
            lines.extend(
                made.route
                    .as_ref()
                    .map(|route| format!("  Its route: {}", path(route))),
            );
            lines.push(format!("  {}.", self.first_fault(made)));
        }
        lines
    }

    /// What each mistake gives, leaving out those that happen to be right.
    pub fn mistake_table(&self, all: &[Mistaken]) -> Vec<String> {
        let wrong = all
            .iter()
            .filter(|made| made.answer != or_minus_one(self.throws()));
        let rows: Vec<String> = wrong
            .map(|made| {
                format!(
                    "{:>4}  {:<21}{}",
                    made.answer,
                    made.mistake.name(),
                    made.mistake.description()
                )
            })
            .collect();
        match rows.is_empty() {
            true => vec!["No common mistake changes the answer on this board.".into()],
            false => [
                vec!["What common mistakes give on this board:".into()],
                rows,
            ]
            .concat(),
        }
    }

    /// The first throw that breaks the rules or, if all are legal, where the mistake shows.
    fn first_fault(&self, made: &Mistaken) -> String {
        let Some(route) = &made.route else {
            return self.missed_throw(made.mistake);
        };
        let numbered = || (1..).zip(route.throws().iter().copied());
        let illegal = numbered().find_map(|(number, taken)| {
            let legal = self
                .board
                .throw(taken.from, taken.roll)
                .filter(|&legal| legal != taken)?;
            Some(format!(
                "Throw {number} breaks the rules: {}",
                self.breach(made.mistake, taken, legal)
            ))
        });
        let first_jump = numbered().find_map(|(number, throw)| Some((number, throw.jump()?)));
        match (made.mistake, first_jump) {
            (Mistake::StartsOnZero, _) => {
                "Throw 1 breaks the rules: play starts on 1, not on 0".into()
            }
            (Mistake::CountsSquares, _) => {
                format!(
                    "Every throw is legal, but the start is counted too: {} squares, {}",
                    made.answer,
                    counted(route.len(), "throw")
                )
            }
            (Mistake::JumpCostsAThrow, Some((number, jump))) => {
                format!(
                    "Throw {number} breaks the rules: {jump} is part of that throw, and costs no other"
                )
            }
            _ => illegal.unwrap_or_else(|| self.first_detour(route)),
        }
    }

    fn breach(&self, mistake: Mistake, taken: Throw, legal: Throw) -> String {
        match (mistake, legal.jump(), self.board.jump_from(legal.to)) {
            (Mistake::Chains, Some(first), Some(second)) => one_jump_only(first, second),
            (Mistake::OptionalJumps, Some(jump), _) => {
                format!("landing on {} forces the {}", jump.from, jump_phrase(jump))
            }
            _ => format!(
                "landing on {}{} ends on {}, not on {}",
                legal.landed,
                self.cell(legal.landed),
                legal.to,
                taken.to
            ),
        }
    }

    fn first_detour(&self, route: &Route) -> String {
        let to_finish = ToFinish::measure(self.board);
        let gains = |throw: &Throw| {
            to_finish.throws_from(throw.to).map(|left| left + 1)
                == to_finish.throws_from(throw.from)
        };
        let detour = (1..).zip(route.throws()).find(|(_, throw)| !gains(throw));
        let better = detour.and_then(|(number, taken)| {
            Some((
                number,
                taken,
                self.board.throws_from(taken.from).find(gains)?,
            ))
        });
        match better {
            Some((number, taken, better)) => format!(
                "Every throw is legal, but throw {number} leaves the shortest route: from {} it goes to {}, where roll {} to {} is better",
                taken.from, taken.to, better.roll, better.to
            ),
            None => "Every throw is legal".into(),
        }
    }

    /// For a mistake that finds no route: the right route's first throw that it may not take.
    fn missed_throw(&self, mistake: Mistake) -> String {
        let throws = self.result.map_or(&[][..], Route::throws);
        let is_missed = |throw: &Throw| match mistake {
            Mistake::Chains => throw.jump().is_some() && self.board.jump_from(throw.to).is_some(),
            Mistake::IgnoresSnakes => throw.to < throw.landed,
            _ => false,
        };
        match (1..).zip(throws).find(|(_, throw)| is_missed(throw)) {
            Some((number, &throw)) => format!(
                "It finds no route, since it cannot make throw {number}. {}",
                throw_sentence(throw)
            ),
            None => "It finds no route".into(),
        }
    }
}

fn one_jump_only(first: Jump, second: Jump) -> String {
    format!(
        "{} → {} ends the throw; {} → {} does not fire",
        first.from, first.to, second.from, second.to
    )
}

/// `1 → 4 ▲8 → 14`
fn path(route: &Route) -> String {
    let stop = |throw: &Throw| match throw.jump() {
        Some(jump) => format!("{} {}", throw.landed, jump_label(jump)),
        None => throw.to.to_string(),
    };
    let start = route.throws().first().map(|first| first.from.to_string());
    let more = route
        .len()
        .checked_sub(ROUTE_EXCERPT)
        .filter(|&more| more > 0)
        .map(|more| format!("({more} more)"));
    joined(
        start
            .into_iter()
            .chain(route.throws().iter().take(ROUTE_EXCERPT).map(stop))
            .chain(more),
        " → ",
    )
}
