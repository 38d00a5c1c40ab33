//! Reads pictures back out of what the program wrote, as a terminal would.

use std::collections::HashMap;

use base64::prelude::{BASE64_STANDARD, Engine};
use ratatui::layout::{Position, Rect, Size};
use regex::regex;
use resvg::tiny_skia::Pixmap;

/// How each protocol's picture begins.
pub const SIXEL: &str = "\x1bP";
pub const KITTY: &str = "\x1b_Ga=t";
pub const ITERM2: &str = "\x1b]1337;File=";
pub const END_OF_FRAME: &str = "\x1b[?2026l";

pub type Rgb = [u8; 3];

pub struct Image {
    /// The cell where its top left corner was put.
    pub corner: Position,
    /// The part of the screen that the frame had left for it.
    pub blank_cells: Rect,
    width: usize,
    pub pixels: Vec<Rgb>,
}

impl Image {
    pub fn size(&self) -> (u16, u16) {
        (self.width as u16, (self.pixels.len() / self.width) as u16)
    }
}

/// `sign` says which protocol to look for.
pub fn last_picture(written: &str, sign: &str) -> Image {
    let (before, rest) = written.split_at(written.rfind(sign).unwrap());
    let frame = &rest[..rest.find(END_OF_FRAME).unwrap()];
    let (width, pixels) = match sign {
        SIXEL => sixel(frame),
        KITTY => kitty(frame),
        _ => iterm2(frame, Size::new(10, 20)),
    };
    let corner = match sign {
        KITTY => kitty_cells(frame)[0],
        _ => {
            let moves = regex!(r"\x1b\[(\d+);(\d+)H$").captures(before).unwrap();
            position(&moves[1], &moves[2])
        }
    };
    let blank = blank_cells(before).into_iter();
    let blank = blank.map(|cell| Rect::new(cell.x, cell.y, 1, 1));
    Image {
        corner,
        blank_cells: blank.reduce(Rect::union).unwrap(),
        width,
        pixels,
    }
}

pub fn position(row: &str, column: &str) -> Position {
    Position::new(number(column) as u16 - 1, number(row) as u16 - 1)
}

fn number(digits: &str) -> usize {
    digits.parse().unwrap()
}

/// The cells that wait for a picture, row by row. The program marks them as hidden text.
pub fn blank_cells(written: &str) -> Vec<Position> {
    // vt100 does not record hidden text, so here it becomes italic, and real italic is dropped.
    let written = written.replace("\x1b[3m", "").replace("\x1b[23m", "");
    let written = written.replace("\x1b[8m", "\x1b[3m");
    let written = written.replace("\x1b[28m", "\x1b[23m");
    let mut parser = vt100::Parser::default();
    parser.process(written.as_bytes());
    let is_blank = |cell: &Position| parser.screen().cell(cell.y, cell.x).unwrap().italic();
    let screen = Rect::new(0, 0, 80, 24);
    screen.positions().filter(is_blank).collect()
}

/// The cells in which kitty shows a picture, row by row.
pub fn kitty_cells(written: &str) -> Vec<Position> {
    let mut cells_of: HashMap<&str, Vec<Position>> = HashMap::new();
    let commands = regex!(r"(?:\x1b\[(\d+);(\d+)H)?\x1b_G(a=[pd][^\x1b]*)\x1b");
    for command in commands.captures_iter(written) {
        let keys = command.get(3).unwrap().as_str().split(',');
        let keys: HashMap<&str, &str> = keys.filter_map(|key| key.split_once('=')).collect();
        if keys["a"] == "d" {
            cells_of.retain(|id, _| keys["d"] != "A" && *id != keys["i"]);
            continue;
        }
        let Position { x, y } = position(&command[1], &command[2]);
        let [left, top, width, height, columns, rows] =
            ["x", "y", "w", "h", "c", "r"].map(|key| number(keys[key]) as u16);
        let cells = cells_of.entry(keys["i"]).or_default();
        cells.extend(Rect::new(x, y, columns, rows).positions());
        // Each part is shown at its own size, in cells of 10 by 20 pixels.
        assert_eq!((width, height), (columns * 10, rows * 20));
        assert_eq!((left % 10, top % 20), (0, 0));
    }
    cells_of.into_values().flatten().collect()
}

