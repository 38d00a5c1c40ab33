//! Turns the vector painter's SVG into pixels, with a font that is the same on every machine.

use std::sync::{Arc, LazyLock};
use std::thread;

use resvg::tiny_skia::{BYTES_PER_PIXEL, Pixmap, PixmapMut, Transform};
use resvg::usvg::{self, Tree, fontdb};

/// A picture is drawn in this many bands at once, each on its own thread.
const BANDS: u32 = 2;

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

/// Stretches the drawing over this many pixels. A picture with no area is `None`.
pub fn render(tree: &Tree, width: u32, height: u32) -> Option<Pixmap> {
    let mut pixels = Pixmap::new(width, height)?;
    let stretch = Transform::from_scale(
        width as f32 / tree.size().width(),
        height as f32 / tree.size().height(),
    );
    let rows_in_band = height.div_ceil(BANDS);
    let bytes_in_row = width as usize * BYTES_PER_PIXEL;
    thread::scope(|scope| {
        let bands = pixels
            .data_mut()
            .chunks_mut(rows_in_band as usize * bytes_in_row);
        for (band, top) in bands.zip((0..height).step_by(rows_in_band as usize)) {
            let rows = rows_in_band.min(height - top);
            let moved_up = stretch.post_translate(0.0, -(top as f32));
            if let Some(mut band) = PixmapMut::from_bytes(band, width, rows) {
                scope.spawn(move || resvg::render(tree, moved_up, &mut band));
            }
        }
    });
    Some(pixels)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_bands_join_up_at_any_height() {
        let top_third = r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 3">
            <rect width="1" height="3" fill="black"/><rect width="1" height="1" fill="red"/></svg>"#;
        for height in [3, 6, 9] {
            let pixels = render(&parse(top_third).unwrap(), 1, height).unwrap();
            for (row, pixel) in (0..).zip(pixels.pixels()) {
                let red = if row < height / 3 { 255 } else { 0 };
                assert_eq!(
                    (pixel.red(), pixel.alpha()),
                    (red, 255),
                    "{row} of {height}"
                );
            }
        }
    }
}
