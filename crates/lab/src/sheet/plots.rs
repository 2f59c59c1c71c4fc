//! What the plots show, in percent of their full height or heat.

use quadradomino_rules::Cell;
use quadradomino_words::Language;
use serde::Serialize;
use serde_json::json;

use super::{interval, number, percent};
use crate::Report;

const MOST_BARS: usize = 24;

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(super) struct LengthBar {
    /// The turns of its shortest game and its longest.
    pub from: usize,
    pub to: usize,
    pub height: usize,
    pub label: String,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(super) struct HeatCell {
    pub heat: usize,
    pub label: String,
}

/// A histogram of `report`, on an axis that suits all of `reports` so that they can be compared by eye.
pub(super) fn lengths(report: &Report, reports: &[Report], language: Language) -> Vec<LengthBar> {
    let longest = reports.iter().filter_map(|report| report.lengths.keys().last()).max().copied().unwrap_or_default();
    // Where the first player tends to win, games have an odd length: whole rounds keep the bars from alternating.
    let round = reports.iter().map(|report| report.players).max().unwrap_or(1);
    let width = longest.div_ceil(MOST_BARS).max(1).next_multiple_of(round);
    let mut counts = vec![0; longest.div_ceil(width).max(1)];
    for (turns, games) in &report.lengths {
        counts[turns.saturating_sub(1) / width] += games;
    }
    let tallest = counts.iter().copied().max().unwrap_or(1);
    let bar = |(index, games): (usize, usize)| {
        let from = index * width + 1;
        let to = (index + 1) * width;
        let facts = json!({"from": from, "to": to, "share": percent(games as f64 / report.games as f64, language)});
        LengthBar { from, to, height: (100 * games).div_ceil(tallest), label: language.text_with("lab-bar", &facts) }
    };
    counts.into_iter().enumerate().map(bar).collect()
}

pub(super) fn heat(report: &Report, language: Language) -> Vec<Vec<HeatCell>> {
    let hottest = report.heat.values().map(|visits| visits.mean).fold(f64::MIN_POSITIVE, f64::max);
    let write = |visits| number(visits, language);
    let cell = |cell: Cell| {
        let visits = *report.heat.get(&cell)?;
        let label = format!("{cell}: {} ({})", write(visits.mean), interval(visits, write));
        Some(HeatCell { heat: (visits.mean / hottest * 100.0).ceil() as usize, label })
    };
    let rank = |rank| (0..Cell::FILES).filter_map(|file| cell(Cell::new(file, rank)?)).collect();
    (0..Cell::RANKS).rev().map(rank).collect()
}
