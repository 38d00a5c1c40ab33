//! Turns the vector painter's SVG into the files that people print and project: PNG and PDF.

use krilla::Document;
use krilla::geom::{Size, Transform};
use krilla::page::PageSettings;
use krilla_svg::{SurfaceExt, SvgSettings};
use resvg::usvg::{Node, Tree};

use super::{TooLarge, raster};
use crate::board::Rules;
use crate::words::grouped;

/// This is 100×100, at which a square is under 2 mm wide on paper.
const MAX_SQUARES: u32 = 10_000;
/// Each page draws the board afresh, so this limits the pages times the squares.
const MAX_SQUARES_ON_ALL_PAGES: u32 = 100_000;

/// A slide then fills a projector, and a sheet prints at over 250 dots an inch.
const PNG_WIDTH: u32 = 1920;
/// An SVG's pixel is a 96th of an inch, and a PDF's point a 72nd.
const POINTS_PER_PIXEL: f32 = 0.75;
const POINTS_PER_MM: f32 = 72.0 / 25.4;
const A4_WIDTH: f32 = 210.0 * POINTS_PER_MM;
const A4_HEIGHT: f32 = 297.0 * POINTS_PER_MM;
/// Letter paper is 18 mm shorter than A4. With this much above it, the tallest picture keeps a
/// margin of 10 mm whether a printer cuts that from the bottom or from both ends.
const TOP_MARGIN: f32 = 19.0 * POINTS_PER_MM;

#[derive(Debug, thiserror::Error)]
pub enum DrawError {
    #[error(transparent)]
    TooLarge(#[from] TooLarge),
    #[error("the picture cannot be drawn: {0}")]
    Failed(String),
}

fn failed(cause: impl ToString) -> DrawError {
    DrawError::Failed(cause.to_string())
}

/// The kinds of file that an SVG can be written as.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum FileKind {
    Svg,
    Png,
    Pdf,
}

/// What a PDF's pages are for, which decides their size.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Medium {
    /// The picture stands on an A4 page, in the part that Letter paper has too.
    Paper,
    /// The page is as large as the picture.
    Slide,
}

impl FileKind {
    /// Refuses a picture that would take too long. Ask this before any drawing.
    pub fn check_size(self, rules: Rules, pages: usize) -> Result<(), TooLarge> {
        let squares = rules.squares();
        super::check_squares(squares)?;
        if self == Self::Svg {
            return Ok(());
        }
        if squares > MAX_SQUARES {
            return Err(TooLarge(format!(
                "PNG and PDF are limited to {} squares, and this board has {}; write it as .svg",
                grouped(MAX_SQUARES.into()),
                grouped(squares.into())
            )));
        }
        let most_pages = (MAX_SQUARES_ON_ALL_PAGES / squares) as usize;
        if pages > most_pages {
            return Err(TooLarge(format!(
                "that is {pages} pages, and a PDF of a board with {} squares has at most \
                 {most_pages}; choose fewer steps",
                grouped(squares.into())
            )));
        }
        Ok(())
    }

    pub fn encode(self, svg: String, medium: Medium) -> Result<Vec<u8>, DrawError> {
        match self {
            Self::Svg => Ok(svg.into_bytes()),
            Self::Png => png(&svg),
            Self::Pdf => pdf([svg], medium),
        }
    }
}

fn png(svg: &str) -> Result<Vec<u8>, DrawError> {
    let tree = raster::parse(svg).map_err(failed)?;
    let height = PNG_WIDTH as f32 * tree.size().height() / tree.size().width();
    let pixels = raster::render(&tree, PNG_WIDTH, height.round() as u32);
    let pixels = pixels.ok_or_else(|| failed("it has no area"))?;
    pixels.encode_png().map_err(failed)
}

/// Makes a page of each SVG. The text stays text, and the font goes into the file.
pub fn pdf(pages: impl IntoIterator<Item = String>, medium: Medium) -> Result<Vec<u8>, DrawError> {
    let mut document = Document::new();
    for svg in pages {
        let tree = raster::parse(&svg).map_err(failed)?;
        add_page(&mut document, &tree, medium).ok_or_else(|| failed("it has no area"))?;
    }
    document.finish().map_err(failed)
}

fn add_page(document: &mut Document, tree: &Tree, medium: Medium) -> Option<()> {
    let picture = Size::from_wh(
        tree.size().width() * POINTS_PER_PIXEL,
        tree.size().height() * POINTS_PER_PIXEL,
    )?;
    let (page_size, top) = match medium {
        Medium::Paper => (Size::from_wh(A4_WIDTH, A4_HEIGHT)?, TOP_MARGIN),
        Medium::Slide => (picture, 0.0),
    };
    let left = (page_size.width() - picture.width()) / 2.0;

    let mut page = document.start_page_with(PageSettings::new(page_size));
    let mut surface = page.surface();
    surface.push_transform(&Transform::from_translate(left, top));
    let drawn = surface.draw_svg(tree, picture, SvgSettings::default());
    surface.pop();
    drawn
}

/// Lists the characters of a text that the built-in font would draw as empty boxes.
pub fn missing_from_font(text: &str) -> Vec<char> {
    let mut missing = Vec::new();
    for character in text.chars() {
        if !missing.contains(&character) && is_drawn_as_box(character) {
            missing.push(character);
        }
    }
    missing
}

/// Sets the character alone, and looks at what comes out. Glyph 0 of any font is its box.
fn is_drawn_as_box(character: char) -> bool {
    let svg = format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg"><text font-family="DejaVu Sans">&#{};</text></svg>"#,
        u32::from(character)
    );
    let Ok(tree) = raster::parse(&svg) else {
        return false;
    };
    let Some(Node::Text(text)) = tree.root().children().first() else {
        return false;
    };
    let mut glyphs = text
        .layouted()
        .iter()
        .flat_map(|span| &span.positioned_glyphs);
    glyphs.any(|glyph| glyph.id.0 == 0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pdf_is_limited_in_its_squares_and_in_its_pages() {
        let check = |kind: FileKind, squares, pages| {
            let result = kind.check_size(Rules::new(squares).unwrap(), pages);
            result.map_err(|error| error.to_string())
        };
        assert!(check(FileKind::Pdf, 10_000, 10).is_ok());
        assert!(check(FileKind::Svg, 100_000, 1).is_ok());
        for (kind, squares, pages, words) in [
            (FileKind::Pdf, 10_000, 11, "at most 10;"),
            (FileKind::Png, 10_001, 1, "write it as .svg"),
            // An SVG is not offered for a board that is too large for that too.
            (FileKind::Pdf, 100_001, 1, "the explorer"),
        ] {
            assert!(check(kind, squares, pages).unwrap_err().contains(words));
        }
    }

    #[test]
    fn only_characters_that_the_font_lacks_are_listed_and_each_once() {
        assert!(missing_from_font("Échelles & змеи <▲▼> 3×3").is_empty());
        assert_eq!(missing_from_font("Week 1: 蛇梯棋, 蛇"), ['蛇', '梯', '棋']);
    }
}
