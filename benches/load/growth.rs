//! Whether a move takes longer in a long game or a full database. The cases take turns, so noise falls on all alike.

use std::time::{Duration, Instant};

use crate::{
    Database, Server,
    client::{Api, Table},
    percentile,
    script::Script,
};

const SAMPLES: usize = 100;

async fn timed(script: &Script, api: &Api, table: &Table, ply: usize) -> Duration {
    let started = Instant::now();
    script.play(api, table, ply).await.unwrap();
    started.elapsed()
}

pub async fn by_length(database: &Database) {
    const STARTS: [usize; 4] = [0, 200, 1000, 5000];
    let server = Server::start(database);
    let script = Script::shuffling(STARTS[3] + 2 * SAMPLES);
    let mut times = STARTS.map(|_| [Vec::new(), Vec::new()]);
    for _ in 0..3 {
        let mut tables = Vec::new();
        for start in STARTS {
            tables.push(script.table(&server).await);
            for ply in 0..start {
                timed(&script, &server, &tables[tables.len() - 1], ply).await;
            }
        }
        for step in 0..2 * SAMPLES {
            for ((start, table), times) in STARTS.iter().zip(&tables).zip(&mut times) {
                // Every other move asks only for what is new. Taking the seat was the first change.
                let query = if step % 2 == 1 { format!("?since={}", start + step + 1) } else { String::new() };
                let started = Instant::now();
                script.play_asking(&server, table, start + step, &query).await.unwrap();
                times[step % 2].push(started.elapsed());
            }
        }
    }
    for (start, times) in STARTS.iter().zip(&mut times) {
        let [whole, new] = times.each_mut().map(|times| percentile(times, 50));
        println!("  a move after {start} others: {whole:.2?}, or with `since` {new:.2?}");
    }
}

pub async fn by_storage(small: &Database) {
    const GAMES: [usize; 2] = [2000, 20_000];
    let large = if small.url.starts_with("sqlite") { Database::sqlite() } else { Database::postgres().await.unwrap() };
    let script = Script::of("7", 90).unwrap();
    let servers = [filled(small, &script, GAMES[0]).await, filled(&large, &script, GAMES[1]).await];
    let mut times = [Vec::new(), Vec::new()];
    for _ in 0..20 {
        let tables = [script.table(&servers[0]).await, script.table(&servers[1]).await];
        for ply in 0..script.moves.len() {
            for side in 0..2 {
                times[side].push(timed(&script, &servers[side], &tables[side], ply).await);
            }
        }
    }
    for (games, times) in GAMES.iter().zip(&mut times) {
        println!("  a move among {games} stored games of 90 moves: {:.2?}", percentile(times, 50));
    }
}

/// A server whose database holds copies of one game, under ids that are spread among the real ones.
async fn filled(database: &Database, script: &Script, games: usize) -> Server {
    let server = Server::start(database);
    let table = script.table(&server).await;
    for ply in 0..script.moves.len() {
        timed(script, &server, &table, ply).await;
    }
    let numbers = format!("WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < {})", games - 1);
    let id = "substr('0123456789abcdefghjkmnpqrstvwxyz', i % 32 + 1, 1) || i || substr(id, 7)";
    database.query(&format!("{numbers} INSERT INTO tables SELECT {id}, created, setup FROM n, tables")).await;
    let copies = format!("SELECT id, seq, body FROM tables, events WHERE table_id = '{0}' AND id <> '{0}'", table.id);
    database.query(&format!("INSERT INTO events {copies} ORDER BY id, seq")).await;
    server
}
