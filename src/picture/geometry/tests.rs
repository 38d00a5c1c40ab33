use super::*;
use crate::board::Board;
use crate::picture::scene::Subject;
use crate::search::Answer;
use crate::testing::{board, classic};

fn plan(board: &Board, subject: Subject<'_>) -> Plan {
    let spots = Spots {
        station: Point { x: 52.0, y: 50.0 },
        head: Point { x: 62.0, y: 20.0 },
        start_tab: 25.0,
        turn: 10.0,
        side_track: 27.0,
        badge_edge: 10.0,
    };
    let grid = Grid {
        window: Window::whole(board.rules()),
        square_width: SQUARE_HEIGHT,
        spots,
    };
    Plan::new(&Scene::new(board, subject), grid, JumpDetail::AllButATangle)
}

fn plan_with_route(board: &Board) -> Plan {
    plan(board, Subject::Route(&Answer::find(board)))
}

fn nearest(snake: &Snake, point: Point) -> f64 {
    let distances = snake.spine.iter().map(|bone| bone.point.distance_to(point));
    distances.fold(f64::INFINITY, f64::min)
}

#[test]
fn snakes_that_cross_differ_in_colour() {
    // These heads would all have the same colour if the snakes did not meet.
    let board = board(100, &[(92, 2), (96, 6), (84, 8), (60, 50)]);
    let snakes = plan(&board, Subject::Nothing).snakes;
    let mut crossings = 0;
    for (index, one) in snakes.iter().enumerate() {
        for other in &snakes[..index] {
            if one
                .spine
                .iter()
                .any(|bone| nearest(other, bone.point) < 8.0)
            {
                assert_ne!(one.colour, other.colour, "{} {}", one.jump, other.jump);
                crossings += 1;
            }
        }
    }
    assert!(crossings >= 4, "{crossings}");
}

#[test]
fn a_snake_keeps_its_shape_when_the_route_takes_it() {
    let board = board(100, &[(2, 50), (51, 45), (46, 99)]);
    let [hidden, taken] = [plan(&board, Subject::Nothing), plan_with_route(&board)];
    assert_eq!(taken.snakes[0].emphasis, Emphasis::Route);
    let points = |plan: &Plan| Vec::from_iter(plan.snakes[0].spine.iter().map(|bone| bone.point));
    assert_eq!(points(&hidden), points(&taken));
}

#[test]
fn a_body_bends_around_another_head() {
    let plan = plan(&board(100, &[(98, 94), (95, 90)]), Subject::Nothing);
    let long_snake = plan.snake(Jump { from: 98, to: 94 }).unwrap();
    assert!(nearest(long_snake, plan.grid.head(95)) > 22.0);
}

#[test]
fn the_route_passes_below_the_heads_on_its_way() {
    let plan = plan_with_route(&classic());
    let past_48_and_49 = &plan.legs[3];
    assert_eq!(
        (past_48_and_49.throw.from, past_48_and_49.throw.landed),
        (45, 51)
    );
    for head in [48, 49].map(|square| plan.grid.head(square)) {
        assert!(past_48_and_49.track[0].y - head.y > 25.0);
    }
}

#[test]
fn a_shallow_ladder_keeps_clear_of_the_next_badge() {
    let plan = plan_with_route(&classic());
    let ladder = plan.ladder(Jump { from: 51, to: 67 }).unwrap();
    assert!(ladder.axis.across(plan.grid.station(68)).abs() > 30.0);
}

#[test]
fn a_roll_steers_clear_of_a_square_where_the_route_stops_later() {
    // The first roll passes over 4, and its snake then comes back there.
    let plan = plan_with_route(&board(36, &[(4, 2), (5, 1), (6, 1), (7, 4), (10, 35)]));
    let stop = plan.grid.station(4);
    let passes_the_stop = |pair: &&[Point]| pair[0].x < stop.x && stop.x < pair[1].x;
    let stretch = plan.legs[0].track.windows(2).find(passes_the_stop).unwrap();
    assert!(stretch[0].y - stop.y > 25.0);
}

#[test]
fn a_shallow_snake_stays_above_the_line_that_leaves_its_tail() {
    for head in [51, 52, 53, 59, 60] {
        let plan = plan(&board(100, &[(head, 45)]), Subject::Nothing);
        let line = plan.grid.station(45).y;
        let is_above = |bone: &Bone| bone.point.y < line - 8.0;
        assert!(plan.snakes[0].spine.iter().all(is_above), "{head}");
    }
}

#[test]
fn an_edge_of_a_small_graph_touches_no_other_vertex_and_lies_on_no_other_edge() {
    const RADIUS: f64 = 18.0;
    for jumps in [&[(5, 14), (11, 2)][..], &[(2, 3), (9, 6)], &[]] {
        let board = crate::testing::board(16, jumps).with_die(2).unwrap();
        let scene = Scene::new(&board, crate::picture::scene::Subject::Nothing);
        let grid = crate::picture::chars::Cells {
            window: Window::whole(board.rules()),
            width: 8,
            height: 4,
        }
        .grid();
        let graph = Graph::new(&scene, grid, RADIUS);
        for (index, edge) in graph.edges.iter().enumerate() {
            let ends = [edge.throw.from, edge.throw.to];
            for vertex in graph
                .vertices
                .iter()
                .filter(|it| !ends.contains(&it.square))
            {
                let distance = |share: i32| {
                    edge.curve
                        .at(f64::from(share) / 100.0)
                        .distance_to(grid.centre(vertex.square))
                };
                assert!((0..100).all(|share| distance(share) > RADIUS), "{ends:?}");
            }
            for other in &graph.edges[..index] {
                let is_twin = ends.contains(&other.throw.from) && ends.contains(&other.throw.to);
                let gap = edge.curve.at(0.5).distance_to(other.curve.at(0.5));
                assert!(!is_twin || gap > 8.0, "{ends:?}");
            }
        }
    }
}
