//! An acknowledged move is never lost, and a move that was not stored is never acknowledged.

use std::{fs, process::Command, time::Duration};

use futures_util::future::join_all;
use reqwest::Method;
use serde_json::{Value, json};
use tokio::sync::Semaphore;

use crate::harness::{Api, Database, Flow, Link, Reply, Server, Table, eventually};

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
        for seat in 0..2 {
            let [before, now] = [&self.confirmed, &view].map(|view| view["clock"]["left"][seat].as_u64().unwrap());
            assert!(now <= before, "a clock went back from {before} to {now}");
        }
        self.confirmed = view;
    }

    /// Plays until the game ends or the server dies.
    async fn play(&mut self, api: &Api, moves: &Semaphore) -> reqwest::Result<()> {
        self.see(Reply::to(api.request(Method::GET, &self.table.path(""), "")).await?.expect(200));
        while self.confirmed["result"].is_null() {
            let (table, view) = (&self.table, &self.confirmed);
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
    let (mut players, mut finished, mut cut_off) = (Vec::<Player>::new(), Vec::new(), 0);
    for round in 0..50 {
        let server = Server::start(&database);
        finished.extend(players.extract_if(.., |player| !player.confirmed["result"].is_null()));
        while players.len() < 4 {
            let has_computer = players.iter().any(|player| player.table.tokens[1].is_empty());
            let seats = ["open", if has_computer { "open" } else { "bot:1" }];
            let table = server.table(json!({"game": "7", "seats": seats, "clock": {"seconds": 3600}})).await;
            players.push(Player { confirmed: server.view(&table).await, table });
        }
        let (api, moves) = (server.api.clone(), Semaphore::new(0));
        let kill = async {
            // All the games may end first.
            let _ = tokio::time::timeout(Duration::from_secs(5), moves.acquire_many(4 + round % 9)).await;
            drop(server);
        };
        let (endings, ()) = tokio::join!(join_all(players.iter_mut().map(|player| player.play(&api, &moves))), kill);
        cut_off += endings.iter().filter(|ending| ending.is_err()).count();
    }
    assert!(cut_off >= 100, "only {cut_off} requests were under way at a kill");

    let (server, moves) = (Server::start(&database), Semaphore::new(0));
    for mut player in players.into_iter().chain(finished) {
        player.play(&server, &moves).await.unwrap();
        assert!(player.confirmed["clock"]["left"][0].as_u64() < Some(3_600_000));
    }
}

#[tokio::test]
async fn a_full_disk_refuses_moves_and_loses_none() {
    let database = Database::sqlite();
    let table = Server::start(&database).duel().await;
    // A limit on the size of files fills the disk for one process, and needs no privilege.
    let mut limited = Command::new("sh");
    limited.args(["-c", r#"trap '' XFSZ; ulimit -f 400; exec "$0" "$@""#, env!("CARGO_BIN_EXE_quadradomino")]);
    let server = Server::spawn(limited.args(["serve", "--no-open", "--port", "0", "--database", &database.url]));
    let mut confirmed = server.view(&table).await;
    let refused = loop {
        match server.play(&table, &confirmed).await {
            reply if reply.status == 200 => confirmed = reply.json(),
            reply => break reply,
        }
    };
    refused.expect_refusal(503, "storage-failed");
    server.post("/api/tables", "", json!({"game": "7"})).await.expect_refusal(503, "storage-failed");
    assert!(confirmed["ply"].as_u64() > Some(0));
    assert_eq!(server.view(&table).await, confirmed);

    drop(server);
    let server = Server::start(&database);
    assert_eq!(server.view(&table).await, confirmed);
    server.play(&table, &confirmed).await.expect(200);
}

#[tokio::test]
async fn a_deleted_file_is_not_written_to_as_if_it_were_there() {
    let database = Database::sqlite();
    let server = Server::start(&database);
    let table = server.duel().await;
    let view = server.view(&table).await;
    fs::remove_file(&database.path).unwrap();
    server.play(&table, &view).await.expect_refusal(503, "storage-failed");
    server.get("/health").await.expect_refusal(503, "storage-failed");
    assert!(server.log().contains("file was removed"));
}

#[tokio::test]
async fn a_lost_database_gives_errors_until_it_is_back() {
    let Some(database) = Database::postgres().await else { return };
    let link = Link::to(&database);
    let server = Server::with_flags(&link.url, &[]);
    let table = server.duel().await;
    let mut view = server.view(&table).await;
    for flow in [Flow::Cut, Flow::Silent] {
        link.set(flow);
        let (played, health) = tokio::join!(server.play(&table, &view), server.get("/health"));
        played.expect_refusal(503, "storage-failed");
        health.expect_refusal(503, "storage-failed");
        link.set(Flow::Open);
        let retry = async || Some(server.play(&table, &view).await).filter(|reply| reply.status != 503);
        view = eventually("the database", retry).await.expect(200);
    }
    assert_eq!(view["ply"], 2);
}

#[tokio::test]
async fn a_move_whose_confirmation_was_lost_is_shown_and_does_not_apply_again() {
    let Some(database) = Database::postgres().await else { return };
    let link = Link::to(&database);
    let server = Server::with_flags(&link.url, &[]);
    let table = server.duel().await;
    let mut socket = server.watch(&table).await;
    let view = socket.view().await;
    // The database answers a stored event with its table's id.
    link.set(Flow::CutAtAnswer(table.id.clone().leak()));
    server.play(&table, &view).await.expect_refusal(503, "storage-failed");
    link.set(Flow::Open);
    assert_eq!(socket.view().await["moves"], json!(["draw"]));
    server.play(&table, &view).await.expect_refusal(409, "stale-ply");
}
