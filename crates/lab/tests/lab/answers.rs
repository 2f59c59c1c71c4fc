use quadradomino_bots::Estimate;
use quadradomino_lab::{Balance, Decider, Flaw, Report, Sheet};
use quadradomino_rules::Rules;
use quadradomino_words::Language;

use crate::{FIRST_RED, LAST_TILE, RACE, experiment, report, rules};

fn wins(report: &Report) -> Vec<f64> {
    report.sides.iter().map(|side| side.wins.mean).collect()
}

/// One interval in twenty misses, so a single figure is allowed twice its margin.
fn is_near(estimate: Estimate, truth: f64) -> bool {
    (estimate.mean - truth).abs() < estimate.high - estimate.low
}

/// The chance that the first of 12 red tiles among 48 is drawn on an odd turn.
fn first_players_chance_of_red() -> f64 {
    let mut chance = 0.0;
    let mut none_yet = 1.0;
    for turn in 0..=36 {
        let red = 12.0 / f64::from(48 - turn);
        chance += if turn % 2 == 0 { none_yet * red } else { 0.0 };
        none_yet *= 1.0 - red;
    }
    chance
}

#[test]
fn every_figure_of_a_foregone_game_is_exact() {
    let report = report(rules(LAST_TILE, &[]), 100);
    assert_eq!(wins(&report), [1.0, 0.0]);
    assert_eq!([report.draws.mean, report.stalls.mean, report.lead_changes.mean], [0.0; 3]);
    assert_eq!((report.turns.low, report.turns.high, report.median_turns), (7.0, 7.0, 7));
    assert_eq!(report.choices.mean, 4.0);
    assert_eq!(report.stronger_bot.unwrap().mean, 0.5);
    let used = report.heat.iter().filter(|(_, visits)| visits.mean > 0.0);
    let used: Vec<String> = used.map(|(cell, visits)| format!("{cell}:{}", visits.mean)).collect();
    assert_eq!(used.join(" "), "A0:1 B0:1 C0:1 D0:1 E0:1 F0:1 G0:1");
    assert_eq!((report.verdict.flaws, report.verdict.decider), (vec![Flaw::Lopsided], Decider::Neither));
}

#[test]
fn wins_go_to_the_right_seat_or_pair() {
    assert_eq!(wins(&report(rules(LAST_TILE, &["eight"]), 10)), [0.0, 1.0]);
    assert_eq!(wins(&report(rules(LAST_TILE, &["eight", "three"]), 10)), [0.0, 1.0, 0.0]);
    let pairs = report(rules(LAST_TILE, &["eight", "pairs"]), 10);
    assert_eq!(wins(&pairs), [0.0, 1.0]);
    assert_eq!(pairs.sides[1].seats.iter().map(|seat| seat.number()).collect::<Vec<_>>(), [2, 4]);
}

#[test]
fn a_forced_win_that_takes_thought_is_unfair_and_rewards_skill() {
    let report = report(rules(RACE, &[]), 100);
    assert_eq!((wins(&report), report.median_turns), (vec![1.0, 0.0], 9));
    assert_eq!((report.verdict.balance, report.verdict.decider), (Some(Balance::Unfair), Decider::Skill));
}

#[test]
fn pure_luck_gives_the_odds_that_arithmetic_does() {
    let report = report(rules(FIRST_RED, &[]), 3000);
    assert!(is_near(report.sides[0].wins, first_players_chance_of_red()), "{:?}", report.sides);
    assert!(is_near(report.turns, 49.0 / 13.0), "{:?}", report.turns);
    assert_eq!((report.choices.mean, report.stronger_bot.unwrap().mean), (1.0, 0.5));
    assert_eq!((report.verdict.balance, report.verdict.decider), (Some(Balance::Edge), Decider::Luck));
}

