//! Finds a square on a route without walking the route, for drawing.

use std::ops::RangeInclusive;

use super::Route;
use crate::board::Square;

/// What a route does at a square. Throws are numbered from 1.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Visited {
    Stop(u32),
    /// The route lands here and jumps away.
    Landing(u32),
}

#[derive(Debug, Clone, Default)]
pub(crate) struct RouteMarks {
    /// Sorted, with a stop before a landing on the same square.
    marks: Vec<(Square, Visited)>,
}

impl RouteMarks {
    pub fn new(route: &Route) -> Self {
        let mut marks = Vec::with_capacity(route.len());
        for (number, throw) in (1..).zip(route.throws()) {
            marks.extend(
                throw
                    .jump()
                    .map(|jump| (jump.from, Visited::Landing(number))),
            );
            marks.push((throw.to, Visited::Stop(number)));
        }
        // A route mostly climbs, and this sort is quick on what is nearly in order.
        marks.sort();
        Self { marks }
    }

    pub fn at(&self, square: Square) -> Option<Visited> {
        self.on(square).next()
    }

    /// The throw on which the route takes the jump that starts here.
    pub fn landing_on(&self, square: Square) -> Option<u32> {
        self.on(square).find_map(|visited| match visited {
            Visited::Landing(number) => Some(number),
            Visited::Stop(_) => None,
        })
    }

    /// The numbers of the throws that land or stop on any of these squares, in order.
    pub fn throws_onto(&self, squares: RangeInclusive<Square>) -> Vec<usize> {
        let first = self
            .marks
            .partition_point(|(marked, _)| marked < squares.start());
        let within = self.marks[first..]
            .iter()
            .take_while(|(marked, _)| squares.contains(marked));
        let mut numbers: Vec<usize> = within
            .map(|&(_, visited)| match visited {
                Visited::Stop(number) | Visited::Landing(number) => number as usize,
            })
            .collect();
        numbers.sort_unstable();
        numbers.dedup();
        numbers
    }

    fn on(&self, square: Square) -> impl Iterator<Item = Visited> {
        let first = self.marks.partition_point(|&(marked, _)| marked < square);
        self.marks[first..]
            .iter()
            .take_while(move |&&(marked, _)| marked == square)
            .map(|&(_, visited)| visited)
    }
}
