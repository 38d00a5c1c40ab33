//! Asks the terminal whether it can show pictures, and how they are to be sent.
//!
//! A blank board is the worst result, so in doubt the answer is no. The terminal itself is asked,
//! because ssh drops the environment's variables and other terminals inherit them.

use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::Receiver;
use std::time::{Duration, Instant};

use crossterm::terminal::window_size;
use ratatui::layout::Size;

use super::sixel::PALETTE_SIZE;
use super::{Grain, Protocol};

/// XTVERSION. On Windows its reply could not be told from typing.
const ASK_NAME: &str = if cfg!(windows) { "" } else { "\x1b[>0q" };
/// The window's size in pixels, sixel's colours, its largest size, and the device attributes.
/// Every terminal answers the last, which shows that no more is coming.
const ASK_ABILITIES: &str = "\x1b[14t\x1b[?1;1;0S\x1b[?2;1;0S\x1b[c";
/// How long a frame waits for the replies. Later ones count from the frame after them.
const TIMEOUT: Duration = Duration::from_millis(450);
/// The cell that is assumed if the user names a protocol and the terminal tells nothing.
const USUAL_CELL: Size = Size::new(10, 20);

/// Whether the user wants pictures.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Graphics {
    Auto,
    Off,
    Forced(Protocol),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Support {
    pub protocol: Protocol,
    /// The size of a cell in pixels.
    pub cell: Size,
    pub grain: Grain,
}

/// What the terminal has said of itself.
#[derive(Default)]
struct Answers {
    name: String,
    window_in_reply: Option<Size>,
    /// The best guess from that and from what the system says.
    window: Option<Size>,
    has_sixel: bool,
    has_too_few_colours: bool,
    largest_sixel: Option<Size>,
}

static IS_ASKING: AtomicBool = AtomicBool::new(false);

/// Whether the terminal has been asked, and has not yet given its last reply.
pub fn is_asking() -> bool {
    IS_ASKING.load(Ordering::SeqCst)
}

pub struct Detector {
    pub graphics: Graphics,
    replies: Receiver<String>,
    answers: Answers,
    /// Whether the window or its font may have changed since the terminal was asked.
    pub is_stale: bool,
}

impl Detector {
    pub fn new(graphics: Graphics, replies: Receiver<String>) -> Self {
        Self {
            graphics,
            replies,
            answers: Answers::default(),
            is_stale: true,
        }
    }

    /// Returns how pictures can be shown now. A silent terminal is asked only once.
    pub fn support(&mut self, out: &mut impl Write) -> io::Result<Option<Support>> {
        if self.graphics == Graphics::Off {
            return Ok(None);
        }
        let mut deadline = Instant::now();
        if self.is_stale && !IS_ASKING.swap(true, Ordering::SeqCst) {
            (self.answers, self.is_stale) = (Answers::default(), false);
            write!(out, "{ASK_NAME}{ASK_ABILITIES}")?;
            out.flush()?;
            deadline += TIMEOUT;
        }
        let time_left = || deadline.saturating_duration_since(Instant::now());
        while is_asking()
            && let Ok(reply) = self.replies.recv_timeout(time_left())
        {
            self.answers.record(&reply);
        }
        self.answers.window = window_in_pixels(self.answers.window_in_reply);
        Ok(self.answers.support(self.graphics))
    }

    /// Whether the terminal may drop a picture while another window is in front.
    pub fn may_drop_pictures(&self) -> bool {
        self.answers.is("iterm2")
    }
}

/// The size of the window's cells, all together.
///
/// Not every terminal tells that to the system. Ghostty and xterm tell it a size that includes
/// their margin, which their reply leaves out. A reply that differs by more than a margin is out of
/// date, or counts the points of a fine screen and not its pixels.
fn window_in_pixels(reply: Option<Size>) -> Option<Size> {
    let Some(told) = window_size().ok().filter(|told| told.width > 0) else {
        return reply;
    };
    let lacks_only_margin = |reply: u16, told: u16| reply <= told && told - reply < told / 10;
    let is_better = |reply: &Size| {
        lacks_only_margin(reply.width, told.width) && lacks_only_margin(reply.height, told.height)
    };
    reply
        .filter(is_better)
        .or(Some(Size::new(told.width, told.height)))
}

