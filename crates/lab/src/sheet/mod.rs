//! Reports in words. The terminal, the HTML file and the page all lay out the same sheet.

mod evidence;
mod html;
mod plots;
pub(crate) mod remarks;
mod rows;
mod text;

use quadradomino_bots::Estimate;
use quadradomino_rules::vocabulary::MatchPlan;
use quadradomino_words::Language;
use serde::Serialize;
use serde_json::json;

use self::{
    evidence::Evidence,
    plots::{HeatCell, LengthBar},
    remarks::Remark,
    rows::Row,
};
use crate::{Report, StopReason};

/// One report, or two side by side, in one language.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "LabSheet"))]
pub struct Sheet {
    #[serde(skip)]
    language: Language,
    /// How the games were played.
    method: String,
    columns: Vec<Column>,
    rows: Vec<Row>,
    /// How the second ruleset differs from the first.
    comparison: Vec<String>,
}

/// What a sheet says of one ruleset, besides its figures.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "LabColumn"))]
struct Column {
    /// The letter that stands for it in a comparison.
    letter: String,
    title: String,
    verdict: Vec<Remark>,
    lengths: Vec<LengthBar>,
    /// The board's ranks from north to south.
    heat: Vec<Vec<HeatCell>>,
    evidence: Evidence,
}

impl Sheet {
    /// Words the reports of one experiment: the first, and the second beside it if there is one.
    pub fn new(reports: &[Report], language: Language) -> Self {
        let reports = &reports[..reports.len().min(2)];
        let column = |(report, letter): (&Report, &str)| {
            let letter = language.text(letter);
            let title = title(report, language);
            let rules = report.rules();
            Column {
                evidence: rules.as_ref().map(|rules| Evidence::of(report, rules, language)).unwrap_or_default(),
                title: if reports.len() > 1 { format!("{letter}: {title}") } else { title },
                letter,
                verdict: remarks::verdict(report, rules.as_ref(), language),
                lengths: plots::lengths(report, reports, language),
                heat: plots::heat(report, language),
            }
        };
        Self {
            language,
            method: method(reports, language),
            columns: reports.iter().zip(["lab-letter.first", "lab-letter.second"]).map(column).collect(),
            rows: rows::all(reports, language),
            comparison: match reports {
                [first, second] => remarks::comparison(first, second, language),
                _ => Vec::new(),
            },
        }
    }

    /// The sentences of each ruleset's verdict.
    #[doc(hidden)]
    pub fn verdicts(&self) -> Vec<Vec<&str>> {
        self.columns.iter().map(|column| column.verdict.iter().map(|remark| remark.text.as_str()).collect()).collect()
    }
}

fn method(reports: &[Report], language: Language) -> String {
    let series = |report: &Report| {
        let facts = json!({"games": report.games, "nodes": report.nodes, "more": report.deeper.as_ref().map_or(0, |it| it.games)});
        language.text_with(if report.deeper.is_some() { "lab-series.both" } else { "lab-series.one" }, &facts)
    };
    let mut played: Vec<String> = reports.iter().map(series).collect();
    played.dedup();
    if let [first, second] = &mut played[..] {
        *first = format!("{}: {first}", language.text("lab-letter.first"));
        *second = format!("{}: {second}", language.text("lab-letter.second"));
    }
    let is_fixed = reports.iter().all(|report| report.ending == StopReason::Fixed);
    let seed = reports.first().map(|report| report.seed.to_string());
    let facts = json!({"series": played.join("; "), "seed": seed});
    language.text_with(if is_fixed { "lab-method.fixed" } else { "lab-method.running" }, &facts)
}

fn title(report: &Report, language: Language) -> String {
    let name = match (&report.game, &report.title) {
        (Some(game), _) => {
            format!("{game} · {}", language.text(&format!("game-{}", game.split('+').next().unwrap_or_default())))
        }
        (None, Some(title)) => title.replace(char::is_control, " "),
        (None, None) => language.text("lab-house-rules"),
    };
    let title = language.text_with("lab-title", &json!({"name": name, "players": report.players}));
    let (key, count) = match report.plan {
        Some(MatchPlan::Deals(deals)) => ("lab-match.deals", deals),
        Some(MatchPlan::Total(total)) => ("lab-match.total", total),
        Some(_) => ("lab-match.pair", 2),
        None => return title,
    };
    language.text_with(key, &json!({"title": title, "count": count}))
}

/// A share in percent: a whole number, unless that would turn "nearly" into all or none.
pub(crate) fn percent(share: f64, language: Language) -> String {
    // One game in the longest series is a thousandth of a percent. Only the end of an interval comes nearer.
    let margin = Some(100.0 * share.min(1.0 - share)).filter(|&margin| margin > 0.0004);
    let decimals = [1.0, 0.1, 0.01].iter().filter(|&&limit| margin.is_some_and(|margin| margin < limit)).count();
    format!("{:.decimals$}%", 100.0 * share).replace('.', &language.text("lab-decimal-point"))
}

/// A count with about three digits that matter.
fn number(value: f64, language: Language) -> String {
    let decimals = [100.0, 1.0].iter().filter(|&&limit| value < limit).count();
    format!("{value:.decimals$}").replace('.', &language.text("lab-decimal-point"))
}

fn interval(estimate: Estimate, write: impl Fn(f64) -> String) -> String {
    format!("{}–{}", write(estimate.low).trim_end_matches('%'), write(estimate.high))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_share_has_the_digits_that_tell_it_from_all_or_none() {
        let written = [199.0 / 200.0, 1.0 / 200.0, 1.0 / 100_000.0, 1e-7, 0.6].map(|it| percent(it, Language::English));
        assert_eq!(written, ["99.5%", "0.5%", "0.001%", "0%", "60%"]);
    }
}
