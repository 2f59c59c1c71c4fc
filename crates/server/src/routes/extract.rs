//! The parts of a request, each checked and refused in words.

use std::sync::Arc;

use axum::{
    extract::{FromRequest, FromRequestParts, Query, RawPathParams, Request},
    http::{header, request::Parts},
};
use futures_util::StreamExt;
use quadradomino_rules::decode_text;
use serde::{Deserialize, de::DeserializeOwned};
use tokio::time::timeout;

use crate::{
    App, limits,
    refusal::{Fault, Refusal},
    secret::{Key, TableId},
};

/// A JSON body of at most `LIMIT` bytes. Its declared type is ignored, since `curl -d` declares a form.
pub(super) struct Body<T, const LIMIT: usize = { limits::SMALL_BODY }>(pub T);

impl<T: DeserializeOwned, const LIMIT: usize> FromRequest<Arc<App>> for Body<T, LIMIT> {
    type Rejection = Refusal;

    async fn from_request(request: Request, app: &Arc<App>) -> Result<Self, Refusal> {
        let bytes =
            timeout(limits::WAIT_FOR_BODY, read(app, request, LIMIT)).await.map_err(|_| Fault::BodyTooSlow)??;
        let text = decode_text(&bytes).map_err(Refusal::bad_request)?;
        Ok(Self(serde_json::from_str(if text.trim().is_empty() { "{}" } else { &text }).map_err(Refusal::bad_request)?))
    }
}

async fn read(app: &App, request: Request, limit: usize) -> Result<Vec<u8>, Refusal> {
    let declared = request.headers().get(header::CONTENT_LENGTH).and_then(|length| length.to_str().ok()?.parse().ok());
    let mut chunks = request.into_body().into_data_stream();
    let mut bytes = Vec::new();
    let mut length = declared.unwrap_or(0);
    // Counted before it comes, since a slow body holds its memory meanwhile.
    let counted = app.limits.count_traffic(declared.unwrap_or(limit).min(limit));
    while length <= limit && counted.is_ok() {
        let Some(chunk) = chunks.next().await else { return Ok(bytes) };
        bytes.extend_from_slice(&chunk.map_err(Refusal::bad_request)?);
        length = bytes.len();
    }
    // Many clients read the answer only once they have sent everything, and hanging up on them would hide it.
    tokio::spawn(timeout(limits::WAIT_FOR_EXCESS, async move { while let Some(Ok(_)) = chunks.next().await {} }));
    Err(counted.err().unwrap_or(Fault::BodyTooLarge { limit }).into())
}

/// `?since=VERSION`: the asker has the view of that version, and wants only the moves since.
#[derive(Clone, Copy, Default, Deserialize)]
pub(super) struct Since {
    pub since: Option<usize>,
}

impl<S: Sync> FromRequestParts<S> for Since {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Refusal> {
        Ok(Query::try_from_uri(&parts.uri).map_err(Refusal::bad_request)?.0)
    }
}

/// The value of `{name}` in the route, or nothing if it is not even text.
async fn parameter(parts: &mut Parts, name: &str) -> Option<String> {
    let parameters = RawPathParams::from_request_parts(parts, &()).await.ok()?;
    parameters.iter().find(|&(key, _)| key == name).map(|(_, value)| value.to_owned())
}

impl<S: Sync> FromRequestParts<S> for TableId {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Refusal> {
        Ok(parameter(parts, "id").await.and_then(|id| Self::parse(&id)).ok_or(Fault::NoSuchTable)?)
    }
}

pub(super) struct JobName(pub String);

impl<S: Sync> FromRequestParts<S> for JobName {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Refusal> {
        Ok(Self(parameter(parts, "name").await.ok_or(Fault::NoSuchRoute)?))
    }
}

/// The key of the token in `Authorization: Bearer TOKEN`. The token itself goes no further.
pub(super) struct Bearer(pub Key);

impl Bearer {
    fn of(parts: &Parts) -> Option<Self> {
        let (scheme, token) = parts.headers.get(header::AUTHORIZATION)?.to_str().ok()?.split_once(' ')?;
        scheme.eq_ignore_ascii_case("bearer").then(|| Self(Key::of(token.trim())))
    }
}

impl<S: Sync> FromRequestParts<S> for Bearer {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Refusal> {
        Ok(Self::of(parts).ok_or(Fault::NoToken)?)
    }
}

impl<S: Sync> axum::extract::OptionalFromRequestParts<S> for Bearer {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Option<Self>, Refusal> {
        Ok(Self::of(parts))
    }
}
