//! Draws the app's [`Contents`] in the terminal, and changes nothing.
//!
//! A frame costs what is in view and one quick pass over the route, whatever the size of the board.

mod art;
mod bars;
mod board;
mod die;
mod help;
mod inspector;
mod layout;
mod lesson;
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
mod tree;
mod window;

use layout::{Layout, Needs};
use pen::Pen;
use ratatui::Frame;
use ratatui::layout::Rect;
pub use theme::{Theme, ThemeName};
use window::Window;

use crate::board::Place;
use crate::explorer::app::{Contents, Panel, PopupContents, Viewport};
use crate::picture::scene::Subject;

/// What drawing remembers from one frame to the next.
pub struct View {
    theme: Theme,
    /// The bottom left square in view.
    corner: Place,
}

impl View {
    pub fn new(theme: Theme) -> Self {
        Self {
            theme,
            corner: Place::default(),
        }
    }

    /// Returns how much was in view, which is what paging goes by.
    pub fn draw(&mut self, frame: &mut Frame<'_>, contents: &Contents<'_>) -> Viewport {
        let (screen, scene) = (frame.area(), &contents.scene);
        let rules = scene.board.rules();
        let layout = Layout::new(screen, rules, needs_of(scene.subject));
        let window = Window::new(&layout, rules, self.corner, scene.focus());
        self.corner = window.grid.corner;
        let mut viewport = Viewport {
            columns: window.grid.columns,
            rows: window.grid.rows,
            ..Viewport::default()
        };

        let pen = &mut Pen::new(frame.buffer_mut(), &self.theme);
        pen.fill(screen, self.theme.page);
        if let Some(tree) = &contents.tree {
            tree::draw(pen, tree_area(&layout, &contents.panel), tree);
        } else {
            board::draw(pen, &window, scene);
            board::draw_start_tab(pen, &window, scene, layout.body);
        }
        draw_panel(pen, contents, &layout, &window);
        bars::title(pen, &layout, contents);
        let cursor = bars::status(pen, &layout, contents);
        match &contents.popup {
            Some(PopupContents::Sheet(sheet)) => {
                let paging = popup::sheet(pen, layout.body.union(layout.status), sheet);
                viewport.sheet_page = paging.page;
                viewport.sheet_overflow = paging.overflow;
            }
            Some(PopupContents::SearchMenu(chosen)) => popup::searches(pen, layout.body, *chosen),
            Some(PopupContents::Picker { boards, chosen }) => {
                popup::picker(pen, layout.body, boards, *chosen)
            }
            None => {}
        }
        bars::hints(pen, layout.hints, &contents.hints);
        if let Some(position) = cursor {
            frame.set_cursor_position(position);
        }
        viewport
    }
}

fn needs_of(subject: Subject<'_>) -> Needs {
    match subject {
        Subject::Nothing | Subject::Unsolved | Subject::Route(_) | Subject::Game(_) => Needs {
            two_rows: false,
            side_panel: false,
        },
        Subject::Distances(..) => Needs {
            two_rows: true,
            side_panel: false,
        },
        Subject::Search(_) => Needs {
            two_rows: true,
            side_panel: true,
        },
    }
}

/// The tree takes all that the panel leaves.
fn tree_area(layout: &Layout, panel: &Panel<'_>) -> Rect {
    match (panel, layout.panel) {
        (Panel::Lesson { .. }, layout::Panel::Beside(area)) => Rect {
            width: area.x - layout.body.x,
            ..layout.body
        },
        _ => layout.body,
    }
}

fn draw_panel(pen: &mut Pen<'_>, contents: &Contents<'_>, layout: &Layout, window: &Window) {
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
            lesson::draw(pen, area, player, steps_a_second, contents.tree.is_some());
        }
        (Panel::Lesson { .. }, layout::Panel::Below(_))
        | (Panel::None, _)
        | (_, layout::Panel::None) => {}
    }
}
