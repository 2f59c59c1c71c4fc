//! The rooms of one server: making, opening and closing them, and bringing them news.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex},
    time::Duration,
};

use quadradomino_table::Table;
use tokio::time::sleep;

use super::{Room, apply_stored, due, json, keeper, unreadable};
use crate::{
    App, limits, lock,
    refusal::Fault,
    secret::TableId,
    store::{Heard, News},
    time,
};

const SWEEP_EVERY: Duration = Duration::from_secs(1);
/// Those who hold every room: the list of rooms, and its keeper.
const STAFF: usize = 2;

#[derive(Default)]
pub(crate) struct Rooms(Mutex<HashMap<TableId, Arc<Room>>>);

impl Rooms {
    pub(crate) fn count(&self) -> usize {
        lock(&self.0).len()
    }

    fn find(&self, id: &TableId) -> Option<Arc<Room>> {
        lock(&self.0).get(id).cloned()
    }

    fn check_space(&self) -> Result<(), Fault> {
        if self.count() < limits::OPEN_TABLES { Ok(()) } else { Err(Fault::ServerBusy) }
    }

    /// Two requests may load one table at once. The first to finish makes its room.
    fn add(&self, app: &Arc<App>, id: &TableId, table: Table) -> Arc<Room> {
        let make = || {
            let room = Arc::new(Room::new(app.clone(), id.clone(), table));
            tokio::spawn(keeper::keep(room.clone()));
            room
        };
        lock(&self.0).entry(id.clone()).or_insert_with(make).clone()
    }

    /// Called by a room's keeper. Nobody can come by a room except through the list, which is locked meanwhile.
    pub(super) fn close_if_unused(&self, room: &Arc<Room>) -> bool {
        let mut rooms = lock(&self.0);
        !rooms.contains_key(&room.id) || (Arc::strong_count(room) == STAFF && rooms.remove(&room.id).is_some())
    }

    /// For a table that has been deleted.
    pub(crate) fn forget(&self, id: &TableId) {
        lock(&self.0).remove(id);
    }
}

/// Stores a new table, and gives it a room.
pub(crate) async fn create(app: &Arc<App>, id: &TableId, table: Table) -> Result<(), Fault> {
    app.rooms.check_space()?;
    store(app, id, &table).await?;
    app.rooms.add(app, id, table);
    Ok(())
}

/// Stores a new table that nobody is about to use.
pub(crate) async fn store(app: &App, id: &TableId, table: &Table) -> Result<(), Fault> {
    app.stored(app.store.create(id, &json(table.setup()), time::now(), due(table))).await?;
    app.metrics.tables_created.inc();
    Ok(())
}

/// A table's room, made from the database if need be.
pub(crate) async fn open(app: &Arc<App>, id: &TableId) -> Result<Arc<Room>, Fault> {
    if let Some(room) = app.rooms.find(id) {
        return Ok(room);
    }
    app.rooms.check_space()?;
    let room = app.rooms.add(app, id, load(app, id).await?);
    app.store.announce(News::RollCall { table: id.clone() });
    Ok(room)
}

/// A table as the database has it, for going through many without giving each a room.
pub(crate) async fn load(app: &App, id: &TableId) -> Result<Table, Fault> {
    let setup = app.stored(app.store.setup(id)).await?.ok_or(Fault::NoSuchTable)?;
    let events = app.stored(app.store.events(id, 0)).await?;
    let name = id.clone();
    let replay = app.compute.brief.run(move || {
        // The parser's own message could quote the deal.
        let setup = serde_json::from_str(&setup).map_err(|_| unreadable(&name, "its setup"))?;
        let mut table = Table::new(setup).map_err(|error| unreadable(&name, error))?;
        events.iter().try_for_each(|body| apply_stored(&name, &mut table, body)).map(|()| table)
    });
    replay.await?
}

/// Runs for as long as the server does.
pub(crate) async fn keep_watch(app: &Arc<App>) {
    tokio::join!(sweep(app), relay(app));
}

/// Opens the tables that should have acted and have not: their server has died, or had put them away.
async fn sweep(app: &Arc<App>) {
    // At the start, whatever is due is probably this server's own unfinished work.
    let mut grace = Duration::ZERO;
    loop {
        for id in app.store.overdue(time::now().saturating_sub(grace.as_millis() as u64)).await.unwrap_or_default() {
            match open(app, &id).await {
                Ok(room) => room.hear_of(usize::MAX),
                Err(Fault::StorageFailed) => break,
                Err(_) => {}
            }
        }
        grace = keeper::FIRST_CALL;
        sleep(SWEEP_EVERY).await;
    }
}

async fn relay(app: &App) {
    let Some(mut heard) = app.store.listen() else { return };
    while let Some(heard) = heard.recv().await {
        match heard {
            Heard::Gap => lock(&app.rooms.0).values().for_each(|room| room.hear_of(usize::MAX)),
            Heard::News { server, news } => {
                let Some(room) = news.table().and_then(|id| app.rooms.find(id)) else { continue };
                match news {
                    News::Appended { events, .. } => room.hear_of(events),
                    News::Present { seats, .. } => lock(&room.presence).hear(server, seats),
                    News::RollCall { .. } => lock(&room.presence).repeat_now(),
                    News::Heartbeat => {}
                }
                room.bell.notify_one();
            }
        }
    }
}
