//! A set of boards for a class. They take the same work, but their answers differ, and no short
//! cut gives the answer.

use std::collections::BTreeSet;

use super::{GenerateError, Random, Requirements};
use crate::analysis::play::greedy_cost;
use crate::board::Board;
use crate::search::{CostRule, Step, dijkstra, least_throws, solve};

/// This many trial boards show how long a route usually is with the other requirements.
const TRIALS: u64 = 9;
/// Hard requirements fail with some seeds. After this many, they probably fail with all.
const MAX_FAILURES: usize = 10;
/// After this many draws that give no new board, there are probably no more.
const MAX_DRAWS: usize = 1_000;
/// A board's own seed is short enough to type in from its key.
const LARGEST_SEED: u32 = 999_999;
/// A worksheet's table shows this many of the squares that the search takes out.
pub const SQUARES_IN_TABLE: usize = 10;

/// A board of a set, and the requirements that make it again.
pub struct SetBoard {
    pub board: Board,
    pub requirements: Requirements,
    /// The rolls of its cheapest route, and what they cost.
    rolls: Vec<u32>,
    cost: u32,
}

/// Makes the boards of a set one at a time. Each depends only on those before it, so a late
/// student can be given one more sheet of the same set.
pub struct BoardSet {
    requirements: Requirements,
    costs: CostRule,
    /// The numbers of throws that a board's shortest route may take. `None` leaves it open.
    lengths: Vec<Option<u32>>,
    /// Seeds are drawn and not counted up, or seeds 1 and 2 would give nearly the same set.
    random: Random,
    boards: Vec<SetBoard>,
}

impl BoardSet {
    /// The students will look for the cheapest route by these `costs`.
    pub fn new(requirements: Requirements, costs: CostRule) -> Result<Self, GenerateError> {
        // With costs, any cheapest route is right, and the cost makes the answers differ.
        let counts_throws = costs == CostRule::Throws;
        let requirements = Requirements {
            one_route: counts_throws,
            greedy_fails: true,
            ..requirements
        };
        // Greedy play cannot fail on a very small grid, or with one ladder.
        let easier = Requirements {
            one_route: true,
            greedy_fails: false,
            ..requirements.clone()
        };
        easier.check()?;
        for requirements in [requirements, easier] {
            let lengths = possible_lengths(&requirements);
            if !lengths.is_empty() {
                return Ok(Self {
                    costs,
                    lengths,
                    random: Random::new(requirements.seed),
                    boards: Vec::new(),
                    requirements,
                });
            }
        }
        Err(GenerateError::NotFound)
    }

    pub fn into_boards(self) -> Vec<SetBoard> {
        self.boards
    }

    pub fn add_board(&mut self) -> Result<(), GenerateError> {
        let mut throws = self.pick_length();
        for draw in 1..=MAX_DRAWS {
            let new = self.draw_board(throws)?;
            if draw > self.draws_to_avoid(&new) {
                self.boards.push(new);
                return Ok(());
            }
            // Boards of this length may all have the same flaw.
            if draw % 10 == 0 {
                throws = self.pick_length();
            }
        }
        Err(GenerateError::TooFew(self.boards.len()))
    }

    /// A pattern would give the answers away, so this is random, but unlike the last board's.
    fn pick_length(&mut self) -> Option<u32> {
        let previous = self.boards.last().and_then(|last| last.requirements.throws);
        let mut others = self.lengths.clone();
        others.retain(|&throws| throws != previous);
        self.random.pick(&others).unwrap_or(self.lengths[0])
    }

    fn draw_board(&mut self, throws: Option<u32>) -> Result<SetBoard, GenerateError> {
        for _ in 0..MAX_FAILURES {
            let requirements = Requirements {
                throws,
                seed: self.random.within(0..=LARGEST_SEED).into(),
                ..self.requirements.clone()
            };
            let board = match requirements.make() {
                Err(GenerateError::NotFound) => continue,
                result => result?,
            };
            let route = self.costs.cheapest_route(&board).unwrap_or_default();
            return Ok(SetBoard {
                rolls: route.rolls().collect(),
                cost: self.costs.total(&route),
                board,
                requirements,
            });
        }
        Err(GenerateError::NotFound)
    }

    /// How many boards it is worth drawing to avoid this one's worst flaw. It is 0 if it has none.
    fn draws_to_avoid(&self, new: &SetBoard) -> usize {
        if self.boards.iter().any(|old| old.board == new.board) {
            MAX_DRAWS
        } else if self.requirements.greedy_fails && has_short_cut(&new.board, self.costs) {
            MAX_DRAWS - 100
        } else if self.costs == CostRule::Throws {
            let can_be_copied = self.boards.iter().any(|old| old.rolls == new.rolls);
            let can_be_guessed = new.rolls.iter().all(|&roll| roll == new.board.die());
            if can_be_copied || can_be_guessed {
                10
            } else {
                0
            }
        } else if self.boards.last().is_some_and(|old| old.cost == new.cost) {
            MAX_DRAWS / 2
        } else if !lowers_a_cost_early(&new.board, self.costs) {
            200
        } else {
            0
        }
    }
}

