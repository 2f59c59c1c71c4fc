//! Computing work. The answer is lines of JSON: any number of `{"progress":…}`, then `{"result":…}` or a refusal.

use std::{
    convert::Infallible,
    ops::Range,
    sync::Arc,
    time::{Duration, Instant},
};

use axum::{
    Extension,
    extract::State,
    http::{HeaderMap, HeaderName, header},
    response::{IntoResponse, Response},
};
use futures_util::{StreamExt, stream};
use quadradomino_jobs::Context;
use quadradomino_rules::Seats;
use quadradomino_table::Table;
use serde_json::{Value, json};
use tokio::{sync::watch, time::timeout};

use super::{
    Answer, Shared,
    extract::{Body, JobName},
    viewer::Viewer,
};
use crate::{
    App, gzip,
    limits::{self, Client},
    refusal::{Fault, Refusal},
    room,
    secret::TableId,
};

const PROGRESS_EVERY: Duration = Duration::from_millis(250);
/// A shorter answer fits one packet anyway, and a longer one would hold up the thread that serves tables.
const COMPRESSED: Range<usize> = 1400..256 * 1024;
const LINES: [(HeaderName, &str); 2] =
    [(header::CONTENT_TYPE, "application/x-ndjson"), (HeaderName::from_static("x-accel-buffering"), "no")];

type Input = Body<Value, { limits::LARGE_BODY }>;

pub(super) async fn alone(
    State(app): Shared,
    Extension(client): Extension<Client>,
    JobName(name): JobName,
    headers: HeaderMap,
    Body(input): Input,
) -> Answer<Response> {
    answer(app, client, name, input, None, &headers).await
}

pub(super) async fn at_table(
    State(app): Shared,
    Extension(client): Extension<Client>,
    id: TableId,
    viewer: Viewer,
    JobName(name): JobName,
    headers: HeaderMap,
    Body(input): Input,
) -> Answer<Response> {
    let room = room::open(&app, &id).await?;
    let table = viewer.read(&app, &room, |table, seats, _| (table.clone(), seats)).await?;
    answer(app, client, name, input, Some(table), &headers).await
}

async fn answer(
    app: Arc<App>,
    client: Client,
    name: String,
    input: Value,
    table: Option<(Table, Seats)>,
    request: &HeaderMap,
) -> Answer<Response> {
    let is_heavy = quadradomino_jobs::is_heavy(&name).ok_or(Fault::NoSuchRoute)?;
    // The receiver lives as long as the answer does, so a job learns from its sender that the client has gone.
    let (reporter, progress) = watch::channel(0.0_f32);
    let shared = app.clone();
    let work = move || {
        let report = |done| reporter.send(done).is_ok();
        let mut context = Context::default();
        (context.table, context.progress) = (table.as_ref().map(|(table, _)| table), &report);
        context.seats = table.as_ref().map(|&(_, seats)| seats).unwrap_or_default();
        context.threads = (shared.compute.cores / shared.compute.jobs.load().max(1)).max(1);
        quadradomino_jobs::run(&name, input, &context).map_err(Refusal::from)
    };
    let mut job = Box::pin(async move {
        if is_heavy { heavy(&app, client, work).await? } else { app.compute.brief.run(work).await? }
    });
    // A quick refusal gets its status. Once lines have begun, a refusal can only be the last of them.
    let patience = if is_heavy { PROGRESS_EVERY } else { limits::LONGEST_JOB };
    if let Ok(done) = timeout(patience, &mut job).await {
        return Ok(whole(line(&json!({"result": done?})), request));
    }
    let first = line(&json!({"progress": *progress.borrow()}));
    let rest = stream::unfold(Some((job, progress)), async |running| {
        let (mut job, progress) = running?;
        Some(match timeout(PROGRESS_EVERY, &mut job).await {
            Ok(Ok(result)) => (line(&json!({"result": result})), None),
            Ok(Err(refusal)) => (line(&refusal.body), None),
            Err(_) => {
                let done = *progress.borrow();
                (line(&json!({"progress": done})), Some((job, progress)))
            }
        })
    });
    let lines = stream::iter([first]).chain(rest).map(Ok::<_, Infallible>);
    Ok((LINES, axum::body::Body::from_stream(lines)).into_response())
}

/// Does `work` on another thread, within the limits on computing, or refuses at once.
pub(super) async fn heavy<T: Send + 'static>(
    app: &App,
    client: Client,
    work: impl FnOnce() -> T + Send + 'static,
) -> Result<T, Fault> {
    app.limits.new_jobs.take(client, Instant::now()).map_err(Fault::too_fast)?;
    let slot = app.limits.jobs.take(client).ok_or(Fault::ServerBusy)?;
    let counted = app.compute.jobs.run(move || {
        let _held = slot;
        work()
    });
    let too_long = Fault::JobTooLong { seconds: limits::LONGEST_JOB.as_secs() };
    timeout(limits::LONGEST_JOB, counted).await.unwrap_or(Err(too_long))
}

/// An answer that is all there at once. The catalogue's is a quarter of the page's first load unless it is compressed.
fn whole(answer: String, request: &HeaderMap) -> Response {
    let is_worthwhile = COMPRESSED.contains(&answer.len()) && gzip::is_accepted(request);
    match is_worthwhile.then(|| gzip::compressed(answer.as_bytes())).flatten() {
        Some(gzip) => (LINES, [(header::CONTENT_ENCODING, "gzip")], gzip).into_response(),
        None => (LINES, answer).into_response(),
    }
}

fn line(value: &Value) -> String {
    format!("{value}\n")
}
