//! Lays the vector painter's picture over each frame, in a terminal that can show pixels.
//!
//! A worker encodes one picture at a time, and is then given the newest, so keys never wait and
//! no backlog builds. The cells under a picture are the same in every frame. ratatui therefore
//! leaves them alone, and the old picture stays until the new one is written over it.

use std::io::{self, Write};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread;

use crossterm::cursor::{MoveTo, RestorePosition, SavePosition};
use crossterm::queue;
use crossterm::style::Print;
use ratatui::backend::{Backend, CrosstermBackend};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect, Size};

use super::Wakeup;
use crate::explorer::ui::{Picture, UNDER_PICTURE};
use crate::graphics::{self, EncodeError, Protocol, kitty};

/// A picture that is ready for the terminal.
pub struct Encoded {
    area: Rect,
    cell: Size,
    protocol: Protocol,
    data: String,
}

/// This is the slow step.
pub fn encode(picture: &Picture, protocol: Protocol) -> Result<Encoded, EncodeError> {
    let (area, cell) = (picture.area, picture.cell);
    Ok(Encoded {
        area,
        cell,
        protocol,
        data: graphics::encode(&picture.svg, area.as_size(), cell, protocol)?,
    })
}

pub struct Overlay {
    to_worker: Sender<(Picture, Protocol)>,
    from_worker: Receiver<Result<Encoded, EncodeError>>,
    is_worker_busy: bool,
    /// The last picture that the worker was given.
    requested: Option<(Picture, Protocol)>,
    /// The last picture that it finished.
    ready: Option<Encoded>,
    /// If that is on the screen, these are the cells of it that text has covered.
    covered: Option<Vec<Position>>,
    /// The number of the picture that kitty is showing.
    kitty_id: Option<u32>,
}

impl Overlay {
    pub fn start(wakeups: Sender<Wakeup>) -> Self {
        let (to_worker, requests) = channel();
        let (finished, from_worker) = channel();
        thread::spawn(move || {
            for (picture, protocol) in requests {
                let _ = finished.send(encode(&picture, protocol));
                let _ = wakeups.send(Wakeup::Redraw);
            }
        });
        Self {
            to_worker,
            from_worker,
            is_worker_busy: false,
            requested: None,
            ready: None,
            covered: None,
            kitty_id: None,
        }
    }

    /// Has the picture sent again with the next frame, because the screen may have lost it.
    pub fn send_again(&mut self) {
        self.covered = None;
    }

    /// Takes any picture that the worker has finished, and gives it the one that is wanted now.
    pub fn request(&mut self, wanted: Option<(Picture, Protocol)>) -> Result<(), EncodeError> {
        if let Ok(finished) = self.from_worker.try_recv() {
            (self.is_worker_busy, self.ready, self.covered) = (false, None, None);
            self.ready = Some(finished?);
        }
        // A picture for another part of the screen, or for another font, would lie over text.
        let wanted_place = wanted.as_ref().map(|(new, _)| (new.area, new.cell));
        self.ready
            .take_if(|old| Some((old.area, old.cell)) != wanted_place);
        if let Some(wanted) = wanted
            && !self.is_worker_busy
            && (self.ready.is_none() || self.requested.as_ref() != Some(&wanted))
        {
            self.to_worker.send(wanted.clone())?;
            self.requested = Some(wanted);
            self.is_worker_busy = true;
        }
        Ok(())
    }

    /// Writes the picture if it is new or if text over it has moved. The cursor stays where it is.
    pub fn show(
        &mut self,
        frame: &Buffer,
        out: &mut CrosstermBackend<impl Write>,
    ) -> io::Result<()> {
        let Some(picture) = &self.ready else {
            return self.replace_kitty_picture(None, out);
        };
        let is_covered = |&place: &Position| !frame[place].modifier.contains(UNDER_PICTURE);
        let covered: Vec<Position> = picture.area.positions().filter(is_covered).collect();
        if self.covered.as_ref() == Some(&covered) {
            return Ok(());
        }
        queue!(out, SavePosition)?;
        if picture.protocol == Protocol::Kitty {
            let id = kitty::IDS[usize::from(self.kitty_id == Some(kitty::IDS[0]))];
            draw_around_text(picture, id, frame, out)?;
            self.replace_kitty_picture(Some(id), out)?;
        } else {
            draw_under_text(picture, &covered, frame, out)?;
        }
        self.covered = Some(covered);
        queue!(out, RestorePosition)
    }

    /// Text does not erase a picture in kitty, so the old one has to be deleted.
    fn replace_kitty_picture(&mut self, new: Option<u32>, out: &mut impl Write) -> io::Result<()> {
        match std::mem::replace(&mut self.kitty_id, new) {
            Some(old) => queue!(out, Print(kitty::delete(old))),
            None => Ok(()),
        }
    }
}

/// Gives kitty the picture, and shows each strip of it that no text covers.
fn draw_around_text(
    picture: &Encoded,
    id: u32,
    frame: &Buffer,
    out: &mut impl Write,
) -> io::Result<()> {
    let Encoded { area, cell, .. } = *picture;
    queue!(out, Print(kitty::store(id, &picture.data)))?;
    let is_free = |place: &Position| frame[*place].modifier.contains(UNDER_PICTURE);
    let free: Vec<Position> = area.positions().filter(is_free).collect();
    for cells in free.chunk_by(|left, right| left.y == right.y && left.x + 1 == right.x) {
        let Position { x, y } = cells[0];
        let strip = Rect::new(x - area.x, y - area.y, cells.len() as u16, 1);
        queue!(out, MoveTo(x, y), Print(kitty::place(id, strip, cell)))?;
    }
    Ok(())
}

/// Draws the whole picture, and then the text that covers it.
fn draw_under_text(
    picture: &Encoded,
    covered: &[Position],
    frame: &Buffer,
    out: &mut CrosstermBackend<impl Write>,
) -> io::Result<()> {
    let Rect { x, y, .. } = picture.area;
    queue!(out, MoveTo(x, y), Print(&picture.data))?;
    let mut without_text = frame.clone();
    for &place in covered {
        without_text[place].set_symbol(" ").modifier = UNDER_PICTURE;
    }
    out.draw(without_text.diff(frame).into_iter())
}
