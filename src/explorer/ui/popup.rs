//! Boxes that lie over a screen: a sheet of text, and a list to choose from.

use ratatui::layout::{Constraint, Rect};
use ratatui::style::Style;
use ratatui::symbols::border;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, Padding};

use super::{Pen, Surface};

/// The border and a space, on both sides.
const FRAME_WIDTH: u16 = 4;
const FRAME_HEIGHT: u16 = 2;
const WIDEST_TEXT: u16 = 96;

const ASCII_BORDER: border::Set<'static> = border::Set {
    top_left: "+",
    top_right: "+",
    bottom_left: "+",
    bottom_right: "+",
    vertical_left: "|",
    vertical_right: "|",
    horizontal_top: "-",
    horizontal_bottom: "-",
};

impl Pen<'_> {
    /// One line of a list. `name` is padded to `name_width`, so that the words line up.
    pub fn choice(
        &self,
        name: &str,
        name_width: usize,
        words: &str,
        is_chosen: bool,
    ) -> Line<'static> {
        let name = if is_chosen {
            Span::styled(format!("▸ {name:<name_width$}"), self.theme.stop)
        } else {
            Span::styled(format!("  {name:<name_width$}"), Style::new().bold())
        };
        Line::from(vec![name, Span::raw(format!(" {words}"))])
    }
}

impl Surface<'_> {
    /// The room that a sheet has for its lines.
    pub fn sheet_width(&self) -> usize {
        usize::from(self.body.width.saturating_sub(FRAME_WIDTH).min(WIDEST_TEXT))
    }

    /// A sheet may cover the status line too.
    pub fn sheet(&mut self, title: &str, lines: &[Line<'_>], scroll: usize) {
        let over = Rect {
            height: self.body.height + 1,
            ..self.body
        };
        self.framed(over, title, lines, scroll);
    }

    /// A list scrolls to keep its chosen line in view.
    pub fn list(&mut self, title: &str, lines: &[Line<'_>], chosen: usize) {
        // The body's last line may hold a message that a prompt has pushed up.
        let over = Rect {
            height: self.body.height.saturating_sub(1),
            ..self.body
        };
        let page = usize::from(over.height.saturating_sub(FRAME_HEIGHT));
        self.framed(over, title, lines, (chosen + 1).saturating_sub(page));
    }

    fn framed(&mut self, over: Rect, title: &str, lines: &[Line<'_>], scroll: usize) {
        let pen = &mut self.pen;
        let theme = pen.theme;
        let widest = lines
            .iter()
            .map(Line::width)
            .fold(title.len() + 2, usize::max);
        let with_frame = |inner: usize, frame: u16| {
            Constraint::Length(
                u16::try_from(inner)
                    .unwrap_or(u16::MAX)
                    .saturating_add(frame),
            )
        };
        let area = over.centered(
            with_frame(widest, FRAME_WIDTH),
            with_frame(lines.len(), FRAME_HEIGHT),
        );
        let page = usize::from(area.height.saturating_sub(FRAME_HEIGHT));
        let overflow = lines.len().saturating_sub(page);
        let scroll = scroll.min(overflow);

        let mut block = Block::bordered()
            .border_set(if theme.is_ascii {
                ASCII_BORDER
            } else {
                border::ROUNDED
            })
            .border_style(theme.faint)
            .padding(Padding::horizontal(1))
            .title(Span::styled(format!(" {title} "), theme.accent));
        if scroll < overflow {
            let more = format!(" ↓ {} more ", overflow - scroll);
            block = block.title_bottom(Span::styled(pen.spelt(&more).into_owned(), theme.accent));
        }
        // Whole rows are cleared, so that no stray digit of the board reads as part of the text.
        let rows = Rect {
            x: over.x,
            width: over.width,
            ..area
        };
        pen.fill(rows, theme.page);
        pen.lines(block.inner(area), &lines[scroll..]);
        pen.widget(area, block);
        self.viewport.text_page = page;
        self.viewport.text_overflow = overflow;
    }
}
