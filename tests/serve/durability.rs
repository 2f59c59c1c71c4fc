//! An acknowledged move is never lost.

use std::time::Duration;

use futures_util::future::join_all;
use reqwest::Method;
use serde_json::{Value, json};
use tokio::sync::Semaphore;

use crate::harness::{Api, Database, Reply, Server, Table};

crate::on_both_databases!(fifty_kills_under_load_lose_nothing);

/// Someone who plays as fast as the server answers, and remembers what it has confirmed.
struct Player {
    table: Table,
    confirmed: Value,
}

impl Player {
    fn see(&mut self, view: Value) {
        let [before, now] = [&self.confirmed, &view].map(|view| view["moves"].as_array().unwrap());
        assert!(now.starts_with(before), "confirmed {before:?}, but found {now:?}");
        let other_events = |view: &Value| view["version"].as_u64().unwrap() - view["ply"].as_u64().unwrap();
        let is_refunded = other_events(&view) > other_events(&self.confirmed);
        for seat in 0..2 {
            let [before, now] = [&self.confirmed, &view].map(|view| view["clock"]["left"][seat].as_u64().unwrap());
            assert!(now <= before || is_refunded, "a clock went back from {before} to {now}");
        }
        self.confirmed = view;
    }

    /// Plays until the game ends or the server dies.
    async fn play(&mut self, api: &Api, moves: &Semaphore) -> reqwest::Result<()> {
        self.see(Reply::to(api.request(Method::GET, &self.table.path(""), "")).await?.expect(200));
        while self.confirmed["result"].is_null() {
            let table = &self.table;
            let view = &self.confirmed;
            let is_own_move = !table.mover(view).is_empty();
            let request = match is_own_move {
                true => api
                    .request(Method::POST, &table.path("/moves"), table.mover(view))
                    .json(&json!({"ply": view["ply"], "move": view["legal"][0]})),
                false => api.request(Method::GET, &table.path(""), ""),
            };
            self.see(Reply::to(request).await?.expect(200));
            moves.add_permits(is_own_move.into());
        }
        Ok(())
    }
}

async fn fifty_kills_under_load_lose_nothing(database: Database) {
    let mut players = Vec::<Player>::new();
    let mut finished = Vec::new();
    let mut cut_off = 0;
    for round in 0..50 {
        let server = Server::start(&database);
        finished.extend(players.extract_if(.., |player| !player.confirmed["result"].is_null()));
        while players.len() < 4 {
            let has_computer = players.iter().any(|player| player.table.tokens[1].is_empty());
            let seats = ["open", if has_computer { "open" } else { "bot:1" }];
            let table = server.table(json!({"game": "7", "seats": seats, "clock": {"seconds": 3600}})).await;
            players.push(Player { confirmed: server.view(&table).await, table });
        }
        let api = server.api.clone();
        let moves = Semaphore::new(0);
        let kill = async {
            // All the games may end first.
            let _ = tokio::time::timeout(Duration::from_secs(5), moves.acquire_many(4 + round % 9)).await;
            drop(server);
        };
        let (endings, ()) = tokio::join!(join_all(players.iter_mut().map(|player| player.play(&api, &moves))), kill);
        cut_off += endings.iter().filter(|ending| ending.is_err()).count();
    }
    assert!(cut_off >= 100, "only {cut_off} requests were under way at a kill");

    let server = Server::start(&database);
    let moves = Semaphore::new(0);
    for mut player in players.into_iter().chain(finished) {
        player.play(&server, &moves).await.unwrap();
        assert!(player.confirmed["clock"]["left"][0].as_u64() < Some(3_600_000));
    }
}
