//! The task that does at a table what nobody asks for: it follows other servers, moves the computer and watches clocks.

use std::{
    future,
    pin::Pin,
    sync::{Arc, atomic::Ordering},
    time::{Duration, Instant},
};

use quadradomino_table::{Event, Table};
use tokio::time::{sleep, sleep_until};

use super::{LiveTable, State};
use crate::{lock, refusal::Fault, store::News, time};

/// How long a computer's move is left to the server that is probably thinking about it. Two that both think waste
/// some work and no more, since only one move can be stored.
pub(super) const FIRST_CALL: Duration = Duration::from_secs(4);
/// How long a table that nobody uses stays in memory.
const IDLE: Duration = Duration::from_secs(60);
const RETRY: Duration = Duration::from_secs(1);

/// The computer's thinking about one version of the table.
struct PendingMove {
    version: usize,
    thinking: Option<Pin<Box<dyn Future<Output = Option<Event>> + Send>>>,
    /// The move, kept until it has been stored.
    chosen: Option<Event>,
}

impl PendingMove {
    async fn finish(thought: &mut Option<Self>) {
        let Some(Self { thinking: thinking @ Some(_), chosen, .. }) = thought else { return future::pending().await };
        if let Some(work) = thinking {
            *chosen = work.await;
        }
        *thinking = None;
    }
}

pub(super) async fn drive(live: Arc<LiveTable>) {
    let mut thought = None;
    loop {
        let mut state = live.state.lock().await;
        // Boxed, so that an idle table does not hold the memory for it.
        let tended = Box::pin(live.tend(&mut state, &mut thought)).await;
        let is_busy = thought.as_ref().is_some_and(|thought| thought.thinking.is_some());
        // If the table has more to do later, its alarm in the database opens it again.
        if !is_busy && state.used.elapsed() >= IDLE {
            if live.app.live_tables.close_if_unused(&live) {
                return;
            }
            state.used = Instant::now();
        }
        let idle_at = if is_busy { Instant::now() + IDLE } else { state.used + IDLE };
        drop(state);
        match tended {
            Ok(next) => tokio::select! {
                () = live.wake.notified() => {}
                () = PendingMove::finish(&mut thought) => {}
                () = sleep_until(next.map_or(idle_at, |next| next.min(idle_at)).into()) => {}
                () = live.app.stopping() => return,
            },
            Err(_) => sleep(RETRY).await,
        }
    }
}

impl LiveTable {
    /// Does whatever is due, and says when something next will be.
    async fn tend(&self, state: &mut State, thought: &mut Option<PendingMove>) -> Result<Option<Instant>, Fault> {
        let reported = self.reported_events.swap(0, Ordering::Relaxed);
        if reported > state.table.version() {
            self.catch_up(state).await.inspect_err(|_| self.hear_of(reported))?;
        }
        let next_review = self.review_presence(&state.table);
        self.publish_presence(state).await?;
        // A flag falls only if the servers are known to have been up at its time, so this comes before asking that.
        let flag = state.table.flag(self.moment(&state.table));
        let refund = self.refund_due(&state.table).await?;
        thought.take_if(|thought| thought.version != state.table.version());
        let chosen = thought.as_ref().and_then(|thought| thought.chosen.clone()).filter(|_| refund.is_none());
        // Dated now, so that the wait for a database is charged to nobody's clock.
        if let Some(event) = refund.or(chosen.map(|chosen| chosen.dated(self.moment(&state.table)))).or(flag) {
            self.commit(state, event).await?;
            state.used = Instant::now();
            return Ok(None);
        }
        let own_call = state.foreign_since.map(|since| since + FIRST_CALL).filter(|&time| time > Instant::now());
        let turn = state.table.bot_turn().filter(|_| thought.is_none());
        let bot_at = own_call.filter(|_| turn.is_some());
        if let Some(turn) = turn.filter(|_| bot_at.is_none()) {
            let app = self.app.clone();
            let thinking = Box::pin(async move { app.compute.think(turn).await });
            *thought = Some(PendingMove { version: state.table.version(), thinking: Some(thinking), chosen: None });
        }
        let wait = |deadline: u64| Duration::from_millis(deadline.saturating_sub(time::now())).min(IDLE);
        let flag_at = state.table.deadline().map(|deadline| Instant::now() + wait(deadline));
        Ok([next_review, bot_at, flag_at].into_iter().flatten().min())
    }

    fn review_presence(&self, table: &Table) -> Option<Instant> {
        let mut presence = lock(&self.presence);
        if let Some(seats) = presence.review(table, Instant::now()) {
            self.app.store.announce(News::Present { table: self.id.clone(), seats });
        }
        presence.next_review()
    }
}
