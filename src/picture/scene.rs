//! What each square and line means in a picture of a board.
//!
//! The terminal, the text picture and the SVG all draw a [`Scene`], so they cannot disagree.
//! A scene holds only what may be shown: one of a hidden answer is just the board.

use crate::board::{Board, Jump, Square, Throw};
use crate::lesson::{Player, RollResult, SquareState};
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
    /// The route lands here and jumps away.
    Landing,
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
    /// The square's distance in words that need no colour: `=2`, or `(2)` while it waits.
    pub fn mark(self) -> Option<String> {
        match self {
            Self::Plain
            | Self::OutOfReach
            | Self::NoDistance
            | Self::Start
            | Self::Stop(_)
            | Self::Landing => None,
            Self::Distance { throws, .. } => Some(format!("={throws}")),
            Self::Waiting(throws) => Some(format!("({throws})")),
            Self::Expanding(throws) | Self::Done(throws) => Some(format!("={throws}")),
        }
    }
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
        match self.subject {
            Subject::Search(player) => player.throws_not_walked().unwrap_or(0) as usize,
            _ => 0,
        }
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
            Some(Visited::Landing(_)) => Role::Landing,
            None if reach.is_some_and(|reach| square > reach) => Role::OutOfReach,
            None => Role::Plain,
        }
    }

    /// The rolls that the search has tried from the square that it is expanding.
    pub fn tried(&self) -> Vec<(Throw, RollResult)> {
        match self.subject {
            Subject::Search(player) => player.tried(),
            _ => Vec::new(),
        }
    }

    pub fn is_on_route(&self, jump: Jump) -> bool {
        match self.subject {
            Subject::Nothing | Subject::Unsolved | Subject::Distances(..) => false,
            Subject::Route(answer) => answer.marks.landing_on(jump.from).is_some(),
            Subject::Search(player) => player.has_walked_jump_from(jump.from),
            Subject::Game(throws) => throws.iter().any(|throw| throw.landed == jump.from),
        }
    }

    /// Whether the jump is the one that the cursor is on.
    pub fn is_in_focus(&self, jump: Jump) -> bool {
        self.cursor == Some(jump.from) || self.cursor == Some(jump.to)
    }
}

fn role_in_search(square: Square, player: &Player) -> Role {
    match player.state_of(square) {
        SquareState::Unseen if player.has_walked_jump_from(square) => Role::Landing,
        SquareState::Unseen => Role::Plain,
        SquareState::Waiting(throws) => Role::Waiting(throws),
        SquareState::Expanding(throws) => Role::Expanding(throws),
        SquareState::Done(throws) => Role::Done(throws),
        SquareState::OnRoute(0) => Role::Start,
        SquareState::OnRoute(throws) => Role::Stop(throws),
    }
}
