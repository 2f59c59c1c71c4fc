//! The secrets that lead to a player.

use serde::Serialize;

use super::{Store, Stored, Write, read};
use crate::{
    limits,
    secret::{Key, PlayerId, letters},
    time::Millis,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum DeviceKind {
    /// Its cookie acts as the player.
    Browser,
    /// It adds one browser.
    Link,
    /// It gives whoever opens a saved file the seats of the games in it.
    File,
}

impl DeviceKind {
    const fn name(self) -> &'static str {
        match self {
            Self::Browser => "browser",
            Self::Link => "link",
            Self::File => "file",
        }
    }
}

pub(crate) struct Device {
    pub id: String,
    /// None once it has been signed out.
    pub player: Option<PlayerId>,
    /// When it was last used; for a link or a file, when it was made.
    pub seen: Millis,
}

/// A browser or a saved file, as its player is shown it.
#[derive(Serialize)]
pub(crate) struct Listed {
    id: String,
    kind: String,
    label: String,
    seen: i64,
}

const INSERT: &str = "INSERT INTO devices VALUES ($1, $2, $3, $4, $5, $6) ON CONFLICT DO NOTHING";

pub(super) fn insert(key: &Key, player: &PlayerId, kind: DeviceKind, label: &str, now: Millis) -> Write {
    Write::required(INSERT)
        .text(key.as_str())
        .text(letters::<12>())
        .text(player)
        .text(kind.name())
        .text(label)
        .number(now)
}

impl Store {
    pub(crate) async fn device(&self, key: &Key, kind: DeviceKind) -> Stored<Option<Device>> {
        const SQL: &str = "SELECT id, player, seen FROM devices WHERE key = $1 AND kind = $2";
        let mut rows =
            read!(self, sqlx::query_as::<_, (String, Option<String>, i64)>(SQL).bind(key.as_str()).bind(kind.name()))?;
        Ok(rows.pop().map(|(id, player, seen)| Device { id, player: player.map(PlayerId), seen: seen as Millis }))
    }

    pub(crate) async fn devices(&self, player: &PlayerId) -> Stored<Vec<Listed>> {
        const SQL: &str =
            "SELECT id, kind, label, seen FROM devices WHERE player = $1 AND kind <> 'link' ORDER BY kind, seen DESC";
        let rows = read!(self, sqlx::query_as::<_, (String, String, String, i64)>(SQL).bind(player.as_ref()))?;
        Ok(rows.into_iter().map(|(id, kind, label, seen)| Listed { id, kind, label, seen }).collect())
    }

    /// Adds a link or a file, and forgets the oldest of its kind past the limit.
    pub(crate) async fn add_secret(&self, key: &Key, player: &PlayerId, kind: DeviceKind, now: Millis) -> Stored<()> {
        const PRUNE: &str = "DELETE FROM devices WHERE player = $1 AND kind = $2 AND key NOT IN
            (SELECT key FROM devices WHERE player = $1 AND kind = $2 ORDER BY seen DESC LIMIT $3)";
        let prune = Write::new(PRUNE).text(player).text(kind.name()).number(limits::SECRETS_OF_A_KIND - 1);
        self.write([prune, insert(key, player, kind, "", now)]).await.map(drop)
    }

    pub(crate) async fn note_visit(&self, key: &Key, label: &str, now: Millis) -> Stored<()> {
        let write = Write::new("UPDATE devices SET label = $2, seen = $3 WHERE key = $1");
        self.write([write.text(key.as_str()).text(label).number(now)]).await.map(drop)
    }

    /// The links go too, since the device may have been shown one.
    pub(crate) async fn sign_out(&self, player: &PlayerId, device: &str) -> Stored<()> {
        const SQL: &str =
            "UPDATE devices SET player = NULL, label = '' WHERE player = $1 AND (id = $2 OR kind = 'link')";
        self.write([Write::new(SQL).text(player).text(device)]).await.map(drop)
    }
}
