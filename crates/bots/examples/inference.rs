//! What a bot gains by drawing conclusions from the others' play, and how far it stays from a cheat.
//!
//! `cargo run --release -p quadradomino-bots --example inference -- FILE DEALS NODES FIRST_SEED`

use std::{env, error::Error, fs};

use quadradomino_bots::{Bot, Estimate};
use quadradomino_rules::{Game, Move, Rng, Rules, Seat};

#[derive(Clone, Copy, Debug)]
enum Rival {
    /// The same search, guessing from the backs alone.
    NoInference,
    /// The same bot under rules that hide nothing, where it looks ahead exactly.
    Cheat,
}

/// The game with open hands, and a stock whose every layer is one known tile.
fn laid_open(game: &Game) -> Result<Game, Box<dyn Error>> {
    let deal = game.deal();
    let rules = game.rules();
    let layers: Vec<String> = deal.stocks[0].iter().map(ToString::to_string).collect();
    let dealt: Vec<String> = rules.spreads().iter().map(|spread| format!("deal.{}", spread.name)).collect();
    let open = format!("[variants.open]\nremove = {dealt:?}\nhands = 'open'\nstock.shared = {layers:?}");
    let rules = Rules::parse(&format!("{}\n{open}", rules.text()))?.with_variants(&["open"])?;
    Ok(Game::new(rules, game.players(), deal.clone())?)
}

/// The share of the point that the bot in `seat` takes.
fn play(rules: &Rules, rival: Rival, seat: Seat, bot: Bot, seed: u64) -> Result<f64, Box<dyn Error>> {
    let mut game = Game::new(rules.clone(), 2, rules.deal(seed))?;
    let mut open = laid_open(&game)?;
    let mut seeds = Rng::new(seed);
    while game.outcome().is_none() {
        let bot = bot.seed(seeds.next_u64());
        let chosen = match rival {
            _ if game.position().seat() == seat => bot.choose_in(&game),
            Rival::NoInference => bot.choose(rules, game.position()),
            Rival::Cheat => bot.choose_in(&open),
        };
        let written = chosen.map_or(Move::Pass, |legal| legal.written());
        game.play(written)?;
        open.play(written)?;
    }
    let firsts = game.position().standings(rules).firsts();
    Ok(f64::from(firsts.contains(seat)) / firsts.len() as f64)
}

fn main() -> Result<(), Box<dyn Error>> {
    let [file, deals, nodes, first] = &env::args().skip(1).collect::<Vec<_>>()[..] else {
        return Err("usage: inference FILE DEALS NODES FIRST_SEED".into());
    };
    let rules = Rules::parse(&fs::read_to_string(file)?)?;
    let bot = Bot::strongest().nodes(nodes.parse()?);
    for rival in [Rival::NoInference, Rival::Cheat] {
        let both_seats = |seed| -> Result<f64, Box<dyn Error>> {
            rules.start(seed).seats().into_iter().map(|seat| Ok(play(&rules, rival, seat, bot, seed)? / 2.0)).sum()
        };
        let scores: Vec<f64> =
            (first.parse::<u64>()?..).take(deals.parse()?).map(both_seats).collect::<Result<_, _>>()?;
        let Estimate { mean, low, high, .. } = Estimate::of_share(&scores);
        println!("against {rival:?}: {:.1}% ({:.1}-{:.1})", 100.0 * mean, 100.0 * low, 100.0 * high);
    }
    Ok(())
}
