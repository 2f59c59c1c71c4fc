//! A table in use: the one place where its requests are decided, stored and made known.

mod keeper;
mod presence;
mod rooms;
mod views;

use std::{
    sync::{
        Arc, Mutex,
        atomic::{AtomicUsize, Ordering},
    },
    time::Instant,
};

use quadradomino_rules::Seats;
use quadradomino_table::{Event, Moment, Table, TableError};
use tokio::sync::{self, Notify, broadcast};

use self::presence::Presence;
pub(crate) use self::{
    presence::Attendance,
    rooms::{Rooms, create, keep_watch, load, open, store},
    views::{Views, view_json},
};
use crate::{
    App, lock,
    refusal::{Fault, Refusal},
    secret::{self, TableId},
    store::{Append, Appended},
    time::{self, Millis},
};

/// How many views wait for a slow reader. Beyond that it misses the oldest, and each view is whole, so no harm is done.
const BACKLOG: usize = 16;

pub(crate) struct Room {
    app: Arc<App>,
    id: TableId,
    has_secret_hands: bool,
    desk: Arc<sync::Mutex<Desk>>,
    presence: Mutex<Presence>,
    views: broadcast::Sender<Views>,
    /// The database may hold this many events. The keeper looks whenever that is more than the table has.
    rumour: AtomicUsize,
    /// Rouses the keeper.
    bell: Notify,
}

/// What one request at a time may touch.
struct Desk {
    table: Table,
    /// Who was shown as connected in the last view sent.
    shown: Seats,
    /// When another server's event arrived, if that was the last one. That server has first call on the computer's move.
    foreign_since: Option<Instant>,
    used: Instant,
}

impl Desk {
    fn shown_view(&self) -> Views {
        Views::of(&self.table, Moment::at(time::now()).with_present(self.shown))
    }
}

impl Room {
    fn new(app: Arc<App>, id: TableId, table: Table) -> Self {
        Self {
            app,
            id,
            has_secret_hands: table.has_secret_hands(),
            desk: Arc::new(Desk { table, shown: Seats::EMPTY, foreign_since: None, used: Instant::now() }.into()),
            presence: Mutex::default(),
            views: broadcast::Sender::new(BACKLOG),
            rumour: AtomicUsize::new(0),
            bell: Notify::new(),
        }
    }

    pub(crate) fn id(&self) -> &TableId {
        &self.id
    }

    pub(crate) fn has_secret_hands(&self) -> bool {
        self.has_secret_hands
    }

    /// Looks at the table as the database has it now, whichever server stored the last event.
    pub(crate) async fn read<T>(&self, look: impl FnOnce(&Table, Moment) -> T) -> Result<T, Fault> {
        let desk = self.current_desk().await?;
        Ok(look(&desk.table, self.moment(&desk.table)))
    }

    /// The present view, and all that follow it.
    pub(crate) async fn watch(&self) -> Result<(Views, broadcast::Receiver<Views>), Fault> {
        let mut desk = self.current_desk().await?;
        // Later views are sent only for what differs from `shown`, so the first must agree with it.
        self.publish_presence(&mut desk);
        Ok((desk.shown_view(), self.views.subscribe()))
    }

