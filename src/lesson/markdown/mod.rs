//! Splits a Markdown file into scenes, and reads the words of each.
//!
//! Markdown takes some of what a teacher types for markup: `7.` is an empty list, and `6*n*n` has
//! an italic `n`. The reader puts all such text back, so that nothing vanishes.
//!
//! One [`MarkdownReader`] goes through the parser's events. `blocks`, `words`, `code` and
//! `html` each have its methods for one kind of event.

mod blocks;
mod code;
mod front_matter;
mod html;
mod section;
mod survey;
mod words;

use std::collections::HashSet;
use std::ops::Range;

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};
use regex::regex;

use super::text::{Phrase, TextBlock};
use crate::formats::native::{Piece, Problem};
use crate::words::table::Table;
use blocks::{OpenList, Quotation};
use code::CodeKind;
use html::HtmlBlock;
use section::Role;
pub use section::{Section, SnlBlock};
use survey::Survey;

/// Footnotes are recognised only so that they can be refused.
const OPTIONS: Options = Options::ENABLE_TABLES
    .union(Options::ENABLE_FOOTNOTES)
    .union(Options::ENABLE_MATH)
    .union(Options::ENABLE_GFM);

#[derive(Default)]
pub struct Document<'a> {
    pub title: String,
    /// There is at least one.
    pub sections: Vec<Section<'a>>,
    pub errors: Vec<Problem>,
    /// What is probably a slip, but does not keep the lesson from playing.
    pub warnings: Vec<Problem>,
}

/// Stops reading once it has more than `most_sections`.
pub fn read(source: &str, most_sections: usize) -> Document<'_> {
    let front_matter = front_matter::read(source);
    let mut reader = MarkdownReader {
        source: Piece::whole(source),
        most_sections,
        last_comment_end: source.rfind("-->"),
        ..MarkdownReader::default()
    };
    reader.read_markdown(front_matter.rest);
    reader.finish(front_matter.title)
}

#[derive(Default)]
struct MarkdownReader<'a> {
    source: Piece<'a>,
    most_sections: usize,
    /// It has the sections before the one that is being read.
    document: Document<'a>,
    section: Section<'a>,
    /// A `---` has ended the scene, so whatever comes next starts another.
    is_after_rule: bool,

    /// Where the last event ended.
    read_to: usize,
    /// The events in here are ignored. It is a comment, or has been taken as it was typed.
    passed_over: Range<usize>,
    /// For each open tag, whether it was ignored.
    ignored_tags: Vec<bool>,
    /// Where the definitions start whose address is shown beside a link.
    used_definitions: HashSet<usize>,

    /// The words of the heading, paragraph, item or cell that is being read.
    phrases: Vec<Phrase>,
    /// What goes before the next paragraph's words, such as `Note: `.
    lead: Vec<Phrase>,
    /// The text of the code block or HTML block that is being read.
    raw_text: Option<String>,
    table: Option<Table>,
    is_in_scene_heading: bool,
    code_kind: CodeKind,
    // The open ones, outermost first.
    lists: Vec<OpenList<'a>>,
    quotations: Vec<Quotation>,
    /// The address and the title of the open link.
    link: Option<(String, String)>,
    // How many of each of these are open.
    bold: usize,
    italic: usize,
    details: usize,

    /// The block of HTML that is being read.
    html_block: Option<HtmlBlock>,
    is_in_summary: bool,
    /// The Markdown that is being read is an answer that a block of HTML had run over.
    is_in_html_answer: bool,
    /// Where the file's last `-->` is.
    last_comment_end: Option<usize>,
}

impl<'a> MarkdownReader<'a> {
    fn read_markdown(&mut self, text: Piece<'a>) {
        let survey = Survey::of(text);
        self.used_definitions.extend(survey.used_definitions);
        self.read_to = text.start;
        for (event, range) in Parser::new_ext(&survey.text, OPTIONS).into_offset_iter() {
            if self.document.sections.len() > self.most_sections + 1 {
                return;
            }
            let place = text.between(text.start + range.start, text.start + range.end);
            if !self.ignores(&event, place) {
                self.read_definitions_before(&event, place);
                self.read(event, place);
            }
        }
        self.read_definitions(text.end());
    }

    /// A tag's end is ignored if its start was.
    fn ignores(&mut self, event: &Event<'_>, place: Piece<'a>) -> bool {
        if let Event::End(_) = event {
            return self.ignored_tags.pop() == Some(true);
        }
        self.end_comment_at_a_scene(event, place);
        let is_ignored = self.is_passed_over(place.start) && place.end() <= self.passed_over.end;
        if let Event::Start(_) = event {
            self.ignored_tags.push(is_ignored);
        }
        is_ignored
    }

    fn is_passed_over(&self, position: usize) -> bool {
        self.passed_over.contains(&position)
    }

