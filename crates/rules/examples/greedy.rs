//! A bot in a few lines: seat 1 always makes the move that leaves it best placed, and the others move at random.
//!
//! Run it with `cargo run -p quadradomino-rules --example greedy -- 24`.

use std::{env, error::Error};

use quadradomino_rules::{Game, Record, Rng, Rules, Seat};

fn main() -> Result<(), Box<dyn Error>> {
    let rules = Rules::named(&env::args().nth(1).unwrap_or_else(|| "24".into()))?;
    let players = rules.fewest_seats();
    let deal = rules.deal(7);
    let mut game = Game::new(rules, players, deal)?;
    let mut rng = Rng::new(1);

    while game.outcome().is_none() && game.moves().len() < 1000 {
        // Looking ahead from a redealt position cannot peek at a stock or under a face-down tile.
        let rules = game.rules();
        let position = game.position().redealt(game.rules(), &mut rng);
        let chosen = match position.seat() {
            Seat::FIRST => game
                .legal_moves()
                .into_iter()
                .max_by_key(|&legal| position.after(rules, legal).merit(rules, Seat::FIRST)),
            _ => position.random_move(rules, &mut rng),
        };
        game.play(chosen.ok_or("a game that goes on has a move")?.written())?;
    }

    eprintln!("{:?} after {} moves", game.state().result, game.moves().len());
    println!("{}", serde_json::to_string(&Record::from(&game))?);
    Ok(())
}
