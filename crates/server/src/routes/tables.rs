//! Making tables, sitting down at them, acting and looking.

use std::{sync::Arc, time::Instant};

use axum::{
    Extension, Json,
    body::Bytes,
    extract::{Query, State, rejection::QueryRejection},
    http::{StatusCode, header},
    response::{IntoResponse, Response},
};
use quadradomino_rules::{Record, Seats};
use quadradomino_table::{Command, Event, Moment, Order, Outline, Table, TableError};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{
    Answer, Shared,
    extract::{Bearer, Body},
};
use crate::{
    App,
    limits::{self, Client},
    refusal::{Fault, Refusal},
    room::{self, Room},
    secret::{self, Key, TableId, Token},
    time,
};

#[derive(Deserialize)]
#[serde(expecting = "an object with `seat` and `name`")]
pub(super) struct Joining {
    seat: usize,
    #[serde(default)]
    name: String,
}

#[derive(Deserialize)]
#[serde(expecting = "an object with `ply` and `move`")]
pub(super) struct Moving {
    ply: usize,
    r#move: String,
    takebacks: Option<usize>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "an object")]
pub(super) struct Again {
    #[serde(default)]
    same_deal: bool,
}

#[derive(Deserialize)]
pub(super) struct Plies {
    #[serde(default)]
    from: usize,
    to: Option<usize>,
}

#[derive(Serialize)]
pub(super) struct Ticket {
    token: Token,
    seats: Seats,
}

pub(super) async fn create(
    State(app): Shared,
    Extension(client): Extension<Client>,
    Body(order): Body<Order, { limits::LARGE_BODY }>,
) -> Answer<Response> {
    app.limits.new_tables.take(client, Instant::now()).map_err(Fault::too_fast)?;
    let set_up = move || Table::new(order.into_setup(secret::entropy(), Moment::at(time::now()))?);
    let table = app.compute.brief.run(set_up).await??;
    let is_exhibition = table.bot_turn().is_some_and(|turn| !turn.is_awaited());
    if is_exhibition && app.compute.exhibitions.load() >= app.limits.exhibitions {
        return Err(Fault::ServerBusy.into());
    }
    let id = TableId::random();
    room::create(&app, &id, table).await?;
    Ok(created(id.as_str()))
}

fn created(id: &str) -> Response {
    (StatusCode::CREATED, Json(json!({"id": id}))).into_response()
}

fn json_response(text: impl Into<Bytes>) -> Response {
    ([(header::CONTENT_TYPE, "application/json")], text.into()).into_response()
}

pub(super) async fn view(State(app): Shared, id: TableId, bearer: Option<Bearer>) -> Answer<Response> {
    let room = room::open(&app, &id).await?;
    if let Some(Bearer(key)) = bearer {
        room.polled_by(key).await;
    }
    Ok(json_response(room.view().await?))
}

pub(super) async fn seats(State(app): Shared, id: TableId, Bearer(key): Bearer) -> Answer<Json<Value>> {
    let seats = room::open(&app, &id).await?.read(|table, _| table.seats_of(key.as_str())).await?;
    Ok(Json(json!({"seats": seats})))
}

pub(super) async fn join(State(app): Shared, id: TableId, Body(joining): Body<Joining>) -> Answer<Json<Ticket>> {
    let room = room::open(&app, &id).await?;
    issue(room, move |table, key, now| table.join(joining.seat, &joining.name, key, now)).await
}

pub(super) async fn rekey(State(app): Shared, id: TableId, Bearer(old): Bearer) -> Answer<Json<Ticket>> {
    issue(room::open(&app, &id).await?, move |table, key, now| table.rekey(old.as_str(), key, now)).await
}

/// Makes a token, and hands it over once the event that gives it seats is stored.
async fn issue(
    room: Arc<Room>,
    grant: impl Fn(&Table, &str, Moment) -> Result<Event, TableError> + Send + 'static,
) -> Answer<Json<Ticket>> {
    let token = Token::random();
    let key = token.key();
    let granted = room.change(move |table, now| {
        let (event, mut after) = (grant(table, key.as_str(), now)?, table.clone());
        after.apply(&event)?;
        Ok((event, after.seats_of(key.as_str())))
    });
    Ok(Json(Ticket { token, seats: granted.await?.1 }))
}

pub(super) async fn play(State(app): Shared, id: TableId, Bearer(key): Bearer, body: Body<Moving>) -> Answer<Response> {
    let Body(Moving { ply, r#move: written, takebacks }) = body;
    command(&app, &id, key, Command::Move { ply, written, takebacks }).await
}

pub(super) async fn act(State(app): Shared, id: TableId, Bearer(key): Bearer, body: Body<Command>) -> Answer<Response> {
    command(&app, &id, key, body.0).await
}

async fn command(app: &Arc<App>, id: &TableId, key: Key, command: Command) -> Answer<Response> {
    let room = room::open(app, id).await?;
    let (view, ()) = room.change(move |table, now| Ok((table.decide(key.as_str(), command.clone(), now)?, ()))).await?;
    Ok(json_response(view))
}

/// Everyone who asks gets the same new table, even if they ask at once.
pub(super) async fn rematch(
    State(app): Shared,
    Extension(client): Extension<Client>,
    id: TableId,
    Bearer(key): Bearer,
    Body(Again { same_deal }): Body<Again>,
) -> Answer<Response> {
    let (room, next) = (room::open(&app, &id).await?, TableId::random());
    let (entropy, name) = ((!same_deal).then(secret::entropy), next.clone());
    let decide = move |table: &Table, now| table.rematch(key.as_str(), name.as_str(), entropy, now);
    let made = async {
        let (setup, _) = room.read(&decide).await??;
        app.limits.new_tables.take(client, Instant::now()).map_err(Fault::too_fast)?;
        // The new table comes first, so that the old one never points at nothing.
        room::create(&app, &next, Table::new(setup)?).await?;
        room.clone().change(move |table, now| Ok((decide(table, now)?.1, ()))).await
    };
    match made.await {
        Ok(_) => Ok(created(next.as_str())),
        Err(refusal) if refusal.body["why"]["reason"] == "rematch-made" => {
            Ok(room.read(|table, _| table.rematch_made().map(created)).await?.ok_or(refusal)?)
        }
        Err(refusal) => Err(refusal),
    }
}

pub(super) async fn outline(State(app): Shared, id: TableId) -> Answer<Json<Outline>> {
    Ok(Json(room::open(&app, &id).await?.read(|table, _| table.outline()).await?))
}

pub(super) async fn scenes(
    State(app): Shared,
    id: TableId,
    plies: Result<Query<Plies>, QueryRejection>,
) -> Answer<Response> {
    let Query(Plies { from, to }) = plies.map_err(Refusal::bad_request)?;
    let table = room::open(&app, &id).await?.read(|table, _| table.clone()).await?;
    Ok(app.compute.brief.run(move || Json(table.scenes(from, to.unwrap_or(usize::MAX))).into_response()).await?)
}

pub(super) async fn record(State(app): Shared, id: TableId) -> Answer<Json<Record>> {
    Ok(Json(room::open(&app, &id).await?.read(|table, _| table.record()).await??))
}
