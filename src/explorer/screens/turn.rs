//! Your turn: a student picks each roll, with the answer hidden until they finish.

use super::board::{Facts, panel};
use crate::board::{Square, Throw};
use crate::explorer::session::keys::Secrecy::Safe;
use crate::explorer::session::keys::{Group, HasKeys, KeyTable, digit_of};
use crate::explorer::session::{Screen, Session};
use crate::explorer::ui::Drawing;
use crate::picture::scene::{Scene, Subject, Token};
use crate::words::{counted, throw_sentence};

#[derive(Default)]
struct TurnScreen {
    throws: Vec<Throw>,
    /// The digits of a roll so far. Only a die of more than nine faces needs several.
    typed: u32,
}

pub fn start(session: &mut Session) {
    let (die, last) = (session.board().die(), session.board().squares());
    let how = if needs_enter(session) {
        format!("Type a roll up to {die}, then Enter")
    } else {
        format!("Press 1 to {die} to pick each roll")
    };
    session.solution.is_stopped = false;
    session.say(format!("{how}. How few throws can take you to {last}?"));
    session.push_screen(TurnScreen::default());
}

fn needs_enter(session: &Session) -> bool {
    session.board().die() > 9
}

impl TurnScreen {
    fn square(&self, session: &Session) -> Square {
        let last_throw = self.throws.last();
        last_throw.map_or(session.board().start(), |throw| throw.to)
    }

    fn has_finished(&self, session: &Session) -> bool {
        self.square(session) == session.board().squares()
    }

    fn type_digit(&mut self, digit: u32, session: &mut Session) {
        self.typed = 10 * self.typed + digit;
        if needs_enter(session) && self.typed <= session.board().die() {
            session.say(format!("Roll {}: Enter throws it", self.typed));
        } else {
            self.roll(session);
        }
    }

    fn roll(&mut self, session: &mut Session) {
        let (roll, from) = (std::mem::take(&mut self.typed), self.square(session));
        let (die, last) = (session.board().die(), session.board().squares());
        if let Some(throw) = session.board().throw(from, roll) {
            self.throws.push(throw);
            session.say(format!("{}.", throw_sentence(throw)));
        } else if (1..=die).contains(&roll) {
            session.warn(format!(
                "From {from}, a roll of {roll} goes past {last}. Pick another"
            ));
        } else {
            session.warn(format!("The die has faces 1 to {die}"));
        }
    }

    fn take_back(&mut self, session: &mut Session) {
        self.typed = 0;
        match self.throws.pop() {
            Some(throw) => session.say(format!(
                "Took back the {}: you are on {} again",
                throw.roll, throw.from
            )),
            None => session.warn("You have not rolled yet"),
        }
    }

    /// How the finished game compares with the best one.
    fn verdict(&self, session: &Session) -> String {
        let took = format!("You took {}", counted(self.throws.len(), "throw"));
        if session.is_hidden {
            return format!("{took}. H compares that with the best.");
        }
        let Some(distances) = &session.solution.distances else {
            return format!("{took}.");
        };
        let (board, to_finish) = (session.board(), &distances.to_finish);
        let best = to_finish.throws_from(board.start());
        let Some((best, detour)) = best.zip(to_finish.first_detour(board, &self.throws)) else {
            return format!("{took}, and that is the best there is.");
        };
        let (taken, better) = (detour.taken, detour.better);
        format!(
            "{took}; the best is {best}. Throw {} lost time: from {}, roll {} to {} beats your {} to {}.",
            detour.number, taken.from, better.roll, better.to, taken.roll, taken.to
        )
    }
}

impl HasKeys for TurnScreen {
    fn keys(&self, keys: &mut KeyTable<Self>, session: &Session) {
        let has_finished = self.has_finished(session);
        keys.add_typed("0-9", Safe, |turn, session, key| {
            turn.type_digit(digit_of(key).unwrap_or_default(), session);
        })
        .help(Group::Move, "1 2 3 …", "pick the next roll")
        .hint_if(!has_finished, "1 2 3 …", "roll");
        if self.typed > 0 {
            keys.add("Enter", Safe, Self::roll).hint("Enter", "throw");
        }
        keys.add("u", Safe, Self::take_back)
            .help(Group::Move, "u", "take a roll back")
            .hint_if(!self.throws.is_empty(), "u", "take back");
        if has_finished {
            keys.add("H", Safe, |_, session| {
                session.is_hidden = !session.is_hidden
            })
            .hint_if(session.is_hidden, "H", "reveal");
        }
        keys.add("Esc y", Safe, |_, session| {
            session.say("");
            session.pop_screen();
        })
        .help(Group::Move, "Esc", "back to the board")
        .hint("Esc", "back")
        .essential(true);
        keys.add_general(true);
    }
}

impl Screen for TurnScreen {
    fn drawing<'a>(&'a self, session: &'a Session) -> Drawing<'a> {
        let mut facts = Facts::without_answer(session);
        facts.game = Some(&self.throws);
        facts.cursor = self.square(session);
        facts.throw_in_view = self.throws.len();
        if self.has_finished(session) {
            facts.answer = Facts::of(session).answer;
        }
        let mut scene = Scene::new(facts.board, Subject::Game(&self.throws));
        scene.token = Some(Token::On(facts.cursor));
        panel::beside_board(scene, facts)
    }

    fn sentence(&self, session: &Session) -> Option<String> {
        self.has_finished(session).then(|| self.verdict(session))
    }
}
