use proptest::prelude::*;
use strum::VariantArray;

use super::*;
use crate::board::Rules;
use crate::search::{least_throws, or_minus_one};
use crate::testing::{board, seeded};

pub(super) const JUMPS: [(Square, Square); 2] = [(5, 14), (11, 2)];

/// Each is 16 squares with [`JUMPS`].
const ON_16: [&str; 41] = [
    "grid 4x4\nladder 5 14\nsnake 11 2",
    "BOARD 4 4\nL 5 14\nS 11 2",
    "Rows: 4\ncols=4\nladder from 5 to 14\nchute 11-2 # down",
    "squares 16\n5 → 14\n11;2",
    "4 4\nL 5 14\nS 11 2",
    "size: 16\nladders:\n  5: 14\nsnakes:\n  11: 2",
    "grid 4 × 4\n5,14,ladder\n11,2,snake\n7 7",
    "16\n2\n5 14\n11 2",
    "16 2\n5 14\n11 2",
    "16 2 5 14 11 2",
    "16\n2\n5\n14\n11\n2",
    "16\n2\n5->14\n11->2",
    "16\n5 14\n11 2",
    "16;;\n2;;\n\"5\";14.0;\n11;2;",
    "[[-1,-1,-1,-1],[-1,-1,2,-1],[-1,-1,-1,14],[-1,-1,-1,-1]]",
    "board =\n[[-1,-1,-1,-1],\n[-1,-1,2,-1],\n[-1,-1,-1,14],\n[-1,-1,-1,-1],]",
    "int[][] board = new int[][]{{-1,-1,-1,-1},{-1,-1,2,-1},{-1,-1,-1,14},{-1,-1,-1,-1}};",
    "vector<vector<int>> b = {{-1,-1,-1,-1},{-1,-1,2,-1},{-1,-1,-1,14},{-1,-1,-1,-1}}; // mine",
    "let board = vec![vec![-1,-1,-1,-1], vec![-1,-1,2,-1], vec![-1,-1,-1,14], vec![-1,-1,-1,-1]];",
    "board: List[List[int]] = np.array([[-1,-1,-1,-1],[-1,-1,2,-1],[-1,-1,-1,14],[-1,-1,-1,-1]])",
    "{\"board\": [[-1,-1,-1,-1],[-1,-1,2,-1],[-1,-1,-1,14],[-1,-1,-1,-1]]}",
    "-1 -1 -1 -1\n-1 -1 2 -1\n-1 -1 -1 14\n-1 -1 -1 -1",
    "4\n-1,-1,-1,-1\n-1,-1,2,-1\n-1,-1,-1,14\n-1,-1,-1,-1",
    "n = 4, jumps = \"5→14, 11→2\"",
    "n = 4, jumps = \"5,14; 11,2\"",
    "n=4\njumps: 5->14, 11->2",
    "n = 4, jumps = [[5, 14], [11, 2]]",
    "jumps = [(5, 14), (11, 2)]\nn = 4",
    "const ladders = {5: 14};\nconst snakes = {11: 2};\nconst boardSize = 16;",
    "BOARD_SIZE = 4\nSNAKES_AND_LADDERS = {\n  5: 14,  # up\n  11: 2,\n}",
    "$size = 16; $moves = [5 => 14, 11 => 2];",
    "{\"squares\": 16, \"name\": \"#1, \\\"mine\\\"\", \"jumps\": {\"5\": \"14\", \"11\": 2}}",
    "{\"size\": 4, \"ladders\": [{\"bottom\": 5, \"top\": 14}], \"snakes\": [{\"head\": 11, \"tail\": 2}]}",
    "{\"size\": 16, \"ladders\": [{\"start\": 5, \"end\": 14, \"id\": 1}], \"snakes\": [{\"top\": 11, \"bottom\": 2}]}",
    "{\"board\": {\"rows\": 4, \"columns\": 4, \"jumps\": [{\"to\": 14, \"from\": 5}, {\"from\": 11, \"to\": 2}]}}",
    "{\"n\": 4, \"jumps\": \"5\\u219214, 11\\u21922\", \"players\": [{\"id\": 1}, {\"id\": 2}]}",
    "{squares: 16, numSnakes: 1, snakes: [[11, 2]], ladders: [[5, 14]]}",
    "grid 4x4\nfrom,to\n5,14\n11,2",
    "grid 4x4\n5-14\t11-2",
    "0 0 0 0\n0 0 2 0\n0 0 0 14\n0 0 0 0",
    "board = [[0,0,0,0],[0,0,2,0],[0,0,0,14],[0,0,0,0]]",
];

