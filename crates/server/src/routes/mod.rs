//! The routes. docs/interfaces.md describes them.

mod admission;
mod extract;
mod guard;
mod jobs;
mod kit;
mod player;
mod service;
mod socket;
mod tables;
mod typed;
#[cfg(feature = "typescript")]
mod typescript;
mod viewer;

use std::sync::Arc;

use axum::{
    Router,
    handler::Handler,
    http::HeaderMap,
    middleware,
    routing::{get, post},
};
use tower_http::compression::{CompressionLayer, Predicate, predicate::SizeAbove};

#[cfg(feature = "typescript")]
pub use self::typescript::typescript;
use crate::{
    App,
    refusal::{Fault, Refusal},
};

type AppState = axum::extract::State<Arc<App>>;
type ApiResult<T> = Result<T, Refusal>;

typed::page_routes! {
    post "/api/tables" => tables::create,
    get "/api/tables/{id}" => tables::view,
    get "/api/tables/{id}/outline" => tables::outline,
    get "/api/tables/{id}/scenes" => tables::scenes,
    get "/api/server" => service::about,
}

pub(crate) fn all(app: Arc<App>) -> Router {
    // A shorter answer fits one packet anyway, and lines of progress must not wait in a compressor.
    let is_whole = |_, _, headers: &HeaderMap, _: &_| !headers.contains_key(jobs::UNBUFFERED);
    let compression = CompressionLayer::new().compress_when(SizeAbove::new(1400).and(is_whole));
    Router::new()
        .merge(routes())
        .route("/api/tables/{id}/seats", get(tables::seats).post(tables::join))
        .route("/api/tables/{id}/tokens", post(tables::rekey))
        .route("/api/tables/{id}/moves", post(tables::play))
        .route("/api/tables/{id}/actions", post(tables::act))
        .route("/api/tables/{id}/rematch", post(tables::rematch))
        .route("/api/tables/{id}/record", get(tables::record))
        .route("/api/tables/{id}/live", get(socket::connect))
        .route("/api/tables/{id}/jobs/{name}", post(jobs::at_table).layer(compression.clone()))
        .merge(player::routes())
        .route("/api/jobs/{name}", post(jobs::alone).layer(compression.clone()))
        .route("/api/kit", get(kit::from_query).post(kit::from_body))
        .route("/health", get(service::health))
        .route("/metrics", get(service::metrics))
        .fallback(service::page.layer(compression))
        .method_not_allowed_fallback(async || Refusal::from(Fault::WrongMethod))
        .layer(middleware::from_fn_with_state(app.clone(), admission::pass))
        .with_state(app)
}
