//! The judges. Each is a description: its rules, its input, and the functions that it calls.

mod descriptions;
mod function;
mod rules;

pub use function::Function;
pub use rules::{Promise, Sizes};

use regex::regex;

use super::runner::RunInput;
use crate::board::{Board, USUAL_DIE, USUAL_START};

/// A judge that gives one process several boards gives it at most this many.
pub const MOST_BOARDS_IN_A_PROCESS: usize = 10;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Judge {
    Leetcode,
    Baekjoon,
    Hackerrank,
    Counted,
    Coursework,
    Geeksforgeeks,
    GfgGrid,
    GfgArticle,
    Interviewbit,
    Tutorial,
}

pub struct JudgeDescription {
    pub name: &'static str,
    pub help: &'static str,
    pub sizes: Sizes,
    pub promises: &'static [Promise],
    pub input: InputForm,
    pub functions: &'static [Function],
    /// Whether one process calls the function on board after board.
    pub calls_repeatedly: bool,
    /// Whether a website fixes the function's parameters. In a tutorial, people change them.
    pub fixes_parameters: bool,
    /// Whether a whole program may prompt and label its answer. A site allows only the number.
    pub allows_words: bool,
    /// Whether it builds C and C++ with AddressSanitizer.
    pub uses_sanitizer: bool,
}

/// What a whole program reads on standard input. Each function here writes one board.
#[derive(Clone, Copy)]
pub enum InputForm {
    /// The judge only calls a function.
    None,
    OneBoard(fn(&Board) -> String),
    /// The number of boards comes first.
    ManyBoards(fn(&Board) -> String),
}

impl Judge {
    /// Of two judges that fit a program equally well, the earlier is chosen.
    pub const ALL: [Self; 10] = [
        Self::Leetcode,
        Self::Baekjoon,
        Self::Hackerrank,
        Self::Counted,
        Self::Coursework,
        Self::Geeksforgeeks,
        Self::GfgGrid,
        Self::GfgArticle,
        Self::Interviewbit,
        Self::Tutorial,
    ];

    pub fn description(self) -> &'static JudgeDescription {
        match self {
            Self::Leetcode => &descriptions::LEETCODE,
            Self::Baekjoon => &descriptions::BAEKJOON,
            Self::Hackerrank => &descriptions::HACKERRANK,
            Self::Counted => &descriptions::COUNTED,
            Self::Coursework => &descriptions::COURSEWORK,
            Self::Geeksforgeeks => &descriptions::GEEKSFORGEEKS,
            Self::GfgGrid => &descriptions::GFG_GRID,
            Self::GfgArticle => &descriptions::GFG_ARTICLE,
            Self::Interviewbit => &descriptions::INTERVIEWBIT,
            Self::Tutorial => &descriptions::TUTORIAL,
        }
    }

    pub fn name(self) -> &'static str {
        self.description().name
    }

    /// Whether source code defines or calls a function with some judge's name.
    pub fn has_a_function_named_in(code: &str) -> bool {
        let functions = Self::ALL.iter().flat_map(|it| it.description().functions);
        let is_a_judges = |name: &str| functions.clone().any(|it| it.may_be_called(name));
        let mut names = regex!(r"(\w+)\s*[(=]").captures_iter(code);
        names.any(|name| is_a_judges(&name[1]))
    }

    pub fn sizes(self) -> Sizes {
        self.description().sizes
    }

    pub fn promises(self, promise: Promise) -> bool {
        self.description().promises.contains(&promise)
    }

    pub fn takes_whole_programs(self) -> bool {
        !matches!(self.description().input, InputForm::None)
    }

    /// Only someone who is given a matrix can misread its rows.
    pub fn gives_a_matrix(self) -> bool {
        let functions = self.description().functions;
        functions.iter().any(Function::takes_a_matrix)
    }

    /// The board as the judge would put it on a program's standard input.
    pub fn input(self, board: &Board) -> String {
        Contract::whole_program(self).input(std::slice::from_ref(board))
    }

    /// A program may rely on the judge's rules, so no board that breaks one is ever tried.
    pub fn allows(self, board: &Board) -> bool {
        self.broken_rules(board).is_empty()
    }

    /// The judge's rules that `board` breaks.
    pub fn broken_rules(self, board: &Board) -> Vec<String> {
        let mut broken = Vec::new();
        if board.start() != USUAL_START || board.die() != USUAL_DIE {
            broken.push("play starts on 1 with a 6-sided die".to_owned());
        }
        if !self.sizes().allows(board.squares()) {
            broken.push(self.sizes().to_string());
        }
        if board.jump_from(1).is_some() {
            broken.push("no jump starts on the first square".to_owned());
        }
        for promise in self.description().promises {
            if !promise.holds_on(board) {
                broken.push(promise.to_string());
            }
        }
        broken
    }
}

/// A judge, and the way in which one program gets its boards from that judge.
#[derive(Debug, Clone, Copy)]
pub struct Contract {
    pub judge: Judge,
    /// With no function, the program reads standard input.
    pub function: Option<&'static Function>,
}

impl Contract {
    pub fn whole_program(judge: Judge) -> Self {
        Self {
            judge,
            function: None,
        }
    }

    pub fn can_take_many_boards(self) -> bool {
        self.function.is_some() || self.shares_a_process()
    }

    /// Whether the judge would give one process of this program several boards.
    pub fn shares_a_process(self) -> bool {
        let description = self.judge.description();
        match self.function {
            Some(_) => description.calls_repeatedly,
            None => matches!(description.input, InputForm::ManyBoards(_)),
        }
    }

    /// What one process of the program reads, to be given these boards.
    pub(super) fn run_input(self, boards: &[Board]) -> RunInput {
        match self.function {
            Some(function) => RunInput::calls(boards.iter().map(|board| function.arguments(board))),
            None => RunInput {
                text: self.input(boards),
                answers: boards.len(),
                may_label_its_answer: self.judge.description().allows_words,
            },
        }
    }

    /// The boards in the judge's own form. If it has none, they are the function's arguments.
    pub fn input(self, boards: &[Board]) -> String {
        let description = self.judge.description();
        match description.input {
            InputForm::OneBoard(write) => boards.iter().map(write).collect(),
            InputForm::ManyBoards(write) => {
                let texts: String = boards.iter().map(write).collect();
                format!("{}\n{texts}", boards.len())
            }
            InputForm::None => {
                let function = self.function.or(description.functions.first());
                let write = |board| Some(function?.arguments_as_json(board));
                boards.iter().filter_map(write).collect()
            }
        }
    }
}
