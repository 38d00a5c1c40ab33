//! Makes a scene's illustration from its settings: builds its board and runs its search.

use std::path::Path;
use std::sync::Arc;

use super::board;
use super::figure::{Panel, View};
use super::illustration::{Content, HeldBack, Illustration, SearchSteps};
use super::settings::{AnswerAt, Given, Pace, Pointed, Settings, StepName, ViewName};
use crate::board::{Board, Square};
use crate::formats::native::{Problem, Result, Span};
use crate::picture::scene::Pointer;
use crate::playback::{Player, Position, Recording, StepSize, Stop, matrix};
use crate::report::compare;
use crate::search::{Answer, Search, Variant};
use crate::words::{counted, grouped};

/// Those of a whole lesson. No scene's steps are listed beyond this.
pub const MAX_PRESSES: usize = 3_000;
/// The events of all the searches together. Brute force has about 7 million when it gives up.
const MAX_EVENTS: usize = 20_000_000;
/// A comparison records nothing, so it counts for less than the searches that it runs.
const EVENTS_IN_A_COMPARISON: usize = 500_000;

#[derive(Default)]
pub struct Illustrator {
    /// Scenes with the same board and search share a recording.
    recordings: Vec<Arc<Recording>>,
    /// How much of the limit the scenes so far have used.
    events: usize,
}

impl Illustrator {
    pub fn is_past_its_limit(&self) -> bool {
        self.events > MAX_EVENTS
    }

    /// `folder` is where the lesson's own board files are.
    pub fn illustration(
        &mut self,
        settings: &Settings<'_>,
        folder: Option<&Path>,
    ) -> Result<Illustration> {
        let board = board::build(settings, folder)?;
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

        // While the answer is hidden, the player stops short of the step that gives it away.
        player.hide_answer(settings.hide_answer.is_some());
        player.go_to(last);
        let last_shown = player.position();
        let with_answer = match settings.answer_at {
            None => stops(&player, settings, last, last).pop(),
            Some(answer_at) => answer_stop(&player, answer_at)?,
        };
        Ok(SearchSteps {
            stops: stops(&player, settings, first.min(last_shown), last_shown),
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
        if self.is_past_its_limit() {
            let most = grouped(MAX_EVENTS as u64);
            let cause = format!("the searches up to here try over {most} rolls and squares");
            return Err(Problem::at(span, cause).help("use smaller boards, or fewer of them"));
        }
        Ok(())
    }
}

/// Where each press stops, from `first` to `last`.
fn stops(player: &Player, settings: &Settings<'_>, first: Position, last: Position) -> Vec<Stop> {
    let most = MAX_PRESSES + 1;
    if settings.by.is_some_and(|by| by.value == Pace::LineOfCode) {
        return player.line_stops(first, last).take(most).collect();
    }
    let positions = player.presses(first, last).take(most);
    positions.map(Stop::after).collect()
}

/// Where `answer at` takes a player that stands at the scene's last step. At the end of the
/// search, there is no next step.
fn answer_stop(player: &Player, answer_at: Given<AnswerAt>) -> Result<Option<Stop>> {
    let (here, end) = (player.position(), player.last_position());
    let target = match answer_at.value {
        AnswerAt::Step(step) => Some(position(player, step, answer_at.span)?),
        AnswerAt::Next => player.presses(here, end).nth(1),
    };
    Ok(target.map(Stop::after))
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
