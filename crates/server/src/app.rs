use std::net::SocketAddr;

use tokio::sync::watch;

use crate::{
    Options, Page, PublicUrl,
    compute::Compute,
    connections,
    limits::Limits,
    metrics::Metrics,
    refusal::Fault,
    room::Rooms,
    store::{Store, StoreError, Stored},
};

/// What all of a server's tasks share.
pub(crate) struct App {
    pub address: SocketAddr,
    pub public_url: Option<PublicUrl>,
    pub behind_proxy: bool,
    pub page: Page,
    pub store: Store,
    pub rooms: Rooms,
    pub compute: Compute,
    pub limits: Limits,
    pub metrics: Metrics,
    pub stop: watch::Sender<bool>,
}

impl App {
    pub(crate) fn new(options: Options, address: SocketAddr, store: Store) -> Self {
        let Options { page, public_url, behind_proxy, rate_limits, .. } = options;
        Self {
            address,
            public_url,
            behind_proxy,
            page,
            store,
            rooms: Rooms::default(),
            compute: Compute::new(),
            limits: Limits::new(rate_limits, behind_proxy, connections::capacity()),
            metrics: Metrics::new(),
            stop: watch::Sender::new(false),
        }
    }

    /// Completes once the server has been told to stop.
    pub(crate) async fn stopping(&self) {
        let _ = self.stop.subscribe().wait_for(|&stop| stop).await;
    }

    pub(crate) async fn stored<T>(&self, work: impl Future<Output = Stored<T>>) -> Result<T, Fault> {
        work.await.map_err(|error| self.storage_failed(error))
    }

    /// The details are for the operator. A client learns only that nothing is confirmed.
    pub(crate) fn storage_failed(&self, error: StoreError) -> Fault {
        self.metrics.storage_errors.inc();
        tracing::error!(%error, "the database failed");
        Fault::StorageFailed
    }
}
