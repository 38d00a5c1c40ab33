//! The graph, the table and the code, and the lines that point and hold back.

use super::*;
use crate::words::table::{Emphasis, Table};

fn scene(settings: &str) -> Lesson {
    parse(&format!(
        "# T\n```snl\nboard tiny\n{settings}\n```\nText.\n\nWhy?\n\n> So."
    ))
}

fn figures(lesson: &Lesson) -> Vec<Figure<'_>> {
    Vec::from_iter(lesson.cues().filter_map(|cue| lesson.show(cue).figure))
}

fn table(figure: &Figure<'_>) -> Table {
    match figure.picture() {
        Picture::Table(table) => table,
        _ => panic!("it is not a table"),
    }
}

#[test]
fn the_table_has_each_vertex_and_marks_what_just_changed() {
    let lesson = scene("die 2\nview table\nstep 3");
    let table = table(&figures(&lesson)[0]);
    let row = |index: usize| Vec::from_iter(table.rows[index].iter().map(|cell| &*cell.text));
    assert_eq!(table.rows.len(), 14);
    assert_eq!(row(table.row_in_hand.unwrap()), ["3", "→ 4 14", "1", "1"]);
    assert_eq!(row(4), ["6", "→ 7 8", "·", "·"]);
    let has_changed = |&index: &usize| table.rows[index][2].emphasis == Emphasis::Changed;
    let changed = Vec::from_iter((0..14).filter(has_changed).map(row));
    assert_eq!(changed, [["14", "→ 15 16", "2", "3"]]);
}

#[test]
fn a_jumps_start_is_a_vertex_if_another_jump_ends_there() {
    let lesson = scene("ladder 3 5\nview table");
    let rows = table(&figures(&lesson)[0]).rows;
    let first = Vec::from_iter(rows[..4].iter().map(|row| &*row[0].text));
    assert_eq!(first, ["1", "2", "4", "5"]);
}

#[test]
fn the_code_runs_a_line_at_a_time_and_the_queue_changes_on_its_own_line() {
    let lesson = scene("die 2\nview code\nby line\nstep 2-3");
    let state = |figure: &Figure<'_>| {
        let moment = figure.moment().unwrap();
        let running = Vec::from_iter(moment.code.iter().filter(|line| line.is_current));
        assert_eq!(running.len(), 1);
        let new = moment.variables.iter().filter(|it| it.is_new);
        let (line, new) = (running[0].text.trim(), crate::words::joined(new, ", "));
        format!("{line} | {new} | {} waiting", moment.frontier.len)
    };
    assert_eq!(
        Vec::from_iter(figures(&lesson)[1..].iter().map(state)),
        [
            "while queue is not empty: |  | 2 waiting",
            "s = queue.pop_front() | s = 3, dist[s] = 1 | 1 waiting",
            "if s == last: walk back |  | 1 waiting",
            "for roll in 1 to 2: | roll = 1 | 1 waiting",
            "t = s + roll | t = 4 | 1 waiting",
            "if t > last: skip |  | 1 waiting",
            "t = jump(t) | t = 4 | 1 waiting",
            "if t in dist: skip |  | 1 waiting",
            "for roll in 1 to 2: | roll = 2 | 1 waiting",
            "t = s + roll | t = 5 | 1 waiting",
            "if t > last: skip |  | 1 waiting",
            "t = jump(t) | t = 14 | 1 waiting",
            "if t in dist: skip |  | 1 waiting",
            "dist[t] = dist[s] + 1 | dist[t] = 2 | 1 waiting",
            "parent[t] = s | parent[t] = 3 | 1 waiting",
            "queue.push_back(t) |  | 2 waiting",
            "queue.push_back(t) |  | 2 waiting",
        ]
    );
}

#[test]
fn a_slide_draws_each_edge_of_a_small_graph_with_its_cost() {
    let lesson = scene("die 2\nview graph\nsearch dijkstra\ncost pips");
    let svg = slides(&lesson).unwrap().next().unwrap();
    let counts = ["class=\"vertex\"", "class=\"edge\"", ">+1<", ">+2<"];
    assert_eq!(counts.map(|it| svg.matches(it).count()), [14, 25, 13, 12]);
}

#[test]
fn the_question_waits_for_the_last_step_and_the_caption_for_the_answer() {
    let lesson = scene("step 0-1\nhide question\nhide caption\npoint at 2");
    let state = |cue| {
        let shown = lesson.show(cue);
        let figure = shown.figure.unwrap();
        [
            !shown.question.is_empty(),
            figure.pointer.is_some(),
            !figure.caption().is_empty(),
        ]
    };
    assert_eq!(
        Vec::from_iter(lesson.cues().map(state)),
        [
            [false, false, false],
            [true, true, false],
            [true, true, true]
        ]
    );
}

#[test]
fn a_line_that_cannot_be_shown_says_why() {
    for (settings, words) in [
        ("point at 17", "17"),
        ("point at 15 roll 2", "no throw with a roll of 2"),
        ("point at 3 roll 0", "no throw with a roll of 0"),
        ("point at the ladder", "points at nothing"),
        ("point at 3\nview tree", "can be pointed at"),
        (
            "search brute-force\nby line",
            "does not go a line at a time",
        ),
        ("panel heap", "queue, rolls, both, none"),
        ("hide queue", "answer, caption, question"),
    ] {
        let report = error(&format!("# T\n```snl\nboard tiny\n{settings}\n```\n"));
        assert!(report.contains(words), "{report}");
    }
}
