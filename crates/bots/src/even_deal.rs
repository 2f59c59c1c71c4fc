//! A deal on which neither of two sides starts ahead.

use std::sync::Arc;

use quadradomino_rules::{Game, Rng, Rules};

use crate::Bot;

/// How many deals each round looks at, and with how many nodes. The most level go on to the next.
const ROUNDS: [(usize, u64); 3] = [(24, 20_000), (8, 100_000), (3, 400_000)];

/// The seed of the deal, among some that `entropy` names, that the top bot judges the most level.
///
/// `None` unless there are two sides and no secrets, or if `is_wanted` says no. It is the same on every machine.
pub fn even_deal(rules: &Rules, players: usize, entropy: u64, mut is_wanted: impl FnMut() -> bool) -> Option<u64> {
    let (rules, mut rng) = (Arc::new(rules.clone()), Rng::new(entropy));
    let deal = |_| {
        // Short enough for JavaScript, and to read out to a friend.
        let seed = 1 + rng.below(999_999) as u64;
        let game = Game::new(rules.clone(), players, rules.deal(seed)).ok()?;
        let is_duel = rules.teams(game.position().seats()).count() == 2 && !rules.has_secrets();
        is_duel.then_some((0.0, seed, *game.position()))
    };
    let mut deals: Vec<(f32, u64, _)> = (0..ROUNDS[0].0).map(deal).collect::<Option<_>>()?;
    for (count, nodes) in ROUNDS {
        deals.truncate(count);
        for (tilt, _, position) in &mut deals {
            is_wanted().then_some(())?;
            *tilt = (Bot::strongest().nodes(nodes).chances(&rules, position)[0] - 0.5).abs();
        }
        deals.sort_by(|one, other| one.0.total_cmp(&other.0));
    }
    deals.first().map(|&(_, seed, _)| seed)
}

/// The seed of one of the even deals that come with a built-in ruleset. Only those that they make fairer have any.
pub fn ready_even_deal(rules: &Rules, choice: usize) -> Option<u64> {
    let lines = include_str!("../data/even-deals.txt").lines().filter_map(|line| line.split_once(' '));
    let (_, seeds) = lines.into_iter().find(|&(name, _)| Some(name) == rules.name())?;
    seeds.split(' ').nth(choice % seeds.split(' ').count())?.parse().ok()
}
