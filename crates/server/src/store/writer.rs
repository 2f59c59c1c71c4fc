//! Group commit: the events that arrive during one write go to the disk together in the next.

use tokio::sync::{mpsc, oneshot};

use super::{Append, Appended, Engine, Stored};

const LARGEST_BATCH: usize = 1024;

pub(super) type Request = (Append, oneshot::Sender<Stored<Appended>>);

/// The queue needs no bound of its own, since a table waits for one event before it offers the next.
pub(super) fn start(engine: Engine) -> mpsc::UnboundedSender<Request> {
    let (sender, mut queue) = mpsc::unbounded_channel::<Request>();
    tokio::spawn(async move {
        let mut requests = Vec::new();
        while queue.recv_many(&mut requests, LARGEST_BATCH).await > 0 {
            let (batch, replies): (Vec<_>, Vec<_>) = requests.drain(..).unzip();
            let written = match &engine {
                Engine::Sqlite(sqlite) => sqlite.append(&batch).await,
                Engine::Postgres(postgres) => postgres.append(&batch).await,
            };
            for (index, reply) in replies.into_iter().enumerate() {
                let _ = reply.send(written.as_ref().map(|fates| fates[index]).map_err(Clone::clone));
            }
        }
    });
    sender
}