/// The lengths of route that a set may have. The seeds here are fixed, so that every set with
/// these requirements has the same.
fn possible_lengths(requirements: &Requirements) -> Vec<Option<u32>> {
    let mut lengths = if requirements.one_route && requirements.throws.is_none() {
        usual_lengths(requirements).into_iter().map(Some).collect()
    } else {
        vec![requirements.throws]
    };
    lengths.retain(|&throws| {
        let trial = |seed| Requirements {
            throws,
            seed,
            ..requirements.clone()
        };
        // A length that was asked for is worth more tries than one that we chose.
        if throws == requirements.throws {
            (0..3).any(|seed| trial(seed).make().is_ok())
        } else {
            trial(0).is_easy_to_meet()
        }
    });
    lengths
}

/// Four lengths round the longest route of some trial boards, or none if the trials fail.
fn usual_lengths(requirements: &Requirements) -> Vec<u32> {
    let trial = |seed| Requirements {
        seed,
        ..requirements.clone()
    };
    let boards = (0..TRIALS).map_while(|seed| trial(seed).make().ok());
    let Some(longest) = boards.filter_map(|board| least_throws(&board)).max() else {
        return Vec::new();
    };
    let longest = longest as u32;
    (longest - 1..=longest + 2).collect()
}

/// Whether a student can get the answer without the search that the sheet is about: by greedy
/// play or, when throws have costs, from the route with the fewest throws.
pub fn has_short_cut(board: &Board, costs: CostRule) -> bool {
    let least = costs.cheapest_route(board).map(|route| costs.total(&route));
    let by_fewest_throws = solve(board).map(|route| costs.total(&route));
    greedy_cost(board, costs) == least || (costs != CostRule::Throws && by_fewest_throws == least)
}

/// Whether a worksheet's table will show Dijkstra's search finding a cheaper way to a square.
fn lowers_a_cost_early(board: &Board, costs: CostRule) -> bool {
    let (mut taken, mut seen, mut has_lowered) = (0, BTreeSet::new(), false);
    let watch = |step| match step {
        Step::Took { .. } => taken += 1,
        Step::Added(throw) if taken <= SQUARES_IN_TABLE => has_lowered |= !seen.insert(throw.to),
        _ => {}
    };
    dijkstra(board, |throw| costs.cost_of(throw), watch);
    has_lowered
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::analysis::mistakes::Mistake;
    use crate::analysis::play::least_throws_without_snakes;
    use crate::board::Rules;
    use crate::search::AllRoutes;

    fn usual(side: u32, seed: u64) -> Requirements {
        Requirements::usual(Rules::grid(side, side).unwrap(), seed)
    }

    fn make(
        requirements: Requirements,
        costs: CostRule,
        count: usize,
    ) -> Result<Vec<SetBoard>, GenerateError> {
        let mut set = BoardSet::new(requirements, costs)?;
        (0..count).try_for_each(|_| set.add_board())?;
        Ok(set.into_boards())
    }

    fn boards(requirements: Requirements, count: usize) -> Vec<Board> {
        let set = make(requirements, CostRule::Throws, count).unwrap();
        set.into_iter().map(|made| made.board).collect()
    }

    #[track_caller]
    fn assert_neighbours_differ(set: &[SetBoard]) {
        assert!(set.windows(2).all(|pair| pair[0].cost != pair[1].cost));
        let answers: BTreeSet<u32> = set.iter().map(|made| made.cost).collect();
        assert!(answers.len() >= 3, "{answers:?}");
    }

    #[test]
    fn a_class_gets_one_route_each_that_cannot_be_guessed_copied_or_found_greedily() {
        let set = make(usual(6, 1), CostRule::Throws, 30).unwrap();
        assert_neighbours_differ(&set);
        for (index, made) in set.iter().enumerate() {
            assert_ne!(
                Mistake::Greedy.make(&made.board).answer,
                i64::from(made.cost)
            );
            assert!(made.rolls.iter().any(|&roll| roll != 6));
            assert_eq!(AllRoutes::count(&made.board).total(), Some(1));
            assert!(set[..index].iter().all(|other| other.rolls != made.rolls));
            assert_eq!(made.requirements.make().unwrap(), made.board);
        }
    }

    #[test]
    fn with_costs_neither_greedy_play_nor_bfs_finds_the_cheapest_route() {
        let pips = CostRule::Pips;
        let set = make(usual(6, 1), pips, 10).unwrap();
        assert_neighbours_differ(&set);
        for SetBoard { board, cost, .. } in set {
            assert!(pips.total(&solve(&board).unwrap()) > cost);
            assert!(greedy_cost(&board, pips).unwrap() > cost);
            assert!(lowers_a_cost_early(&board, pips));
        }
    }

    #[test]
    fn boards_that_need_a_snake_have_different_answers_too() {
        let requirements = Requirements {
            needs_snake: true,
            ..usual(8, 1)
        };
        let set = make(requirements, CostRule::Throws, 10).unwrap();
        assert_neighbours_differ(&set);
        for SetBoard { board, .. } in set {
            assert!(least_throws(&board) < least_throws_without_snakes(&board));
            assert!(!has_short_cut(&board, CostRule::Throws));
        }
    }

    #[test]
    fn a_larger_set_begins_with_the_smaller_and_the_next_seed_shares_nothing() {
        let ten = boards(usual(6, 1), 10);
        assert_eq!(boards(usual(6, 1), 11)[..10], ten);
        let next_week = boards(usual(6, 2), 10);
        assert!(next_week.iter().all(|board| !ten.contains(board)));
    }

    #[test]
    fn a_tiny_grid_runs_out_of_boards() {
        let error = make(usual(3, 1), CostRule::Throws, 100).err();
        assert!(matches!(error, Some(GenerateError::TooFew(1..100))));
    }
}
