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

    #[test]
    fn every_built_in_ruleset_has_a_profile() {
        assert_eq!(SURVEY.keys().cloned().collect::<BTreeSet<_>>(), builtin_names().collect());
        for (name, profile) in SURVEY.iter() {
            assert!(profile.turns > 0 && profile.decider != Decider::Unclear, "{name}");
            assert_eq!(profile.flaws.contains(&Flaw::Lopsided), !profile.favoured.is_empty(), "{name}");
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
