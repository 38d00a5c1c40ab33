//! Headings, paragraphs, lists, quotations and tables.

use std::mem::take;

use pulldown_cmark::{Alignment, BlockQuoteKind, HeadingLevel, Tag, TagEnd};
use regex::regex;

use super::html::without_comments;
use super::{MarkdownReader, Role, Section};
use crate::formats::native::{Piece, Problem};
use crate::lesson::text::{ListMarker, Phrase, TextBlock, plain_text};
use crate::words::printable;
use crate::words::table::{Align, Cell, Column, Table};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Quotation {
    Answer,
    Remark,
}

#[derive(Default)]
pub struct OpenList<'a> {
    /// The number that was typed for the latest item, and the number that is shown for it.
    numbers: Option<(u64, u64)>,
    /// The marker of an item that has had no words yet, as it was typed.
    new_marker: Option<Piece<'a>>,
}

impl<'a> MarkdownReader<'a> {
    pub(super) fn start_block(&mut self, tag: Tag<'_>, place: Piece<'a>) {
        // In a tight list, nothing else ends an item's words before a block inside it.
        self.end_paragraph(place);
        match tag {
            Tag::Heading { level, .. } => self.start_heading(level, place),
            Tag::BlockQuote(kind) => self.start_quotation(kind, place),
            Tag::CodeBlock(kind) => self.start_code_block(&kind, place),
            Tag::HtmlBlock => self.start_html_block(place),
            Tag::List(_) => {
                self.add_lone_marker();
                self.lists.push(OpenList::default());
            }
            Tag::Item => self.start_item(place),
            Tag::Table(alignments) => self.start_table(&alignments),
            Tag::TableHead | Tag::TableRow => {
                if let Some(table) = &mut self.table {
                    table.rows.push(Vec::new());
                }
            }
            Tag::FootnoteDefinition(_) => self.refuse(place, "a footnote", "put it in the text"),
            _ => {}
        }
    }

    pub(super) fn end_block(&mut self, tag: TagEnd, place: Piece<'a>) {
        match tag {
            TagEnd::Heading(_) => self.end_heading(place),
            TagEnd::BlockQuote(_) => self.end_quotation(place),
            TagEnd::CodeBlock => self.end_code_block(place),
            TagEnd::HtmlBlock => self.end_html_block(place),
            TagEnd::List(_) => drop(self.lists.pop()),
            TagEnd::Item => {
                self.end_paragraph(place);
                self.add_lone_marker();
            }
            TagEnd::TableCell => self.end_cell(),
            TagEnd::Table => self.end_table(place),
            _ => self.end_paragraph(place),
        }
    }

    pub(super) fn is_in_a_container(&self) -> bool {
        !self.quotations.is_empty() || !self.lists.is_empty() || self.is_in_html_answer
    }

    pub(super) fn is_in_answer(&self) -> bool {
        self.quotations.contains(&Quotation::Answer) || self.details > 0 || self.is_in_html_answer
    }

    pub(super) fn read_rule(&mut self, place: Piece<'a>) {
        self.end_paragraph(place);
        self.is_after_rule |= !self.is_in_a_container() && self.details == 0;
    }

    fn start_heading(&mut self, level: HeadingLevel, place: Piece<'a>) {
        let is_first = self.document.sections.is_empty();
        let is_large = level <= HeadingLevel::H2;
        if is_large && self.is_in_a_container() && !self.is_in_html_answer {
            let cause = "a scene cannot start inside an answer or a list";
            let problem = Problem::at(place, cause).help("start its line with `##`");
            self.document.errors.push(problem);
        }
        self.is_in_scene_heading =
            (is_large || is_first || self.is_after_rule) && !self.is_in_a_container();
        if self.is_in_scene_heading {
            self.start_section(String::new(), place);
            self.section.is_title = is_first && level == HeadingLevel::H1;
        } else {
            // A smaller heading is a bold paragraph.
            self.bold += 1;
        }
    }

    fn end_heading(&mut self, place: Piece<'a>) {
        if !take(&mut self.is_in_scene_heading) {
            self.bold -= 1;
            return self.end_paragraph(place);
        }
        self.section.heading = self.take_plain_words();
        if self.section.heading.is_empty() {
            let problem = Problem::at(place, "this heading has no words");
            self.document.errors.push(problem);
            self.section.heading = "#".into();
        }
    }

    fn start_section(&mut self, heading: String, place: Piece<'a>) {
        self.document.sections.push(take(&mut self.section));
        self.section = Section {
            heading,
            heading_span: place.span(),
            ..Section::default()
        };
        (self.is_after_rule, self.details) = (false, 0);
    }

    /// Says that the scene has something here. After a `---`, that starts a scene with the same
    /// heading as the last.
    pub(super) fn note_content(&mut self, place: Piece<'a>) {
        if take(&mut self.is_after_rule) && !self.section.is_empty() {
            let details = self.details;
            self.start_section(self.section.heading.clone(), place);
            self.details = details;
        }
        self.section.first_place.get_or_insert(place.span());
    }

    fn start_quotation(&mut self, kind: Option<BlockQuoteKind>, place: Piece<'a>) {
        if let Some(kind) = kind {
            self.lead.push(Phrase {
                is_bold: true,
                ..Phrase::plain(format!("{kind:?}: "))
            });
            return self.quotations.push(Quotation::Remark);
        }
        // In the answer `> >= 3`, the second sign is one of the words.
        if self.quotations.contains(&Quotation::Answer) {
            let has_space = place.trim_start().starts_with("> ");
            let sign = if has_space { "> " } else { ">" };
            self.lead.push(Phrase::plain(sign));
        }
        self.quotations.push(Quotation::Answer);
    }

