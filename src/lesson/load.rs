//! Makes a lesson from its text: checks every scene, builds its board and runs its search.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::figure::{Panel, View};
use super::illustration::{Content, HeldBack, Illustration, SearchSteps};
use super::markdown::{self, Section, SnlBlock};
use super::problems::Problems;
use super::settings::{AnswerAt, Given, Pace, Pointed, Settings, StepName, ViewName};
use super::{Lesson, LessonScene, board};
use crate::board::{Board, Square};
use crate::formats::native::{Problem, Result, Span};
use crate::picture::scene::Pointer;
use crate::playback::{Player, Position, Recording, StepSize, Stop, matrix};
use crate::report::compare;
use crate::search::{Answer, Search, Variant};
use crate::words::{counted, grouped};

const MAX_SCENES: usize = 300;
/// A scene's words. This is ten full screens.
const MAX_CHARACTERS: usize = 20_000;
const MAX_PRESSES: usize = 3_000;
/// The events of all the searches together. Brute force has about 7 million when it gives up.
const MAX_EVENTS: usize = 20_000_000;
/// A comparison records nothing, so it counts for less than the searches that it runs.
const EVENTS_IN_A_COMPARISON: usize = 500_000;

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
    /// Scenes with the same board and search share a recording.
    recordings: Vec<Arc<Recording>>,
    // How much of each limit the scenes so far have used.
    events: usize,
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
            if self.events > MAX_EVENTS || self.presses > MAX_PRESSES {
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
            self.illustration(&settings).map(Some)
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

    fn illustration(&mut self, settings: &Settings<'_>) -> Result<Illustration> {
        let board = board::build(settings, self.folder)?;
        let Given { value: view, span } = settings.view.unwrap_or(Given {
            value: ViewName::Board,
            span: settings.span,
        });
        let content = match (view, settings.line_about_a_search()) {
            (ViewName::Board, None) if settings.point.is_none() => {
                Content::Route(Answer::find(&board))
            }
            (ViewName::Tree, _) => Content::Search(self.steps(&board, settings, StepName::End)?),
            (ViewName::Code, _)
            | (ViewName::Board | ViewName::Graph | ViewName::Table, Some(_)) => {
                Content::Search(self.steps(&board, settings, StepName::Number(0))?)
            }
            (_, None) => Content::Nothing,
            (ViewName::Matrix(_) | ViewName::Compare, Some(line)) => {
                let cause =
                    "this line is about a search, and the view on line {earlier} shows none";
                return Err(Problem::at(line, cause)
                    .after(span)
                    .help("remove one of them"));
            }
        };
        let view = self.view(view, &board, span)?;
        let usual_panel = match &content {
            Content::Search(steps) => Panel::usual(&view, steps.size),
            Content::Nothing | Content::Route(_) => Panel::default(),
        };
        Ok(Illustration {
            pointer: settings
                .point
                .map(|it| pointer(it, &board, &view))
                .transpose()?,
            panel: settings.panel.map_or(usual_panel, |it| it.value),
            held_back: HeldBack {
                answer: settings.hide_answer.is_some(),
                caption: settings.hide_caption.is_some(),
                question: settings.hide_question.is_some(),
            },
            board,
            content,
            view,
        })
    }

    fn view(&mut self, name: ViewName, board: &Board, span: Span) -> Result<View> {
        Ok(match name {
            ViewName::Board => View::Board,
            ViewName::Graph => View::Graph,
            ViewName::Table => View::Table,
            ViewName::Code => View::Code,
            ViewName::Tree => View::Tree,
            ViewName::Matrix(square) => View::Matrix(matrix_square(board, square, span)?),
            ViewName::Compare => {
                self.count_events(EVENTS_IN_A_COMPARISON, span)?;
                let attempts = Variant::COMPARED.map(|variant| variant.attempt(board));
                View::Compare(compare::table(board, &attempts))
            }
        })
    }

    /// `usual` is the step that a scene shows if it names none.
    fn steps(
        &mut self,
        board: &Board,
        settings: &Settings<'_>,
        usual: StepName,
    ) -> Result<SearchSteps> {
        let search = Search {
            variant: settings.search.map(|it| it.value).unwrap_or_default(),
            costs: settings.cost.map(|it| it.value).unwrap_or_default(),
        };
        let recording = self.recording(board, search, settings.span)?;
        let mut player = Player::new(Arc::clone(&recording));
        set_step_size(&mut player, settings.by)?;

        let (first, last) = settings.steps.map_or((usual, usual), |it| it.value);
        let span = settings.steps.map_or(settings.span, |it| it.span);
        let (first, last) = (
            position(&player, first, span)?,
            position(&player, last, span)?,
        );
        let is_by_line = settings.by.is_some_and(|by| by.value == Pace::LineOfCode);
        let stops = |player: &Player, first, last| -> Vec<Stop> {
            let most = MAX_PRESSES + 1;
            match is_by_line {
                true => player.line_stops(first, last).take(most).collect(),
                false => player
                    .presses(first, last)
                    .take(most)
                    .map(Stop::after)
                    .collect(),
            }
        };

        // While the answer is hidden, the player stops short of the step that gives it away.
        player.hide_answer(settings.hide_answer.is_some());
        player.go_to(last);
        let last_shown = player.position();
        let with_answer = match settings.answer_at {
            None => stops(&player, last, last).pop(),
            Some(Given { value, span }) => match value {
                AnswerAt::Step(step) => Some(Stop::after(position(&player, step, span)?)),
                AnswerAt::Next => player
                    .presses(last_shown, player.last_position())
                    .nth(1)
                    .map(Stop::after),
            },
        };
        Ok(SearchSteps {
            stops: stops(&player, first.min(last_shown), last_shown),
            size: player.size(),
            recording,
            with_answer: with_answer.unwrap_or(Stop::after(last)),
        })
    }

    fn recording(&mut self, board: &Board, search: Search, span: Span) -> Result<Arc<Recording>> {
        let is_same = |it: &&Arc<Recording>| it.search() == search && it.board() == board;
        if let Some(recording) = self.recordings.iter().find(is_same) {
            return Ok(Arc::clone(recording));
        }
        // Counting is much quicker than recording, and takes no memory.
        let mut events = 0;
        search.run(board, |_| events += 1);
        self.count_events(events, span)?;
        let recording = Arc::new(Recording::of(board, search));
        self.recordings.push(Arc::clone(&recording));
        Ok(recording)
    }

    fn count_events(&mut self, events: usize, span: Span) -> Result<()> {
        self.events += events;
        if self.events > MAX_EVENTS {
            let most = grouped(MAX_EVENTS as u64);
            let cause = format!("the searches up to here try over {most} rolls and squares");
            return Err(Problem::at(span, cause).help("use smaller boards, or fewer of them"));
        }
        Ok(())
    }
}

