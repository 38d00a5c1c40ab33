//! Markdown as people write it: nothing is lost, and nothing is shown early.

use proptest::prelude::*;

use super::*;
use crate::testing::seeded;

/// The words as a wide terminal lays them out. A table is its cells.
fn laid_out(blocks: &[TextBlock]) -> String {
    let line = |line| match line {
        TextLine::Words(phrases) => text::plain_text(&phrases),
        TextLine::Table(table) => TextBlock::Table(table.clone()).plain_text(),
    };
    Vec::from_iter(wrap(blocks, 500).into_iter().map(line)).join("\n")
}

/// The text, the question and the answer of a scene with this Markdown.
fn scene(markdown: &str) -> [String; 3] {
    let lesson = parse(&format!("# T\n\n{markdown}"));
    assert_eq!(lesson.scene_count(), 1, "{markdown}");
    let scene = &lesson.scenes[0];
    [&scene.text, &scene.question, &scene.answer].map(|blocks| laid_out(blocks))
}

fn headings(markdown: &str) -> Vec<String> {
    parse(markdown).headings().map(String::from).collect()
}

fn warnings(markdown: &str) -> Vec<String> {
    parse(markdown).warnings.lines().collect()
}

#[test]
fn what_looks_like_markup_is_shown_as_it_was_typed() {
    for typed in [
        "12.",
        "3)",
        "-",
        ">= 3",
        "4*k*k and (a+b)*c*(d)",
        "2**k + 2**j",
        "int *p = a*b",
        r"$V*E + \{x_1\}$ and $y_2*z$ and \(n\)",
        "$$a_1 * b_1$$",
        "moves[s](roll) in __init__",
        "[heap]: smallest (on top)",
        "vector<int> and a < b",
    ] {
        assert_eq!(scene(&format!("Why?\n\n> {typed}")), ["", "Why?", typed]);
    }
}

#[test]
fn real_markup_is_still_markup() {
    for (typed, shown) in [
        ("**$1** or **$2**, and *then* `$3`", "$1 or $2, and then $3"),
        ("**F**irst in, 这是**重点**", "First in, 这是重点"),
        (
            "See [it].\n\n[it]: a.html 'Notes'",
            "See it (a.html) (Notes).",
        ),
        ("[//]: # (private)\nShown", "Shown"),
        ("1. a\n1. b\n7. c", "1. a\n2. b\n7. c"),
        ("a<br>b", "a\nb"),
        ("| a | b |\n|---|--:|\n| 1 | 2 | 3 |", "a b 1 2 | 3"),
        ("> [!TIP]\n> Draw it.", "Tip: Draw it."),
    ] {
        assert_eq!(scene(typed), [shown, "", ""]);
    }
}

#[test]
fn an_answer_waits_whatever_html_is_near_it() {
    for answer in [
        "<br>\n> Late",
        "<br/>\n<!-- pause -->\n> Late",
        "<!-- pause --> > Late",
        "<details>\n\nLate\n\n</details>",
        "<details>Late</details>",
        "<DETAILS open>\nLate",
        "> Late <!-- or\n\nnever -->",
    ] {
        assert_eq!(scene(&format!("Why?\n\n{answer}")), ["", "Why?", "Late"]);
    }
    let summary = "<details><summary>Why?</summary>Late</details>";
    assert_eq!(scene(summary), ["", "Why?", "Late"]);
    assert_eq!(scene(&format!("So {summary}")), ["So", "Why?", "Late"]);
    assert_eq!(scene("<pre>\n>>> 1\n</pre>")[2], "");
}

#[test]
fn what_follows_an_answer_waits_too_unless_it_asks_for_another() {
    let two = scene("One?\n\n> 1.\n\nBecause.\n\nTwo?\n\n> 2.\n\nThe end.");
    assert_eq!(
        two,
        ["", "One?\n\nTwo?", "1.\n\nBecause.\n\n2.\n\nThe end."]
    );
}

#[test]
fn a_question_may_have_two_lines_and_any_question_mark() {
    assert_eq!(
        scene("So.\n\nThis one,  \nor that?")[1],
        "This one,\nor that?"
    );
    for question in ["为什么？", "لماذا؟"] {
        assert_eq!(scene(question)[1], question);
    }
}