impl Answers {
    fn record(&mut self, reply: &str) {
        if let Some(name) = reply.strip_prefix("P>|") {
            self.name = name.to_lowercase();
            return;
        }
        let parts = reply.split(|character: char| !character.is_ascii_digit());
        let numbers: Vec<u16> = parts.filter_map(|part| part.parse::<u16>().ok()).collect();
        match (reply.chars().last(), &numbers[..]) {
            (Some('t'), &[4, height, width]) => {
                self.window_in_reply = Some(Size::new(width, height))
            }
            (Some('S'), &[1, 0, colours]) => {
                self.has_too_few_colours = usize::from(colours) < PALETTE_SIZE;
            }
            (Some('S'), &[2, 0, width, height]) => {
                self.largest_sixel = Some(Size::new(width, height));
            }
            (Some('c'), [_model, features @ ..]) => {
                self.has_sixel = features.contains(&4);
                IS_ASKING.store(false, Ordering::SeqCst);
            }
            _ => {}
        }
    }

    fn support(&self, graphics: Graphics) -> Option<Support> {
        let cell = self.cell();
        let (protocol, cell) = match graphics {
            // tmux passes these on only with a setting that is not ours to change.
            Graphics::Forced(Protocol::Kitty | Protocol::Iterm2) if self.is("tmux") => return None,
            Graphics::Forced(protocol) => (protocol, cell.unwrap_or(USUAL_CELL)),
            _ => (self.protocol()?, cell?),
        };
        let grain = match protocol {
            Protocol::Sixel => self.sixel_grain().unwrap_or(Grain::WholePicture),
            // These stretch a patch over its cells, so it always fits.
            Protocol::Kitty | Protocol::Iterm2 => Grain::Cell,
        };
        Some(Support {
            protocol,
            cell,
            grain,
        })
    }

    /// A sixel patch starts at the corner of a cell. That is the right place only if the cells
    /// before it are a whole number of pixels, which in xterm.js they often are not.
    fn sixel_grain(&self) -> Option<Grain> {
        let (window, (columns, rows)) = (self.window?, crossterm::terminal::size().ok()?);
        // tmux drops a picture that another overlaps. xterm keeps 16 and then drops the highest on
        // the screen, so there would soon be holes wherever the cursor or another window had been.
        let drops_patched_pictures = self.is("tmux") || self.is("xterm(");
        Some(
            if drops_patched_pictures || !window.height.is_multiple_of(rows) {
                Grain::WholePicture
            } else if !window.width.is_multiple_of(columns) {
                Grain::Row
            } else {
                Grain::Cell
            },
        )
    }

    /// Others claim kitty's protocol and draw nothing, so it is chosen by name alone. iTerm2 gets
    /// sixel, because its own protocol stops to ask the user about each picture.
    fn protocol(&self) -> Option<Protocol> {
        let is_old_konsole = self.name.is_empty() && std::env::var_os("KONSOLE_VERSION").is_some();
        if self.is("kitty") || self.is("ghostty") {
            Some(Protocol::Kitty)
        } else if self.is("wezterm") {
            Some(Protocol::Iterm2)
        } else if self.is("tmux") || self.is("zellij") || self.is("konsole") || is_old_konsole {
            // These claim sixel, and draw it wrongly or only in some terminals.
            None
        } else {
            let works = self.has_sixel && !self.has_too_few_colours && !self.would_crop();
            works.then_some(Protocol::Sixel)
        }
    }

    fn is(&self, name: &str) -> bool {
        self.name.starts_with(name)
    }

    /// xterm cuts a picture off at 1000 pixels unless it is set up for more.
    fn would_crop(&self) -> bool {
        let (Some(window), Some(largest)) = (self.window, self.largest_sixel) else {
            return false;
        };
        // The window's size may include its border, and no picture covers a whole window.
        let spare = self.cell().unwrap_or_default();
        self.is("xterm(")
            && (largest.width < window.width - spare.width
                || largest.height < window.height - spare.height)
    }

    /// A cell can be 9.6 pixels wide. Rounding down keeps the picture inside its cells.
    fn cell(&self) -> Option<Size> {
        let (columns, rows) = crossterm::terminal::size().ok()?;
        let width = self.window?.width.checked_div(columns)?;
        let height = self.window?.height.checked_div(rows)?;
        (width > 0 && height > 0).then_some(Size::new(width, height))
    }
}
