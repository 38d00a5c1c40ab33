//! The odds as figures and a histogram.

use std::iter::repeat_n;

use crate::analysis::odds::{Histogram, Mean, Odds, Percentile, Wide};
use crate::words::{counted, grouped};

const BARS: u64 = 60;
const CHART_ROWS: usize = 8;
/// A character cell shows from none to eight eighths of a bar.
const EIGHTHS: [char; 9] = [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];

const NO_ROUTE: &str = "No route: the chance of finishing is 0.";

/// Gives the figures in full and by their proper names, for the `odds` command.
pub fn lines(odds: &Odds) -> Vec<String> {
    let Some((shortest, chance)) = odds.shortest else {
        return vec![NO_ROUTE.into()];
    };
    let mut lines = vec![
        format!("Mean      {}", mean_text(odds.mean, 6)),
        format!("Median    {}", median_text(odds.percentile(0.5))),
        format!("90% end   {}", within_text(odds, 90)),
        format!("99% end   {}", within_text(odds, 99)),
        format!("Mode      {}", mode_text(odds.lengths.mode)),
        format!("Shortest  {}", shortest_text(shortest, chance, 4)),
        format!("Finishes  {}", finishes_text(odds.mean, 4)),
        String::new(),
    ];
    lines.extend(histogram_lines(odds, shortest));
    lines
}

/// Gives the same figures to one decimal and in everyday words, for the explorer.
pub fn plain_lines(odds: &Odds) -> Vec<String> {
    let Some((shortest, chance)) = odds.shortest else {
        return vec![NO_ROUTE.into()];
    };
    let mut lines = vec![
        format!("Average game       {}", mean_text(odds.mean, 1)),
        format!("Half of games end  {}", within_text(odds, 50)),
        format!("90% of games end   {}", within_text(odds, 90)),
        format!("99% of games end   {}", within_text(odds, 99)),
        format!("Most common game   {}", mode_text(odds.lengths.mode)),
        format!("Shortest game      {}", shortest_text(shortest, chance, 1)),
        format!("A game finishes    {}", finishes_text(odds.mean, 1)),
        String::new(),
    ];
    lines.extend(histogram_lines(odds, shortest));
    lines
}

/// Writes the average game's throws, as in `39.6`. Returns `None` if play may never end.
pub fn average(mean: Mean) -> Option<String> {
    mean.throws.map(|throws| figure(throws, 1))
}

fn mean_text(mean: Mean, decimals: usize) -> String {
    match mean.throws {
        Some(throws) => format!("{} throws", figure(throws, decimals)),
        None => "infinite: play can be trapped for ever".into(),
    }
}

fn median_text(median: Percentile) -> String {
    match median {
        Percentile::Exactly(throws) => counted(throws, "throw"),
        Percentile::Between(low, high) => format!("{} throws", bounds_text(low, high)),
        Percentile::Never => "none: half of all games never finish".into(),
    }
}

/// Says how soon this percentage of all games end.
fn within_text(odds: &Odds, percent: u32) -> String {
    match odds.percentile(f64::from(percent) / 100.0) {
        Percentile::Exactly(throws) => format!("within {}", counted(throws, "throw")),
        Percentile::Between(low, high) => {
            format!("within N throws, where N is {}", bounds_text(low, high))
        }
        Percentile::Never => format!("never: at least {}% of games go on for ever", 100 - percent),
    }
}

fn bounds_text(low: f64, high: f64) -> String {
    let low = grouped(low as u64);
    if high < 1e15 {
        format!("between {low} and {}", grouped(high as u64))
    } else {
        format!("at least {low}")
    }
}

fn shortest_text(throws: usize, chance: Wide, decimals: usize) -> String {
    let chance = chance_text(chance, decimals);
    format!("{}, with a chance of {chance}", counted(throws, "throw"))
}

fn mode_text(mode: Option<u64>) -> String {
    match mode {
        Some(throws) => counted(throws, "throw"),
        None => "not known: the games are too long to tell".into(),
    }
}

fn finishes_text(mean: Mean, decimals: usize) -> String {
    let nearly_all = 100.0 - least_percentage(decimals);
    if mean.throws.is_some() {
        "always".into()
    } else if 100.0 * mean.finish_chance.to_f64() > nearly_all {
        // Rounding could print this chance as 100%, which would be untrue.
        format!("over {nearly_all:.decimals$}%, but not always")
    } else {
        chance_text(mean.finish_chance, decimals)
    }
}

/// The smallest percentage above zero that can be written with this many decimals.
fn least_percentage(decimals: usize) -> f64 {
    0.1f64.powi(decimals as i32)
}

/// Words a large chance as a percentage, a tiny one as "1 in N", and one in between as both.
fn chance_text(chance: Wide, decimals: usize) -> String {
    let value = chance.to_f64();
    let percent = format!("{:.decimals$}%", 100.0 * value);
    if value >= 0.1 {
        return percent;
    }
    let one_in_decimals = if value > 1e-9 { 0 } else { decimals.min(2) };
    let one_in = figure(Wide::ONE / chance, one_in_decimals);
    if value >= 1e-5 && 100.0 * value >= least_percentage(decimals) {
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

fn histogram_lines(odds: &Odds, shortest: usize) -> Vec<String> {
    match odds.lengths.histogram(shortest as u64, BARS) {
        Some(histogram) => chart(&histogram),
        None => vec![
            "No histogram: almost no game ends within the throws that can be worked out.".into(),
        ],
    }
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
