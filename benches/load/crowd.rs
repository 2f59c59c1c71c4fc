//! Many tables of two people, each with a WebSocket, moving to a fixed timetable.

use std::{sync::Arc, time::Duration};

use futures_util::{StreamExt, future::join_all, stream};
use tokio::time::{Instant, sleep_until, timeout};

use crate::{
    client::{Api, Socket, Table},
    script::Script,
    tools::TIMEOUT,
};

pub struct Run {
    /// From sending each move to the opponent seeing it.
    pub delays: Vec<Duration>,
    pub errors: usize,
    pub sockets: usize,
    pub time: Duration,
}

struct Pair {
    /// Its own connection, as a browser has.
    api: Api,
    table: Table,
    script: Arc<Script>,
    sockets: [Socket; 2],
}

pub async fn play(api: &Api, tables: usize, rate: usize, plies: usize) -> Run {
    let scripts: Vec<_> = Script::all(plies).into_iter().map(Arc::new).collect();
    let seated = scripts.iter().cycle().take(tables).map(|script| Pair::sit(Api::new(&api.url), script.clone()));
    let pairs: Vec<Pair> = stream::iter(seated).buffered(32).collect().await;
    let sockets = api.sockets().await;

    let start = Instant::now() + Duration::from_millis(500);
    let gap = Duration::from_secs(1) / rate as u32;
    let games =
        (0..).zip(pairs).map(|(number, pair)| tokio::spawn(pair.play(start + gap * number, gap * tables as u32)));
    let played: Vec<_> = join_all(games).await.into_iter().map(Result::unwrap).collect();
    let delays: Vec<Duration> = played.iter().flat_map(|(_, delays)| delays).copied().collect();
    Run { errors: tables * plies - delays.len(), delays, sockets, time: start.elapsed() }
}

impl Pair {
    async fn sit(api: Api, script: Arc<Script>) -> Self {
        let table = script.table(&api).await;
        let mut sockets = [api.watch(&table, 0).await, api.watch(&table, 1).await];
        for socket in &mut sockets {
            socket.until(|view| !view.contains(r#""connected":false"#)).await.unwrap();
        }
        Self { api, table, script, sockets }
    }

    /// It gives itself back, so that its sockets stay open until everyone has finished.
    async fn play(mut self, first: Instant, every: Duration) -> (Self, Vec<Duration>) {
        let mut delays = Vec::new();
        for (ply, &(seat, _)) in self.script.moves.iter().enumerate() {
            // A move that the one before has made late counts from when it was due, or overload would hide itself.
            let due = first + every * ply as u32;
            let is_late = Instant::now() > due;
            sleep_until(due).await;
            let sent = if is_late { due } else { Instant::now() };
            let mark = format!(r#""ply":{},"#, ply + 1);
            let [one, other] = &mut self.sockets;
            let sees =
                async |socket: &mut Socket| socket.until(|view| view.contains(&mark)).await.map(|()| sent.elapsed());
            let moved =
                async { tokio::try_join!(self.script.play(&self.api, &self.table, ply), sees(one), sees(other)) };
            let Ok(Ok(((), one, other))) = timeout(TIMEOUT, moved).await else { break };
            delays.push([other, one][seat]);
        }
        (self, delays)
    }
}
