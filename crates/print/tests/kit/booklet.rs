//! The booklet of puzzles, and the stock that it is printed from.

use quadradomino_puzzles::Puzzle;
use quadradomino_rules::{Budget, Record, Signal};
use serde_json::{Value, json};

use crate::pages;

fn stock() -> impl Iterator<Item = (&'static str, Value)> {
    include_str!("../../data/puzzles.jsonl").lines().map(|line| (line, serde_json::from_str(line).unwrap()))
}

#[test]
fn every_puzzle_is_proved_again() {
    assert_eq!(stock().count(), 24);
    for (line, stored) in stock() {
        let game = Record::parse(line).unwrap().replay().unwrap();
        let proved = match stored["kind"] == "gaps" {
            true => Puzzle::prove_gaps(game, Signal::NONE),
            false => Puzzle::prove(game, Puzzle::MOST_TURNS, &mut Budget::nodes(100_000_000)),
        };
        assert_eq!(json!(proved.unwrap().record()), stored);
    }
}

#[test]
fn the_booklet_has_each_kind_and_every_answer() {
    for (language, paper, titles) in [
        ("en", "a4", ["Complete the picture", "Finish the patience", "Find the win"]),
        ("ru", "letter", ["Соберите картину", "Закончите пасьянс", "Найдите выигрыш"]),
    ] {
        let pages = pages(json!({"lang": language, "paper": paper, "parts": "puzzles"}));
        assert_eq!(pages.len(), 8);
        assert_eq!(titles.map(|title| pages.iter().filter(|page| page.says(title)).count()), [3, 1, 2]);
        for (_, stored) in stock().filter(|(_, stored)| stored["kind"] != "gaps") {
            let first_moves = stored["solutions"].as_array().unwrap();
            assert!(first_moves.iter().all(|first| pages[7].says(first.as_str().unwrap())), "{first_moves:?}");
        }
    }
}
