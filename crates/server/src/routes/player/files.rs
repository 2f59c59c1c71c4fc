//! The server's part in saving all that a player has to a file, and in opening one.

use axum::{Json, extract::State};
use quadradomino_rules::Signal;
use quadradomino_table::{Moment, SavedGame};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{admit, identity::Player};
use crate::{
    App, limits, live_table,
    refusal::Fault,
    routes::{ApiResult, AppState, extract::Body},
    seating,
    secret::{self, PlayerId, TableId},
    time,
};

#[derive(Deserialize)]
#[serde(expecting = "an object with `games`")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(super) struct Opening {
    games: Vec<FiledGame>,
}

/// A game in a saved file.
#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct FiledGame {
    /// Its table where it was saved.
    id: String,
    /// Kept as JSON, so that one damaged game does not keep out the others.
    #[serde(default)]
    #[cfg_attr(feature = "typescript", ts(type = "unknown"))]
    game: Value,
}

/// The game at each of some tables, or null for one that cannot travel.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(type = "Array<unknown>"))]
pub(super) struct SavedGames(Vec<Option<SavedGame>>);

pub(super) async fn save(
    State(app): AppState,
    player: Player,
    Body(ids): Body<Vec<String>>,
) -> ApiResult<Json<SavedGames>> {
    admit(&app, ids.len())?;
    let mut games = Vec::new();
    for id in ids {
        games.push(saved_game(&app, &player.id, &id).await?);
    }
    Ok(Json(SavedGames(games)))
}

async fn saved_game(app: &App, player: &PlayerId, id: &str) -> Result<Option<SavedGame>, Fault> {
    let Some(id) = TableId::parse(id) else { return Ok(None) };
    let keys = app.stored(app.store.keys(player, &id)).await?;
    match live_table::load(app, &id).await {
        Ok(table) => Ok(table.save(seating::seats_of(&table, &keys), u64::from_le_bytes(secret::entropy()))),
        Err(Fault::NoSuchTable | Fault::UnreadableTable) => Ok(None),
        Err(fault) => Err(fault),
    }
}

/// The table at which the player now has each game, or null.
pub(super) async fn open(
    State(app): AppState,
    player: Player,
    Body(opening): Body<Opening, { limits::LARGE_BODY }>,
) -> ApiResult<Json<Vec<Option<TableId>>>> {
    admit(&app, opening.games.len())?;
    app.limits.new_tables.take().map_err(Fault::too_fast)?;
    let mut tables = Vec::new();
    for entry in opening.games {
        tables.push(match original(&app, &player.id, &entry.id).await? {
            Some(id) => Some(id),
            None => copy(&app, &player.id, entry).await?,
        });
    }
    Ok(Json(tables))
}

/// The game's own table, if it is here and the player has a key to it.
async fn original(app: &App, player: &PlayerId, id: &str) -> Result<Option<TableId>, Fault> {
    let Some(id) = TableId::parse(id) else { return Ok(None) };
    Ok((!app.stored(app.store.keys(player, &id)).await?.is_empty()).then_some(id))
}

async fn copy(app: &App, player: &PlayerId, FiledGame { id, game }: FiledGame) -> Result<Option<TableId>, Fault> {
    let id = TableId::derived(&json!([player, id, game]).to_string());
    let key = player.key_at(&id);
    let own = key.clone();
    let restore = move |signal: Signal| {
        SavedGame::deserialize(game).ok()?.restore(own.as_str(), Moment::at(time::now()).heeding(signal)).ok()
    };
    let Some(table) = app.compute.brief.run(restore).await? else { return Ok(None) };
    if app.stored(app.store.setup(&id)).await?.is_none() {
        live_table::store(app, &id, &table).await?;
    }
    // Its other seats, if it has any, are only names.
    app.stored(app.store.hold(player, &id, &key, true)).await??;
    Ok(Some(id))
}
