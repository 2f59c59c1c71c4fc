//! The lab, checked on rulesets whose answers are known.

mod answers;
#[path = "../../../rules/tests/referee/generator.rs"]
mod generator;
mod mending;
mod running;
mod settling;
mod sheets;

use quadradomino_lab::{Experiment, Report};
use quadradomino_rules::Rules;

const LAST_TILE: &str = include_str!("rulesets/last-tile.toml");
const RACE: &str = include_str!("rulesets/race.toml");
const FIRST_RED: &str = include_str!("rulesets/first-red.toml");

fn rules(text: &str, variants: &[&str]) -> Rules {
    Rules::parse(text).unwrap().with_variants(variants).unwrap()
}

fn experiment(games: u64) -> Experiment<'static> {
    let mut experiment = Experiment::default();
    experiment.games = games;
    experiment
}

fn report(rules: Rules, games: u64) -> Report {
    experiment(games).run(&[rules], &|_| true).unwrap().remove(0)
}
