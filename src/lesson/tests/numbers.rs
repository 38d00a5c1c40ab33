//! Every number in a built-in lesson's words is checked against the real searches.

use std::collections::{BTreeSet, HashSet};

use regex::regex;

use super::facts::{Facts, parent, waiting};
use super::*;
use crate::analysis::play::greedy_cost;
use crate::board::{Board, Throw};
use crate::playback::matrix;
use crate::search::{CostRule, Search, Variant};
use crate::words::{joined, matrix_cell};

/// Makes a list of phrases, with their numbers filled in.
macro_rules! says {
    ($($text:literal $(, $value:expr)*);* $(;)?) => { vec![$(format!($text $(, $value)*)),*] };
}

/// What each scene has to say, with the numbers that the searches give.
type Claims = fn(heading: &str, facts: &Facts) -> Vec<String>;

fn bfs_claims(heading: &str, facts: &Facts) -> Vec<String> {
    let (board, here, earlier) = (&facts.board, facts.player.focus(), facts.before.focus());
    let (start, last, die) = (board.start(), board.squares(), board.die());
    let (route, added) = (facts.route(Variant::Bfs), facts.added());
    let (throws, jumps) = (route.len(), Vec::from_iter(board.jumps()));
    let taken = |variant| facts.work(variant).squares_taken;
    let all_throws = || (start..=last).flat_map(|square| board.throws_from(square));
    match heading {
        "Predict" => says![
            "start on {start}"; "from 1 to {die}"; "reach {last}"; "takes {throws} throws";
            "Roll {} and climb to {}, then roll {}", route[0].roll, route[0].to, route[1].roll;
        ],
        "One throw" => {
            let never = (start..=last).filter(|&square| all_throws().all(|it| it.to != square));
            let never = Vec::from_iter(never);
            says!["On {}, where", joined(&never[1..], " and "); "back to {}", never[0]]
        }
        "A board is a graph" => {
            let climbs = all_throws().filter(|it| it.jump() == Some(jumps[0]));
            says![
                "die of {die} sides"; "edges, from {}.", joined(climbs.map(|it| it.from), " and from ");
                "land on {}, so both lead to {}", jumps[0].from, jumps[0].to;
            ]
        }
        "A route is a path" => {
            let finishes = |it: &Throw| board.throws_from(it.to).any(|next| next.to == last);
            let good = board.throws_from(start).filter(finishes);
            says![
                "With {die} sides"; "vertex {start}"; "path to {last}";
                "The edge to {}.", joined(good.map(|it| it.to), " ");
            ]
        }
        "How can we be sure?" => says![
            "start's is {}", facts.dist(start);
            "distance {}. Then all at distance {}", facts.dist(2), facts.dist(2) + 1;
        ],
        "The queue" => says!["Vertex {}, because", waiting(&facts.player)[0].square],
        "Seen squares" => {
            let skipped = facts.throw(here, 1).to;
            says![
                "from {here} to {skipped}"; "Square {skipped} is at distance {}", facts.dist(skipped);
                "through {here} has {} edges", facts.dist(here) + 1;
            ]
        }
        "Your turn" => says![
            "turn after {earlier} goes to {here}";
            "Only {}, at distance {}", joined(added.iter().map(|it| it.to), " "), facts.dist(added[0].to);
            "leads to {}, which", facts.throw(here, 1).to;
        ],
        "dist and parent" => says![
            "after {earlier} goes to {here}"; "row of {last}"; "dist is {},", facts.dist(last);
            "parent is {}", parent(&facts.player, last);
        ],
        "When to stop" => says![
            "takes {} from", waiting(&facts.player)[0].square;
            "after {0} is nearer than {0}", parent(&facts.player, last);
        ],
        "Walking back" => says![
            "{last} is at distance {throws}";
            "from {last} to {}, {} and {}.", route[2].from, route[1].from, route[0].from;
        ],
        "The search tree" => says!["from {start} to each"],
        "Seen, in the code" if added.len() == 1 && added[0].jump().is_some() => {
            says!["turn of {here}"]
        }
        "A snake is an edge too" => {
            let snake = board.throws_from(here).find(|it| it.to < it.from).unwrap();
            says![
                "with {die} sides"; "Square {} has been seen", snake.to;
                "From {here}, a roll of {} lands on the snake at {}, and ends on {}", snake.roll, snake.landed, snake.to;
            ]
        }
        "Layers" => {
            let mut layers = Vec::from_iter(waiting(&facts.before).iter().map(|it| it.layer));
            layers.dedup();
            says!["parts of {} layers", ["no", "one", "two"][layers.len()]]
        }
        "A stack in place of the queue" => says!["after {earlier}?"; "Square {here}. It went"],
        "Is the stack right?" => says![
            "takes {} throws, and the best is {throws}", facts.route(Variant::Stack).len();
        ],
        "Marking too late" => says![
            "when {here} is expanded";
            "takes out {} squares, and BFS takes out {}", taken(Variant::MarkLate), taken(Variant::Bfs);
        ],
        "No route" if route.is_empty() => says!["returns -1"],
        "How much work?" => {
            let die = Board::new(last).unwrap().die();
            says!["die of {die} sides gives each vertex {die} edges"]
        }
        "Try it on a map" => says!["is {} rides away", rides_to_the_museum()],
        _ => Vec::new(),
    }
}

