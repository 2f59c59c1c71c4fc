use reqwest::{Method, RequestBuilder};
use serde_json::{Value, json};

use super::{Api, Reply, Table};

/// A client that keeps a server's cookie.
#[derive(Clone)]
pub struct Browser {
    pub api: Api,
    /// As `name=secret`.
    pub cookie: String,
}

impl Browser {
    /// One that has made its first visit.
    pub async fn new(api: &Api) -> Self {
        let mut browser = Self { api: api.clone(), cookie: String::new() };
        assert_eq!(browser.visit(json!({})).await, json!({"player": null}));
        assert!(browser.visit(json!({})).await["player"].is_string());
        browser
    }

    /// The same browser, calling another server.
    pub fn at(&self, api: &Api) -> Self {
        Self { api: api.clone(), ..self.clone() }
    }

    pub fn request(&self, method: Method, path: &str) -> RequestBuilder {
        self.api
            .request(method, &format!("/api/player{path}"), "")
            .header("cookie", format!("other=1; {}", self.cookie))
    }

    pub async fn get(&self, path: &str) -> Reply {
        Reply::to(self.request(Method::GET, path)).await.unwrap()
    }

    pub async fn post(&self, path: &str, body: Value) -> Reply {
        Reply::to(self.request(Method::POST, path).json(&body)).await.unwrap()
    }

    pub async fn visit(&mut self, body: Value) -> Value {
        let reply = self.post("", body).await;
        if let Some(cookie) = reply.headers.get("set-cookie") {
            self.cookie = cookie.to_str().unwrap().split(';').next().unwrap().to_owned();
        }
        reply.expect(200)
    }

    /// Writes items over whatever is there.
    pub async fn keep(&mut self, items: Value) {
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

    pub async fn link(&self) -> Value {
        self.post("/links", json!({})).await.expect(200)
    }
}
