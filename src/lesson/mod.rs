//! Lessons: Markdown files whose scenes show a real board and a real search.
//!
//! Reading a file checks all of it and runs its searches. After that a [`Lesson`] is plain data.
//! The terminal, the web page and the slides all get at it through [`Lesson::show`], which leaves
//! out whatever the class may not see yet.

mod board;
mod figure;
mod illustration;
mod illustrator;
mod load;
mod markdown;
mod open;
mod page;
mod problems;
mod settings;
mod slides;
#[cfg(test)]
mod tests;
mod text;

use figure::Panel;
pub use figure::{Figure, Picture, View};
use illustration::{Content, HeldBack, Illustration, SearchSteps};
pub use open::{BUILT_IN, LessonError, LessonFile, open, open_built_in};
use problems::Problems;
pub use text::{ListMarker, Phrase, TextBlock, TextLine, wrap};

use std::path::PathBuf;
use std::sync::Arc;

use crate::picture::TooLarge;
use crate::playback::{Player, Recording, StepSize, Stop};
use crate::words::grouped;

/// A page or a PDF draws a board at every press, so this limits the presses times the squares.
const MAX_SQUARES_DRAWN: u64 = 150_000;

/// The lesson as one web page.
pub fn page(lesson: &Lesson) -> Result<String, TooLarge> {
    lesson.check_size_to_draw()?;
    Ok(page::write(lesson))
}

/// The SVG of each of the lesson's slides.
pub fn slides(lesson: &Lesson) -> Result<impl Iterator<Item = String>, TooLarge> {
    lesson.check_size_to_draw()?;
    Ok(lesson.cues().map(|cue| slides::draw(lesson, cue)))
}

#[derive(Debug)]
pub struct Lesson {
    pub title: String,
    /// There is at least one.
    scenes: Vec<LessonScene>,
    /// What is probably a slip, but does not keep the lesson from playing.
    pub warnings: Problems,
    /// Its own file, and then those that its boards may come from. A built-in lesson has none.
    pub sources: Vec<PathBuf>,
}

#[derive(Debug)]
struct LessonScene {
    heading: String,
    text: Vec<TextBlock>,
    question: Vec<TextBlock>,
    answer: Vec<TextBlock>,
    illustration: Option<Illustration>,
}

/// A place in a lesson: a scene, and how many times Next has been pressed in it. Both count from 0.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cue {
    pub scene: usize,
    pub press: usize,
}

/// All that may be shown at one cue.
pub struct Shown<'a> {
    pub heading: &'a str,
    pub text: &'a [TextBlock],
    /// This is empty if the scene asks nothing, and while its question is held back.
    pub question: &'a [TextBlock],
    /// This is `None` until the press that reveals it.
    pub answer: Option<&'a [TextBlock]>,
    has_words: bool,
    pub next: NextPress,
    /// Whether the board's own answer, its shortest route, is hidden.
    pub is_answer_hidden: bool,
    /// A scene with no figure has the whole screen for its text.
    pub figure: Option<Figure<'a>>,
}

/// What pressing Next would do.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum NextPress {
    Step,
    Answer,
    Scene,
    End,
}

impl Shown<'_> {
    pub fn has_words(&self) -> bool {
        self.has_words
    }

    /// The scene's search, if there are no words to explain it, as in a deck of its steps.
    pub fn search_alone(&self) -> Option<&Player> {
        let has_answer = self.answer.is_some_and(|answer| !answer.is_empty());
        let player = self.figure.as_ref()?.player();
        player.filter(|_| !self.has_words() && !has_answer)
    }
}

impl Cue {
    pub fn start_of(scene: usize) -> Self {
        Self { scene, press: 0 }
    }
}

impl Lesson {
    /// A lesson of one scene and no words, which goes through these steps of a search.
    pub fn of_search(
        title: &str,
        recording: Arc<Recording>,
        steps: impl Iterator<Item = usize>,
    ) -> Self {
        let mut player = Player::new(Arc::clone(&recording));
        let stops = steps.map(|step| {
            player.go_to_step(step);
            Stop::after(player.position())
        });
        let illustration = Illustration {
            board: recording.board().clone(),
            view: View::Board,
            pointer: None,
            panel: Panel::usual(&View::Board, StepSize::Square),
            held_back: HeldBack::default(),
            content: Content::Search(SearchSteps {
                size: StepSize::Square,
                stops: stops.collect(),
                with_answer: Stop::after(player.last_position()),
                recording,
            }),
        };
        let scene = LessonScene {
            heading: player.description().title.into(),
            text: Vec::new(),
            question: Vec::new(),
            answer: Vec::new(),
            illustration: Some(illustration),
        };
        Self {
            title: title.into(),
            scenes: vec![scene],
            warnings: Problems::default(),
            sources: Vec::new(),
        }
    }

