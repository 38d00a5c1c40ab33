//! What the search holds, as rows of boxes: its queue, its stack, its heap or its path.

use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::explorer::ui::Pen;
use crate::playback::{Container, Entry, Player};
use crate::words::{capitalised, cost_label, digits_in, grouped};

/// A heading, and then at most `rows` rows. If not all fit, the middle is left out.
pub fn lines(pen: &Pen<'_>, player: &Player, width: usize, rows: usize) -> Vec<Line<'static>> {
    let boxes = Boxes::new(pen, player, width * rows);
    let across = (width / (boxes.width + 1)).max(1);
    let mut lines = vec![boxes.heading()];
    for row in boxes.chosen(across * rows).chunks(across) {
        lines.push(row.iter().flat_map(|&index| boxes.spans(index)).collect());
    }
    lines
}

struct Boxes<'a> {
    pen: &'a Pen<'a>,
    player: &'a Player,
    container: Container,
    count: usize,
    /// The width of a box, without the gap before it.
    width: usize,
    passed_over: Option<Entry>,
}

impl<'a> Boxes<'a> {
    /// `cells` is the room that all the boxes have together.
    fn new(pen: &'a Pen<'a>, player: &'a Player, cells: usize) -> Self {
        let mut boxes = Self {
            pen,
            player,
            container: player.description().container,
            count: player.held_count(),
            width: digits_in(player.board().squares()).max(3),
            passed_over: player.passed_over(),
        };
        if boxes.has_costs() {
            boxes.width = boxes.widest_label(cells);
        }
        boxes
    }

    fn has_costs(&self) -> bool {
        self.player.shows_costs() && self.container != Container::Path
    }

    /// Only the boxes that might be shown are measured.
    fn widest_label(&self, cells: usize) -> usize {
        const NARROWEST: usize = "10 $1".len();
        let candidates = self.chosen(cells / (NARROWEST + 1)).into_iter().flatten();
        let widths = candidates.map(|index| self.label(self.player.held_at(index)).len());
        widths.fold(NARROWEST, usize::max)
    }

    /// The boxes that fill `room` places. One is `None` where it stands for those left out.
    fn chosen(&self, room: usize) -> Vec<Option<usize>> {
        let room = room.max(3);
        if self.count <= room {
            return (0..self.count).map(Some).collect();
        }
        let at_the_back = match self.container {
            Container::Stack | Container::Path => room - 2,
            Container::Queue => room / 3,
            Container::Heap => 0,
        };
        let front = (0..room - at_the_back - 1).map(Some);
        let back = (self.count - at_the_back..self.count).map(Some);
        front.chain([None]).chain(back).collect()
    }

    fn heading(&self) -> Line<'static> {
        let name = capitalised(self.container.name());
        let heading = match self.count {
            0 => format!("{name}: empty"),
            _ if self.container == Container::Path => name,
            count => format!("{name}: {}", grouped(count as u64)),
        };
        let note = if self.container == Container::Path {
            "  n× = times expanded".into()
        } else if self.has_costs() {
            format!("  $: {}", self.player.search().costs.name())
        } else if self.count > 0 {
            "  ▸ next out".into()
        } else {
            String::new()
        };
        Line::from(vec![
            Span::styled(heading, Style::new().bold()),
            Span::styled(note, self.pen.theme.faint),
        ])
    }

    fn label(&self, entry: Entry) -> String {
        if self.has_costs() {
            format!("{} {}", entry.square, cost_label(entry.cost))
        } else {
            entry.square.to_string()
        }
    }

    /// A box, and the gap before it.
    fn spans(&self, index: Option<usize>) -> [Span<'static>; 2] {
        let (theme, width) = (self.pen.theme, self.width);
        let Some(index) = index else {
            return [Span::raw(" "), Span::raw(format!("{:^width$}", "…"))];
        };
        let entry = self.player.held_at(index);
        let (mark, style) = if self.container == Container::Path {
            (" ", theme.stop)
        } else if self.passed_over == Some(entry) {
            ("!", theme.warning.reversed())
        } else if self.player.is_stale(entry) {
            ("×", theme.faint.crossed_out())
        } else {
            (self.mark(index), theme.layer(self.player.dist_of(entry)))
        };
        [
            Span::styled(mark, Style::new().bold()),
            Span::styled(format!("{:>width$}", self.label(entry)), style),
        ]
    }

    /// The gap before a box marks the next one out, or the start of a layer.
    fn mark(&self, index: usize) -> &'static str {
        let dist_at = |index| self.player.dist_of(self.player.held_at(index));
        let next_out = match self.container {
            Container::Stack | Container::Path => self.count - 1,
            Container::Queue | Container::Heap => 0,
        };
        if index == next_out {
            "▸"
        } else if index > 0 && dist_at(index - 1) != dist_at(index) && !self.has_costs() {
            "│"
        } else {
            " "
        }
    }
}
