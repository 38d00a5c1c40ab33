//! What a picture of a board is to show.
//!
//! A scene holds only what may be shown: one of a hidden answer is just the board.

use std::ops::RangeInclusive;

use super::marking::Marking;
use crate::board::{Board, Jump, Square, Throw};
use crate::playback::{Player, RollOutcome, TriedRoll};
use crate::search::{Answer, Direction, Distances};

pub struct Scene<'a> {
    pub board: &'a Board,
    pub subject: Subject<'a>,
    pub cursor: Option<Square>,
    /// The starts of jumps that are drawn however far they are from the part in view.
    pub far_jumps: Vec<Square>,
    pub token: Option<Token>,
    pub pointer: Option<Pointer>,
}

/// What the picture is about. It stands out in place of whatever else a search has just done.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Pointer {
    Square(Square),
    Throw(Throw),
}

impl Pointer {
    /// The square that is picked out.
    pub fn square(self) -> Square {
        match self {
            Self::Square(square) => square,
            Self::Throw(throw) => throw.from,
        }
    }
}

/// Where a playing piece is.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Token {
    On(Square),
    /// The progress runs from 0 at the jump's start to 1 at its end.
    Jumping {
        jump: Jump,
        progress: f32,
    },
}

/// What the picture shows on top of the board.
#[derive(Clone, Copy)]
pub enum Subject<'a> {
    /// Just the board, as on a handout or while the answer is hidden.
    Nothing,
    /// The route will be shown as soon as it is found.
    Unsolved,
    Route(&'a Answer),
    Distances(&'a Answer, &'a Distances, Direction),
    Search(&'a Player),
    /// The throws that a student has picked so far.
    Game(&'a [Throw]),
    /// What a student's own program did.
    Marked(&'a Marking),
}

/// How strongly a snake or a ladder is drawn, from the weakest to the strongest.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Emphasis {
    /// The picture is about something else.
    Quiet,
    /// The picture is about the board itself.
    Full,
    /// The cursor is on it, a roll that is being tried takes it, or it blocks the way.
    Focus,
    /// It is a piece of the line.
    Route,
}

impl Emphasis {
    pub const WEAKEST_FIRST: [Self; 4] = [Self::Quiet, Self::Full, Self::Focus, Self::Route];
}

impl<'a> Scene<'a> {
    pub fn new(board: &'a Board, subject: Subject<'a>) -> Self {
        Self {
            board,
            subject,
            cursor: None,
            far_jumps: Vec::new(),
            token: None,
            pointer: None,
        }
    }

    pub fn answer(&self) -> Option<&'a Answer> {
        match self.subject {
            Subject::Route(answer) | Subject::Distances(answer, ..) => Some(answer),
            _ => None,
        }
    }

    /// The throws that are drawn as one line, first to last.
    pub fn line(&self) -> &'a [Throw] {
        match self.subject {
            Subject::Nothing | Subject::Unsolved | Subject::Distances(..) => &[],
            Subject::Route(answer) => answer.route().throws(),
            Subject::Search(player) => player.line(),
            Subject::Game(throws) => throws,
            Subject::Marked(marking) => &marking.line,
        }
    }

    /// How many of the route's throws come before those of the line.
    fn throws_before_line(&self) -> usize {
        let not_walked = self.player().and_then(Player::throws_not_walked);
        not_walked.unwrap_or(0) as usize
    }

    /// Throws of the line with their numbers, in order, among which are all that land or stop on
    /// these squares. A route may have millions, so its marks are used to find them.
    pub fn line_onto(&self, squares: RangeInclusive<Square>) -> Vec<(usize, Throw)> {
        let (line, first_number) = (self.line(), self.throws_before_line() + 1);
        let marks = match self.subject {
            Subject::Route(answer) => Some(&answer.marks),
            _ => self.player().and_then(Player::route_marks),
        };
        let Some(marks) = marks else {
            return (first_number..).zip(line.iter().copied()).collect();
        };
        let numbers = marks.throws_onto(squares).into_iter();
        numbers
            .filter_map(|number| Some((number, *line.get(number.checked_sub(first_number)?)?)))
            .collect()
    }

    /// The square that has to be in view.
    pub fn focus(&self) -> Square {
        if let Some(pointer) = self.pointer {
            return pointer.square();
        }
        match (self.token, self.subject) {
            (Some(Token::On(square)), _) => square,
            (Some(Token::Jumping { jump, progress }), _) if progress < 0.5 => jump.from,
            (Some(Token::Jumping { jump, .. }), _) => jump.to,
            (None, Subject::Search(player)) => player.focus(),
            (None, Subject::Marked(marking)) => marking.focus.unwrap_or(1),
            (None, _) => self.cursor.unwrap_or(1),
        }
    }

    /// The rolls that the step just taken tried, or those of them that the pointer is about. A roll
    /// past the last square is no edge of the graph.
    pub fn rolls_of_step(&self) -> Vec<TriedRoll> {
        let mut rolls = self.player().map(Player::tried_rolls).unwrap_or_default();
        if let Some(Pointer::Throw(throw)) = self.pointer {
            let tried = rolls.into_iter().find(|roll| roll.throw == throw);
            return vec![TriedRoll {
                is_latest: true,
                ..tried.unwrap_or(TriedRoll::open(throw))
            }];
        }
        let is_one_roll = rolls.iter().any(|roll| roll.is_latest);
        rolls.retain(|roll| roll.is_latest == is_one_roll && self.marks_step());
        rolls.retain(|roll| roll.outcome != RollOutcome::PastTheEnd);
        rolls
    }

    /// The rolls that the board marks: the step's one roll, or else those that added a square.
    pub fn latest_rolls(&self) -> Vec<TriedRoll> {
        let mut rolls = self.rolls_of_step();
        rolls.retain(|roll| roll.is_latest || roll.outcome.is_added());
        rolls
    }

    /// Whether to mark what the step just taken did. With a pointer, the step has to be about the
    /// square that is pointed at.
    pub fn marks_step(&self) -> bool {
        let (Some(pointer), Some(player)) = (self.pointer, self.player()) else {
            return true;
        };
        pointer.square() == player.focus()
    }

    pub fn player(&self) -> Option<&'a Player> {
        match self.subject {
            Subject::Search(player) => Some(player),
            _ => None,
        }
    }

    /// How strongly a jump is drawn if the line does not take it.
    pub fn emphasis_off_line(&self, jump: Jump) -> Emphasis {
        let is_pointed_at = self.pointer == Some(Pointer::Square(jump.from));
        let has_cursor = self.cursor == Some(jump.from) || self.cursor == Some(jump.to);
        let dead_end = self.answer().and_then(Answer::dead_end);
        let blocks_the_way = dead_end.is_some_and(|dead_end| dead_end.snakes.contains(&jump));
        if is_pointed_at || has_cursor || blocks_the_way {
            return Emphasis::Focus;
        }
        match self.subject {
            Subject::Nothing | Subject::Game(_) => Emphasis::Full,
            Subject::Marked(marking) if marking.jumps_in_reach.contains(&jump) => Emphasis::Focus,
            _ => Emphasis::Quiet,
        }
    }
}
