//! The printable kit. Its options come as a query, for a link, or as JSON, which has room for a ruleset file.

use axum::{
    extract::{Query, State, rejection::QueryRejection},
    http::header,
    response::{IntoResponse, Response},
};
use percent_encoding::{CONTROLS, utf8_percent_encode};
use quadradomino_print::{Options, make};

use super::{ApiResult, AppState, extract::Body, jobs};
use crate::{App, limits, refusal::Refusal};

pub(super) async fn from_query(
    State(app): AppState,
    query: Result<Query<Options>, QueryRejection>,
) -> ApiResult<Response> {
    answer(&app, query.map_err(Refusal::bad_request)?.0).await
}

pub(super) async fn from_body(
    State(app): AppState,
    Body(options): Body<Options, { limits::LARGE_BODY }>,
) -> ApiResult<Response> {
    answer(&app, options).await
}

async fn answer(app: &App, options: Options) -> ApiResult<Response> {
    let kit = jobs::heavy(app, &app.compute.jobs, 1, move |_| make(&options)).await??;
    let disposition = disposition(&kit.file_name);
    let headers = [(header::CONTENT_TYPE, kit.media_type.to_owned()), (header::CONTENT_DISPOSITION, disposition)];
    Ok((headers, kit.bytes).into_response())
}

/// The name has only letters, digits, dashes and a dot. A header is ASCII, so other letters go as RFC 6266 has it.
fn disposition(name: &str) -> String {
    if name.is_ascii() {
        return format!("attachment; filename=\"{name}\"");
    }
    let plain = name.replace(|c: char| !c.is_ascii(), "_");
    format!("attachment; filename=\"{plain}\"; filename*=UTF-8''{}", utf8_percent_encode(name, CONTROLS))
}
