//! Splits a Markdown file at its headings, and reads the words under each.
//!
//! Markdown that a lesson cannot show is an error, so that nothing vanishes unnoticed.

use pulldown_cmark::{CodeBlockKind, Event, HeadingLevel, Options, Parser, Tag, TagEnd};
use regex::regex;

use super::text::{ListMarker, Phrase, TextBlock, plain_text};
use crate::formats::native::{Piece, Problem, Result, Span};
use crate::words::printable;

/// A heading and what stands under it. The first section's heading is the lesson's title.
#[derive(Default)]
pub struct Section<'a> {
    pub heading: String,
    pub heading_span: Span,
    pub snl_block: Option<SnlBlock<'a>>,
    pub text: Vec<TextBlock>,
    /// The quotation.
    pub answer: Vec<TextBlock>,
}

pub struct SnlBlock<'a> {
    pub span: Span,
    pub lines: Vec<Piece<'a>>,
}

impl Section<'_> {
    pub fn is_empty(&self) -> bool {
        self.text.is_empty() && self.answer.is_empty() && self.snl_block.is_none()
    }
}

/// There is at least one.
pub fn sections(source: &str) -> Result<Vec<Section<'_>>> {
    // Tables and footnotes are recognised only so that they can be refused.
    let parser = Parser::new_ext(source, Options::ENABLE_TABLES | Options::ENABLE_FOOTNOTES);
    let mut reader = MarkdownReader::default();
    for (event, range) in parser.into_offset_iter() {
        reader.read(event, Piece::whole(source).between(range.start, range.end))?;
    }
    if reader.sections.is_empty() {
        return Err(no_title(None));
    }
    Ok(reader.sections)
}

fn no_title(place: Option<Span>) -> Problem {
    Problem::at(place, "a lesson starts with its title")
        .help("write it as the first line, as in `# How BFS works`")
}

fn cannot_show(place: Piece<'_>, what: &str, help: &str) -> Problem {
    Problem::at(place, format!("a lesson cannot show {what}")).help(help)
}

#[derive(Default)]
struct MarkdownReader<'a> {
    sections: Vec<Section<'a>>,
    /// The words of the heading, paragraph or item that is being read.
    phrases: Vec<Phrase>,
    /// The text of the code block or HTML block that is being read.
    raw_text: Option<String>,
    is_in_snl_block: bool,
    /// The marker of the next item of each open list, outermost first.
    lists: Vec<ListMarker>,
    /// The marker of an item that has had no words yet.
    new_item: Option<ListMarker>,
    /// The address of the open link.
    address: String,
    // How many of each of these are open.
    quotations: usize,
    bold: usize,
    italic: usize,
}

impl<'a> MarkdownReader<'a> {
    fn read(&mut self, event: Event<'a>, place: Piece<'a>) -> Result<()> {
        match event {
            Event::Start(tag) => self.start(tag, place)?,
            Event::End(tag) => self.end(tag, place)?,
            Event::Text(_) if self.is_in_snl_block => {
                if let Some(block) = &mut self.section(place)?.snl_block {
                    block.lines.extend(place.lines());
                }
            }
            Event::InlineHtml(html) => self.add_words(&without_comments(&html)),
            Event::Text(text) | Event::Html(text) => match &mut self.raw_text {
                Some(raw_text) => raw_text.push_str(&text),
                None => self.add_words(&text),
            },
            Event::Code(code) => self.phrases.push(Phrase {
                is_code: true,
                ..self.phrase(&code)
            }),
            Event::SoftBreak => self.add_words(" "),
            Event::HardBreak => self.end_paragraph(place)?,
            Event::Rule if self.sections.is_empty() => return Err(no_title(place.into())),
            Event::Rule => {
                let help = "remove it; a heading such as `## Layers` starts a scene";
                return Err(cannot_show(place, "a rule", help));
            }
            Event::FootnoteReference(_)
            | Event::InlineMath(_)
            | Event::DisplayMath(_)
            | Event::TaskListMarker(_) => self.add_words(&place),
        }
        Ok(())
    }

    fn start(&mut self, tag: Tag<'a>, place: Piece<'a>) -> Result<()> {
        match tag {
            Tag::Strong => self.bold += 1,
            Tag::Emphasis => self.italic += 1,
            Tag::Link { dest_url, .. } => self.address = dest_url.into_string(),
            Tag::Image { .. } => {
                let help = "a scene's picture comes from its `snl` block";
                return Err(cannot_show(place, "an image", help));
            }
            Tag::Table(_) => {
                let help = "write it as a list, or put it in a code block";
                return Err(cannot_show(place, "a table", help));
            }
            Tag::FootnoteDefinition(_) => {
                return Err(cannot_show(place, "a footnote", "put it in the text"));
            }
            block => {
                // In a tight list, nothing else ends an item's words before a block inside it.
                self.end_paragraph(place)?;
                self.start_block(block, place)?;
            }
        }
        Ok(())
    }

    fn start_block(&mut self, tag: Tag<'a>, place: Piece<'a>) -> Result<()> {
        match tag {
            Tag::Heading { level, .. } if level <= HeadingLevel::H2 => {
                self.start_section(level, place)?;
            }
            // A smaller heading is a bold paragraph.
            Tag::Heading { .. } => self.bold += 1,
            Tag::BlockQuote(_) => self.quotations += 1,
            Tag::CodeBlock(CodeBlockKind::Fenced(name)) if name.eq_ignore_ascii_case("snl") => {
                self.start_snl_block(place)?;
            }
            Tag::CodeBlock(_) | Tag::HtmlBlock => self.raw_text = Some(String::new()),
            Tag::List(first) => self
                .lists
                .push(first.map_or(ListMarker::Bullet, ListMarker::Number)),
            Tag::Item => {
                self.new_item = self.lists.last().copied();
                if let Some(ListMarker::Number(next)) = self.lists.last_mut() {
                    *next += 1;
                }
            }
            _ => {}
        }
        Ok(())
    }

