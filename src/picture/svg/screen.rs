//! The board or the tree as a picture for a terminal that can show pixels.
//!
//! Lengths here are in the screen's own measure, in which a row of the terminal's text is
//! [`ROW_HEIGHT`] high whatever its font.

use super::look::Look;
use super::markup::STYLE;
use super::page::Part;
use super::{board, graph, tree};
use crate::picture::geometry::{Tree, Window};
use crate::picture::palette::Palette;
use crate::picture::scene::Scene;

pub const ROW_HEIGHT: f64 = 20.0;
/// The size of the terminal's own letters.
const FONT: f64 = 16.5;

/// A part of the screen that a picture fills.
#[derive(Clone, Copy)]
pub struct Pane {
    pub palette: &'static Palette,
    pub width: f64,
    pub height: f64,
}

impl Pane {
    pub fn board(self, scene: &Scene<'_>, window: Window) -> String {
        let look = Look::on_screen(self.palette, window, (self.width, self.height), FONT);
        self.document(&board::draw(&look, scene))
    }

    pub fn graph(self, scene: &Scene<'_>, window: Window) -> String {
        let look = Look::on_screen(self.palette, window, (self.width, self.height), FONT);
        self.document(&graph::draw(&look, scene))
    }

    /// `digits` is the length of the longest square's number.
    pub fn tree(self, tree: &Tree, digits: usize) -> String {
        self.document(&tree::draw(
            self.palette,
            tree,
            digits,
            self.width,
            self.height,
        ))
    }

    fn document(self, part: &Part) -> String {
        let Self { width, height, .. } = self;
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}">
<style>{STYLE}</style>
<rect width="{width}" height="{height}" fill="{}"/>
{}</svg>
"#,
            self.palette.page,
            part.centred(width, height)
        )
    }
}
