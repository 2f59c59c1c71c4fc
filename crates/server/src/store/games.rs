//! Writing the rows of a player's list of games. `game_list` decides what they say, and `lists` reads them out.

use quadradomino_table::{Summary, Tally};
use serde::{Deserialize, Serialize};

use super::{Granted, Store, Stored, Write, read};
use crate::{limits, secret::PlayerId, time::Millis};

/// Where in the list a game stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Shelf {
    /// Other people wait for the player.
    Awaited,
    Unfinished,
    /// Nothing was chosen in it, so it is listed only until the next game.
    Glanced,
    Finished,
    /// The player has no seat there, and is not invited to one.
    Hidden,
}

impl Shelf {
    const ALL: [Self; 5] = [Self::Awaited, Self::Unfinished, Self::Glanced, Self::Finished, Self::Hidden];

    fn of(summary: &Summary) -> Self {
        match () {
            () if summary.is_finished() => Self::Finished,
            () if summary.is_awaited() => Self::Awaited,
            () if summary.begun => Self::Unfinished,
            () => Self::Glanced,
        }
    }

    pub(super) const fn name(self) -> &'static str {
        match self {
            Self::Awaited => "awaited",
            Self::Unfinished => "unfinished",
            Self::Glanced => "glanced",
            Self::Finished => "finished",
            Self::Hidden => "hidden",
        }
    }
}

/// A game as the page is given it, and as saved files and older pages hand it in. Its JSON is a stored format.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct Entry {
    pub id: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub origin: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub removed_at: Option<Millis>,
    /// An older page's mark on a table to which its player was invited.
    #[serde(default, skip_serializing)]
    #[cfg_attr(feature = "typescript", ts(skip))]
    pub invited: bool,
    /// Only the summary is left of the game.
    #[serde(skip_deserializing, skip_serializing_if = "std::ops::Not::not")]
    #[cfg_attr(feature = "typescript", ts(as = "Option<bool>", optional))]
    pub is_gone: bool,
    #[serde(flatten)]
    pub summary: Summary,
}

impl Entry {
    /// Whether it is of a sensible size, and either database can hold it.
    pub(crate) fn is_sound(&self) -> bool {
        let mut names = [Some(&self.id), self.origin.as_ref(), self.summary.game.as_ref()].into_iter().flatten();
        names.all(|name| name.len() <= limits::LABEL && !name.contains(char::is_control))
            && serde_json::json!(self.summary).to_string().len() <= limits::SUMMARY
    }
}

/// One row, which the migration that made its table describes.
#[derive(Clone)]
pub(crate) struct Listing {
    pub player: PlayerId,
    pub table: String,
    pub is_invited: bool,
    pub removed: Millis,
    pub edits: i64,
    pub events: Option<i64>,
    pub shelf: Shelf,
    pub at: Millis,
    pub summary: Option<Summary>,
}

type Row = (String, String, i64, i64, i64, Option<i64>, String, i64, String, i64);

macro_rules! listings {
    ($condition:literal) => {
        concat!(
            "SELECT * FROM (SELECT player, table_id, invited, removed, edits, events, shelf, at, summary,
                (SELECT coalesce(max(seq) + 1, 0) FROM events WHERE events.table_id = games.table_id) AS stored
            FROM games WHERE events IS NOT NULL AND ",
            $condition
        )
    };
}

/// Stands for a null among the numbers of a statement.
const FINAL: i64 = -2;

impl Listing {
    fn from_row((player, table, invited, removed, edits, events, shelf, at, summary, _): Row) -> Self {
        Self {
            player: PlayerId(player),
            table,
            is_invited: invited != 0,
            removed: removed as Millis,
            edits,
            events,
            shelf: Shelf::ALL.into_iter().find(|known| known.name() == shelf).unwrap_or(Shelf::Hidden),
            at: at as Millis,
            summary: serde_json::from_str(&summary).ok(),
        }
    }

