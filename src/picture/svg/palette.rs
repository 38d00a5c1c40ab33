//! The colours that more than one part of the page uses.

pub const INK: &str = "#1c1c1c";
pub const PAPER: &str = "#fff";
/// Only the route has this colour.
pub const ROUTE: &str = "#ffd21f";

/// These are the layers' colours in the terminal's light theme.
const LAYERS: [&str; 8] = [
    "#d7afff", "#87afff", "#afffff", "#afffaf", "#d7d7af", "#ffd7af", "#ffafaf", "#ffafff",
];

/// The colour of the squares that are this many throws from the start.
pub fn layer_colour(throws: u32) -> &'static str {
    LAYERS[throws as usize % LAYERS.len()]
}

/// How much a snake or a ladder stands out.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Emphasis {
    /// The picture shows a route that does not take this jump.
    Quiet,
    FullColour,
    /// The jump is a piece of the route's line.
    Route,
}