fn dijkstra_claims(heading: &str, facts: &Facts) -> Vec<String> {
    let (board, here, earlier) = (&facts.board, facts.player.focus(), facts.before.focus());
    let (start, last, die) = (board.start(), board.squares(), board.die());
    let (costs, added) = (facts.player.search().costs, facts.added());
    let cost_of = |route: &[Throw]| route.iter().map(|&it| costs.cost_of(it)).sum::<u32>();
    let fewest = facts.route(Variant::Bfs);
    let cheapest = facts.route(Search {
        variant: Variant::Dijkstra,
        costs,
    });
    let in_line = |place: usize| {
        let item = waiting(&facts.player)[place];
        (item.square, item.cost.unwrap())
    };
    // The edge that several scenes are about.
    let short_cut = || cheapest[3];
    match heading {
        "The fewest throws" => says![
            "die of {die} sides"; "reach {last}"; "takes {} throws", fewest.len();
            "through {}.", stops(&fewest);
        ],
        "Throws with costs" => says![
            "+{0} adds ${0}", cost_of(&[facts.throw(start, 2)]); "through {} cost", stops(&fewest);
            "costs {}, which is ${}", joined(fewest.iter().map(|&it| cost_of(&[it])), " + "), cost_of(&fewest);
        ],
        "Fewest is not cheapest" => says![
            "from {start} to {last}"; "less than ${}", cost_of(&fewest);
            "through {},", stops(&cheapest);
            "takes {} throws, but costs only ${}", cheapest.len(), cost_of(&cheapest);
        ],
        "BFS keeps the first way" => says![
            "way to {} for ${}", short_cut().to, facts.cost_before(short_cut().to);
            "after {earlier} goes to {here}, which costs ${}", facts.cost_before(here);
            "from {here} to {}", short_cut().to; "costs only ${}", cost_of(&cheapest[..4]);
        ],
        "The queue takes the oldest" => says![
            "any other costs ${}", cost_of(&[facts.throw(start, 1)]);
            "Square {} should, at ${}", in_line(4).0, in_line(4).1;
            "gives back {}, at ${}", in_line(0).0, in_line(0).1;
        ],
        "The cheapest first" => says![
            "Square {} went in fifth", added[4].to; "Square {} went", in_line(0).0;
            "It costs ${}", in_line(0).1;
        ],
        "Your turn" => says![
            "Square {earlier} has been taken out";
            "goes to {here}, at ${}", facts.dist(here); "makes {last} cost ${}", facts.dist(last);
        ],
        "Relaxing an edge" => {
            let (to, from_cost) = (short_cut().to, facts.dist(here));
            let old = facts.cost_before(to);
            says![
                "Vertex {here} costs ${from_cost}, and the first way to {to} costs ${old}";
                "{from_cost} + {} beats {old}", cost_of(&[short_cut()]);
                "{to} now costs ${}, its parent is {}", facts.dist(to), parent(&facts.player, to);
            ]
        }
        "When to stop" => says!["Vertex {last} is in the heap, at ${}", facts.dist(last)],
        "Relaxing, in the table" => says![
            "after {earlier} goes to {here}"; "Those of {}.", joined(added.iter().map(|it| it.to), " ");
            "from ${} to ${}, and", facts.cost_before(last), facts.dist(last);
            "parent from {} to {}", parent(&facts.before, last), parent(&facts.player, last);
        ],
        "Stale entries" => {
            says!["old entry for {}", waiting(&facts.before)[0].square; "edges of {here}"]
        }
        "The code, line by line" => says!["turn of {here}"],
        "Walking back" => {
            let mut bfs = Player::new(Arc::new(Recording::of(board, Variant::Bfs)));
            bfs.go_to_end();
            says!["Vertex {last} has"; "reached {} from {}", short_cut().to, parent(&bfs, short_cut().to)]
        }
        "A heap is not enough" => says![
            "{} stays at ${}", short_cut().to, facts.dist(short_cut().to);
            "answer is ${}, and the right one is ${}", cost_without_relaxing(board, costs), cost_of(&cheapest);
        ],
        "When all costs are equal" => says!["costs ${}.", cost_of(&fewest[..1])],
        _ => Vec::new(),
    }
}

