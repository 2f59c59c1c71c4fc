//! Work whose cost a request controls. It runs off the threads that serve tables and files, within its payer's share.

mod shares;

use std::{
    collections::HashMap,
    num::NonZero,
    sync::{
        Arc, Mutex, Weak,
        atomic::{AtomicUsize, Ordering::Relaxed},
    },
    thread,
    time::Duration,
};

use quadradomino_rules::Signal;
use quadradomino_table::{BotTurn, Event, Moment};
use tokio::sync::Semaphore;

use self::shares::Shares;
use crate::{
    limits::{self, Client, Payer},
    lock,
    refusal::Fault,
    secret, time,
};

/// However many computer players wait, each is to get its turn within about this time.
const ROUND: Duration = Duration::from_secs(3);
const SHORTEST_THOUGHT: Duration = Duration::from_millis(10);

pub(crate) struct Compute {
    /// Work that is usually brief: reading rules, checking a record, a move at a costly table.
    pub brief: Lane,
    /// Replaying stored tables, which must open however long that takes.
    pub loads: Lane,
    /// Hints, solutions, workshop edits and PDFs.
    pub jobs: Lane,
    /// The lab's reports, which take minutes.
    pub long_jobs: Lane,
    /// Computer players that a person is waiting for.
    pub bots: Lane,
    /// Computer players that play only each other. They would never pause, so they share one thread.
    pub exhibitions: Lane,
    pub cores: usize,
}

impl Compute {
    pub(crate) fn new() -> Self {
        let cores = thread::available_parallelism().map_or(1, NonZero::get);
        let shares = Arc::new(Shares::new(cores));
        let lane = |each: usize, in_all, longest| Lane {
            shares: shares.clone(),
            each,
            in_all,
            longest,
            places: Arc::new(Semaphore::new(in_all)),
            places_by_payer: Mutex::default(),
            load: Arc::default(),
        };
        // The lanes together stay within the runtime's 512 threads for blocking work.
        let each = cores.min(16);
        Self {
            brief: lane(each + 2, 4 * (each + 2), limits::LONGEST_BRIEF_WORK),
            loads: lane(each + 2, 4 * (each + 2), limits::LONGEST_JOB),
            jobs: lane(each + 2, 4 * (each + 2), limits::LONGEST_JOB),
            long_jobs: lane(each, 4 * each, limits::LONGEST_JOB),
            bots: lane(each, 4 * each, limits::LONGEST_JOB),
            exhibitions: lane(1, 1, limits::LONGEST_JOB),
            cores,
        }
    }

    /// The computer's move. It thinks less when many wait.
    pub(crate) async fn think(&self, turn: BotTurn) -> Option<Event> {
        let lane = if turn.is_awaited() { &self.bots } else { &self.exhibitions };
        let load = lane.load.clone();
        let own = lane.own_places();
        let each = lane.each;
        let in_all = lane.in_all;
        let thought = lane.run(move |signal| {
            // Each turn holds its payer's places twice: here and in the lane.
            let rounds = Arc::strong_count(&own).div_ceil(2 * each).max(load.load(Relaxed).div_ceil(in_all));
            let turn = turn.within((ROUND / rounds as u32).max(SHORTEST_THOUGHT));
            turn.think(secret::entropy(), signal, || Moment::at(time::now()))
        });
        thought.await.ok().flatten()
    }
}

/// One kind of work, of which only so much is begun at once, for each payer and in all. That bounds threads and memory.
pub(crate) struct Lane {
    shares: Arc<Shares>,
    each: usize,
    in_all: usize,
    /// How long one piece of work may run, pauses left out.
    longest: Duration,
    places: Arc<Semaphore>,
    places_by_payer: Mutex<HashMap<Payer, Weak<Semaphore>>>,
    load: Arc<AtomicUsize>,
}

impl Lane {
    /// How much work is running or waiting.
    pub(crate) fn load(&self) -> usize {
        self.load.load(Relaxed)
    }

    /// How much of it is the present payer's.
    pub(crate) fn own_load(&self) -> usize {
        lock(&self.places_by_payer).get(&Client::payer()).map_or(0, Weak::strong_count)
    }

    fn own_places(&self) -> Arc<Semaphore> {
        let mut all = lock(&self.places_by_payer);
        all.get(&Client::payer()).and_then(Weak::upgrade).unwrap_or_else(|| {
            let places = Arc::new(Semaphore::new(self.each));
            all.retain(|_, places| places.strong_count() > 0);
            all.insert(Client::payer(), Arc::downgrade(&places));
            places
        })
    }

    /// Dropping the future cancels the work: at once if it waits, and otherwise when it next checks its signal.
    pub(crate) async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce(Signal) -> T + Send + 'static,
    ) -> Result<T, Fault> {
        self.run_on(1, work).await
    }

    /// As [`Lane::run`], for work that uses several threads.
    pub(crate) async fn run_on<T: Send + 'static>(
        &self,
        threads: usize,
        work: impl FnOnce(Signal) -> T + Send + 'static,
    ) -> Result<T, Fault> {
        self.load.fetch_add(1, Relaxed);
        let counted = Counted(self.load.clone());
        let places = (self.own_places().acquire_owned().await, self.places.clone().acquire_owned().await);
        let (paced, _cancels_if_dropped) = self.shares.enter(Client::payer(), threads, self.longest);
        let done = tokio::task::spawn_blocking(move || {
            let _held = (places, counted);
            paced.run(work)
        });
        done.await.unwrap_or(Err(Fault::ServerBug))
    }
}

struct Counted(Arc<AtomicUsize>);

impl Drop for Counted {
    fn drop(&mut self) {
        self.0.fetch_sub(1, Relaxed);
    }
}
