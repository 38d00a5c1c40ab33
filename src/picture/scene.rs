//! What each square and line means in a picture of a board.
//!
//! Both painters draw a [`Scene`], so they cannot disagree.
//! A scene holds only what may be shown: one of a hidden answer is just the board.

use std::ops::RangeInclusive;

use crate::board::{Board, Jump, Square, Throw};
use crate::playback::{Player, RollResult, SquareState};
use crate::search::{Answer, Direction, Distances, Visited};

pub struct Scene<'a> {
    pub board: &'a Board,
    pub subject: Subject<'a>,
    pub cursor: Option<Square>,
    /// The starts of jumps that are drawn however far they are from the part in view.
    pub far_jumps: Vec<Square>,
    pub token: Option<Token>,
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
}

/// What a square means in the picture.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Plain,
    /// The board has no route, and play cannot get this far.
    OutOfReach,
    /// The route begins here.
    Start,
    /// The route stops here after this many throws.
    Stop(u32),
    Distance {
        throws: usize,
        /// The most throws that any square needs.
        furthest: usize,
        is_stop: bool,
    },
    NoDistance,
    /// The search holds the square, and it is this many throws away.
    Waiting(u32),
    Expanding(u32),
    Done(u32),
}

impl Role {
    /// The one numeral that a square carries besides its own number.
    pub fn numeral(self) -> Option<usize> {
        match self {
            Self::Plain | Self::OutOfReach | Self::NoDistance | Self::Start | Self::Stop(_) => None,
            Self::Distance { throws, .. } => Some(throws),
            Self::Waiting(throws) | Self::Expanding(throws) | Self::Done(throws) => {
                Some(throws as usize)
            }
        }
    }
}

