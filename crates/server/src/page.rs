//! The page's files, compressed once and cached by the browser.

use std::{
    collections::HashMap,
    fmt, fs,
    hash::{DefaultHasher, Hash, Hasher},
    path::PathBuf,
    sync::{Arc, Mutex},
};

use axum::{
    body::Bytes,
    http::{HeaderMap, StatusCode, header},
    response::{IntoResponse, Response},
};

use crate::gzip;

/// The files that a server offers beside its API.
pub struct Page {
    source: Source,
    prepared: Mutex<HashMap<String, Arc<Prepared>>>,
}

enum Source {
    Files(HashMap<String, &'static [u8]>),
    Folder(PathBuf),
}

struct Prepared {
    plain: Bytes,
    gzip: Option<Bytes>,
    tag: String,
}

impl Page {
    /// Files that the program carries, each with a path such as `assets/index.js`.
    pub fn embedded(files: impl IntoIterator<Item = (String, &'static [u8])>) -> Self {
        Self { source: Source::Files(files.into_iter().collect()), prepared: Mutex::default() }
    }

    /// The files in a folder, as they are at each request.
    pub fn folder(folder: impl Into<PathBuf>) -> Self {
        Self { source: Source::Folder(folder.into()), prepared: Mutex::default() }
    }

    /// The answer to a request for `path`, if there is such a file. It may read and compress one, so it blocks.
    pub(crate) fn respond(&self, path: &str, request: &HeaderMap) -> Option<Response> {
        let path = Some(path.trim_start_matches('/')).filter(|path| !path.is_empty()).unwrap_or("index.html");
        let file = self.prepare(path)?;
        // The bundler names whatever is in `assets` after its content.
        let caching = if path.starts_with("assets/") { "public, max-age=31536000, immutable" } else { "no-cache" };
        let headers = [
            (header::CONTENT_TYPE, media_type(path)),
            (header::CACHE_CONTROL, caching),
            (header::VARY, "accept-encoding"),
            (header::ETAG, &file.tag),
        ];
        let known = request.get(header::IF_NONE_MATCH).and_then(|tags| tags.to_str().ok()).unwrap_or("");
        if known.split(',').any(|tag| tag.trim() == file.tag) {
            return Some((StatusCode::NOT_MODIFIED, headers).into_response());
        }
        Some(match &file.gzip {
            Some(gzip) if gzip::is_accepted(request) => {
                (headers, [(header::CONTENT_ENCODING, "gzip")], gzip.clone()).into_response()
            }
            _ => (headers, file.plain.clone()).into_response(),
        })
    }

    fn prepare(&self, path: &str) -> Option<Arc<Prepared>> {
        let plain = match &self.source {
            Source::Files(files) => Bytes::from_static(files.get(path)?),
            Source::Folder(_) if path.contains(['\\', ':']) || path.split('/').any(|part| part.starts_with('.')) => {
                return None;
            }
            Source::Folder(folder) => fs::read(folder.join(path)).ok()?.into(),
        };
        let cache = || crate::lock(&self.prepared);
        if let Some(known) = cache().get(path).filter(|known| known.plain == plain) {
            return Some(known.clone());
        }
        let mut hasher = DefaultHasher::new();
        plain.hash(&mut hasher);
        let gzip = gzip::compressed(&plain);
        let file = Arc::new(Prepared { plain, gzip, tag: format!("W/\"{:x}\"", hasher.finish()) });
        cache().insert(path.to_owned(), file.clone());
        Some(file)
    }
}

impl fmt::Debug for Page {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Page").finish_non_exhaustive()
    }
}

fn media_type(path: &str) -> &'static str {
    match path.rsplit('.').next().unwrap_or_default() {
        "html" => "text/html; charset=utf-8",
        "js" | "mjs" => "text/javascript; charset=utf-8",
        "css" => "text/css; charset=utf-8",
        "txt" | "ftl" | "toml" => "text/plain; charset=utf-8",
        "json" | "map" => "application/json",
        "webmanifest" => "application/manifest+json",
        "wasm" => "application/wasm",
        "pdf" => "application/pdf",
        "svg" => "image/svg+xml",
        "png" => "image/png",
        "webp" => "image/webp",
        "ico" => "image/x-icon",
        "woff2" => "font/woff2",
        "ttf" => "font/ttf",
        _ => "application/octet-stream",
    }
}
