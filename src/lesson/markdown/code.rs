//! Blocks of code, and the `snl` block.

use pulldown_cmark::CodeBlockKind;
use regex::regex;

use super::{MarkdownReader, Role, SnlBlock};
use crate::formats::native::{Piece, Problem};
use crate::lesson::text::TextBlock;
use crate::words::printable;

impl<'a> MarkdownReader<'a> {
    pub(super) fn start_code_block(&mut self, kind: &CodeBlockKind<'_>, place: Piece<'a>) {
        self.raw_text = Some(String::new());
        let CodeBlockKind::Fenced(label) = kind else {
            return;
        };
        if self.is_passed_over(place.start) {
            return;
        }
        self.check_fence_ends(place);
        self.raw_text = Some(first_line_of(label));

        let block = Some(SnlBlock {
            span: place.span(),
            lines: Vec::new(),
        });
        if label.eq_ignore_ascii_case("snl") && !self.is_in_html_answer {
            self.code_kind = CodeKind::Snl;
            self.note_content(place);
            match self.why_no_snl_block(place) {
                Some(problem) => self.document.errors.push(problem),
                None => self.section.snl_block = block,
            }
        } else if regex!(r"(?i)\Asnl[\s{]").is_match(label) && !self.is_in_answer() {
            self.note_content(place);
            if self.section.labelled_snl_block.is_none() {
                self.code_kind = CodeKind::LabelledSnl;
                self.section.labelled_snl_block = block;
            }
        }
    }

    fn why_no_snl_block(&self, place: Piece<'a>) -> Option<Problem> {
        if !self.quotations.is_empty() {
            let help =
                "to move the search on with the answer, use `answer at` in the scene's block";
            return Some(Problem::at(place, "an answer cannot have an `snl` block").help(help));
        }
        let first = self.section.snl_block.as_ref()?;
        let problem = Problem::at(place, "a scene has only one `snl` block").after(first.span);
        Some(problem.help("start a new scene with `##`"))
    }

    /// A fence that is never closed takes in all that follows, or all up to the next block's end.
    fn check_fence_ends(&mut self, block: Piece<'a>) {
        let mut lines = block
            .lines()
            .map(|it| it.text.trim_start_matches(['>', ' ']));
        let fence = lines.next().map_or("", fence_of);
        let next_fence = lines.find(|line| line.starts_with(fence));
        if next_fence.is_none_or(|line| fence_of(line) != line) {
            let cause = "this block of code is not closed, so what follows is shown as code";
            let problem = Problem::at(block, cause).help(format!("end it with a line of {fence}"));
            self.document.warnings.push(problem);
        }
    }

    pub(super) fn add_code(&mut self, text: &str, place: Piece<'a>) {
        let section = &mut self.section;
        let block = match self.code_kind {
            CodeKind::Shown => None,
            CodeKind::Snl => section.snl_block.as_mut(),
            CodeKind::LabelledSnl => section.labelled_snl_block.as_mut(),
        };
        if let Some(block) = block.filter(|it| it.span.range().contains(&place.start)) {
            block.lines.extend(place.lines());
        }
        let text = if self.is_passed_over(place.start) {
            place.after(self.passed_over.end).text
        } else {
            text
        };
        self.raw_text.get_or_insert_default().push_str(text);
    }

    pub(super) fn end_code_block(&mut self, place: Piece<'a>) {
        let code = self.raw_text.take().as_deref().and_then(code_block);
        match (std::mem::take(&mut self.code_kind), code) {
            (CodeKind::Snl, _) | (_, None) => {}
            (CodeKind::Shown, Some(code)) => self.add_block(code, place),
            (CodeKind::LabelledSnl, Some(code)) => {
                self.add_block_as(Role::LabelledSnlBlock, code, place);
            }
        }
    }

    /// Markdown takes a fence that is indented under a paragraph for more of that paragraph. If
    /// one starts here, this reads it as the code that it is, and returns true.
    pub(super) fn read_indented_fence(&mut self, place: Piece<'a>) -> bool {
        let rest = self.source.after(place.start);
        let is_fence = rest.starts_with("```") || rest.starts_with("~~~");
        if !is_fence || self.is_in_scene_heading || self.is_passed_over(place.start) {
            return false;
        }
        let before = self.source.before(place.start).text;
        let up_to_indent = before.trim_end_matches([' ', '\t', '>']);
        let indent = &before[up_to_indent.len()..];
        let is_indented = indent.ends_with("    ") || indent.ends_with('\t');
        if !up_to_indent.ends_with('\n') || !is_indented {
            return false;
        }
        let Some((code, end)) = indented_code(rest, indent) else {
            return false;
        };
        self.end_paragraph(place);
        if let Some(code) = code_block(&code) {
            self.add_block(code, place);
        }
        self.passed_over = place.start..end;
        true
    }
}

#[derive(Clone, Copy, Default)]
pub enum CodeKind {
    #[default]
    Shown,
    Snl,
    LabelledSnl,
}

/// The code after the fence that `text` starts with, and where its closing fence ends.
fn indented_code(text: Piece<'_>, indent: &str) -> Option<(String, usize)> {
    let mut lines = text.text.split('\n');
    let opening = lines.next()?;
    let fence = fence_of(opening);
    let mut code = first_line_of(opening[fence.len()..].trim());
    for line in lines {
        let is_blank = line.trim() == indent.trim();
        let words = line.strip_prefix(indent).or(is_blank.then_some(""))?;
        if words.starts_with(&fence[..3]) {
            return (words.trim_end() == fence).then(|| (code, text.part(line).end()));
        }
        code += &format!("{words}\n");
    }
    None
}

/// The backticks or tildes that a line starts with.
fn fence_of(line: &str) -> &str {
    regex!(r"\A(`+|~+)").find(line).map_or("", |it| it.as_str())
}

/// A language's name after a fence is not shown. Anything more is, since it may be code.
fn first_line_of(label: &str) -> String {
    if regex!(r"\A([A-Za-z{][\w+#.}-]*)?\z").is_match(label) {
        return String::new();
    }
    format!("{label}\n")
}

/// Returns `None` if the text is blank.
pub fn code_block(text: &str) -> Option<TextBlock> {
    let lines = text.trim_end().lines();
    let lines = lines.skip_while(|line| line.trim().is_empty());
    let lines = Vec::from_iter(lines.map(|line| printable(&line.replace('\t', "    "))));
    (!lines.is_empty()).then_some(TextBlock::Code(lines))
}
