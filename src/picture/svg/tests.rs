use proptest::prelude::*;
use roxmltree::{Document, Node};

use super::look::Look;
use super::screen::Pane;
use crate::board::Board;
use crate::picture::geometry::{Point, Window};
use crate::picture::palette::{DARK, ROUTE};
use crate::picture::scene::{Scene, Subject};
use crate::picture::{Handout, svg_handout};
use crate::search::Answer;
use crate::testing::{any_board, board, classic, seeded, wall};

fn key(board: &Board) -> String {
    let answer = Answer::find(board);
    let scene = Scene::new(board, Subject::Route(&answer));
    super::draw(&Handout::new(scene, None).unwrap())
}

fn with_class<'a>(page: &'a Document<'a>, class: &str) -> Vec<Node<'a, 'a>> {
    page.descendants()
        .filter(|node| node.attribute("class") == Some(class))
        .collect()
}

fn numbers_in(text: &str) -> Vec<f64> {
    text.split(|c: char| !c.is_ascii_digit() && c != '.' && c != '-')
        .filter_map(|number| number.parse().ok())
        .collect()
}

fn points_of(path: Node<'_, '_>) -> Vec<Point> {
    numbers_in(path.attribute("d").unwrap())
        .chunks(2)
        .map(|pair| Point {
            x: pair[0],
            y: pair[1],
        })
        .collect()
}

/// The two ends of each ladder and snake that is painted in the route's colour.
fn yellow_jumps(page: &Document<'_>) -> Vec<[Point; 2]> {
    let is_yellow = |path: Node<'_, '_>, paint| path.attribute(paint) == Some(&ROUTE.to_string());
    let mut jumps = Vec::new();
    for ladder in with_class(page, "ladder") {
        let rails = ladder.last_element_child().unwrap();
        if is_yellow(rails, "stroke") {
            let ends = points_of(rails);
            jumps.push([ends[0].towards(ends[2], 0.5), ends[1].towards(ends[3], 0.5)]);
        }
    }
    for body in with_class(page, "body") {
        let outline = body.first_element_child().unwrap();
        if is_yellow(outline, "fill") {
            let edge = points_of(outline);
            let half = edge.len() / 2;
            let head = edge[0].towards(edge[edge.len() - 1], 0.5);
            jumps.push([head, edge[half - 1].towards(edge[half], 0.5)]);
        }
    }
    jumps
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn the_line_is_unbroken_and_no_number_is_lost(board in any_board(120)) {
        let svg = key(&board);
        let page = Document::parse(&svg).unwrap();
        let look = Look::on_paper(board.rules());
        let grid = look.grid();
        let answer = Answer::find(&board);
        let mut jumps = yellow_jumps(&page);
        let rolls: Vec<_> = with_class(&page, "rolls")[0].children().collect();
        let badges = with_class(&page, "badge");
        prop_assert_eq!((rolls.len(), badges.len()), (answer.route().len(), 2 * rolls.len()));

        let mut pen = grid.station(board.start());
        for (index, roll) in rolls.into_iter().enumerate() {
            let track = points_of(roll);
            prop_assert!(pen.distance_to(track[0]) < 0.5);
            pen = track[track.len() - 1];
            if let Some(taken) = jumps.iter().position(|jump| pen.distance_to(jump[0]) < 0.5) {
                pen = jumps.remove(taken)[1];
            }
            let has_number = |badge: &&Node<'_, '_>| {
                badge.last_element_child().unwrap().text() == Some(&(index + 1).to_string())
            };
            let ring = badges.iter().find(has_number).unwrap().first_element_child().unwrap();
            let [x, y] = ["cx", "cy"].map(|name| ring.attribute(name).unwrap().parse().unwrap());
            let centre = Point { x, y };
            // A shallow jump meets the edge of its badge.
            prop_assert!(pen.distance_to(centre) < look.badge_radius());
            pen = centre;
        }
        let end = answer.dead_end().map_or(board.squares(), |dead_end| dead_end.furthest);
        prop_assert!(pen.distance_to(grid.station(end)) < 0.5 && jumps.is_empty());

        prop_assert_eq!(with_class(&page, "number bold").len(), board.squares() as usize);
    }

    #[test]
    fn on_a_screen_the_numbers_are_painted_last(board in any_board(400), square in 1..400u32) {
        let rules = board.rules();
        let window = Window {
            columns: rules.columns().min(10),
            rows: rules.rows().min(10),
            ..Window::whole(rules)
        };
        let window = window.scrolled_to(square.min(board.squares()));
        let answer = Answer::find(&board);
        let pane = Pane { palette: &DARK, width: 520.0, height: 420.0 };
        let svg = pane.board(&Scene::new(&board, Subject::Route(&answer)), window);

        let page = Document::parse(&svg).unwrap();
        let class_of = |node: &Node<'_, '_>| node.attribute("class").unwrap_or_default().to_owned();
        let elements = page.descendants().filter(Node::is_element);
        let last = elements.skip_while(|node| !class_of(node).contains("number"));
        let shown = last.filter(|node| !class_of(node).contains("backing"));
        let shown = Vec::from_iter(shown.map(|node| node.text().and_then(|text| text.parse().ok())));
        prop_assert_eq!(shown, Vec::from_iter(window.squares().into_iter().map(Some)));
    }
}

#[test]
fn every_shape_of_board_fits_both_a4_and_letter() {
    for size in [
        "2x1", "10x10", "14x14", "20x20", "30x4", "2x30", "1x500", "60x60",
    ] {
        let board = crate::read(format!("grid {size}")).unwrap().board(0);
        for svg in [svg_handout(&board, None).unwrap(), key(&board)] {
            let page = Document::parse(&svg).unwrap();
            let root = page.root_element();
            let millimetres = |name| -> f64 {
                let length = root.attribute(name).unwrap();
                length.strip_suffix("mm").unwrap().parse().unwrap()
            };
            assert!(millimetres("width") <= 210.0 - 25.0, "{size}");
            assert!(millimetres("height") <= 279.4 - 25.0, "{size}");

            let view = numbers_in(root.attribute("viewBox").unwrap());
            let part = with_class(&page, "number bold")[0]
                .ancestors()
                .nth(3)
                .unwrap();
            let [left, top, scale] = numbers_in(part.attribute("transform").unwrap())[..] else {
                panic!("the board is moved and scaled");
            };
            let grid = Look::on_paper(board.rules());
            assert!(
                left >= 0.0 && left + grid.width() * scale <= view[2] + 0.5,
                "{size}"
            );
            assert!(top + grid.height() * scale <= view[3], "{size}");
        }
    }
}

#[test]
fn heads_are_painted_after_bodies_and_ladders() {
    for svg in [svg_handout(&classic(), None).unwrap(), key(&classic())] {
        assert_eq!(svg.matches(r#"class="head""#).count(), 10);
        let first_head = svg.find(r#"class="head""#);
        assert!(svg.rfind(r#"class="body""#) < first_head);
        assert!(svg.rfind(r#"class="ladder""#) < first_head);
    }
}

#[test]
fn a_key_says_when_other_routes_are_as_short() {
    assert!(key(&classic()).contains(">Shortest: 7 throws (one of 438 such routes)<"));
    assert!(key(&board(7, &[])).contains(">Shortest: 1 throw<"));
    assert!(!key(&wall()).contains("one of"));
}

#[test]
fn a_handout_has_nothing_in_the_colour_of_the_route() {
    let handout = svg_handout(&classic(), None).unwrap();
    assert!(!handout.contains(&ROUTE.to_string()) && handout.contains(">Start<"));
}
