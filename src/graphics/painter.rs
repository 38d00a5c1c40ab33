//! Turns one SVG after another into pixels, and draws only the pieces that are new.
//!
//! Drawing a curve or a word is slow, and copying its pixels is quick. So each piece of the last
//! picture is kept as a sprite, and the next picture is put together from sprites.

use std::panic::resume_unwind;
use std::thread;

use resvg::tiny_skia::{IntSize, Pixmap};
use rustc_hash::FxHashMap;

use super::sprite::Sprite;
use super::{PictureError, TOO_LARGE, pieces};

/// New pieces are shared among this many threads.
const THREADS: usize = 2;

#[derive(Default)]
pub struct Painter {
    /// The size of the last picture, and the sprite of each of its pieces.
    size: Option<IntSize>,
    sprites: FxHashMap<String, Sprite>,
}

impl Painter {
    /// Stretches the drawing over this many pixels.
    pub fn paint(&mut self, svg: &str, width: u32, height: u32) -> Result<Pixmap, PictureError> {
        let size = IntSize::from_wh(width, height).ok_or("the picture has no area")?;
        let mut picture = Pixmap::new(width, height).ok_or(TOO_LARGE)?;
        let mut old_sprites = std::mem::take(&mut self.sprites);
        if self.size.replace(size) != Some(size) {
            old_sprites.clear();
        }

        let pieces = pieces::split(svg)?;
        let mut new_pieces = Vec::new();
        for piece in &pieces {
            match old_sprites.remove_entry(piece) {
                Some(kept) => self.sprites.extend([kept]),
                None => new_pieces.push(piece.as_str()),
            }
        }
        self.sprites.extend(draw_all(&new_pieces, size)?);

        let (pixels, _) = picture.data_mut().as_chunks_mut();
        for piece in &pieces {
            self.sprites[piece].paint_over(pixels);
        }
        Ok(picture)
    }
}

/// The threads take turns through the list, because slow pieces stand together in it.
fn draw_all(pieces: &[&str], size: IntSize) -> Result<Vec<(String, Sprite)>, PictureError> {
    let draw_share = |first: usize| -> Result<Vec<(String, Sprite)>, PictureError> {
        let share = pieces.iter().skip(first).step_by(THREADS);
        let draw = |&piece: &&str| Ok((piece.to_owned(), Sprite::draw(piece, size)?));
        share.map(draw).collect()
    };
    thread::scope(|scope| {
        let others: Vec<_> = (1..THREADS.min(pieces.len()))
            .map(|first| scope.spawn(move || draw_share(first)))
            .collect();
        let mut sprites = draw_share(0)?;
        for other in others {
            sprites.extend(other.join().unwrap_or_else(|panic| resume_unwind(panic))?);
        }
        Ok(sprites)
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::formats::import::read;
    use crate::picture::geometry::Window;
    use crate::picture::palette::DARK;
    use crate::picture::raster;
    use crate::picture::scene::{Scene, Subject};
    use crate::picture::svg::screen::Pane;

    /// Rounding differs a little, and so does the odd pixel on a smooth edge.
    #[track_caller]
    fn assert_paints_as_resvg_does(painter: &mut Painter, svg: &str, width: u32, height: u32) {
        let ours = painter.paint(svg, width, height).unwrap();
        let whole = raster::render(&raster::parse(svg).unwrap(), width, height).unwrap();
        let pairs = ours.data().iter().zip(whole.data());
        let errors: Vec<u8> = pairs.map(|(one, other)| one.abs_diff(*other)).collect();
        let noticeable = errors.iter().filter(|&&error| error > 4).count();
        assert!(noticeable * 500 < errors.len(), "{noticeable}");
        assert!(errors.iter().max() < Some(&70), "{:?}", errors.iter().max());
    }

    #[test]
    fn a_board_made_of_sprites_is_the_board_drawn_at_once() {
        let mut painter = Painter::default();
        for (jumps, width) in [("2 15", 330), ("2 15\n14 3", 330), ("2 15\n14 3", 401)] {
            let board = read(format!("grid 4x4\n{jumps}")).unwrap().board(0);
            let pane = Pane {
                palette: &DARK,
                width: 330.0,
                height: 300.0,
            };
            let svg = pane.board(
                &Scene::new(&board, Subject::Nothing),
                Window::whole(board.rules()),
            );
            assert_paints_as_resvg_does(&mut painter, &svg, width, 300);
            assert_eq!(painter.sprites.len(), pieces::split(&svg).unwrap().len());
        }
    }

    #[test]
    fn pieces_may_repeat_change_places_fade_as_a_group_or_be_out_of_view() {
        let red = r#"<rect width="6" height="6" fill="red" fill-opacity="0.5"/>"#;
        let blue = r#"<rect x="-3" y="3" width="8" height="30" fill="url(#blue)"/>"#;
        let faded = format!(r#"<g opacity="0.5">{red}{blue}</g>"#);
        let hidden = r#"<circle cx="-50" r="4"/><text/>"#;
        let mut painter = Painter::default();
        for pieces in [[red, blue, red], [blue, red, hidden], [red, &faded, ""]] {
            let svg = format!(
                r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10"><defs>
                <linearGradient id="blue"><stop stop-color="blue"/></linearGradient></defs>{}</svg>"#,
                pieces.concat()
            );
            assert_paints_as_resvg_does(&mut painter, &svg, 20, 20);
        }
    }
}