    fn check_size_to_draw(&self) -> Result<(), TooLarge> {
        let squares_in = |scene: &LessonScene| {
            let squares = scene.illustration.as_ref().map(|it| it.board.squares());
            u64::from(squares.unwrap_or(0)) * (scene.last_press() as u64 + 1)
        };
        let squares: u64 = self.scenes.iter().map(squares_in).sum();
        if squares > MAX_SQUARES_DRAWN {
            return Err(TooLarge(format!(
                "the pictures have {} squares in all, and the limit is {}; show fewer steps",
                grouped(squares),
                grouped(MAX_SQUARES_DRAWN)
            )));
        }
        Ok(())
    }

    pub fn scene_count(&self) -> usize {
        self.scenes.len()
    }

    pub fn heading_at(&self, cue: Cue) -> &str {
        &self.scenes[cue.scene].heading
    }

    pub fn headings(&self) -> impl ExactSizeIterator<Item = &str> {
        self.scenes.iter().map(|scene| scene.heading.as_str())
    }

    /// Goes through a scene's steps, then to its answer, and then to the next scene.
    pub fn next(&self, Cue { scene, press }: Cue) -> Option<Cue> {
        if press < self.scenes[scene].last_press() {
            let press = press + 1;
            return Some(Cue { scene, press });
        }
        (scene + 1 < self.scenes.len()).then(|| Cue::start_of(scene + 1))
    }

    /// Undoes exactly one [`Self::next`].
    pub fn back(&self, Cue { scene, press }: Cue) -> Option<Cue> {
        if let Some(press) = press.checked_sub(1) {
            return Some(Cue { scene, press });
        }
        let scene = scene.checked_sub(1)?;
        let press = self.scenes[scene].last_press();
        Some(Cue { scene, press })
    }

    /// Where a place in an earlier version of this lesson is now. It keeps to its heading if scenes
    /// have been added or removed, and it shows an answer only if it did before.
    pub fn place_of(&self, cue: Cue, earlier: &Self) -> Cue {
        let heading = earlier.heading_at(cue);
        let same_headings = (0..self.scenes.len()).filter(|&it| self.scenes[it].heading == heading);
        let nearest = same_headings.min_by_key(|it| it.abs_diff(cue.scene));
        let scene = nearest.unwrap_or(cue.scene.min(self.scenes.len() - 1));
        let press = match earlier.show(cue).answer {
            Some(_) => self.scenes[scene].last_press(),
            None => cue.press.min(self.scenes[scene].step_count() - 1),
        };
        Cue { scene, press }
    }

    /// Every cue, from the first to the last.
    pub fn cues(&self) -> impl Iterator<Item = Cue> {
        std::iter::successors(Some(Cue::default()), |&cue| self.next(cue))
    }

    pub fn show(&self, cue: Cue) -> Shown<'_> {
        let scene = &self.scenes[cue.scene];
        let is_revealed = cue.press >= scene.step_count();
        let next = match self.next(cue) {
            None => NextPress::End,
            Some(next) if next.scene != cue.scene => NextPress::Scene,
            Some(next) if next.press < scene.step_count() => NextPress::Step,
            Some(_) => NextPress::Answer,
        };
        let illustration = scene.illustration.as_ref();
        let is_question_hidden = illustration.is_some_and(|it| it.is_question_hidden(cue.press));
        Shown {
            heading: &scene.heading,
            text: &scene.text,
            question: if is_question_hidden {
                &[]
            } else {
                &scene.question
            },
            has_words: !scene.text.is_empty() || !scene.question.is_empty(),
            answer: is_revealed.then_some(&scene.answer),
            next,
            is_answer_hidden: illustration.is_some_and(|it| it.is_answer_hidden(cue.press)),
            figure: illustration.map(|it| it.figure(cue.press)),
        }
    }
}

impl LessonScene {
    /// How many pictures come before the answer.
    fn step_count(&self) -> usize {
        let illustration = self.illustration.as_ref();
        illustration.map_or(1, Illustration::step_count)
    }

    fn last_press(&self) -> usize {
        self.step_count() - usize::from(self.answer.is_empty())
    }
}