pub fn kitty(frame: &str) -> (usize, Vec<Rgb>) {
    let chunks = regex!(r"m=([01]);([^\x1b]*)").captures_iter(frame);
    let chunks: Vec<[&str; 2]> = chunks.map(|chunk| chunk.extract().1).collect();
    for (count, [has_more, data]) in (1..).zip(&chunks) {
        assert_eq!(*has_more == "1", count < chunks.len());
        assert!(data.len() <= 4096 && data.len() % 4 == 0);
    }
    let data: String = chunks.iter().map(|[_, data]| *data).collect();
    png(&BASE64_STANDARD.decode(data).unwrap())
}

pub fn iterm2(frame: &str, cell: Size) -> (usize, Vec<Rgb>) {
    let parts = regex!(r"size=(\d+);width=(\d+);height=(\d+);.*?:(.*?)\x07");
    let (_, [size, columns, rows, data]) = parts.captures(frame).unwrap().extract();
    let file = BASE64_STANDARD.decode(data).unwrap();
    let (width, pixels) = png(&file);
    assert_eq!(file.len(), number(size));
    assert_eq!(width, number(columns) * usize::from(cell.width));
    assert_eq!(
        pixels.len() / width,
        number(rows) * usize::from(cell.height)
    );
    (width, pixels)
}

fn png(file: &[u8]) -> (usize, Vec<Rgb>) {
    let image = Pixmap::decode_png(file).unwrap();
    assert!(image.pixels().iter().all(|pixel| pixel.is_opaque()));
    let pixels = image.pixels().iter();
    let pixels = pixels.map(|pixel| [pixel.red(), pixel.green(), pixel.blue()]);
    (image.width() as usize, pixels.collect())
}

/// Every pixel must be painted exactly once, and none outside the stated size.
pub fn sixel(frame: &str) -> (usize, Vec<Rgb>) {
    let parts = regex!(r#"q"1;1;(\d+);(\d+)([^\x1b]*)"#);
    let (_, [width, height, data]) = parts.captures(frame).unwrap().extract();
    let width = number(width);
    let mut rows: Vec<Vec<Option<Rgb>>> = vec![vec![None; width]; number(height)];
    let mut palette = [None; 256];
    let (mut colour, mut x, mut top) = (None, 0, 0);
    let mut characters = data.chars().peekable();
    while let Some(command) = characters.next() {
        let in_numbers = || characters.next_if(|next| matches!(next, '0'..='9' | ';'));
        let numbers: String = std::iter::from_fn(in_numbers).collect();
        let numbers: Vec<usize> = numbers.split_terminator(';').map(number).collect();
        match (command, &numbers[..]) {
            ('#', &[index, 2, red, green, blue]) => {
                let parts = [red, green, blue].map(|part| ((part * 255 + 50) / 100) as u8);
                palette[index] = Some(parts);
            }
            ('#', &[index]) => colour = palette[index],
            ('$', []) => x = 0,
            ('-', []) => (x, top) = (0, top + 6),
            _ => {
                let (dots, count) = match command {
                    '!' => (characters.next().unwrap(), numbers[0]),
                    _ => (command, 1),
                };
                for y in (0..6).filter(|y| (dots as u8 - b'?') >> y & 1 == 1) {
                    for pixel in &mut rows[top + y][x..x + count] {
                        assert_eq!(pixel.replace(colour.unwrap()), None);
                    }
                }
                x += count;
            }
        }
    }
    let pixels = rows.into_iter().flatten().map(Option::unwrap);
    (width, pixels.collect())
}
