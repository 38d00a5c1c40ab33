//! Reading a lesson, and going through it.

mod facts;
mod markdown;
mod numbers;
mod secrets;
mod views;

use super::*;

const TWO_SCENES: &str = "# Title

## First
```snl
board tiny
search bfs
step 0-2
hide answer
```
Some text.

A question?

> The answer.

## Second
Only words.
";

fn parse(text: &str) -> Lesson {
    Lesson::parse(text, None).unwrap()
}

fn error(text: &str) -> String {
    Lesson::parse(text, None).unwrap_err().report("mine.md")
}

#[test]
fn next_goes_through_the_steps_then_the_answer_and_back_undoes_it() {
    let lesson = parse(TWO_SCENES);
    let cues: Vec<Cue> = lesson.cues().collect();
    let state = |&cue: &Cue| {
        let shown = lesson.show(cue);
        let step = shown
            .figure
            .as_ref()
            .and_then(Figure::player)
            .map(Player::step);
        (step, shown.answer.is_some_and(|answer| !answer.is_empty()))
    };
    assert_eq!(
        Vec::from_iter(cues.iter().map(state)),
        [
            (Some(0), false),
            (Some(1), false),
            (Some(2), false),
            (Some(2), true),
            (None, false)
        ]
    );
    for pair in cues.windows(2) {
        assert_eq!(lesson.back(pair[1]), Some(pair[0]));
    }
}

#[test]
fn a_mistake_is_named_with_its_line() {
    for (right, wrong, place, words) in [
        (
            "search bfs",
            "serach bfs",
            "mine.md:6",
            "did you mean `search`",
        ),
        (
            "search bfs",
            "search dijsktra",
            "mine.md:6",
            "did you mean `dijkstra`",
        ),
        (
            "board tiny",
            "board tniy",
            "mine.md:5",
            "did you mean `tiny`",
        ),
        ("step 0-2", "step 13", "mine.md:7", "takes out 12 squares"),
        ("step 0-2", "step 2-0", "mine.md:7", "earlier step first"),
        ("step 0-2", "ladder 3 99", "mine.md:7", "99"),
        (
            "step 0-2",
            "grid 100x100",
            "mine.md:7",
            "at most 2,500 squares",
        ),
        (
            "step 0-2",
            "search stack",
            "mine.md:7",
            "line 6 has set this",
        ),
        ("board tiny\n", "", "mine.md:4", "no board"),
        (
            "Only words.",
            "![a cat](cat.png)",
            "mine.md:17",
            "cannot show an image",
        ),
        ("# Title", "Title", "mine.md:1", "starts with its title"),
    ] {
        let report = error(&TWO_SCENES.replace(right, wrong));
        assert!(report.contains(place) && report.contains(words), "{report}");
    }
}

#[test]
fn a_lesson_past_a_limit_is_refused() {
    let with = |more: String| error(&format!("{TWO_SCENES}{more}"));
    assert!(with("## More\n".repeat(300)).contains("at most 300 scenes"));
    assert!(with("word ".repeat(5_000)).contains("at most 20,000 characters"));
    let every_roll = "```snl\ngrid 50x50\nby roll\nstep 0-end\n```\n";
    assert!(with(every_roll.into()).contains("3,000 presses"));

    let large = parse("# T\n```snl\ngrid 50x50\nstep 0-99\n```\n");
    assert!(
        page(&large)
            .unwrap_err()
            .to_string()
            .contains("show fewer steps")
    );
}

#[test]
fn a_lessons_text_stays_text_on_the_page_and_the_slides() {
    let attack = "</title><script>alert(1)</script> [a](javascript:alert(1)) \x1b[2J <https://a.example/\"b>";
    let lesson = parse(&format!(
        "# a {attack}\n## b {attack}\nc {attack}\n\n> d {attack}\n\n>     {attack}"
    ));
    let html = page(&lesson).unwrap();
    let counts = [
        "<script",
        "</title>",
        "href=\"javascript",
        "/\"b\">",
        "\x1b",
    ];
    assert_eq!(
        counts.map(|text| html.matches(text).count()),
        [1, 1, 0, 0, 0]
    );
    for svg in slides(&lesson).unwrap() {
        let slide = roxmltree::Document::parse(&svg).unwrap();
        assert!(!slide.descendants().any(|node| node.has_tag_name("script")));
    }
}

#[test]
fn a_slide_has_its_answer_only_after_its_question() {
    let has_answer = |svg: String| (svg.contains("A question?"), svg.contains("The answer."));
    let slides = Vec::from_iter(slides(&parse(TWO_SCENES)).unwrap().map(has_answer));
    assert_eq!(slides[2..], [(true, false), (true, true), (false, false)]);
}

#[test]
fn a_page_has_every_press_and_draws_a_snake_once() {
    for built_in in BUILT_IN {
        let lesson = parse(built_in.text);
        let html = page(&lesson).unwrap();
        assert_eq!(html.matches("data-next=").count(), lesson.cues().count());
        assert!(html.len() < 1_000_000);
    }
    let html = page(&parse(&TWO_SCENES.replace("hide answer", ""))).unwrap();
    assert_eq!(html.matches(r#"class="body""#).count(), 1);
}

#[test]
fn a_page_says_in_words_what_its_pictures_show() {
    let html = |block: &str| page(&parse(&format!("# T\n```snl\n{block}\n```"))).unwrap();
    let tree = html("board tiny\nview tree\nstep 1");
    assert!(tree.contains("At 1 throw: 2, 3, 4, 6, 7, 14. 1 is the parent of 2, 3, 4, 6, 7, 14."));
    assert!(!tree.contains("There is more") && !tree.contains("The whole tree"));

    let large = html("board classic\nview tree");
    assert!(large.contains("There is more to the left") && large.contains("<li>0 is the parent"));

    let heap = html("board thirty\nsearch dijkstra\ncost pips\nstep 4");
    assert_eq!(heap.matches("> stale,<").count(), 1);
}

#[test]
fn a_page_lists_every_roll_and_every_throw_of_a_route() {
    for (block, rows) in [("step end", 7), ("die 8\nstep 1", 8)] {
        let lesson = parse(&format!("# T\n```snl\nboard classic\n{block}\n```"));
        let html = page(&lesson).unwrap();
        assert_eq!(html.matches("<tr").count(), 1 + rows);
    }
}

#[test]
fn wrapping_loses_no_word() {
    let lesson = parse(BUILT_IN[0].text);
    let letters = |text: String| text.replace([' ', '\n', '-'], "");
    for blocks in lesson.scenes.iter().flat_map(|it| [&it.text, &it.answer]) {
        let whole = letters(blocks.iter().map(TextBlock::plain_text).collect());
        for width in [2, 7, 33] {
            let phrases = wrap(blocks, width).into_iter().flat_map(|line| match line {
                TextLine::Words(phrases) => phrases,
                TextLine::Table(table) => {
                    vec![Phrase::plain(TextBlock::Table(table.clone()).plain_text())]
                }
            });
            assert_eq!(letters(phrases.map(|phrase| phrase.text).collect()), whole);
        }
    }
}
