//! No subcommand: opens the explorer.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use super::Failure;
use super::input::ReadArgs;
use super::output::tell;
use crate::explorer::app::App;
use crate::explorer::editor::Document;
use crate::explorer::screens::search::{self, SearchScreen};
use crate::explorer::term::{self, Ending};
use crate::explorer::ui::{Theme, ThemeName, View};
use crate::graphics::Protocol;
use crate::graphics::detect::Graphics;
use crate::search::Search;
use crate::store;

#[derive(clap::Args)]
pub struct Args {
    /// A file, `-` for standard input, or a built-in board's name [default: classic]
    #[arg(value_name = "BOARD")]
    path: Option<PathBuf>,
    /// Start with the route and the answer hidden; H reveals them
    #[arg(long)]
    hide_answer: bool,
    /// Start by watching BFS, after it has taken out this many squares
    #[arg(long, value_name = "K")]
    step: Option<usize>,
    #[command(flatten)]
    look: Look,
    #[command(flatten)]
    read: ReadArgs,
}

// How the explorer draws. `check --open` has these flags too.
#[derive(clap::Args)]
pub struct Look {
    /// The colours [default: dark, or mono if NO_COLOR is set]
    #[arg(long, value_name = "T")]
    theme: Option<ThemeName>,
    /// Draw with ASCII only, for fonts that lack arrows or blocks
    #[arg(long)]
    ascii: bool,
    /// How to send the board as pixels; v in the explorer switches to characters
    #[arg(long, value_name = "G", default_value = "auto")]
    graphics: GraphicsName,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum GraphicsName {
    /// Ask the terminal, and use characters when in doubt
    Auto,
    /// Always use characters
    None,
    /// For Windows Terminal, iTerm2, foot, xterm and VS Code with images turned on
    Sixel,
    /// For kitty and Ghostty
    Kitty,
    /// For WezTerm, and for iTerm2 if it may show files
    Iterm2,
}

impl GraphicsName {
    fn with_theme(self, theme: &Theme) -> Graphics {
        match self {
            Self::Auto if theme.is_ascii || theme.palette.is_mono() => Graphics::Off,
            Self::Auto => Graphics::Auto,
            Self::None => Graphics::Off,
            Self::Sixel => Graphics::Forced(Protocol::Sixel),
            Self::Kitty => Graphics::Forced(Protocol::Kitty),
            Self::Iterm2 => Graphics::Forced(Protocol::Iterm2),
        }
    }
}

/// Whether the locale names a character set other than UTF-8, as `de_DE.ISO-8859-1` does.
fn has_other_character_set() -> bool {
    let is_set = |name| std::env::var(name).ok().filter(|value| !value.is_empty());
    let locale = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(is_set);
    let locale = locale.unwrap_or_default().to_lowercase().replace('-', "");
    let character_set = locale.split_once('.').map(|(_, set)| set);
    character_set.is_some_and(|set| !set.starts_with("utf8"))
}

pub fn run(args: &Args) -> Result<(), Failure> {
    let no_terminal = || {
        Failure::refused(
            "the explorer needs a terminal; to print the answer, use `snl-tui solve BOARD`",
        )
    };
    if !io::stdout().is_terminal() {
        return Err(no_terminal());
    }
    let default = if store::is_input_piped() {
        store::STANDARD_INPUT
    } else {
        "classic"
    };
    let opened = args
        .read
        .open(args.path.as_deref().unwrap_or(Path::new(default)))?;
    let index = args.read.picked(&opened)?.unwrap_or(0);
    // With a board piped in, keys come from the controlling terminal.
    if cfg!(unix) && !io::stdin().is_terminal() && std::fs::File::open("/dev/tty").is_err() {
        return Err(no_terminal());
    }

    let mut app = App::new(Document::new(opened, index), args.hide_answer);
    if args.path.is_none() {
        app.session.files.offer_rescues_with_no_file();
        app.session.point_to_lessons();
    }
    if let Some(step) = args.step {
        let player = search::record(app.session.board(), Search::default());
        let mut screen = SearchScreen::new(player, &app.session);
        let refusal = |reason| Failure::refused(format!("--step {step}: {reason}"));
        screen.go_to_step(step).map_err(refusal)?;
        app.session.say(app.session.with_notes(""));
        app.session.push_screen(screen);
    }
    show(app, &args.look)
}

/// Runs the explorer until the user leaves it.
pub fn show(app: App, look: &Look) -> Result<(), Failure> {
    if std::env::var_os("TERM").is_some_and(|name| name == "dumb") {
        return Err(Failure::refused(
            "the explorer cannot draw in this terminal (TERM=dumb); use `snl-tui solve BOARD` \
             for the answer, or `snl-tui export BOARD --to text` for a picture",
        ));
    }
    let wants_no_colour = std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
    let theme = look.theme.unwrap_or(if wants_no_colour {
        ThemeName::Mono
    } else {
        ThemeName::Dark
    });
    // The theme has the last word, so that `--theme` overrides NO_COLOR.
    crossterm::style::force_color_output(true);

    let theme = Theme::new(theme, look.ascii || has_other_character_set());
    let (ending, rescued) = term::run(app, View::new(theme), look.graphics.with_theme(&theme));
    rescued
        .iter()
        .for_each(|line| tell(&format!("note: {line}")));
    match ending {
        Ending::Quit | Ending::Interrupted => Ok(()),
        Ending::Signal(signal) => Err(Failure::Signal(signal)),
        Ending::Failed(error) => Err(Failure::unfinished(format!("the terminal failed: {error}"))),
        Ending::Panicked => Err(Failure::unfinished("the explorer stopped because of a bug")),
    }
}
