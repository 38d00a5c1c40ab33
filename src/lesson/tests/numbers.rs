//! Every number in a built-in lesson's words is checked against the real searches.

use regex::regex;

use super::*;
use crate::analysis::play::greedy_cost;
use crate::board::{Board, Square, Throw};
use crate::playback::Slot;
use crate::search::{CostRule, Search, Variant, Work, solve};
use crate::words::joined;

/// A scene at its answer. One with no picture speaks of the board `tiny`.
struct Facts {
    board: Board,
    player: Player,
    /// The same search just before the answer.
    before: Player,
}

impl Facts {
    fn of(lesson: &Lesson, scene: usize) -> Self {
        let last_press = lesson.scenes[scene].last_press();
        let player_at = |press| match lesson.show(Cue { scene, press }).figure {
            Some(Figure::Search(player) | Figure::Tree(player)) => player,
            other => {
                let tiny = crate::testing::board(16, &[(5, 14), (11, 2)]);
                let board = other.map_or(tiny, |figure| figure.board().clone());
                Player::new(Arc::new(Recording::of(&board, Variant::Bfs)))
            }
        };
        Self {
            board: player_at(last_press).board().clone(),
            player: player_at(last_press),
            before: player_at(last_press.saturating_sub(1)),
        }
    }

    fn route(&self, search: impl Into<Search>) -> Vec<Throw> {
        let recording = Recording::of(&self.board, search);
        recording.route().unwrap().throws().to_vec()
    }

    fn work(&self, variant: Variant) -> Work {
        variant.attempt(&self.board).work
    }

    fn throw(&self, from: Square, roll: usize) -> Throw {
        self.board.throws_from(from).nth(roll - 1).unwrap()
    }

    /// The throws that added a square at the answer's step.
    fn added(&self) -> Vec<Throw> {
        let rolls = self.player.tried_rolls().into_iter();
        Vec::from_iter(rolls.filter(|it| it.outcome.is_added()).map(|it| it.throw))
    }

    fn dist(&self, square: Square) -> u32 {
        self.player.known_of(square).unwrap().dist
    }

    /// The square and the cost in this place of the queue, at the answer.
    fn waiting(&self, place: usize) -> (Square, u32) {
        match self.player.moment().frontier.slots(60)[place] {
            Slot::Item(item) => (item.square, item.cost.unwrap_or_default()),
            Slot::More => panic!("the queue is short"),
        }
    }

    /// How many rolls brute force tries for each length of sequence.
    fn rolls_by_length(&self) -> Vec<usize> {
        let (mut ends, mut rolls, mut total) = (vec![self.board.start()], Vec::new(), 0);
        for _ in 0..3 {
            let throws = ends.iter().flat_map(|&end| self.board.throws_from(end));
            ends = throws.map(|throw| throw.to).collect();
            total += ends.len();
            rolls.push(total);
        }
        rolls
    }
}

