//! No subcommand: opens the explorer.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use super::Failure;
use super::input::ReadArgs;
use super::output::tell;
use crate::explorer::app::App;
use crate::explorer::editor::Document;
use crate::explorer::term::{self, Ending};
use crate::explorer::ui::{Theme, ThemeName, View};
use crate::store;

#[derive(clap::Args)]
pub struct Args {
    /// A file, `-` for standard input, or a built-in board's name [default: classic]
    #[arg(value_name = "BOARD")]
    path: Option<PathBuf>,
    /// Start with the route and the answer hidden; H reveals them
    #[arg(long)]
    hide_answer: bool,
    /// The colours [default: dark, or mono if NO_COLOR is set]
    #[arg(long, value_name = "T")]
    theme: Option<ThemeName>,
    /// Draw with ASCII only, for fonts that lack arrows or braille
    #[arg(long)]
    ascii: bool,
    #[command(flatten)]
    read: ReadArgs,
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

    let wants_no_colour = std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
    let theme = args.theme.unwrap_or(if wants_no_colour {
        ThemeName::Mono
    } else {
        ThemeName::Dark
    });
    // The theme has the last word, so that `--theme` overrides NO_COLOR.
    crossterm::style::force_color_output(true);

    let mut app = App::new(Document::new(opened, index), args.hide_answer);
    if args.path.is_none() {
        app.offer_rescues_with_no_file();
    }
    let (ending, rescued) = term::run(app, View::new(Theme::new(theme, args.ascii)));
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
