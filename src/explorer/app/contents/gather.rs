//! Gathers a frame's contents from the app's state.
//!
//! A hidden answer is left out here, so no mistake in drawing can reveal it.

use super::{AnswerState, Contents, Facts, Panel, PopupContents, Title, TreeContents};
use crate::explorer::app::modes::turn::YourTurn;
use crate::explorer::app::modes::walk::Walk;
use crate::explorer::app::popups::picker;
use crate::explorer::app::{Activity, App, Hint, Mode, Popup, Shared, Tone, help};
use crate::picture::scene::{Scene, Subject, Token};
use crate::words::{joined, printable};

impl App {
    /// `spinner_turns` is given once a job has run for long enough to be worth a spinner.
    pub fn contents(&self, spinner_turns: Option<usize>) -> Contents<'_> {
        let document = self.shared.document();
        let title = Title {
            name: &document.opened().name,
            number: document.index() + 1,
            boards: document.boards(),
            is_unsaved: document.is_unsaved(),
        };
        let (scene, panel) = self.scene_and_panel();
        let (status, tone) = self.status();
        let prompt = match &self.popup {
            Some(Popup::Prompt(prompt)) => Some((prompt.label(), &prompt.input)),
            Some(Popup::Picker(picker)) => Some(("Open:", &picker.input)),
            Some(Popup::Sheet(_) | Popup::Question(_) | Popup::SearchMenu(_)) | None => None,
        };
        Contents {
            title,
            scene,
            tree: self.tree(),
            shows_matrix: self.shared.shows_matrix()
                && matches!(self.mode, Mode::Explore | Mode::Carry(_)),
            panel,
            status,
            tone,
            prompt,
            popup: self.popup_contents(),
            hints: self.hints(),
            spinner: self.activity().zip(spinner_turns),
        }
    }

    fn scene_and_panel(&self) -> (Scene<'_>, Panel<'_>) {
        let carried_from = match &self.mode {
            Mode::Explore => None,
            Mode::Walk(walk) => return walk_scene_and_panel(&self.shared, walk),
            Mode::Carry(carry) => Some(carry.from),
            Mode::Turn(turn) => return turn_scene_and_panel(&self.shared, turn),
            Mode::Tree(tree) => {
                return (
                    Scene::new(tree.player.board(), Subject::Search(&tree.player)),
                    Panel::None,
                );
            }
            // Until the edited board has been searched, the old search must not be shown.
            Mode::Lesson(lesson) if lesson.is_outdated(&self.shared) => None,
            Mode::Lesson(lesson) => {
                let player = &lesson.player;
                let scene = Scene::new(player.board(), Subject::Search(player));
                return (
                    scene,
                    Panel::Lesson {
                        player,
                        steps_a_second: lesson.steps_a_second(),
                    },
                );
            }
        };
        let facts = facts(&self.shared);
        let mut scene = explorer_scene(&self.shared, &facts);
        scene.far_jumps.extend(carried_from);
        (scene, Panel::Explorer(facts))
    }

    fn tree(&self) -> Option<TreeContents<'_>> {
        match &self.mode {
            Mode::Tree(tree) => Some(TreeContents {
                player: &tree.player,
                selected: tree.selected,
            }),
            Mode::Lesson(lesson) if lesson.shows_tree && !lesson.is_outdated(&self.shared) => {
                Some(TreeContents {
                    player: &lesson.player,
                    selected: lesson.selected,
                })
            }
            _ => None,
        }
    }

    fn status(&self) -> (String, Tone) {
        if let Some(Popup::Question(question)) = &self.popup {
            let sentences = [question.wording(&self.shared)]
                .into_iter()
                .chain(self.shared.notice.clone());
            return (printable(&joined(sentences, " ")), Tone::Warning);
        }
        if let Some(notice) = &self.shared.notice {
            return (printable(notice), Tone::Plain);
        }
        let text = self.shared.status_text();
        match &self.mode {
            Mode::Lesson(lesson) if text.is_empty() && !lesson.is_outdated(&self.shared) => {
                (lesson.player.sentence(), Tone::Plain)
            }
            Mode::Tree(tree) if self.shared.status.tone == Tone::Plain => {
                (tree.sentence(), Tone::Plain)
            }
            Mode::Turn(turn) if turn.has_finished(&self.shared) => {
                (turn.verdict(&self.shared), Tone::Plain)
            }
            Mode::Walk(walk) => (walk.sentence(), Tone::Plain),
            _ => (text, self.shared.status.tone),
        }
    }

    fn popup_contents(&self) -> Option<PopupContents<'_>> {
        match self.popup.as_ref()? {
            Popup::Sheet(sheet) => Some(PopupContents::Sheet(sheet)),
            Popup::SearchMenu(menu) => Some(PopupContents::SearchMenu(menu.chosen)),
            Popup::Picker(picker) => {
                let chosen = picker.input.value().is_empty().then_some(picker.chosen);
                Some(PopupContents::Picker {
                    boards: picker::choices(&self.shared),
                    chosen,
                })
            }
            Popup::Prompt(_) | Popup::Question(_) => None,
        }
    }

    fn activity(&self) -> Option<Activity> {
        let mut activity = self.shared.tickets.activity()?;
        // Anywhere else, Esc closes the popup or ends the mode.
        activity.can_be_cancelled &= matches!((&self.mode, &self.popup), (Mode::Explore, None));
        Some(activity)
    }

    fn hints(&self) -> Vec<Hint> {
        let own = match &self.popup {
            Some(popup) => popup.hints(&self.shared),
            None => self.mode.hints(&self.shared),
        };
        let mut general = help::all_hints(self.general_keys());
        // The lesson has more keys to offer than fit, and Esc is its way out.
        if matches!((&self.mode, &self.popup), (Mode::Lesson(_), None)) {
            general.retain(|hint| hint.key != "q");
        }
        [own, general].concat()
    }
}

