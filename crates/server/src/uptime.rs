//! When no move could be made, so that clocks can be given that time back.
//!
//! While any table waits for a time, every server writes the present one into one row each second. A gap in those beats
//! is an outage: of the only server, of all of them, or of the database. One server's death leaves none while another lives.

use std::{ops::Range, sync::Arc, time::Duration};

use tokio::{sync::Mutex, time::sleep};

use crate::{
    App,
    store::{Store, Stored},
    time::{self, Millis},
};

const BEAT: Millis = 1000;
/// A shorter gap is no outage.
const GAP: Millis = 3000;

#[derive(Default)]
pub(crate) struct Uptime {
    known: std::sync::Mutex<Known>,
    /// Held during a beat, so that a crowd of tables asks for one.
    beating: Mutex<()>,
}

#[derive(Clone, Default)]
struct Known {
    last_beat: Millis,
    /// Every outage before that beat, in order.
    outages: Arc<[Range<Millis>]>,
}

impl Uptime {
    /// All the outages that matter to a clock with this deadline.
    pub(crate) async fn outages(&self, store: &Store, deadline: Millis) -> Stored<Arc<[Range<Millis>]>> {
        let now = time::now();
        let recently = now.saturating_sub(GAP - BEAT / 2);
        self.known_after(store, if deadline <= now { deadline.max(recently) } else { recently }).await
    }

    async fn known_after(&self, store: &Store, time: Millis) -> Stored<Arc<[Range<Millis>]>> {
        let known = || Some(crate::lock(&self.known).clone()).filter(|known| known.last_beat >= time);
        if let Some(known) = known() {
            return Ok(known.outages);
        }
        // The wait is bounded, since in an outage each beat in the queue fails only slowly.
        let _turn = tokio::time::timeout(Duration::from_millis(GAP), self.beating.lock()).await;
        if let Some(known) = known() {
            return Ok(known.outages);
        }
        let mut last_beat = time::now();
        store.beat(last_beat, GAP).await?;
        // A beat that was held up may have outlasted an outage, which only another will show.
        if time::now() > last_beat + BEAT {
            last_beat = time::now();
            store.beat(last_beat, GAP).await?;
        }
        let earlier = crate::lock(&self.known).outages.clone();
        let later = store.outages(earlier.last().map_or(0, |outage| outage.end)).await?;
        let outages: Arc<[_]> = earlier.iter().cloned().chain(later).collect();
        *crate::lock(&self.known) = Known { last_beat, outages: outages.clone() };
        Ok(outages)
    }
}

pub(crate) async fn keep_beating(app: &App) {
    let mut count = 0;
    loop {
        // With no table waiting the disk may rest, since the gap then costs nobody anything.
        if app.store.has_alarms().await.unwrap_or(false)
            && let Ok(outages) = app.uptime.known_after(&app.store, time::now()).await
            && std::mem::replace(&mut count, outages.len()) != outages.len()
        {
            app.live_tables.review_all();
        }
        sleep(Duration::from_millis(BEAT)).await;
    }
}
