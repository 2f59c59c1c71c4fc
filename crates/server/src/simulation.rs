//! Lets a test own the clock and the randomness, and look at what is stored. Only tests turn this feature on.

use std::{
    sync::{Arc, Mutex},
    time::Duration,
};

use quadradomino_rules::Rng;

use crate::{App, Server, lock, secret::TableId, time::Millis};

/// What stands in for the system, in the whole process.
struct Surroundings {
    time: Millis,
    rng: Rng,
}

static SURROUNDINGS: Mutex<Option<Surroundings>> = Mutex::new(None);

/// Stops the clock at this time, and makes all that is random follow from `seed`.
pub fn begin(time: Millis, seed: u64) {
    *lock(&SURROUNDINGS) = Some(Surroundings { time, rng: Rng::new(seed) });
}

/// Moves the stopped clock on.
pub fn pass_time(time: Millis) {
    lock(&SURROUNDINGS).iter_mut().for_each(|surroundings| surroundings.time += time);
}

pub(crate) fn time() -> Option<Millis> {
    lock(&SURROUNDINGS).as_ref().map(|surroundings| surroundings.time)
}

pub(crate) fn entropy<const N: usize>() -> Option<[u8; N]> {
    lock(&SURROUNDINGS).as_mut().map(|surroundings| std::array::from_fn(|_| surroundings.rng.next_u64() as u8))
}

/// A way into a running server.
pub struct Inspector(Arc<App>);

impl Inspector {
    /// The inspector of a server that is about to run.
    pub fn of(server: &Server) -> Self {
        Self(server.app.clone())
    }

    /// Waits until the computer has made its moves at a table and any flag that is due has fallen.
    pub async fn settle(&self, id: &str) -> Option<()> {
        let live = crate::live_table::open(&self.0, &TableId::parse(id)?).await.ok()?;
        let mut is_woken = false;
        while live.read(|table, now| table.bot_turn().is_some() || table.flag(now).is_some()).await.ok()? {
            // A table sleeps by the real clock until its flag is due.
            if !std::mem::replace(&mut is_woken, true) {
                self.0.live_tables.review_all();
            }
            tokio::time::sleep(Duration::from_millis(1)).await;
        }
        Some(())
    }

    /// **Secret:** a table's setup and then its events, as JSON, leaving out the first `skipped` of all these.
    pub async fn stored(&self, id: &str, skipped: usize) -> Option<Vec<String>> {
        let id = TableId::parse(id)?;
        let setup = if skipped == 0 { self.0.store.setup(&id).await.ok()? } else { None };
        Some(setup.into_iter().chain(self.0.store.events(&id, skipped.saturating_sub(1)).await.ok()?).collect())
    }
}
