//! Remembers the picture that the terminal has, and sends what differs from it.

use std::io::{self, Write};
use std::sync::Arc;

use crossterm::cursor::MoveTo;
use crossterm::queue;
use crossterm::style::Print;
use ratatui::layout::{Position, Rect};

use super::detect::Support;
use super::{Image, Protocol, base64_png, iterm2, kitty, sixel};

/// A picture as it lies on the screen.
pub struct Placed {
    pub image: Arc<Image>,
    pub support: Support,
    /// The cells of it that text has covered, row by row.
    pub covered: Vec<Position>,
}

#[derive(Default)]
pub struct Transmitter {
    shown: Option<Placed>,
    sixel: sixel::Encoder,
    kitty: kitty::Store,
}

impl Transmitter {
    /// Returns patches that turn what the terminal has into `new`, which then counts as shown.
    pub fn send(&mut self, new: Placed) -> io::Result<Vec<u8>> {
        let mut commands = Vec::new();
        for area in self.missing_parts(&new) {
            if area == new.image.area {
                self.kitty.hide_all();
            }
            if let Some(patch) = new.image.patch(area) {
                self.send_patch(&patch, &new, &mut commands)?;
            }
        }
        // The old pictures go last, so that the screen is never without one.
        commands.extend(self.kitty.delete_hidden().bytes());
        self.shown = Some(new);
        Ok(commands)
    }

    /// Has the next picture sent whole, because the screen may have lost this one.
    pub fn forget(&mut self) {
        self.shown = None;
    }

    /// Text erases a picture, but not in kitty. This returns the commands that do it there.
    pub fn remove(&mut self) -> String {
        self.forget();
        self.kitty.hide_all();
        self.kitty.delete_hidden()
    }

    fn missing_parts(&self, new: &Placed) -> Vec<Rect> {
        let is_in_same_place = |old: &&Placed| {
            old.image.area == new.image.area
                && old.support == new.support
                && old.covered == new.covered
        };
        match self.shown.as_ref().filter(is_in_same_place) {
            Some(old) if Arc::ptr_eq(&old.image, &new.image) => Vec::new(),
            Some(old) if !self.kitty.is_crowded() => {
                new.image.changes_from(&old.image, new.support.grain)
            }
            _ => vec![new.image.area],
        }
    }

    fn send_patch(&mut self, patch: &Image, of: &Placed, out: &mut impl Write) -> io::Result<()> {
        let to_corner = MoveTo(patch.area.x, patch.area.y);
        match of.support.protocol {
            Protocol::Sixel => queue!(out, to_corner, Print(self.sixel.show(&patch.pixels))),
            Protocol::Iterm2 => {
                let png = base64_png(&patch.pixels)?;
                queue!(
                    out,
                    to_corner,
                    Print(iterm2::show(&png, patch.area.as_size()))
                )
            }
            Protocol::Kitty => self.kitty.show(patch, &of.covered, out),
        }
    }
}
