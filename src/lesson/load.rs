//! Makes a lesson from its text: checks every scene, and gathers all that is wrong.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use super::illustration::Illustration;
use super::illustrator::{Illustrator, MAX_PRESSES};
use super::markdown::{self, Section, SnlBlock};
use super::problems::Problems;
use super::settings::Settings;
use super::{Lesson, LessonScene, board};
use crate::formats::native::Problem;
use crate::words::grouped;

const MAX_SCENES: usize = 300;
/// A scene's words. This is ten full screens.
const MAX_CHARACTERS: usize = 20_000;

/// What came of reading a lesson's text.
pub struct Loaded {
    pub lesson: Result<Lesson, Problems>,
    /// The files that its `board` lines may mean, whether or not they exist.
    pub board_files: BTreeSet<PathBuf>,
}

/// `folder` is where the lesson's own board files are. Without it, only built-in boards open.
pub fn load(text: &str, folder: Option<&Path>) -> Loaded {
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    // Pasted text often has non-breaking spaces, and after one of those `##` is no heading.
    let text = text.replace('\u{a0}', " ");
    let document = markdown::read(&text, MAX_SCENES);
    let mut loader = Loader {
        folder,
        errors: document.errors,
        warnings: document.warnings,
        ..Loader::default()
    };
    let lesson = Lesson {
        title: document.title,
        scenes: loader.scenes(document.sections),
        warnings: Problems::located(loader.warnings, &text),
        sources: Vec::new(),
    };
    let errors = Problems::located(loader.errors, &text);
    Loaded {
        lesson: if errors.is_empty() {
            Ok(lesson)
        } else {
            Err(errors)
        },
        board_files: loader.board_files,
    }
}

#[cfg(test)]
impl Lesson {
    pub fn parse(text: &str, folder: Option<&Path>) -> Result<Self, Problems> {
        load(text, folder).lesson
    }
}

#[derive(Default)]
struct Loader<'a> {
    folder: Option<&'a Path>,
    errors: Vec<Problem>,
    warnings: Vec<Problem>,
    board_files: BTreeSet<PathBuf>,
    illustrator: Illustrator,
    /// How much of the limit the scenes so far have used.
    presses: usize,
}

impl Loader<'_> {
    /// Goes on after a scene's errors, so that one run finds them all, but not past a limit.
    fn scenes(&mut self, sections: Vec<Section<'_>>) -> Vec<LessonScene> {
        if let Some(extra) = sections.get(MAX_SCENES) {
            let cause = format!("a lesson has at most {MAX_SCENES} scenes");
            self.errors.push(Problem::at(extra.heading_span, cause));
            return Vec::new();
        }
        let mut scenes = Vec::new();
        for section in sections {
            scenes.push(self.scene(section));
            if self.illustrator.is_past_its_limit() || self.presses > MAX_PRESSES {
                break;
            }
        }
        scenes
    }

    fn scene(&mut self, mut section: Section<'_>) -> LessonScene {
        if section.character_count() > MAX_CHARACTERS {
            let most = grouped(MAX_CHARACTERS as u64);
            let cause = format!("a scene has at most {most} characters");
            let problem = Problem::at(section.heading_span, cause).help("split it with `##`");
            self.errors.push(problem);
        }
        let illustration = self.picture_of(&mut section);
        let words = section.words();
        let scene = LessonScene {
            heading: section.heading,
            text: words.text,
            question: words.question,
            answer: words.answer,
            illustration,
        };
        self.presses += scene.last_press() + 1;
        if self.presses > MAX_PRESSES {
            let most = grouped(MAX_PRESSES as u64);
            let cause = format!("this scene takes the lesson past its limit of {most} presses");
            let problem = Problem::at(section.heading_span, cause).help("show fewer steps");
            self.errors.push(problem);
        }
        scene
    }

    fn picture_of(&mut self, section: &mut Section<'_>) -> Option<Illustration> {
        if let Some(block) = section.snl_block.take() {
            let picture = self.read_block(&block, section);
            return picture.map_err(|errors| self.errors.extend(errors)).ok();
        }
        // This one may be meant as an example to read, so if it makes no picture it stays code.
        let block = section.labelled_snl_block.take()?;
        let picture = self.read_block(&block, section);
        let picture = picture.map_err(|it| self.warnings.extend(it)).ok()?;
        section.remove_labelled_snl_block();
        Some(picture)
    }

    fn read_block(
        &mut self,
        block: &SnlBlock<'_>,
        section: &mut Section<'_>,
    ) -> Result<Illustration, Vec<Problem>> {
        let (settings, mut problems) = Settings::read(block);
        if let (Some(name), Some(folder)) = (settings.board, self.folder) {
            self.board_files.insert(folder.join(name.value));
        }
        let built = if problems.is_empty() {
            self.illustrator
                .illustration(&settings, self.folder)
                .map(Some)
        } else {
            // With a line missing, only the board's name can be checked without false alarms.
            let board = settings.board.map(|name| board::open(name, self.folder));
            board.transpose().map(|_| None)
        };
        if let Some(answer_at) = settings.answer_at.filter(|_| !section.find_an_answer()) {
            let help = "write one below its question, on a line that starts with `>`";
            problems.push(Problem::at(answer_at.span, "this scene has no answer").help(help));
        }
        let illustration = built.map_err(|problem| problems.push(problem));
        let illustration = illustration.ok().flatten();
        illustration.filter(|_| problems.is_empty()).ok_or(problems)
    }
}
