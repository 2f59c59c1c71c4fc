//! Reading out a player's list of games: for the home page, page by page, and as statistics.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Entry, Shelf, Store, Stored, read, signed};
use crate::{limits, secret::PlayerId, time::Millis};

/// How long a removed game can be brought back.
const RESTORABLE_FOR: Millis = 30 * 24 * 3_600_000;

/// A part of the list.
#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "ListPart"))]
pub(crate) enum Selection {
    /// Those in which others wait for the player come first.
    Unfinished,
    Finished,
    Removed,
}

/// What the home page needs. It does not grow with the number of finished games.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct Overview {
    /// All the games in which others wait for the player, and then the last played.
    games: Vec<Entry>,
    unfinished: usize,
    /// There are three games or more, which is something to lose.
    has_several: bool,
    /// Each ruleset that the player has finished, with the highest level beaten, or 0.
    played: BTreeMap<String, i64>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct Statistics {
    by_ruleset: Vec<Counts>,
    streak: i64,
    best_streak: i64,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct Counts {
    game: String,
    played: i64,
    won: i64,
    drawn: i64,
    beaten: i64,
}

type Row = (String, Option<String>, i64, String, i64);

macro_rules! entries {
    ($rest:literal) => {
        concat!(
            "SELECT table_id, origin, removed, summary, (SELECT count(*) FROM tables WHERE id = table_id)
            FROM games WHERE player = $1 AND ",
            $rest
        )
    };
}

fn entries(rows: Vec<Row>) -> Vec<Entry> {
    let entry = |(id, origin, removed, summary, tables): Row| {
        let summary = serde_json::from_str(&summary).ok()?;
        let removed_at = (removed > 0).then_some(removed as Millis);
        Some(Entry { id, origin, removed_at, invited: false, is_gone: tables == 0, summary })
    };
    rows.into_iter().filter_map(entry).collect()
}

impl Store {
    /// The latest games on a shelf, after the first `skip`.
    async fn shelf(&self, player: &PlayerId, shelf: Shelf, skip: usize, most: usize) -> Stored<Vec<Entry>> {
        const SQL: &str = entries!("removed = 0 AND shelf = $2 ORDER BY at DESC, table_id DESC LIMIT $3 OFFSET $4");
        read!(
            self,
            sqlx::query_as::<_, Row>(SQL)
                .bind(player.as_ref())
                .bind(shelf.name())
                .bind(most as i64)
                .bind(signed(skip as u64))
        )
        .map(entries)
    }

    async fn count(&self, player: &PlayerId, shelf: Shelf) -> Stored<usize> {
        const SQL: &str = "SELECT count(*) FROM games WHERE player = $1 AND removed = 0 AND shelf = $2";
        let counts = read!(self, sqlx::query_scalar::<_, i64>(SQL).bind(player.as_ref()).bind(shelf.name()))?;
        Ok(counts.iter().sum::<i64>() as usize)
    }

    /// The game that was only glanced at, if no other has been played since.
    async fn glanced(&self, player: &PlayerId) -> Stored<Option<Entry>> {
        let Some(entry) = self.shelf(player, Shelf::Glanced, 0, 1).await?.pop() else { return Ok(None) };
        const SQL: &str = "SELECT table_id FROM games WHERE player = $1 AND removed = 0 AND
            shelf IN ('awaited', 'unfinished', 'finished') AND at > $2 LIMIT 1";
        let since = signed(entry.summary.at);
        let later = read!(self, sqlx::query_scalar::<_, String>(SQL).bind(player.as_ref()).bind(since))?;
        Ok(later.is_empty().then_some(entry))
    }

    /// A page of the unfinished games, and how many there are in all.
    async fn unfinished(&self, player: &PlayerId, skip: usize, most: usize) -> Stored<(Vec<Entry>, usize)> {
        let awaited = self.count(player, Shelf::Awaited).await?;
        let glanced = self.glanced(player).await?;
        let ahead = awaited + usize::from(glanced.is_some());
        let mut games = self.shelf(player, Shelf::Awaited, skip, most).await?;
        games.extend(glanced.filter(|_| skip <= awaited && games.len() < most));
        games.extend(self.shelf(player, Shelf::Unfinished, skip.saturating_sub(ahead), most - games.len()).await?);
        Ok((games, ahead + self.count(player, Shelf::Unfinished).await?))
    }

    /// A page of a part of the list, the last played first.
    pub(crate) async fn games(
        &self,
        player: &PlayerId,
        part: Selection,
        skip: usize,
        now: Millis,
    ) -> Stored<Vec<Entry>> {
        const REMOVED: &str =
            entries!("removed > $2 AND shelf <> 'hidden' ORDER BY removed DESC, table_id LIMIT $3 OFFSET $4");
        match part {
            Selection::Unfinished => Ok(self.unfinished(player, skip, limits::BATCH).await?.0),
            Selection::Finished => self.shelf(player, Shelf::Finished, skip, limits::BATCH).await,
            Selection::Removed => read!(
                self,
                sqlx::query_as::<_, Row>(REMOVED)
                    .bind(player.as_ref())
                    .bind(signed(now.saturating_sub(RESTORABLE_FOR)))
                    .bind(limits::BATCH as i64)
                    .bind(signed(skip as u64))
            )
            .map(entries),
        }
    }

    pub(crate) async fn overview(&self, player: &PlayerId) -> Stored<Overview> {
        /// As many as the page shows before it is asked for more.
        const SHOWN: usize = 6;
        const SEVERAL: usize = 3;
        // It steps through the index from one ruleset to the next, and so reads one row for each.
        const PLAYED: &str = "WITH RECURSIVE played (name) AS (
                SELECT min(game) FROM games WHERE player = $1 AND removed = 0 AND shelf = 'finished'
                UNION ALL
                SELECT (SELECT min(game) FROM games WHERE player = $1 AND removed = 0 AND shelf = 'finished' AND game > name)
                FROM played WHERE name IS NOT NULL
            )
            SELECT name, (SELECT max(beaten) FROM games WHERE player = $1 AND removed = 0 AND shelf = 'finished' AND game = name)
            FROM played WHERE name IS NOT NULL";
        let most = self.count(player, Shelf::Awaited).await?.clamp(SHOWN, limits::BATCH);
        let (games, unfinished) = self.unfinished(player, 0, most).await?;
        let played = read!(self, sqlx::query_as::<_, (String, i64)>(PLAYED).bind(player.as_ref()))?;
        let has_several = unfinished + self.shelf(player, Shelf::Finished, 0, SEVERAL).await?.len() >= SEVERAL;
        Ok(Overview { games, unfinished, has_several, played: played.into_iter().collect() })
    }

    pub(crate) async fn statistics(&self, player: &PlayerId) -> Stored<Statistics> {
        const COUNTS: &str = "SELECT game, count(*), count(*) FILTER (WHERE tally = 'won'),
                count(*) FILTER (WHERE tally = 'drawn'), max(beaten)
            FROM games WHERE player = $1 AND removed = 0 AND shelf = 'finished' AND tally <> '' GROUP BY game";
        // The wins of one streak all have the same number of other results after them.
        const STREAKS: &str = "SELECT coalesce(max(wins) FILTER (WHERE breaks = 0), 0), coalesce(max(wins), 0) FROM (
                SELECT breaks, count(*) AS wins FROM (
                    SELECT tally, count(*) FILTER (WHERE tally <> 'won') OVER (ORDER BY at DESC, table_id DESC) AS breaks
                    FROM games WHERE player = $1 AND removed = 0 AND shelf = 'finished' AND tally <> ''
                ) AS results WHERE tally = 'won' GROUP BY breaks
            ) AS streaks";
        let rows = read!(self, sqlx::query_as::<_, (String, i64, i64, i64, i64)>(COUNTS).bind(player.as_ref()))?;
        let mut streaks = read!(self, sqlx::query_as::<_, (i64, i64)>(STREAKS).bind(player.as_ref()))?;
        let (streak, best_streak) = streaks.pop().unwrap_or_default();
        let counts = |(game, played, won, drawn, beaten)| Counts { game, played, won, drawn, beaten };
        Ok(Statistics { by_ruleset: rows.into_iter().map(counts).collect(), streak, best_streak })
    }
}
