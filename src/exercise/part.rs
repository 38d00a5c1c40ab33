//! The exercises and their parts. Students' files hold these names, so they never change.

use regex::{Regex, regex};
use strum::{IntoStaticStr, VariantArray};

/// An exercise has the name of the lesson that it follows.
#[derive(Debug, Clone, Copy, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Exercise {
    Bfs,
    Dijkstra,
}

/// One function that the student writes.
#[derive(Debug, Clone, Copy, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Part {
    OneThrow,
    FewestEdges,
    ShortestRoute,
    LeastCost,
}

impl Exercise {
    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn purpose(self) -> &'static str {
        match self {
            Self::Bfs => "Write one throw, then the fewest throws, then the route itself",
            Self::Dijkstra => "Write the least cost, when throws have costs",
        }
    }

    pub fn parts(self) -> &'static [Part] {
        match self {
            Self::Bfs => &[Part::OneThrow, Part::FewestEdges, Part::ShortestRoute],
            Self::Dijkstra => &[Part::LeastCost],
        }
    }

    /// Any homework may have a `one_throw` or a `shortest_route`, so those count only with our
    /// last parameter. This reads the text, because the file may not build.
    fn functions(self) -> &'static Regex {
        match self {
            Self::Bfs => regex!(
                r"(?x) \b (fewest_edges|fewestEdges) \s*\(
                | \b (one_throw|oneThrow) \s*\( .* \bjumps\b
                | \b (shortest_route|shortestRoute) \s*\( .* \bneighbou?rs\b"
            ),
            Self::Dijkstra => regex!(r"\b(least_cost|leastCost)\s*\("),
        }
    }
}

/// The parts of each exercise that a file has a function of. One file may hold both exercises.
pub fn parts_in(text: &str) -> Vec<Part> {
    let exercises = Exercise::VARIANTS.iter();
    let found = exercises.filter(|exercise| exercise.functions().is_match(text));
    found.flat_map(|it| it.parts()).copied().collect()
}

impl Part {
    /// Its name in Python and C++, and in JSON for every language.
    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn java_name(self) -> &'static str {
        match self {
            Self::OneThrow => "oneThrow",
            Self::FewestEdges => "fewestEdges",
            Self::ShortestRoute => "shortestRoute",
            Self::LeastCost => "leastCost",
        }
    }

    /// Its last parameter. For a search, that is our function, whose calls we see.
    pub fn last_parameter(self) -> &'static str {
        match self {
            Self::OneThrow => "jumps",
            Self::FewestEdges | Self::ShortestRoute => "neighbours",
            Self::LeastCost => "edges",
        }
    }

    pub fn task(self) -> &'static str {
        match self {
            Self::OneThrow => "It returns the squares where one throw can end.",
            Self::FewestEdges => "It returns the fewest edges from the start to the goal, or -1.",
            Self::ShortestRoute => "It returns the vertices on a shortest route, or an empty list.",
            Self::LeastCost => "It returns the least cost from the start to the goal, or -1.",
        }
    }

    /// The algorithm that the part asks for.
    pub fn algorithm(self) -> &'static str {
        match self {
            Self::LeastCost => "Dijkstra's algorithm",
            Self::OneThrow | Self::FewestEdges | Self::ShortestRoute => "BFS",
        }
    }
}
