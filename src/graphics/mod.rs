//! Pictures in a terminal: finding out which protocol it has, and writing that protocol.
//!
//! A key changes little of a picture. So the [`Painter`] draws only the pieces that are new, and
//! the [`Transmitter`] sends only the cells that differ from what the terminal has.

pub mod detect;
mod image;
mod iterm2;
pub mod kitty;
mod layers;
mod painter;
mod pieces;
mod sixel;
mod sprite;
mod transmitter;

use std::error::Error;

use base64::prelude::{BASE64_STANDARD, Engine};
pub use image::{Grain, Image};
pub use painter::Painter;
use resvg::tiny_skia::{BYTES_PER_PIXEL, Pixmap};
pub use transmitter::{Placed, Transmitter};

pub type PictureError = Box<dyn Error + Send + Sync>;

type Rgba = [u8; BYTES_PER_PIXEL];

const TOO_LARGE: &str = "the picture is too large";

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Protocol {
    Sixel,
    Kitty,
    Iterm2,
}

/// The file is compressed only lightly, because a key is waiting for it.
fn base64_png(pixels: &Pixmap) -> Result<String, png::EncodingError> {
    let (colours, _) = pixels.data().as_chunks();
    let without_alpha = |&[red, green, blue, _]: &Rgba| [red, green, blue];
    let colours: Vec<[u8; 3]> = colours.iter().map(without_alpha).collect();

    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, pixels.width(), pixels.height());
    encoder.set_color(png::ColorType::Rgb);
    encoder.set_deflate_compression(png::DeflateCompression::Level(1));
    // Filters help with photographs, and make flat colours and repeated shapes larger.
    encoder.set_filter(png::Filter::NoFilter);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(colours.as_flattened())?;
    writer.finish()?;
    Ok(BASE64_STANDARD.encode(file))
}