fn set_step_size(player: &mut Player, by: Option<Given<Pace>>) -> Result<()> {
    let Some(Given { value: pace, span }) = by else {
        player.set_size(StepSize::Square);
        return Ok(());
    };
    player.set_size(match pace {
        Pace::LineOfCode => StepSize::Roll,
        Pace::Step(size) => size,
    });
    let unit = match pace {
        Pace::LineOfCode if !player.can_go_by_line() => "line",
        Pace::Step(StepSize::Layer) if player.size() == StepSize::Square => "layer",
        _ => return Ok(()),
    };
    let search = player.search().variant.name();
    let cause = format!("`search {search}` does not go a {unit} at a time");
    Err(Problem::at(span, cause).help("write `by square` or `by roll`"))
}

fn pointer(given: Given<Pointed>, board: &Board, view: &View) -> Result<Pointer> {
    let (Pointed { square, roll }, span) = (given.value, given.span);
    if matches!(view, View::Tree | View::Matrix(_) | View::Compare(_)) {
        let cause = "only the board, the graph and the table can be pointed at";
        return Err(Problem::at(span, cause));
    }
    if square != board.start() {
        let is_on_board = board.rules().check_square(square);
        is_on_board.map_err(|error| Problem::at(span, error))?;
    }
    let Some(roll) = roll else {
        return Ok(Pointer::Square(square));
    };
    let no_throw = || {
        Problem::at(
            span,
            format!("square {square} has no throw with a roll of {roll}"),
        )
    };
    board
        .throw(square, roll)
        .map(Pointer::Throw)
        .ok_or_else(no_throw)
}

fn position(player: &Player, step: StepName, span: Span) -> Result<Position> {
    let StepName::Number(step) = step else {
        return Ok(player.last_position());
    };
    player.position_of_step(step).ok_or_else(|| {
        let last = player.last_step();
        let squares = counted(last, "square");
        let cause = format!("there is no step {step}: the search takes out {squares}");
        Problem::at(span, cause).help(format!("use a step up to {last}, or `end`"))
    })
}

fn matrix_square(board: &Board, square: Option<Square>, span: Span) -> Result<Square> {
    if matrix::side(board).is_none() {
        let cause = "only a board with as many rows as columns has a matrix";
        return Err(Problem::at(span, cause));
    }
    let square = square.unwrap_or(1);
    let is_on_board = board.rules().check_square(square);
    is_on_board.map_err(|error| Problem::at(span, error))?;
    Ok(square)
}
