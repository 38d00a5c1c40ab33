//! A quicker way to scan a file that holds only digits, spaces and line ends.
//!
//! Large boards are made by programs, and look like this. The result is the same as with tokens.

use super::{Gap, Numbers};
use crate::board::MAX_SQUARES;
use crate::formats::native::{Piece, Span, WrittenNumber};

/// Returns `None` at any other character or at a number that is too large, which need tokens.
pub(super) fn scan(text: Piece<'_>) -> Option<Numbers> {
    let bytes = text.as_bytes();
    let (mut all, mut gaps) = (Vec::new(), Vec::new());
    let (mut at, mut gap) = (0, Gap::Line);
    while let Some(&byte) = bytes.get(at) {
        match byte {
            b' ' => at += 1,
            b'\n' => (at, gap) = (at + 1, Gap::Line),
            b'0'..=b'9' => {
                let (value, end) = number(bytes, at)?;
                let span = Span::new(text.start + at, text.start + end);
                all.push(WrittenNumber { value, span });
                gaps.push(gap);
                (at, gap) = (end, Gap::Space);
            }
            _ => return None,
        }
    }
    Some(Numbers { all, gaps })
}

/// Reads the number that begins at `start`, and says where it ends.
fn number(bytes: &[u8], start: usize) -> Option<(u32, usize)> {
    let (mut value, mut end) = (0, start);
    while let Some(digit @ b'0'..=b'9') = bytes.get(end) {
        value = value * 10 + u32::from(digit - b'0');
        if value > MAX_SQUARES {
            return None;
        }
        end += 1;
    }
    Some((value, end))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_finds_what_tokens_find_or_leaves_the_text_to_them() {
        let parts = |numbers: Numbers| {
            let all = numbers.all.iter().map(|it| (it.value, it.span));
            all.zip(numbers.gaps).collect::<Vec<_>>()
        };
        for plain in ["", "7", " 30 \n\n 2\n3  22 \n0017 0\n", "10000000 1"] {
            let text = format!("title\n{plain}");
            let piece = Piece::whole(&text).after(6);
            let with_tokens = Numbers::scan_tokens(piece).unwrap();
            assert!(parts(scan(piece).unwrap()) == parts(with_tokens), "{plain}");
        }
        for other in [
            "10000001",
            "99999999999",
            "1 -2",
            "1.0",
            "1_0",
            "1,2",
            "1\t2",
        ] {
            assert!(scan(Piece::whole(other)).is_none(), "{other}");
        }
    }
}