#[test]
fn code_keeps_its_lines_and_its_indent() {
    let in_a_list = "1. Loop:\n   ```\n   if a:\n     b\n   ```\n2. Stop.";
    assert_eq!(
        scene(in_a_list)[0],
        "1. Loop:\n\n   if a:\n     b\n\n2. Stop."
    );
    let under_a_tab = "Java\n    ```java\n    a*b*c;\n\n      d; // # e\n    ```\nMore";
    assert_eq!(
        scene(under_a_tab)[0],
        "Java\n\na*b*c;\n\n  d; // # e\n\nMore"
    );
    assert_eq!(scene("```x = 1\ny = 2\n```")[0], "x = 1\ny = 2");
}

#[test]
fn a_deck_for_another_program_opens() {
    let deck = "---\nmarp: true\ntitle: \"Graphs\"\n---\n## A\na\n\n---\n# B\nb\n\n---\nmore\n\n---\n### C";
    assert_eq!(parse(deck).title, "Graphs");
    assert_eq!(headings(deck), ["A", "B", "B", "C"]);
    assert_eq!(parse("theme: dark\n\n## A\na").title, "A");
    assert_eq!(headings("---\n# A\na\n\n---\n## B"), ["A", "B"]);
}

#[test]
fn an_snl_block_may_have_capitals_quotes_and_a_label() {
    let usual = "# T\n```snl\nboard tiny\nsearch stack\nstep 1-end\n```\n";
    let other = "# T\n```SNL title=\"a\"\nBoard “Tiny”\nSEARCH 'Stack'\nStep 1-End\n```\n";
    assert_eq!(page(&parse(usual)).unwrap(), page(&parse(other)).unwrap());
}

#[test]
fn one_run_reports_every_error() {
    let lesson =
        "# T\n```snl\nboard tinie\nby lyer\n```\n![a](b)\n## U\n```snl\nboard tiny\nstep 99\n```";
    let errors = Lesson::parse(lesson, None).unwrap_err();
    let lines = Vec::from_iter(errors.lines().map(|line| line[..7].to_owned()));
    assert_eq!(lines, ["line 3:", "line 4:", "line 6:", "line 10"]);
    let many = error(&format!("# T\n{}", "![a](b)\n".repeat(150)));
    assert!(many.ends_with("has 150 errors; 100 are listed"));
}

#[test]
fn what_is_never_closed_gets_a_warning() {
    for unclosed in [
        "```\na\n## U",
        "```\na\n## U\n```snl\nboard tiny\n```",
        "a <!-- b",
        "a <!-- b\n## U\nc -->",
    ] {
        let warnings = warnings(&format!("# T\n{unclosed}"));
        assert!(warnings[0].starts_with("line 2: "), "{warnings:?}");
    }
    assert!(warnings("# T\n````\n```\n````\n> ~~~\n> a\n> ~~~").is_empty());
}

#[test]
fn a_stored_lesson_keeps_its_scenes_though_its_markdown_now_means_more() {
    let search = "```snl\nboard tiny\nanswer at 1\n```\n";
    for stored in [
        "[a]: b\n# T\n[c]: d\n\n7.\n## A\n## B".into(),
        "# T\n## A\n> 7.\n\nMore\n## B".into(),
        "# T\n## A\n<div>\n> a\n## x\n![b](c)\n\nMore\n## B".into(),
        "# T\n## A\n<details>\n\na\n\n</details>\n\nMore\n## B".into(),
        "# T\n## A\n```snl example\nboard NAME\n```\n## B".into(),
        format!("# T\n## A\n{search}> [!NOTE]\n> a\n## B"),
    ] {
        assert_eq!(headings(&stored), ["A", "B"], "{stored}");
    }
    assert_eq!(headings("# T\n<br>\n\n## A"), ["T", "A"]);
}

