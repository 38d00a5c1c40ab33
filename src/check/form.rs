//! The rule for when we know the form in which a program takes its boards.
//!
//! We know it if the user names the judge, if the file has the judge's function, or if the
//! program's answers on *every* plain board are right, or are all wrong in one way that we can name.
//! Only then can a program be called wrong. A missing name is a fault in any form, so that counts too.

use regex::regex;

use super::judge::{Function, InputForm};
use super::plain_boards::PlainTrials;
use super::runner::{Call, Definition, SourceFile};
use super::{Contract, Judge, Reply, errors};

/// Why we take a form to be the program's own, the weakest reason first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Evidence {
    /// It got as far as a name that does not exist, which no other input would mend.
    MissingName,
    JudgeWasNamed,
    JudgesFunction,
    /// One known mistake, one constant difference or extra words account for every answer.
    ExplainedAnswers,
    RightAnswers,
}

/// One way in which a program might be given its boards.
#[derive(Clone, Copy)]
pub(super) struct Form<'a> {
    pub contract: Contract,
    /// Where the file defines the contract's function.
    pub definition: Option<&'a Definition>,
}

impl<'a> Form<'a> {
    /// The strongest evidence for this form, if there is any.
    pub fn evidence(&self, plain: &PlainTrials, is_named: bool) -> Option<Evidence> {
        let is_whole_program = self.definition.is_none();
        let answers = if is_whole_program {
            &plain.without_labels()
        } else {
            plain
        };
        let lacks_a_name = |reply: &Reply| match reply {
            Reply::Crashed(message) => errors::is_about_a_name(message),
            _ => false,
        };
        let findings = [
            (Evidence::RightAnswers, plain.are_all_right()),
            (Evidence::ExplainedAnswers, answers.are_all_explained()),
            (
                Evidence::JudgesFunction,
                self.has_the_judges_function() || is_named && !is_whole_program,
            ),
            (Evidence::JudgeWasNamed, is_named),
            (
                Evidence::MissingName,
                plain.first_reply().is_some_and(lacks_a_name),
            ),
        ];
        let that_hold = findings.into_iter().filter(|&(_, holds)| holds);
        that_hold.map(|(evidence, _)| evidence).max()
    }

    /// A site fixes its function's parameters, so there the name is enough. People change those of
    /// a tutorial's function, so there the parameter that holds the jumps needs its usual name too.
    fn has_the_judges_function(&self) -> bool {
        let (Some(function), Some(definition)) = (self.contract.function, self.definition) else {
            return false;
        };
        let is_as_on_the_site = self.contract.judge.description().fixes_parameters
            && (definition.name == function.name || is_in_solution(definition));
        let is_as_in_the_tutorial = function.is_called(&definition.name)
            && function.names_its_jumps_as_in(&definition.each_parameter());
        is_as_on_the_site || is_as_in_the_tutorial
    }

    pub fn whole_program(judge: Judge) -> Self {
        Self {
            contract: Contract::whole_program(judge),
            definition: None,
        }
    }

    pub fn whole_programs(judges: &[Judge]) -> Vec<Self> {
        let judges = judges.iter().filter(|judge| judge.takes_whole_programs());
        judges.map(|&judge| Self::whole_program(judge)).collect()
    }

    /// The forms that a file allows. Of two with the same evidence, the earlier is chosen.
    pub fn all_in(
        source: &SourceFile,
        definitions: &'a [Definition],
        judges: &[Judge],
    ) -> Vec<Self> {
        let mut calls = Vec::new();
        for &judge in judges {
            for function in judge.description().functions {
                calls.extend(Self::calling(judge, function, source, definitions));
            }
        }
        // `n` may be the side or the number of squares. A file that is given the side squares it.
        if !squares_a_number(&source.text) {
            calls.sort_by_key(|call| call.contract.function.is_some_and(Function::takes_the_side));
        }
        if !source.can_run_alone(definitions) {
            return calls;
        }
        // In a judge's template it is the `main` that the judge runs, and that may clear the
        // globals or convert the arguments. So it is tried before the function that it calls.
        let is_a_template = |form: &Self| {
            let judge = form.contract.judge;
            matches!(judge.description().input, InputForm::ManyBoards(_))
                && calls.iter().any(|call| call.contract.judge == judge)
        };
        let whole_programs = Self::whole_programs(judges).into_iter();
        let (templates, others): (Vec<_>, Vec<_>) = whole_programs.partition(is_a_template);
        [templates, calls, others].concat()
    }

    /// Returns `None` if the file does not define the function.
    fn calling(
        judge: Judge,
        function: &'static Function,
        source: &SourceFile,
        definitions: &'a [Definition],
    ) -> Option<Self> {
        let count = source.language.parameters_for(&function.kinds())?;
        let matching = definitions.iter().filter(|definition| {
            function.may_be_called(&definition.name) && definition.accepts.contains(&count)
        });
        // A file may hold several attempts, and the judge would run the one in `Solution`.
        let definition = matching.min_by_key(|definition| !is_in_solution(definition))?;
        Some(Self {
            contract: Contract {
                judge,
                function: Some(function),
            },
            definition: Some(definition),
        })
    }

    pub fn call(&self) -> Option<Call<'a>> {
        Some(Call {
            definition: self.definition?,
            kinds: self.contract.function?.kinds(),
            wants_sanitizer: self.contract.judge.description().uses_sanitizer,
        })
    }

    /// The function's name as the file has it, such as `Solution.snakesAndLadders`.
    pub fn function_name(&self) -> Option<String> {
        Some(self.definition?.path("."))
    }
}

fn is_in_solution(definition: &Definition) -> bool {
    definition.class() == Some("Solution")
}

/// As in `n * n`, `n ** 2` or `pow(n, 2)`.
fn squares_a_number(text: &str) -> bool {
    let mut products = regex!(r"(\w+)\s*\*\s*(\w+)").captures_iter(text);
    products.any(|product| product[1] == product[2]) || regex!(r"\*\*\s*2\b|\bpow\(").is_match(text)
}
