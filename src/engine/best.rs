//! The `best` request.

use std::time::Duration;

use quadradomino_bots::{Bot, Level};
use quadradomino_rules::{Game, Refusal};
use serde_json::json;

use super::request::{EngineResult, Request};
use crate::limits::{MOST_MILLISECONDS, MOST_NODES};

pub fn best(game: &Game, request: &Request) -> EngineResult {
    request.expect_fields(&["ms", "level", "threads", "nodes", "seed"])?;
    let level = request.number("level", 1..=Level::TOP.number().into())?.and_then(|number| Level::new(number as u8));
    let mut bot = level.map_or_else(Bot::strongest, Bot::new);
    if let Some(ms) = request.number("ms", 0..=MOST_MILLISECONDS)? {
        bot = bot.time(Duration::from_millis(ms));
    }
    if let Some(threads) = request.number("threads", 1..=Bot::MAX_THREADS as u64)? {
        bot = bot.threads(threads as usize);
    }
    if let Some(nodes) = request.number("nodes", 1..=MOST_NODES)? {
        bot = bot.nodes(nodes);
    }
    Ok(json!(bot.seed(request.seed()?).think(game).ok_or(Refusal::GameOver)?))
}
