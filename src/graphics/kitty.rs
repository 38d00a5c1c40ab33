//! kitty's protocol for pictures, which Ghostty also has.
//!
//! The terminal stores a picture under a number, and is then told where to place parts of it.
//! A patch is another picture, which lies over the older ones because its number is higher.
//! Ghostty cannot edit a stored picture, and kitty has no Unicode placeholders before version 0.28.
//! Every command has `q=2`, which asks for no reply.

use std::collections::BTreeMap;
use std::io::{self, Write};

use crossterm::cursor::MoveTo;
use crossterm::queue;
use ratatui::layout::{Position, Rect};
use rustc_hash::{FxHashMap, FxHashSet};

use super::{Image, base64_png};

/// Takes every picture off the screen and frees its memory. The shell's screen keeps its own.
pub const DELETE_ALL: &str = "\x1b_Ga=d,d=A,q=2\x1b\\";
/// Our numbers start far above those that other programs are likely to have used.
const FIRST_ID: u32 = 0x73_6e_01;
/// The most base64 that one command may carry.
const CHUNK: usize = 4096;
/// The stored pictures may add up to this many times the area that they show.
const MOST_LAYERS: usize = 4;

/// The pictures that the terminal has stored for us.
#[derive(Default)]
pub struct Store {
    sent_so_far: u32,
    /// How many cells each picture has, by its number.
    areas: BTreeMap<u32, usize>,
    /// The number of the picture that is in front in each cell.
    in_front: FxHashMap<Position, u32>,
}

impl Store {
    /// Stores a picture, and shows each strip of it that no text covers.
    pub fn show(
        &mut self,
        image: &Image,
        covered: &[Position],
        out: &mut impl Write,
    ) -> io::Result<()> {
        let id = FIRST_ID + self.sent_so_far;
        self.sent_so_far += 1;
        store(id, &base64_png(&image.pixels)?, out)?;
        self.areas.insert(id, image.area.area() as usize);

        let covered: FxHashSet<&Position> = covered.iter().collect();
        let is_free = |cell: &Position| !covered.contains(cell);
        let free: Vec<Position> = image.area.positions().filter(is_free).collect();
        for strip in free.chunk_by(|left, right| left.y == right.y && left.x + 1 == right.x) {
            let Position { x, y } = strip[0];
            place(id, image, Rect::new(x, y, strip.len() as u16, 1), out)?;
        }
        self.in_front
            .extend(free.into_iter().map(|cell| (cell, id)));
        Ok(())
    }

    /// Has the next [`Self::delete_hidden`] delete all that is stored now.
    pub fn hide_all(&mut self) {
        self.in_front.clear();
    }

    /// Returns the commands that free each picture of which nothing can be seen.
    pub fn delete_hidden(&mut self) -> String {
        let seen: FxHashSet<u32> = self.in_front.values().copied().collect();
        let hidden = self.areas.extract_if(.., |id, _| !seen.contains(id));
        let delete = |(id, _)| format!("\x1b_Ga=d,d=I,i={id},q=2\x1b\\");
        hidden.map(delete).collect()
    }

    /// Whether so many patches are partly hidden that one whole picture should replace them.
    pub fn is_crowded(&self) -> bool {
        self.areas.values().sum::<usize>() > MOST_LAYERS * self.in_front.len()
    }
}

/// Stores a PNG without showing it.
fn store(id: u32, base64_png: &str, out: &mut impl Write) -> io::Result<()> {
    let mut keys = format!("a=t,f=100,i={id},");
    let mut rest = base64_png;
    while !rest.is_empty() {
        let chunk;
        (chunk, rest) = rest.split_at(rest.len().min(CHUNK));
        let has_more = u8::from(!rest.is_empty());
        write!(out, "\x1b_G{keys}q=2,m={has_more};{chunk}\x1b\\")?;
        // Only the first command describes the picture.
        keys.clear();
    }
    Ok(())
}

/// Shows the part of a stored picture that belongs in these cells of the screen.
fn place(id: u32, image: &Image, cells: Rect, out: &mut impl Write) -> io::Result<()> {
    let Some(part) = image.pixels_under(cells) else {
        return Ok(());
    };
    let (x, y, w, h) = (part.x(), part.y(), part.width(), part.height());
    let (columns, rows) = (cells.width, cells.height);
    queue!(out, MoveTo(cells.x, cells.y))?;
    // `C=1` leaves the cursor where it is. The picture is not put behind the text, with `z=-1`,
    // because kitty 0.26 can then draw every cell in a wrong colour.
    write!(
        out,
        "\x1b_Ga=p,i={id},q=2,x={x},y={y},w={w},h={h},c={columns},r={rows},C=1\x1b\\"
    )
}
