//! Lays the vector painter's picture over each frame, in a terminal that can show pixels.
//!
//! A worker encodes one picture at a time, and is then given the newest, so keys never wait and
//! no backlog builds. The cells under a picture are the same in every frame. ratatui therefore
//! leaves them alone, and the old picture stays until the new one is written over it.

mod encode;
mod protocol;

use std::io::{self, Write};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread;

pub use encode::{Failure, KITTY_IDS, encode};
pub use protocol::{Link, Protocol, Trust, ask};
use ratatui::backend::{Backend, CrosstermBackend};
use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Position, Size};

use crate::explorer::ui::{Picture, UNDER_PICTURE};

pub struct Pixels {
    link: Link,
    /// Whether the system knows the size of a cell, so that a change of font can be followed.
    is_cell_measured: bool,
    to_worker: Sender<Picture>,
    from_worker: Receiver<Result<Buffer, Failure>>,
    is_worker_busy: bool,
    /// The last picture that the worker was given.
    ordered: Option<Picture>,
    /// The last picture that it finished.
    ready: Option<Buffer>,
    /// If that is on the screen, these are the cells of it that text has covered.
    covered: Option<Vec<Position>>,
}

impl Pixels {
    /// The worker calls `wake` each time that it finishes a picture.
    pub fn start(link: Link, wake: impl Fn() + Send + 'static) -> Self {
        let (to_worker, pictures) = channel();
        let (finished, from_worker) = channel();
        thread::spawn(move || {
            for (picture, id) in pictures.iter().zip(KITTY_IDS.into_iter().cycle()) {
                let _ = finished.send(encode(&picture, link, id));
                wake();
            }
        });
        Self {
            link,
            is_cell_measured: protocol::measured_cell() == Some(link.cell),
            to_worker,
            from_worker,
            is_worker_busy: false,
            ordered: None,
            ready: None,
            covered: None,
        }
    }

    pub fn protocol(&self) -> Protocol {
        self.link.protocol
    }

    pub fn cell_size(&self) -> Size {
        let measured = protocol::measured_cell().filter(|_| self.is_cell_measured);
        measured.unwrap_or(self.link.cell)
    }

    /// Has the picture sent again with the next frame, because the screen may have lost it.
    pub fn send_again(&mut self) {
        self.covered = None;
    }

    /// Takes any picture that the worker has finished, and gives it the one that is wanted now.
    pub fn order(&mut self, wanted: Option<Picture>) -> Result<(), Failure> {
        if let Ok(finished) = self.from_worker.try_recv() {
            self.is_worker_busy = false;
            self.ready = Some(finished?);
            self.covered = None;
        }
        // A picture for another part of the screen would lie over text.
        let wanted_area = wanted.as_ref().map(|picture| picture.area);
        if self
            .ready
            .take_if(|ready| Some(ready.area) != wanted_area)
            .is_some()
        {
            self.ordered.take_if(|_| !self.is_worker_busy);
        }
        if let Some(picture) = wanted
            && !self.is_worker_busy
            && self.ordered.as_ref() != Some(&picture)
        {
            self.to_worker.send(picture.clone())?;
            self.ordered = Some(picture);
            self.is_worker_busy = true;
        }
        Ok(())
    }

    /// Writes the picture if it is new or if text over it has moved, and then that text again.
    pub fn show(
        &mut self,
        frame: &Buffer,
        out: &mut CrosstermBackend<impl Write>,
    ) -> io::Result<()> {
        let Some(ready) = &self.ready else {
            return Ok(());
        };
        let is_covered = |&place: &Position| !frame[place].modifier.contains(UNDER_PICTURE);
        let covered: Vec<Position> = ready.area.positions().filter(is_covered).collect();
        if self.covered.as_ref() == Some(&covered) {
            return Ok(());
        }
        let mut without_text = frame.clone();
        for &place in &covered {
            without_text[place] = Cell::EMPTY;
            without_text[place].modifier = UNDER_PICTURE;
        }
        crossterm::queue!(out, crossterm::cursor::SavePosition)?;
        out.draw(Buffer::empty(ready.area).diff(ready).into_iter())?;
        out.draw(without_text.diff(frame).into_iter())?;
        crossterm::queue!(out, crossterm::cursor::RestorePosition)?;
        self.covered = Some(covered);
        Ok(())
    }
}
