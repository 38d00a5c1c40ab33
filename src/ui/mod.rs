//! Draws the app. A frame costs what is in view, whatever the size of the board.

mod art;
mod bars;
mod board;
mod inspector;
mod layout;
mod lesson;
mod overview;
mod panel;
mod pen;
mod popup;
mod scene;
mod square_text;
#[cfg(test)]
mod tests;
mod theme;
mod window;

use layout::{Layout, Needs, Panel};
use panel::Facts;
use pen::Pen;
use ratatui::Frame;
use ratatui::layout::Rect;
use scene::Scene;
pub use theme::{Theme, ThemeName};
use window::Window;

use crate::app::{App, Mode, Room};
use crate::board::Place;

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

    /// Returns how much was in view, which paging goes by.
    pub fn draw(&mut self, frame: &mut Frame<'_>, app: &App) -> Room {
        let (screen, board, scene) = (frame.area(), app.board(), Scene::of(app));
        let in_lesson = matches!(scene, Scene::Lesson { .. });
        let needs = Needs {
            two_rows: in_lesson || app.distances.is_some(),
            side_panel: in_lesson,
        };
        let layout = Layout::new(screen, board.rules(), needs);
        let window = Window::new(&layout, board.rules(), self.corner, scene.focus());
        self.corner = window.corner;
        let mut room = Room {
            columns: window.columns,
            rows: window.rows,
            ..Room::default()
        };

        let pen = &mut Pen::new(frame.buffer_mut(), &self.theme);
        pen.fill(screen, self.theme.page);
        board::draw(pen, &window, board, &scene);
        board::draw_start_tab(pen, &window, &scene, layout.body);
        let mut headline = None;
        match (&scene, layout.panel) {
            (&Scene::Explorer { shown, .. }, Panel::None) => {
                headline = Some(panel::headline(shown))
            }
            (&Scene::Explorer { shown, survey, .. }, panel) => {
                panel::draw(pen, panel, &Facts { app, shown, survey }, &window)
            }
            (Scene::Lesson { lesson, now }, Panel::Beside(area)) => {
                lesson::draw(pen, area, lesson, now, board.die())
            }
            (Scene::Lesson { .. }, _) => {}
        }
        bars::title(pen, layout.title, app, headline);
        if let Mode::Picker(chosen, input) = &app.mode {
            let over = Rect {
                height: layout.body.height.saturating_sub(1),
                ..layout.body
            };
            popup::picker(
                pen,
                over,
                input.value().is_empty().then_some(*chosen),
                app.is_hidden,
            );
        }
        let cursor = bars::status(pen, &layout, app);
        if let Mode::Sheet(sheet) = &app.mode {
            (room.sheet_page, room.sheet_overflow) =
                popup::sheet(pen, layout.body.union(layout.status), sheet);
        }
        bars::hints(pen, layout.hints, app, room);
        if let Some(position) = cursor {
            frame.set_cursor_position(position);
        }
        room
    }
}
