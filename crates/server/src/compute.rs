//! Work that would hold up other tables if it ran on their threads. Each kind has its own lane, served in order.

use std::{
    num::NonZero,
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering},
    },
    thread,
    time::Duration,
};

use quadradomino_table::{BotTurn, Event, Moment};
use tokio::sync::Semaphore;

use crate::{refusal::Fault, secret, time};

/// However many computer players wait, each is to get its turn within about this time.
const ROUND: Duration = Duration::from_secs(3);
const SHORTEST_THOUGHT: Duration = Duration::from_millis(10);

pub(crate) struct Compute {
    /// Work of a few milliseconds: reading rules, replaying a game, compressing a file.
    pub brief: Lane,
    /// Hints, solutions, reports and PDFs.
    pub jobs: Lane,
    /// Computer players that a person is waiting for.
    pub bots: Lane,
    /// Computer players that play only each other. They would never pause, so they share one thread.
    pub exhibitions: Lane,
    pub cores: usize,
}

impl Compute {
    pub(crate) fn new() -> Self {
        let cores = thread::available_parallelism().map_or(1, NonZero::get);
        Self {
            brief: Lane::new(2 * cores),
            // More than there are cores, so that a hint does not wait for somebody's long report.
            jobs: Lane::new(cores + 4),
            bots: Lane::new(cores),
            exhibitions: Lane::new(1),
            cores,
        }
    }

    /// The computer's move. It thinks less when many wait.
    pub(crate) async fn think(&self, turn: BotTurn) -> Option<Event> {
        let lane = if turn.is_awaited() { &self.bots } else { &self.exhibitions };
        let (load, threads) = (lane.load.clone(), lane.threads);
        let thought = lane.run(move || {
            let rounds = load.load(Ordering::Relaxed).div_ceil(threads).max(1);
            let turn = turn.within((ROUND / rounds as u32).max(SHORTEST_THOUGHT));
            turn.think(u64::from_le_bytes(secret::entropy()), || Moment::at(time::now()))
        });
        thought.await.ok().flatten()
    }
}

pub(crate) struct Lane {
    threads: usize,
    free: Arc<Semaphore>,
    load: Arc<AtomicUsize>,
}

impl Lane {
    fn new(threads: usize) -> Self {
        Self { threads, free: Arc::new(Semaphore::new(threads)), load: Arc::default() }
    }

    /// How much work is running or waiting.
    pub(crate) fn load(&self) -> usize {
        self.load.load(Ordering::Relaxed)
    }

    /// Work that is dropped while it waits never starts. Once started, it keeps its thread until it returns.
    pub(crate) async fn run<T: Send + 'static>(&self, work: impl FnOnce() -> T + Send + 'static) -> Result<T, Fault> {
        self.load.fetch_add(1, Ordering::Relaxed);
        let counted = Counted(self.load.clone());
        let thread = self.free.clone().acquire_owned().await;
        let done = tokio::task::spawn_blocking(move || {
            let _held = (thread, counted);
            work()
        });
        done.await.map_err(|_| Fault::ServerBug)
    }
}

struct Counted(Arc<AtomicUsize>);

impl Drop for Counted {
    fn drop(&mut self) {
        self.0.fetch_sub(1, Ordering::Relaxed);
    }
}
