//! The `solve` request.

use std::time::Duration;

use quadradomino_rules::Game;
use quadradomino_solver::Solver;
use serde_json::json;

use super::request::{EngineResult, Refused, Request};
use crate::limits::{MOST_MILLISECONDS, MOST_NODES};

const USUAL_MILLISECONDS: u64 = 5000;

pub fn solve(game: &Game, request: &Request) -> EngineResult {
    request.expect_fields(&["ms", "threads", "nodes"])?;
    let solver = match (request.number("ms", 0..=MOST_MILLISECONDS)?, request.number("nodes", 1..=MOST_NODES)?) {
        (Some(_), Some(_)) => return Err(Refused::new("give either `ms` or `nodes`")),
        (None, Some(nodes)) => Solver::nodes(nodes),
        (ms, None) => Solver::time(Duration::from_millis(ms.unwrap_or(USUAL_MILLISECONDS))),
    };
    let threads = request.number("threads", 1..=Solver::MAX_THREADS as u64)?.unwrap_or(1);
    Ok(json!(solver.threads(threads as usize).solve(game.rules(), game.position())?))
}
