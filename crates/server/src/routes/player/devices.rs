//! Adding devices, signing them out, and deleting a player.

use axum::{Json, extract::State};
use quadradomino_table::Command;
use serde::Deserialize;
use serde_json::{Value, json};

use super::{admit, check_label, cookie::Player};
use crate::{
    App, limits, live_table,
    refusal::Fault,
    routes::{
        Answer, Shared,
        extract::{Body, Since},
        tables::command,
    },
    secret::{Key, PlayerId, Token},
    store::DeviceKind,
    time,
};

#[derive(Deserialize)]
#[serde(expecting = "an object with `code`")]
pub(super) struct Link {
    code: String,
}

#[derive(Deserialize)]
#[serde(expecting = "an object with `device`")]
pub(super) struct Leaving {
    device: String,
}

pub(super) async fn list(State(app): Shared, player: Player) -> Answer<Json<Value>> {
    Ok(Json(json!({"devices": app.stored(app.store.devices(&player.id)).await?, "current": player.device})))
}

pub(super) async fn make_link(State(app): Shared, player: Player) -> Answer<Json<Value>> {
    Ok(Json(json!({"code": make_secret(&app, &player.id, DeviceKind::Link).await?})))
}

pub(super) async fn make_secret(app: &App, player: &PlayerId, kind: DeviceKind) -> Answer<Token> {
    admit(app, 1)?;
    let secret = Token::random();
    app.stored(app.store.add_secret(&secret.key(), player, kind, time::now())).await?;
    Ok(secret)
}

/// Whose link it is, if it can be used or its user has used it already.
async fn maker(app: &App, link: &Key, user: &PlayerId) -> Result<PlayerId, Fault> {
    let link = app.stored(app.store.device(link, DeviceKind::Link)).await?.ok_or(Fault::LinkSpent)?;
    let is_fresh = u128::from(time::now().saturating_sub(link.seen)) < limits::LINK_LASTS.as_millis();
    link.player.filter(|maker| is_fresh || maker == user).ok_or(Fault::LinkSpent)
}

pub(super) async fn check_link(State(app): Shared, player: Player, Body(link): Body<Link>) -> Answer<Json<Value>> {
    let maker = maker(&app, &Key::of(&link.code), &player.id).await?;
    let name = app.stored(app.store.item(&maker, "name")).await?;
    Ok(Json(json!({"own": maker == player.id, "name": name["value"].as_str()})))
}

pub(super) async fn add(State(app): Shared, player: Player, Body(link): Body<Link>) -> Answer<Json<Value>> {
    let key = Key::of(&link.code);
    let maker = maker(&app, &key, &player.id).await?;
    if maker != player.id {
        app.stored(app.store.merge(&key, &player.id, &maker)).await??;
    }
    Ok(Json(json!({})))
}

pub(super) async fn sign_out(State(app): Shared, player: Player, Body(leaving): Body<Leaving>) -> Answer<Json<Value>> {
    check_label(&leaving.device)?;
    app.stored(app.store.sign_out(&player.id, &leaving.device)).await?;
    Ok(Json(json!({})))
}

/// Games with other people are theirs too, and stay. The player resigns those that are going on, so that nobody waits.
pub(super) async fn delete_player(State(app): Shared, player: Player) -> Answer<Json<Value>> {
    for id in app.stored(app.store.shared_tables(&player.id)).await? {
        if live_table::load(&app, &id).await.is_ok_and(|table| !table.is_over()) {
            let (own, others): (Vec<_>, Vec<_>) =
                app.stored(app.store.holders(&id)).await?.into_iter().partition(|(holder, _)| *holder == player.id);
            // A seat that has gone on to a new player, by a saved file, is still being played.
            for (_, key) in own.into_iter().filter(|(_, key)| others.iter().all(|(_, other)| other != key)) {
                // It is refused to someone who was only invited, or is out of the game.
                let _ = command(&app, &id, key, Command::Resign, Since::default()).await;
            }
        }
    }
    app.stored(app.store.delete_player(&player.id)).await?.iter().for_each(|id| app.live_tables.forget(id));
    Ok(Json(json!({})))
}
