//! The puzzles that `scripts/puzzle-booklet` wrote.

use std::sync::LazyLock;

use quadradomino_rules::{Game, Move, Record};
use serde::Deserialize;

#[derive(Deserialize)]
pub struct Task {
    pub kind: String,
    pub turns: usize,
    pub grade: u8,
    pub solutions: Vec<Move>,
    pub line: Vec<Move>,
}

pub struct Puzzle {
    pub task: Task,
    /// A built-in game's name. A picture has none.
    pub name: Option<String>,
    pub game: Game,
}

/// Pictures, then finishes, then wins; each from the easiest.
pub static STOCK: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
    let read = |line| {
        let record = Record::parse(line).ok()?;
        Some(Puzzle { task: serde_json::from_str(line).ok()?, game: record.replay().ok()?, name: record.game })
    };
    let lines = include_str!("../../data/puzzles.jsonl").lines();
    let mut stock: Vec<Puzzle> = lines.map(|line| read(line).expect("a test proves each again")).collect();
    stock.sort_by_key(|Puzzle { task, name, .. }| (name.is_some(), task.kind.clone(), task.grade, task.turns));
    stock
});

impl Puzzle {
    pub fn is_picture(&self) -> bool {
        self.name.is_none()
    }

    /// The game after its line.
    pub fn solved(&self) -> Game {
        let mut game = self.game.clone();
        self.task.line.iter().for_each(|&written| _ = game.play(written));
        game
    }
}
