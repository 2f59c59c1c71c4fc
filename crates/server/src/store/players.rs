//! Making, merging and deleting players.

use super::{DeviceKind, Store, Stored, Write, devices, read};
use crate::{
    limits,
    refusal::Fault,
    secret::{Key, PlayerId, TableId, letters},
    time::Millis,
};

/// What moves from the player `$1` to `$2`. Where both have an item, the page brings the two together.
const MERGE: [&str; 5] = [
    "UPDATE devices SET player = $2 WHERE player = $1 AND kind <> 'link'",
    "INSERT INTO items SELECT $2, name, size, body FROM items WHERE player = $1 ON CONFLICT DO NOTHING",
    "INSERT INTO seats SELECT $2, table_id, key, alone FROM seats WHERE player = $1 ON CONFLICT DO NOTHING",
    "INSERT INTO friends SELECT $2, friend, name, met FROM friends WHERE player = $1 AND friend <> $2
        ON CONFLICT DO NOTHING",
    "INSERT INTO friends SELECT player, $2, name, met FROM friends WHERE friend = $1 AND player <> $2
        ON CONFLICT DO NOTHING",
];

pub(super) const ERASE: [&str; 5] = [
    "UPDATE devices SET player = NULL, label = '' WHERE player = $1",
    "DELETE FROM items WHERE player = $1",
    "DELETE FROM seats WHERE player = $1",
    "DELETE FROM friends WHERE player = $1 OR friend = $1",
    "DELETE FROM players WHERE id = $1",
];

/// The tables at which nobody but `$1` has sat.
macro_rules! own_tables {
    ($statement:literal) => {
        concat!(
            $statement,
            " IN (SELECT table_id FROM seats own WHERE player = $1 AND alone = 1 AND NOT EXISTS
            (SELECT 1 FROM seats WHERE table_id = own.table_id AND player <> $1))"
        )
    };
}

impl Store {
    /// Does nothing if another tab of the browser has just done it.
    pub(crate) async fn create_player(&self, browser: &Key, label: &str, now: Millis) -> Stored<()> {
        let id = PlayerId::random();
        let player = Write::new("INSERT INTO players VALUES ($1, $2, $3)").text(&id).number(now).text(letters::<12>());
        self.write([devices::insert(browser, &id, DeviceKind::Browser, label, now), player]).await.map(drop)
    }

    /// Spends a link, and makes one player of its maker and its user.
    pub(crate) async fn merge(&self, link: &Key, user: &PlayerId, maker: &PlayerId) -> Stored<Result<(), Fault>> {
        // A spent link is dated long ago, and stays so that its user can ask again.
        const SPEND: &str = "UPDATE devices SET seen = 0 WHERE key = $1 AND player = $2 AND seen > 0";
        const RESTAMP: &str = "UPDATE players SET stamp = $2 WHERE id = $1 AND
            (SELECT count(*) FROM devices WHERE player = $1 AND kind = 'browser') <= $3";
        let mut writes = vec![Write::required(SPEND).text(link.as_str()).text(maker)];
        writes.extend(MERGE.map(|sql| Write::new(sql).text(user).text(maker)));
        writes.extend(ERASE.map(|sql| Write::new(sql).text(user)));
        writes.push(Write::required(RESTAMP).text(maker).text(letters::<12>()).number(limits::DEVICES));
        Ok(match self.write(writes).await? {
            None => Ok(()),
            Some(0) => Err(Fault::LinkSpent),
            Some(_) => Err(Fault::TooManyDevices { limit: limits::DEVICES }),
        })
    }

    /// Deletes a player, with the tables at which nobody else has sat, and gives those.
    pub(crate) async fn delete_player(&self, player: &PlayerId) -> Stored<Vec<TableId>> {
        const TABLES: [&str; 3] = [
            own_tables!("DELETE FROM alarms WHERE table_id"),
            own_tables!("DELETE FROM events WHERE table_id"),
            own_tables!("DELETE FROM tables WHERE id"),
        ];
        const OWN: &str = own_tables!("SELECT id FROM tables WHERE id");
        let ids = read!(self, sqlx::query_scalar::<_, String>(OWN).bind(player.as_ref()))?;
        self.write(Vec::from_iter(TABLES.into_iter().chain(ERASE).map(|sql| Write::new(sql).text(player)))).await?;
        Ok(ids.iter().filter_map(|id| TableId::parse(id)).collect())
    }
}
