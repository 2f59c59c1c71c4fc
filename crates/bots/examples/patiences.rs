//! How many deals of each patience the top bot wins, choosing every move afresh and seeing no secret.
//!
//! `cargo run --release -p quadradomino-bots --example patiences -- FIRST_SEED DEALS MS [GAME...]`

use std::{env, error::Error, time::Duration};

use quadradomino_bots::{Bot, Estimate, MOST_PATIENCE_MOVES};
use quadradomino_rules::{Game, Rng, Rules, builtin_names};

fn play(rules: &Rules, bot: Bot, seed: u64) -> Result<Game, Box<dyn Error>> {
    let mut game = Game::new(rules.clone(), 1, rules.deal(seed))?;
    let mut seeds = Rng::new(seed);
    while game.moves().len() < MOST_PATIENCE_MOVES
        && let Some(chosen) = bot.seed(seeds.next_u64()).choose_in(&game)
    {
        game.play(chosen.written())?;
    }
    Ok(game)
}

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let [first, deals, ms, names @ ..] = &arguments[..] else { return Err("FIRST_SEED DEALS MS [GAME...]".into()) };
    let first: u64 = first.parse()?;
    let deals: u64 = deals.parse()?;
    let bot = Bot::strongest().time(Duration::from_millis(ms.parse()?));
    for name in builtin_names().filter(|name| names.is_empty() || names.contains(name)) {
        let rules = Rules::named(&name)?;
        if !rules.is_patience() {
            continue;
        }
        let games = (first..first + deals).map(|seed| play(&rules, bot, seed)).collect::<Result<Vec<_>, _>>()?;
        let is_won = |game: &Game| game.outcome().and_then(|outcome| outcome.solved()) == Some(true);
        let won = Estimate::of_share(&games.iter().map(|game| is_won(game).into()).collect::<Vec<f64>>());
        let [mean, low, high] = [won.mean, won.low, won.high].map(|share| 100.0 * share);
        let mut lengths: Vec<usize> = games.iter().map(|game| game.moves().len()).collect();
        lengths.sort_unstable();
        let median = lengths[lengths.len() / 2];
        let given_up = games.iter().filter(|it| it.outcome().is_none()).count();
        println!("{name:14} won {mean:.1}% ({low:.1}–{high:.1}), given up {given_up}, median {median} moves");
    }
    Ok(())
}
