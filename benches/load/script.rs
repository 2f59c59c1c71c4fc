//! Games worked out beforehand, so that the clients take little of the machine while it is measured.

use std::{io, sync::Arc};

use quadradomino_rules::{Game, Rng, Rules, builtin_games, builtin_names};
use serde_json::json;

use crate::client::{Api, Table};

pub struct Script {
    game: String,
    seed: u64,
    players: usize,
    /// Each move's seat, from 0, and its request's body.
    pub moves: Vec<(usize, String)>,
}

impl Script {
    /// A random game for two that lasts this long, if one turns up.
    pub fn of(name: &str, plies: usize) -> Option<Self> {
        let rules = Arc::new(Rules::named(name).unwrap());
        (0..100).find_map(|seed| {
            let mut game = Game::new(rules.clone(), 2, rules.deal(seed)).ok()?;
            let mut rng = Rng::new(seed);
            let step = |ply| {
                let seat = game.position().seat().index();
                let legal = game.legal_moves();
                let written = legal.get(rng.below(legal.len().max(1)))?.written();
                game.play(written).ok()?;
                Some((seat, json!({"ply": ply, "move": written}).to_string()))
            };
            Some(Self { game: name.to_owned(), seed, players: 2, moves: (0..plies).map(step).collect::<Option<_>>()? })
        })
    }

    /// One for each game that two can play for this long.
    pub fn all(plies: usize) -> Vec<Self> {
        builtin_games().iter().filter_map(|game| Self::of(game.name, plies)).collect()
    }

    /// One move made and unmade in a patience, so that nothing changes but the game's length.
    pub fn shuffling(plies: usize) -> Self {
        let there_and_back = |name: String| {
            let rules = Rules::named(&name).unwrap();
            let mut game = Game::new(rules.clone(), 1, rules.deal(0)).ok()?;
            let start = *game.position();
            let pair = start.legal_moves(&rules).into_iter().find_map(|there| {
                let away = start.after(&rules, there);
                let mut backs = away.legal_moves(&rules).into_iter();
                Some([there, backs.find(|&back| away.after(&rules, back).board() == start.board())?])
            })?;
            (0..plies).try_for_each(|ply| game.play(pair[ply % 2].written()).ok().map(drop))?;
            let moves = (0..plies).map(|ply| (0, json!({"ply": ply, "move": pair[ply % 2].written()}).to_string()));
            Some(Self { game: name, seed: 0, players: 1, moves: moves.collect() })
        };
        builtin_names().find_map(there_and_back).expect("a patience with a move that can be unmade")
    }

    pub async fn table(&self, api: &Api) -> Table {
        let order = json!({"game": self.game, "seed": self.seed, "seats": vec!["open"; self.players]});
        let mut table = Table { id: api.ask("/api/tables", order, "id").await, tokens: Vec::new() };
        for seat in 1..=self.players {
            let path = format!("/api/tables/{}/seats", table.id);
            table.tokens.push(api.ask(&path, json!({"seat": seat, "name": "Аня"}), "token").await);
        }
        table
    }

    pub async fn play(&self, api: &Api, table: &Table, ply: usize) -> io::Result<()> {
        self.play_asking(api, table, ply, "").await
    }

    pub async fn play_asking(&self, api: &Api, table: &Table, ply: usize, query: &str) -> io::Result<()> {
        let (seat, body) = &self.moves[ply];
        api.call("POST", &format!("/api/tables/{}/moves{query}", table.id), &table.tokens[*seat], body).await.map(drop)
    }
}
