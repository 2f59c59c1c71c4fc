//! A server's life: it opens its database, listens, and stops without dropping what it has begun.

use std::{
    fs::{DirBuilder, File, OpenOptions, TryLockError},
    io,
    net::SocketAddr,
    path::Path,
    sync::Arc,
    time::Duration,
};

use serde::Serialize;
use tokio::{
    net::{TcpListener, TcpSocket},
    time::{sleep, timeout},
};

use crate::{
    App, Database, Options, connections, live_table, routes,
    store::{Store, StoreError},
};

/// How long a stopping server waits for the requests that it has begun.
const GRACE: Duration = Duration::from_secs(8);

/// A server that has its port and its database, and answers once it is [run](Server::run).
pub struct Server {
    pub(crate) app: Arc<App>,
    listener: TcpListener,
    warnings: Vec<StartWarning>,
    /// Locked, so that a second server on the same SQLite file can tell.
    claim: Option<File>,
}

/// Why a server could not start.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "reason", rename_all = "kebab-case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says it all")]
pub enum StartError {
    #[error("port {port} is in use")]
    PortBusy { port: u16 },
    #[error("cannot listen on {address}: {detail}")]
    CannotListen { address: SocketAddr, detail: String },
    #[error("cannot write to {path}: {detail}")]
    CannotWrite { path: String, detail: String },
    #[error("cannot open {database}: {detail}")]
    CannotOpenDatabase { database: String, detail: String },
    #[error("{database} was written by a newer version")]
    NewerDatabase { database: String },
}

/// What will go wrong with a server that has started all the same.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "reason", rename_all = "kebab-case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says it all")]
pub enum StartWarning {
    #[error("another server is using {database}, and neither will hear of the other's moves")]
    SharedFile { database: String },
    #[error("{database} has the encoding {encoding}, which cannot hold every name")]
    NarrowEncoding { database: String, encoding: String },
}

impl Server {
    /// Takes the port and opens the database, creating or upgrading it if need be.
    pub async fn start(options: Options) -> Result<Self, StartError> {
        let listener = listen(options.address).map_err(|error| match error.kind() {
            io::ErrorKind::AddrInUse => StartError::PortBusy { port: options.address.port() },
            _ => StartError::CannotListen { address: options.address, detail: error.to_string() },
        })?;
        let store = open(&options.database).await?;
        let address = listener.local_addr().unwrap_or(options.address);
        let database = options.database.to_string();
        let claim = options.database.file().and_then(lock_file);
        let is_shared = claim.as_ref().is_some_and(|file| matches!(file.try_lock(), Err(TryLockError::WouldBlock)));
        let shared = is_shared.then(|| StartWarning::SharedFile { database: database.clone() });
        let narrow = store.narrow_encoding().await.map(|encoding| StartWarning::NarrowEncoding { database, encoding });
        let warnings = shared.into_iter().chain(narrow).collect();
        Ok(Self { app: Arc::new(App::new(options, address, store)), listener, warnings, claim })
    }

    /// What its operator should be told.
    pub fn warnings(&self) -> &[StartWarning] {
        &self.warnings
    }

    /// Where it listens.
    pub fn address(&self) -> SocketAddr {
        self.app.address
    }

    /// Where other devices find it, the likeliest first. Empty if they cannot.
    #[doc(hidden)]
    pub fn shared_urls(&self) -> Vec<String> {
        self.app.shared_urls()
    }

    /// Answers until `stop` completes, then finishes the requests that it has begun and closes the database.
    pub async fn run(self, stop: impl Future<Output = ()>) {
        let Self { app, listener, claim: _claim, .. } = self;
        tracing::info!(address = %app.address, "listening");
        tokio::select! {
            () = connections::accept(&app, listener, routes::all(app.clone())) => {}
            _ = async { tokio::join!(live_table::keep_watch(&app), app.stored(app.store.verify())) } => {}
            () = stop => {}
        }
        tracing::info!("stopping");
        app.stop.send_replace(true);
        let _ = timeout(GRACE, async {
            while app.limits.connections.taken() > 0 {
                sleep(Duration::from_millis(10)).await;
            }
        })
        .await;
        app.store.close().await;
    }
}

fn listen(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    // On Windows this option would let two servers share a port.
    socket.set_reuseaddr(cfg!(unix))?;
    // Connections inherit this. Left alone, the system would keep megabytes for each client that does not read.
    socket.set_send_buffer_size(128 * 1024)?;
    socket.bind(address)?;
    // After a restart every page comes back at once.
    socket.listen(4096)
}

pub(crate) async fn open(database: &Database) -> Result<Store, StartError> {
    let cannot_write = |path: &Path, detail| StartError::CannotWrite { path: path.display().to_string(), detail };
    if let Some(folder) = database.file().and_then(Path::parent) {
        create_private(folder).map_err(|error| cannot_write(folder, error.to_string()))?;
    }
    // SQLite would let everyone read a new file, and gives its log the same rights. If this fails, so will SQLite.
    database.file().into_iter().for_each(|file| drop(private_file().create_new(true).open(file)));
    Store::open(database).await.map_err(|error| match (&error, database.file()) {
        (StoreError::NewerSchema { .. }, _) => StartError::NewerDatabase { database: database.to_string() },
        (_, Some(file)) if error.is_unwritable_file() => cannot_write(file, error.to_string()),
        _ => StartError::CannotOpenDatabase { database: database.to_string(), detail: error.to_string() },
    })
}

/// The database holds every deal, so a folder made for it is its owner's alone.
fn create_private(folder: &Path) -> io::Result<()> {
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(folder)
}

fn private_file() -> OpenOptions {
    let mut options = OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.write(true);
    options
}

/// A file beside the database, since locking that itself would disturb SQLite's own locks.
fn lock_file(database: &Path) -> Option<File> {
    let mut path = database.canonicalize().ok()?.into_os_string();
    path.push("-lock");
    private_file().create(true).truncate(false).open(path).ok()
}
