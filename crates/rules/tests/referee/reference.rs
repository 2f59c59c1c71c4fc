//! Games refereed by an independent implementation.

use std::collections::BTreeSet;

use quadradomino_rules::{Record, Rules, builtin_names};
use serde_json::{Value, json};

fn records() -> impl Iterator<Item = (String, Record)> {
    include_str!("../data/reference-games.jsonl").lines().enumerate().map(|(index, line)| {
        let record = Record::parse(line).unwrap();
        (format!("line {} ({})", index + 1, record.game.as_ref().unwrap()), record)
    })
}

#[test]
fn every_game_replays_with_the_same_counts_and_result() {
    for (label, record) in records() {
        let game = record.replay().unwrap_or_else(|error| panic!("{label}: {error}"));
        let counts = game.positions().take(record.moves.len()).map(|position| position.legal_moves(game.rules()).len());
        assert_eq!(json!(counts.collect::<Vec<_>>()), record.other["counts"], "{label}");
        assert_eq!(json!(game.state().result), record.other["result"], "{label}");
    }
}

#[test]
fn perft_agrees_for_every_ruleset() {
    let mut checked = BTreeSet::new();
    for (label, record) in records() {
        let Some(Value::Array(expected)) = record.other.get("perft") else { continue };
        let game = record.replay().unwrap();
        let start = game.positions().next().unwrap();
        let nodes: Vec<u64> = (1..=expected.len()).map(|depth| start.perft(game.rules(), depth as u32)).collect();
        assert_eq!(json!(nodes), json!(expected), "{label}");
        checked.insert(game.rules().name().unwrap().to_owned());
    }
    assert_eq!(builtin_names().filter(|name| checked.contains(name)).count(), 57);
}

#[test]
fn a_rulesets_own_text_plays_the_same_games() {
    for (label, mut record) in records() {
        record.rules = Some(Rules::named(&record.game.take().unwrap()).unwrap().text().to_owned());
        let game = record.replay().unwrap_or_else(|error| panic!("{label}: {error}"));
        assert_eq!(json!(game.state().result), record.other["result"], "{label}");
    }
}