/// `W` is a word, `N` a number, and `S` a secret in a comment.
const INLINE: [&str; 24] = [
    "W",
    "N.",
    "N)",
    "W*W*W",
    "N**W",
    "*W*",
    "**W**",
    "_W_",
    "`W`",
    "$W_N*W$",
    "$N",
    "$$W$$",
    "[W](W)",
    "[W](W \"W\")",
    "[W]: W",
    "[W]: W (W)",
    "W[W](N)",
    "<W>",
    "<br>",
    "W | W",
    "W?",
    "\\W",
    "<!-- S -->",
    "W <!-- S\n\nS -->",
];

/// `L` is a line made of the inline pieces.
const BLOCKS: [&str; 14] = [
    "L",
    "L\nL",
    "L  \nL",
    "- L\n- L",
    "N. L\nN. N.",
    "- W\n  ```\n  W\n  ```",
    "W\n    ```\n    W\n\n    W\n    ```",
    "```W W\nW\n```",
    "### L",
    "| W | W |\n|---|---|\n| L | W | W |",
    "> [!NOTE]\n> L",
    "<div>\nL\n</div>",
    "<!--\nS\n\n## S\n-->",
    "<br>",
];

/// `A` is a word of the answer.
const ANSWERS: [&str; 7] = [
    "> A",
    "> [A]: A",
    "<br>\n> A",
    "<p align=center>\n> A\n> - A",
    "<details><summary>A</summary>A</details>",
    "<details>\n\nA\n\n</details>",
    "W <details>A</details>",
];

fn any_scene() -> impl Strategy<Value = String> {
    use prop::collection::vec;
    use prop::sample::select;
    let line = || vec(select(&INLINE[..]), 1..4).prop_map(|pieces| pieces.join(" "));
    let block = (select(&BLOCKS[..]), line(), line())
        .prop_map(|(block, one, other)| block.replacen('L', &one, 1).replace('L', &other));
    (vec(block, 1..5), select(&ANSWERS[..]))
        .prop_map(|(blocks, answer)| format!("{}\n\n{answer}", blocks.join("\n\n")))
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn every_word_is_shown_but_no_comment_and_no_answer_early(template in any_scene()) {
        // Each word and number is different from all the others.
        let mut tokens = Vec::new();
        let markdown = regex::regex!(r"NOTE|[WNSA]").replace_all(&template, |it: &regex::Captures| {
            let number = 1000 + 7 * tokens.len();
            let token = match &it[0] {
                "NOTE" => return "NOTE".into(),
                "N" => number.to_string(),
                kind => format!("{kind}{number}"),
            };
            tokens.push(token.clone());
            token
        });
        let [text, question, answer] = scene(&markdown);
        let before_the_press = text + &question;
        for token in tokens {
            let (is_early, is_late) = (before_the_press.contains(&token), answer.contains(&token));
            let is_right = match &token[..1] {
                "S" => !is_early && !is_late,
                "A" => !is_early && is_late,
                _ => is_early || is_late,
            };
            prop_assert!(is_right, "{token} in\n{markdown}\ngave\n{before_the_press}\n{answer}");
        }
    }

    #[test]
    fn any_mixture_of_markup_is_read_without_a_panic(
        pieces in prop::collection::vec(prop::sample::select(&MARKUP[..]), 0..30),
    ) {
        let loaded = load::load(&format!("# T\n{}", pieces.concat()), None);
        match loaded.lesson {
            Ok(lesson) => prop_assert!(page(&lesson).is_ok() && slides(&lesson).unwrap().count() > 0),
            Err(errors) => prop_assert!(errors.report("a.md").starts_with("error")),
        }
    }
}

const MARKUP: [&str; 36] = [
    "\n",
    "\n",
    "\n\n",
    " ",
    "    ",
    "\t",
    "é",
    "a",
    "7",
    "7. ",
    "- ",
    "> ",
    "## ",
    "*",
    "**",
    "_",
    "`",
    "```",
    "$",
    "[",
    "]",
    "]: ",
    "](",
    ")",
    "|",
    "|-|\n",
    "\\",
    "&lt;",
    "---",
    "<!--",
    "-->",
    "<br>",
    "<details>",
    "</summary>",
    "<pre>",
    "snl",
];
