//! Making tables, sitting down at them, acting and looking.

use std::sync::Arc;

use axum::{
    Json,
    body::Bytes,
    extract::{Query, State, rejection::QueryRejection},
    http::{StatusCode, header},
    response::{IntoResponse, Response},
};
use quadradomino_rules::{Seats, Signal};
use quadradomino_table::{Again, Command, Moment, Order, Outline, Scene, Table, View};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{
    ApiResult, AppState,
    extract::{Bearer, Body, Since},
    typed::Typed,
    viewer::Viewer,
};
use crate::{
    App, limits, live_table,
    refusal::{Fault, Refusal},
    seating,
    secret::{self, Key, TableId, Token},
    time,
};

#[derive(Deserialize)]
#[serde(expecting = "an object with `seat` and `name`")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
pub(super) struct Joining {
    pub seat: usize,
    #[serde(default)]
    pub name: String,
    token: Option<String>,
}

#[derive(Deserialize)]
pub(super) struct Rekeying {
    token: Option<String>,
}

#[derive(Deserialize)]
#[serde(expecting = "an object with `ply` and `move`")]
pub(super) struct Moving {
    ply: usize,
    r#move: String,
    takebacks: Option<usize>,
}

#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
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

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(super) struct NewTable {
    id: String,
}

pub(super) async fn create(
    State(app): AppState,
    Body(order): Body<Order, { limits::LARGE_BODY }>,
) -> ApiResult<Typed<NewTable>> {
    app.limits.new_tables.take().map_err(Fault::too_fast)?;
    let set_up = move |signal: Signal| {
        Table::new(order.into_setup(secret::entropy(), Moment::at(time::now()).heeding(signal))?, signal)
    };
    let table = app.compute.brief.run(set_up).await??;
    let is_exhibition = table.bot_turn().is_some_and(|turn| !turn.is_awaited());
    if is_exhibition && app.compute.exhibitions.load() >= app.limits.exhibitions {
        return Err(Fault::ServerBusy.into());
    }
    let id = TableId::random();
    live_table::create(&app, &id, table).await?;
    Ok(created(id.as_str()))
}

pub(super) fn created(id: &str) -> Typed<NewTable> {
    Typed::written((StatusCode::CREATED, Json(NewTable { id: id.to_owned() })))
}

fn json_response(text: impl Into<Bytes>) -> Response {
    ([(header::CONTENT_TYPE, "application/json")], text.into()).into_response()
}

pub(super) async fn view(
    State(app): AppState,
    id: TableId,
    viewer: Viewer,
    Since { since }: Since,
) -> ApiResult<Typed<View>> {
    let live = live_table::open(&app, &id).await?;
    if let Some(key) = viewer.token.clone() {
        live.polled_by(key).await;
    }
    let (table, seats, now) = viewer.snapshot(&app, &live).await?;
    let text = app.work_on(&table, move |table| live_table::view_json(table, seats, now, since)).await?;
    Ok(Typed::written(json_response(text)))
}

pub(super) async fn seats(State(app): AppState, id: TableId, Bearer(key): Bearer) -> ApiResult<Json<Value>> {
    let seats = live_table::open(&app, &id).await?.read(|table, _| table.seats_of(key.as_str())).await?;
    Ok(Json(json!({"seats": seats})))
}

pub(super) async fn join(State(app): AppState, id: TableId, Body(joining): Body<Joining>) -> ApiResult<Json<Ticket>> {
    let token = new_token(joining.token)?;
    Ok(Json(Ticket { seats: seating::join(&app, &id, joining.seat, joining.name, &token.key()).await?, token }))
}

/// Any other body is ignored.
pub(super) async fn rekey(
    State(app): AppState,
    id: TableId,
    Bearer(old): Bearer,
    body: ApiResult<Body<Rekeying>>,
) -> ApiResult<Json<Ticket>> {
    let token = new_token(body.ok().and_then(|Body(asked)| asked.token))?;
    Ok(Json(Ticket { seats: seating::rekey(&app, &id, &old, &token.key()).await?, token }))
}

fn new_token(chosen: Option<String>) -> Result<Token, Fault> {
    chosen.map_or_else(|| Some(Token::random()), Token::chosen).ok_or(Fault::WeakToken)
}

pub(super) async fn play(
    State(app): AppState,
    id: TableId,
    Bearer(key): Bearer,
    since: Since,
    body: Body<Moving>,
) -> ApiResult<Response> {
    let Body(Moving { ply, r#move: written, takebacks }) = body;
    command(&app, &id, key, Command::Move { ply, written, takebacks }, since).await
}

pub(super) async fn act(
    State(app): AppState,
    id: TableId,
    Bearer(key): Bearer,
    since: Since,
    body: Body<Command>,
) -> ApiResult<Response> {
    command(&app, &id, key, body.0, since).await
}

pub(super) async fn command(
    app: &Arc<App>,
    id: &TableId,
    key: Key,
    command: Command,
    Since { since }: Since,
) -> ApiResult<Response> {
    let live = live_table::open(app, id).await?;
    let own = key.clone();
    let (views, ()) =
        live.change(move |table, now| Ok((table.decide(own.as_str(), command.clone(), now)?, ()))).await?;
    Ok(json_response(views.seen_with(app, &[key], since).await?))
}

pub(super) async fn rematch(
    State(app): AppState,
    id: TableId,
    Bearer(key): Bearer,
    Body(asked): Body<Again>,
) -> ApiResult<Typed<NewTable>> {
    Ok(created(seating::rematch(&app, &id, key, asked).await?.as_str()))
}

pub(super) async fn outline(State(app): AppState, id: TableId) -> ApiResult<Json<Outline>> {
    Ok(Json(live_table::open(&app, &id).await?.read(|table, _| table.outline()).await?))
}

pub(super) async fn scenes(
    State(app): AppState,
    id: TableId,
    viewer: Viewer,
    plies: Result<Query<Plies>, QueryRejection>,
) -> ApiResult<Typed<Vec<Scene>>> {
    let Query(Plies { from, to }) = plies.map_err(Refusal::bad_request)?;
    let (table, seats, _) = viewer.snapshot(&app, &live_table::open(&app, &id).await?).await?;
    let scenes = move |signal: Signal| {
        Typed::json(&signal.collect(table.scenes(seats, from, to.unwrap_or(usize::MAX))).unwrap_or_default())
    };
    Ok(app.compute.brief.run(scenes).await?)
}

pub(super) async fn record(State(app): AppState, id: TableId) -> ApiResult<Response> {
    let (table, _) = live_table::open(&app, &id).await?.snapshot().await?;
    Ok(app.work_on(&table, |table| table.record().map(|record| Json(record).into_response())).await??)
}
