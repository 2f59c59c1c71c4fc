//! The table of figures.

use quadradomino_bots::Estimate;
use quadradomino_rules::Seat;
use quadradomino_words::Language;
use serde::Serialize;
use serde_json::json;

use super::{interval, number, percent};
use crate::Report;

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "LabRow"))]
pub(super) struct Row {
    pub label: String,
    /// One for each ruleset, where it applies.
    pub figures: Vec<Option<Figure>>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "LabFigure"))]
pub(super) struct Figure {
    pub value: String,
    pub interval: String,
    /// The interval's lower end, the value and the upper end, in percent of a full bar. Only shares have bars.
    pub bar: Option<[f64; 3]>,
}

pub(super) fn all(reports: &[Report], language: Language) -> Vec<Row> {
    let share = |share: Estimate| Figure {
        value: percent(share.mean, language),
        interval: interval(share, |end| percent(end, language)),
        bar: Some([share.low, share.mean, share.high].map(|end| (1000.0 * end).round() / 10.0)),
    };
    let count = |count: Estimate| Figure {
        value: number(count.mean, language),
        interval: interval(count, |end| number(end, language)),
        bar: None,
    };
    let row = |label, figure: &dyn Fn(&Report) -> Option<Figure>| Row {
        label,
        figures: reports.iter().map(figure).collect(),
    };
    let named =
        |name: &str, figure: &dyn Fn(&Report) -> Option<Figure>| row(language.text(&format!("lab-row.{name}")), figure);
    let in_contest = |report: &Report, estimate| (report.sides.len() > 1).then_some(estimate);
    let in_patience = |report: &Report, estimate| (report.sides.len() == 1).then_some(estimate);

    let mut sides: Vec<&[Seat]> = reports.iter().flat_map(|report| &report.sides).map(|side| &side.seats[..]).collect();
    sides.sort_unstable();
    sides.dedup();
    let wins_of = |report: &Report, seats: &[Seat]| {
        in_contest(report, report.sides.iter().find(|side| side.seats == seats)?.wins).map(share)
    };
    let wins = |seats: &[Seat]| language.text_with("lab-row.wins", &seat_facts(seats));
    let deeper = |label: String, figure: &dyn Fn(&Report) -> Option<Figure>| {
        row(language.text_with("lab-row.deeper", &json!({"row": label})), &|report| figure(report.deeper.as_ref()?))
    };
    let deeper_wins = sides.iter().map(|seats| deeper(wins(seats), &|report| wins_of(report, seats)));
    let deeper_others = [
        deeper(language.text("lab-row.draws"), &|report| in_contest(report, report.draws).map(share)),
        deeper(language.text("lab-row.drawn-out"), &|report| in_contest(report, report.drawn_out).map(share)),
    ];
    let wins = sides.iter().map(|seats| row(wins(seats), &|report| wins_of(report, seats)));
    let others = [
        named("solved", &|report| in_patience(report, report.sides[0].wins).map(share)),
        named("beginner", &|report| report.beginner_solves.map(share)),
        named("given-up", &|report| in_patience(report, report.stalls).map(share)),
        named("draws", &|report| in_contest(report, report.draws).map(share)),
        named("stalls", &|report| in_contest(report, report.stalls).map(share)),
        named("drawn-out", &|report| in_contest(report, report.drawn_out).map(share)),
        named("stronger", &|report| report.stronger_bot.map(share)),
        named("deals", &|report| report.deals.map(count)),
        named("turns", &|report| Some(count(report.turns))),
        named("choices", &|report| Some(count(report.choices))),
        named("lead-changes", &|report| in_contest(report, report.lead_changes).map(count)),
    ];
    wins.chain(others)
        .chain(deeper_wins)
        .chain(deeper_others)
        .filter(|row| row.figures.iter().any(Option::is_some))
        .collect()
}

/// A side as messages take it: `seats` such as "1+3", and their `count`.
pub(super) fn seat_facts(seats: &[Seat]) -> serde_json::Value {
    let numbers: Vec<String> = seats.iter().map(|seat| seat.number().to_string()).collect();
    json!({"seats": numbers.join("+"), "count": seats.len()})
}
