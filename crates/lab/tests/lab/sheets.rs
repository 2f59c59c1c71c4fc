use quadradomino_lab::Sheet;
use quadradomino_rules::Rules;
use quadradomino_words::Language;

use crate::{FIRST_RED, LAST_TILE, RACE, experiment, generator, report, rules};

#[test]
fn the_text_ends_with_the_verdict_in_either_language() {
    let reports = [report(rules(LAST_TILE, &[]), 100)];
    let [english, russian] = [Language::English, Language::Russian].map(|tongue| Sheet::new(&reports, tongue).text());
    let verdict = "Verdict
  The first player wins 100%, against 0%: unfair.
  The stronger bot scores 50% against a beginner: thinking makes little difference.
  A typical game lasts 7 turns.\n";
    assert!(english.ends_with(verdict), "{english}");
    assert!(english.contains("100%  (96–100%)") && english.contains("  0 █████████████████████ ·\n"), "{english}");
    assert!(russian.contains("Первый игрок выигрывает 100% партий против 0%: игра несправедлива."), "{russian}");
    assert!(russian.contains("7,0  (7,0–7,0)") && russian.ends_with("длится 7 ходов.\n"), "{russian}");
}

#[test]
fn a_comparison_names_the_better_game_and_invents_no_difference() {
    let unfair = report(rules(LAST_TILE, &[]), 60);
    let fair = report(rules(FIRST_RED, &["most"]), 60);
    let text = |reports: [&_; 2]| Sheet::new(&reports.map(Clone::clone), Language::English).text();
    let forward = text([&unfair, &fair]);
    for said in ["B is fairer", "B has more draws", "B is longer: 48.0 turns on average against 7.0", "B is the better"]
    {
        assert!(forward.contains(said), "{said} in {forward}");
    }
    assert!(text([&fair, &unfair]).contains("A is the better game"));
    assert!(text([&fair, &fair]).ends_with("Side by side\n  These games show no clear difference between A and B.\n"));
    assert!(!report(rules(RACE, &["aimless"]), 10).mends(&unfair), "a fair game with other flaws is no remedy");
    assert!(!fair.mends(&report(rules(RACE, &[]), 100)), "nor is a lottery in place of a game of skill");
}

#[test]
fn a_title_stays_text() {
    let titled = Rules::parse(&format!("title = '<b>Tom & \"Jerry\"</b>'\n{LAST_TILE}")).unwrap();
    let html = Sheet::new(&experiment(2).run(&[titled.clone(), titled], &|_| true).unwrap(), Language::English).html();
    assert!(html.contains("&lt;b&gt;Tom &amp; &quot;Jerry&quot;&lt;/b&gt;") && !html.contains("<b>Tom"));
    assert_eq!(html.matches("role=\"img\"").count(), 4);
}

#[test]
fn any_two_accepted_rulesets_get_a_sheet_with_no_gaps() {
    let mut experiment = experiment(2);
    experiment.nodes = 30;
    let rulesets: Vec<Rules> = (0..24).map(generator::generated_rules).collect();
    for pair in experiment.run(&rulesets, &|_| true).unwrap().windows(2) {
        for &language in Language::ALL {
            let sheet = Sheet::new(pair, language);
            for gap in ["lab-", "{$", "NaN", "inf"] {
                assert!(!sheet.text().contains(gap) && !sheet.html().contains(gap), "{gap} in {}", sheet.text());
            }
        }
    }
}
