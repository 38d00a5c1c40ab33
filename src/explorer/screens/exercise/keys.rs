//! The keys of the exercise's screen. Those that step are the search screen's.

use super::ExerciseScreen;
use crate::exercise::{LessonScene, Part, Replay};
use crate::explorer::popups::{Sheet, step_round};
use crate::explorer::screens::board::commands;
use crate::explorer::screens::{lesson as lesson_screen, search};
use crate::explorer::session::keys::Group::{Edit, Move, Step, Understand};
use crate::explorer::session::keys::Secrecy::Safe;
use crate::explorer::session::keys::{HasKeys, KeyTable};
use crate::explorer::session::{Screen, Session};
use crate::lesson::{self, Cue};
use crate::search::{Search, Variant};
use crate::words::printable;

/// A sheet shows this many lines of what the program printed.
const MOST_LINES_PRINTED: usize = 500;

type Keys = KeyTable<ExerciseScreen>;

impl HasKeys for ExerciseScreen {
    fn keys(&self, keys: &mut Keys, session: &Session) {
        let replay = self.replay(session);
        add_stepping_keys(keys, replay.is_some());
        self.add_choosing_keys(keys);
        self.add_understanding_keys(keys, replay);
        self.add_editing_keys(keys);
        if replay.is_some() {
            (self.autoplay).add_keys(keys, |screen| &mut screen.autoplay, Self::play_or_pause);
        }
        keys.add_general(true);
    }

    /// With no message to show, the status line gives the step's own sentence.
    fn before_key(&mut self, session: &mut Session) {
        session.say("");
    }
}

fn add_stepping_keys(keys: &mut Keys, has_steps: bool) {
    let to = |position: fn(&Replay) -> usize| {
        move |screen: &mut ExerciseScreen, _: &mut Session| screen.go_to(position)
    };
    keys.add("← h PgUp", Safe, to(|it| it.position().saturating_sub(1)))
        .help(Step, "← →", "step; so do PgUp, PgDn")
        .hint_if(has_steps, "←→", "step");
    keys.add("→ l PgDn", Safe, to(|it| it.position() + 1));
    keys.add("Home", Safe, to(|_| 0))
        .help(Step, "Home End", "first step, last step");
    keys.add("End", Safe, to(Replay::last));
}

impl ExerciseScreen {
    fn add_choosing_keys(&self, keys: &mut Keys) {
        let parts = self.results().map_or(0, |results| results.parts.len());
        let choose = |by| {
            move |screen: &mut Self, session: &mut Session| {
                if parts > 1 {
                    screen.choose(step_round(screen.chosen, by, parts), session);
                }
            }
        };
        keys.add("↑ k", Safe, choose(-1))
            .help(Move, "↑ ↓", "choose a part")
            .hint_if(parts > 1, "↑↓", "part");
        keys.add("↓ j", Safe, choose(1));
    }

    fn add_understanding_keys(&self, keys: &mut Keys, replay: Option<&Replay>) {
        let fails = self.part().is_some_and(|part| part.verdict.is_failure());
        let fails_here = replay.is_some_and(|it| it.first_wrong().is_some());
        let is_at_the_fault = replay.is_some_and(Replay::is_at_the_fault);
        keys.add("f", Safe, Self::go_to_the_fault)
            .help(Understand, "f", "where it first goes wrong")
            .hint_if(
                (fails || fails_here) && !is_at_the_fault,
                "f",
                "first failure",
            )
            .essential(true);
        keys.add("e", Safe, Self::explain)
            .help(Understand, "e", "explain, with its prints")
            .hint_if(replay.is_some() || self.error.is_some(), "e", "explain");

        let diagnosis = replay.and_then(|it| it.example().diagnosis.as_ref());
        let scene = diagnosis.and_then(|it| it.bug.scene);
        keys.add("L", Safe, move |_, session| open_lesson(scene, session))
            .help(Understand, "L", "the lesson; L comes back")
            .hint_if(scene.is_some(), "L", "lesson");
        let has_costs = self.part().is_some_and(|it| it.part == Part::LeastCost);
        keys.add("b", Safe, move |screen, session| {
            screen.watch_ours(has_costs, session)
        })
        .help(Understand, "b", "watch a right search here")
        .hint_if(
            self.shows_open_board(),
            "b",
            if has_costs { "Dijkstra" } else { "BFS" },
        );
    }

    fn add_editing_keys(&self, keys: &mut Keys) {
        keys.add_typed("0-9 :", Safe, |screen, session, key| {
            if screen.has_a_board(session) {
                let guidance = "Two numbers, such as 3 12, add a jump, and your code runs again";
                commands::prompt(key, Self::show_step).ask(guidance, session);
            }
        })
        .help(Edit, "3 12 Enter", "add a jump, and run again")
        .help(Edit, ":grid 6x6", "change the size")
        .help(Step, ":step 7", "go to a step")
        .hint_if(self.shows_open_board(), "3 12", "add a jump");
        keys.add("u", Safe, |_, session| session.undo())
            .help(Edit, "u U", "undo, redo");
        keys.add("U", Safe, |_, session| session.redo());
    }

    /// Says so if there is none.
    fn has_a_board(&self, session: &mut Session) -> bool {
        if !self.shows_open_board() {
            session.warn("That needs a board, and none is showing");
        }
        self.shows_open_board()
    }

    fn play_or_pause(&mut self) {
        let was_playing = self.autoplay.is_playing;
        self.go_to(|replay| match replay.position() {
            position if position == replay.last() && !was_playing => 0,
            position => position,
        });
        self.autoplay.is_playing = !was_playing;
    }

    /// Steps are numbered from 1, as calls are.
    fn show_step(&mut self, step: usize, session: &mut Session) {
        self.go_to(|_| step.saturating_sub(1));
        session.say("");
    }

    fn go_to_the_fault(&mut self, session: &mut Session) {
        match self.replay(session).and_then(Replay::first_wrong) {
            Some(position) => self.go_to(|_| position),
            None if self.part().is_some_and(|it| it.verdict.is_failure()) => {
                self.show_the_failure(session);
            }
            None => session.say("Nothing has gone wrong in this part"),
        }
    }

    fn explain(&mut self, session: &mut Session) {
        let paragraphs = match (&self.error, self.part().zip(self.replay(session))) {
            (Some(error), _) => error.to_string().lines().map(printable).collect(),
            (None, Some((part, replay))) => {
                let printed = replay.example().printed_lines(MOST_LINES_PRINTED);
                let mut paragraphs = part.explain(replay.example());
                if !printed.is_empty() {
                    paragraphs.extend(["", "It printed:"].map(String::from));
                }
                [paragraphs, printed].concat()
            }
            (None, None) => return session.say("There is nothing to explain yet"),
        };
        session.open(Sheet::of_text("What happened", paragraphs));
    }

    fn watch_ours(&self, has_costs: bool, session: &mut Session) {
        let search = has_costs.then_some(Search {
            variant: Variant::Dijkstra,
            costs: self.costs,
        });
        if self.has_a_board(session) {
            search::start(None, search, |_, _| {}, session);
        }
    }
}

fn open_lesson(scene: Option<LessonScene>, session: &mut Session) {
    let Some(scene) = scene else {
        return lesson_screen::choose_lesson(session);
    };
    let (name, heading) = scene.place();
    match lesson::open_built_in(name.name()) {
        Ok(file) => {
            let index = file.lesson.headings().position(|it| it == heading);
            lesson_screen::start(file.lesson, Cue::start_of(index.unwrap_or(0)), session);
            session.say("L goes back to your program");
        }
        Err(error) => session.warn(error.to_string()),
    }
}
