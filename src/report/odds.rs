//! The odds as figures and a histogram.

use crate::analysis::odds::{Histogram, Mean, Median, Odds, Wide};
use crate::words::{counted, grouped};

const BARS: u64 = 60;
const CHART_ROWS: usize = 8;
const EIGHTHS: [char; 9] = [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];

pub fn lines(odds: &Odds) -> Vec<String> {
    let Some((shortest, shortest_chance)) = odds.shortest else {
        return vec!["No route: the chance of finishing is 0.".into()];
    };
    let mean = odds
        .mean
        .throws
        .map_or("infinite: play can be trapped for ever".into(), |mean| {
            format!("{} throws", figure(mean, 6))
        });
    let median = match median(odds) {
        Median::Exactly(throws) => counted(throws, "throw"),
        Median::Between(low, high) if high < 1e15 => {
            format!(
                "between {} and {} throws",
                grouped(low as u64),
                grouped(high as u64)
            )
        }
        Median::Between(low, _) => format!("at least {} throws", grouped(low as u64)),
        Median::Never => "none: half of all games never finish".into(),
    };
    let mode = odds
        .lengths
        .mode
        .map_or("not known: the games are too long to tell".into(), |mode| {
            counted(mode, "throw")
        });
    let finishes = match odds.mean.throws {
        Some(_) => "always".into(),
        None if odds.mean.finish_chance.to_f64() > 0.999_999 => {
            "over 99.9999%, but not always".into()
        }
        None => chance(odds.mean.finish_chance),
    };
    let mut lines = vec![
        format!("Mean      {mean}"),
        format!("Median    {median}"),
        format!("Mode      {mode}"),
        format!(
            "Shortest  {}, with a chance of {}",
            counted(shortest, "throw"),
            chance(shortest_chance)
        ),
        format!("Finishes  {finishes}"),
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
    match (odds.lengths.median(), odds.mean.throws) {
        (Median::Between(low, high), Some(mean)) => {
            Median::Between(low, high.min((2.0 * mean.to_f64()).ceil()))
        }
        (median, _) => median,
    }
}

/// `mean 39.6`
pub fn brief(mean: Mean) -> String {
    mean.throws.map_or("may never end".into(), |throws| {
        format!("mean {}", figure(throws, 1))
    })
}

/// In the form `1.234e56` once it is too large or small for a reader to count its digits.
fn figure(number: Wide, decimals: usize) -> String {
    if (1e-4..1e9).contains(&number.to_f64()) {
        return format!("{:.decimals$}", number.to_f64());
    }
    // Rounding first keeps 9.99… from being printed as 10.0.
    let mut exponent = number.log10().floor();
    let scale = 10f64.powi(decimals as i32);
    let mut digits = (10f64.powf(number.log10() - exponent) * scale).round() / scale;
    if digits >= 10.0 {
        (digits, exponent) = (digits / 10.0, exponent + 1.0);
    }
    format!("{digits:.decimals$}e{exponent}")
}

fn chance(chance: Wide) -> String {
    let one_in = || {
        figure(
            Wide::ONE / chance,
            if chance.to_f64() > 1e-9 { 0 } else { 2 },
        )
    };
    match chance.to_f64() {
        0.1.. => format!("{:.4}%", 100.0 * chance.to_f64()),
        1e-5.. => format!("{:.4}% (1 in {})", 100.0 * chance.to_f64(), one_in()),
        _ => format!("1 in {}", one_in()),
    }
}

fn chart(
    Histogram {
        first,
        width,
        chances,
    }: &Histogram,
) -> Vec<String> {
    let tallest = chances.iter().copied().fold(0.0, f64::max);
    let bar_width = (BARS as usize / chances.len()).clamp(1, 4);
    let mut lines: Vec<String> = (0..CHART_ROWS)
        .rev()
        .map(|row| {
            let bars = chances.iter().flat_map(|chance| {
                let eighths = (chance / tallest * (8 * CHART_ROWS) as f64).round() as usize;
                std::iter::repeat_n(EIGHTHS[eighths.saturating_sub(8 * row).min(8)], bar_width)
            });
            let label = if row == CHART_ROWS - 1 {
                format!("{:.1}%", 100.0 * tallest)
            } else {
                String::new()
            };
            format!("{label:>6} │{}", bars.collect::<String>().trim_end())
        })
        .collect();

    let (mut axis, mut labels) = (String::new(), String::new());
    for bar in 0..chances.len() {
        let label = (first + bar as u64 * width).to_string();
        let column = bar * bar_width;
        let has_room = column == 0 || column >= labels.len() + 2 && (bar_width > 1 || bar % 5 == 0);
        if has_room {
            labels = format!("{labels:<column$}{label}");
        }
        axis.extend((0..bar_width).map(|along| if has_room && along == 0 { '┬' } else { '─' }));
    }
    let (each, shown) = (
        counted(*width, "throw"),
        100.0 * chances.iter().sum::<f64>(),
    );
    lines.push(format!("{:>6} └{axis}", "0"));
    lines.push(format!("        {labels}"));
    lines.push(format!(
        "        Length of game, {each} a bar; {shown:.1}% of games are shown."
    ));
    lines
}
