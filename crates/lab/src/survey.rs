//! What the lab found for the built-in rulesets, as the `survey` example last wrote it.

use std::{collections::BTreeMap, sync::LazyLock};

use serde::{Deserialize, Serialize};

use crate::{Decider, Flaw, Report};

/// The lab's findings for every built-in ruleset.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Survey {
    /// By the ruleset's name.
    pub profiles: BTreeMap<String, Profile>,
}

/// What to expect of a ruleset, in brief.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Profile {
    /// The middle game's turns, all seats together.
    pub turns: usize,
    /// Luck or skill.
    pub decider: Decider,
    /// What spoils it.
    pub flaws: Vec<Flaw>,
    /// The seats of the side that does best, if it is lopsided.
    pub favoured: Vec<usize>,
    /// A house rule without those flaws.
    pub remedy: Option<Remedy>,
}

/// A house rule that the lab shows to be better than a built-in ruleset.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Remedy {
    /// The message `remedy-IDEA` names the change and describes it.
    pub idea: String,
    /// The text of its ruleset file.
    pub rules: String,
}

impl Survey {
    /// The findings that come with the program.
    pub fn builtin() -> &'static Self {
        static SURVEY: LazyLock<Survey> = LazyLock::new(|| {
            serde_json::from_str(include_str!("../data/survey.json")).expect("the tests read the survey")
        });
        &SURVEY
    }
}

impl Profile {
    /// The gist of a report, with no remedy yet.
    pub fn of(report: &Report) -> Self {
        let (verdict, (best, _)) = (&report.verdict, report.best_and_worst());
        let favoured = best.seats.iter().filter(|_| verdict.flaws.contains(&Flaw::Lopsided));
        Self {
            turns: report.median_turns,
            decider: verdict.decider,
            flaws: verdict.flaws.clone(),
            favoured: favoured.map(|seat| seat.number()).collect(),
            remedy: None,
        }
    }
}

impl Remedy {
    /// The house rule whose file has this text.
    pub fn new(idea: &str, rules: &str) -> Self {
        Self { idea: idea.to_owned(), rules: rules.to_owned() }
    }
}
