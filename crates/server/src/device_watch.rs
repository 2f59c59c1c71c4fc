//! Tells open sockets at once that their device may no longer be its player's.

use std::{collections::HashMap, sync::Mutex};

use tokio::sync::watch;

use crate::{lock, secret::PlayerId};

#[derive(Default)]
pub(crate) struct DeviceWatch(Mutex<HashMap<PlayerId, watch::Sender<()>>>);

impl DeviceWatch {
    pub(crate) fn subscribe(&self, player: &PlayerId) -> watch::Receiver<()> {
        lock(&self.0).entry(player.clone()).or_default().subscribe()
    }

    pub(crate) fn alert(&self, player: &PlayerId) {
        lock(&self.0).get(player).iter().for_each(|sender| sender.send_replace(()));
    }

    /// For when news from other servers may have been lost.
    pub(crate) fn alert_all(&self) {
        lock(&self.0).values().for_each(|sender| sender.send_replace(()));
    }

    pub(crate) fn forget_unwatched(&self) {
        lock(&self.0).retain(|_, sender| sender.receiver_count() > 0);
    }
}
