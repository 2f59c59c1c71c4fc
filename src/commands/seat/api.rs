//! As much of the tables API as a bot needs.

use std::{thread, time::Duration};

use quadradomino_words::Language;
use serde_json::{Value, json};
use ureq::Agent;

use crate::{
    failure::{Done, Failure},
    interruption::is_interrupted,
};

const TIMEOUT: Duration = Duration::from_secs(20);
const RETRY: Duration = Duration::from_secs(1);

pub struct Api {
    agent: Agent,
    /// With no slash at its end.
    pub server: String,
    /// Chosen here, so that taking a seat is safe to ask again.
    pub token: String,
    language: Language,
    /// Once the server has answered, it is waited for through any outage.
    is_known: bool,
}

pub enum Reply {
    Done(Value),
    /// The table has moved on since it was looked at.
    Conflict(Failure),
}

impl Api {
    pub fn new(server: &str, language: Language) -> Done<Self> {
        let agent = Agent::config_builder().http_status_as_error(false).timeout_global(Some(TIMEOUT)).build().into();
        let word =
            |_| getrandom::u64().map(|bits| format!("{bits:016x}")).map_err(|error| Failure::new(error.to_string()));
        let token = (0..3).map(word).collect::<Done<_>>()?;
        Ok(Self { agent, server: server.trim_end_matches('/').to_owned(), token, language, is_known: false })
    }

    pub fn ask(&mut self, path: &str, body: Option<Value>) -> Done<Value> {
        match self.try_to(path, body)? {
            Reply::Done(value) => Ok(value),
            Reply::Conflict(failure) => Err(failure),
        }
    }

    /// A POST if there is a body.
    pub fn try_to(&mut self, path: &str, body: Option<Value>) -> Done<Reply> {
        let url = format!("{}/api/tables{path}", self.server);
        let bearer = format!("Bearer {}", self.token);
        loop {
            let sent = match &body {
                Some(body) => self.agent.post(&url).header("authorization", &bearer).send_json(body),
                None => self.agent.get(&url).header("authorization", &bearer).call(),
            };
            let answer =
                sent.and_then(|mut reply| Ok((reply.status().as_u16(), reply.body_mut().read_json::<Value>()?)));
            let failure = |detail: &str| {
                Failure::new(self.language.text_with("seat-refused", &json!({"server": self.server, "detail": detail})))
            };
            let refusal = |body: &Value| failure(body["error"].as_str().unwrap_or_default());
            match answer {
                Ok((200..300, body)) => {
                    self.is_known = true;
                    return Ok(Reply::Done(body));
                }
                Ok((409, body)) => return Ok(Reply::Conflict(refusal(&body))),
                Ok((429 | 502..=504, _)) | Err(_) if self.is_known && !is_interrupted() => thread::sleep(RETRY),
                Ok((_, body)) => return Err(refusal(&body)),
                Err(error) => return Err(failure(&error.to_string())),
            }
        }
    }
}
