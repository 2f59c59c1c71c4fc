//! An acknowledged move is never lost.

use std::{ops::Range, time::Duration};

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
    gains: Vec<Gain>,
}

/// A clock showed more time than before, which only a refund among these events can excuse.
struct Gain {
    events: Range<u64>,
    milliseconds: u64,
}

impl Player {
    fn see(&mut self, view: Value) {
        let [before, now] = [&self.confirmed, &view].map(|view| view["moves"].as_array().unwrap());
        assert!(now.starts_with(before), "confirmed {before:?}, but found {now:?}");
        let [first, end] = [&self.confirmed, &view].map(|view| view["version"].as_u64().unwrap());
        let gain = |seat: usize| {
            let [before, now] = [&self.confirmed, &view].map(|view| view["clock"]["left"][seat].as_u64().unwrap());
            now.saturating_sub(before)
        };
        let milliseconds = gain(0) + gain(1);
        if milliseconds > 0 {
            self.gains.push(Gain { events: first..end, milliseconds });
        }
        self.confirmed = view;
    }

    async fn assert_gains_were_refunds(&self, database: &Database) {
        for Gain { events: Range { start, end }, milliseconds } in &self.gains {
            let id = &self.table.id;
            let sql = format!("SELECT body FROM events WHERE table_id = '{id}' AND seq >= {start} AND seq < {end}");
            let events = database.query(&sql).await.into_iter().map(|body| body.parse::<Value>().unwrap());
            let refunds = events.filter(|event| event["event"] == "refunded");
            let refunded: u64 = refunds.map(|event| event["time"].as_u64().unwrap()).sum();
            assert!(*milliseconds <= refunded, "the clocks gained {milliseconds} ms, but {refunded} were refunded");
        }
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
            players.push(Player { confirmed: server.view(&table).await, table, gains: Vec::new() });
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
        player.assert_gains_were_refunds(&database).await;
        assert!(player.confirmed["clock"]["left"][0].as_u64() < Some(3_600_000));
    }
}
