//! The same two jumps, as programs in many languages write them.

use super::reading::JUMPS;
use super::*;
use crate::testing::board;

pub(super) const IN_CODE: &[&str] = &[
    "class Game\n{\n  Map snakes = new HashMap();\n  void Init()\n  {\n    snakes.put(11, 2);\n  }\n  void More()\n  {\n    ladders.put(5, 14);\n  }\n}",
    "var b = new Board { Snakes = new List<Snake> { new Snake { Head = 11, Tail = 2 } }, Ladders = { [5] = 14 } };",
    "heads = [11]\ntails = [2]\nbottoms = [5]\ntops = [14]",
    "const size int = 100\nvar jumps = map[int]int{5: 14, 11: 2}",
    "-- snakes = {[30] = 4}\njumps = {[5] = 14, [11] = 2}",
    "%snakes = [30 4];\njumps = [5 14; 11 2];",
    "var ladders = new Dictionary<int, int>\n{\n { 5, 14 },\n};\nvar snakes = new Dictionary<int, int> { [11] = 2 };",
    "chutes.and.ladders <- rbind(c(5, 14), c(11, 2))",
    "ladders.n.snakes = list(c(5, 14), c(11, 2))",
    "snakes.Add(11, 2);\nladders.Add(5, 14);",
    "ladders := map[int]int{5: 14}\nsnakes := map[int]int{11: 2}",
    "jumps := [][2]int{{5, 14}, {11, 2}}",
    "var jumps = []Jump{{From: 5, To: 14}, {From: 11, To: 2}}",
    "const JUMPS: [(u32, u32); 2] = [(5, 14), (11, 2)];",
    "let ladders: HashMap<u8, u8> = HashMap::from([(5, 14)]);\nlet mut snakes = HashMap::new();\nsnakes.insert(11, 2);",
    "let jumps = vec![Jump { from: 5, to: 14 }, Jump { from: 11, to: 2 }];",
    "const JUMPS: &[(usize, usize)] = &[(5, 14), (11, 2)];",
    "let jumps: Vec<(u32, u32)> = vec![(5, 14), (11, 2)];",
    "val ladders = mapOf(5 to 14)\nval snakes: Map<Int, Int> = hashMapOf(11 to 2)",
    "val jumps = listOf(Ladder(5, 14), Snake(11, 2))",
    "val jumps = listOf(Pair(5, 14), Pair(11, 2))",
    "let ladders: [Int: Int] = [5: 14]\nlet snakes = [11: 2]",
    "let jumps = [Jump(from: 5, to: 14), Jump(from: 11, to: 2)]",
    "LADDERS = { 5 => 14 }.freeze\nSNAKES = { 11 => 2 }.freeze",
    "@links = [{ :from => 5, :to => 14 }, { from: 11, to: 2 }]",
    "<?php\n$ladders = array(5 => 14);\n$snakes = array(11 => 2);\n?>",
    "my %ladders = (5 => 14);\nmy %snakes = (11 => 2);",
    "jumps = [5 14; 11 2]; % 3 to 4",
    "Map<Integer,Integer> snakes = Map.of(11, 2);\nMap<Integer,Integer> ladders = new HashMap<>() {{ put(5, 14); }};",
    "private static final Map<Integer,Integer> JUMPS = Map.of(5, 14, 11, 2);",
    "static Map<Integer,Integer> jumps = Map.ofEntries(Map.entry(5, 14), Map.entry(11, 2));",
    "public class Game {\n  Map<Integer,Integer> snakes = new HashMap<>();\n  void init() {\n    snakes.put(11, 2);\n    ladders.put(5, 14);\n  }\n}",
    "List<Snake> snakes = Arrays.asList(new Snake(11, 2));\nList<Ladder> ladders = List.of(new Ladder(5, 14));",
    "Snake s1 = new Snake(11, 2);\nLadder l1 = new Ladder(5, 14);",
    "snakes[0] = new Snake(11, 2);\nladders[0] = new Ladder(5, 14);",
    "int snakes[1][2] = {{11, 2}};\nint ladders[][2] = {{5, 14}};",
    "#include <map>\nusing namespace std;\nvector<pair<int,int>> jumps = {make_pair(5,14), {11,2}};",
    "ladders.push_back({5, 14});\nsnakes.emplace_back(11, 2);",
    "ladders.insert(std::make_pair(5, 14));\nsnakes.insert(pair<int,int>(11, 2));",
    "struct jump links[] = {{.from = 5, .to = 14}, {.from = 11, .to = 2}};",
    "const jumps = new Map([[5, 14], [11, 2]]);",
    "const snakes = new Map();\nsnakes.set(11, 2);\nconst ladders = new Map<number, number>();\nladders.set(5, 14);",
    "interface Jump { from: number; to: number }\nexport const LINKS: Jump[] = [{from: 5, to: 14}, {from: 11, to: 2}];",
    "export const jumps: Record<number, number> = { 5: 14, 11: 2 } as const;",
    "const jumps: Array<[number, number]> = [[5, 14], [11, 2]];",
    "jumps: dict[int, int] = {5: 14, 11: 2}",
    "board.add_ladder(5, 14)\nboard.add_snake(11, 2)",
    "addLadder(5, 14)\naddSnake(11, 2)",
    "(5,14),(11,2)",
    "{5,14},{11,2}",
    "[[5,14],[11,2]]",
    "[5,14]\n[11,2]",
    "ladderStarts = [5]\nladderEnds = [14]\nsnakeHeads = [11]\nsnakeTails = [2]",
    "int[] from = {5, 11};\nint[] to = {14, 2};",
    "starts <- c(5, 11)\nends <- c(14, 2)",
    "local jumps = { [5] = 14, [11] = 2 }",
    "jumps = [(\"ladder\", 5, 14), (\"snake\", 11, 2)]",
    "jumps = [(5, 14, \"ladder\"), (11, 2, \"snake\")]",
    "ladders {5: 14}\nsnakes = {11: 2}",
    "Snake(head=11, tail=2)\nLadder(bottom=5, top=14)",
    "snakes.put(11L, 2L);\nlet ladders = [(5u8, 14_usize)];",
    "jumps := [2][2]int{{5, 14}, {11, 2}}",
    "jumps = [[5 14][11 2]]",
    "const ladders = <int, int>{5: 14};\nconst snakes = <int, int>{11: 2};",
    "constexpr std::array<std::pair<int, int>, 2> kJumps = {{{5, 14}, {11, 2}}};",
    "ladder(5, 14).\nsnake(11, 2).",
    "ladder.from = c(5)\nladder.to = c(14)\nsnake.from = c(11)\nsnake.to = c(2)",
    "snakeHead = 11\nsnakeTail = 2\nladders = {5: 14}",
    "jumps <- data.frame(start = c(5, 11), end = c(14, 2))",
    "{\"jumps\": {\"starts\": [5, 11], \"ends\": [14, 2]}}",
    "let jumps: Vec<(u32, u32)> =\n    vec![(5, 14), (11, 2)];",
    "Map<Integer, Integer> jumps =\n    Map.of(5, 14, 11, 2);",
    "fn jump(square: u32) -> u32 {\n  match square {\n    5 => 14,\n    11 => 2,\n    other => other,\n  }\n}",
    "match square {\n  5 => 14,\n  11 => 2,\n  _ => square,\n}",
    "at = match dest {\n  5 => 14,\n  11 => 2,\n  _ => dest,\n};",
    "match start {\n  5 => 14,\n  11 => 2,\n  _ => start,\n}",
    "fun next(at: Int) = when (at) {\n  5 -> 14\n  11 -> 2\n  else -> at\n}",
    "CELL_SIZE = 8\nFPS = 10\nladders = {5: 14}\nsnakes = {11: 2}",
    "{\"name\":\"Level 3 of 7\",\"version\":\"1.2.3\",\"created\":\"2026-01-02T10:30:00Z\",\"jumps\":[[5,14],[11,2]]}",
];

#[test]
fn every_language_gives_the_same_board() {
    for text in IN_CODE {
        assert_eq!(boards(*text), [board(100, &JUMPS)], "{text}");
    }
}

#[test]
fn lists_of_ends_with_a_dot_in_their_names_are_not_lists_of_pairs() {
    let text = "ladder.from <- c(4, 9)\nladder.to <- c(14, 31)";
    assert_eq!(boards(text), [board(100, &[(4, 14), (9, 31)])]);
}

#[test]
fn a_field_of_the_board_is_not_its_size() {
    let text = "squares = 30\nboard.margin = 40\njumps = {5: 14, 11: 2}";
    assert_eq!(boards(text), [board(30, &JUMPS)]);
}
