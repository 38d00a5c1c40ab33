//! Finds the functions in a file of C, C++, Java, JavaScript or Rust, without compiling it.

use std::ops::RangeInclusive;

use regex::{Captures, regex};

/// A function that can be reached from outside the file.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Definition {
    pub name: String,
    /// The namespaces and classes around it, the outermost first.
    pub scopes: Vec<String>,
    /// Whether the innermost scope is a class.
    pub is_method: bool,
    /// The text between its brackets.
    pub parameters: String,
    /// How many arguments it can be given.
    pub accepts: RangeInclusive<usize>,
}

impl Definition {
    pub fn class(&self) -> Option<&str> {
        let innermost = self.scopes.last()?;
        self.is_method.then_some(innermost)
    }

    /// The text of each parameter, without what its type has in brackets.
    pub fn each_parameter(&self) -> Vec<String> {
        split_parameters(&self.parameters)
    }

    /// Its scopes and its name.
    pub fn path(&self, separator: &str) -> String {
        let mut names = self.scopes.clone();
        names.push(self.name.clone());
        names.join(separator)
    }
}

#[derive(Clone, Copy)]
struct Scope<'a> {
    name: &'a str,
    is_class: bool,
}

pub fn definitions(text: &str) -> Vec<Definition> {
    let tokens = regex!(
        r"(?x) [{};]
        | \b(?<keyword>class|struct|enum|interface|record|impl|namespace|mod) \s+ (?<scope>[\w$]+(?:::\w+)*)
        | (?<exports>\bmodule\.exports \s*=\s* \{)
        | (?<member>[\w$]+) \s*:\s* function \s*\(
        | (?<variable>[\w$]+) \s*=\s* (?: (?:function\b[\s\w$]*)? \( | (?<lone_parameter>[\w$]+) \s*=> )
        | (?:(?<class>\w+) \s*::\s*)? (?<function>[\w$]+) \s*\("
    );
    let code = code_only(text);
    let mut definitions = Vec::new();
    // Each open brace has an entry here, which is `None` if the brace began a block of code.
    let mut blocks: Vec<Option<Scope<'_>>> = Vec::new();
    let mut next_scope = None;
    for token in tokens.captures_iter(&code) {
        let scope = next_scope.take();
        if &token[0] == "{" {
            blocks.push(scope);
        } else if &token[0] == "}" {
            blocks.pop();
        } else if token.name("exports").is_some() {
            // What JavaScript exports counts as outermost, so this brace gets no entry.
            continue;
        } else if let Some(name) = token.name("scope") {
            next_scope = Some(Scope {
                name: name.as_str(),
                is_class: !matches!(&token["keyword"], "namespace" | "mod"),
            });
        } else if let Some(scopes) = blocks.iter().copied().collect() {
            definitions.extend(definition_at(&token, &code, scopes));
        }
    }
    definitions
}

/// Returns `None` if the token is a call or a declaration, which has no body after it.
fn definition_at<'a>(
    token: &Captures<'a>,
    code: &str,
    mut scopes: Vec<Scope<'a>>,
) -> Option<Definition> {
    let groups = ["function", "variable", "member"];
    let name = groups.iter().find_map(|group| token.name(group))?;
    let parameters = match token.name("lone_parameter") {
        Some(parameter) => parameter.as_str(),
        None => {
            let (inside, after) = split_at_closing_bracket(&code[token.get(0)?.end()..])?;
            let body =
                regex!(r"^\s*(=>|(->[^;{]*|(const|noexcept|override|throws)\b[\w\s.,]*)?\{)");
            body.is_match(after).then_some(inside)?
        }
    };
    // C++ can define a method outside its class.
    if let Some(class) = token.name("class") {
        scopes.push(Scope {
            name: class.as_str(),
            is_class: true,
        });
    }
    Some(Definition {
        name: name.as_str().to_owned(),
        scopes: scopes.iter().map(|scope| scope.name.to_owned()).collect(),
        is_method: scopes.last().is_some_and(|scope| scope.is_class),
        parameters: parameters.to_owned(),
        accepts: count_parameters(parameters),
    })
}

/// `text` begins just after an opening bracket.
fn split_at_closing_bracket(text: &str) -> Option<(&str, &str)> {
    let mut depth = 0;
    for (index, symbol) in text.char_indices() {
        match symbol {
            '(' => depth += 1,
            ')' if depth == 0 => return Some((&text[..index], &text[index + 1..])),
            ')' => depth -= 1,
            _ => {}
        }
    }
    None
}

/// From the number of parameters that have no default, to the number of them all.
fn count_parameters(parameters: &str) -> RangeInclusive<usize> {
    let each = split_parameters(parameters);
    each.iter().filter(|part| !part.contains('=')).count()..=each.len()
}

fn split_parameters(parameters: &str) -> Vec<String> {
    // A comma inside a type, as in `map<int, int>`, does not count.
    let mut outermost = String::new();
    let mut depth = 0;
    for symbol in parameters.chars() {
        match symbol {
            '(' | '<' | '[' | '{' => depth += 1,
            ')' | '>' | ']' | '}' => {
                depth -= 1;
                outermost.push(' ');
            }
            _ if depth == 0 => outermost.push(symbol),
            _ => {}
        }
    }
    let parts = outermost.split(',').filter(|part| !part.trim().is_empty());
    parts.map(String::from).collect()
}

/// Turns comments and quoted text into spaces, so that a search finds only code. Every other byte
/// keeps its position.
pub fn code_only(text: &str) -> String {
    regex!(r#"//.*|/\*(?s:.*?)\*/|"""(?s:.*?)"""|`[^`]*`|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'"#)
        .replace_all(text, |found: &Captures| " ".repeat(found[0].len()))
        .into_owned()
}
