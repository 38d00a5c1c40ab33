//! A board as a graph for Graphviz: a vertex for each square that play can reach, an edge for
//! each roll, and a column for each layer.

use std::collections::{BTreeMap, BTreeSet};

use super::palette::{INK, PRINT, ROUTE};
use crate::board::{Board, Square};
use crate::search::{Goal, SearchTree, Step, Until, bfs};
use crate::words::{counted, headline, joined, printable};

/// The settings that hold for the whole graph. An edge is faint unless it says otherwise.
const SETTINGS: &str = r##"  graph [rankdir=LR, splines=line, outputorder=edgesfirst, nodesep=0.16, ranksep=2, pad=0.3];
  graph [fontname="Helvetica", fontsize=20, labelloc=t];
  node [fontname="Helvetica-Bold", fontsize=18, shape=box, style="filled,rounded", width=0.6, height=0.4];
  edge [fontname="Helvetica", fontsize=9, fontcolor="#a8a8a8", color="#d8d8d8", penwidth=0.6, arrowsize=0.5];
  edge [labelangle=0, labeldistance=3.2];
"##;

pub fn draw(board: &Board, title: &str) -> String {
    let graph = Graph::new(board);
    let mut dot = String::from("digraph board {\n");
    dot += SETTINGS;
    dot += &format!("  label=\"{}\";\n", graph.caption(title));
    for (throws, squares) in (0..).zip(&graph.layers) {
        dot += &graph.rank(throws, squares);
    }
    for &square in graph.layers.iter().flatten() {
        for (to, rolls) in rolls_by_end(board, square) {
            dot += &graph.edge(square, to, &rolls);
        }
    }
    dot + "}\n"
}

struct Graph<'a> {
    board: &'a Board,
    tree: SearchTree,
    /// The squares of each layer, in the order in which they were queued.
    layers: Vec<Vec<Square>>,
    /// The squares that the route stops on, the start included.
    route: BTreeSet<Square>,
}

impl<'a> Graph<'a> {
    fn new(board: &'a Board) -> Self {
        let mut order = Vec::new();
        let tree = bfs(
            Goal::on(board, Until::QueueEmpty),
            |square| board.throws_from(square),
            |step| {
                if let Step::Took { square, .. } = step {
                    order.push(square);
                }
            },
        );
        let layers = order
            .chunk_by(|&one, &next| tree.throws_to(one) == tree.throws_to(next))
            .map(<[Square]>::to_vec)
            .collect();
        let mut route = BTreeSet::new();
        if let Some(found) = tree.route_to(board, board.squares()) {
            route.insert(board.start());
            route.extend(found.throws().iter().map(|throw| throw.to));
        }
        Self {
            board,
            tree,
            layers,
            route,
        }
    }

    fn caption(&self, title: &str) -> String {
        let answer = headline(self.tree.throws_to(self.board.squares()));
        let key = "Each edge is a roll. Thick: the route. Dark: the BFS tree. Faint: already seen.";
        format!("{}\\n{answer}\\n{key}\\n ", escaped(title))
    }

    /// One layer's squares under a heading. A hidden edge keeps the headings in line.
    fn rank(&self, throws: u32, squares: &[Square]) -> String {
        let heading = counted(throws, "throw");
        let mut dot = String::from("  {\n    rank=same;\n");
        dot += &format!("    layer{throws} [label=\"{heading}\", shape=plaintext, style=\"\"];\n");
        for &square in squares {
            dot += &self.vertex(square, throws);
        }
        dot += "  }\n";
        if throws > 0 {
            dot += &format!(
                "  layer{} -> layer{throws} [style=invis, weight=100];\n",
                throws - 1
            );
        }
        dot
    }

    fn vertex(&self, square: Square, throws: u32) -> String {
        let mut attributes = format!("fillcolor=\"{}\"", PRINT.layer(Some(throws)).quiet);
        if square == self.board.start() {
            attributes += &format!(", label=\"{square}\\nstart\"");
        } else if square == self.board.squares() {
            attributes += &format!(", label=\"{square}\\nfinish\"");
        }
        if self.route.contains(&square) {
            attributes += ", penwidth=3.5";
        }
        format!("    {square} [{attributes}];\n")
    }

