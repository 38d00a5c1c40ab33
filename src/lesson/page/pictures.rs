//! A page's pictures. Each piece of a board is written once, and every step that has it refers to it.

use std::collections::HashMap;

use crate::lesson::{Figure, Picture};
use crate::picture::svg::markup::escaped;
use crate::picture::svg::{board, graph, tree};

#[derive(Default)]
pub struct Pictures {
    /// The number of each piece that has been drawn.
    numbers: HashMap<String, usize>,
}

impl Pictures {
    /// Returns `None` if the figure is a table.
    pub fn draw(&mut self, figure: &Figure<'_>) -> Option<String> {
        let part = match figure.picture() {
            Picture::Board(scene) => board::in_pieces(&scene, |piece| self.refer_to(piece)),
            Picture::Graph(scene) => graph::in_pieces(&scene, |piece| self.refer_to(piece)),
            Picture::Tree(player) => tree::on_paper(player),
            Picture::Table(_) => return None,
        };
        let description = escaped(&figure.description());
        let (width, height) = (part.width, part.height);
        Some(format!(
            r#"<svg viewBox="0 0 {width} {height}" role="img" aria-label="{description}">{}</svg>"#,
            part.svg
        ))
    }

    fn refer_to(&mut self, piece: String) -> String {
        let next_number = self.numbers.len();
        let number = self.numbers.entry(piece).or_insert(next_number);
        format!(r##"<use href="#p{number}"/>"##)
    }

    pub fn definitions(self) -> String {
        let mut pieces = Vec::from_iter(self.numbers);
        pieces.sort_by_key(|&(_, number)| number);
        let define = |(piece, number)| format!("<g id=\"p{number}\">{piece}</g>\n");
        pieces.into_iter().map(define).collect()
    }
}
