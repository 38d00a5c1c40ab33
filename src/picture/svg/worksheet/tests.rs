use resvg::usvg::{Group, Node};
use roxmltree::Document;

use super::*;
use crate::analysis::generate::{BoardSet, Requirements};
use crate::board::Rules;
use crate::picture::raster;
use crate::testing::{board, wall};

const PIPS: Topic = Topic::Dijkstra(CostRule::Pips);

fn worksheet(board: Board, topic: Topic) -> Worksheet {
    Worksheet {
        board,
        topic,
        title: "<Week 1>".into(),
        set: "K7QD".into(),
        number: 7,
        origin: "new --throws 2".into(),
    }
}

fn tiny(topic: Topic) -> Worksheet {
    worksheet(board(16, &[(5, 14), (11, 2)]), topic)
}

/// For each group of this class, its pieces of text with bars between them.
fn groups(svg: &str, class: &str) -> Vec<String> {
    let page = Document::parse(svg).unwrap();
    let groups = page
        .descendants()
        .filter(|node| node.attribute("class") == Some(class));
    let texts = groups.map(|group| group.children().filter_map(|part| part.text()));
    texts
        .map(|texts| crate::words::joined(texts, "|"))
        .collect()
}

#[track_caller]
fn assert_has_texts(svg: &str, texts: &[&str]) {
    for words in texts {
        assert!(svg.contains(&format!(">{words}<")), "{words}");
    }
}

#[test]
fn a_sheet_has_a_number_and_a_name_line_and_gives_nothing_away() {
    for topic in [Topic::Bfs, PIPS] {
        let sheet = tiny(topic).sheet();
        assert_has_texts(&sheet, &["Sheet 7", "Set K7QD", "Name"]);
        for words in ["2 throws", "--throws", "cost 6", "furthest"] {
            assert!(!sheet.contains(words), "{words}");
        }
        for class in ["row", "distance", "badge"] {
            assert!(groups(&sheet, class).is_empty(), "{class}");
        }
    }
}

#[test]
fn a_key_has_the_answer_to_every_question() {
    let key = tiny(Topic::Bfs).key();
    assert_has_texts(&key, &["Key 7", "Set K7QD", "new --throws 2"]);
    assert_has_texts(&key, &["Shortest: 2 throws", "roll 4: 1 → 5 ▲14"]);
    // No throw stops on 5 or 11, and the route's own stops, 14 and 16, have badges.
    assert_eq!(groups(&key, "distance").concat(), "011111222222");
    let rows = groups(&key, "row");
    assert_eq!(rows.len(), 10);
    assert_eq!(rows[0], "1|0|2, 3, 4, 14, 6, 7|2, 3, 4, 14, 6, 7");
    assert_eq!(rows[4], "14|1|15, 16|6, 7, 8, 9, 10, 15, 16");
}

#[test]
fn a_key_for_dijkstra_has_every_squares_cost_and_shows_costs_being_lowered() {
    let worksheet = worksheet(board(16, &[(2, 3), (5, 14), (11, 2)]), PIPS);
    let (key, solution) = (worksheet.key(), worksheet.exercise().solution);
    assert_has_texts(&key, &["Cheapest: cost 5"]);
    // The search stops at cost 5, but the key goes on to the dearer squares.
    assert_eq!(
        crate::words::joined(
            solution.distances.iter().map(|(s, c)| format!("{s}:{c}")),
            " "
        ),
        "1:0 2:9 3:1 4:2 6:4 7:5 8:6 9:7 10:8 12:10 13:11 14:3 15:4 16:5"
    );
    assert_eq!(solution.remarks[1], "BFS's route costs 6.");
    let rows = groups(&key, "row");
    assert_eq!(rows[0], "1|0|3:1, 4:3, 14:4, 6:5, 7:6|none");
    assert_eq!(rows[1], "3|1|8:6, 9:7|4:2, 14:3, 6:4, 7:5");
}

#[test]
fn a_key_lists_no_throws_when_there_is_no_route() {
    for topic in [Topic::Bfs, PIPS] {
        let key = worksheet(wall(), topic).key();
        assert!(key.contains(">no route<"));
        assert!(!key.contains(" → "));
    }
}

/// The left, top, right and bottom of each text as the real font sets it, in the page's units.
fn text_boxes(svg: &str) -> Vec<[f64; 4]> {
    fn gather(group: &Group, scale: f64, boxes: &mut Vec<[f64; 4]>) {
        for node in group.children() {
            match node {
                Node::Group(inner) => gather(inner, scale, boxes),
                Node::Text(text) => {
                    let area = text.abs_bounding_box();
                    let sides = [area.left(), area.top(), area.right(), area.bottom()];
                    boxes.push(sides.map(|side| scale * f64::from(side)));
                }
                Node::Path(_) | Node::Image(_) => {}
            }
        }
    }
    let tree = raster::parse(svg).unwrap();
    let mut boxes = Vec::new();
    gather(
        tree.root(),
        WIDTH / f64::from(tree.size().width()),
        &mut boxes,
    );
    boxes
}

#[track_caller]
fn assert_cells_fit(board: Board, topic: Topic) {
    let Exercise {
        columns, solution, ..
    } = worksheet(board, topic).exercise();
    let table = table::draw(&columns, &solution.rows);
    let boxes = text_boxes(&page::document("", &table.svg, table.height));
    assert!(boxes.len() >= 4 * (1 + solution.rows.len()));
    for [left, _, right, _] in boxes {
        let mut edges = columns.iter().map(|column| column.left);
        let edge = edges.find(|&edge| edge > left).unwrap_or(WIDTH - 1.0);
        assert!(right + 3.0 < edge, "{:?}", solution.rows);
    }
}

#[test]
fn no_cell_of_the_table_is_clipped() {
    for topic in [Topic::Bfs, PIPS] {
        for (side, seed) in (0..30).map(|seed| (6 + seed % 7, seed)) {
            let mut requirements =
                Requirements::usual(Rules::grid(side, side).unwrap(), seed.into());
            requirements.ladders *= 3;
            assert_cells_fit(requirements.make().unwrap(), topic);
        }
        assert_cells_fit(board(144, &[(2, 100)]).with_die(40).unwrap(), topic);
    }
}

#[test]
fn all_the_text_is_on_the_page() {
    let mut long = worksheet(board(144, &[]).with_start(0).unwrap(), PIPS);
    long.title = "HOMEWORK FOR WEEK ONE, DUE ON MONDAY MORNING".into();
    for topic in [Topic::Bfs, PIPS, Topic::Dijkstra(CostRule::FreeLadders)] {
        long.topic = topic;
        for [_, _, right, bottom] in text_boxes(&long.key()) {
            assert!(
                right < WIDTH + 0.5 && bottom < MAX_HEIGHT + 0.5,
                "{topic:?}"
            );
        }
    }
}

#[test]
fn the_sheets_of_a_set_take_the_same_work() {
    for topic in [Topic::Bfs, PIPS] {
        let requirements = Requirements::usual(Rules::grid(6, 6).unwrap(), 3);
        let mut set = BoardSet::new(requirements, topic.costs()).unwrap();
        (0..10).try_for_each(|_| set.add_board()).unwrap();
        for made in set.into_boards() {
            let solution = worksheet(made.board, topic).exercise().solution;
            // A throw can stop on every square but the six where a jump starts.
            assert_eq!((solution.distances.len(), solution.rows.len()), (30, 10));
        }
    }
}
