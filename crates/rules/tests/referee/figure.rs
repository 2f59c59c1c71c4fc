//! Games drawn like the figures of a rulebook.
//!
//! A diagram names its files on the first line and starts each other line with a rank. A dot is a free cell, and so is
//! every cell that the diagram leaves out.

use std::collections::{BTreeMap, BTreeSet};

use quadradomino_rules::{Cause, Cell, Deal, Game, Move, Rules, Seat};
use serde_json::{Value, json};

fn cells(diagram: &str) -> impl Iterator<Item = (Cell, &str)> {
    let mut lines = diagram.lines().map(|line| line.split_whitespace().collect::<Vec<_>>()).filter(|l| !l.is_empty());
    let files = lines.next().unwrap_or_default();
    let row = move |line: Vec<_>| {
        assert_eq!(line.len(), files.len() + 1, "a ragged row: {line:?}");
        let cell = |file| format!("{file}{}", line[0]).parse().unwrap();
        files.iter().map(cell).zip(line[1..].iter().copied()).collect::<Vec<_>>()
    };
    lines.flat_map(row).filter(|&(_, tile)| tile != ".")
}

#[derive(Clone)]
pub struct Figure(pub Game);

/// A built-in game for its fewest players, set up as drawn.
pub fn figure(game: &str, diagram: &str) -> Figure {
    Figure::of(Rules::named(game).unwrap(), diagram)
}

impl Figure {
    pub fn of(rules: Rules, diagram: &str) -> Self {
        let board = cells(diagram).map(|(cell, tile)| (cell, tile.parse().unwrap())).collect();
        let players = rules.fewest_seats();
        let stocks = vec![Vec::new(); rules.stocks()];
        Self(Game::new(rules, players, Deal { board, stocks }).unwrap())
    }

    /// Gives the deal its stocks, top tile first and apart by `|`.
    pub fn stock(self, piles: &str) -> Self {
        let pile = |pile: &str| pile.split_whitespace().map(|tile| tile.parse().unwrap()).collect();
        let deal = Deal { stocks: piles.split('|').map(pile).collect(), ..self.0.deal().clone() };
        Self(Game::new(self.0.rules().clone(), self.0.players(), deal).unwrap())
    }

    pub fn players(self, players: usize) -> Self {
        Self(Game::new(self.0.rules().clone(), players, self.0.deal().clone()).unwrap())
    }

    /// The figure after these moves.
    #[track_caller]
    pub fn play(&self, moves: &str) -> Self {
        let mut game = self.0.clone();
        for written in moves.split_whitespace() {
            if let Err(why) = game.play(written.parse().unwrap()) {
                panic!("{written}: {why}\n{:?}", game.position());
            }
        }
        Self(game)
    }

    #[track_caller]
    pub fn shows(&self, diagram: &str) -> &Self {
        let drawn: BTreeMap<Cell, &str> = cells(diagram).collect();
        assert_eq!(json!(self.0.state().board), json!(drawn));
        self
    }

    /// Asserts that these are all the legal moves that begin with `prefix`, written without it.
    #[track_caller]
    pub fn offers(&self, prefix: &str, expected: &str) -> &Self {
        let legal: Vec<String> = self.0.legal_moves().iter().map(ToString::to_string).collect();
        let found: BTreeSet<&str> = legal.iter().filter_map(|written| written.strip_prefix(prefix)).collect();
        assert_eq!(found, expected.split_whitespace().collect());
        self
    }

    /// Asserts that the move is refused, with at least these facts or just this reason.
    #[track_caller]
    pub fn refuses(&self, written: &str, expected: impl Into<Value>) -> &Self {
        let mut game = self.0.clone();
        let facts = json!(game.play(written.parse::<Move>().unwrap()).expect_err(written));
        match expected.into() {
            Value::Object(expected) => {
                expected.iter().for_each(|(name, fact)| assert_eq!(&facts[name], fact, "{facts}"))
            }
            reason => assert_eq!(facts["reason"], reason, "{facts}"),
        }
        assert_eq!(game.position(), self.0.position());
        self
    }

    #[track_caller]
    pub fn turn_of(&self, seat: usize) -> &Self {
        assert_eq!(self.0.state().seat, Seat::new(seat));
        self
    }

    #[track_caller]
    pub fn scores(&self, expected: &[u16]) -> &Self {
        let position = self.0.position();
        let scores: Vec<u16> = position.seats().into_iter().map(|seat| position.score(self.0.rules(), seat)).collect();
        assert_eq!(scores, expected);
        self
    }

    #[track_caller]
    pub fn ends(&self, cause: Cause, places: &[u8]) {
        let outcome = self.0.outcome().expect("the game goes on");
        assert_eq!((outcome.cause(), outcome.places()), (cause, places));
    }

    #[track_caller]
    pub fn solved(&self, solved: bool) {
        assert_eq!(self.0.outcome().expect("the game goes on").solved(), Some(solved));
    }
}
