//! Who is looking at a table: the owner of a token, a player's device, or anyone.

use std::sync::Arc;

use axum::{extract::FromRequestParts, http::request::Parts};
use quadradomino_rules::Seats;
use quadradomino_table::{Moment, Table};

use super::{extract::Bearer, player::DeviceSecret};
use crate::{
    App,
    live_table::LiveTable,
    refusal::{Fault, Refusal},
    seating,
    secret::Key,
};

pub(super) struct Viewer {
    pub token: Option<Key>,
    pub device: DeviceSecret,
}

impl FromRequestParts<Arc<App>> for Viewer {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<Self, Refusal> {
        let token = Option::<Bearer>::from_request_parts(parts, app).await?.map(|Bearer(key)| key);
        Ok(Self { token, device: DeviceSecret::from_request_parts(parts, app).await? })
    }
}

impl Viewer {
    /// The keys that the device's player holds at this table.
    pub async fn players_keys(&self, app: &App, live: &LiveTable) -> Result<Vec<Key>, Fault> {
        match self.device.player(app).await {
            Ok(player) => app.stored(app.store.keys(&player.id, live.id())).await,
            Err(Fault::NoPlayer) => Ok(Vec::new()),
            Err(fault) => Err(fault),
        }
    }

    /// The keys that decide what is shown. The database is asked only at a table whose views can differ.
    pub async fn keys(&self, app: &App, live: &LiveTable) -> Result<Vec<Key>, Fault> {
        match &self.token {
            Some(key) => Ok(vec![key.clone()]),
            None if live.has_secret_hands() => self.players_keys(app, live).await,
            None => Ok(Vec::new()),
        }
    }

    /// The table as it is now, with the seats whose hands the viewer may see.
    pub async fn snapshot(
        &self,
        app: &App,
        live: &Arc<LiveTable>,
    ) -> Result<(Arc<Table>, Seats, Moment<'static>), Fault> {
        let keys = self.keys(app, live).await?;
        let (table, now) = live.snapshot().await?;
        Ok((table.clone(), seating::seats_of(&table, &keys), now))
    }
}
