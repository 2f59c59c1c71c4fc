//! A device hands in the items that it has changed, and learns of those that others have.

use std::collections::BTreeMap;

use axum::{
    Json,
    body::HttpBody,
    extract::State,
    response::{IntoResponse, Response},
};
use serde::Deserialize;
use serde_json::{Value, json};

use super::{admit, check_label, identity::Player};
use crate::{
    limits,
    refusal::Fault,
    routes::{Answer, Shared, extract::Body},
    store::Saving,
};

#[derive(Default, Deserialize)]
#[serde(default, expecting = "an object with `stamp` and `items`")]
pub(super) struct Changes {
    /// The stamp of the last answer.
    stamp: String,
    items: BTreeMap<String, Value>,
}

/// A device whose stamp is out of date has nothing written. It gets what it has missed, to merge with its own.
pub(super) async fn exchange(
    State(app): Shared,
    Player { id: player, .. }: Player,
    Body(Changes { stamp: known, items }): Body<Changes, { limits::LARGE_BODY }>,
) -> Answer<Response> {
    [&known].into_iter().chain(items.keys()).try_for_each(|text| check_label(text))?;
    let store = &app.store;
    let present_stamp = async || app.stored(store.stamp(&player)).await?.ok_or(Fault::NoPlayer);
    let agreed = |stamp: &str| Json(json!({"player": player, "stamp": stamp, "items": null})).into_response();
    let is_current = present_stamp().await? == known;
    if is_current && items.is_empty() {
        return Ok(agreed(&known));
    }
    admit(&app, items.len())?;
    if is_current {
        let bytes = items.iter().map(|(name, item)| limits::ROW + name.len() + item.to_string().len()).sum();
        app.limits.count_stored(bytes)?;
        match app.stored(store.save_items(&player, &known, &items)).await? {
            Saving::Done { stamp } => return Ok(agreed(&stamp)),
            Saving::Full => return Err(Fault::PLAYER_FULL.into()),
            Saving::Outrun => {}
        }
    }
    // The stamp is read first. If a write comes between, the next exchange only fetches its items again.
    let stamp = present_stamp().await?;
    let version = app.stored(store.version_at(&player, &known)).await?;
    let missed = app.stored(store.items(&player, version)).await?;
    let news = json!({"player": player, "stamp": stamp, "items": missed, "whole": version.is_none()});
    let response = Json(news).into_response();
    app.limits.count_traffic(response.size_hint().lower() as usize)?;
    Ok(response)
}
