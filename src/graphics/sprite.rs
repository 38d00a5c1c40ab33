//! One piece of a picture, drawn once and kept as pixels.

use resvg::tiny_skia::{IntRect, IntSize, Pixmap, Transform};
use resvg::usvg::Tree;

use super::{PictureError, Rgba};
use crate::picture::raster;

/// Smooth edges reach this many pixels beyond a shape.
const BLUR: f32 = 2.0;

/// Only runs of one colour are kept, so a long thin snake takes little memory and little time.
#[derive(Default)]
pub struct Sprite {
    runs: Vec<Run>,
}

struct Run {
    /// The index of its first pixel in the whole picture.
    start: u32,
    length: u32,
    colour: Rgba,
}

impl Sprite {
    /// Draws a piece where it belongs in a picture of this size.
    pub fn draw(piece: &str, size: IntSize) -> Result<Self, PictureError> {
        let tree = raster::parse(piece)?;
        let stretch = raster::stretch(&tree, size.width(), size.height());
        let Some(bounds) = bounds(&tree, stretch, size) else {
            return Ok(Self::default());
        };
        let mut pixels = Pixmap::new(bounds.width(), bounds.height()).ok_or(super::TOO_LARGE)?;
        let to_corner = stretch.post_translate(-bounds.x() as f32, -bounds.y() as f32);
        resvg::render(&tree, to_corner, &mut pixels.as_mut());

        let mut runs = Vec::new();
        let (colours, _) = pixels.data().as_chunks();
        for (y, row) in (bounds.y() as u32..).zip(colours.chunks(bounds.width() as usize)) {
            let mut start = y * size.width() + bounds.x() as u32;
            for run in row.chunk_by(|left: &Rgba, right| left == right) {
                let (colour, length) = (run[0], run.len() as u32);
                if opacity(colour) > 0 {
                    runs.push(Run {
                        start,
                        length,
                        colour,
                    });
                }
                start += length;
            }
        }
        Ok(Self { runs })
    }

    pub fn paint_over(&self, picture: &mut [Rgba]) {
        for run in &self.runs {
            let pixels = &mut picture[run.start as usize..][..run.length as usize];
            if opacity(run.colour) == u8::MAX {
                pixels.fill(run.colour);
            } else {
                for pixel in pixels {
                    *pixel = blend(run.colour, *pixel);
                }
            }
        }
    }
}

/// The pixels that a piece may touch. A piece that is out of view has none.
fn bounds(tree: &Tree, stretch: Transform, size: IntSize) -> Option<IntRect> {
    let bounds = tree.root().abs_layer_bounding_box().transform(stretch)?;
    let bounds = bounds.to_rect().outset(BLUR, BLUR)?.round_out()?;
    bounds.intersect(&size.to_int_rect(0, 0))
}

fn opacity([_, _, _, alpha]: Rgba) -> u8 {
    alpha
}

/// Lays one colour over another. Their parts are already multiplied by their opacity.
#[inline]
fn blend(front: Rgba, mut back: Rgba) -> Rgba {
    let shows_through = u16::from(u8::MAX - opacity(front));
    for part in 0..back.len() {
        let from_back = (u16::from(back[part]) * shows_through + 127) / 255;
        back[part] = front[part].saturating_add(from_back as u8);
    }
    back
}
