//! What is asked of a program that no site has set the rules for, once it fits `counted` or
//! `coursework`. None of this applies if the user has named the judge.

use super::plain_boards::plain_boards;
use super::runner::RunInput;
use super::suite::board_with;
use super::{Basis, Candidate, Contract, Judge, Reply};

/// A program that talks to its user was written for boards that a person types in.
const MOST_SQUARES_TYPED_IN: u32 = 100;

pub(super) fn settle(mut candidate: Candidate) -> Candidate {
    let is_coursework = candidate.contract.judge.description().allows_words;
    if !is_coursework || candidate.basis != Basis::Answers {
        return candidate;
    }
    if reads_the_snakes_apart(&candidate) {
        candidate.contract = Contract::whole_program(Judge::Coursework);
    }
    if prints_words(&candidate) {
        candidate.most_squares = MOST_SQUARES_TYPED_IN;
    }
    candidate
}

/// A program that reads two lists may seem to understand one, and one that reads a single list
/// takes the ladders for it. Only the first notices a snake in the second list.
fn reads_the_snakes_apart(candidate: &Candidate) -> bool {
    let answer_with = |jumps| {
        let input = RunInput {
            text: Judge::Coursework.input(&board_with(13, jumps)?),
            answers: 1,
            may_label_its_answer: true,
        };
        candidate.run_once(&input).first()?.number()
    };
    // Two sixes finish this board, unless a snake lies on 7.
    let answers = (answer_with(&[(9, 2)]), answer_with(&[(7, 2)]));
    matches!(answers, (Some(plain), Some(blocked)) if plain < blocked)
}

fn prints_words(candidate: &Candidate) -> bool {
    let judge = candidate.contract.judge;
    plain_boards(judge).first().is_some_and(|board| {
        let replies = candidate.run_once(&RunInput::one_answer(judge.input(board)));
        matches!(replies[..], [Reply::NotANumber(_)])
    })
}
