//! The page's routes for the player of the device that it runs on.

mod cookies;
mod devices;
mod files;
mod games;
mod hello;
mod identity;
mod sync;
mod tables;

use std::sync::Arc;

use axum::{
    Router,
    routing::{get, post},
};

pub(super) use self::identity::{DeviceSecret, SOCKET_PROTOCOL};
use crate::{
    App, limits,
    refusal::{Fault, Refusal},
};

pub(super) fn routes() -> Router<Arc<App>> {
    Router::new()
        .route("/api/player", post(sync::exchange).delete(devices::delete_player))
        .route("/api/player/hello", post(hello::redirect))
        .route("/api/player/hello/{server}/device", post(hello::greet))
        .route("/api/player/devices", get(devices::list).post(devices::add))
        .route("/api/player/sign-out", post(devices::sign_out))
        .route("/api/player/links", post(devices::make_link))
        .route("/api/player/links/check", post(devices::check_link))
        .route("/api/player/friends", get(tables::friends))
        .route("/api/player/tokens", post(tables::adopt))
        .route("/api/player/tables/{id}/seats", get(tables::seats).post(tables::join))
        .route("/api/player/tables/{id}/actions", post(tables::act))
        .route("/api/player/tables/{id}/rematch", post(tables::rematch))
        .route("/api/player/tables/{id}/invitations", post(tables::invite))
        .route("/api/player/overview", get(games::overview))
        .route("/api/player/statistics", get(games::statistics))
        .route("/api/player/games", get(games::list).post(games::add))
        .route("/api/player/games/removal", post(games::set_removed))
        .route("/api/player/files/save", post(files::save))
        .route("/api/player/files/open", post(files::open))
}

/// Admits a request that writes or reads out `count` things.
fn admit(app: &App, count: usize) -> Result<(), Refusal> {
    if count > limits::BATCH {
        return Err(Refusal::bad_request(format!("a request takes at most {} entries", limits::BATCH)));
    }
    Ok(app.limits.saves.take().map_err(Fault::too_fast)?)
}

/// Text that is short and that either database can hold.
fn check_label(text: &str) -> Result<(), Refusal> {
    if text.len() > limits::LABEL || text.contains(char::is_control) {
        return Err(Refusal::bad_request(format!("a name takes at most {} bytes, on one line", limits::LABEL)));
    }
    Ok(())
}
