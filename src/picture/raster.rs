//! Turns the vector painter's SVG into pixels, with a font that is the same on every machine.

use std::sync::{Arc, LazyLock};

use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{self, Tree, fontdb};

static FONTS: LazyLock<Arc<fontdb::Database>> = LazyLock::new(|| {
    let mut fonts = fontdb::Database::new();
    for face in [
        dejavu::sans::regular(),
        dejavu::sans::bold(),
        dejavu::sans_mono::regular(),
        dejavu::sans_mono::bold(),
    ] {
        fonts.load_font_source(fontdb::Source::Binary(Arc::new(face)));
    }
    Arc::new(fonts)
});

/// Reads an SVG, and sets its text in the built-in font.
pub fn parse(svg: &str) -> Result<Tree, usvg::Error> {
    let options = usvg::Options {
        fontdb: Arc::clone(&FONTS),
        ..usvg::Options::default()
    };
    Tree::from_str(svg, &options)
}

/// The scale at which the drawing fills this many pixels.
pub fn stretch(tree: &Tree, width: u32, height: u32) -> Transform {
    Transform::from_scale(
        width as f32 / tree.size().width(),
        height as f32 / tree.size().height(),
    )
}

/// Stretches the drawing over this many pixels. A picture with no area is `None`.
pub fn render(tree: &Tree, width: u32, height: u32) -> Option<Pixmap> {
    let mut pixels = Pixmap::new(width, height)?;
    resvg::render(tree, stretch(tree, width, height), &mut pixels.as_mut());
    Some(pixels)
}
