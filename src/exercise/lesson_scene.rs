//! The scenes that hints send a student back to.

use strum::VariantArray;

use super::Exercise;

#[derive(Debug, Clone, Copy, PartialEq, Eq, VariantArray)]
pub enum LessonScene {
    OneThrow,
    Graph,
    Queue,
    Seen,
    Layers,
    Code,
    WalkingBack,
    NoRoute,
    Stack,
    MarkingLate,
    CheapestFirst,
    Relaxing,
    Stale,
    WhenToStop,
}

impl LessonScene {
    /// The lesson, which has its exercise's name, and the scene's heading there.
    pub fn place(self) -> (Exercise, &'static str) {
        use Exercise::{Bfs, Dijkstra};
        match self {
            Self::OneThrow => (Bfs, "One throw"),
            Self::Graph => (Bfs, "A board is a graph"),
            Self::Queue => (Bfs, "The queue"),
            Self::Seen => (Bfs, "Seen squares"),
            Self::Layers => (Bfs, "Layers"),
            Self::Code => (Bfs, "The code, line by line"),
            Self::WalkingBack => (Bfs, "Walking back"),
            Self::NoRoute => (Bfs, "No route"),
            Self::Stack => (Bfs, "A stack in place of the queue"),
            Self::MarkingLate => (Bfs, "Marking too late"),
            Self::CheapestFirst => (Dijkstra, "The cheapest first"),
            Self::Relaxing => (Dijkstra, "Relaxing an edge"),
            Self::Stale => (Dijkstra, "Stale entries"),
            Self::WhenToStop => (Dijkstra, "When to stop"),
        }
    }

    /// Each heading of a lesson starts a scene, and they are numbered from 1.
    pub fn number(self) -> Option<usize> {
        let (lesson, heading) = self.place();
        let text = match lesson {
            Exercise::Bfs => include_str!("../../lessons/bfs.md"),
            Exercise::Dijkstra => include_str!("../../lessons/dijkstra.md"),
        };
        let mut headings = text
            .lines()
            .filter_map(|line| line.strip_prefix("## ").or(line.strip_prefix("# ")));
        Some(1 + headings.position(|it| it == heading)?)
    }

    /// The command that opens the lesson at this scene.
    pub fn command(self) -> String {
        let lesson = self.place().0.name();
        match self.number() {
            Some(number) => format!("snl-tui lesson {lesson} --scene {number}"),
            None => format!("snl-tui lesson {lesson}"),
        }
    }
}
