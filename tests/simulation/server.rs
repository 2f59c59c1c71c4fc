//! The real server, in this process, on a stopped clock.

use std::{net::SocketAddr, time::Duration};

use quadradomino_server::{Database, Options, Page, simulation::Inspector};
use serde_json::Value;
use tempfile::TempDir;
use tokio::runtime::{Builder, Runtime};
use ureq::Agent;

/// The computer has stopped moving if a table takes longer than this to settle.
const PATIENCE: Duration = Duration::from_secs(120);

pub struct Server {
    running: Option<Running>,
    folder: TempDir,
}

struct Running {
    address: SocketAddr,
    agent: Agent,
    inspector: Inspector,
    runtime: Runtime,
}

#[derive(Debug)]
pub struct Reply {
    pub status: u16,
    pub body: Value,
    /// The values of `Set-Cookie`.
    pub cookies: Vec<String>,
}

impl Reply {
    pub fn is_ok(&self) -> bool {
        self.status < 300
    }

    #[track_caller]
    pub fn ok(self) -> Value {
        assert!(self.is_ok(), "{self:?}");
        self.body
    }
}

impl Server {
    pub fn start() -> Self {
        let mut server = Self { running: None, folder: tempfile::tempdir().unwrap() };
        server.restart();
        server
    }

    /// The old server gets no chance to finish anything.
    pub fn restart(&mut self) {
        self.running = None;
        let runtime = Builder::new_multi_thread().worker_threads(1).enable_all().build().unwrap();
        let database = Database::sqlite(self.folder.path().join("tables.db"));
        let mut options = Options::new(database, Page::folder(self.folder.path().join("page")));
        options.address.set_port(0);
        options.rate_limits = false;
        let server = runtime.block_on(quadradomino_server::Server::start(options)).unwrap();
        let agent = Agent::config_builder().http_status_as_error(false).proxy(None).build().into();
        let address = server.address();
        let inspector = Inspector::of(&server);
        runtime.spawn(server.run(std::future::pending()));
        self.running = Some(Running { address, agent, inspector, runtime });
    }

    fn running(&self) -> &Running {
        self.running.as_ref().unwrap()
    }

    pub fn address(&self) -> SocketAddr {
        self.running().address
    }

    /// Sends a `GET`, or with a body a `POST`. Of a job's lines it gives the last.
    pub fn ask(
        &self,
        path: &str,
        headers: impl IntoIterator<Item = (&'static str, String)>,
        body: Option<&Value>,
    ) -> Reply {
        let url = format!("http://{}/api/{path}", self.address());
        let request = ureq::http::Request::builder().method(if body.is_some() { "POST" } else { "GET" }).uri(url);
        let request = headers.into_iter().fold(request, |request, (name, value)| request.header(name, value));
        let request = request.body(body.map(Value::to_string).unwrap_or_default()).unwrap();
        let mut response = self.running().agent.run(request).unwrap();
        let text = response.body_mut().read_to_string().unwrap();
        let status = response.status().as_u16();
        assert!(status < 500, "{path} failed with {status}: {text}");
        let cookies = response.headers().get_all("set-cookie").iter();
        let cookies = cookies.map(|line| line.to_str().unwrap().to_owned()).collect();
        Reply { status, cookies, body: serde_json::from_str(text.lines().last().unwrap_or("null")).unwrap() }
    }

    pub fn settle(&self, table: &str) {
        let Running { runtime, inspector, .. } = self.running();
        let settled = runtime.block_on(async { tokio::time::timeout(PATIENCE, inspector.settle(table)).await });
        settled.expect("the computer owes a move and does not make it").expect("the table cannot be opened");
    }

    /// The table's stored setup and events, after the first so many.
    pub fn stored(&self, table: &str, skipped: usize) -> Vec<Value> {
        let Running { runtime, inspector, .. } = self.running();
        let rows = runtime.block_on(inspector.stored(table, skipped)).unwrap();
        rows.iter().map(|row| serde_json::from_str(row).unwrap()).collect()
    }
}
