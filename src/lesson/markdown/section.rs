//! A heading and what stands under it, and which of that is the question and the answer.

use crate::formats::native::{Piece, Span};
use crate::lesson::text::TextBlock;

#[derive(Default)]
pub struct Section<'a> {
    pub heading: String,
    pub heading_span: Span,
    pub snl_block: Option<SnlBlock<'a>>,
    /// A block with more after `snl` on its first line. It is among the words too, as code, and
    /// stays there unless it makes a picture.
    pub labelled_snl_block: Option<SnlBlock<'a>>,
    /// Its heading is the `#` that starts the lesson.
    pub(super) is_title: bool,
    /// Where the first thing under the heading is.
    pub(super) first_place: Option<Span>,
    pub(super) blocks: Vec<(Role, TextBlock)>,
}

pub struct SnlBlock<'a> {
    pub span: Span,
    pub lines: Vec<Piece<'a>>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    Text,
    /// One of GitHub's notes: `> [!NOTE]`.
    Remark,
    /// Text that Markdown would not show, such as `[queue]: FIFO` or a lone `7.`.
    Stray,
    LabelledSnlBlock,
    Answer,
}

pub struct Words {
    pub text: Vec<TextBlock>,
    pub question: Vec<TextBlock>,
    pub answer: Vec<TextBlock>,
}

impl Section<'_> {
    /// Stray text alone makes no scene.
    pub(super) fn is_empty(&self) -> bool {
        self.first_place.is_none()
    }

    pub(super) fn take_stray_text_of(&mut self, earlier: Self) {
        self.blocks.splice(0..0, earlier.blocks);
    }

    pub fn character_count(&self) -> usize {
        let blocks = self.blocks.iter().map(|(_, block)| block.plain_text());
        let length: usize = blocks.map(|text| text.chars().count()).sum();
        length + self.heading.chars().count()
    }

    pub fn remove_labelled_snl_block(&mut self) {
        self.blocks
            .retain(|(role, _)| *role != Role::LabelledSnlBlock);
    }

    /// Whether there is an answer for `answer at` to go with. If there is no other, a remark is it.
    pub fn find_an_answer(&mut self) -> bool {
        let first = self.first(Role::Answer).or(self.first(Role::Remark));
        if let Some(index) = first {
            self.blocks[index].0 = Role::Answer;
        }
        first.is_some()
    }

    fn first(&self, wanted: Role) -> Option<usize> {
        self.blocks.iter().position(|&(role, _)| role == wanted)
    }

    /// The question is the last paragraph before the answer, with any list or code below it. A
    /// scene with no answer has one only if that paragraph ends with a question mark.
    pub fn words(&self) -> Words {
        let answer_start = self.first(Role::Answer).unwrap_or(self.blocks.len());
        let (before, after) = self.blocks.split_at(answer_start);
        let is_prose = |(role, block): &(Role, TextBlock)| *role == Role::Text && block.is_prose();
        let is_question = |&index: &usize| !after.is_empty() || before[index].1.is_a_question();
        let question_start = before.iter().rposition(is_prose).filter(is_question);
        let (text, question) = before.split_at(question_start.unwrap_or(before.len()));

        let blocks = |blocks: &[(Role, TextBlock)]| blocks.iter().map(|it| it.1.clone()).collect();
        let mut words = Words {
            text: blocks(text),
            question: blocks(question),
            answer: Vec::new(),
        };
        // All that follows an answer waits with it, unless it asks for a further answer.
        for (index, (role, block)) in after.iter().enumerate() {
            let is_answered = matches!(after.get(index + 1), Some((Role::Answer, _)));
            if *role == Role::Text && block.is_a_question() && is_answered {
                words.question.push(block.clone());
            } else {
                words.answer.push(block.clone());
            }
        }
        words
    }
}