    fn start_section(&mut self, level: HeadingLevel, place: Piece<'a>) -> Result<()> {
        if self.quotations > 0 || !self.lists.is_empty() {
            let cause = "a scene cannot start inside an answer or a list";
            return Err(Problem::at(place, cause).help("start its line with `##`"));
        }
        if level == HeadingLevel::H1 && !self.sections.is_empty() {
            return Err(Problem::at(place, "a lesson has only one title")
                .help("a scene starts with `##`, and a smaller heading with `###`"));
        }
        if level == HeadingLevel::H2 && self.sections.is_empty() {
            return Err(no_title(place.into()));
        }
        self.sections.push(Section {
            heading_span: place.span(),
            ..Section::default()
        });
        Ok(())
    }

    fn start_snl_block(&mut self, place: Piece<'a>) -> Result<()> {
        if self.quotations > 0 {
            return Err(
                Problem::at(place, "an answer cannot have an `snl` block").help(
                    "to move the search on with the answer, use `answer at` in the scene's block",
                ),
            );
        }
        let section = self.section(place)?;
        if let Some(first) = &section.snl_block {
            let problem = Problem::at(place, "a scene has only one `snl` block");
            return Err(problem
                .after(first.span)
                .help("start a new scene with `##`"));
        }
        section.snl_block = Some(SnlBlock {
            span: place.span(),
            lines: Vec::new(),
        });
        self.is_in_snl_block = true;
        Ok(())
    }

    fn end(&mut self, tag: TagEnd, place: Piece<'a>) -> Result<()> {
        match tag {
            TagEnd::Strong => self.bold -= 1,
            TagEnd::Emphasis => self.italic -= 1,
            TagEnd::Link => self.add_address(),
            TagEnd::Heading(level) if level <= HeadingLevel::H2 => self.end_heading(place)?,
            TagEnd::Heading(_) => {
                self.bold -= 1;
                self.end_paragraph(place)?;
            }
            TagEnd::BlockQuote(_) => self.quotations -= 1,
            TagEnd::CodeBlock | TagEnd::HtmlBlock => self.end_raw_text(tag, place)?,
            TagEnd::List(_) => drop(self.lists.pop()),
            TagEnd::Item => {
                self.end_paragraph(place)?;
                self.new_item = None;
            }
            _ => self.end_paragraph(place)?,
        }
        Ok(())
    }

    fn end_heading(&mut self, place: Piece<'a>) -> Result<()> {
        let heading = plain_text(&std::mem::take(&mut self.phrases));
        if heading.trim().is_empty() {
            return Err(Problem::at(place, "this heading has no words"));
        }
        self.section(place)?.heading = heading.trim().into();
        Ok(())
    }

    /// HTML is shown as it was written, like code. Only its comments are left out.
    fn end_raw_text(&mut self, tag: TagEnd, place: Piece<'a>) -> Result<()> {
        self.is_in_snl_block = false;
        let mut text = self.raw_text.take().unwrap_or_default();
        if tag == TagEnd::HtmlBlock {
            text = without_comments(&text);
            if text.contains("<!--") {
                return Err(Problem::at(place, "this comment never ends").help("end it with `-->`"));
            }
        }
        if text.trim().is_empty() {
            return Ok(());
        }
        let lines = text.trim_end().lines();
        let lines = lines.map(|line| printable(&line.replace('\t', "    ")));
        self.add_block(TextBlock::Code(lines.collect()), place)
    }

    fn end_paragraph(&mut self, place: Piece<'a>) -> Result<()> {
        let phrases = std::mem::take(&mut self.phrases);
        if plain_text(&phrases).trim().is_empty() {
            return Ok(());
        }
        let block = match self.new_item.take() {
            Some(marker) => TextBlock::Item {
                marker,
                depth: self.lists.len() - 1,
                phrases,
            },
            None => TextBlock::Paragraph(phrases),
        };
        self.add_block(block, place)
    }

    fn add_block(&mut self, block: TextBlock, place: Piece<'a>) -> Result<()> {
        let is_answer = self.quotations > 0;
        let section = self.section(place)?;
        if is_answer {
            section.answer.push(block);
        } else if section.answer.is_empty() {
            section.text.push(block);
        } else {
            return Err(Problem::at(place, "a scene ends with its answer")
                .help("put `>` before this to add it to the answer, or start a scene with `##`"));
        }
        Ok(())
    }

    fn section(&mut self, place: Piece<'a>) -> Result<&mut Section<'a>> {
        let section = self.sections.last_mut();
        section.ok_or_else(|| no_title(place.into()))
    }

    fn phrase(&self, text: &str) -> Phrase {
        Phrase {
            is_bold: self.bold > 0,
            is_italic: self.italic > 0,
            ..Phrase::plain(printable(&text.replace('\n', " ")))
        }
    }

    fn add_words(&mut self, text: &str) {
        self.phrases.push(self.phrase(text));
    }

    /// Neither a projector nor paper can follow a link, so its address is written out.
    fn add_address(&mut self) {
        let address = Phrase {
            is_link: regex!("^https?://").is_match(&self.address),
            ..self.phrase(&self.address)
        };
        match self.phrases.last_mut() {
            Some(words) if words.text == address.text => *words = address,
            _ => self
                .phrases
                .extend([Phrase::plain(" ("), address, Phrase::plain(")")]),
        }
    }
}

fn without_comments(html: &str) -> String {
    regex!("(?s)<!--.*?-->").replace_all(html, "").into_owned()
}
