//! What the lab found for the built-in rulesets, as the `survey` example last wrote it.

use std::{collections::BTreeMap, sync::LazyLock};

use serde::{Deserialize, Serialize};

use crate::{Decider, Flaw};

/// What to expect of a ruleset, in brief.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Profile {
    /// The middle game's turns, all seats together.
    turns: usize,
    /// Luck or skill.
    decider: Decider,
    /// What spoils it.
    flaws: Vec<Flaw>,
    /// The seats of the side that does best, if it is lopsided.
    favoured: Vec<usize>,
    /// A house rule without those flaws.
    remedy: Option<Remedy>,
    /// A remedy that is no longer offered. Links and games that have it still open with it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    withdrawn: Option<Remedy>,
}

impl Profile {
    /// The findings that come with the program for the built-in ruleset with this name.
    pub fn of_builtin(name: &str) -> Option<&'static Self> {
        SURVEY.get(name)
    }
}

static SURVEY: LazyLock<BTreeMap<String, Profile>> =
    LazyLock::new(|| serde_json::from_str(include_str!("../data/survey.json")).expect("the tests read the survey"));

/// A house rule that the lab shows to be better than a built-in ruleset.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct Remedy {
    /// The message `remedy-IDEA` names the change and describes it.
    idea: String,
    /// The text of its ruleset file.
    rules: String,
}

/// The committed findings agree with the files that they were made from.
#[cfg(test)]
mod tests {
    use std::{collections::BTreeSet, fs, path::Path};

    use quadradomino_rules::{Rules, builtin_names};

    use super::*;
    use crate::mending::likeness::{Changes, fewest_turns};

    #[test]
    fn every_built_in_ruleset_has_a_profile() {
        assert_eq!(SURVEY.keys().cloned().collect::<BTreeSet<_>>(), builtin_names().collect());
        for (name, profile) in SURVEY.iter() {
            assert!(profile.turns > 0 && profile.decider != Decider::Unclear, "{name}");
            assert_eq!(profile.flaws.contains(&Flaw::Lopsided), !profile.favoured.is_empty(), "{name}");
        }
    }

    #[test]
    fn every_remedy_on_offer_keeps_its_game_recognisable() {
        for line in include_str!("../data/reports.jsonl").lines() {
            let figures: serde_json::Value = serde_json::from_str(line).unwrap();
            let name = figures["game"].as_str().unwrap();
            let profile = &SURVEY[name];
            let Some(remedy) = &profile.remedy else { continue };
            let turns = figures["remedy"]["median_turns"].as_u64().unwrap() as usize;
            assert!(turns >= fewest_turns(profile.turns, profile.flaws.contains(&Flaw::DrawnOut)), "{name}");
            let changes = Changes::between(&Rules::named(name).unwrap(), &Rules::parse(&remedy.rules).unwrap());
            assert!(changes.keep_the_game(), "{name}");
        }
    }

    #[test]
    fn a_withdrawn_remedy_can_still_be_played_and_named() {
        let words = include_str!("../../words/locales/en/page-lab.ftl");
        for name in ["6", "6+sliding", "9", "13", "22", "23"] {
            let remedy = SURVEY[name].withdrawn.as_ref().unwrap();
            assert_eq!(Rules::parse(&remedy.rules).unwrap().based_on(), Some(name));
            assert!(words.contains(&format!("\nremedy-{} =", remedy.idea)), "{name}");
        }
    }

    #[test]
    fn every_remedy_on_offer_is_the_one_in_its_file() {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR"));
        let words = fs::read_to_string(folder.join("../words/locales/en/page-lab.ftl")).unwrap();
        let mended: Vec<_> =
            SURVEY.iter().filter_map(|(name, profile)| Some((name, profile.remedy.as_ref()?))).collect();
        assert!(!mended.is_empty());
        for (name, remedy) in mended {
            let file = fs::read_to_string(folder.join(format!("remedies/{name}.{}.toml", remedy.idea))).unwrap();
            assert!(file.lines().eq(remedy.rules.lines()), "{name}: run the survey again");
            assert!(words.contains(&format!("\nremedy-{} =", remedy.idea)), "{name}");
            // The page gives it a title in this way, and seats the same company.
            let rules = Rules::parse(&format!("title = \"Mended\"\n{file}")).unwrap();
            assert_eq!((rules.based_on(), rules.seats()), (Some(name.as_str()), Rules::named(name).unwrap().seats()));
        }
    }
}
