use quadradomino_lab::Sheet;
use quadradomino_rules::Rules;
use quadradomino_words::Language;

use crate::{FIRST_RED, LAST_TILE, RACE, report, rules};

#[test]
fn moves_and_endings_are_counted_and_named_as_in_the_workshop() {
    let idle = "[moves.idle]\ntitle = '<Idle>'\ndo = 'take'\nwhen = ['40 or more turns']\n\
                [ends.late]\nwhen = ['40 or more turns']\nresult = 'ends'";
    let report = report(rules(&format!("{LAST_TILE}\n{idle}"), &[]), 10);
    assert_eq!(report.moves.iter().map(|it| (it.per_game, it.share)).collect::<Vec<_>>(), [(7.0, 1.0), (0.0, 0.0)]);
    assert_eq!(report.endings.iter().map(|it| it.share).collect::<Vec<_>>(), [1.0, 0.0]);
    let sheet = Sheet::new(&[report], Language::English);
    for said in ["1. Take", "7.0 a game, in 100% of games", "Ending 2. ", "A typical game, 7 turns"] {
        assert!(sheet.text().contains(said) && sheet.html().contains(said), "{said} in {}", sheet.text());
    }
    assert!(sheet.text().contains("2. <Idle>: never") && !sheet.html().contains("<Idle>"));
}

#[test]
fn an_ending_after_which_others_play_on_is_counted_too() {
    let report = report(Rules::named("1").unwrap(), 6);
    let share = |name| report.endings.iter().find(|it| it.name.as_deref() == Some(name)).unwrap().share;
    assert!(share("hand-empty") > 0.0 && share("hand-empty") == share("one-left"), "{:?}", report.endings);
}

#[test]
fn the_sample_games_are_the_ones_that_they_are_said_to_be() {
    let lucky = report(rules(FIRST_RED, &[]), 60);
    let lengths: Vec<_> =
        lucky.samples.iter().map(|it| (it.kind, it.record.replay().unwrap().moves().len() / 2)).collect();
    assert_eq!(lengths, [("typical", lucky.median_turns), ("shortest", 1)]);
    let stalled = report(rules(RACE, &["aimless"]), 2).samples.remove(2);
    assert!(stalled.kind == "stalled" && stalled.record.replay().unwrap().outcome().unwrap().cause().is_stall());
}
