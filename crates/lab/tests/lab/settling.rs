use quadradomino_bots::Estimate;
use quadradomino_lab::{Experiment, Flaw, Report, Sheet, StopReason};
use quadradomino_rules::{Rng, Rules};
use quadradomino_words::Language;

use crate::{FIRST_RED, LAST_TILE, experiment, rules};

fn thorough(rules: Rules, limit: u64) -> Report {
    let mut experiment = Experiment::thorough();
    (experiment.games, experiment.threads) = (limit, 2);
    experiment.solves = false;
    experiment.run(&[rules], &|_| true).unwrap().remove(0)
}

fn text(reports: &[Report]) -> String {
    Sheet::new(reports, Language::English).text()
}

#[test]
fn a_running_interval_holds_the_truth_however_often_it_is_looked_at() {
    let misses = |estimate: fn(&[f64]) -> Estimate| {
        let ever_misses = |&seed: &u64| {
            let mut rng = Rng::new(seed);
            let samples: Vec<f64> = (0..400).map(|_| f64::from(rng.below(10) < 6)).collect();
            (10..=400).step_by(10).map(|count| estimate(&samples[..count])).any(|it| !(it.low..=it.high).contains(&0.6))
        };
        (0..300).filter(ever_misses).count()
    };
    assert!(misses(Estimate::of_running_share) <= 15);
    assert!(misses(Estimate::of_share) > 45);
}

#[test]
fn a_plain_verdict_stops_early_and_a_close_one_says_that_it_met_the_limit() {
    let plain = thorough(rules(LAST_TILE, &[]), 1000);
    assert_eq!((plain.ending, plain.deeper.as_ref().map(|it| it.nodes)), (StopReason::Settled, Some(3000)));
    assert!(plain.games < 500 && text(&[plain]).contains("Stronger bots agree on whether it is flawed."));
    let close = thorough(rules(FIRST_RED, &[]), 40);
    assert_eq!((close.ending, close.games), (StopReason::Limit, 40));
    assert!(text(&[close]).contains("The limit on games came before everything was settled"));
}

#[test]
fn the_stronger_bots_lead_the_verdict_if_they_have_games_enough() {
    let fair = crate::report(rules(FIRST_RED, &["most"]), 300);
    let unfair = crate::report(rules(LAST_TILE, &[]), 100);
    let verdict = |weaker: &Report, stronger: &Report| {
        let mut report = weaker.clone();
        report.deeper = Some(Box::new(stronger.clone()));
        Sheet::new(&[report], Language::English).verdicts()[0][..2].join("\n")
    };
    let overruled = "\nThat is what the stronger bots find, and it counts for more.";
    assert!(verdict(&fair, &unfair).contains(&format!("unfair.{overruled}")));
    assert!(verdict(&unfair, &fair).contains(&format!("advantage: fair.{overruled}")));
    let few = crate::report(rules(FIRST_RED, &["most"]), 4);
    assert!(verdict(&unfair, &few).contains("unfair.\nThe stronger bots’ games neither bear"));
}

#[test]
fn game_14_is_found_lopsided() {
    assert_eq!(thorough(Rules::named("14").unwrap(), 600).verdict.flaws, [Flaw::Lopsided]);
}

#[test]
fn nearly_all_is_never_rounded_to_all() {
    let mut report = crate::report(rules(LAST_TILE, &[]), 200);
    (report.sides[0].wins.mean, report.sides[1].wins.mean) = (0.995, 0.005);
    assert!(text(&[report]).contains("wins 99.5%, against 0.5%"));
}

#[test]
fn a_comparison_seats_the_same_company_or_says_why_not() {
    let run = |names: [&str; 2]| experiment(2).run(&names.map(|name| Rules::named(name).unwrap()), &|_| true).unwrap();
    assert_eq!(run(["1", "12+four"]).iter().map(|report| report.players).collect::<Vec<_>>(), [4, 4]);
    assert!(text(&run(["14", "12+four"])).contains("so A has 2 and B has 4"));
}

#[test]
fn a_stopped_experiment_reports_its_games_so_far() {
    let reports = experiment(1000).run_while(&[rules(LAST_TILE, &[])], &|done| done < 0.05).unwrap();
    assert_eq!((reports[0].ending, reports[0].games), (StopReason::Stopped, 50));
    assert!(text(&reports).contains("It was stopped early"));
}
