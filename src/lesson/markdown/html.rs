//! HTML in a lesson. A comment is left out, `<details>` is an answer, and `<br>` breaks a line.
//! Any other HTML is shown as it was typed.

use std::mem::take;

use pulldown_cmark::{Event, HeadingLevel, Tag};
use regex::regex;

use super::MarkdownReader;
use super::code::code_block;
use crate::formats::native::{Piece, Problem, Span};
use crate::lesson::text::{Phrase, ends_with_question_mark, plain_text};

const COMMENT_START: &str = "<!--";
const COMMENT_END: &str = "-->";

impl<'a> MarkdownReader<'a> {
    /// The parts of some typed text that are in no comment. The parser ends a comment at a blank
    /// line, but here it goes on to its `-->`.
    pub(super) fn uncommented(&mut self, place: Piece<'a>) -> Vec<Piece<'a>> {
        let mut pieces = Vec::new();
        let mut rest = place;
        loop {
            if self.is_passed_over(rest.start) {
                rest = rest.after(self.passed_over.end.min(rest.end()));
            }
            let Some(comment) = self.first_comment_in(rest) else {
                pieces.push(rest);
                return pieces;
            };
            pieces.push(rest.before(comment.start()));
            rest = rest.after(comment.start());
            self.passed_over = comment.range();
        }
    }

    fn first_comment_in(&mut self, text: Piece<'a>) -> Option<Span> {
        let starts_comment = |&start: &usize| {
            let is_escaped = self.source.before(start).ends_with('\\') && self.html_block.is_none();
            self.source.after(start).starts_with(COMMENT_START) && !is_escaped
        };
        let brackets = text.match_indices('<').map(|(at, _)| text.start + at);
        let start = brackets.into_iter().find(starts_comment)?;
        // `<!-->` is a whole comment.
        let inside = self.source.after(start + "<!".len());
        if self.last_comment_end >= Some(inside.start) {
            let end = inside.start + inside.find(COMMENT_END)? + COMMENT_END.len();
            return Some(Span::new(start, end));
        }
        let opening = self.source.after(start).first(COMMENT_START.len());
        let problem = Problem::at(opening, "this comment never ends").help("end it with `-->`");
        match self.html_block {
            Some(_) if !self.is_in_html_answer => self.document.errors.push(problem),
            _ => self.document.warnings.push(problem),
        }
        None
    }

    /// A comment that starts among a paragraph's words cannot take a whole scene with it.
    pub(super) fn end_comment_at_a_scene(&mut self, event: &Event<'_>, place: Piece<'a>) {
        let Event::Start(Tag::Heading { level, .. }) = event else {
            return;
        };
        let is_in_comment = self.is_passed_over(place.start)
            && (self.source.after(self.passed_over.start)).starts_with(COMMENT_START);
        if is_in_comment && *level <= HeadingLevel::H2 && !self.is_in_a_container() {
            let comment = Span::new(self.passed_over.start, place.start);
            let problem = Problem::at(comment, "this comment does not end in its own scene");
            let help = "to leave out whole scenes, put `<!--` at the start of a line";
            self.document.warnings.push(problem.help(help));
            self.passed_over = comment.range();
        }
    }

    pub(super) fn start_html_block(&mut self, place: Piece<'a>) {
        let is_code = regex!(r"(?is)\A\s*<pre.*</pre>").is_match(&place);
        self.html_block = Some(HtmlBlock {
            end: place.end(),
            is_code,
        });
        self.raw_text = Some(String::new());
    }

    pub(super) fn end_html_block(&mut self, place: Piece<'a>) {
        self.end_html_words(place);
        (self.html_block, self.raw_text) = (None, None);
    }

    /// Reads a line of a block of HTML, or one tag in a paragraph.
    pub(super) fn read_html(&mut self, place: Piece<'a>) {
        let pieces = self.uncommented(place);
        let first = pieces.iter().find(|piece| !piece.trim().is_empty());
        if let (Some(block), Some(&first)) = (self.html_block, first) {
            self.note_content(first);
            let is_answer = regex!(r"\A\s*>.*\S").is_match(&first);
            if is_answer && !block.is_code && !self.is_in_answer() {
                return self.read_answer_in_html(self.source.between(first.start, block.end));
            }
        }
        let known_tag = regex!(r"(?i)<(/?details|/?summary|br)\b[^>]*>");
        for piece in pieces {
            let mut rest = piece;
            while let Some(tag) = known_tag.captures(rest.text) {
                let whole_tag = rest.part(tag.get_match().as_str());
                self.add_html_text(&rest.before(whole_tag.start));
                self.read_tag(&tag[1].to_lowercase(), whole_tag);
                rest = rest.after(whole_tag.end());
            }
            self.add_html_text(&rest);
        }
    }

    /// A block of HTML, such as a lone `<br>`, runs on to the next blank line, and over any answer
    /// on its way. So from the answer on, it is read again as Markdown.
    fn read_answer_in_html(&mut self, answer: Piece<'a>) {
        self.end_html_block(answer);
        (self.is_in_html_answer, self.passed_over) = (true, answer.start..answer.start);
        self.read_markdown(answer.part(answer.text.trim_start()));
        self.is_in_html_answer = false;
        self.passed_over = answer.start..answer.end().max(self.passed_over.end);
    }

    fn read_tag(&mut self, name: &str, place: Piece<'a>) {
        let is_on_one_line = self.is_in_scene_heading || self.table.is_some();
        if name == "br" {
            return match &mut self.raw_text {
                Some(text) => text.push('\n'),
                None => self.phrases.push(Phrase::line_break()),
            };
        }
        if is_on_one_line {
            return self.add_words(&place);
        }
        // A summary is what shows while the answer is closed, so it may be the question.
        let words = self.raw_text.clone();
        let words = words.unwrap_or_else(|| plain_text(&self.phrases));
        let details = self.details;
        if name == "/summary" && ends_with_question_mark(&words) {
            self.details = details.saturating_sub(1);
        }
        self.end_html_words(place);
        self.details = match name {
            "details" => details + 1,
            "/details" => details.saturating_sub(1),
            _ => details,
        };
        self.is_in_summary = name == "summary";
    }

    fn add_html_text(&mut self, typed: &str) {
        match &mut self.raw_text {
            Some(text) => text.push_str(typed),
            None => self.add_words(&super::words::on_one_line(typed)),
        }
    }

    /// One line inside `<details>` is a sentence. Other HTML is shown like code.
    fn end_html_words(&mut self, place: Piece<'a>) {
        let text = self.raw_text.as_mut().map(take).unwrap_or_default();
        if (self.details > 0 || self.is_in_summary) && !text.trim().contains('\n') {
            self.add_words(&text);
        } else if let Some(code) = code_block(&text) {
            self.add_block(code, place);
        }
        self.end_paragraph(place);
    }
}

#[derive(Clone, Copy)]
pub struct HtmlBlock {
    end: usize,
    /// In a `<pre>`, a line that starts with `>` is no answer.
    is_code: bool,
}

pub fn without_comments(html: &str) -> String {
    regex!("(?s)<!--.*?-->").replace_all(html, "").into_owned()
}
