//! `--open`: shows the smallest failing board in the explorer.

use std::borrow::Cow;
use std::sync::Arc;

use super::files::board_text;
use super::outcome::CheckResult;
use super::{Args, DEFAULT_SEED, DEFAULT_TIMEOUT};
use crate::check::report;
use crate::check::runner::Submission;
use crate::cli::output::tell;
use crate::cli::{Failure, explore};
use crate::explorer::app::App;
use crate::explorer::editor::Document;
use crate::explorer::screens::SearchScreen;
use crate::playback::{Player, Recording};
use crate::search::Variant;
use crate::words::{joined, printable};

pub(super) fn show_smallest(result: &CheckResult, look: &explore::Look) -> Result<(), Failure> {
    let (CheckResult::Judged(_, findings), Some((board, is_matrix))) =
        (result, result.failing_board())
    else {
        tell("note: no board failed, so there is none to open");
        return Ok(());
    };
    let text = board_text(board, is_matrix);
    let document = Document::generated("failing board", text).map_err(Failure::unfinished)?;
    let mut app = App::new(document, false);
    let (causes, _) = findings.causes_shown_and_not();
    match causes.iter().find_map(|cause| cause.search()) {
        Some(variant) => {
            let player = where_it_parts_from_bfs(Recording::of(board, variant));
            app.session
                .say(format!("Here it parts from BFS. {}", player.sentence()));
            app.session
                .push_screen(SearchScreen::new(player, &app.session));
        }
        None => app.session.say(report::caption(findings)),
    }
    explore::show(app, look)
}

fn where_it_parts_from_bfs(recording: Recording) -> Player {
    let bfs = Recording::of(recording.board(), Variant::Bfs);
    let mut steps = 0..=recording.last_position().min(bfs.last_position());
    let difference = steps.find(|&step| recording.event_at(step) != bfs.event_at(step));
    let mut player = Player::new(Arc::new(recording));
    player.go_to(difference.unwrap_or(0));
    player
}

/// The command that finds the same board again, and opens it.
pub(super) fn command(args: &Args, submission: &Submission) -> String {
    let mut words = vec!["snl-tui check --open".to_owned()];
    if let Some(judge) = args.judge {
        words.push(format!("--judge {}", judge.name()));
    }
    if args.seed != DEFAULT_SEED {
        words.push(format!("--seed {}", args.seed));
    }
    if args.timeout != DEFAULT_TIMEOUT {
        words.push(format!("--timeout {}", args.timeout));
    }
    if args.unconfined {
        words.push("--unconfined".to_owned());
    }
    match submission {
        Submission::File(file) => words.push(for_a_shell(file.path.to_string_lossy())),
        Submission::Command(command) => {
            words.push("--".to_owned());
            for word in command {
                words.push(for_a_shell(word.to_string_lossy()));
            }
        }
    }
    printable(&joined(words, " "))
}

/// Students name their own files, so a name may hold anything that a shell would act on.
pub fn for_a_shell(word: Cow<'_, str>) -> String {
    let is_plain = |symbol: char| symbol.is_alphanumeric() || "-_./".contains(symbol);
    if !word.is_empty() && word.chars().all(is_plain) {
        word.into_owned()
    } else if cfg!(windows) {
        format!("\"{}\"", word.replace('"', "\"\""))
    } else {
        // Inside single quotes, fish gives a backslash a meaning and bash does not.
        let escaped = word.replace('\'', "'\"'\"'").replace('\\', r"'\\'");
        format!("'{escaped}'")
    }
}
