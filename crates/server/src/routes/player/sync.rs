//! A visit: the browser becomes a player if it is none, hands in what it has changed, and learns what others have.

use std::collections::BTreeMap;

use axum::{
    Json,
    body::HttpBody,
    extract::State,
    http::header,
    response::{IntoResponse, Response},
};
use serde::Deserialize;
use serde_json::{Value, json};

use super::{Cookie, admit, check_label};
use crate::{
    App, limits,
    refusal::Fault,
    routes::{Answer, Shared, extract::Body},
    secret::{PlayerId, Token},
    store::{Device, DeviceKind, Saving},
    time::{self, Millis},
};

/// A device's last visit is kept no closer than this, to spare the disk.
const HOUR: Millis = 3_600_000;

#[derive(Default, Deserialize)]
#[serde(default, expecting = "an object with `stamp` and `items`")]
pub(super) struct Visit {
    /// What the list of devices calls this one.
    label: String,
    /// The stamp of the last answer.
    stamp: String,
    items: BTreeMap<String, Value>,
    /// The browser was signed out, has forgotten what it held, and starts afresh.
    afresh: bool,
}

pub(super) async fn exchange(
    State(app): Shared,
    cookie: Cookie,
    Body(visit): Body<Visit, { limits::LARGE_BODY }>,
) -> Answer<Response> {
    [&visit.label, &visit.stamp].into_iter().chain(visit.items.keys()).try_for_each(|text| check_label(text))?;
    let answer = |secret: &Token, body: Value| {
        Answer::Ok(([(header::SET_COOKIE, cookie.holding(secret))], Json(body)).into_response())
    };
    // Nothing is stored until the cookie comes back, so a browser that refuses it leaves no player behind.
    let Some(secret) = &cookie.secret else { return answer(&Token::random(), json!({"player": null})) };
    match device(&app, secret, &visit.label).await?.player {
        Some(player) => {
            let response: Response = answer(secret, news(&app, &player, &visit).await?)?;
            // Only an answer that follows no write is long.
            app.limits.count_traffic(response.size_hint().lower() as usize)?;
            Ok(response)
        }
        None if visit.afresh => answer(&Token::random(), json!({"player": null})),
        None => Ok(Json(json!({"player": null, "signed_out": true})).into_response()),
    }
}

/// An unknown secret is kept and gets a new player: the database may be an older copy, and the real one come back.
async fn device(app: &App, secret: &Token, label: &str) -> Result<Device, Fault> {
    let (key, now) = (secret.key(), time::now());
    let Some(device) = app.stored(app.store.device(&key, DeviceKind::Browser)).await? else {
        app.limits.new_players.take().map_err(Fault::too_fast)?;
        app.stored(app.store.create_player(&key, label, now)).await?;
        return app.stored(app.store.device(&key, DeviceKind::Browser)).await?.ok_or(Fault::StorageFailed);
    };
    if device.player.is_some() && now.abs_diff(device.seen) > HOUR {
        app.stored(app.store.note_visit(&key, label, now)).await?;
    }
    Ok(device)
}

/// A browser whose stamp is out of date has nothing written, and gets all the items to merge with its own.
async fn news(app: &App, player: &PlayerId, visit: &Visit) -> Answer<Value> {
    let (store, mut stamp) = (&app.store, app.stored(app.store.stamp(player)).await?);
    let mut is_current = stamp == visit.stamp;
    if !is_current || !visit.items.is_empty() {
        admit(app, visit.items.len())?;
    }
    if is_current && !visit.items.is_empty() {
        app.limits.count_stored(
            visit.items.iter().map(|(name, item)| limits::ROW + name.len() + item.to_string().len()).sum(),
        )?;
        match app.stored(store.save_items(player, &stamp, &visit.items)).await? {
            Saving::Done { stamp: new } => stamp = new,
            Saving::Outrun => (stamp, is_current) = (app.stored(store.stamp(player)).await?, false),
            Saving::Full => return Err(Fault::PLAYER_FULL.into()),
        }
    }
    // The stamp was read first. If a write comes between, the next visit only fetches the items again.
    let items = if is_current { None } else { Some(app.stored(store.items(player)).await?) };
    Ok(json!({"player": player, "stamp": stamp, "items": items, "unlisted": app.stored(store.unlisted(player)).await?}))
}
