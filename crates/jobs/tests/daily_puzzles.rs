//! A link to a day's puzzle holds only the day, so that puzzle may never change.

use quadradomino_jobs::{Context, run};
use serde_json::{Value, json};

/// Written by the release that first had daily puzzles.
const PAST_DAYS: &str = include_str!("data/daily-puzzles.jsonl");

#[test]
fn past_days_keep_their_puzzles() {
    for past in PAST_DAYS.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()) {
        let order = json!({"kind": past["kind"], "grade": 3, "seed": past["day"], "daily": true});
        let card = run("puzzle", order, &Context::default()).unwrap();
        let record: Value = serde_json::from_str(card["record"].as_str().unwrap()).unwrap();
        let moves = record["moves"].as_array().unwrap().len();
        let now = json!({"day": past["day"], "kind": card["kind"], "game": record["game"], "moves": moves, "line": card["line"]});
        assert_eq!(now, past);
    }
}
