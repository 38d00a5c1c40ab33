//! Sixel, the protocol for pictures that most terminals have.
//!
//! A picture has a palette, and is sent in bands six pixels high. A band is painted once for each
//! of its colours, and one character says which of a column's six pixels get that colour.

use std::cmp::Reverse;
use std::fmt::Write;

use resvg::tiny_skia::Pixmap;
use rustc_hash::{FxHashMap, FxHashSet};

use super::Rgba;

/// The most colours that a picture uses.
pub const PALETTE_SIZE: usize = 256;
/// A colour with this many pixels is a flat area, and is never replaced by a similar one.
const FLAT_AREA: usize = 400;
/// Other colours get a place in the palette only if they are this far from all that it has.
const NOTICEABLE_DISTANCE: u32 = 16;
const BAND_HEIGHT: usize = 6;

#[derive(Default)]
pub struct Encoder {
    /// The colours of the flat areas on the screen. A patch may hold only a sliver of one, and
    /// would have a seam if it gave that a similar colour.
    flat_colours: FxHashSet<Rgba>,
}

impl Encoder {
    /// Shows the pixels at the cursor.
    pub fn show(&mut self, pixels: &Pixmap) -> String {
        let (colours, _) = pixels.data().as_chunks();
        let (palette, indexes) = reduce_colours(colours, &mut self.flat_colours);
        encode(&palette, &indexes, pixels.width() as usize)
    }
}

fn encode(palette: &[Rgba], indexes: &[u8], width: usize) -> String {
    let height = indexes.len() / width;
    // The first 1 leaves the screen alone below the picture, where the last band is not full.
    let mut text = format!("\x1bP0;1q\"1;1;{width};{height}");
    for (index, colour) in palette.iter().enumerate() {
        let [red, green, blue, _] = colour.map(|part| (u32::from(part) * 100 + 127) / 255);
        let _ = write!(text, "#{index};2;{red};{green};{blue}");
    }
    // Each band uses the same passes again, since making them takes a while.
    let mut passes = vec![Pass::default(); palette.len()];
    for (number, band) in indexes.chunks(BAND_HEIGHT * width).enumerate() {
        if number > 0 {
            text.push('-');
        }
        paint_band(band, width, &mut passes);
        for (index, pass) in passes.iter_mut().enumerate() {
            pass.move_into(&mut text, index);
        }
    }
    text + "\x1b\\"
}

/// Returns a palette, and each pixel's index in it. Flat colours choose first, and then the
/// commonest.
///
/// There is no dithering, which would make a square's flat colour grainy.
fn reduce_colours(pixels: &[Rgba], flat: &mut FxHashSet<Rgba>) -> (Vec<Rgba>, Vec<u8>) {
    let runs: Vec<&[Rgba]> = pixels.chunk_by(|left, right| left == right).collect();
    let mut counts: FxHashMap<Rgba, usize> = FxHashMap::default();
    for run in &runs {
        *counts.entry(run[0]).or_default() += run.len();
    }
    let mut by_count: Vec<(Rgba, usize)> = counts.into_iter().collect();
    let common = by_count.iter().filter(|(_, count)| *count >= FLAT_AREA);
    flat.extend(common.map(|&(colour, _)| colour));
    by_count
        .sort_by_cached_key(|&(colour, count)| Reverse((flat.contains(&colour), count, colour)));

    let mut palette = Vec::new();
    let mut index_of = FxHashMap::default();
    for (colour, _) in by_count {
        let (mut index, squared_distance) = nearest(&palette, colour);
        let is_needed = flat.contains(&colour) || squared_distance >= NOTICEABLE_DISTANCE.pow(2);
        if is_needed && palette.len() < PALETTE_SIZE {
            index = palette.len();
            palette.push(colour);
        }
        index_of.insert(colour, index as u8);
    }

    let mut indexes = Vec::with_capacity(pixels.len());
    for run in runs {
        indexes.resize(indexes.len() + run.len(), index_of[&run[0]]);
    }
    (palette, indexes)
}

/// Returns the index of the palette's nearest colour, and the square of the distance to it.
fn nearest(palette: &[Rgba], colour: Rgba) -> (usize, u32) {
    let mut nearest = (0, u32::MAX);
    for (index, other) in palette.iter().enumerate() {
        let squared = |part: usize| u32::from(colour[part].abs_diff(other[part])).pow(2);
        let squared_distance = squared(0) + squared(1) + squared(2);
        if squared_distance < nearest.1 {
            nearest = (index, squared_distance);
        }
    }
    nearest
}

/// One colour's pass over a band.
#[derive(Clone, Default)]
struct Pass {
    text: String,
    /// How many columns the text covers so far.
    columns: usize,
}

impl Pass {
    /// Adds `count` equal columns. Bit 0 of `dots` is the top pixel.
    fn push(&mut self, dots: u8, count: usize) {
        let character = char::from(b'?' + dots);
        if count > 3 {
            let _ = write!(self.text, "!{count}{character}");
        } else {
            for _ in 0..count {
                self.text.push(character);
            }
        }
        self.columns += count;
    }

    /// Writes the pass, if it paints anything, and leaves it empty for the next band.
    fn move_into(&mut self, text: &mut String, colour_index: usize) {
        if self.columns > 0 {
            let _ = write!(text, "#{colour_index}{}$", self.text);
            self.text.clear();
            self.columns = 0;
        }
    }
}

/// `band` holds the palette indexes of at most six rows.
fn paint_band(band: &[u8], width: usize, passes: &mut [Pass]) {
    let height = band.len() / width;
    let mut columns = vec![[0; BAND_HEIGHT]; width];
    for (y, row) in band.chunks(width).enumerate() {
        for (column, &index) in columns.iter_mut().zip(row) {
            column[y] = index;
        }
    }

    let mut x = 0;
    for run in columns.chunk_by(|left, right| left == right) {
        let column = &run[0][..height];
        for &index in column {
            let pass = &mut passes[usize::from(index)];
            // A colour that is twice in the column has already been painted.
            if pass.columns <= x {
                let rows = (0..height).filter(|&y| column[y] == index);
                pass.push(0, x - pass.columns);
                pass.push(rows.map(|y| 1 << y).sum(), run.len());
            }
        }
        x += run.len();
    }
}
