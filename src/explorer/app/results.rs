//! What happens when a job comes back.

use std::sync::Arc;

use super::modes::lesson::Lesson;
use super::modes::tree::Tree;
use super::popups::question::Question;
use super::{Mode, Next, Popup, Shared, Sheet};
use crate::explorer::jobs::{JobId, Output};

impl Shared {
    pub fn receive(&mut self, id: JobId, output: Output, mode: &mut Mode) -> Next {
        if !self.tickets.hand_in(id) {
            self.free(output);
            return Next::Stay;
        }
        match output {
            Output::Answer(answer) => self.solution.answer = Some(Arc::new(answer)),
            Output::Distances(distances) => self.solution.distances = Some(Arc::new(distances)),
            Output::Mean(mean) => self.solution.mean = Some(mean),
            Output::Without(square, figures) => self.solution.without = Some((square, figures)),
            Output::Rescued(failure) => self.finish_rescuing(failure),
            Output::Rescues(found) => self.receive_rescues(found),
            Output::Crashed => self.warn("That failed because of a bug"),
            Output::Done(message) => self.say(message),
            Output::Built(index, editor) => self.show_board(index, Some(*editor)),
            Output::Failed(reason) => self.warn(reason),
            Output::Lesson { player, has_moved } => match mode {
                Mode::Lesson(lesson) => lesson.replace_player(player, has_moved, self),
                _ => return Next::Mode(Mode::Lesson(Lesson::new(player, self))),
            },
            Output::Tree(player) => {
                return Next::Mode(Mode::Tree(Tree {
                    player,
                    selected: None,
                }));
            }
            Output::Text(title, lines) => {
                return Next::Popup(Popup::Sheet(Sheet::new(title, lines)));
            }
            Output::Comparison(lines) => {
                return Next::Popup(Popup::Sheet(Sheet::comparison(lines)));
            }
            Output::Made(document, greeting) => return self.bring_in(*document, greeting),
            Output::Opened(document) => return self.open(*document),
            Output::PairsOffered(offer) => {
                return Next::Popup(Popup::Question(Question::ReadAsPairs(offer)));
            }
            Output::Recovered(recovery) => return self.receive_recovery(recovery),
            Output::Saved(outcome) => return self.finish_save(*outcome),
        }
        Next::Stay
    }
}