    /// Only the tree's edges decide where the vertices go, which keeps the layout quick and clear.
    fn edge(&self, from: Square, to: Square, rolls: &[u32]) -> String {
        let rolls = joined(rolls, ",");
        let attributes = if self.tree.parent_of(to) != Some(from) {
            format!("class=other, xlabel=\"{rolls}\", constraint=false, weight=0")
        } else if self.route.contains(&to) {
            let colours = format!("{INK}:{ROUTE}:{ROUTE}:{INK}");
            let tag = tag(&rolls, &ROUTE.to_string(), 18);
            format!("class=route, color=\"{colours}\", penwidth=2, arrowsize=1.2, {tag}")
        } else {
            let tag = tag(&rolls, "white", 14);
            format!("class=tree, color=\"{INK}\", penwidth=1.4, arrowsize=0.8, {tag}")
        };
        format!("  {from} -> {to} [{attributes}];\n")
    }
}

/// A label that sits on its edge near the head, where the tree's edges are furthest apart.
fn tag(rolls: &str, background: &str, size: u32) -> String {
    let table = format!(
        r#"<table border="0" cellspacing="0" cellpadding="1" bgcolor="{background}"><tr><td><b>{rolls}</b></td></tr></table>"#
    );
    format!(r#"headlabel=<{table}>, fontsize={size}, fontcolor="{INK}""#)
}

/// The rolls from a square, grouped by where they end. Rolls that end together share an edge.
fn rolls_by_end(board: &Board, square: Square) -> BTreeMap<Square, Vec<u32>> {
    let mut rolls: BTreeMap<Square, Vec<u32>> = BTreeMap::new();
    for throw in board.throws_from(square) {
        rolls.entry(throw.to).or_default().push(throw.roll);
    }
    rolls
}

/// Makes a user's text safe between quotes. Graphviz gives a meaning to both `\N` and `&lt;`.
fn escaped(text: &str) -> String {
    printable(text)
        .replace('\\', "\\\\")
        .replace('"', "\\\"")
        .replace('&', "&amp;")
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::{any_board, classic, seeded};

    fn edges(dot: &str, class: &str) -> BTreeSet<(Square, Square)> {
        let lines = dot
            .lines()
            .filter(|line| line.contains(&format!("[class={class},")));
        lines
            .map(|line| {
                let words: Vec<&str> = line.split_whitespace().collect();
                (words[0].parse().unwrap(), words[2].parse().unwrap())
            })
            .collect()
    }

    proptest! {
        #![proptest_config(seeded(100))]

        #[test]
        fn the_marked_edges_are_the_parents_and_the_route(board in any_board(120)) {
            let dot = draw(&board, "");
            let tree = SearchTree::grow(&board, Until::QueueEmpty);
            let parents: BTreeSet<_> = (0..=board.squares())
                .filter_map(|square| Some((tree.parent_of(square)?, square)))
                .collect();
            prop_assert_eq!(&(&edges(&dot, "tree") | &edges(&dot, "route")), &parents);

            let route = crate::solve(&board).unwrap_or_default();
            let route = route.throws().iter().map(|throw| (throw.from, throw.to));
            prop_assert_eq!(edges(&dot, "route"), route.collect::<BTreeSet<_>>());

            let every_roll: BTreeSet<_> = (0..=board.squares())
                .filter(|&square| tree.throws_to(square).is_some())
                .flat_map(|square| board.throws_from(square))
                .map(|throw| (throw.from, throw.to))
                .collect();
            prop_assert_eq!(edges(&dot, "other"), &every_roll - &parents);
        }
    }

    #[test]
    fn a_file_name_stays_text() {
        let dot = draw(&classic(), "a\"]; \\N &lt;\n\\");
        assert!(dot.contains(r#"label="a\"]; \\N &amp;lt;�\\\nShortest: 7 throws"#));
    }
}
