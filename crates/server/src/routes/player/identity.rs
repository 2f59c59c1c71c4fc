//! Who is asking. A page sends its device's secret with every request, and no other site can make it do so.

use std::sync::Arc;

use axum::{
    extract::FromRequestParts,
    http::{header, request::Parts},
};

use crate::{
    App,
    refusal::{Fault, Refusal},
    secret::{PlayerId, Token},
};

const HEADER: &str = "quadradomino-device";
/// A page cannot give a WebSocket a header, so it offers this protocol, and its secret as another.
pub(crate) const SOCKET_PROTOCOL: &str = "quadradomino";

#[derive(Default)]
pub(crate) struct DeviceSecret(pub(super) Option<Token>);

/// A player, and which of their devices is asking.
pub(crate) struct Player {
    pub id: PlayerId,
    pub device: String,
}

impl DeviceSecret {
    pub(crate) async fn player(&self, app: &App) -> Result<Player, Fault> {
        let key = self.0.as_ref().ok_or(Fault::NoPlayer)?.key();
        let device = app.stored(app.store.browser(&key)).await?.ok_or(Fault::NoPlayer)?;
        Ok(Player { id: device.player.ok_or(Fault::NoPlayer)?, device: device.id })
    }
}

impl FromRequestParts<Arc<App>> for DeviceSecret {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, _: &Arc<App>) -> Result<Self, Refusal> {
        let line = parts.headers.get(HEADER).or_else(|| parts.headers.get(header::SEC_WEBSOCKET_PROTOCOL));
        let line = line.and_then(|line| line.to_str().ok()).unwrap_or_default();
        Ok(Self(line.split(',').find_map(|word| Token::parse(word.trim()))))
    }
}

impl FromRequestParts<Arc<App>> for Player {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<Self, Refusal> {
        Ok(DeviceSecret::from_request_parts(parts, app).await?.player(app).await?)
    }
}
