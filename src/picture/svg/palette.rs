//! The colours that more than one part of the page uses.

pub const INK: &str = "#1c1c1c";
pub const PAPER: &str = "#fff";
/// Only the route has this colour.
pub const ROUTE: &str = "#ffd21f";

/// How much a snake or a ladder stands out.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Emphasis {
    /// The picture shows a route that does not take this jump.
    Quiet,
    FullColour,
    /// The jump is a piece of the route's line.
    Route,
}
