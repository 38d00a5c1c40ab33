//! The odds as figures and a histogram.

use std::iter::repeat_n;

use crate::analysis::odds::{Histogram, Mean, Median, Odds, Wide};
use crate::words::{counted, grouped};

const BARS: u64 = 60;
const CHART_ROWS: usize = 8;
/// A character cell shows from none to eight eighths of a bar.
const EIGHTHS: [char; 9] = [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];

pub fn lines(odds: &Odds) -> Vec<String> {
    let Some((shortest, shortest_chance)) = odds.shortest else {
        return vec!["No route: the chance of finishing is 0.".into()];
    };
    let mut lines = vec![
        format!("Mean      {}", mean_text(odds.mean)),
        format!("Median    {}", median_text(median(odds))),
        format!("Mode      {}", mode_text(odds.lengths.mode)),
        format!(
            "Shortest  {}, with a chance of {}",
            counted(shortest, "throw"),
            chance_text(shortest_chance)
        ),
        format!("Finishes  {}", finishes_text(odds.mean)),
        String::new(),
    ];
    match odds.lengths.histogram(shortest as u64, BARS) {
        Some(histogram) => lines.extend(chart(&histogram)),
        None => lines.push(
            "No histogram: almost no game ends within the throws that can be worked out.".into(),
        ),
    }
    lines
}

/// Markov's inequality tightens a loose bound: half of all games end within twice the mean.
pub fn median(odds: &Odds) -> Median {
    let median = odds.lengths.median();
    if let Median::Between(low, high) = median
        && let Some(mean) = odds.mean.throws
    {
        let twice_mean = (2.0 * mean.to_f64()).ceil();
        return Median::Between(low, high.min(twice_mean));
    }
    median
}

/// Words the mean briefly enough for the side panel, as in `mean 39.6`.
pub fn brief(mean: Mean) -> String {
    match mean.throws {
        Some(throws) => format!("mean {}", figure(throws, 1)),
        None => "may never end".into(),
    }
}

fn mean_text(mean: Mean) -> String {
    match mean.throws {
        Some(throws) => format!("{} throws", figure(throws, 6)),
        None => "infinite: play can be trapped for ever".into(),
    }
}

fn median_text(median: Median) -> String {
    match median {
        Median::Exactly(throws) => counted(throws, "throw"),
        Median::Between(low, high) if high < 1e15 => {
            let low = grouped(low as u64);
            let high = grouped(high as u64);
            format!("between {low} and {high} throws")
        }
        Median::Between(low, _) => format!("at least {} throws", grouped(low as u64)),
        Median::Never => "none: half of all games never finish".into(),
    }
}

fn mode_text(mode: Option<u64>) -> String {
    match mode {
        Some(throws) => counted(throws, "throw"),
        None => "not known: the games are too long to tell".into(),
    }
}

fn finishes_text(mean: Mean) -> String {
    if mean.throws.is_some() {
        "always".into()
    } else if mean.finish_chance.to_f64() > 0.999_999 {
        // Rounding could print this chance as 100%, which would be untrue.
        "over 99.9999%, but not always".into()
    } else {
        chance_text(mean.finish_chance)
    }
}

/// Words a large chance as a percentage, a tiny one as "1 in N", and one in between as both.
fn chance_text(chance: Wide) -> String {
    let value = chance.to_f64();
    let percent = format!("{:.4}%", 100.0 * value);
    if value >= 0.1 {
        return percent;
    }
    let decimals = if value > 1e-9 { 0 } else { 2 };
    let one_in = figure(Wide::ONE / chance, decimals);
    if value >= 1e-5 {
        format!("{percent} (1 in {one_in})")
    } else {
        format!("1 in {one_in}")
    }
}

/// Writes a number, in the form `1.234e56` if a reader could not easily count its digits.
fn figure(number: Wide, decimals: usize) -> String {
    if (1e-4..1e9).contains(&number.to_f64()) {
        return format!("{:.decimals$}", number.to_f64());
    }
    // Rounding first keeps 9.99… from being printed as 10.0.
    let mut exponent = number.log10().floor();
    let scale = 10f64.powi(decimals as i32);
    let mut digits = (10f64.powf(number.log10() - exponent) * scale).round() / scale;
    if digits >= 10.0 {
        digits /= 10.0;
        exponent += 1.0;
    }
    format!("{digits:.decimals$}e{exponent}")
}

fn chart(histogram: &Histogram) -> Vec<String> {
    let bar_width = (BARS as usize / histogram.chances.len()).clamp(1, 4);
    let mut lines = bar_lines(&histogram.chances, bar_width);
    lines.extend(axis_lines(histogram, bar_width));
    let each = counted(histogram.width, "throw");
    let shown = 100.0 * histogram.chances.iter().sum::<f64>();
    lines.push(format!(
        "        Length of game, {each} a bar; {shown:.1}% of games are shown."
    ));
    lines
}

/// Draws the bars from the top row down, scaled so that the tallest fills the chart.
fn bar_lines(chances: &[f64], bar_width: usize) -> Vec<String> {
    let tallest = chances.iter().copied().fold(0.0, f64::max);
    let mut lines = Vec::new();
    for row in (0..CHART_ROWS).rev() {
        let mut bars = String::new();
        for chance in chances {
            let block = bar_block(chance / tallest, row);
            bars.extend(repeat_n(block, bar_width));
        }
        let label = if row == CHART_ROWS - 1 {
            format!("{:.1}%", 100.0 * tallest)
        } else {
            String::new()
        };
        lines.push(format!("{label:>6} │{}", bars.trim_end()));
    }
    lines
}

/// Chooses the character for one row of a bar whose `height` is from 0 to 1. Row 0 is the lowest.
fn bar_block(height: f64, row: usize) -> char {
    let eighths = (height * (8 * CHART_ROWS) as f64).round() as usize;
    let eighths_in_row = eighths.saturating_sub(8 * row).min(8);
    EIGHTHS[eighths_in_row]
}

/// Draws the axis and the labels under it, with a tick wherever a label has room.
fn axis_lines(histogram: &Histogram, bar_width: usize) -> [String; 2] {
    let mut axis = String::new();
    let mut labels = String::new();
    for bar in 0..histogram.chances.len() {
        let column = bar * bar_width;
        let clears_last_label = column >= labels.len() + 2;
        // Thin bars are labelled only in fives, which keeps the axis easy to count along.
        let may_have_label = bar_width > 1 || bar % 5 == 0;
        if bar == 0 || (clears_last_label && may_have_label) {
            let throws = histogram.first + bar as u64 * histogram.width;
            labels = format!("{labels:<column$}{throws}");
            axis.push('┬');
        } else {
            axis.push('─');
        }
        axis.extend(repeat_n('─', bar_width - 1));
    }
    [format!("{:>6} └{axis}", "0"), format!("        {labels}")]
}