#[test]
fn an_even_game_of_luck_is_fair_and_its_lead_changes_hands() {
    let report = report(rules(FIRST_RED, &["most"]), 300);
    let ways = |of: u32, chosen: u32| (0..chosen).map(|k| f64::from(of - k) / f64::from(k + 1)).product::<f64>();
    assert!(is_near(report.draws, ways(24, 6).powi(2) / ways(48, 12)), "{:?}", report.draws);
    assert!((wins(&report).iter().sum::<f64>() + report.draws.mean - 1.0).abs() < 1e-9);
    assert!(report.lead_changes.low > 0.1, "{:?}", report.lead_changes);
    assert_eq!((report.verdict.balance, report.verdict.decider), (Some(Balance::Fair), Decider::Luck));
    assert_eq!(report.verdict.flaws, []);
}

#[test]
fn about_95_intervals_in_100_hold_the_truth() {
    let mut experiment = experiment(40);
    let rulesets = [rules(FIRST_RED, &[])];
    experiment.nodes = 30;
    let holds = |&seed: &u64| {
        experiment.seed = seed;
        let wins = experiment.run(&rulesets, &|_| true).unwrap()[0].sides[0].wins;
        (wins.low..=wins.high).contains(&first_players_chance_of_red())
    };
    let held = (0..200).filter(holds).count();
    assert!((180..=198).contains(&held), "{held} of 200");
}

#[test]
fn a_game_with_no_aim_is_drawn_and_drawn_out() {
    let report = report(rules(RACE, &["aimless"]), 10);
    assert_eq!([report.draws.mean, report.stalls.mean, report.drawn_out.mean], [1.0; 3]);
    assert_eq!((report.median_turns, report.verdict.flaws), (100, vec![Flaw::Drawish, Flaw::DrawnOut]));
}

#[test]
fn a_game_that_ends_when_nobody_can_move_is_not_drawn_out() {
    let report = report(Rules::named("4").unwrap(), 6);
    assert_eq!((report.stalls.mean, report.drawn_out.mean), (1.0, 0.0));
}

#[test]
fn a_game_that_is_hardly_played_is_neither_fair_nor_the_better_one() {
    let unfair = report(rules(LAST_TILE, &[]), 60);
    let no_move = LAST_TILE.replace("do = \"take\"", "do = \"take\"\ntiles = \"blue\"");
    let one_move = LAST_TILE.replace("do = \"take\"", "do = \"take\"\nwhen = [\"first move\"]");
    let won_at_once = LAST_TILE.replace("do = \"take\"", "do = \"take\"\nthen = [\"win\"]");
    for (text, variants) in [(&no_move, &[][..]), (&no_move, &["alone"]), (&one_move, &[]), (&won_at_once, &["alone"])]
    {
        for games in [2, 60] {
            let report = report(rules(text, variants), games);
            assert_eq!(report.verdict.flaws, [Flaw::CutShort], "{text}");
            assert!(report.verdict.balance != Some(Balance::Fair) && !report.mends(&unfair));
            let said = Sheet::new(&[report], Language::English).verdicts()[0][0].to_owned();
            assert!(said.contains(if *text == no_move { "no legal move" } else { "too short" }), "{said}");
        }
    }
    assert!(!report(rules(LAST_TILE, &["alone"]), 60).mends(&unfair), "a patience is no rival of a contest");
}

#[test]
fn luck_has_no_part_in_a_game_without_chance() {
    let reversi = rules(include_str!("../../../../examples/rules/reversi.toml"), &[]);
    let mut experiment = experiment(140);
    experiment.nodes = 30;
    let reports = experiment.run(&[reversi], &|_| true).unwrap();
    assert!(!reports[0].has_chance && reports[0].stronger_bot.unwrap().mean < 0.85);
    assert!(!Sheet::new(&reports, Language::English).text().contains("luck"));
    assert!(report(Rules::named("14").unwrap(), 2).has_chance);
}

#[test]
fn a_few_games_prove_nothing() {
    let verdict = report(rules(LAST_TILE, &[]), 2).verdict;
    assert_eq!((verdict.balance, verdict.decider, verdict.flaws), (Some(Balance::Unclear), Decider::Unclear, vec![]));
}

#[test]
fn a_patience_is_solved_and_never_drawn() {
    let report = report(rules(LAST_TILE, &["alone"]), 40);
    assert_eq!((wins(&report), report.beginner_solves.unwrap().mean, report.draws.mean), (vec![1.0], 1.0, 0.0));
    assert_eq!((report.verdict.balance, report.verdict.decider), (None, Decider::Neither));
}