/// The facts that give nothing away.
fn facts_without_answer(shared: &Shared) -> Facts<'_> {
    Facts {
        board: shared.board(),
        is_matrix: shared.document().is_matrix(),
        roll: None,
        game: None,
        cursor: shared.cursor.square,
        throw_in_view: shared.cursor.throw,
        answer: AnswerState::Hidden,
        distances: None,
        mean: None,
        without: None,
    }
}

fn facts(shared: &Shared) -> Facts<'_> {
    let mut facts = facts_without_answer(shared);
    if !shared.is_hidden {
        let solution = &shared.solution;
        facts.answer = solution
            .answer
            .as_deref()
            .map_or(AnswerState::Pending, AnswerState::Known);
        facts.distances = solution.distances.as_deref();
        facts.mean = solution.mean;
        facts.without = solution.figures_without(facts.cursor);
    }
    facts
}

fn explorer_scene<'a>(shared: &Shared, facts: &Facts<'a>) -> Scene<'a> {
    let subject = match (facts.answer.known(), facts.distances, shared.distances) {
        (None, _, _) if shared.is_hidden => Subject::Nothing,
        (None, _, _) => Subject::Unsolved,
        (Some(answer), Some(distances), Some(direction)) => {
            Subject::Distances(answer, distances, direction)
        }
        (Some(answer), _, _) => Subject::Route(answer),
    };
    let mut scene = Scene::new(facts.board, subject);
    scene.cursor = Some(facts.cursor);
    if let Some(answer) = facts.answer.known() {
        let throw = shared.cursor.throw_in(answer.route().throws());
        scene.far_jumps.extend(throw.map(|throw| throw.landed));
    }
    scene
}

fn walk_scene_and_panel<'a>(shared: &'a Shared, walk: &Walk) -> (Scene<'a>, Panel<'a>) {
    let facts = Facts {
        roll: Some(walk.roll()),
        throw_in_view: walk.throw_number(),
        ..facts(shared)
    };
    let subject = facts
        .answer
        .known()
        .map_or(Subject::Unsolved, Subject::Route);
    let mut scene = Scene::new(facts.board, subject);
    scene.token = Some(walk.token());
    (scene, Panel::Explorer(facts))
}

fn turn_scene_and_panel<'a>(shared: &'a Shared, turn: &'a YourTurn) -> (Scene<'a>, Panel<'a>) {
    let square = turn.square(shared);
    let mut facts = facts_without_answer(shared);
    facts.game = Some(&turn.throws);
    facts.cursor = square;
    facts.throw_in_view = turn.throws.len();
    if turn.has_finished(shared) {
        facts.answer = self::facts(shared).answer;
    }
    let mut scene = Scene::new(facts.board, Subject::Game(&turn.throws));
    scene.token = Some(Token::On(square));
    (scene, Panel::Explorer(facts))
}
