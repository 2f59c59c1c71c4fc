//! The lab, checked on rulesets whose answers are known.

mod answers;
mod evidence;
#[path = "../../../rules/tests/referee/generator.rs"]
mod generator;
mod mending;
mod running;
mod settling;
mod sheets;
mod solving;

use quadradomino_lab::{Experiment, Report};
use quadradomino_rules::Rules;

const LAST_TILE: &str = include_str!("rulesets/last-tile.toml");
const RACE: &str = include_str!("rulesets/race.toml");
const FIRST_RED: &str = include_str!("rulesets/first-red.toml");

fn rules(text: &str, variants: &[&str]) -> Rules {
    Rules::parse(text).unwrap().with_variants(variants).unwrap()
}

/// The bots alone judge.
fn experiment(games: u64) -> Experiment<'static> {
    let mut experiment = Experiment::default();
    experiment.games = games;
    experiment.solves = false;
    experiment
}

fn report(rules: Rules, games: u64) -> Report {
    experiment(games).run(&[rules], &|_| true).unwrap().remove(0)
}