    pub(crate) fn showing(self, summary: Summary) -> Self {
        Self { shelf: Shelf::of(&summary), at: summary.at, summary: Some(summary), ..self }
    }
}

/// Binds `$3` to `$10` of a statement that stores a summary.
fn with_summary(write: Write, removed: Millis, events: Option<i64>, shelf: Shelf, summary: Option<&Summary>) -> Write {
    let (tally, beaten) = match summary.and_then(Summary::tally) {
        Some(Tally::Won { beaten }) => ("won", beaten),
        Some(Tally::Drawn) => ("drawn", None),
        Some(Tally::Lost) => ("lost", None),
        None => ("", None),
    };
    write
        .number(removed)
        .signed(events.unwrap_or(FINAL))
        .text(shelf.name())
        .number(summary.map_or(0, |summary| summary.at))
        .text(summary.and_then(|summary| summary.game.as_deref()).unwrap_or_default())
        .text(tally)
        .number(beaten.unwrap_or(0).into())
        .text(summary.map(|summary| serde_json::json!(summary).to_string()).unwrap_or_default())
}

/// Fails the transaction if the table would be one too many for the player.
pub(super) fn room_for(player: &PlayerId, table: &str) -> Write {
    const SQL: &str = "UPDATE players SET version = version WHERE id = $1 AND
        (SELECT count(*) FROM games WHERE player = $1 AND table_id <> $2) < $3";
    Write::required(SQL).text(player).text(table).number(limits::PLAYER_TABLES)
}

fn removal(player: &PlayerId, table: &str, time: Millis) -> Write {
    const SQL: &str = "UPDATE games SET removed = $3, edits = edits + 1 WHERE player = $1 AND table_id = $2";
    Write::new(SQL).text(player).text(table).number(time)
}

/// Of several copies of one game, which two devices or two files have brought, leaves the one played last in the list.
pub(super) fn removing_copies(player: &PlayerId, now: Millis) -> Write {
    const SQL: &str = "UPDATE games SET removed = $2, edits = edits + 1
        WHERE player = $1 AND removed = 0 AND table_id IN (
            SELECT table_id FROM (
                SELECT table_id, row_number() OVER (PARTITION BY coalesce(origin, table_id)
                    ORDER BY EXISTS (SELECT 1 FROM tables WHERE id = table_id) DESC, at DESC, table_id) AS place
                FROM games WHERE player = $1 AND removed = 0 AND shelf <> 'hidden' AND coalesce(origin, table_id) IN
                    (SELECT origin FROM games WHERE player = $1 AND origin IS NOT NULL)
            ) AS copies WHERE place > 1)";
    Write::new(SQL).text(player).number(now)
}

/// An entry is believed only where no table has spoken yet, and one for an unfinished game only until then.
fn adding(player: &PlayerId, entry: &Entry) -> [Write; 2] {
    const PUT: &str =
        "INSERT INTO games (player, table_id, removed, events, shelf, at, game, tally, beaten, summary, invited)
        VALUES ($1, $2, $3, nullif($4, -2), $5, $6, $7, $8, $9, $10, $11)
        ON CONFLICT (player, table_id) DO UPDATE SET removed = $3, events = nullif($4, -2), shelf = $5, at = $6,
            game = $7, tally = $8, beaten = $9, summary = $10, invited = $11, edits = games.edits + 1
        WHERE games.summary = '' AND games.invited = 0";
    const DESCEND: &str = "UPDATE games SET origin = $3 WHERE player = $1 AND table_id = $2 AND $3 <> ''";
    let summary = &entry.summary;
    let events = (!summary.is_finished()).then_some(-1);
    let row = |sql| Write::new(sql).text(player).text(&entry.id);
    let put = with_summary(row(PUT), entry.removed_at.unwrap_or(0), events, Shelf::of(summary), Some(summary));
    [put.number(entry.invited.into()), row(DESCEND).text(entry.origin.as_deref().unwrap_or_default())]
}

