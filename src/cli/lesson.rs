//! `lesson`: lists the lessons, plays one, or writes one to a file.

use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;

use super::output::{self, Destination, progress, tell};
use super::{Failure, explore};
use crate::explorer::app::App;
use crate::lesson::{self, BUILT_IN, Cue, Lesson, LessonFile};
use crate::picture::file::{self, Medium};
use crate::store::ending::{self, Ending};
use crate::store::{self, save};
use crate::words::joined;

/// Play a lesson, or write it as a web page, as slides or as Markdown to change
#[derive(clap::Args)]
#[command(after_help = "Examples:
  snl-tui lesson
  snl-tui lesson bfs
  snl-tui lesson dijkstra --scene 6
  snl-tui lesson bfs -o bfs.html
  snl-tui lesson bfs -o mine.md")]
pub struct Args {
    /// A built-in lesson's name, or a Markdown file [default: list the built-in lessons]
    #[arg(value_name = "LESSON")]
    path: Option<PathBuf>,
    /// Start at this scene
    #[arg(long, value_name = "N", requires = "path", conflicts_with = "output")]
    scene: Option<usize>,
    #[command(flatten)]
    destination: Destination,
    #[command(flatten)]
    look: explore::Look,
}

#[derive(Clone, Copy)]
enum Form {
    Markdown,
    Page,
    Slides,
}

const FORMS: [(Ending, Form); 3] = [
    (Ending::Html, Form::Page),
    (Ending::Pdf, Form::Slides),
    (Ending::Markdown, Form::Markdown),
];

pub fn run(args: &Args, out: &mut impl Write) -> Result<(), Failure> {
    let Some(path) = &args.path else {
        if args.destination.is_given() {
            return Err(Failure::refused(
                "name the lesson to write, as in `snl-tui lesson bfs -o bfs.html`",
            ));
        }
        return list(out);
    };
    let form = match args.destination.file() {
        Some(file) => ending::choose(file, &FORMS)?,
        None => Form::Markdown,
    };
    let LessonFile { lesson, markdown } =
        lesson::open(path).map_err(|error| Failure::Refused(error.to_string()))?;
    refuse_to_replace_a_source(&args.destination, &lesson)?;
    args.destination.check()?;
    for warning in lesson.warnings.lines() {
        tell(&format!("note: {}: {warning}", store::shown(path)));
    }
    if !args.destination.is_given() {
        return play(lesson, args);
    }
    let contents = match form {
        Form::Markdown => markdown.into(),
        Form::Page => lesson::page(&lesson)?.into(),
        Form::Slides => slides(&lesson, &markdown)?,
    };
    args.destination.write(contents, out)
}

/// Not even `--force` may do this: a link called `notes.html` can lead to the lesson itself.
fn refuse_to_replace_a_source(destination: &Destination, lesson: &Lesson) -> Result<(), Failure> {
    let Some(output) = destination.file() else {
        return Ok(());
    };
    let is_output = |source: &&PathBuf| source.exists() && save::is_same_file(source, output);
    match lesson.sources.iter().find(is_output) {
        Some(source) => Err(Failure::refused(format!(
            "-o would write over {}, which the lesson is read from; choose another name",
            store::shown(source)
        ))),
        None => Ok(()),
    }
}

fn list(out: &mut impl Write) -> Result<(), Failure> {
    let mut lines = Vec::from(BUILT_IN.map(|it| format!("{:<10}{}", it.name, it.purpose)));
    lines.extend(["", "To play one: snl-tui lesson bfs"].map(String::from));
    output::lines(out, lines)
}

fn play(lesson: Lesson, args: &Args) -> Result<(), Failure> {
    let (scene, count) = (args.scene.unwrap_or(1), lesson.scene_count());
    if !(1..=count).contains(&scene) {
        return Err(Failure::refused(format!(
            "there is no scene {scene}; this lesson has scenes 1 to {count}"
        )));
    }
    if !io::stdout().is_terminal() {
        return Err(Failure::refused(
            "a lesson plays in a terminal; to write it as a web page, add -o lesson.html",
        ));
    }
    let app = App::in_lesson(lesson, Cue::start_of(scene - 1)).map_err(Failure::unfinished)?;
    progress::paused(|| explore::show(app, &args.look))
}

fn slides(lesson: &Lesson, markdown: &str) -> Result<Vec<u8>, Failure> {
    let slides = lesson::slides(lesson)?;
    let missing = file::missing_from_font(&markdown.replace(|c: char| c.is_ascii(), ""));
    if !missing.is_empty() {
        tell(&format!(
            "note: the built-in font lacks {}, so the slides have boxes there; a web page has none",
            joined(missing.iter().take(10), ", ")
        ));
    }
    Ok(file::pdf(slides, Medium::Slide)?)
}
