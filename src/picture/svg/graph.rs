//! The board as a graph. Its squares stay, faintly, so that the eye can match the two.

use super::board::with_margins;
use super::look::Look;
use super::markup::{Face, centred, dot, group, path, shape, stroke};
use super::page::Part;
use crate::picture::geometry::{Axis, Curve, Edge, Graph, Point, Role, SQUARE_HEIGHT};
use crate::picture::palette::Colour;
use crate::picture::scene::Scene;
use crate::picture::tile::{Note, Shade, Tile};
use crate::playback::{Distance, Player};
use crate::words::jump_label;

/// The graph on a slide. Each piece goes through `write`, so that a web page can share it.
pub fn in_pieces(scene: &Scene<'_>, write: impl FnMut(String) -> String) -> Part {
    let look = Look::on_slide(scene.board.rules());
    with_margins(&look, pieces(&look, scene).into_iter().map(write).collect())
}

pub(super) fn draw(look: &Look, scene: &Scene<'_>) -> Part {
    with_margins(look, pieces(look, scene).concat())
}

fn pieces(look: &Look, scene: &Scene<'_>) -> Vec<String> {
    let radius = (0.78 * look.font).clamp(17.5, 23.0);
    let painter = GraphPainter {
        look,
        scene,
        radius,
    };
    let graph = Graph::new(scene, look.grid(), radius);
    let squares = graph.vertices.iter().chain(&graph.other_squares);
    let mut pieces: Vec<String> = squares.map(|tile| painter.square(tile)).collect();
    pieces.extend(graph.edges.iter().map(|edge| painter.edge(edge)));
    pieces.extend(graph.edges.iter().map(|edge| painter.cost(&graph, edge)));
    pieces.extend(
        graph
            .other_squares
            .iter()
            .map(|it| painter.jump_start(&graph, it)),
    );
    pieces.extend(graph.vertices.iter().map(|tile| painter.vertex(tile)));
    pieces.extend(
        graph
            .vertices
            .iter()
            .map(|tile| painter.distance(&graph, tile)),
    );
    pieces.retain(|piece| !piece.is_empty());
    pieces
}

struct GraphPainter<'a> {
    look: &'a Look,
    scene: &'a Scene<'a>,
    /// That of a vertex. Every other size follows from it.
    radius: f64,
}

