//! The names and the help for flags that take one of a few values.
//!
//! They stand here so that the rest of the crate knows nothing of the command line.

use clap::ValueEnum;
use clap::builder::PossibleValue;
use strum::VariantArray;

use crate::analysis::odds::Overshoot;
use crate::check::Judge;
use crate::explorer::ui::ThemeName;
use crate::formats::native::Format;
use crate::playback::Description;
use crate::search::{CostRule, Variant};

fn choice(name: &'static str, help: &'static str) -> Option<PossibleValue> {
    Some(PossibleValue::new(name).help(help))
}

impl ValueEnum for Variant {
    fn value_variants<'a>() -> &'a [Self] {
        Self::VARIANTS
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        let value = choice(self.name(), Description::of(*self).point)?;
        Some(value.aliases((*self == Self::BruteForce).then_some("dfs")))
    }
}

impl ValueEnum for CostRule {
    fn value_variants<'a>() -> &'a [Self] {
        Self::VARIANTS
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        choice(self.name(), self.meaning())
    }
}

impl ValueEnum for Format {
    fn value_variants<'a>() -> &'a [Self] {
        Self::VARIANTS
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        match self {
            Self::Board => choice(
                "board",
                "Our own file: `grid 10x10`, `ladder 4 14`, or bare pairs",
            ),
            Self::Counted => choice("counted", "N, k, then k pairs"),
            Self::Matrix => choice("matrix", "LeetCode 909: `[[-1,-1],[-1,3]]`"),
            Self::Literal => choice(
                "literal",
                r#"`n = 4, jumps = "5→14, 11→2"`, or dicts from code"#,
            ),
            Self::Json => choice("json", r#"`{"squares": 30, "snakes": {"17": 4}}`"#),
            Self::Table => choice("table", "CSV or TSV whose header names the columns"),
            Self::Hackerrank => choice(
                "hackerrank",
                "T, then for each board its ladders and its snakes",
            ),
            Self::Geeksforgeeks => choice(
                "geeksforgeeks",
                "T, then for each board N and a line of N pairs",
            ),
            Self::Players => choice(
                "players",
                "Snakes, ladders and players' names, each below its count",
            ),
            Self::Baekjoon => choice("baekjoon", "`L S`, then L ladders and S snakes"),
            Self::Pairs => choice(
                "pairs",
                "Any text: each line with exactly two whole numbers is a jump",
            ),
        }
    }
}

impl ValueEnum for Overshoot {
    fn value_variants<'a>() -> &'a [Self] {
        &[Self::Stay, Self::Win, Self::Bounce]
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        match self {
            Self::Stay => choice("stay", "No move, but it counts as a throw"),
            Self::Win => choice("win", "It finishes the game"),
            Self::Bounce => choice(
                "bounce",
                "Walk back from the last square, and take any jump there",
            ),
        }
    }
}

impl ValueEnum for ThemeName {
    fn value_variants<'a>() -> &'a [Self] {
        &[Self::Dark, Self::Light, Self::Mono]
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        match self {
            Self::Dark => choice(
                "dark",
                "Light on dark. It paints its own background, so it suits any terminal",
            ),
            Self::Light => choice("light", "Dark on light, for a bright room"),
            Self::Mono => choice("mono", "No colour: bold, reverse and underline only"),
        }
    }
}

impl ValueEnum for Judge {
    fn value_variants<'a>() -> &'a [Self] {
        &Self::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        choice(self.name(), self.description().help)
    }
}
