//! The settings for other programs that a Markdown file may start with.

use pulldown_cmark::{Event, Options, Parser, Tag};
use regex::regex;

use crate::formats::native::Piece;
use crate::words::printable;

pub struct FrontMatter<'a> {
    /// The only setting that a lesson uses.
    pub title: Option<String>,
    /// The text after the settings.
    pub rest: Piece<'a>,
}

pub fn read(source: &str) -> FrontMatter<'_> {
    let end = end_of_block(source).unwrap_or_else(|| end_of_bare_settings(source));
    let title = regex!(r#"(?m)^title *[:=] *["']?(\S.*?)["']? *$"#).captures(&source[..end]);
    FrontMatter {
        title: title.map(|title| printable(&title[1])),
        rest: Piece::whole(source).after(end),
    }
}

/// The parser would take any scene between two `---` for settings. So it is asked only about the
/// start of the file, and the block has to begin as settings do.
fn end_of_block(source: &str) -> Option<usize> {
    let options = Options::ENABLE_YAML_STYLE_METADATA_BLOCKS
        | Options::ENABLE_PLUSES_DELIMITED_METADATA_BLOCKS;
    let (event, range) = Parser::new_ext(source, options).into_offset_iter().next()?;
    let is_block = matches!(event, Event::Start(Tag::MetadataBlock(_)));
    let has_a_setting = regex!(r"\A\s*(---|\+\+\+)\s+(#.*\n)*[\w-]+ *[:=]").is_match(source);
    (is_block && has_a_setting).then_some(range.end)
}

/// Some programs have lines such as `theme: dark` with no `---` round them.
fn end_of_bare_settings(source: &str) -> usize {
    let settings = regex!(r"\A((?:[a-z][\w-]*: .*\n)+)[\n#]").captures(source);
    settings.map_or(0, |settings| settings[1].len())
}
