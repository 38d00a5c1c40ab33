//! A terminal that keeps pixels, so that a test can see what a run of patches adds up to.

use std::collections::{BTreeMap, HashMap, HashSet};

use ratatui::layout::{Position, Rect, Size};
use regex::regex;

use super::decode::{self, Rgb};

/// The pixels of one cell, row by row.
pub type Tile = Vec<Rgb>;
pub type Tiles = HashMap<Position, Tile>;

pub struct Emulator {
    cell: Size,
    cursor: Position,
    is_writing_hidden_text: bool,
    /// The cells that the program has left for a picture.
    pub blank_cells: HashSet<Position>,
    /// What sixel and iTerm2 pictures have left on the screen. Text erases it.
    painted: Tiles,
    /// By their numbers, which is also from the back to the front.
    kitty_pictures: BTreeMap<usize, KittyPicture>,
    /// The commands so far of a picture that kitty is being sent.
    arriving: String,
}

struct KittyPicture {
    width: usize,
    pixels: Vec<Rgb>,
    placed: Tiles,
}

impl Emulator {
    pub fn new(cell: Size) -> Self {
        Self {
            cell,
            cursor: Position::ORIGIN,
            is_writing_hidden_text: false,
            blank_cells: HashSet::new(),
            painted: Tiles::new(),
            kitty_pictures: BTreeMap::new(),
            arriving: String::new(),
        }
    }

    /// The pixels that can be seen in each cell that has any.
    pub fn tiles(&self) -> Tiles {
        let mut tiles = self.painted.clone();
        for picture in self.kitty_pictures.values() {
            tiles.extend(picture.placed.clone());
        }
        tiles
    }

    pub fn pixels_stored(&self) -> usize {
        self.kitty_pictures.values().map(|it| it.pixels.len()).sum()
    }

    pub fn receive(&mut self, bytes: &[u8]) {
        let mut rest = str::from_utf8(bytes).unwrap();
        while let Some(first) = rest.chars().next() {
            let length = match rest.as_bytes() {
                [0x1b, b'P' | b'_', ..] => rest.find("\x1b\\").unwrap() + 2,
                [0x1b, b']', ..] => rest.find('\x07').unwrap() + 1,
                [0x1b, b'[', ..] => rest.find(char::is_alphabetic).unwrap() + 1,
                [0x1b, ..] => 2,
                _ => first.len_utf8(),
            };
            self.carry_out(&rest[..length]);
            rest = &rest[length..];
        }
    }

    fn carry_out(&mut self, command: &str) {
        match command.as_bytes() {
            [0x1b, b'P', ..] => self.paint(decode::sixel(command)),
            [0x1b, b']', ..] => self.paint(decode::iterm2(command, self.cell)),
            [0x1b, b'_', ..] => self.kitty(command),
            b"\x1b[8m" => self.is_writing_hidden_text = true,
            b"\x1b[28m" | b"\x1b[0m" => self.is_writing_hidden_text = false,
            [0x1b, b'[', .., b'H'] => {
                let (row, column) = command[2..command.len() - 1].split_once(';').unwrap();
                self.cursor = decode::position(row, column);
            }
            [0x1b, ..] => {}
            _ => self.write_character(),
        }
    }

    fn write_character(&mut self) {
        self.painted.remove(&self.cursor);
        if self.is_writing_hidden_text {
            self.blank_cells.insert(self.cursor);
        } else {
            self.blank_cells.remove(&self.cursor);
        }
        self.cursor.x += 1;
    }

    fn paint(&mut self, (width, pixels): (usize, Vec<Rgb>)) {
        let whole = Rect::new(0, 0, width as u16, (pixels.len() / width) as u16);
        self.painted.extend(self.cut(&pixels, width, whole));
    }

    /// Cuts a part of a picture into cells, of which the first is at the cursor.
    fn cut(&self, pixels: &[Rgb], width: usize, part: Rect) -> Tiles {
        let Self { cell, cursor, .. } = *self;
        assert_eq!((part.width % cell.width, part.height % cell.height), (0, 0));
        let cells = Rect::new(0, 0, part.width / cell.width, part.height / cell.height);
        let tile_at = |Position { x, y }| {
            let (left, top) = (part.x + x * cell.width, part.y + y * cell.height);
            let lines = pixels
                .chunks(width)
                .skip(top.into())
                .take(cell.height.into());
            let lines: Vec<&[Rgb]> = lines
                .map(|line| &line[left.into()..][..cell.width.into()])
                .collect();
            (Position::new(cursor.x + x, cursor.y + y), lines.concat())
        };
        cells.positions().map(tile_at).collect()
    }

    fn kitty(&mut self, command: &str) {
        if command.starts_with("\x1b_Ga=d") {
            self.kitty_pictures.remove(&key(command, "i")).unwrap();
        } else if command.starts_with("\x1b_Ga=p") {
            let id = key(command, "i");
            let [x, y, w, h] = ["x", "y", "w", "h"].map(|name| key(command, name) as u16);
            let mut picture = self.kitty_pictures.remove(&id).unwrap();
            let tiles = self.cut(&picture.pixels, picture.width, Rect::new(x, y, w, h));
            assert_eq!(tiles.len(), key(command, "c") * key(command, "r"));
            picture.placed.extend(tiles);
            self.kitty_pictures.insert(id, picture);
        } else {
            self.arriving += command;
            if key(command, "m") == 0 {
                self.store_kitty_picture();
            }
        }
    }

    fn store_kitty_picture(&mut self) {
        let commands = std::mem::take(&mut self.arriving);
        let (width, pixels) = decode::kitty(&commands);
        let picture = KittyPicture {
            width,
            pixels,
            placed: Tiles::new(),
        };
        self.kitty_pictures.insert(key(&commands, "i"), picture);
    }
}

/// The number behind `name=` in one of kitty's commands.
fn key(command: &str, name: &str) -> usize {
    let keys = command.split(';').next().unwrap();
    let mut pairs = regex!("([a-z])=([0-9]+)").captures_iter(keys);
    let pair = pairs.find(|pair| &pair[1] == name).unwrap();
    pair[2].parse().unwrap()
}