impl GraphPainter<'_> {
    fn backdrop(&self) -> Colour {
        let palette = self.look.palette;
        palette.page.mixed_with(palette.text, 0.055)
    }

    fn square(&self, tile: &Tile) -> String {
        if tile.square == 0 {
            return String::new();
        }
        let Point { x, y } = self.look.grid().corner(tile.square).moved(1.0, 1.0);
        let (width, height) = (self.look.square_width - 2.0, SQUARE_HEIGHT - 2.0);
        let fill = self.backdrop();
        format!(
            r#"<rect x="{x:.1}" y="{y:.1}" width="{width:.1}" height="{height:.1}" rx="5" fill="{fill}"/>"#
        )
    }

    /// A square with no vertex says why, in the corner where fewest edges pass. Among the
    /// edges' costs, that would look like one more, and on a small square it could not be read.
    fn jump_start(&self, graph: &Graph, tile: &Tile) -> String {
        let has_costs = self.scene.player().is_some_and(Player::shows_costs);
        let Some(jump) = tile.jump.filter(|_| !has_costs && self.look.has_labels()) else {
            return String::new();
        };
        let words = format!("{} {}", tile.square, jump_label(jump));
        let length = 0.66 * words.chars().count() as f64;
        let size = (0.7 * self.radius).min((self.look.square_width - 8.0) / length);
        let half_width = length * size / 2.0;
        let across = self.look.square_width / 2.0 - half_width - 3.0;
        let up = (SQUARE_HEIGHT - size) / 2.0 - 4.0;
        let centre = self.look.grid().centre(tile.square);
        let corners = [(-across, -up), (across, -up), (-across, up), (across, up)];
        let places = corners.map(|(right, down)| centre.moved(right, down));
        let middle = graph.place_on_square(None, places, half_width + 6.0);
        let face = Face::solid(self.backdrop(), self.look.palette.faint);
        group(
            "label",
            &face.tag(middle, (length * size, size), size, &words),
        )
    }

    /// An edge's colour and width.
    fn pen(&self, edge: &Edge) -> (Colour, f64) {
        let palette = self.look.palette;
        let own_colour = match edge.throw.jump() {
            Some(jump) if self.scene.player().is_none() => palette.words_about(jump.kind()),
            _ => palette.strong,
        };
        let (colour, share_of_radius) = match edge.role {
            Role::Faint => (self.backdrop().mixed_with(palette.text, 0.17), 0.06),
            Role::Plain => (self.backdrop().mixed_with(palette.text, 0.45), 0.08),
            Role::Tree(layer) => {
                let colour = palette.layer(layer).full;
                (colour.mixed_with(palette.text, 0.3), 0.2)
            }
            Role::Skipped => (palette.strong, 0.1),
            Role::Whole => (own_colour, 0.13),
            Role::Strong => (own_colour, 0.2),
            Role::Route => (palette.route, 0.28),
        };
        (colour, share_of_radius * self.radius)
    }

    /// An edge that was skipped is dashed, so that it differs without colour.
    fn edge(&self, edge: &Edge) -> String {
        let (colour, width) = self.pen(edge);
        let head_length = 0.4 * self.radius + 1.5 * width;
        let (shaft, tip, neck) = self.shaft(edge, head_length);
        let backwards = Axis::new(tip, neck);
        let corners = [0.42, -0.42].map(|side| backwards.at(head_length, side * head_length));
        let head = path([tip, corners[0], corners[1]]);
        let mut svg = String::new();
        // A margin sets the edges that matter off from those that they cross.
        if edge.role >= Role::Tree(None) {
            svg += &stroke(&shaft, self.backdrop(), width + 3.0);
        }
        svg += &stroke(&shaft, colour, width);
        if edge.role == Role::Skipped {
            let dashes = 2.6 * width;
            svg = format!(r#"<g stroke-dasharray="{dashes:.1}">{svg}</g>"#);
        }
        group("edge", &(svg + &shape(&head, colour, colour, 0.5)))
    }

    /// The path of an edge from one vertex's rim to its arrowhead, that head's tip, and its neck.
    fn shaft(&self, edge: &Edge, head_length: f64) -> (String, Point, Point) {
        let Curve { from, control, to } = edge.curve;
        let gap = self.radius + 2.5;
        // A snake can lead back to the square that the throw came from, and that is a loop.
        let [leaving, arriving] = if edge.throw.to == edge.throw.from {
            [
                from.moved(-3.0 * gap, -0.6 * gap),
                from.moved(-0.6 * gap, -3.0 * gap),
            ]
        } else {
            [
                from.towards(control, 2.0 / 3.0),
                to.towards(control, 2.0 / 3.0),
            ]
        };
        let start = Axis::new(from, leaving).at(gap, 0.0);
        let backwards = Axis::new(to, arriving);
        let (tip, neck) = (
            backwards.at(gap, 0.0),
            backwards.at(gap + 0.8 * head_length, 0.0),
        );
        // On a short edge, the curve must not be pulled back inside a vertex.
        let leaving = further_from(from, [start, leaving]);
        let arriving = further_from(to, [neck, arriving]);
        let [start, leaving, arriving, end] =
            [start, leaving, arriving, neck].map(|Point { x, y }| format!("{x:.1} {y:.1}"));
        (format!("M{start}C{leaving} {arriving} {end}"), tip, neck)
    }

    /// What the throw adds to the cost. Only an edge that can be followed has it.
    fn cost(&self, graph: &Graph, edge: &Edge) -> String {
        let player = self.scene.player().filter(|_| edge.role > Role::Faint);
        let Some(cost) = player.and_then(|player| player.shown_cost(edge.throw)) else {
            return String::new();
        };
        let palette = self.look.palette;
        let text = match edge.role {
            Role::Faint | Role::Plain => palette.faint,
            _ => palette.strong,
        };
        let (words, size) = (format!("+{cost}"), 0.72 * self.radius);
        let shape = (0.72 * size * words.len() as f64, 1.05 * size);
        // A short edge would vanish behind its cost, so that stands below it, or to its left.
        let Curve { from, to, .. } = edge.curve;
        let place = if from.distance_to(to) > 5.0 * self.radius {
            graph.place_on_edge(edge, size)
        } else if (from.y - to.y).abs() < 1.0 {
            edge.curve.at(0.5).moved(0.0, 0.85 * size)
        } else {
            edge.curve.at(0.46).moved(-1.05 * size, 0.0)
        };
        let tag = Face::solid(self.backdrop(), text).tag(place, shape, size, &words);
        group("cost", &tag)
    }

    /// A vertex that waits has its layer's full colour and a bright rim. One that is done is dull.
    fn vertex(&self, tile: &Tile) -> String {
        let palette = self.look.palette;
        let hollow = |colour| Face {
            fill: palette.page,
            edge: colour,
            text: colour,
        };
        let face = match tile.shade {
            _ if tile.is_on_line() => Face::of_badge(palette),
            _ if tile.is_picked_out => Face::solid(palette.strong, palette.page),
            Shade::Plain => hollow(palette.text),
            Shade::Unseen | Shade::OutOfReach => hollow(palette.faint),
            Shade::Waiting(layer) => Face {
                fill: palette.layer(layer).full,
                ..hollow(palette.strong)
            },
            Shade::Done(layer) => {
                let fill = palette.layer(layer).full.mixed_with(palette.page, 0.5);
                Face::solid(fill, palette.text)
            }
        };
        let (centre, number) = (
            self.look.grid().centre(tile.square),
            tile.square.to_string(),
        );
        let size = self.radius * (2.25 / number.len() as f64).min(1.1);
        let mut svg = String::new();
        if tile.note == Some(Note::Missed) {
            svg += &dot(centre, 1.35 * self.radius, palette.warning);
        }
        svg += &dot(centre, self.radius, face.edge);
        svg += &dot(centre, 0.88 * self.radius, face.fill);
        group(
            "vertex",
            &(svg + &centred(centre, size, face.text, &number)),
        )
    }

    /// The distance stands beside the vertex, where it hides least. As on the board, it is solid
    /// while the vertex waits.
    fn distance(&self, graph: &Graph, tile: &Tile) -> String {
        let Some(distance) = tile.distance.or(tile.badge) else {
            return String::new();
        };
        let palette = self.look.palette;
        let face = match tile.is_waiting() {
            true => Face {
                edge: palette.page,
                ..Face::solid(palette.strong, palette.page)
            },
            false => Face {
                edge: palette.faint,
                ..Face::solid(palette.page, palette.text)
            },
        };
        let centre = self.look.grid().centre(tile.square);
        let (across, up) = match distance {
            Distance::Throws(_) => (1.05 * self.radius, 0.98 * self.radius),
            Distance::Cost(_) => (1.15 * self.radius, 1.3 * self.radius),
        };
        let corners = [(across, -up), (-across, -up), (across, up), (-across, up)];
        let places = corners.map(|(right, down)| centre.moved(right, down));
        let known = self.scene.player().and_then(|it| it.known_of(tile.square));
        let way_in = known.and_then(|known| known.way);
        let shoulder = graph.place_on_square(way_in, places, 0.85 * self.radius);
        group(
            "distance",
            &face.distance(shoulder, 0.58 * self.radius, distance),
        )
    }
}

fn further_from(centre: Point, [first, second]: [Point; 2]) -> Point {
    if centre.distance_to(first) > centre.distance_to(second) {
        first
    } else {
        second
    }
}
