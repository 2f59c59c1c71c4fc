//! Keeps a live table and the database in step.

use std::{sync::Arc, time::Instant};

use quadradomino_table::{Event, Table};

use super::{BACKLOG, LiveTable, State, Views, json};
use crate::{
    refusal::Fault,
    secret::TableId,
    store::{Append, Appended},
    time::{self, Millis},
};

/// How many events are applied as one piece of work, which must stay brief.
const LONGEST_RUN: usize = 32;

impl LiveTable {
    /// Stores an event and then applies it. If another took its place, it applies that one instead and gives no view.
    pub(super) async fn commit(&self, state: &mut State, event: Event) -> Result<Option<Views>, Fault> {
        let seq = state.table.version();
        let body = json(&event);
        if !event.is_clocks_doing() {
            self.app.limits.count_stored(body.len())?;
        }
        let applied = self.app.work_on(&state.table, move |table| {
            let mut after = Table::clone(table);
            after.apply(&event).map(|()| (due(&after), Arc::new(after)))
        });
        let (due, after) = applied.await?.map_err(|error| unreadable(&self.id, error))?;
        let started = Instant::now();
        let appended = self.app.store.append(Append { table: self.id.clone(), seq, body, due }).await;
        self.app.metrics.write_seconds.observe(started.elapsed().as_secs_f64());
        match appended {
            Ok(Appended::Stored) => {
                self.app.metrics.events.inc();
                (state.table, state.foreign_since) = (after, None);
                self.wake.notify_one();
                self.publish(state).await.map(Some)
            }
            Ok(Appended::Outrun) => {
                self.app.metrics.races_lost.inc();
                if self.catch_up(state).await? { Ok(None) } else { Err(self.why_not_stored().await) }
            }
            Err(error) => {
                // It may be only the answer that was lost.
                self.hear_of(seq + 1);
                Err(self.app.storage_failed(error))
            }
        }
    }

    /// Pruning, or a player who leaves by another server, may have deleted the table since it was opened.
    async fn why_not_stored(&self) -> Fault {
        if !matches!(self.app.store.setup(&self.id).await, Ok(None)) {
            return Fault::StorageFailed;
        }
        self.app.live_tables.forget(&self.id);
        Fault::NoSuchTable
    }

    /// Applies the events that the database has and this copy lacks, and says whether there were any.
    pub(super) async fn catch_up(&self, state: &mut State) -> Result<bool, Fault> {
        let events = self.app.stored(self.app.store.events(&self.id, state.table.version())).await?;
        // Readers are told of each of the last few. Those before are applied to one copy of the table.
        let shown = if self.views.receiver_count() > 0 { events.len().min(BACKLOG) } else { 0 };
        let (quiet, told) = events.split_at(events.len() - shown);
        let runs = quiet.chunks(LONGEST_RUN).map(|run| (run, false)).chain(told.chunks(1).map(|run| (run, true)));
        for (run, is_shown) in runs.collect::<Vec<_>>() {
            let id = self.id.clone();
            let run = run.to_vec();
            let present = self.present(&state.table);
            let applied = self.app.work_on(&state.table, move |table| {
                let mut after = Table::clone(table);
                run.iter().try_for_each(|body| apply_stored(&id, &mut after, body))?;
                let after = Arc::new(after);
                Ok((is_shown.then(|| Views::of(&after, present)), after))
            });
            // Nothing is awaited from here on, so a reader who hangs up cannot leave an event applied and untold.
            let (views, after) = applied.await??;
            (state.table, state.foreign_since) = (after, Some(Instant::now()));
            self.wake.notify_one();
            if let Some(views) = views {
                state.shown = present;
                let _ = self.views.send(views);
            }
        }
        Ok(!events.is_empty())
    }
}

/// When the table will next act without being asked.
pub(super) fn due(table: &Table) -> Option<Millis> {
    table.bot_turn().map(|_| time::now()).or_else(|| table.deadline())
}

pub(super) fn apply_stored(id: &TableId, table: &mut Table, body: &str) -> Result<(), Fault> {
    let event = serde_json::from_str(body).map_err(|_| unreadable(id, format!("event {}", table.version())))?;
    table.apply(&event).map_err(|error| unreadable(id, error))
}

pub(super) fn unreadable(id: &TableId, cause: impl std::fmt::Display) -> Fault {
    tracing::error!(table = id.for_log(), %cause, "a stored table cannot be read");
    Fault::UnreadableTable
}
