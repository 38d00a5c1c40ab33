//! In the built-in lessons, no caption or mark gives an answer before its press.

use super::facts::waiting;
use super::*;
use crate::picture::scene::{Scene, Subject};
use crate::playback::{Event, RollOutcome};

/// Whether a figure shows the answer to its scene's question.
type GivesAway = fn(&Figure<'_>) -> bool;

fn has_seen(figure: &Figure<'_>, square: u32) -> bool {
    figure.player().unwrap().known_of(square).is_some()
}

fn marks(figure: &Figure<'_>, outcome: RollOutcome) -> bool {
    let (Picture::Board(scene) | Picture::Graph(scene)) = figure.picture() else {
        return false;
    };
    scene.rolls_of_step().iter().any(|it| it.outcome == outcome)
}

fn shows_route(figure: &Figure<'_>) -> bool {
    let is_drawn = match figure.picture() {
        Picture::Board(Scene { subject, .. }) => matches!(subject, Subject::Route(_)),
        _ => false,
    };
    let is_walked = figure
        .player()
        .is_some_and(|it| !it.walked_back().is_empty());
    is_drawn
        || is_walked
        || figure.caption().contains("Shortest: ") && !figure.caption().ends_with('?')
}

/// Each scene whose picture changes with its answer has a row here.
fn secret(lesson: &str, heading: &str) -> GivesAway {
    match (lesson, heading) {
        (_, "Predict" | "The fewest throws" | "Why not be greedy?" | "Can a snake help?")
        | (_, "Walking back" | "Fewest is not cheapest") => shows_route,
        (_, "Is the stack right?") => |figure| {
            let player = figure.player().unwrap();
            shows_route(figure) || has_seen(figure, 16) || player.missed_square().is_some()
        },
        (_, "How can we be sure?") => |figure| has_seen(figure, 2),
        ("bfs", "Your turn") => |figure| has_seen(figure, 14),
        (_, "dist and parent") => |figure| has_seen(figure, 16),
        ("dijkstra", "Your turn") => |figure| has_seen(figure, 25),
        (_, "A snake is an edge too" | "BFS keeps the first way") => {
            |it| marks(it, RollOutcome::Seen)
        }
        (_, "Marking too late") => |figure| marks(figure, RollOutcome::Again),
        (_, "Relaxing an edge") => |figure| marks(figure, RollOutcome::Cheaper),
        (_, "A stack in place of the queue") => |figure| figure.player().unwrap().focus() == 7,
        (_, "No route") => |figure| waiting(figure.player().unwrap()).is_empty(),
        (_, "Relaxing, in the table") => |it| it.player().unwrap().known_of(12).unwrap().dist == 6,
        (_, "Stale entries") => |it| matches!(it.player().unwrap().event(), Event::Stale(_)),
        (_, "The board in a program" | "What a cell holds") => |it| !it.working().is_empty(),
        _ => panic!("what must `{heading}` keep secret?"),
    }
}

/// Every run of four words, in small letters and with no punctuation.
fn phrases(text: &str) -> Vec<String> {
    let text = text.to_lowercase();
    let words = text.split(|letter: char| !letter.is_alphanumeric());
    let words = Vec::from_iter(words.filter(|word| !word.is_empty()));
    words.windows(4).map(|run| run.join(" ")).collect()
}

#[test]
fn nothing_answers_a_question_before_its_press() {
    for built_in in BUILT_IN {
        let lesson = parse(built_in.text);
        for (index, scene) in lesson.scenes.iter().enumerate() {
            let figure = |press| {
                lesson
                    .show(Cue {
                        scene: index,
                        press,
                    })
                    .figure
            };
            let Some(answered) = figure(scene.last_press()).filter(|_| !scene.answer.is_empty())
            else {
                continue;
            };
            let earlier = Vec::from_iter((0..scene.last_press()).filter_map(figure));
            let answer: String = scene.answer.iter().map(TextBlock::plain_text).collect();
            for caption in earlier.iter().map(Figure::caption) {
                let is_in_answer = |phrase| phrases(&answer).contains(phrase);
                let says_too_much = phrases(&caption).iter().any(is_in_answer);
                assert!(
                    !says_too_much && !caption.contains("rule first fails"),
                    "{}: {caption}",
                    scene.heading
                );
            }

            let state = |it: &Figure<'_>| (it.player().map(Player::position), it.is_answer_hidden);
            if state(earlier.last().unwrap()) != state(&answered) {
                let gives_away = secret(built_in.name, &scene.heading);
                assert!(!earlier.iter().any(gives_away), "{}", scene.heading);
                assert!(gives_away(&answered), "{} never shows it", scene.heading);
            }
        }
    }
}

#[test]
fn a_question_about_several_steps_waits_for_the_last() {
    for lesson in BUILT_IN.map(|built_in| parse(built_in.text)) {
        for shown in lesson.cues().map(|cue| lesson.show(cue)) {
            let has_steps_left = shown.next == NextPress::Step;
            assert!(
                !has_steps_left || shown.question.is_empty(),
                "{}",
                shown.heading
            );
        }
    }
}
