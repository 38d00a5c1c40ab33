//! kitty's protocol for pictures, which Ghostty also has.
//!
//! The terminal stores a picture under a number, and is then told where to place parts of it.
//! A patch is another picture, which lies over the older ones because its number is higher.
//! Ghostty cannot edit a stored picture, and kitty has no Unicode placeholders before version 0.28.
//! Every command has `q=2`, which asks for no reply.

use std::io::{self, Write};

use crossterm::cursor::MoveTo;
use crossterm::queue;
use ratatui::layout::{Position, Rect};
use rustc_hash::FxHashSet;

use super::{Image, base64_png};

/// Takes every picture off the screen and frees its memory. The shell's screen keeps its own.
pub const DELETE_ALL: &str = "\x1b_Ga=d,d=A,q=2\x1b\\";
/// Our numbers start far above those that other programs are likely to have used.
const FIRST_ID: u32 = 0x73_6e_01;
/// The most base64 that one command may carry.
const CHUNK: usize = 4096;

/// Stores a patch, and shows each strip of it that no text covers.
pub fn show(
    number: u32,
    patch: &Image,
    covered: &[Position],
    out: &mut impl Write,
) -> io::Result<()> {
    let id = FIRST_ID + number;
    store(id, &base64_png(&patch.pixels)?, out)?;
    let covered: FxHashSet<&Position> = covered.iter().collect();
    let is_free = |cell: &Position| !covered.contains(cell);
    let free: Vec<Position> = patch.area.positions().filter(is_free).collect();
    for strip in free.chunk_by(|left, right| left.y == right.y && left.x + 1 == right.x) {
        let Position { x, y } = strip[0];
        place(id, patch, Rect::new(x, y, strip.len() as u16, 1), out)?;
    }
    Ok(())
}

/// Takes a patch off the screen and frees its memory.
pub fn delete(number: u32) -> String {
    format!("\x1b_Ga=d,d=I,i={},q=2\x1b\\", FIRST_ID + number)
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
