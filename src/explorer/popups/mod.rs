//! What can lie over any screen. Each popup carries what to do with its answer.

pub mod help;
mod prompt;
mod question;
mod sheet;

pub use prompt::{Prompt, PromptResult, paste_line, type_into, typed_path};
pub use question::Question;
pub use sheet::Sheet;

use crate::explorer::session::Session;

/// What a popup does when it is answered.
type Reaction = Box<dyn FnOnce(&mut Session)>;

/// Goes on or back through a list of `count` things, and round from either end to the other.
pub fn step_round(index: usize, by: isize, count: usize) -> usize {
    (index as isize + by).rem_euclid(count as isize) as usize
}
