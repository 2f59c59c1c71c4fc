//! The requests that count: `perft` and `playouts`.

use quadradomino_rules::{Game, Rng};
use serde_json::json;

use super::request::{EngineResult, Refused, Request};

const DEEPEST: u64 = 200;
/// The most positions in which one `perft` may generate moves: a few minutes' work.
const MOST_POSITIONS: u64 = 1_000_000_000;
const MOST_PLAYOUTS: u64 = 10_000_000;

pub fn perft(game: &Game, request: &Request) -> EngineResult {
    let depth = request.required_number("depth", 0..=DEEPEST)? as u32;
    let nodes = (estimated_positions(game, depth) <= MOST_POSITIONS as f64)
        .then(|| game.position().perft_within(game.rules(), depth, MOST_POSITIONS))
        .flatten()
        .ok_or_else(|| {
            Refused::new(format!("`depth` {depth} would visit over {MOST_POSITIONS} positions from here"))
        })?;
    Ok(json!({"nodes": nodes}))
}

/// Knuth's estimate from random walks, which lets a hopeless depth be refused at once.
fn estimated_positions(game: &Game, depth: u32) -> f64 {
    const WALKS: u32 = 32;
    let rules = game.rules();
    let mut rng = Rng::new(0);
    let mut total = 0.0;
    for _ in 0..WALKS {
        let mut position = *game.position();
        let mut width = 1.0;
        for _ in 1..depth {
            let Some(legal) = position.random_move(rules, &mut rng) else { break };
            width *= position.count_moves(rules) as f64;
            total += width;
            position.play(rules, legal);
        }
    }
    total / f64::from(WALKS)
}

pub fn playouts(game: &Game, request: &Request) -> EngineResult {
    request.expect_fields(&["count", "seed"])?;
    let count = request.required_number("count", 0..=MOST_PLAYOUTS)?;
    Ok(json!(game.position().playouts(game.rules(), count, &mut Rng::new(request.seed()?))))
}
