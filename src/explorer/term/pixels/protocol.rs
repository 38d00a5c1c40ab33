//! Finds out whether the terminal can show pictures, and how they are to be sent.
//!
//! A blank board is the worst result, so in doubt the answer is no.

use ratatui::layout::Size;
use ratatui_image::picker::cap_parser::QueryStdioOptions;
use ratatui_image::picker::{Capability, Picker};

/// A terminal that stays silent delays the start by this many milliseconds.
const PATIENCE: i32 = 450;
/// The cell that is assumed if the user names a protocol and the terminal tells nothing.
const USUAL_CELL: Size = Size::new(10, 20);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Protocol {
    Sixel,
    Kitty,
    Iterm2,
}

/// How far to believe what a terminal says of itself.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Trust {
    /// It is not even asked.
    Never,
    Answers,
    /// It says yes to kitty's protocol, and then draws nothing.
    SixelAnswer,
    /// It has this protocol, whatever it answers.
    Known(Protocol),
    /// The user has named the protocol.
    Told(Protocol),
}

/// A variable of the environment, how its value begins, and what follows. The first match counts.
const TERMINALS: [(&str, &str, Trust); 15] = [
    // These pass no pictures on, or only with settings that we should not change.
    ("TMUX", "", Trust::Never),
    ("TERM", "tmux", Trust::Never),
    ("TERM", "screen", Trust::Never),
    ("ZELLIJ", "", Trust::Never),
    // These draw pictures wrongly, or print the question on the screen.
    ("KONSOLE_VERSION", "", Trust::Never),
    ("TERM_PROGRAM", "WarpTerminal", Trust::Never),
    ("TERM_PROGRAM", "Apple_Terminal", Trust::Never),
    ("TERM", "linux", Trust::Never),
    // Just after it starts, kitty can take longer to answer than we wait.
    ("TERM", "xterm-kitty", Trust::Known(Protocol::Kitty)),
    // These keep the variables of the terminal that they were started from.
    ("XTERM_VERSION", "", Trust::Answers),
    ("TERM", "alacritty", Trust::Answers),
    // Pictures are off in VS Code unless the user has turned them on.
    ("TERM_PROGRAM", "vscode", Trust::SixelAnswer),
    // These two claim more of kitty's protocol than they have.
    ("TERM_PROGRAM", "WezTerm", Trust::Known(Protocol::Iterm2)),
    ("TERM_PROGRAM", "iTerm", Trust::Known(Protocol::Iterm2)),
    ("LC_TERMINAL", "iTerm", Trust::Known(Protocol::Iterm2)),
];

impl Trust {
    pub fn from_environment() -> Self {
        let matches = |(name, start, _): &&(&str, &str, Self)| {
            std::env::var(name).is_ok_and(|value| !value.is_empty() && value.starts_with(start))
        };
        let row = TERMINALS.iter().find(matches);
        row.map_or(Self::Answers, |&(.., trust)| trust)
    }
}

/// All that is needed to send a terminal a picture.
#[derive(Debug, Clone, Copy)]
pub struct Link {
    pub protocol: Protocol,
    /// The size of a cell in pixels.
    pub cell: Size,
    pub is_tmux: bool,
    pub can_compress: bool,
}

/// The terminal must be in raw mode, and nothing else may be reading from it.
pub fn ask(trust: Trust) -> Option<Link> {
    if trust == Trust::Never {
        return None;
    }
    let picker = Picker::from_query_stdio_with_options(QueryStdioOptions {
        timeout_ms: PATIENCE,
        kitty_compression: true,
        // With a board piped in, standard input is not the terminal.
        #[cfg(unix)]
        stdio: QueryStdioOptions::stdio_dev_tty().ok(),
        ..QueryStdioOptions::default()
    })
    .ok()?;
    let answers = picker.capabilities();
    let protocol = match trust {
        Trust::Known(protocol) | Trust::Told(protocol) => protocol,
        Trust::Answers if answers.contains(&Capability::Kitty) => Protocol::Kitty,
        _ if answers.contains(&Capability::Sixel) => Protocol::Sixel,
        _ => return None,
    };
    let answered_cell = answers.iter().find_map(|answer| match *answer {
        Capability::CellSize(Some((width @ 1.., height @ 1..))) => Some(Size::new(width, height)),
        _ => None,
    });
    let assumed_cell = matches!(trust, Trust::Told(_)).then_some(USUAL_CELL);
    Some(Link {
        protocol,
        cell: answered_cell.or_else(measured_cell).or(assumed_cell)?,
        is_tmux: picker.tmux_detected(),
        can_compress: answers.contains(&Capability::KittyCompression),
    })
}

/// The size of a cell as the system knows it. Not every terminal tells the system.
pub fn measured_cell() -> Option<Size> {
    let window = crossterm::terminal::window_size().ok()?;
    let width = window.width.checked_div(window.columns)?;
    let height = window.height.checked_div(window.rows)?;
    (width > 0 && height > 0).then_some(Size::new(width, height))
}
