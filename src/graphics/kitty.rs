//! kitty's protocol for pictures, which Ghostty also has.
//!
//! The terminal stores a picture under a number, and is then told where to place parts of it.
//! Every command has `q=2`, which asks for no reply. Unicode placeholders are not used, because
//! kitty shows them as boxes before version 0.28.

use ratatui::layout::{Rect, Size};

/// Two numbers take turns, so that the old picture stays until the new one has arrived.
pub const IDS: [u32; 2] = [0x73_6e_01, 0x73_6e_02];
/// The most base64 that one command may carry.
const CHUNK: usize = 4096;

/// Stores a PNG without showing it.
pub fn store(id: u32, base64_png: &str) -> String {
    let mut commands = String::new();
    let mut keys = format!("a=t,f=100,i={id},");
    let mut rest = base64_png;
    while !rest.is_empty() {
        let chunk;
        (chunk, rest) = rest.split_at(rest.len().min(CHUNK));
        let has_more = u8::from(!rest.is_empty());
        commands += &format!("\x1b_G{keys}q=2,m={has_more};{chunk}\x1b\\");
        // Only the first command describes the picture.
        keys.clear();
    }
    commands
}

/// Shows a part of a stored picture at the cursor. `part` is measured in cells.
pub fn place(id: u32, part: Rect, cell: Size) -> String {
    let (columns, rows) = (part.width, part.height);
    let [x, w] = [part.x, columns].map(|cells| u32::from(cells) * u32::from(cell.width));
    let [y, h] = [part.y, rows].map(|cells| u32::from(cells) * u32::from(cell.height));
    // `C=1` leaves the cursor where it is. The picture is not put behind the text, with `z=-1`,
    // because kitty 0.26 can then draw every cell in a wrong colour.
    format!("\x1b_Ga=p,i={id},q=2,x={x},y={y},w={w},h={h},c={columns},r={rows},C=1\x1b\\")
}

/// Takes a picture off the screen and frees its memory.
pub fn delete(id: u32) -> String {
    format!("\x1b_Ga=d,d=I,i={id},q=2\x1b\\")
}
