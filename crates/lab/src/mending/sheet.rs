//! A search for cures, in words.

use quadradomino_rules::Rules;
use quadradomino_statement::Statement;
use quadradomino_words::Language;
use serde::Serialize;
use serde_json::json;

use super::{Cure, Mending};
use crate::{Flaw, StopReason, sheet::remarks::opinions_in_brief};

/// What came of a search for cures, in one language.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct MendingSheet {
    summary: String,
    offers: Vec<Offer>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "MendingOffer"))]
struct Offer {
    title: String,
    /// The rules that are new, as the statement of the changed ruleset has them.
    changes: Vec<String>,
    /// What its games on fresh deals showed.
    evidence: String,
    /// The text of its file.
    rules: String,
}

fn sentences(rules: &Rules, language: Language) -> Vec<String> {
    let paragraphs = Statement::of(rules, language).sections.into_iter().flat_map(|section| section.paragraphs);
    paragraphs.filter(|paragraph| !paragraph.is_explanation).map(|paragraph| paragraph.text).collect()
}

impl MendingSheet {
    /// Words what was tried, and each cure with its new rules and its evidence.
    pub fn new(mending: &Mending, language: Language) -> Self {
        let before = sentences(&mending.original, language);
        let offer = |Cure { ideas, rules, report }: &Cure| {
            let after = Rules::parse(rules).map(|rules| sentences(&rules, language)).unwrap_or_default();
            let found = opinions_in_brief(report, language);
            let games: u64 = report.strengths().map(|report| report.games).sum();
            let facts = json!({"games": games, "turns": report.median_turns, "findings": found});
            let names: Vec<String> = ideas.iter().map(|idea| language.text(&format!("mend-idea.{idea}"))).collect();
            Offer {
                title: names.join(" + "),
                changes: after.into_iter().filter(|sentence| !before.contains(sentence)).collect(),
                evidence: language.text_with("mend-evidence", &facts),
                rules: rules.clone(),
            }
        };
        let report = &mending.report;
        let key = match report.ending {
            _ if !mending.cures.is_empty() => "mend-summary.found",
            StopReason::Stopped => "mend-summary.stopped",
            _ if report.verdict.flaws.contains(&Flaw::CutShort) => "mend-summary.unplayable",
            _ if report.stronger_bot.is_none() => "mend-summary.no-rivals",
            _ if Flaw::ALL.into_iter().all(|flaw| report.rules_out(flaw)) => "mend-summary.sound",
            _ if report.flaws_to_mend().is_empty() => "mend-summary.open",
            _ => "mend-summary.none",
        };
        let mut summary = language.text_with(key, &json!({"tried": mending.tried}));
        if report.verdict.flaws.is_empty() && !report.flaws_to_mend().is_empty() {
            summary = format!("{} {summary}", language.text("mend-summary.unsettled"));
        }
        Self { summary, offers: mending.cures.iter().map(offer).collect() }
    }

    /// The sheet as plain text.
    pub fn text(&self) -> String {
        let offer = |(Offer { title, changes, evidence, .. }, number): (&Offer, usize)| {
            let changes: String = changes.iter().map(|change| format!("   - {change}\n")).collect();
            format!("\n{number}. {title}\n{changes}   {evidence}\n")
        };
        format!("{}\n{}", self.summary, self.offers.iter().zip(1..).map(offer).collect::<String>())
    }
}
