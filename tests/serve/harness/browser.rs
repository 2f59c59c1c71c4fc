use reqwest::{Method, RequestBuilder};
use serde_json::{Value, json};

use super::{Api, Reply, Table, client::Socket};

/// A client that keeps a device's secret, and a server's cookies.
#[derive(Clone)]
pub struct Browser {
    pub api: Api,
    /// What a page has in its storage.
    pub secret: String,
    /// Each name and value.
    pub cookies: Vec<(String, String)>,
}

impl Browser {
    pub fn unknown(api: &Api) -> Self {
        Self { api: api.clone(), secret: String::new(), cookies: Vec::new() }
    }

    /// One that has made its first visit.
    pub async fn new(api: &Api) -> Self {
        let mut browser = Self::unknown(api);
        browser.hello().await;
        browser
    }

    /// The same browser, calling another server.
    pub fn at(&self, api: &Api) -> Self {
        Self { api: api.clone(), ..self.clone() }
    }

    pub fn request(&self, method: Method, path: &str) -> RequestBuilder {
        self.api.request(method, &format!("/api/player{path}"), "").header("quadradomino-device", &self.secret)
    }

    pub async fn get(&self, path: &str) -> Reply {
        Reply::to(self.request(Method::GET, path)).await.unwrap()
    }

    pub async fn post(&self, path: &str, body: Value) -> Reply {
        Reply::to(self.request(Method::POST, path).json(&body)).await.unwrap()
    }

    /// Greets the server as a page does, and gives why its old secret has ended, if it has.
    pub async fn hello(&mut self) -> Value {
        self.hello_at(None).await.json()["ended"].take()
    }

    pub async fn hello_at(&mut self, host: Option<&str>) -> Reply {
        let cookies: String = self.cookies.iter().map(|(name, value)| format!("; {name}={value}")).collect();
        let request = self.request(Method::POST, "/hello").header("cookie", format!("other=1{cookies}"));
        let reply =
            Reply::to(host.into_iter().fold(request, |request, host| request.header("host", host))).await.unwrap();
        self.secret = reply.expect(200)["secret"].as_str().unwrap().to_owned();
        for line in reply.headers.get_all("set-cookie") {
            let (name, value) = line.to_str().unwrap().split(';').next().unwrap().split_once('=').unwrap();
            self.cookies.retain(|(known, _)| known != name);
            self.cookies.extend((!value.is_empty()).then(|| (name.to_owned(), value.to_owned())));
        }
        reply
    }

    pub async fn visit(&self, body: Value) -> Value {
        self.post("", body).await.expect(200)
    }

    /// Writes items over whatever is there.
    pub async fn keep(&self, items: Value) {
        let stamp = self.visit(json!({})).await["stamp"].take();
        assert_eq!(self.visit(json!({"stamp": stamp, "items": items})).await["items"], json!(null));
    }

    pub async fn at_table(&self, table: &Table, what: &str, body: Value) -> Reply {
        self.post(&format!("/tables/{}/{what}", table.id), body).await
    }

    pub async fn join(&self, table: &Table, seat: usize, name: &str) -> Value {
        self.at_table(table, "seats", json!({"seat": seat, "name": name})).await.expect(200)["seats"].take()
    }

    pub async fn seats(&self, table: &Table) -> Value {
        self.get(&format!("/tables/{}/seats", table.id)).await.expect(200)["seats"].take()
    }

    pub async fn act(&self, table: &Table, command: Value) -> Value {
        self.at_table(table, "actions", command).await.expect(200)
    }

    /// A socket that shows the player's seats as connected.
    pub async fn watch(&self, table: &Table) -> Socket {
        let protocols = format!("quadradomino, {}", self.secret);
        let mut socket = self.api.connect(table, &[("sec-websocket-protocol", &protocols)]).await.unwrap();
        socket.say(json!({"player": true})).await;
        socket
    }

    pub async fn games(&self, part: &str) -> Vec<Value> {
        serde_json::from_value(self.get(&format!("/games?part={part}")).await.expect(200)).unwrap()
    }

    /// What the home page says of a table, or null if it is not there.
    pub async fn status_at(&self, table: &Table) -> Value {
        let overview = self.get("/overview").await.expect(200);
        let game = overview["games"].as_array().unwrap().iter().find(|game| game["id"] == table.id.as_str());
        game.map_or(Value::Null, |game| game["status"].clone())
    }

    /// This device's id in its player's list.
    pub async fn device(&self) -> Value {
        self.get("/devices").await.expect(200)["current"].take()
    }

    pub async fn sign_out(&self, device: &Value) {
        self.post("/sign-out", json!({"device": device})).await.expect(200);
    }

    pub async fn link(&self) -> Value {
        self.post("/links", json!({})).await.expect(200)
    }
}
