//! Draws the app's [`Contents`] in the terminal, and changes nothing.
//!
//! A frame costs what is in view, whatever the size of the board.

mod arrays;
mod bars;
mod board;
mod die;
mod fit;
mod help;
mod inspector;
mod layout;
mod lesson;
mod matrix;
mod overview;
mod panel;
mod pen;
mod popup;
mod queue;
mod route_list;
mod search_menu;
#[cfg(test)]
mod tests;
mod theme;

pub use board::{Picture, UNDER_PICTURE};
use fit::Needs;
use layout::Layout;
use pen::Pen;
use ratatui::Frame;
use ratatui::layout::{Rect, Size};
pub use theme::{Theme, ThemeName};

use crate::board::Place;
use crate::explorer::app::{Contents, Panel, PopupContents, Viewport};
use crate::picture::geometry::Window;
use crate::picture::scene::Subject;

/// What drawing remembers from one frame to the next.
pub struct View {
    theme: Theme,
    /// The bottom left square in view.
    corner: Place,
    /// The size of a cell in pixels, if the terminal can show them.
    cell: Option<Size>,
    wants_pixels: bool,
    /// What the last frame left room for.
    picture: Option<Picture>,
}

impl View {
    pub fn new(theme: Theme) -> Self {
        Self {
            theme,
            corner: Place::default(),
            cell: None,
            wants_pixels: true,
            picture: None,
        }
    }

    /// Says how many pixels a cell has, or that the terminal cannot show pixels.
    pub fn set_cell_size(&mut self, cell: Option<Size>) {
        self.cell = cell;
    }

    /// The picture that belongs over the last frame.
    pub fn take_picture(&mut self) -> Option<Picture> {
        self.picture.take()
    }

    /// Goes on through pixels, characters and ASCII, and says which it has come to.
    pub fn next_painter(&mut self) -> &'static str {
        let had_pixels = self.wants_pixels && self.cell.is_some();
        self.wants_pixels = !had_pixels && self.theme.is_ascii;
        self.theme.is_ascii = !had_pixels && !self.theme.is_ascii;
        match (self.theme.is_ascii, self.wants_pixels, self.cell) {
            (true, ..) => "Drawing in ASCII.",
            (false, true, Some(_)) => "Drawing in pixels.",
            (false, false, Some(_)) => "Drawing in characters.",
            (false, _, None) => {
                "Drawing in characters. For pixels, see --graphics in snl-tui --help."
            }
        }
    }

    /// Returns how much was in view, which is what paging goes by.
    pub fn draw(&mut self, frame: &mut Frame<'_>, contents: &Contents<'_>) -> Viewport {
        let (screen, scene) = (frame.area(), &contents.scene);
        let rules = scene.board.rules();
        let cell = self.cell.filter(|_| self.wants_pixels);
        let layout = Layout::new(screen, rules, needs_of(scene.subject, cell));
        let pen = &mut Pen::new(frame.buffer_mut(), &self.theme);
        pen.fill(screen, self.theme.page);
        let window = match &contents.panel {
            Panel::Explorer(facts) if contents.shows_matrix => {
                self.picture = None;
                matrix::draw(pen, layout.body, facts, self.corner)
            }
            _ => {
                let window = Window {
                    rules,
                    corner: self.corner,
                    columns: layout.columns,
                    rows: layout.rows,
                };
                let window = window.scrolled_to(scene.focus());
                self.picture = match &contents.tree {
                    Some(tree) => board::tree(pen, tree_area(&layout, &contents.panel), tree, cell),
                    None => board::board(pen, &layout, window, scene, cell),
                };
                draw_panel(pen, contents, &layout, &window, cell.is_some());
                window
            }
        };
        self.corner = window.corner;
        let mut viewport = Viewport {
            columns: window.columns,
            rows: window.rows,
            ..Viewport::default()
        };

        bars::title(pen, &layout, contents);
        let cursor = bars::status(pen, &layout, contents);
        if let Some(popup) = &contents.popup {
            draw_popup(pen, &layout, popup, &mut viewport);
        }
        bars::hints(pen, layout.hints, &contents.hints);
        if let Some(position) = cursor {
            frame.set_cursor_position(position);
        }
        viewport
    }
}

/// A sheet also notes in `viewport` how much of it was in view.
fn draw_popup(
    pen: &mut Pen<'_>,
    layout: &Layout,
    popup: &PopupContents<'_>,
    viewport: &mut Viewport,
) {
    match popup {
        PopupContents::Sheet(sheet) => {
            let paging = popup::sheet(pen, layout.body.union(layout.status), sheet);
            viewport.sheet_page = paging.page;
            viewport.sheet_overflow = paging.overflow;
        }
        PopupContents::SearchMenu(chosen) => popup::searches(pen, layout.body, *chosen),
        PopupContents::Picker { boards, chosen } => {
            popup::picker(pen, layout.body, boards, *chosen)
        }
    }
}

fn needs_of(subject: Subject<'_>, cell: Option<Size>) -> Needs {
    Needs {
        two_rows: matches!(subject, Subject::Distances(..) | Subject::Search(_)),
        side_panel: matches!(subject, Subject::Search(_)),
        cell,
    }
}

/// The tree takes all that the panel leaves.
fn tree_area(layout: &Layout, panel: &Panel<'_>) -> Rect {
    match (panel, layout.panel) {
        (Panel::Lesson { .. }, layout::Panel::Beside(area)) => Rect {
            width: area.x - layout.body.x - 1,
            ..layout.body
        },
        _ => layout.body,
    }
}

fn draw_panel(
    pen: &mut Pen<'_>,
    contents: &Contents<'_>,
    layout: &Layout,
    window: &Window,
    is_pixels: bool,
) {
    match (&contents.panel, layout.panel) {
        (Panel::Explorer(facts), layout::Panel::Beside(area)) => {
            panel::beside(pen, area, facts, window)
        }
        (Panel::Explorer(facts), layout::Panel::Below(area)) => panel::below(pen, area, facts),
        (
            &Panel::Lesson {
                player,
                steps_a_second,
            },
            layout::Panel::Beside(area),
        ) => {
            let beside = lesson::Beside {
                is_tree: contents.tree.is_some(),
                is_pixels,
            };
            lesson::draw(pen, area, player, steps_a_second, beside);
        }
        (Panel::Lesson { .. }, layout::Panel::Below(_))
        | (Panel::None, _)
        | (_, layout::Panel::None) => {}
    }
}