impl Store {
    /// The player's rows that have not seen all of their tables, each with the number of events there.
    pub(crate) async fn listings_behind(&self, player: &PlayerId) -> Stored<Vec<(Listing, i64)>> {
        const SQL: &str = listings!("player = $1) AS listed WHERE events <> stored ORDER BY at DESC");
        let rows = read!(self, sqlx::query_as::<_, Row>(SQL).bind(player.as_ref()))?;
        Ok(rows.into_iter().map(|row @ (.., stored)| (Listing::from_row(row), stored)).collect())
    }

    pub(crate) async fn unfinished_listings_of(&self, table: &str) -> Stored<Vec<Listing>> {
        const SQL: &str = listings!("table_id = $1) AS listed");
        Ok(read!(self, sqlx::query_as::<_, Row>(SQL).bind(table))?.into_iter().map(Listing::from_row).collect())
    }

    /// Stores each of the rows, unless it has been written since it was read.
    pub(crate) async fn update_listings(&self, listings: &[Listing]) -> Stored<()> {
        const SQL: &str = "UPDATE games SET removed = $3, events = nullif($4, -2), shelf = $5, at = $6, game = $7,
            tally = $8, beaten = $9, summary = $10, edits = edits + 1 WHERE player = $1 AND table_id = $2 AND edits = $11";
        for own in listings.chunk_by(|one, other| one.player == other.player) {
            let write = |listing: &Listing| {
                let row = Write::new(SQL).text(&listing.player).text(&listing.table);
                with_summary(row, listing.removed, listing.events, listing.shelf, listing.summary.as_ref())
                    .signed(listing.edits)
            };
            // The rows of a player who has been merged meanwhile are read again for the new one.
            let _ = self.write_for(&own[0].player, own.iter().map(write).collect::<Vec<_>>()).await?;
        }
        Ok(())
    }

    /// With `restores`, any of them that the player had removed comes back.
    pub(crate) async fn add_entries(
        &self,
        player: &PlayerId,
        entries: &[Entry],
        restores: bool,
        now: Millis,
    ) -> Granted {
        let Some(last) = entries.last() else { return Ok(Ok(())) };
        let mut writes: Vec<Write> = entries.iter().flat_map(|entry| adding(player, entry)).collect();
        writes.extend(entries.iter().filter(|_| restores).map(|entry| removal(player, &entry.id, 0)));
        writes.push(room_for(player, &last.id));
        writes.extend(entries.iter().any(|entry| entry.origin.is_some()).then(|| removing_copies(player, now)));
        self.write_for(player, writes).await
    }

    /// Takes a game off the list at that time, or with 0 brings it back.
    pub(crate) async fn set_removed(&self, player: &PlayerId, table: &str, time: Millis) -> Granted {
        self.write_for(player, [removal(player, table, time)]).await
    }

    /// The last step of the upgrade to schema 4, which SQL cannot make. It can be cut short and taken up again.
    pub(super) async fn take_in_old_entries(&self) -> Stored<()> {
        #[derive(Deserialize)]
        struct Item {
            value: Entry,
        }
        const NEXT: &str = "SELECT player, name, body FROM old_entries ORDER BY player, name LIMIT 200";
        const DONE: &str = "DELETE FROM old_entries WHERE player = $1 AND name = $2";
        let mut with_copies = std::collections::HashSet::new();
        loop {
            let rows = read!(self, sqlx::query_as::<_, (String, String, String)>(NEXT))?;
            if rows.is_empty() {
                break;
            }
            let mut writes = Vec::new();
            for (player, name, body) in rows {
                let player = PlayerId(player);
                if let Some(Item { value }) =
                    serde_json::from_str(&body).ok().filter(|item: &Item| item.value.is_sound())
                {
                    writes.extend(adding(&player, &value));
                    with_copies.extend(value.origin.map(|_| player.clone()));
                }
                writes.push(Write::new(DONE).text(&player).text(name));
            }
            self.write_alone(writes).await?;
        }
        for player in with_copies {
            self.write_alone([removing_copies(&player, crate::time::now())]).await?;
        }
        Ok(())
    }
}
