//! What one browser holds of its player: a secret in its storage, and its cookies.

use std::collections::BTreeMap;

use serde_json::Value;

use crate::server::{Reply, Server};

const DEVICE_HEADER: &str = "quadradomino-device";

#[derive(Clone, Default)]
pub struct Browser {
    pub secret: String,
    pub cookies: BTreeMap<String, String>,
}

impl Browser {
    /// One that has made its first visit.
    pub fn new(server: &Server) -> Self {
        let mut browser = Self::default();
        browser.greet(server);
        browser
    }

    /// Does what a page does first, and gives why its old secret has ended, if it has.
    pub fn greet(&mut self, server: &Server) -> Value {
        let cookies: Vec<String> = self.cookies.iter().map(|(name, value)| format!("{name}={value}")).collect();
        let headers = [self.proof(), ("cookie", cookies.join("; "))];
        let reply = server.ask("player/hello/any/device", headers, Some(&serde_json::json!({})));
        for line in &reply.cookies {
            match line.split(';').next().and_then(|pair| pair.split_once('=')).unwrap() {
                (name, "") => self.cookies.remove(name),
                (name, value) => self.cookies.insert(name.to_owned(), value.to_owned()),
            };
        }
        let mut greeting = reply.ok();
        self.secret = greeting["secret"].as_str().unwrap().to_owned();
        greeting["ended"].take()
    }

    pub fn proof(&self) -> (&'static str, String) {
        (DEVICE_HEADER, self.secret.clone())
    }

    pub fn get(&self, server: &Server, path: &str) -> Reply {
        server.ask(&format!("player{path}"), [self.proof()], None)
    }

    pub fn post(&self, server: &Server, path: &str, body: &Value) -> Reply {
        server.ask(&format!("player{path}"), [self.proof()], Some(body))
    }
}