/// The squares between the start and the finish: `2, 8 and 10`.
fn stops(route: &[Throw]) -> String {
    let (last, others) = route[1..].split_last().unwrap();
    let others = joined(others.iter().map(|throw| throw.from), ", ");
    format!("{others} and {}", last.from)
}

/// BFS with a heap in place of its queue, and no other change.
fn cost_without_relaxing(board: &Board, costs: CostRule) -> u32 {
    let mut seen = HashSet::from([board.start()]);
    let mut heap = BTreeSet::from([(0, board.start())]);
    loop {
        let (cost, square) = heap.pop_first().unwrap();
        if square == board.squares() {
            return cost;
        }
        let unseen = board.throws_from(square).filter(|it| seen.insert(it.to));
        heap.extend(unseen.map(|it| (cost + costs.cost_of(it), it.to)));
    }
}

fn leetcode_claims(heading: &str, facts: &Facts) -> Vec<String> {
    let (board, route) = (&facts.board, facts.route(Variant::Bfs));
    let throws = route.len();
    let tried = |variant| facts.work(variant).rolls_tried;
    match heading {
        "Solving LeetCode 909" => says!["Problem 909"],
        "The board in a program" => says![
            "count from {}", board.rules().matrix_index(1).1; "Square 8 is {}", matrix_cell(board, 8);
            "not c = {}", (8 - 1) % board.rules().columns();
        ],
        "What a cell holds" => {
            let end = matrix::value(board, 14);
            says!["holds {}. Square 14 holds {end}", matrix::value(board, 1); "row {} and column {}", end / 10, end % 10]
        }
        "One jump for each throw" => {
            let Throw { landed, to, .. } = facts.throw(1, 2);
            assert!(board.jump_from(to).is_some());
            says!["from {landed} ends on {to}"; "land on {landed}"; "On {to}."]
        }
        "Why not be greedy?" => says![
            "one on {}, and then the one on {}", route[0].landed, route[1].landed;
            "takes {throws} throws"; "needs {}", greedy_cost(board, CostRule::Throws).unwrap();
        ],
        "Can a snake help?" => {
            let mut without = board.clone();
            without.remove_jump(route[1].landed).unwrap();
            says![
                "snake at {}", route[1].landed;
                "ends on {}, just before the ladder on {}", route[1].to, route[2].landed;
                "takes {throws} throws"; "it takes {}.", crate::solve(&without).unwrap().len();
            ]
        }
        "Three searches" => says![
            "only {} rolls, when brute force tries {}", tried(Variant::Bfs), tried(Variant::BruteForce);
        ],
        _ => Vec::new(),
    }
}

/// Searches the map that one scene prints.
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
    let all_claims: [Claims; BUILT_IN.len()] = [bfs_claims, dijkstra_claims, leetcode_claims];
    for (built_in, claims) in BUILT_IN.iter().zip(all_claims) {
        let lesson = parse(built_in.text);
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
