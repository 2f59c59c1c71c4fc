//! How much of the first player's edge an even deal removes.
//!
//! `cargo run --release -p quadradomino-bots --example even_deals -- FIRST_SEED DEALS NODES GAME...`
//! also prints the line that `data/even-deals.txt` would have for each game.

use std::{env, error::Error};

use quadradomino_bots::{Bot, Estimate, even_deal, play_game};
use quadradomino_rules::{Game, Rules, Seat};

/// Finding a deal costs far more than playing it.
const GAMES_A_DEAL: u64 = 6;

/// The first side's share of the points on one deal.
fn points(rules: &Rules, seed: u64, bot: Bot) -> Result<f64, Box<dyn Error>> {
    let mut total = 0.0;
    for round in 0..GAMES_A_DEAL {
        let mut game = Game::new(rules.clone(), rules.fewest_seats(), rules.deal(seed))?;
        play_game(&mut game, &[bot], round);
        let firsts = game.position().standings(rules).firsts();
        total += if firsts == game.position().seats() { 0.5 } else { firsts.contains(Seat::FIRST).into() };
    }
    Ok(total / GAMES_A_DEAL as f64)
}

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let [first, deals, nodes, names @ ..] = &arguments[..] else { return Err("FIRST_SEED DEALS NODES GAME...".into()) };
    let (first, deals, bot): (u64, u64, _) = (first.parse()?, deals.parse()?, Bot::strongest().nodes(nodes.parse()?));
    for name in names {
        let (rules, mut any, mut even) = (Rules::named(name)?, Vec::new(), Vec::new());
        let mut line = name.clone();
        for seed in first..first + deals {
            let level = even_deal(&rules, rules.fewest_seats(), seed, || true).ok_or("two sides, and no secrets")?;
            line += &format!(" {level}");
            any.push(points(&rules, seed, bot)?);
            even.push(points(&rules, level, bot)?);
        }
        let [any, even] = [any, even].map(|points| {
            let Estimate { mean, low, high, .. } = Estimate::of_share(&points);
            format!("{:.1}% ({:.1}–{:.1})", 100.0 * mean, 100.0 * low, 100.0 * high)
        });
        println!("{name:22} any deal {any}, even deal {even}\n{line}");
    }
    Ok(())
}