/// What each scene has to say, with the numbers that the searches give.
fn claims(heading: &str, facts: &Facts) -> Vec<String> {
    let (board, here) = (&facts.board, facts.player.focus());
    let (start, last, die) = (board.start(), board.squares(), board.die());
    let route = solve(board).map_or(Vec::new(), |route| route.throws().to_vec());
    let (throws, added) = (route.len(), facts.added());
    let costs = facts.player.search().costs;
    let cost_of = |route: &[Throw]| route.iter().map(|&it| costs.cost_of(it)).sum::<u32>();
    let cheapest = || {
        facts.route(Search {
            variant: Variant::Dijkstra,
            costs,
        })
    };
    let taken = |variant| facts.work(variant).squares_taken;
    let tried = |variant| facts.work(variant).rolls_tried;
    macro_rules! says {
        ($($text:literal $(, $value:expr)*);* $(;)?) => { vec![$(format!($text $(, $value)*)),*] };
    }
    match heading {
        "Predict" => says![
            "start on {start}"; "from 1 to {die}"; "reach {last}"; "takes {throws} throws";
            "Roll {} and climb to {}, then roll {}", route[0].roll, route[0].to, route[1].roll;
        ],
        "A board is a graph" => says!["leave square {here}"; "There are {}", added.len()],
        "The first square's edges" => {
            let Throw {
                roll, landed, to, ..
            } = route[0];
            says!["roll {roll} end on {to}, and not on {landed}"]
        }
        "Seen already" => says!["Now {here} leaves"],
        "Your turn" if costs == CostRule::Throws => {
            says!["Square {here} is at the front"; "Only {}.", joined(added.iter().map(|it| it.to), " ")]
        }
        "The finish comes into view" => says![
            "Square {here} is next"; "adds {}.", joined(added.iter().map(|it| it.to), " and ");
            "are {} throws away", facts.dist(last);
        ],
        "A snake is an edge too" => {
            let snake = board.throws_from(here).find(|it| it.to < it.from).unwrap();
            says![
                "Square {here} is next"; "roll of {} lands on the snake at {}", snake.roll, snake.landed;
                "ends on {}", snake.to;
            ]
        }
        "When to stop" => says!["until {} comes to the front", facts.waiting(0).0],
        "Finding the route" => says![
            "parent of {last} is {}", route[1].from; "parent of {} is {start}", route[0].to;
        ],
        "The route in the tree" => says!["from {start} to each"],
        "Break it: use a stack" => says!["Square {here}, from the top"],
        "Is the stack right?" => says![
            "takes {} throws, and the best is {throws}", facts.route(Variant::Stack).len();
        ],
        "Break it: mark late" => says![
            "takes out {} squares, and BFS takes out {}", taken(Variant::MarkLate), taken(Variant::Bfs);
        ],
        "What if?" => says![
            "ladder from {} to {}", added[0].landed, added[0].to;
            "Square {here}, with a roll of {}", added[0].roll;
        ],
        "Why not be greedy?" => says![
            "one on {}, and then the one on {}", route[0].landed, route[1].landed;
            "takes {throws} throws"; "needs {}", greedy_cost(board, costs).unwrap();
        ],
        "Can a snake help?" => {
            let mut without = board.clone();
            without.remove_jump(route[1].landed).unwrap();
            says![
                "snake, on {}", route[1].landed;
                "ends on {}, just before the ladder on {}", route[1].to, route[2].landed;
                "takes {throws} throws"; "it takes {}.", solve(&without).unwrap().len();
            ]
        }
        "No route" if route.is_empty() => says!["the answer is -1"],
        "How much work?" => says![
            "has {last} squares"; "{die} × {last} = {}", die * last; "tries {}", tried(Variant::Bfs);
        ],
        "Leave the game behind" => [1, 2, 3, 14]
            .map(|from| {
                format!(
                    "{from}: {}\n",
                    joined(board.throws_from(from).map(|it| it.to), " ")
                )
            })
            .into(),
        "Try it on a map" => says!["is {} rides away", rides_to_the_museum()],
        "Why BFS is quick" => says![
            "has {last} squares, and each has {die} rolls"; "makes {} rolls", tried(Variant::Bfs);
        ],
        "A stack breaks the rule" => {
            let missed = facts.player.missed_square().unwrap();
            says![
                "Next is {here}, which is {} throws", facts.dist(here); "reach {last} sooner";
                "Square {missed}. It waits at {} throw", facts.dist(missed);
            ]
        }
        "The fewest throws" => says!["reach {last}"; "takes {throws} throws"],
        "Throws with costs" => says![
            "Square {}, which costs ${}", facts.waiting(4).0, facts.waiting(4).1;
            "has {} at its front, which costs ${}", facts.waiting(0).0, facts.waiting(0).1;
        ],
        "The queue breaks the rule" => says![
            "has taken {}", facts.before.focus();
            "costs ${}, and the cheapest costs ${}", cost_of(&route), cost_of(&cheapest());
        ],
        "The heap" => says![
            "Square {} went in fifth", added[4].to; "Square {} went", facts.waiting(0).0;
            "It costs ${}", facts.waiting(0).1;
        ],
        "Your turn" => says![
            "Square {} has been taken out", facts.before.focus();
            "Square {here}, at ${}", facts.dist(here); "makes {last} cost ${}", facts.dist(last);
        ],
        "Settled squares" => says!["until {last} is settled"],
        "Pay for each pip" => {
            let Throw {
                roll, landed, to, ..
            } = cheapest()[0];
            says![
                "roll of 3 costs ${}", cost_of(&[facts.throw(start, 3)]); "reach {to}";
                "costs ${}. A roll of {roll} lands on the ladder at {landed}", facts.dist(to);
            ]
        }
        "A cheaper way turns up" => {
            let (ladder, next) = (facts.throw(start, 1), added[0].to);
            says![
                "from {} to {}", ladder.landed, ladder.to; "So {here} costs ${}", facts.dist(here);
                "{next} is waiting at ${}", facts.before.known_of(next).unwrap().dist;
                "reaches it for ${}", facts.dist(next);
            ]
        }
        "Stale entries" => says!["old entry for {}", facts.waiting(0).0; "rolls from {here}"],
        "Fewest is not cheapest" => {
            let rolls = |route: &[Throw]| {
                format!("{}, {} and {}", route[0].roll, route[1].roll, route[2].roll)
            };
            says![
                "BFS rolls {}", rolls(&route); "That costs ${}", cost_of(&route);
                "Rolling {} costs ${}", rolls(&cheapest()), cost_of(&cheapest());
            ]
        }
        "When all costs are equal" => says!["costs ${} again", cost_of(&route[..1])],
        "The price of forgetting" => {
            let rolls = facts.rolls_by_length();
            says!["{} rolls, then {}, and then {}", rolls[0], rolls[1], rolls[2]; "about {die} times"]
        }
        "Three searches" => says![
            "only {} rolls, when brute force tries {}", tried(Variant::Bfs), tried(Variant::BruteForce);
        ],
        "The board in a program" => {
            says!["Square 8 is {}", crate::words::matrix_cell(board, 8); "not c = {}", (8 - 1) % board.rules().columns()]
        }
        "What a cell holds" => {
            let end = crate::playback::matrix::value(board, 14);
            says!["holds -1. Square 14 holds {end}"; "row {} and column {}", end / 10, end % 10]
        }
        _ => Vec::new(),
    }
}

