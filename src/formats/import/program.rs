//! Recognises a whole program, so that its refusal can say what to paste instead.
//!
//! A short program may be read as a board. When one is refused, the reader has usually tripped on
//! a parameter or a local variable, and its own message would blame a line that is not wrong.

use regex::regex;

use crate::formats::native::Problem;

/// Whether any line defines a function or a type, or starts a branch or a loop.
pub(super) fn is_program(text: &str) -> bool {
    let logic = regex!(
        r"(?xm) ^ [\ \t]* (?: (?:pub|public|private|protected|static|export|async|final) \ + )* (?:
        # A function is defined.
            (?:def|fn|func|fun|function) \ [^\n(]* \(
          | (?:void|int|bool|boolean) \ + \w+ \ * \( .* \) \s* \{
        # A type is defined.
          | (?:class|struct|interface) \ + [A-Za-z_]\w* \s* (?: [{(<] | :[\ \t]*$ | extends\  )
          | type \ \w+ \ struct
        # A branch or a loop starts.
          | (?:if|for|while|switch) \ * \(
          | for \ .+ \ in \ .+ [:{] [\ \t]*$
          | (?:if|while) \ .* (?:[<=>]|True) .* [:{] [\ \t]*$
        )"
    );
    logic.is_match(text)
}

pub(super) fn refusal() -> Problem {
    let cause = "this is a program, and no board can be read from it";
    let help = "paste only its jumps, as in `ladders = {4: 14}` and `snakes = {17: 7}`; \
        to test a solution, run `snl-tui check FILE`";
    Problem::at(None, cause).help(help)
}
