//! Those who use the server: players with two devices each, and a program with tokens.

use std::{collections::BTreeMap, io::ErrorKind, net::TcpStream, time::Duration};

use serde_json::{Map, Value, json};
use tokio_tungstenite::tungstenite::{self, Message, WebSocket, client::IntoClientRequest};

use crate::{
    browser::Browser,
    script::Who,
    server::{Reply, Server},
};

pub const PEOPLE: usize = 4;
/// The person who uses the documented API.
pub const PROGRAM: usize = 1;

pub struct People {
    devices: Vec<[Browser; 2]>,
    /// What each person's devices have had the server keep.
    pub items: [Map<String, Value>; PEOPLE],
    /// The program's token at each table.
    pub tokens: BTreeMap<String, String>,
}

/// A device that has a table open.
pub struct Watcher {
    pub who: Who,
    pub table: String,
    socket: WebSocket<TcpStream>,
}

impl People {
    pub fn new(server: &Server) -> Self {
        let with_two_devices = |_| {
            let [phone, desk] = [Browser::new(server), Browser::new(server)];
            desk.post(server, "/devices", &phone.post(server, "/links", &json!({})).ok()).ok();
            [phone, desk]
        };
        Self {
            devices: (0..PEOPLE).map(with_two_devices).collect(),
            items: Default::default(),
            tokens: BTreeMap::new(),
        }
    }

    pub fn browser(&self, Who(person, device): Who) -> &Browser {
        &self.devices[person][device]
    }

    pub fn browser_mut(&mut self, Who(person, device): Who) -> &mut Browser {
        &mut self.devices[person][device]
    }

    /// What the program uses at a table where it has no token yet.
    pub fn token_at(&self, table: &str) -> String {
        self.tokens.get(table).cloned().unwrap_or_else(|| format!("token-at-{table}"))
    }

    fn proof(&self, Who(person, device): Who, table: &str) -> (&'static str, String) {
        match person {
            PROGRAM => ("authorization", format!("Bearer {}", self.token_at(table))),
            _ => self.devices[person][device].proof(),
        }
    }

    /// Asks what anyone may ask of a table. The answer depends on who does.
    pub fn look(&self, server: &Server, who: Who, table: &str, what: &str, body: Option<&Value>) -> Reply {
        server.ask(&format!("tables/{table}{what}"), Some(self.proof(who, table)), body)
    }

    /// Asks what only a person can: players have routes of their own for that.
    pub fn ask(&self, server: &Server, who: Who, table: &str, what: &str, body: Option<&Value>) -> Reply {
        let prefix = if who.0 == PROGRAM { "" } else { "player/" };
        server.ask(&format!("{prefix}tables/{table}{what}"), Some(self.proof(who, table)), body)
    }

    /// The game as a player's backup file would have it.
    pub fn save(&self, server: &Server, who: Who, table: &str) -> Value {
        let saved = || server.ask("player/files/save", Some(self.proof(who, table)), Some(&json!([table]))).ok();
        if who.0 == PROGRAM { Value::Null } else { saved()[0].take() }
    }

    pub fn watch(&self, server: &Server, who: Who, table: &str) -> Watcher {
        let mut request = format!("ws://{}/api/tables/{table}/live", server.address()).into_client_request().unwrap();
        let (name, value) = self.proof(who, table);
        request.headers_mut().insert(name, value.parse().unwrap());
        let stream = TcpStream::connect(server.address()).unwrap();
        stream.set_nodelay(true).unwrap();
        let (mut socket, _) = tungstenite::client(request, stream).unwrap();
        let greeting = if who.0 == PROGRAM { json!({"token": self.token_at(table)}) } else { json!({"player": true}) };
        socket.send(Message::text(greeting.to_string())).unwrap();
        Watcher { who, table: table.to_owned(), socket }
    }
}

impl Watcher {
    /// The views that have come since the last call, or none if the server has hung up.
    pub fn news(&mut self) -> Option<Vec<Value>> {
        self.socket.send(Message::text(r#"{"ping":true}"#)).ok()?;
        let mut views = Vec::new();
        loop {
            match self.socket.read().ok()? {
                Message::Text(text) if text.contains(r#""pong""#) => return Some(views),
                Message::Text(text) => views.push(serde_json::from_str(&text).unwrap()),
                _ => {}
            }
        }
    }

    /// Returns once the server has closed the socket, which it must do unasked.
    pub fn await_hanging_up(mut self) {
        self.socket.get_ref().set_read_timeout(Some(Duration::from_secs(10))).unwrap();
        let error = std::iter::repeat_with(|| self.socket.read()).find_map(Result::err);
        let is_timeout = |kind| matches!(kind, ErrorKind::WouldBlock | ErrorKind::TimedOut);
        let is_open = matches!(error, Some(tungstenite::Error::Io(error)) if is_timeout(error.kind()));
        assert!(!is_open, "a signed-out device still has a table open");
    }

    /// Returns once the server no longer counts the device as connected.
    pub fn close(mut self) {
        let _ = self.socket.close(None);
        while self.socket.read().is_ok() {}
    }
}
