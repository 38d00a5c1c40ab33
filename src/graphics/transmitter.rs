//! Remembers the picture that the terminal has, and sends what differs from it.

use std::io::{self, Write};
use std::sync::Arc;

use crossterm::cursor::MoveTo;
use crossterm::queue;
use crossterm::style::Print;
use ratatui::layout::{Position, Rect};

use super::detect::Support;
use super::layers::Layers;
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
    /// Whether the screen may have lost what was shown.
    is_in_doubt: bool,
    layers: Layers,
    sixel: sixel::Encoder,
}

impl Transmitter {
    /// Returns patches that turn what the terminal has into `new`, which then counts as shown.
    pub fn send(&mut self, new: Placed) -> io::Result<Vec<u8>> {
        let mut commands = Vec::new();
        let parts = self.missing_parts(&new);
        if parts == [new.image.area] {
            self.layers.hide_all();
            self.sixel = sixel::Encoder::default();
        }
        for patch in parts.into_iter().filter_map(|area| new.image.patch(area)) {
            self.send_patch(&patch, &new, &mut commands)?;
        }
        // The old pictures go last, so that the screen is never without one.
        commands.extend(self.delete_hidden().bytes());
        (self.shown, self.is_in_doubt) = (Some(new), false);
        Ok(commands)
    }

    /// Has the next picture sent whole, because the screen may have lost this one.
    pub fn send_whole_next(&mut self) {
        self.is_in_doubt = true;
    }

    /// Returns the commands that take the picture away, where text does not erase it.
    pub fn remove(&mut self) -> String {
        self.layers.hide_all();
        let commands = self.delete_hidden();
        self.shown = None;
        commands
    }

    /// Only kitty keeps a picture until it is told to delete it.
    fn delete_hidden(&mut self) -> String {
        let hidden = self.layers.take_hidden();
        match self.shown.as_ref().map(|shown| shown.support.protocol) {
            Some(Protocol::Kitty) => hidden.into_iter().map(kitty::delete).collect(),
            _ => String::new(),
        }
    }

    fn missing_parts(&self, new: &Placed) -> Vec<Rect> {
        let is_in_same_place = |old: &&Placed| {
            old.image.area == new.image.area
                && old.support == new.support
                && old.covered == new.covered
        };
        match self.shown.as_ref().filter(is_in_same_place) {
            _ if self.is_in_doubt => vec![new.image.area],
            Some(old) if Arc::ptr_eq(&old.image, &new.image) => Vec::new(),
            Some(old) if !self.layers.is_crowded() => {
                new.image.changes_from(&old.image, new.support.grain)
            }
            _ => vec![new.image.area],
        }
    }

    fn send_patch(&mut self, patch: &Image, of: &Placed, out: &mut impl Write) -> io::Result<()> {
        let number = self.layers.add(patch.area);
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
            Protocol::Kitty => kitty::show(number, patch, &of.covered, out),
        }
    }
}
