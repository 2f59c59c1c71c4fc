use std::io;

use tokio::{
    io::{AsyncRead, AsyncReadExt, AsyncWrite, AsyncWriteExt},
    net::{TcpListener, UnixStream},
    sync::watch,
};

use super::Database;

/// The state of the network between a server and its PostgreSQL.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flow {
    Open,
    /// Every connection is closed.
    Cut,
    /// Requests arrive, but a connection is closed in place of any answer that holds this text.
    CutAtAnswer(&'static str),
    /// A connection that is used now is dead for good, and nobody is told.
    Silent,
}

/// A way to a database that a test can break.
pub struct Link {
    pub url: String,
    flow: watch::Sender<Flow>,
}

impl Link {
    /// It runs on a thread of its own, since starting a server blocks the test's.
    pub fn to(database: &Database) -> Self {
        let listener = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
        listener.set_nonblocking(true).unwrap();
        let name = database.url.split(['/', '?']).nth(3).unwrap();
        let url = format!("postgres://postgres@{}/{name}", listener.local_addr().unwrap());
        let (sender, flow) = watch::channel(Flow::Open);
        let socket = database.path.clone();
        let accept = async move {
            let listener = TcpListener::from_std(listener).unwrap();
            let mut dropped = flow.clone();
            while let Ok((mut near, _)) =
                tokio::select! { accepted = listener.accept() => accepted, _ = dropped.wait_for(|_| false) => return }
            {
                near.set_nodelay(true).unwrap();
                let mut far = UnixStream::connect(&socket).await.unwrap();
                let flow = flow.clone();
                tokio::spawn(async move {
                    let (from_near, to_near) = near.split();
                    let (from_far, to_far) = far.split();
                    let mut cut = flow.clone();
                    tokio::select! {
                        _ = carry(from_near, to_far, &flow, false) => {}
                        _ = carry(from_far, to_near, &flow, true) => {}
                        _ = cut.wait_for(|&flow| flow == Flow::Cut) => {}
                    }
                });
            }
        };
        std::thread::spawn(|| {
            tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap().block_on(accept)
        });
        Self { url, flow: sender }
    }

    pub fn set(&self, flow: Flow) {
        self.flow.send_replace(flow);
    }
}

async fn carry(
    mut from: impl AsyncRead + Unpin,
    mut to: impl AsyncWrite + Unpin,
    flow: &watch::Receiver<Flow>,
    is_answer: bool,
) -> io::Result<()> {
    let mut bytes = [0; 8192];
    loop {
        let length = from.read(&mut bytes).await?;
        let flow = *flow.borrow();
        match flow {
            _ if length == 0 => return Ok(()),
            Flow::Cut => return Ok(()),
            Flow::CutAtAnswer(text) if is_answer && String::from_utf8_lossy(&bytes[..length]).contains(text) => {
                return Ok(());
            }
            Flow::Silent => std::future::pending().await,
            Flow::Open | Flow::CutAtAnswer(_) => to.write_all(&bytes[..length]).await?,
        }
    }
}
