//! What is asked of a program that no site has set the rules for, once it fits `counted` or
//! `coursework`. None of this applies if the user has named the judge.

use regex::regex;

use super::plain_boards::plain_boards;
use super::runner::{BuildError, RunInput};
use super::suite::board_with;
use super::{Candidate, Contract, Judge, Reply};

/// A program that talks to its user was written for boards that a person types in.
const MOST_SQUARES_TYPED_IN: u32 = 100;

pub(super) fn settle(mut candidate: Candidate) -> Result<Candidate, BuildError> {
    if reads_the_snakes_apart(&candidate) {
        candidate.contract = Contract::whole_program(Judge::Coursework);
    }
    let Some(words) = what_it_says(&candidate) else {
        return Ok(candidate);
    };
    if regex!(r"(?i)\b(0|zero)[- ](index|based)").is_match(&words) {
        return Err(BuildError::NotChecked(
            "It asks for squares that are counted from 0, and the judges count from 1.".into(),
        ));
    }
    candidate.most_squares = MOST_SQUARES_TYPED_IN;
    Ok(candidate)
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

/// What it prints on a plain board, if that is more than a number.
fn what_it_says(candidate: &Candidate) -> Option<String> {
    let judge = candidate.contract.judge;
    let input = RunInput {
        text: judge.input(plain_boards(judge).first()?),
        answers: 1,
        may_label_its_answer: false,
    };
    match candidate.run_once(&input).pop()? {
        Reply::NotANumber(words) => Some(words),
        _ => None,
    }
}
