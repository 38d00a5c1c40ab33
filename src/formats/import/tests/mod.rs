mod code;
mod no_jump_lost;
mod pairs;
mod programs;
mod reading;
mod refusing;
mod releases;
mod saving;

use super::*;
use crate::board::Square;
use crate::formats::native::write;

fn boards(bytes: impl Into<Vec<u8>>) -> Vec<Board> {
    let bytes = bytes.into();
    match read(bytes.clone()) {
        Ok(file) => file.boards().collect(),
        Err(error) => panic!("{error}\nin:\n{}", String::from_utf8_lossy(&bytes)),
    }
}