    fn end_quotation(&mut self, place: Piece<'a>) {
        self.add_lone_lead(place);
        self.quotations.pop();
    }

    fn add_lone_lead(&mut self, place: Piece<'a>) {
        let lead = take(&mut self.lead);
        if !lead.is_empty() {
            self.add_block(TextBlock::Paragraph(lead), place);
        }
    }

    /// An item has the number that was typed, unless that repeats the last, as in `1.`, `1.`, `1.`.
    fn start_item(&mut self, place: Piece<'a>) {
        let marker = regex!(r"[0-9]+[.)]|[-+*]").find(place.text);
        let marker = marker.map(|marker| place.part(marker.as_str()));
        let typed = marker.and_then(|it| it.trim_end_matches(['.', ')']).parse().ok());
        let is_shown = !self.is_passed_over(place.start);
        if let Some(list) = self.lists.last_mut() {
            list.new_marker = marker.filter(|_| is_shown);
            list.numbers = typed.map(|typed| match list.numbers {
                Some((last_typed, shown)) if last_typed == typed => (typed, shown + 1),
                _ => (typed, typed),
            });
        }
    }

    /// A marker with no words beside it, such as the answer `7.`, is a word itself.
    fn add_lone_marker(&mut self) {
        let Some(marker) = self.lists.last_mut().and_then(|it| it.new_marker.take()) else {
            return;
        };
        let list = self.lists.pop();
        let word = TextBlock::Paragraph(vec![Phrase::plain(marker.text)]);
        self.add_block_as(Role::Stray, word, marker);
        self.lists.extend(list);
    }

    pub(super) fn end_paragraph(&mut self, place: Piece<'a>) {
        let mut phrases = take(&mut self.phrases);
        if plain_text(&phrases).trim().is_empty() {
            return;
        }
        Phrase::trim(&mut phrases);
        phrases.splice(0..0, take(&mut self.lead));
        let depth = self.lists.len().saturating_sub(1);
        let block = match self.lists.last_mut() {
            Some(list) if list.new_marker.is_some() => {
                list.new_marker = None;
                let number = list.numbers.map(|(_, shown)| shown);
                TextBlock::Item {
                    marker: number.map_or(ListMarker::Bullet, ListMarker::Number),
                    depth,
                    phrases,
                }
            }
            _ => TextBlock::Paragraph(phrases),
        };
        self.add_block(block, place);
    }

    pub(super) fn add_block(&mut self, block: TextBlock, place: Piece<'a>) {
        let role = if self.quotations.is_empty() {
            Role::Text
        } else {
            Role::Remark
        };
        self.add_block_as(role, block, place);
    }

    pub(super) fn add_block_as(&mut self, role: Role, mut block: TextBlock, place: Piece<'a>) {
        self.add_lone_marker();
        self.add_lone_lead(place);
        let role = if self.is_in_answer() {
            Role::Answer
        } else {
            role
        };
        if role != Role::Stray {
            self.note_content(place);
        }
        if !self.lists.is_empty() && !block.is_item() {
            block = TextBlock::UnderItem {
                depth: self.lists.len() - 1,
                block: Box::new(block),
            };
        }
        self.section.blocks.push((role, block));
    }

    fn take_plain_words(&mut self) -> String {
        let words = plain_text(&take(&mut self.phrases));
        words.replace('\n', " ").trim().into()
    }

    fn start_table(&mut self, alignments: &[Alignment]) {
        let column = |alignment: &Alignment| match alignment {
            Alignment::None | Alignment::Left => Column::new("", Align::Left),
            Alignment::Center => Column::new("", Align::Centre),
            Alignment::Right => Column::new("", Align::Right),
        };
        self.table = Some(Table {
            columns: alignments.iter().map(column).collect(),
            ..Table::default()
        });
    }

    fn row(&mut self) -> Option<&mut Vec<Cell>> {
        self.table.as_mut()?.rows.last_mut()
    }

    fn end_cell(&mut self) {
        let cell = Cell::new(self.take_plain_words());
        if let Some(row) = self.row() {
            row.push(cell);
        }
    }

    /// The parser drops the cells that have no heading. They go into the row's last cell.
    pub(super) fn add_spare_cells(&mut self, row: Piece<'a>) {
        let start = self.read_to.max(self.passed_over.end).min(row.end());
        let spare = without_comments(&self.source.between(start, row.end()));
        let spare = printable(spare.trim_matches(['|', ' ', '\t', '\n']));
        let last_cell = self.row().and_then(|row| row.last_mut());
        if let Some(cell) = last_cell.filter(|_| !spare.is_empty()) {
            cell.text += &format!(" | {spare}");
        }
    }

    fn end_table(&mut self, place: Piece<'a>) {
        let mut table = self.table.take().unwrap_or_default();
        // A comment may have hidden some cells.
        for row in &mut table.rows {
            row.resize(table.columns.len(), Cell::default());
        }
        if !table.rows.is_empty() {
            for (column, heading) in table.columns.iter_mut().zip(table.rows.remove(0)) {
                column.heading = heading.text;
            }
            self.add_block(TextBlock::Table(table), place);
        }
    }
}