/// Each is 100 squares with [`JUMPS`].
const ON_100: [&str; 24] = [
    "A = [ [5, 14] ]\nB = [ [11, 2] ]",
    "1\n11 2\n1\n5 14\n2\nAda\nPlayer 2",
    "| Ladder from | Ladder to |\n|-|-|\n| 5 | 14 |\n\n| Snake from | Snake to |\n|-|-|\n| 11 | 2 |",
    "from,to,note\n5,14,Explanation follows\n11,2,\"a \"\"2\"\" here\"",
    "5 14\n11 2",
    "5-14 11-2",
    "5:14, 11:2",
    ",2,\n,5,14\n,11,2",
    "5->14, 11->2",
    "Ladders\n5 14\n\nSnakes\n11 2",
    "2\n5 14\n11 2",
    "1 1\n5 14\n11 2",
    "1\n1\n5 14\n1\n11 2",
    "1\n1,1\n5,14\n11,2",
    "1 1 5 14 1 11 2",
    "snakes = {11: 2}\nladders = {5: 14}",
    "[{\"from\": 5, \"to\": 14}, {\"from\": 11, \"to\": 2}]",
    "to,note,from\n14,\"up, 3 rows #1\",5\n2,,11",
    "#\tStart square\tEnd square\tType\n1\t5\t14\tladder\n2\t11\t2\tsnake\n\t\t\t",
    "\"From\";\"To\";;\n\"5,0\";\"14,0\";;\n11.0;2.0;;",
    "snake_head,snake_tail,ladder_bottom,ladder_top\n11,2,,\n,,5,14",
    "| from | to |\n|---|---|\n| 5 | 14 |\n| 11 | 2 |",
    "to from\n14 5\n2   11",
    "Year,2026\nfrom,to\n5,14\n11,2",
];

pub(super) fn every_form() -> impl Iterator<Item = (&'static str, Board)> {
    ON_16
        .map(|text| (text, board(16, &JUMPS)))
        .into_iter()
        .chain(ON_100.map(|text| (text, board(100, &JUMPS))))
}

