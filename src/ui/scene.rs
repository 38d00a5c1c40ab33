//! What each square has to say: its highlight and its mark. Drawing comes later.

use ratatui::style::Style;

use super::Theme;
use crate::app::lesson::{Lesson, Snapshot, SquareState};
use crate::app::{App, Distances};
use crate::board::{Jump, Square};
use crate::editor::{Shown, Survey};
use crate::search::Visited;

#[derive(Debug, Clone, Default)]
pub struct Look {
    /// `None` for an ordinary square.
    pub highlight: Option<Style>,
    /// `#3`, `*`, `(2)` and the like.
    pub mark: String,
    pub has_cursor: bool,
}

pub enum Scene<'a> {
    /// With `shown` absent, the answer is hidden.
    Explorer {
        app: &'a App,
        shown: Option<&'a Shown>,
        survey: Option<&'a Survey>,
    },
    Lesson {
        lesson: &'a Lesson,
        now: Snapshot,
    },
}

impl<'a> Scene<'a> {
    pub fn of(app: &'a App) -> Self {
        if let Some(lesson) = app.mode.lesson() {
            let mut now = lesson.snapshot(app.board());
            now.throw = now.throw.filter(|_| !lesson.is_summing_up(&now));
            return Self::Lesson { lesson, now };
        }
        // Nothing below here can show what it was never given.
        let editor = Some(app.editor()).filter(|_| !app.is_hidden);
        Self::Explorer {
            app,
            shown: editor.map(|editor| editor.shown()),
            survey: editor.and_then(|editor| editor.survey_if_ready()),
        }
    }

    pub fn focus(&self) -> Square {
        match self {
            Self::Explorer { app, .. } => app.cursor,
            Self::Lesson { lesson, now } => lesson.focus(now),
        }
    }

    pub fn look(&self, square: Square, theme: &Theme) -> Look {
        let (highlight, mark) = match self {
            Self::Explorer { app, shown, survey } => {
                explorer_look(square, app, *shown, *survey, theme)
            }
            Self::Lesson { lesson, now } => lesson_look(square, lesson, now, theme),
        };
        let has_cursor = matches!(self, Self::Explorer { app, .. } if app.cursor == square);
        Look {
            highlight: if has_cursor {
                Some(theme.cursor)
            } else {
                highlight
            },
            mark,
            has_cursor,
        }
    }

    pub fn is_on_route(&self, jump: Jump) -> bool {
        match self {
            Self::Explorer { shown, .. } => {
                shown.is_some_and(|shown| shown.marks.landing_on(jump.from).is_some())
            }
            Self::Lesson { lesson, now } => lesson.lit_jumps_from(jump.from, now),
        }
    }

    /// Whether the jump is the one being looked at.
    pub fn is_in_focus(&self, jump: Jump) -> bool {
        match self {
            Self::Explorer { app, .. } => [jump.from, jump.to].contains(&app.cursor),
            Self::Lesson { now, .. } => now
                .throw
                .is_some_and(|(throw, _)| throw.landed == jump.from),
        }
    }

    /// The starts of jumps that should be drawn however far away they are.
    pub fn far_jumps(&self) -> Vec<Square> {
        match self {
            Self::Explorer { app, shown, .. } => {
                let throw =
                    shown.and_then(|shown| shown.route().throws().get(app.focus.checked_sub(1)?));
                app.mode
                    .carry()
                    .map(|carry| carry.from)
                    .into_iter()
                    .chain(throw.map(|throw| throw.landed))
                    .collect()
            }
            Self::Lesson { now, .. } => Vec::from_iter(now.throw.map(|(throw, _)| throw.landed)),
        }
    }
}

fn explorer_look(
    square: Square,
    app: &App,
    shown: Option<&Shown>,
    survey: Option<&Survey>,
    theme: &Theme,
) -> (Option<Style>, String) {
    let Some(shown) = shown else {
        return (None, String::new());
    };
    let visited = shown.marks.at(square);
    if let Some((distances, survey)) = app.distances.zip(survey) {
        let throws = match distances {
            Distances::FromStart => survey.tree.throws_to(square),
            Distances::ToFinish => survey.to_finish.throws_from(square),
        };
        let Some(throws) = throws else {
            return (None, "-".into());
        };
        let is_stop = matches!(visited, Some(Visited::Stop(_)));
        return (
            Some(if is_stop {
                theme.stop
            } else {
                theme.layers[throws % 2]
            }),
            format!("={throws}"),
        );
    }
    let is_out_of_reach = shown
        .result
        .as_ref()
        .is_err_and(|dead_end| square > dead_end.furthest + app.board().die());
    match visited {
        Some(Visited::Stop(number)) => (Some(theme.stop), format!("#{number}")),
        _ if square == app.board().start() => (Some(theme.stop), "#0".into()),
        Some(Visited::Landing(_)) => (Some(theme.landing), "*".into()),
        None => (is_out_of_reach.then_some(theme.out_of_reach), String::new()),
    }
}

fn lesson_look(
    square: Square,
    lesson: &Lesson,
    now: &Snapshot,
    theme: &Theme,
) -> (Option<Style>, String) {
    let (state, throws) = lesson.state_of(square, now);
    let is_tried = now
        .throw
        .is_some_and(|(throw, _)| [throw.landed, throw.to].contains(&square));
    let (highlight, mark) = match state {
        SquareState::Unseen if is_tried || lesson.lit_jumps_from(square, now) => {
            (Some(theme.landing), "*".into())
        }
        SquareState::Unseen => (None, String::new()),
        SquareState::Queued => (
            Some(theme.queued[square as usize % 2]),
            format!("({throws})"),
        ),
        SquareState::Expanding => (Some(theme.cursor), format!("<{throws}>")),
        SquareState::Done => (Some(theme.done[square as usize % 2]), format!("={throws}")),
        SquareState::OnRoute => (Some(theme.stop), format!("#{throws}")),
    };
    let is_added = now
        .throw
        .is_some_and(|(throw, is_added)| is_added && throw.to == square);
    match (is_added, is_tried) {
        (true, _) => (Some(theme.stop), mark),
        (_, true) if state != SquareState::Expanding => (Some(theme.landing), mark),
        _ => (highlight, mark),
    }
}
