//! Turns a picture into what the terminal has to be sent. This is the slow step.

use std::error::Error;

use icy_sixel::{EncodeOptions, sixel_encode};
use image::{DynamicImage, RgbaImage};
use ratatui::buffer::Buffer;
use ratatui::widgets::Widget;
use ratatui_image::Image;
use ratatui_image::protocol::Protocol as Encoded;
use ratatui_image::protocol::iterm2::Iterm2;
use ratatui_image::protocol::kitty::Kitty;
use ratatui_image::protocol::sixel::Sixel;

use super::protocol::{Link, Protocol};
use crate::explorer::ui::Picture;
use crate::picture::raster;

/// kitty keeps a picture under a number. Two take turns, so that the old picture stays until the
/// new one has arrived.
pub const KITTY_IDS: [u32; 2] = [0x73_6e_01, 0x73_6e_02];

pub type Failure = Box<dyn Error + Send + Sync>;

/// The cells that show the picture, when they are written to the terminal.
pub fn encode(picture: &Picture, link: Link, kitty_id: u32) -> Result<Buffer, Failure> {
    let (image, size) = (pixels_of(picture)?, picture.area.as_size());
    let encoded = match link.protocol {
        Protocol::Sixel if link.is_tmux => Encoded::Sixel(Sixel::new(image, size, true)?),
        Protocol::Sixel => Encoded::Sixel(Sixel {
            data: flat_sixel(&image)?,
            size,
            is_tmux: false,
        }),
        Protocol::Iterm2 => {
            let mut iterm2 = Iterm2::new(image, size, link.is_tmux)?;
            if !link.is_tmux {
                drop_erasing(&mut iterm2.data);
            }
            Encoded::ITerm2(iterm2)
        }
        Protocol::Kitty => {
            let shares_memory = false;
            let Link {
                is_tmux,
                can_compress,
                ..
            } = link;
            Encoded::Kitty(Kitty::new(
                image,
                size,
                kitty_id,
                is_tmux,
                can_compress,
                shares_memory,
            )?)
        }
    };
    let mut cells = Buffer::empty(picture.area);
    Image::new(&encoded).render(picture.area, &mut cells);
    Ok(cells)
}

fn pixels_of(picture: &Picture) -> Result<DynamicImage, Failure> {
    let width = u32::from(picture.area.width) * u32::from(picture.cell.width);
    let height = u32::from(picture.area.height) * u32::from(picture.cell.height);
    let pixels = raster::render(&raster::parse(&picture.svg)?, width, height);
    let image = pixels.and_then(|pixels| RgbaImage::from_raw(width, height, pixels.take()));
    Ok(image.ok_or("the picture is too large")?.into())
}

/// ratatui-image would dither, which is slow and makes a square's flat colour grainy.
fn flat_sixel(image: &DynamicImage) -> Result<String, Failure> {
    let options = EncodeOptions {
        diffusion: 0.0,
        max_colors: 128,
        ..EncodeOptions::default()
    };
    let (width, height) = (image.width() as usize, image.height() as usize);
    Ok(sixel_encode(image.as_bytes(), width, height, &options)?)
}

/// ratatui-image erases the area before it draws, which shows as a flash. Our pictures cover all
/// of their area, so everything before the picture itself can go.
fn drop_erasing(data: &mut String) {
    data.drain(..data.find("\x1b]").unwrap_or(0));
}
