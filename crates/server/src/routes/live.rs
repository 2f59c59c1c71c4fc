//! The WebSocket that carries a table's views.

use std::{collections::HashMap, sync::Arc, time::Duration};

use axum::{
    Extension,
    extract::{
        State, WebSocketUpgrade,
        ws::{CloseFrame, Message, WebSocket, close_code, rejection::WebSocketUpgradeRejection},
    },
    response::Response,
};
use serde::Deserialize;
use tokio::{
    sync::broadcast::{self, error::RecvError},
    time::{Instant, MissedTickBehavior, interval_at, timeout},
};

use super::{Answer, Shared, viewer::Viewer};
use crate::{
    App,
    connections::Peer,
    limits::{self, Client},
    refusal::{Fault, Refusal},
    room::{self, Attendance, Room, Views},
    secret::{Key, TableId},
};

/// Well within the minute after which proxies close a quiet connection.
const PING_EVERY: Duration = Duration::from_secs(20);
/// A client that has said nothing for this many pings has gone.
const PINGS_UNANSWERED: u32 = 2;
const MOST_TOKENS: usize = 16;

/// What a client may say. Anything else is ignored.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Said {
    /// Shows the token's seats as connected, and their secret hand to this socket.
    token: Option<String>,
    /// Shows the seats of the player whose cookie opened the socket.
    player: bool,
    /// Asks for a sign of life, since a browser hides the protocol's own pings from its page.
    ping: bool,
}

pub(super) async fn connect(
    State(app): Shared,
    Extension(client): Extension<Client>,
    Extension(peer): Extension<Peer>,
    id: TableId,
    viewer: Viewer,
    upgrade: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
) -> Answer<Response> {
    let slot = app.limits.sockets.take(client).ok_or(Fault::TooManyConnections)?;
    let room = room::open(&app, &id).await?;
    let upgrade = upgrade.map_err(|_| Refusal::bad_request("this address is a WebSocket"))?;
    let keys = viewer.keys(&app, &room).await?;
    let (first, views) = room.watch().await?;
    // The default buffers, 128 kB each, would be most of a server's memory.
    let upgrade = upgrade.read_buffer_size(512).write_buffer_size(0);
    let upgrade = upgrade.max_message_size(limits::MESSAGE).max_frame_size(limits::MESSAGE);
    Ok(upgrade.on_upgrade(async move |mut socket| {
        let _held = (slot, peer);
        if let Some((code, reason)) = relay(&app, &room, &viewer, keys, &mut socket, first, views).await {
            let goodbye = Message::Close(Some(CloseFrame { code, reason: reason.into() }));
            let _ = timeout(Duration::from_secs(1), socket.send(goodbye)).await;
        }
    }))
}

/// Runs until the socket should close, and gives the reason if there is anyone left to tell.
async fn relay(
    app: &App,
    room: &Arc<Room>,
    viewer: &Viewer,
    mut shown_keys: Vec<Key>,
    socket: &mut WebSocket,
    mut latest: Views,
    mut views: broadcast::Receiver<Views>,
) -> Option<(u16, &'static str)> {
    let mut attending: HashMap<Key, Attendance> = HashMap::new();
    let mut pings = interval_at(Instant::now() + PING_EVERY, PING_EVERY);
    pings.set_missed_tick_behavior(MissedTickBehavior::Delay);
    let (mut unanswered, mut heard) = (0, 0);
    let mut outgoing = Some(Message::Text(latest.seen_with(&shown_keys)));
    let mut stopping = std::pin::pin!(app.stopping());
    loop {
        if let Some(message) = outgoing.take() {
            timeout(limits::WAIT_FOR_READER, socket.send(message)).await.ok()?.ok()?;
        }
        tokio::select! {
            view = views.recv() => match view {
                Ok(view) => (outgoing, latest) = (Some(Message::Text(view.seen_with(&shown_keys))), view),
                Err(RecvError::Lagged(_)) => {}
                Err(RecvError::Closed) => return None,
            },
            message = socket.recv() => {
                (unanswered, heard) = (0, heard + 1);
                match message? {
                    _ if heard > limits::MESSAGES_A_PING => return Some((close_code::POLICY, "too many messages")),
                    Ok(Message::Text(text)) => {
                        let said: Said = serde_json::from_str(&text).unwrap_or_default();
                        let mut keys = Vec::from_iter(said.token.as_deref().map(Key::of));
                        if said.player {
                            keys.extend(viewer.players_keys(app, room).await.unwrap_or_default());
                        }
                        let before = latest.seen_with(&shown_keys);
                        for key in keys.into_iter().take(MOST_TOKENS - attending.len()) {
                            shown_keys.extend((!shown_keys.contains(&key)).then(|| key.clone()));
                            attending.entry(key.clone()).or_insert_with(|| room.attend(key));
                        }
                        // The clocks in the latest view have run on since it was made.
                        if latest.seen_with(&shown_keys) != before {
                            (latest, views) = room.watch().await.ok()?;
                            let own = Message::Text(latest.seen_with(&shown_keys));
                            timeout(limits::WAIT_FOR_READER, socket.send(own)).await.ok()?.ok()?;
                        }
                        outgoing = said.ping.then(|| Message::text(r#"{"pong":true}"#));
                    }
                    Ok(_) => {}
                    Err(_) => return Some((close_code::SIZE, "a message was too long or malformed")),
                }
            }
            _ = pings.tick() => {
                if unanswered >= PINGS_UNANSWERED {
                    return None;
                }
                (unanswered, heard, outgoing) = (unanswered + 1, 0, Some(Message::Ping(Default::default())));
            }
            () = &mut stopping => return Some((close_code::RESTART, "the server is stopping")),
        }
    }
}
