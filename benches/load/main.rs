//! The server under load, on each database. Server, database and clients share this machine.
//!
//! `cargo bench --bench load` runs everything; `-- sqlite steady` names the databases and parts to run.

#![allow(dead_code, reason = "the tests use the rest of the files that are shared with them")]

mod client;
#[path = "../../tests/serve/harness/costly.rs"]
mod costly;
mod crowd;
#[path = "../../tests/serve/harness/database.rs"]
mod database;
mod greed;
mod growth;
#[cfg(unix)]
#[path = "../../tests/serve/harness/postgres.rs"]
mod postgres;
mod script;
#[path = "../../tests/serve/harness/server.rs"]
mod server;
#[path = "../../tests/serve/harness/tools.rs"]
mod tools;

use std::{env, fs, time::Duration};

#[cfg(unix)]
use self::tools::installed;
use self::{client::Api, database::Database, server::Server, tools::eventually};

const TABLES: usize = 2000;

#[tokio::main(flavor = "current_thread")]
async fn main() {
    rlimit::increase_nofile_limit(16_384).unwrap();
    let asked: Vec<String> = env::args().collect();
    let chosen = |all: &[&'static str]| {
        let named: Vec<_> = all.iter().copied().filter(|name| asked.iter().any(|word| word == name)).collect();
        if named.is_empty() { all.to_vec() } else { named }
    };
    for kind in chosen(&["sqlite", "postgres"]) {
        for part in chosen(&["steady", "saturation", "length", "storage", "greed"]) {
            let database = if kind == "sqlite" { Some(Database::sqlite()) } else { Database::postgres().await };
            let Some(database) = database else { continue };
            println!("{kind}, {part}:");
            match part {
                "steady" => drop(load(&database, 1000, 30).await),
                "saturation" => saturate(&database).await,
                "length" => growth::by_length(&database).await,
                "greed" => greed::beside_a_greedy_visitor(&database).await,
                _ => growth::by_storage(&database).await,
            }
        }
    }
}

async fn saturate(database: &Database) {
    for rate in [2000, 3000, 4000, 5000, 6000, 8000, 10_000, 12_000, 16_000] {
        if !load(database, rate, 6).await {
            break;
        }
    }
}

/// Plays so many moves a second on a fresh server, and says whether it kept up within 100 ms.
async fn load(database: &Database, rate: usize, seconds: usize) -> bool {
    let server = Server::start(database);
    let mut run = crowd::play(&server, TABLES, rate, rate * seconds / TABLES).await;
    let [median, tail, worst] = [50, 99, 100].map(|share| percentile(&mut run.delays, share));
    println!(
        "  {rate} moves/s asked, {:.0} made; {} sockets; {} errors; to the opponent in {median:.1?}, \
         99% in {tail:.1?}, all in {worst:.1?}; {} MB at most",
        run.delays.len() as f64 / run.time.as_secs_f64(),
        run.sockets,
        run.errors,
        peak_megabytes(&server).map_or("?".to_owned(), |size| size.to_string()),
    );
    run.errors == 0 && tail < Duration::from_millis(100)
}

fn percentile(times: &mut [Duration], share: usize) -> Duration {
    times.sort_unstable();
    times.get((times.len() * share).div_ceil(100).saturating_sub(1)).copied().unwrap_or_default()
}

fn peak_megabytes(server: &Server) -> Option<u64> {
    let status = fs::read_to_string(format!("/proc/{}/status", server.pid())).ok()?;
    let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
    Some(line.split_whitespace().next()?.parse::<u64>().ok()? * 1024 / 1_000_000)
}