    fn read(&mut self, event: Event<'_>, place: Piece<'a>) {
        match event {
            Event::Start(Tag::Strong) => self.start_emphasis(place, "**"),
            Event::End(TagEnd::Strong) => self.end_emphasis(place, "**"),
            Event::Start(Tag::Emphasis) => self.start_emphasis(place, "*"),
            Event::End(TagEnd::Emphasis) => self.end_emphasis(place, "*"),
            Event::Start(Tag::Link {
                dest_url, title, ..
            }) => self.start_link(place, &dest_url, &title),
            Event::End(TagEnd::Link) => self.end_link(place),
            Event::Start(Tag::Image { .. }) => {
                let help = "a scene's picture comes from its `snl` block";
                self.refuse(place, "an image", help);
            }
            Event::End(TagEnd::Image) => {}
            Event::Start(tag) => self.start_block(tag, place),
            Event::End(tag) => self.end_block(tag, place),
            Event::Rule => self.read_rule(place),

            Event::Text(text) if self.raw_text.is_some() => self.add_code(&text, place),
            Event::Text(_) | Event::Code(_) if self.read_indented_fence(place) => {}
            Event::Text(text) => self.add_text(&text, place),
            Event::Code(code) => self.add_code_span(&code, place),
            Event::InlineMath(formula) => self.add_formula("$", &formula, place),
            Event::DisplayMath(formula) => self.add_formula("$$", &formula, place),
            Event::SoftBreak => self.add_words(" "),
            Event::HardBreak => self.phrases.push(Phrase::line_break()),
            Event::Html(_) | Event::InlineHtml(_) => self.read_html(place),
            Event::FootnoteReference(_) | Event::TaskListMarker(_) => self.add_words(&place),
        }
    }

    fn refuse(&mut self, place: Piece<'a>, what: &str, help: &str) {
        if self.is_in_html_answer {
            // As part of the HTML, it is shown as it was typed.
            return self.take_as_typed(place);
        }
        self.passed_over = place.span().range();
        let problem = Problem::at(place, format!("a lesson cannot show {what}"));
        self.document.errors.push(problem.help(help));
    }

    /// The parser has no event for `[queue]: FIFO`, which it takes for a link's definition. So
    /// these are found in the gaps between events.
    fn read_definitions_before(&mut self, event: &Event<'_>, place: Piece<'a>) {
        match event {
            Event::End(TagEnd::BlockQuote(_) | TagEnd::Item | TagEnd::List(_)) => {
                self.read_definitions(place.end());
            }
            Event::End(TagEnd::TableRow) => self.add_spare_cells(place),
            Event::End(_) => {}
            _ if self.raw_text.is_some() => {}
            _ => self.read_definitions(place.start),
        }
        if !matches!(event, Event::Start(_)) {
            self.read_to = self.read_to.max(place.end());
        }
    }

    fn read_definitions(&mut self, end: usize) {
        let start = self.read_to.max(self.passed_over.end).min(end);
        self.read_to = self.read_to.max(end);
        let gap = self.source.between(start, end);
        if !gap.contains("]:") {
            return;
        }
        let labels = regex!(r"\[[^\]]+\]:").find_iter(gap.text);
        let mut starts = Vec::from_iter(labels.map(|label| start + label.start()));
        starts.push(end);
        for pair in starts.windows(2) {
            let definition = self.source.between(pair[0], pair[1]);
            // `[//]: # (words)` is a well-known way to write a comment.
            let is_comment = regex!(r"\]:\s*(#|<>)(\s|$)").is_match(&definition);
            if !is_comment && !self.used_definitions.contains(&definition.start) {
                let words = html::without_comments(&words::on_one_line(&definition));
                let block = TextBlock::Paragraph(vec![self.phrase(&words)]);
                self.add_block_as(Role::Stray, block, definition);
            }
        }
    }

    fn finish(mut self, given_title: Option<String>) -> Document<'a> {
        let mut document = self.document;
        document.sections.push(std::mem::take(&mut self.section));
        let sections = &mut document.sections;
        if sections[0].heading.is_empty() && (!sections[0].is_empty() || sections.len() == 1) {
            let problem = Problem::at(sections[0].first_place, "a lesson starts with its title");
            let help = "write it as the first line, as in `# How BFS works`";
            document.errors.push(problem.help(help));
        }

        let first_heading = sections.iter().find(|it| !it.heading.is_empty());
        document.title = match (first_heading, given_title) {
            (Some(section), _) if section.is_title => section.heading.clone(),
            (_, Some(title)) => title,
            (section, None) => section.map(|it| it.heading.clone()).unwrap_or_default(),
        };
        // What stands under the title is the first scene, if anything does.
        let is_opening = |section: &Section<'_>| section.is_title || section.heading.is_empty();
        while sections.len() > 1 && is_opening(&sections[0]) && sections[0].is_empty() {
            let opening = sections.remove(0);
            sections[0].take_stray_text_of(opening);
        }
        document
    }
}
