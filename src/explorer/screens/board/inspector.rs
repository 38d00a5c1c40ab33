//! What is known about the square under the cursor, in plain words.

use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::Facts;
use crate::board::{Board, Jump, Square};
use crate::explorer::ui::Pen;
use crate::report;
use crate::search::Distances;
use crate::words::{answer, capitalised, counted, jump_phrase, matrix_cell};

/// A hundred-sided die's jumps would fill the panel.
const MOST_JUMPS_LISTED: usize = 6;

pub fn lines(pen: &Pen<'_>, facts: &Facts<'_>, width: usize) -> Vec<Line<'static>> {
    let (board, square, theme) = (facts.board, facts.cursor, pen.theme);
    let mut heading = Line::styled(format!("Square {square}"), Style::new().bold());
    if facts.is_matrix && square > 0 {
        heading.push_span(Span::styled(
            format!("  {}", matrix_cell(board, square)),
            theme.faint.not_bold(),
        ));
    }
    let mut lines = vec![heading];
    let mut add = |text: &str, style| lines.extend(pen.paragraph(text, style, width));

    if let Some(jump) = board.jump_from(square) {
        add(&about_the_jump(board, jump), theme.jump(jump.kind()).bold());
        for text in without_the_jump(facts) {
            add(&text, Style::new());
        }
    }
    if let Some(distances) = facts.distances {
        for text in about_distances(board, square, distances) {
            add(&text, Style::new());
        }
    }
    if can_stand_on(facts) && square != board.squares() {
        add(&where_rolls_land(board, square), theme.faint);
        let jumps = board
            .throws_from(square)
            .filter_map(|throw| Some((throw.roll, throw.jump()?)));
        for (roll, jump) in jumps.take(MOST_JUMPS_LISTED) {
            add(&format!("Roll {roll}: {jump}"), theme.jump(jump.kind()));
        }
    }
    lines
}

fn about_the_jump(board: &Board, jump: Jump) -> String {
    let phrase = capitalised(&jump_phrase(jump));
    if board.rules().never_fires(jump) {
        format!("{phrase}, never used")
    } else {
        phrase
    }
}

fn without_the_jump(facts: &Facts<'_>) -> Vec<String> {
    let Some(without) = facts.without else {
        return Vec::new();
    };
    let mut lines = vec![format!("Without it: {}", answer(without.throws))];
    // The cursor begins on square 1, and one average is enough for the first screen.
    let wants_average = without.throws.is_some() && facts.cursor != 1;
    if let Some(mean) = without.mean.filter(|_| wants_average) {
        lines.push(match report::odds::average(mean) {
            Some(average) => format!("and an average game of {average}"),
            None => "and a game may never end".into(),
        });
    }
    lines
}

fn about_distances(board: &Board, square: Square, distances: &Distances) -> Vec<String> {
    let tree = distances.tree();
    let Some(from_start) = tree.throws_to(square) else {
        let mut a_roll_away = square.saturating_sub(board.die())..square;
        let can_land_here = a_roll_away.any(|from| tree.throws_to(from).is_some());
        // A throw that lands here jumps away, which the line about the jump has said.
        if can_land_here {
            return Vec::new();
        }
        return vec!["Play never gets here".into()];
    };
    let mut lines = Vec::new();
    if let Some(throw) = tree
        .parent_of(square)
        .and_then(|parent| board.throw_between(parent, square))
    {
        lines.push(format!("{} from the start", counted(from_start, "throw")));
        lines.push(format!("Reached from {} by a {}", throw.from, throw.roll));
    } else {
        lines.push("Play starts here".into());
    }
    lines.push(match distances.to_finish.throws_from(square) {
        Some(0) => "Play ends here".into(),
        Some(throws) => format!("{} to the finish", counted(throws, "throw")),
        None => "No route to the finish".into(),
    });
    lines
}

/// With the answer hidden or not yet known, this goes by the square alone.
fn can_stand_on(facts: &Facts<'_>) -> bool {
    match facts.distances {
        Some(distances) => distances.tree().throws_to(facts.cursor).is_some(),
        None => facts.game.is_some() || facts.board.jump_from(facts.cursor).is_none(),
    }
}

fn where_rolls_land(board: &Board, square: Square) -> String {
    match board.highest_roll(square) {
        1 => format!("A roll lands on {}", square + 1),
        highest => format!("Rolls land on {} to {}", square + 1, square + highest),
    }
}
