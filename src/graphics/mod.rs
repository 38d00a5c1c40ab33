//! Pictures in a terminal: finding out which protocol it has, and writing that protocol.

pub mod detect;
mod iterm2;
pub mod kitty;
mod sixel;

use std::error::Error;

use base64::prelude::{BASE64_STANDARD, Engine};
use ratatui::layout::Size;
use resvg::tiny_skia::Pixmap;

use crate::picture::raster;

pub type EncodeError = Box<dyn Error + Send + Sync>;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Protocol {
    Sixel,
    Kitty,
    Iterm2,
}

/// Draws an SVG over this many `cells`, each of which is `cell` pixels large.
///
/// For kitty the result goes to [`kitty::store`]. For the others it is the escape sequence that
/// shows the picture at the cursor.
pub fn encode(
    svg: &str,
    cells: Size,
    cell: Size,
    protocol: Protocol,
) -> Result<String, EncodeError> {
    let width = u32::from(cells.width) * u32::from(cell.width);
    let height = u32::from(cells.height) * u32::from(cell.height);
    let pixels = raster::render(&raster::parse(svg)?, width, height);
    let pixels = pixels.ok_or("the picture is too large")?;
    Ok(match protocol {
        Protocol::Sixel => sixel::show(&pixels),
        Protocol::Kitty => base64_png(&pixels)?,
        Protocol::Iterm2 => iterm2::show(&base64_png(&pixels)?, cells),
    })
}

/// The file is compressed only lightly, because a key is waiting for it.
fn base64_png(pixels: &Pixmap) -> Result<String, png::EncodingError> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, pixels.width(), pixels.height());
    encoder.set_color(png::ColorType::Rgba);
    encoder.set_compression(png::Compression::Fast);
    encoder.set_filter(png::Filter::Up);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(pixels.data())?;
    writer.finish()?;
    Ok(BASE64_STANDARD.encode(file))
}