/// Searches the map that the last scene prints.
fn rides_to_the_museum() -> usize {
    let neighbours = |place: &&'static str| {
        let mut lines = BUILT_IN[0].text.lines();
        let list = lines.find_map(|line| line.strip_prefix(&format!("{place}:")));
        list.unwrap().split_whitespace()
    };
    let order = joined(pathfinding::prelude::bfs_reach("home", neighbours), ", ");
    assert!(BUILT_IN[0].text.contains(&format!("The order is {order}.")));
    let path = pathfinding::prelude::bfs(&"home", neighbours, |&place| place == "museum");
    path.unwrap().len() - 1
}

#[test]
fn the_built_in_lessons_say_what_the_searches_find() {
    for lesson in BUILT_IN.map(|built_in| parse(built_in.text)) {
        for (index, scene) in lesson.scenes.iter().enumerate() {
            let blocks = || {
                [&scene.text, &scene.question, &scene.answer]
                    .into_iter()
                    .flatten()
            };
            let text: String = blocks().map(|block| block.plain_text() + "\n").collect();
            let claims = claims(&scene.heading, &Facts::of(&lesson, index));
            for claim in &claims {
                assert!(text.contains(claim), "`{claim}` is not in:\n{text}");
            }

            let numbers = |text: &str| {
                Vec::from_iter(
                    regex!("[0-9]+")
                        .find_iter(text)
                        .map(|it| it.as_str().to_owned()),
                )
            };
            let checked = numbers(&claims.join(" "));
            for prose in blocks().filter(|block| !matches!(block, TextBlock::Code(_))) {
                for number in numbers(&prose.plain_text()) {
                    assert!(
                        checked.contains(&number),
                        "{number} is not checked in:\n{text}"
                    );
                }
            }
        }
    }
}
