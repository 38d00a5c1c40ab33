//! `export --step`: one step of a search as a slide, or all of them as a deck.
//!
//! Both are a lesson of one scene, which has the search and no words.

use std::ops::RangeInclusive;
use std::str::FromStr;
use std::sync::Arc;

use super::Failure;
use super::input::Chosen;
use crate::lesson::{self, Lesson};
use crate::picture;
use crate::picture::file::{self, FileKind, Medium};
use crate::playback::Recording;
use crate::search::Search;
use crate::words::{counted, grouped};

/// This is enough for BFS on any board of the usual sizes, and more than a lesson can show.
const MAX_SLIDES: usize = 200;
const HOW_TO_WRITE: &str = "write a step such as 3, a range such as 0-20, or `all`";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Step {
    /// The moment when this many squares have been taken out. 0 is the start.
    After(usize),
    /// The steps from the first to the second, both included.
    Between(usize, usize),
    All,
}

impl FromStr for Step {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        if text == "all" {
            return Ok(Self::All);
        }
        let number = |text: &str| text.parse().map_err(|_| HOW_TO_WRITE);
        let Some((first, last)) = text.split_once('-') else {
            return Ok(Self::After(number(text)?));
        };
        let (first, last) = (number(first)?, number(last)?);
        if first > last {
            return Err("write the earlier step first");
        }
        Ok(Self::Between(first, last))
    }
}

impl Step {
    pub fn is_deck(self) -> bool {
        !matches!(self, Self::After(_))
    }

    /// The steps to draw, of a search that takes out `largest` squares in all.
    pub fn range(self, largest: usize) -> Result<RangeInclusive<usize>, String> {
        let (first, last) = match self {
            Self::After(step) => (step, step),
            Self::Between(first, last) => (first, last),
            Self::All => (0, largest),
        };
        if last > largest {
            let squares = counted(largest, "square");
            return Err(format!(
                "the search takes out {squares}, so the largest --step is {largest}"
            ));
        }
        if last - first >= MAX_SLIDES {
            let slides = grouped((last - first + 1) as u64);
            return Err(format!(
                "that is {slides} slides, and a deck has at most {MAX_SLIDES}; \
                 choose fewer, as in --step 0-20"
            ));
        }
        Ok(first..=last)
    }
}

pub fn draw(
    chosen: &Chosen,
    search: Search,
    step: Step,
    title: &str,
    kind: FileKind,
) -> Result<Vec<u8>, Failure> {
    let (recording, steps) = record(chosen, search, step)?;
    kind.check_size(chosen.board.rules(), steps.clone().count())?;

    let lesson = Lesson::of_search(title, recording, steps);
    let slides = lesson::slides(&lesson)?;
    if step.is_deck() {
        Ok(file::pdf(slides, Medium::Slide)?)
    } else {
        let only_slide = slides.collect();
        Ok(kind.encode(only_slide, Medium::Slide)?)
    }
}

/// The same steps as a web page.
pub fn page(chosen: &Chosen, search: Search, step: Step, title: &str) -> Result<String, Failure> {
    let (recording, steps) = record(chosen, search, step)?;
    Ok(lesson::page(&Lesson::of_search(title, recording, steps))?)
}

fn record(
    Chosen { board, opened, .. }: &Chosen,
    search: Search,
    step: Step,
) -> Result<(Arc<Recording>, RangeInclusive<usize>), Failure> {
    // A board that is too large to draw is refused before it is searched.
    picture::check_size(board)?;
    let recording = Arc::new(Recording::of(board, search));
    let steps = step
        .range(recording.last_step())
        .map_err(|reason| Failure::refused(format!("{}: {reason}", opened.name)))?;
    Ok((recording, steps))
}
