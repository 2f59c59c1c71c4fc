use quadradomino_lab::{Experiment, Flaw, Mending, MendingSheet};
use quadradomino_rules::Rules;
use quadradomino_words::Language;

use crate::{FIRST_RED, generator, rules};

fn mend(rules: &Rules, goes_on: &(dyn Fn(f32) -> bool + Sync)) -> Mending {
    let mut experiment = Experiment::thorough();
    (experiment.games, experiment.nodes, experiment.deepens, experiment.threads) = (400, 100, false, 2);
    experiment.mend(rules, goes_on).unwrap()
}

#[test]
fn a_drawish_game_gets_cures_that_hold_on_other_deals() {
    let mending = mend(&Rules::named("7").unwrap(), &|_| true);
    assert_eq!(mending.report.verdict.flaws, [Flaw::Drawish]);
    let cure = &mending.cures[0];
    assert_ne!(cure.report.seed, mending.report.seed);
    let again = crate::report(Rules::parse(&cure.rules).unwrap(), 200);
    assert_eq!(again.verdict.flaws, []);
    for &language in Language::ALL {
        let text = MendingSheet::new(&mending, language).text();
        assert!(text.contains("\n1. ") && text.contains("\n   - ") && !text.contains("mend-"), "{text}");
    }
}

#[test]
fn a_sound_game_is_left_alone() {
    let mending = mend(&rules(FIRST_RED, &["most"]), &|_| true);
    assert_eq!((mending.tried, mending.cures.len()), (0, 0));
    assert!(MendingSheet::new(&mending, Language::English).text().contains("nothing to mend"));
}

#[test]
fn a_flaw_that_too_few_games_leave_open_is_not_denied() {
    let rules = rules(crate::LAST_TILE, &[]);
    let report = crate::report(rules.clone(), 2);
    assert_eq!(report.verdict.flaws, []);
    let mending = Experiment::default().mend_reported(&rules, report, &|_| false).unwrap();
    let text = MendingSheet::new(&mending, Language::English).text();
    assert!(mending.tried > 0 && text.contains("too few to prove a flaw"), "{text}");
}

#[test]
fn a_verdict_that_is_only_unsettled_is_never_called_sound() {
    let rules = rules(FIRST_RED, &["most"]);
    for games in [2, 4, 10, 20, 30] {
        let report = crate::report(rules.clone(), games);
        let mending = Experiment::default().mend_reported(&rules, report, &|_| false).unwrap();
        let text = MendingSheet::new(&mending, Language::English).text();
        assert!(!text.contains("no flaw") && (games > 4 || text.contains("too few")), "{games}: {text}");
    }
}

#[test]
fn a_search_that_is_stopped_keeps_its_verdict() {
    let mending = mend(&Rules::named("7").unwrap(), &|done| done < 0.2);
    assert_eq!(mending.report.verdict.flaws, [Flaw::Drawish]);
    assert!(MendingSheet::new(&mending, Language::English).text().contains("stopped before any change"));
}

#[test]
fn any_ruleset_can_be_edited() {
    let flawed = crate::report(rules(crate::LAST_TILE, &[]), 20);
    let tried = |rules: Rules| {
        let mut report = crate::report(rules.clone(), 2);
        report.verdict = flawed.verdict.clone();
        Experiment::default().mend_reported(&rules, report, &|_| false).unwrap().tried
    };
    assert!((0..24).map(generator::generated_rules).map(tried).sum::<usize>() > 50);
}
