use proptest::prelude::*;

use super::*;
use crate::testing::{seeded, usual_board};
use crate::words::joined;

#[test]
fn each_mistake_is_named_with_its_line() {
    let mut failures = Vec::new();
    for (text, expected) in [
        ("", "it is empty"),
        ("hello", "looks like this: grid 10x10 / ladder 4 14"),
        ("let total = 5;", "not a board in any form"),
        (
            "grid 5x5\ndice 2",
            "may count dice or faces; snl-tui plays with one die",
        ),
        ("dice = 2\njumps = {2: 9}", "with --die"),
        ("9 1 1\n6 50\n70 12", "not laid out in any form"),
        ("4 9 1 1\n30 5\n2 11", "not laid out in any form"),
        ("1\n7 50\n2\n70 12\n88 31", "not laid out in any form"),
        ("6\n1\n1\n4\n20\n31\n9", "not laid out in any form"),
        ("Snakes = 1\n30:7", "`Snakes = 1` has one number"),
        (
            "step[2] = 7;\nstep[20] = -11;",
            "line 2: a square cannot be negative, and offsets are not read",
        ),
        ("0 -6 0\n0 0 0\n0 4 0", "offsets are not read"),
        ("board = [0, 4, 0, 0, 0, 0, -5, 0]", "offsets are not read"),
        ("jumps = {20: -11}", "offsets are not read"),
        ("grid 5x5\n20 -11", "offsets are not read"),
        ("grid 5x5\ndie -4", "this number cannot be negative"),
        (
            "kind;from;to\nladder;2;9\nSum;2;19",
            "line 3: `Sum` is no kind of jump",
        ),
        (
            "name,from,to\nfirst,2,9\nsecond,3,12\nTotal:,5,21",
            "line 4: a `Total:` row",
        ),
        (
            "[{\"type\": \"pawn\", \"start\": 1, \"end\": 99}]",
            "`pawn` is no kind of jump",
        ),
        (
            "boardDepth = 5\nboardWidth = 7\nsnakes = {30: 2}",
            "give the number of squares with --squares;",
        ),
        ("size twenty\n2 9", "line 1: this line has no number"),
        (
            "six-sided die\nfrom,to\n2,9",
            "line 1: this line has no number",
        ),
        ("grid 5x5\nladders =", "line 2: this line has no number"),
        ("jumps = {2: 9}\nladders =", "`ladders` has no value"),
        ("jumps = {2: 9}\nsnakes = load()", "`snakes` has no value"),
        ("size = 5 * 5\njumps = {2: 9}", "`size` has no value"),
        ("jumps = {2: 9 - 1}", "not a square or a jump"),
        ("jumps = {2: 9 - }", "the jump from 2 has no end"),
        ("jumps = {2 => 9, HEAD => TAIL}", "not a square or a jump"),
        (
            "jumps = {2: 9}\nprint(jumps",
            "line 2: this bracket is never closed",
        ),
        ("snakes =\nladders.put(2, 9);", "`snakes` has no value"),
        ("->14, ->2", "line 1"),
        ("jumps = {starts: [2], ends: [9], size: 30}", "`size: 30`"),
        ("snakes[12] = 3;", "from 0 or from 1"),
        ("up = [2 4 7; 9 18 30]\njumps = []", "`up` holds numbers"),
        ("jumps = [2 4 7 8; 9 18 30 40]", "starts above their ends"),
        (
            "jumps = dict(zip([2, 4], [9, 18]))",
            "not a square or a jump",
        ),
        ("easy = {2: 9}\nhard = {3: 8}", "`hard` holds numbers"),
        ("starts = [2, 4]\nends = [9]", "same length"),
        (
            "Board b = new Board(8);\nb.addSnake(51, 2);",
            "with --squares",
        ),
        ("Use a 4-sided die\n2 9", "--die"),
        ("from,to,boardSize\n2,9,30", "with --squares"),
        (
            "from,to\n2,9\n\nfrom,to\n3,8",
            "whether these tables are one board",
        ),
        ("42", "one number alone"),
        (
            ",10\n4,40\n60,7",
            "line 1: the first cell of this row is empty",
        ),
        (
            ",2\n4,40\n60,7",
            "line 1: the first cell of this row is empty",
        ),
        (
            "\t80\n4\t40\n60\t7",
            "line 1: the first cell of this row is empty",
        ),
        (
            "4;40\n\"\";10\n60;7",
            "line 2: the first cell of this row is empty",
        ),
        (
            "10,\n4,40\n60,7",
            "if this line is a jump, add its other square",
        ),
        ("4,40\n10,\n60,7", "line 2: a jump takes 2 numbers, not 1"),
        ("4,40\n60,7\n10,", "line 3: a jump takes 2 numbers, not 1"),
        ("1\n7\n1\n1\n4 40\n30 7", "if this is the hackerrank format"),
        (
            "grid 8x8\n-s 12",
            "`s` is read as `snake`, which takes 2 numbers",
        ),
        ("4-40 60 7-9", "not laid out in any format"),
        ("Snakes:\n60-7 4-40", "snake 4 → 40 goes up"),
        ("0 1 0\n0 0 2\n0 0 0", "a plain square is -1"),
        ("0 0 0\n0 -1 0\n0 8 0", "a plain square is -1"),
        ("0 0 0\n0 0 0\n0 8", "row 3 has 2 cells, the others 3"),
        (
            "WIDTH = 640\nHEIGHT = 480\nsnakes = {60: 7}",
            "640×480 may be the size of a window",
        ),
        (
            "snakes = {60: 7}\ndie = roll(1, 6)",
            "`die` has no value until the code is run",
        ),
        (
            "snakes = {60: 7}\ndie = [1, 2, 3]",
            "`die` has no value that can be used",
        ),
        (
            "40\n3\n2 9\n4 18",
            "line 2: line 2 announces 3 jumps but 2 follow",
        ),
        ("40\n1\n2 9\n4 18", "announces 1 jump but 2 follow"),
        ("40 3\n2 9\n4 18", "announces 3 jumps but 2 follow"),
        ("40\n2\n2 9\n4", "announces 2 jumps but 1 and a half follow"),
        ("40 2 2 9 4", "announces 2 jumps"),
        ("9\n22 39\n44 18", "announces 9 jumps but 2 follow"),
        ("40\n1\n2 9x", "line 3: `x` is not a number"),
        ("2 2\n2 9\n4 18\n30 3", "announces 4 jumps but 3 follow"),
        ("1 2\n2 9\n30 3\n4 18", "line 4: snake 4 → 18 goes up"),
        (
            "1\n2\n2 9\n1\n30 3",
            "line 2 announces 2 ladders but 1 follows",
        ),
        (
            "2\n1\n2 9\n1\n30 3",
            "announces 2 boards but the file ends after 1",
        ),
        ("N = 2\narr[] = {3, 22}", "announces 2 jumps but 1"),
        ("grid 4x4\nsnake 3 12", "line 2: snake 3 → 12 goes up"),
        ("grid 4x4\nsnkae 12 3", "`snkae`: did you mean `snake`?"),
        (
            "sqaures 30\n2 9",
            "line 1: `sqaures`: did you mean `squares`?",
        ),
        (
            "grid 4x4\n2 9\nplayers 2",
            "line 3: `players` is not a keyword",
        ),
        ("grid 4x4\nladder 2", "`ladder` takes 2 numbers, not 1"),
        (
            "grid 4x4\nladder two nine",
            "line 2: this line has no number",
        ),
        ("grid 4x4\n2 9.5", "not clearly a whole number"),
        ("squares 1.000", "not clearly a whole number"),
        ("grid 4x4\n２ ９", "line 2"),
        ("grid 4x4\n16 2", "cannot start on the last square"),
        ("grid 4x4\n0 2", "square 0 is off the board"),
        (
            "grid 4x4\n2 9\n2 10",
            "ladder 2 → 9 on line 2 and ladder 2 → 10 on line 3",
        ),
        ("grid 4x4\ngrid 5x5", "this says 5, but line 1 says 4"),
        ("grid 4x4\nsquares 30", "does not agree"),
        ("My 8x8 board\n2 9", "--squares 64"),
        ("2 109", "--squares"),
        ("n/a,22\n5,8", "line 1"),
        ("#REF!,22\n5,8", "line 1"),
        ("Ziel;Start\n90;40", "not clear which"),
        (
            "from,to\n2,9\n#N/A,12",
            "line 3: `#N/A` is not a square's number",
        ),
        ("from,to\n2,", "only one end"),
        ("from,to\n1,200,1,500", "more numbers than the header"),
        ("from,to,note\n2,9,\"oops\n3,12,", "never closes"),
        ("from,to", "no row"),
        (
            "[[-1,-1,-1],\n[-1,-1],\n[-1,-1,-1]]",
            "line 2: row 2 has 2 cells, the others 3",
        ),
        ("[[-1,-1,-1],[-1,-1,-1]]", "2 rows of 3 cells"),
        ("[[-1,-1],[-1,3]", "never closed"),
        ("[[0,0],[0,3]]", "a plain square is -1"),
        ("[-1, 3, -1, -1]", "flat list"),
        ("n = 4, jumps = \"5→14, 11\"", "the jump from 11 has no end"),
        (
            "n = 4, jumps = \"5→, 11→2, 7\"",
            "the jump from 5 has no end",
        ),
        ("n = 4, jmps = \"5→14\"", "`jmps` holds numbers"),
        (
            "{\"name\": \"photo\", \"size\": 2048}",
            "no jumps are listed",
        ),
        (
            "width: 5\nheight: 5\nnumLadders: 3\nsnake_count: 1",
            "line 3: this is only a count, and no jumps are listed",
        ),
        ("grid 5x5\nnumLadders: 1\nladder 2 9", "is not a keyword"),
        ("snakes.and.ladders.snakes <- rbind(c(2, 9))", "goes up"),
        ("const snakes = {2: 9};", "snake 2 → 9 goes up"),
        ("{\"jumps\": {\"2\": 9, \"2\": 10}}", "two jumps start on 2"),
        ("{\"snakes\": [[9, 2]], \"snakes\": []}", "given twice"),
        (
            "{\"ladders\": [[2, 9]], \"snaeks\": {\"12\": 3}}",
            "did you mean `snakes`?",
        ),
        (
            "{\"ladders\": [[2, 9]], \"portals\": [[12, 3]]}",
            "`portals` holds numbers",
        ),
        ("GOAL = 50\nladders = {2: 9}", "with --squares"),
        ("10000001\n0", "2 to 10,000,000 squares"),
        ("grid 99999x99999", "2 to 10,000,000 squares"),
        ("30\n999999999\n2 9", "10,000,000"),
        ("grid 4x4\ndie 101", "1 to 100 faces"),
        ("grid 4x4\0", "binary"),
        (&format!("[[{}]]", "-1,".repeat(3163)), "10,000,000 squares"),
        (&format!("from,to\n{}", ",".repeat(1 << 21)), "1 MiB"),
        (&format!("n = 4\n{}", "a=1\n".repeat(5000)), "too much text"),
        (&"[".repeat(100_000), "limit of 32"),
        (
            &format!("100001\n{}", "0\n0\n".repeat(100_001)),
            "100,000 boards",
        ),
        (&"[[-1,-1],[-1,3]]\n".repeat(100_001), "100,000 boards"),
    ] {
        let said = read(text).map_or_else(|error| error.to_string(), |_| "accepted".into());
        if !said.contains(expected) {
            failures.push(format!("{text:.60?}: {said}"));
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

#[test]
fn a_keyword_is_never_called_a_typo_for_itself() {
    for name in ["cells", "Squares", "columns", "dimensions"] {
        let text = format!("{name} = Array.new(40)\n{name}[2].join(UP, 30)");
        let said = read(text).unwrap_err().to_string();
        assert!(!said.contains("did you mean"), "{said}");
    }
}

#[test]
fn a_report_shows_both_places() {
    let error = read("grid 4x4\r\nladder 2 9\r\n\r\nladder 2 10 # again\x1b[2J\r\n").unwrap_err();
    insta::assert_snapshot!(error.report("mine.txt"));
}

#[test]
fn a_long_line_is_shown_in_part() {
    let rows = vec![format!("[{}]", vec!["−1"; 100].join(",")); 100]
        .join(",")
        .replacen("−1],[", "oops],[", 50);
    let report = read(format!("[{rows}]")).unwrap_err().report("mine.txt");
    assert!(
        report.contains("mine.txt:1:300") && report.contains("oops") && report.len() < 400,
        "{report}"
    );
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn a_file_that_states_its_count_and_has_lost_its_last_jump_is_refused(
        board in usual_board(prop_oneof![Just(100), 2..=100u32]),
    ) {
        let (ladders, snakes): (Vec<_>, Vec<_>) = board.jumps().partition(|jump| jump.is_ladder());
        let pairs: Vec<String> = ladders.iter().chain(&snakes).map(|&jump| write::pair(jump)).collect();
        prop_assume!(!pairs.is_empty());
        let (n, k, l, s) = (board.squares(), pairs.len(), ladders.len(), snakes.len());
        let (up, down) = pairs[..k - 1].split_at(l.min(k - 1));
        let [up, down] = [up, down].map(|pairs| pairs.iter().map(|pair| format!("{pair}\n")).collect::<String>());
        let commas = |lines: &str| joined(lines.lines().map(|pair| pair.replace(' ', ",")), " ");
        for text in [
            format!("{n}\n{k}\n{up}{down}"),
            format!("{n} {k}\n{up}{down}"),
            format!("{n} {k} {up}{down}").replace('\n', " "),
            format!("{k}\n{up}{down}"),
            format!("{l} {s}\n{up}{down}"),
            format!("1\n{l}\n{up}{s}\n{down}"),
            format!("1\n{l},{s}\n{}\n{}", commas(&up), commas(&down)),
            format!("N = {k}\narr[] = {{{}}}", commas(&format!("{up}{down}"))),
        ] {
            prop_assert!(read(text.clone()).is_err(), "{}", text);
        }
    }
}