    /// Stores the event that `decide` gives, and answers with the view after it and what else `decide` gave.
    pub(crate) async fn change<T: Send + 'static>(
        self: Arc<Self>,
        decide: impl Fn(&Table, Moment) -> Result<(Event, T), TableError> + Send + 'static,
    ) -> Result<(Views, T), Refusal> {
        // A client who hangs up leaves the queue here, but cannot stop the task between storing and applying an event.
        let mut desk = self.desk.clone().lock_owned().await;
        let task = tokio::spawn(async move {
            desk.used = Instant::now();
            loop {
                let decided = decide(&desk.table, self.moment(&desk.table).with_entropy(secret::entropy()));
                match decided {
                    Ok((event, also)) => {
                        if let Some(view) = self.commit(&mut desk, &event).await? {
                            return Ok((view, also));
                        }
                    }
                    // The request may be right, and this room behind.
                    Err(error) if !self.catch_up(&mut desk).await? => return Err(error.into()),
                    Err(_) => {}
                }
            }
        });
        task.await.unwrap_or_else(|_| Err(Fault::ServerBug.into()))
    }

    async fn current_desk(&self) -> Result<sync::MutexGuard<'_, Desk>, Fault> {
        let mut desk = self.desk.lock().await;
        desk.used = Instant::now();
        self.catch_up(&mut desk).await?;
        Ok(desk)
    }

    /// Stores an event and then applies it. If another took its place, it applies that one instead and gives no view.
    async fn commit(&self, desk: &mut Desk, event: &Event) -> Result<Option<Views>, Fault> {
        let mut after = desk.table.clone();
        after.apply(event).map_err(|error| unreadable(&self.id, error))?;
        let (seq, body, started) = (desk.table.version(), json(event), Instant::now());
        let appended = self.app.store.append(Append { table: self.id.clone(), seq, body, due: due(&after) }).await;
        self.app.metrics.write_seconds.observe(started.elapsed().as_secs_f64());
        match appended {
            Ok(Appended::Stored) => {
                self.app.metrics.events.inc();
                (desk.table, desk.foreign_since) = (after, None);
                self.bell.notify_one();
                Ok(Some(self.publish(desk)))
            }
            Ok(Appended::Outrun) => {
                self.app.metrics.races_lost.inc();
                if self.catch_up(desk).await? { Ok(None) } else { Err(Fault::StorageFailed) }
            }
            Err(error) => {
                // It may be only the answer that was lost.
                self.hear_of(seq + 1);
                Err(self.app.storage_failed(error))
            }
        }
    }

    /// Applies the events that the database has and this room lacks, and says whether there were any.
    async fn catch_up(&self, desk: &mut Desk) -> Result<bool, Fault> {
        let events = self.app.store.events(&self.id, desk.table.version()).await;
        let events = events.map_err(|error| self.app.storage_failed(error))?;
        for (index, body) in events.iter().enumerate() {
            apply_stored(&self.id, &mut desk.table, body)?;
            desk.foreign_since = Some(Instant::now());
            self.bell.notify_one();
            if events.len() - index <= BACKLOG && self.views.receiver_count() > 0 {
                self.publish(desk);
            }
        }
        Ok(!events.is_empty())
    }

    fn publish(&self, desk: &mut Desk) -> Views {
        desk.shown = lock(&self.presence).seats(&desk.table);
        let view = desk.shown_view();
        let _ = self.views.send(view.clone());
        view
    }

    /// Sends a view if someone has come or gone since the last.
    fn publish_presence(&self, desk: &mut Desk) {
        let present = lock(&self.presence).seats(&desk.table);
        if std::mem::replace(&mut desk.shown, present) != present {
            let _ = self.views.send(desk.shown_view());
        }
    }

    fn moment(&self, table: &Table) -> Moment {
        Moment::at(time::now()).with_present(lock(&self.presence).seats(table))
    }

    fn hear_of(&self, events: usize) {
        self.rumour.fetch_max(events, Ordering::Relaxed);
        self.bell.notify_one();
    }
}

/// When the table will next act without being asked.
fn due(table: &Table) -> Option<Millis> {
    table.bot_turn().map(|_| time::now()).or_else(|| table.deadline())
}

fn apply_stored(id: &TableId, table: &mut Table, body: &str) -> Result<(), Fault> {
    let event = serde_json::from_str(body).map_err(|_| unreadable(id, format!("event {}", table.version())))?;
    table.apply(&event).map_err(|error| unreadable(id, error))
}

fn unreadable(id: &TableId, cause: impl std::fmt::Display) -> Fault {
    tracing::error!(table = id.for_log(), %cause, "a stored table cannot be read");
    Fault::UnreadableTable
}

fn json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).expect("a table's types have only text for keys")
}