/// An edge out of the square that a search is expanding.
#[derive(Debug, Clone, Copy)]
pub struct RollEdge {
    pub throw: Throw,
    /// It found a square that the search had not seen.
    pub is_new: bool,
    /// What the throw costs, if costs are shown.
    pub cost: Option<u32>,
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
        }
    }

    pub fn answer(&self) -> Option<&'a Answer> {
        match self.subject {
            Subject::Route(answer) | Subject::Distances(answer, ..) => Some(answer),
            Subject::Nothing | Subject::Unsolved | Subject::Search(_) | Subject::Game(_) => None,
        }
    }

    /// The throws that are drawn as one line, first to last.
    pub fn line(&self) -> &'a [Throw] {
        match self.subject {
            Subject::Nothing | Subject::Unsolved | Subject::Distances(..) => &[],
            Subject::Route(answer) => answer.route().throws(),
            Subject::Search(player) => player.line(),
            Subject::Game(throws) => throws,
        }
    }

    /// How many of the route's throws come before those of the line.
    pub fn throws_before_line(&self) -> usize {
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
        match (self.token, self.subject) {
            (Some(Token::On(square)), _) => square,
            (Some(Token::Jumping { jump, progress }), _) if progress < 0.5 => jump.from,
            (Some(Token::Jumping { jump, .. }), _) => jump.to,
            (None, Subject::Search(player)) => player.focus(),
            (None, _) => self.cursor.unwrap_or(1),
        }
    }

    pub fn role(&self, square: Square) -> Role {
        match self.subject {
            Subject::Nothing | Subject::Unsolved => Role::Plain,
            Subject::Route(answer) => self.role_on_route(square, answer),
            Subject::Distances(answer, distances, direction) => {
                let throws = match direction {
                    Direction::FromStart => distances.tree().throws_to(square),
                    Direction::ToFinish => distances.to_finish.throws_from(square),
                };
                let furthest = distances.furthest(direction);
                let is_stop = matches!(answer.marks.at(square), Some(Visited::Stop(_)));
                throws.map_or(Role::NoDistance, |throws| Role::Distance {
                    throws,
                    furthest,
                    is_stop,
                })
            }
            Subject::Search(player) => role_in_search(square, player),
            Subject::Game(throws) => match throws.iter().rposition(|throw| throw.to == square) {
                Some(index) => Role::Stop(index as u32 + 1),
                None if square == self.board.start() => Role::Start,
                None => Role::Plain,
            },
        }
    }

    fn role_on_route(&self, square: Square, answer: &Answer) -> Role {
        let reach = answer
            .dead_end()
            .map(|dead_end| dead_end.furthest + self.board.die());
        match answer.marks.at(square) {
            Some(Visited::Stop(number)) => Role::Stop(number),
            _ if square == self.board.start() => Role::Start,
            None if reach.is_some_and(|reach| square > reach) => Role::OutOfReach,
            Some(Visited::Landing(_)) | None => Role::Plain,
        }
    }

    /// The rolls that the search has tried from the square that it is expanding.
    pub fn tried(&self) -> Vec<(Throw, RollResult)> {
        self.player().map(Player::tried).unwrap_or_default()
    }

    /// The tried rolls as edges of the graph. A roll past the last square is not one.
    pub fn edges(&self) -> Vec<RollEdge> {
        let mut tried = self.tried();
        tried.retain(|&(_, result)| result != RollResult::PastTheEnd);
        let edge = |(throw, result)| RollEdge {
            throw,
            is_new: matches!(result, RollResult::Added(_)),
            cost: self.player().and_then(|player| player.shown_cost(throw)),
        };
        tried.into_iter().map(edge).collect()
    }

    fn player(&self) -> Option<&'a Player> {
        match self.subject {
            Subject::Search(player) => Some(player),
            _ => None,
        }
    }

    /// The waiting square that should have been taken out instead, and a word that says why.
    pub fn passed_over(&self) -> Option<(Square, &'static str)> {
        let player = self.player()?;
        Some((player.passed_over()?.square, player.nearer_and_nearest().0))
    }

    /// The numeral on the badge where the line stops after this many throws. Dijkstra's squares
    /// show costs, so its badges do too.
    pub fn badge_on(&self, square: Square, throws: usize) -> usize {
        let player = self
            .player()
            .filter(|player| player.description().minds_costs);
        let known = player.and_then(|player| player.known_of(square));
        known.map_or(throws, |known| known.dist as usize)
    }

    pub fn line_stops_on(&self, square: Square) -> bool {
        let throws = self.line_onto(square..=square);
        throws.iter().any(|(_, throw)| throw.to == square)
    }

    /// `12×`: how many times brute force has expanded a square. It has five characters at most.
    pub fn count_on(&self, square: Square) -> Option<String> {
        let player = self.player().filter(|player| player.holds_a_path())?;
        match player.times_expanded(square) {
            0 => None,
            times @ ..10_000 => Some(format!("{times}×")),
            times => Some(format!("{}k×", times / 1000)),
        }
    }

    /// The square that the search is expanding.
    pub fn expanding(&self) -> Option<Square> {
        let square = self.focus();
        matches!(self.role(square), Role::Expanding(_)).then_some(square)
    }

    /// The square that has a frame: the cursor's, or the one that the search is expanding.
    pub fn picked_out(&self) -> Option<Square> {
        self.cursor.or_else(|| self.expanding())
    }

    /// While a square is expanded, the line is only the way there. It is thin and has no badges,
    /// so that the rolls stand out.
    pub fn is_line_thin(&self) -> bool {
        self.expanding().is_some()
    }

    /// How strongly a jump is drawn if the line does not take it.
    pub fn emphasis_off_line(&self, jump: Jump) -> Emphasis {
        let has_cursor = self.cursor == Some(jump.from) || self.cursor == Some(jump.to);
        let dead_end = self.answer().and_then(Answer::dead_end);
        let blocks_the_way = dead_end.is_some_and(|dead_end| dead_end.snakes.contains(&jump));
        let is_tried = |(throw, _): &(Throw, RollResult)| throw.landed == jump.from;
        if has_cursor || blocks_the_way || self.tried().iter().any(is_tried) {
            return Emphasis::Focus;
        }
        match self.subject {
            Subject::Nothing | Subject::Game(_) => Emphasis::Full,
            Subject::Unsolved | Subject::Route(_) | Subject::Distances(..) | Subject::Search(_) => {
                Emphasis::Quiet
            }
        }
    }
}

fn role_in_search(square: Square, player: &Player) -> Role {
    match player.state_of(square) {
        // Brute force keeps no distances. Its squares show counts instead.
        SquareState::Waiting(_) | SquareState::Expanding(_) | SquareState::Done(_)
            if player.holds_a_path() =>
        {
            if square == player.board().start() && !player.line().is_empty() {
                Role::Start
            } else {
                Role::Plain
            }
        }
        SquareState::Unseen => Role::Plain,
        SquareState::Waiting(throws) => Role::Waiting(throws),
        SquareState::Expanding(throws) => Role::Expanding(throws),
        SquareState::Done(throws) => Role::Done(throws),
        SquareState::OnRoute(0) => Role::Start,
        SquareState::OnRoute(throws) => Role::Stop(throws),
    }
}
