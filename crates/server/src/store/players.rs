//! Making, merging and deleting players.

use super::{DeviceKind, Granted, Store, Stored, Write, devices, games, items, read};
use crate::{
    limits,
    refusal::Fault,
    secret::{Key, PlayerId, TableId, letters},
    time::Millis,
};

/// What moves from the player `$1` to `$2`. Where both have an item, the page brings the two together.
const MERGE: [&str; 6] = [
    "UPDATE devices SET player = $2 WHERE player = $1",
    "INSERT INTO items SELECT $2, name, size, body, (SELECT version FROM players WHERE id = $2)
        FROM items WHERE player = $1 ON CONFLICT DO NOTHING",
    "INSERT INTO seats SELECT $2, table_id, key, alone FROM seats WHERE player = $1 ON CONFLICT DO NOTHING",
    "INSERT INTO games SELECT $2, table_id, origin, invited, removed, edits, events, shelf, at, game, tally, beaten, summary
        FROM games WHERE player = $1 ON CONFLICT (player, table_id) DO UPDATE SET events = -1, edits = games.edits + 1,
        invited = CASE WHEN excluded.invited = 1 THEN 1 ELSE games.invited END,
        removed = CASE WHEN excluded.removed = 0 THEN 0 ELSE games.removed END",
    "INSERT INTO friends SELECT $2, friend, name, met FROM friends WHERE player = $1 AND friend <> $2
        ON CONFLICT DO NOTHING",
    "INSERT INTO friends SELECT player, $2, name, met FROM friends WHERE friend = $1 AND player <> $2
        ON CONFLICT DO NOTHING",
];

/// All of a player but their devices.
pub(super) const ERASE: [&str; 6] = [
    "DELETE FROM items WHERE player = $1",
    "DELETE FROM stamps WHERE player = $1",
    "DELETE FROM seats WHERE player = $1",
    "DELETE FROM games WHERE player = $1",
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
    pub(crate) async fn create_player(&self, browser: &Key, label: &str, is_plain: bool, now: Millis) -> Stored<()> {
        let id = PlayerId::random();
        let mut writes = vec![
            devices::insert(browser, &id, DeviceKind::Browser, label, is_plain, now),
            Write::new("INSERT INTO players VALUES ($1, $2, $3, 0)").text(&id).number(now).text(letters::<12>()),
        ];
        writes.extend(items::noting_stamp(&id));
        self.write(writes).await.map(drop)
    }

    /// Makes one player of two, on the word of a secret of `owner`, and spends that secret if it is a device link.
    ///
    /// It is refused with [`Fault::NoPlayer`] if either of them, or the secret, has changed since the caller looked.
    pub(crate) async fn merge(&self, comer: &PlayerId, owner: &PlayerId, secret: &Key, now: Millis) -> Granted {
        // A spent link is dated long ago, and stays so that its user can ask again.
        const SPEND: &str = "UPDATE devices SET seen = CASE WHEN kind = 'link' THEN 0 ELSE seen END
            WHERE key = $1 AND player = $2 AND seen > 0";
        const RESTAMP: &str = "UPDATE players SET stamp = $2, version = version + 1 WHERE id = $1";
        const FITS: &str = "UPDATE players SET version = version WHERE id = $1
            AND (SELECT coalesce(sum(size), 0) FROM items WHERE player = $1) <= $2
            AND (SELECT count(*) FROM games WHERE player = $1) <= $3";
        const FEW_DEVICES: &str = "UPDATE players SET version = version WHERE id = $1
            AND (SELECT count(*) FROM devices WHERE player = $1 AND kind = 'browser') <= $2";
        const SIZE: &str = "SELECT CAST(coalesce(sum(size), 0) AS BIGINT) FROM items WHERE player = $1";
        let before: i64 = read!(self, sqlx::query_scalar::<_, i64>(SIZE).bind(owner.as_ref()))?.iter().sum();

        let mut writes = vec![
            Write::finding(comer),
            Write::required(SPEND).text(secret.as_str()).text(owner),
            Write::new(RESTAMP).text(owner).text(letters::<12>()),
        ];
        writes.extend(items::noting_stamp(owner));
        writes.extend(MERGE.map(|sql| Write::new(sql).text(comer).text(owner)));
        writes.extend(ERASE.map(|sql| Write::new(sql).text(comer)));
        writes.push(games::removing_copies(owner, now));
        let checks = writes.len();
        let bytes = limits::PLAYER_BYTES.max(before as u64);
        writes.push(Write::required(FITS).text(owner).number(bytes).number(limits::PLAYER_TABLES));
        writes.push(Write::required(FEW_DEVICES).text(owner).number(limits::DEVICES));
        Ok(match self.write_alone(writes).await? {
            None => Ok(()),
            Some(failed) if failed < checks => Err(Fault::NoPlayer),
            Some(failed) if failed == checks => Err(Fault::TooMuchTogether),
            Some(_) => Err(Fault::TooManyDevices { limit: limits::DEVICES }),
        })
    }

    /// Deletes a player, with the tables at which nobody else has sat, and gives those.
    pub(crate) async fn delete_player(&self, player: &PlayerId) -> Stored<Result<Vec<TableId>, Fault>> {
        const TABLES: [&str; 3] = [
            own_tables!("DELETE FROM alarms WHERE table_id"),
            own_tables!("DELETE FROM events WHERE table_id"),
            own_tables!("DELETE FROM tables WHERE id"),
        ];
        const OWN: &str = own_tables!("SELECT id FROM tables WHERE id");
        const SIGN_OUT: &str = "UPDATE devices SET player = NULL, label = $2 WHERE player = $1";
        let ids = read!(self, sqlx::query_scalar::<_, String>(OWN).bind(player.as_ref()))?;
        let mut writes = vec![Write::finding(player), Write::new(SIGN_OUT).text(player).text(devices::DELETED)];
        writes.extend(TABLES.into_iter().chain(ERASE).map(|sql| Write::new(sql).text(player)));
        Ok(match self.write_alone(writes).await? {
            None => Ok(ids.iter().filter_map(|id| TableId::parse(id)).collect()),
            Some(_) => Err(Fault::NoPlayer),
        })
    }
}
