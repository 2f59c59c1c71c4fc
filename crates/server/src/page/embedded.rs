//! Shows files in memory to `ServeDir` as a folder.

use std::{
    collections::HashMap,
    future::{Ready, ready},
    io::{self, Cursor, Read},
    path::PathBuf,
    pin::Pin,
    sync::{Arc, OnceLock},
    task::{Context, Poll},
    time::SystemTime,
};

use axum::body::Bytes;
use flate2::{Compression, read::GzEncoder};
use tokio::io::{AsyncRead, AsyncSeek, ReadBuf};
use tower_http::services::fs::{Backend, File, Metadata};

/// A file's bytes, and the same compressed when first asked for: doing that for each request would be a way to stall the server.
type Contents = (&'static [u8], OnceLock<Bytes>);

/// The files, and the time that stands for their date.
#[derive(Clone)]
pub(super) struct Embedded(Arc<HashMap<PathBuf, Contents>>, SystemTime);

impl Embedded {
    pub(super) fn new(files: impl Iterator<Item = (String, &'static [u8])>) -> Self {
        Self(Arc::new(files.map(|(path, plain)| (path.into(), (plain, OnceLock::new()))).collect()), SystemTime::now())
    }
}

#[derive(Clone)]
pub(super) struct Entry {
    bytes: Cursor<Bytes>,
    is_folder: bool,
    date: SystemTime,
}

impl Backend for Embedded {
    type File = Entry;
    type Metadata = Entry;
    type OpenFuture = Ready<io::Result<Entry>>;
    type MetadataFuture = Ready<io::Result<Entry>>;

    fn open(&self, path: PathBuf) -> Self::OpenFuture {
        let path = path.strip_prefix(".").unwrap_or(&path);
        let compress = |plain: &[u8]| {
            let mut packed = Vec::new();
            GzEncoder::new(plain, Compression::default()).read_to_end(&mut packed).expect("memory can be read");
            packed.into()
        };
        let packed =
            || self.0.get(&path.with_extension("")).map(|(plain, gzip)| gzip.get_or_init(|| compress(plain)).clone());
        let is_folder = path.as_os_str().is_empty();
        let bytes = match self.0.get(path) {
            Some((plain, _)) => Some(Bytes::from_static(plain)),
            None if path.extension().is_some_and(|extension| extension == "gz") => packed(),
            None => is_folder.then(Bytes::new),
        };
        ready(
            bytes
                .map(|bytes| Entry { bytes: Cursor::new(bytes), is_folder, date: self.1 })
                .ok_or(io::ErrorKind::NotFound.into()),
        )
    }

    fn metadata(&self, path: PathBuf) -> Self::MetadataFuture {
        self.open(path)
    }
}

impl Metadata for Entry {
    fn is_dir(&self) -> bool {
        self.is_folder
    }

    fn modified(&self) -> io::Result<SystemTime> {
        Ok(self.date)
    }

    fn len(&self) -> u64 {
        self.bytes.get_ref().len() as u64
    }
}

impl File for Entry {
    type Metadata = Self;
    type MetadataFuture<'a> = Ready<io::Result<Self>>;

    fn metadata(&self) -> Self::MetadataFuture<'_> {
        ready(Ok(self.clone()))
    }
}

impl AsyncRead for Entry {
    fn poll_read(mut self: Pin<&mut Self>, context: &mut Context, buffer: &mut ReadBuf) -> Poll<io::Result<()>> {
        Pin::new(&mut self.bytes).poll_read(context, buffer)
    }
}

impl AsyncSeek for Entry {
    fn start_seek(mut self: Pin<&mut Self>, position: io::SeekFrom) -> io::Result<()> {
        Pin::new(&mut self.bytes).start_seek(position)
    }

    fn poll_complete(mut self: Pin<&mut Self>, context: &mut Context) -> Poll<io::Result<u64>> {
        Pin::new(&mut self.bytes).poll_complete(context)
    }
}
