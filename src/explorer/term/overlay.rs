//! Lays the vector painter's picture over each frame, in a terminal that can show pixels.
//!
//! A worker paints one picture at a time, and is then given the newest, so keys never wait for it
//! and no backlog builds. The cells under a picture are the same in every frame. ratatui therefore
//! leaves them alone, and the old picture stays until its patches are written over it.

use std::io::{self, Write};
use std::sync::Arc;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread;

use crossterm::cursor::{RestorePosition, SavePosition};
use crossterm::queue;
use crossterm::style::Print;
use ratatui::backend::{Backend, CrosstermBackend};
use ratatui::buffer::Buffer;
use ratatui::layout::Position;

use super::Wakeup;
use crate::explorer::ui::{Picture, UNDER_PICTURE};
use crate::graphics::detect::Support;
use crate::graphics::{Image, Painter, PictureError, Placed, Protocol, Transmitter};

pub struct Overlay {
    to_worker: Sender<Picture>,
    from_worker: Receiver<Result<Image, PictureError>>,
    is_worker_busy: bool,
    /// The last picture that the worker was given.
    requested: Option<Picture>,
    /// The last picture that it finished.
    ready: Option<Arc<Image>>,
    transmitter: Transmitter,
}

impl Overlay {
    pub fn start(wakeups: Sender<Wakeup>) -> Self {
        let (to_worker, requests) = channel();
        let (finished, from_worker) = channel();
        thread::spawn(move || {
            let mut painter = Painter::default();
            for picture in requests {
                let _ = finished.send(paint(&picture, &mut painter));
                let _ = wakeups.send(Wakeup::Redraw);
            }
        });
        Self {
            to_worker,
            from_worker,
            is_worker_busy: false,
            requested: None,
            ready: None,
            transmitter: Transmitter::default(),
        }
    }

    /// Whether a picture is being painted. A [`Wakeup::Redraw`] says when it is ready.
    pub fn is_busy(&self) -> bool {
        self.is_worker_busy
    }

    /// Has the picture sent whole with the next frame, because the screen may have lost it.
    pub fn send_again(&mut self) {
        self.transmitter.send_whole_next();
    }

    /// Takes any picture that the worker has finished, and gives it the one that is wanted now.
    pub fn request(&mut self, wanted: Option<Picture>) -> Result<(), PictureError> {
        if let Ok(finished) = self.from_worker.try_recv() {
            (self.is_worker_busy, self.ready) = (false, None);
            self.ready = Some(Arc::new(finished?));
        }
        // A picture for another part of the screen, or for another font, would lie over text.
        let wanted_place = wanted.as_ref().map(|new| (new.area, new.cell));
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

    /// Writes whatever the terminal lacks of the picture. The cursor stays where it is.
    pub fn show(
        &mut self,
        frame: &Buffer,
        support: Option<Support>,
        out: &mut CrosstermBackend<impl Write>,
    ) -> io::Result<()> {
        let (Some(image), Some(support)) = (&self.ready, support) else {
            return queue!(out, Print(self.transmitter.remove()));
        };
        let is_covered = |&place: &Position| !frame[place].modifier.contains(UNDER_PICTURE);
        let covered: Vec<Position> = image.area.positions().filter(is_covered).collect();
        let patches = self.transmitter.send(Placed {
            image: Arc::clone(image),
            support,
            covered: covered.clone(),
        })?;
        if patches.is_empty() {
            return Ok(());
        }
        queue!(out, SavePosition)?;
        out.write_all(&patches)?;
        // Only kitty can leave out the cells that have text.
        if support.protocol != Protocol::Kitty && !covered.is_empty() {
            write_text_again(&covered, frame, out)?;
        }
        queue!(out, RestorePosition)
    }
}

/// This is the slow step.
fn paint(picture: &Picture, painter: &mut Painter) -> Result<Image, PictureError> {
    let (area, cell) = (picture.area, picture.cell);
    let width = u32::from(area.width) * u32::from(cell.width);
    let height = u32::from(area.height) * u32::from(cell.height);
    let pixels = painter.paint(&picture.svg, width, height)?;
    Ok(Image { pixels, area, cell })
}

fn write_text_again(
    covered: &[Position],
    frame: &Buffer,
    out: &mut CrosstermBackend<impl Write>,
) -> io::Result<()> {
    let mut without_text = frame.clone();
    for &place in covered {
        without_text[place].set_symbol(" ").modifier = UNDER_PICTURE;
    }
    out.draw(without_text.diff(frame).into_iter())
}
