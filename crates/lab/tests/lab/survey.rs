//! The committed findings agree with the files that they were made from.

use std::{collections::BTreeSet, fs, path::Path};

use quadradomino_lab::{Decider, Flaw, Survey};
use quadradomino_rules::{Rules, builtin_names};

#[test]
fn every_built_in_ruleset_has_a_profile() {
    let profiles = &Survey::builtin().profiles;
    assert_eq!(profiles.keys().cloned().collect::<BTreeSet<_>>(), builtin_names().collect());
    for (name, profile) in profiles {
        assert!(profile.turns > 0 && profile.decider != Decider::Unclear, "{name}");
        assert_eq!(profile.flaws.contains(&Flaw::Lopsided), !profile.favoured.is_empty(), "{name}");
    }
}

#[test]
fn every_remedy_on_offer_is_the_one_in_its_file() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR"));
    let words = fs::read_to_string(folder.join("../words/locales/en/page-lab.ftl")).unwrap();
    let profiles = Survey::builtin().profiles.iter();
    let mended: Vec<_> = profiles.filter_map(|(name, profile)| Some((name, profile.remedy.as_ref()?))).collect();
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