#[test]
fn every_form_survives_the_ways_that_files_are_saved_and_copied() {
    let changes: [fn(&str) -> String; 18] = [
        |text| text.into(),
        |text| format!("\u{feff}{text}\r\n").replace('\n', "\r\n"),
        |text| text.replace('\n', "\r"),
        |text| format!("\n\n{}\n\n", text.replace('\n', "  \n\n")),
        |text| text.replace(' ', "\u{a0}"),
        |text| text.replace("-1", "−1"),
        |text| text.replacen('"', "“", 1).replacen('"', "”", 1),
        |text| format!("```text\n{text}\n```\n"),
        |text| format!("Here is test 3, which fails:\n```\n{text}\n```\nWhy do I get 3?"),
        |text| format!("My board\n{text}"),
        |text| format!("Homework 3 (Mr O'Neil's class) [draft]\n\n{text}"),
        |text| format!("# 3 jumps were too many\n{text}\n# the end"),
        |text| format!("Input: {text}\nOutput: 2"),
        |text| format!("Input{text}Output2"),
        |text| format!("Example 1:Input: {text}Output: 2"),
        |text| format!("Example 1:\n\nInput\n{text}\nOutput\n3\nExpected\n2"),
        |text| {
            format!(
                "Sample Input 0\n\n{text}\n\nSample Output 0\n\n2\n\nExplanation 0\n\nRoll 4, then 2\n1 2"
            )
        },
        |text| {
            format!(
                "909. Snakes and Ladders\n**Input:** {text}\n**Output:** 2\n**Explanation:** go from 5 to 14"
            )
        },
    ];
    let mut failures = Vec::new();
    for (text, expected) in every_form() {
        for changed in changes.map(|change| change(text)) {
            match read(changed.clone()).map(|file| file.boards().collect::<Vec<_>>()) {
                Ok(boards) if boards == [expected.clone()] => {}
                other => failures.push(format!(
                    "{changed:?}: {:?}",
                    other.map(|_| "another board").map_err(|e| e.to_string())
                )),
            }
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

#[test]
fn encodings() {
    let text = "# échelles\ngrid 4x4\nladder 5 14\nsnake 11 2\n";
    let utf16 = |text: &str, bytes: fn(u16) -> [u8; 2]| {
        text.encode_utf16().flat_map(bytes).collect::<Vec<_>>()
    };
    let with_bom = format!("\u{feff}{text}");
    let windows = encoding_rs::WINDOWS_1252.encode(text).0.into_owned();
    for bytes in [
        utf16(&with_bom, u16::to_le_bytes),
        utf16(&with_bom, u16::to_be_bytes),
        utf16(text, u16::to_le_bytes),
        windows,
    ] {
        assert_eq!(boards(bytes.clone()), [board(16, &JUMPS)]);
        assert_eq!(Text::decode(bytes.clone()).unwrap().encode(), bytes);
    }
}

#[test]
fn several_boards_in_a_file() {
    for text in [
        "[[-1,-1],[-1,3]]\n[[-1,-1,-1],[-1,-1,-1],[-1,-1,-1]]",
        "[[[-1,-1],[-1,3]], [[-1,-1,-1],[-1,-1,-1],[-1,-1,-1]]]",
        "-1 -1\n-1 3\n\n-1 -1 -1\n-1 -1 -1\n-1 -1 -1",
        "n = 2, jumps = \"2→3\"\nn = 3, jumps = \"\"",
        "{\"squares\": 4, \"jumps\": [[2,3]]}\n{\"squares\": 9, \"jumps\": []}",
        "{\"boards\": [{\"squares\": 4, \"jumps\": [[2,3]]}, {\"squares\": 9, \"jumps\": []}]}",
        "Example 1:\nInput: board = [[-1,-1],[-1,3]]\nOutput: 1\nExplanation: go to 4\nExample 2:\nInput: 9 0\nOutput: 2",
    ] {
        assert_eq!(boards(text), [board(4, &[(2, 3)]), board(9, &[])], "{text}");
    }
    assert_eq!(
        boards("2\n1\n5 14\n1\n11 2\n0\n0"),
        [board(100, &JUMPS), board(100, &[])]
    );
}

#[test]
fn sizes_and_settings() {
    let rules = |text: &str| boards(text)[0].rules();
    assert_eq!(rules("5 8\nL 2 15"), Rules::grid(8, 5).unwrap());
    assert_eq!(rules("grid 5x8"), Rules::grid(5, 8).unwrap());
    assert_eq!(
        rules("squares 30\ncolumns 7\nstart 0\ndie d4"),
        Rules::new(30)
            .unwrap()
            .with_columns(7)
            .unwrap()
            .with_start(0)
            .unwrap()
            .with_die(4)
            .unwrap()
    );
    assert_eq!(
        boards("N = 2\narr[] = {5, 14,\n11, 2}"),
        [board(30, &JUMPS)]
    );
    assert_eq!(
        boards("4 14\nsnake 16 6"),
        [board(100, &[(4, 14), (16, 6)])]
    );
}

#[test]
fn pairs_may_stand_in_columns() {
    let expected = [board(100, &[(4, 40), (9, 31), (60, 7), (88, 12), (97, 55)])];
    for text in [
        "4-40  60-7  97-55\n9-31  88-12",
        "4-40\n9 – 31; 60 – 7; 88 – 12; 97 – 55",
        "Ladders:\n4-40 9-31\nSnakes:\n60-7 88-12 97-55",
    ] {
        assert_eq!(boards(text), expected, "{text}");
    }
}

#[test]
fn n_is_the_side_only_in_the_judges_forms() {
    for (text, squares) in [
        ("N = 20\njumps = {5: 14, 11: 2}", 20),
        ("N = 5\njumps = {5: 14, 11: 2}", 25),
        ("n = 20, jumps = \"5→14, 11→2\"", 400),
        ("n = 20, lad[] = [5, 14], sn[] = [11, 2]", 400),
        ("1\n2\n5 14 11 2", 30),
        ("#define N 20\nint jumps[2][2] = {{5, 14}, {11, 2}};", 20),
    ] {
        assert_eq!(boards(text), [board(squares, &JUMPS)], "{text}");
    }
}

#[test]
fn labels_and_headings_count_only_where_they_are_meant() {
    for text in [
        "예제 입력 2 복사\n1 1\n5 14\n11 2\n예제 출력 2 복사\n15",
        "/* Notes\nInput: a file\nInput: a pipe */\n5 14\n11 2",
        "why,from,to\nup,5,14\nConstraints apply,11,2",
        "### Snakes\n|Bottom|Top|\n|-|-|\n|2|11|\n\n### Ladders\n|Bottom|Top|\n|-|-|\n|5|14|",
    ] {
        assert_eq!(boards(text), [board(100, &JUMPS)], "{text}");
    }
}

#[test]
fn only_a_judges_report_gives_the_programs_own_output() {
    for (report, output) in [
        ("Output\n3\nExpected\n1", Some(3)),
        ("Output: -1\nExpected: 1", Some(-1)),
        ("Output3Expected1", Some(3)),
        ("Expected Output: 1\nYour Output: 4", Some(4)),
        ("Output: 1", None),
        ("Expected Output: 1", None),
        ("Output: 1\nExplanation: as expected", None),
    ] {
        let file = read(format!("Input\nboard =\n[[-1,-1],[-1,3]]\n{report}")).unwrap();
        assert_eq!(file.own_output(0), output, "{report}");
    }
}

#[test]
fn options_override_the_file() {
    let with = |text: &str, options: Options| BoardFile::parse(text, &options).unwrap().board(0);
    assert_eq!(
        with(
            "5 140",
            Options {
                squares: Some(144),
                ..Options::default()
            }
        ),
        board(144, &[(5, 140)])
    );
    let as_pairs = Options {
        format: Some(Format::Board),
        ..Options::default()
    };
    assert_eq!(
        with("16 1\n5 14", as_pairs),
        board(100, &[(16, 1), (5, 14)])
    );
    let as_json = Options {
        format: Some(Format::Json),
        ..Options::default()
    };
    assert_eq!(with("[[5, 14], [11, 2]]", as_json), board(100, &JUMPS));
    let changed = with(
        "grid 4x4\nstart 1\ndie 6",
        Options {
            start: Some(0),
            die: Some(2),
            ..Options::default()
        },
    );
    assert_eq!((changed.start(), changed.die()), (0, 2));
}

#[test]
fn every_guess_and_oddity_gets_a_note() {
    for (text, note) in [
        ("5 14", "--squares"),
        ("0,0,0,\n0,0,0,\n0,8,0,", "0 is read as no jump"),
        (
            "jumps = {5: 14}\nseed = 7",
            "line 2: `seed = 7` is not used",
        ),
        ("id,from,to\n1,5,14", "line 2: `1` is not used"),
        ("16 1\n5 14", "line 1: read as a counted header"),
        ("30 1\n5 40", "line 1: read as a jump"),
        (
            "{\"size\": 4, \"jumps\": [[5, 14]]}",
            "size 4 is read as the side",
        ),
        (
            "grid 4x4\n5 14\n5 14",
            "line 3: ladder 5 → 14 is given twice",
        ),
        ("grid 4x4\n1 14", "`start 0` would use it"),
        ("Week 2\ngrid 4x4", "line 1: read as a title"),
    ] {
        let notes = read(text).unwrap().notes(0).join("\n");
        assert!(notes.contains(note), "{text}: {notes}");
    }
    assert!(read("16\n1\n5 14").unwrap().notes(0).is_empty());
}

/// In the docs, an example's fence names its format, and the line below it gives its answer.
#[test]
fn each_example_in_the_docs_is_read_as_it_says() {
    let docs = include_str!("../../../../docs/formats.md").replace('\r', "");
    let parts: Vec<&str> = docs.split("```").collect();
    let mut forms = std::collections::BTreeSet::new();
    for pair in parts[1..].chunks_exact(2) {
        let (form, example) = pair[0].split_once('\n').unwrap();
        if form == "console" {
            continue;
        }
        let options = Options {
            format: (form == "pairs").then_some(Format::Pairs),
            ..Options::default()
        };
        let file = BoardFile::parse(example, &options).unwrap();
        let answers = crate::words::joined(
            file.boards()
                .map(|board| or_minus_one(least_throws(&board))),
            ", ",
        );
        assert_eq!(file.format(0).to_string(), form);
        assert!(
            pair[1]
                .trim_start()
                .starts_with(&format!("Answer: {answers}.")),
            "{form}: {answers}"
        );
        forms.insert(form);
    }
    assert_eq!(forms.len(), Format::VARIANTS.len());
}

proptest! {
    #![proptest_config(seeded(3000))]

    /// Damaged real files get much further into the readers than random bytes do.
    #[test]
    fn no_damage_makes_a_reader_panic(
        text in prop::sample::select([&ON_16[..], &ON_100[..], super::code::IN_CODE].concat()),
        damage in prop::collection::vec((0..200usize, 0..4usize, "[-0-9\\[\\]{}(),:;=\"'#/*`\\\\ \t\r\nnx→−“é\u{a0}\u{2028}]{0,3}|Input|Output|```"), 1..5),
        format in prop::option::weighted(0.2, prop::sample::select(Format::VARIANTS)),
    ) {
        let mut chars: Vec<char> = text.chars().collect();
        for (at, length, insert) in damage {
            let at = at % (chars.len() + 1);
            chars.splice(at..chars.len().min(at + length), insert.chars());
        }
        let text: String = chars.into_iter().collect();
        match Original::read(text.into(), &Options { format, ..Options::default() }) {
            Ok((original, file)) if file.board(0).squares() < 5000 => {
                let mut edited = file.board(0);
                edited.remove_jump(5);
                prop_assert_eq!(boards(original.rewritten(&edited).text.encode()), [edited]);
            }
            Ok(_) => {}
            Err(error) => prop_assert!(!error.report("f").contains(|c: char| c.is_control() && c != '\n')),
        }
    }

    #[test]
    fn no_bytes_make_a_reader_panic(bytes in prop::collection::vec(1..=255u8, 0..60)) {
        if let Err(error) = read(bytes) {
            prop_assert!(!error.report("f").contains(|c: char| c.is_control() && c != '\n'));
        }
    }
}
