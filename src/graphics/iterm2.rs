//! iTerm2's protocol for pictures, which WezTerm also has.

use ratatui::layout::Size;

/// Shows a PNG at the cursor, stretched over this many cells.
pub fn show(base64_png: &str, cells: Size) -> String {
    let (columns, rows) = (cells.width, cells.height);
    let size = base64_png.trim_end_matches('=').len() * 3 / 4;
    format!(
        "\x1b]1337;File=inline=1;size={size};width={columns};height={rows};\
         preserveAspectRatio=0;doNotMoveCursor=1:{base64_png}\x07"
    )
}
