//! The evidence in words. Moves and endings are named as the workshop names them.

use quadradomino_rules::{Rules, vocabulary::MoveRule};
use quadradomino_statement::Statement;
use quadradomino_words::Language;
use serde::Serialize;
use serde_json::json;

use super::{number, percent, remarks::word};
use crate::{EndingUse, MoveUse, Report, SampleGame};

#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "LabEvidence"))]
pub(super) struct Evidence {
    pub moves: Vec<Usage>,
    pub endings: Vec<Usage>,
    pub games: Vec<Exhibit>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "LabUsage"))]
pub(super) struct Usage {
    pub label: String,
    pub figure: String,
    pub is_unused: bool,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "LabExhibit"))]
pub(super) struct Exhibit {
    #[serde(skip)]
    pub kind: &'static str,
    pub label: String,
    /// The text of its record.
    pub record: String,
    #[serde(skip)]
    pub moves: Vec<String>,
}

impl Evidence {
    pub fn of(report: &Report, rules: &Rules, language: Language) -> Self {
        let usage = |label, share: f64, key, times: Option<f64>| {
            let facts = json!({"share": percent(share, language), "times": times.map(|it| number(it, language))});
            let is_unused = share == 0.0;
            Usage {
                label,
                figure: language.text_with(if is_unused { "lab-use.never" } else { key }, &facts),
                is_unused,
            }
        };
        let of_move = |(index, (used, rule)): (usize, (&MoveUse, &MoveRule))| {
            let title =
                rule.title.clone().unwrap_or_else(|| language.text(&format!("word-moves-do.{}", word(rule.action))));
            usage(format!("{}. {title}", index + 1), used.share, "lab-use.move", Some(used.per_game))
        };
        let statement = Statement::of(rules, language);
        let told = |name: &String| {
            let mut paragraphs = statement.sections.iter().flat_map(|section| &section.paragraphs);
            paragraphs.find(|it| it.key == format!("ends.{name}")).map_or("", |it| &it.text)
        };
        let of_ending = |(index, used): (usize, &EndingUse)| {
            let numbered = || language.text_with("workshop-ending", &json!({"number": index + 1}));
            let label = match used.name.as_ref().map(told) {
                Some(rule) => format!("{}. {rule}", numbered()),
                None if rules.is_patience() && used.cause.is_stall() => language.text("lab-row.given-up"),
                None => language.text(&format!("cause-{}", word(used.cause))),
            };
            usage(label.trim_end_matches(['.', ' ']).to_owned(), used.share, "lab-use.ending", None)
        };
        let exhibit = |SampleGame { kind, turns, record }: &SampleGame| Exhibit {
            kind,
            label: language.text_with(&format!("lab-sample.{kind}"), &json!({"turns": turns})),
            record: json!(record).to_string(),
            moves: record.moves.clone(),
        };
        Self {
            moves: report.moves.iter().zip(rules.moves()).enumerate().map(of_move).collect(),
            endings: report.endings.iter().enumerate().map(of_ending).collect(),
            games: report.samples.iter().map(exhibit).collect(),
        }
    }
}
