//! Compression, for the clients that accept it.

use std::io::Write;

use axum::{
    body::Bytes,
    http::{HeaderMap, header},
};
use flate2::{Compression, write::GzEncoder};

/// `plain` compressed, if that is shorter.
pub(crate) fn compressed(plain: &[u8]) -> Option<Bytes> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
    let gzip = encoder.write_all(plain).and_then(|()| encoder.finish()).ok();
    gzip.filter(|gzip| gzip.len() < plain.len()).map(Bytes::from)
}

pub(crate) fn is_accepted(request: &HeaderMap) -> bool {
    let accepts = |entry: &str| {
        let (name, weight) = entry.split_once(';').unwrap_or((entry, ""));
        name.trim().eq_ignore_ascii_case("gzip") && weight.trim().trim_start_matches("q=").parse() != Ok(0.0_f32)
    };
    request
        .get(header::ACCEPT_ENCODING)
        .and_then(|list| list.to_str().ok())
        .is_some_and(|list| list.split(',').any(accepts))
}
