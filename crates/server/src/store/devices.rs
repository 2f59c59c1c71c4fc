//! The secrets that lead to a player.

use serde::{Deserialize, Serialize};

use super::{Granted, Store, Stored, Write, read};
use crate::{
    limits,
    refusal::Fault,
    secret::{Key, PlayerId, letters},
    time::Millis,
};

/// The label of a browser whose player was deleted, which is to keep nothing.
pub(super) const DELETED: &str = "deleted";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) enum DeviceKind {
    /// It acts as the player.
    Browser,
    /// It adds one browser, within an hour.
    Link,
    /// The key in a saved file. It adds browsers until it is revoked.
    File,
    /// A link that the player keeps. It adds browsers until it is revoked.
    Recovery,
}

impl DeviceKind {
    const ALL: [Self; 4] = [Self::Browser, Self::Link, Self::File, Self::Recovery];

    const fn name(self) -> &'static str {
        match self {
            Self::Browser => "browser",
            Self::Link => "link",
            Self::File => "file",
            Self::Recovery => "recovery",
        }
    }
}

pub(crate) struct Device {
    pub id: String,
    pub kind: DeviceKind,
    /// None once it has been signed out.
    pub player: Option<PlayerId>,
    /// It was signed out because its player was deleted.
    pub is_deleted: bool,
    /// It first came over plain HTTP.
    pub is_plain: bool,
    /// When a browser was last used, or anything else was made.
    pub seen: Millis,
}

/// A browser, a saved file or a recovery link, as its player is shown it.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "ListedDevice"))]
pub(crate) struct Listed {
    id: String,
    #[cfg_attr(feature = "typescript", ts(type = "Exclude<DeviceKind, 'link'>"))]
    kind: String,
    label: String,
    seen: i64,
}

pub(super) fn insert(
    key: &Key,
    player: &PlayerId,
    kind: DeviceKind,
    label: &str,
    is_plain: bool,
    now: Millis,
) -> Write {
    Write::required("INSERT INTO devices VALUES ($1, $2, $3, $4, $5, $6, $7) ON CONFLICT DO NOTHING")
        .text(key.as_str())
        .text(letters::<12>())
        .text(player)
        .text(kind.name())
        .text(label)
        .number(now)
        .number(is_plain.into())
}

impl Store {
    pub(crate) async fn device(&self, key: &Key) -> Stored<Option<Device>> {
        const SQL: &str = "SELECT id, kind, player, label, plain, seen FROM devices WHERE key = $1";
        type Row = (String, String, Option<String>, String, i64, i64);
        let mut rows = read!(self, sqlx::query_as::<_, Row>(SQL).bind(key.as_str()))?;
        Ok(rows.pop().and_then(|(id, kind, player, label, plain, seen)| {
            Some(Device {
                id,
                kind: DeviceKind::ALL.into_iter().find(|known| known.name() == kind)?,
                is_deleted: player.is_none() && label == DELETED,
                player: player.map(PlayerId),
                is_plain: plain != 0,
                seen: seen as Millis,
            })
        }))
    }

    pub(crate) async fn browser(&self, key: &Key) -> Stored<Option<Device>> {
        Ok(self.device(key).await?.filter(|device| device.kind == DeviceKind::Browser))
    }

    pub(crate) async fn devices(&self, player: &PlayerId) -> Stored<Vec<Listed>> {
        const SQL: &str =
            "SELECT id, kind, label, seen FROM devices WHERE player = $1 AND kind <> 'link' ORDER BY kind, seen DESC";
        let rows = read!(self, sqlx::query_as::<_, (String, String, String, i64)>(SQL).bind(player.as_ref()))?;
        Ok(rows.into_iter().map(|(id, kind, label, seen)| Listed { id, kind, label, seen }).collect())
    }

    /// Adds a link or a file's key. A device that has been signed out since it asked gets none.
    ///
    /// Past the limit the oldest of its kind is forgotten, except a recovery link: that may be the one that was kept.
    pub(crate) async fn add_secret(
        &self,
        key: &Key,
        player: &PlayerId,
        asker: &str,
        kind: DeviceKind,
        now: Millis,
    ) -> Granted {
        const ASKER: &str = "UPDATE devices SET seen = seen WHERE player = $1 AND id = $2";
        const PRUNE: &str = "DELETE FROM devices WHERE player = $1 AND kind = $2 AND key NOT IN
            (SELECT key FROM devices WHERE player = $1 AND kind = $2 ORDER BY seen DESC LIMIT $3)";
        const ROOM: &str = "UPDATE players SET version = version WHERE id = $1
            AND (SELECT count(*) FROM devices WHERE player = $1 AND kind = $2) <= $3";
        let making_room = if kind == DeviceKind::Recovery { Write::required(ROOM) } else { Write::new(PRUNE) };
        let writes = [
            Write::finding(player),
            Write::required(ASKER).text(player).text(asker),
            making_room.text(player).text(kind.name()).number(limits::SECRETS_OF_A_KIND - 1),
            insert(key, player, kind, "", false, now),
        ];
        Ok(match self.write(writes).await? {
            None => Ok(()),
            Some(2) => Err(Fault::TooManyRecoveryLinks { limit: limits::SECRETS_OF_A_KIND }),
            Some(_) => Err(Fault::NoPlayer),
        })
    }

    pub(crate) async fn note_visit(&self, key: &Key, label: &str, now: Millis) -> Stored<()> {
        let write = Write::new("UPDATE devices SET label = $2, seen = $3 WHERE key = $1 AND player IS NOT NULL");
        self.write([write.text(key.as_str()).text(label).number(now)]).await.map(drop)
    }

    /// Forgets a browser's second secret, and says whether it did. Two tabs may each want to keep the other one.
    pub(crate) async fn forget_device(&self, spare: &Key, kept: &Key) -> Stored<bool> {
        const SQL: &str = "DELETE FROM devices WHERE key = $1 AND EXISTS (SELECT 1 FROM devices WHERE key = $2)";
        Ok(self.write_alone([Write::required(SQL).text(spare.as_str()).text(kept.as_str())]).await?.is_none())
    }

    /// The links go too, since the device may have been shown one.
    pub(crate) async fn sign_out(&self, player: &PlayerId, device: &str) -> Granted {
        const SQL: &str =
            "UPDATE devices SET player = NULL, label = '' WHERE player = $1 AND (id = $2 OR kind = 'link')";
        self.write_for(player, [Write::new(SQL).text(player).text(device)]).await
    }
}
