//! The verdict on one position.

use std::{
    io::{self, Write},
    path::Path,
};

use quadradomino_bots::seeded_deal;
use quadradomino_rules::{Game, Move, Record, Rules, Signal};
use quadradomino_solver::Verdict;
use quadradomino_words::Language;
use serde_json::json;

use super::Solve;
use crate::{
    failure::{Done, Failure},
    input,
};

const USUAL_MS: u64 = 5000;
const MOVES_A_LINE: usize = 8;

pub(super) fn run(asked: &Solve, language: Language) -> Done {
    let (game, seed) = game(asked, language)?;
    let verdict = asked.solver(USUAL_MS).threads(asked.threads()).solve(game.rules(), game.position());
    let verdict = verdict.map_err(|error| Failure::new(language.explain(&error)))?;
    let mut out = io::stdout().lock();
    if asked.json {
        let mut reply = json!(verdict);
        reply["seed"] = json!(seed);
        return Ok(writeln!(out, "{reply}")?);
    }
    if let Some(seed) = seed {
        writeln!(out, "{}", language.text_with("solve-seed", &json!({"seed": seed.to_string()})))?;
    }
    let words = match &verdict {
        Verdict::Solvable { moves } => solution(moves, language),
        Verdict::Unsolvable { proof } => {
            let why = language.text(&format!("proof-{}", json!(proof).as_str().unwrap_or_default()));
            format!("{} {why}", language.text("solve-unsolvable"))
        }
        Verdict::Unknown => language.text("solve-unknown"),
    };
    Ok(writeln!(out, "{words}")?)
}

pub(super) fn count(asked: &Solve, language: Language) -> Done {
    let (game, seed) = game(asked, language)?;
    let census = asked.solver(USUAL_MS).count(game.rules(), game.position(), u64::MAX);
    let census = census.map_err(|error| Failure::new(language.explain(&error)))?;
    let mut out = io::stdout().lock();
    if asked.json {
        return Ok(writeln!(out, "{}", json!({"boards": census.boards, "complete": census.complete, "seed": seed}))?);
    }
    if let Some(seed) = seed {
        writeln!(out, "{}", language.text_with("solve-seed", &json!({"seed": seed.to_string()})))?;
    }
    let facts = json!({"boards": census.boards.to_string(), "complete": if census.complete { "yes" } else { "no" }});
    Ok(writeln!(out, "{}", language.text_with("solve-count", &facts))?)
}

/// The game to solve, and the seed that dealt it unless it comes from a record.
fn game(asked: &Solve, language: Language) -> Done<(Game, Option<u64>)> {
    let [source] = &asked.games[..] else { return Err(Failure::new(language.text("solve-one-at-a-time"))) };
    let path = Path::new(source);
    let rules = if Rules::named(source).is_err() && (source == "-" || path.exists()) {
        let text = input::read_ruleset_text(path, language)?.0;
        if text.trim_start().starts_with('{') {
            return match (Record::parse(&text).and_then(|record| record.replay()), asked.seed) {
                (Ok(game), None) => Ok((game, None)),
                (Ok(_), Some(_)) => Err(Failure::new(language.text("solve-record-has-deal"))),
                (Err(error), _) => Err(Failure::new(format!("{source}: {}", language.explain(&error)))),
            };
        }
        input::parse_rules(path, &text, language)?
    } else {
        input::read_rules(source, language)?
    };
    let random = || getrandom::u32().map(u64::from).map_err(|error| Failure::new(error.to_string()));
    let seed = asked.seed.map_or_else(random, Ok)?;
    let players = rules.fewest_seats();
    let deal = seeded_deal(&rules, seed, Signal::NONE).deal;
    Ok((Game::new(rules, players, deal)?, Some(seed)))
}

fn solution(moves: &[Move], language: Language) -> String {
    let written: Vec<String> = moves.iter().map(Move::to_string).collect();
    let width = written.iter().map(String::len).max().unwrap_or_default();
    let lines = written.chunks(MOVES_A_LINE).enumerate().map(|(line, moves)| {
        let moves: String = moves.iter().map(|written| format!(" {written:width$}")).collect();
        format!("\n{:>4}.{}", line * MOVES_A_LINE + 1, moves.trim_end())
    });
    language.text_with("solve-solvable", &json!({"moves": moves.len()})) + &lines.collect::<String>()
}
