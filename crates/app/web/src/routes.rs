//! The routes. They are private to the page, and change with it.

use std::time::Duration;

use axum::Router;
use axum::body::{Body, Bytes, to_bytes};
use axum::extract::{Path, State};
use axum::http::{StatusCode, header};
use axum::middleware::from_fn_with_state;
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use gameplay::text::printable;
use serde_json::Value;

use crate::action::Refusal;
use crate::guard::{self, Guard};
use crate::host::{Host, Line};
use crate::{assets, lobby};

const LARGEST_BODY: usize = 1 << 20;
const BODY_PATIENCE: Duration = Duration::from_secs(10);
/// How long a request for news waits before it answers that there is none.
const NEWS_PATIENCE: Duration = Duration::from_secs(20);

type Failure = (StatusCode, String);
type Answer = Result<Response, Failure>;

pub(crate) fn router(line: Line, port: u16) -> Router {
    Router::new()
        .route("/api/state", get(state))
        .route("/api/news/{seen}", get(news))
        .route("/api/lobby", get(games))
        .route("/api/record/{format}", get(record))
        .route("/api/act", post(act))
        .route("/api/import/{game}/{index}", post(import))
        .fallback(get(assets::serve))
        .layer(from_fn_with_state(Guard::new(port), guard::admit))
        .with_state(line)
}

async fn state(State(line): State<Line>) -> Answer {
    let snapshot = line.ask(|host| {
        host.catch_up();
        host.publish()
    });
    Ok(json(snapshot.await.ok_or_else(stopping)?.json))
}

async fn news(State(line): State<Line>, Path(seen): Path<u64>) -> Answer {
    Ok(json(line.watch(seen, NEWS_PATIENCE).await.ok_or_else(stopping)?.json))
}

async fn games(State(line): State<Line>) -> Answer {
    Ok(json(line.ask(|host| lobby::lobby(host).to_string()).await.ok_or_else(stopping)?))
}

/// While the review is open, the record is annotated.
async fn record(State(line): State<Line>, Path(format): Path<String>) -> Answer {
    let written = line.ask(move |Host { table, .. }| {
        let formats = table.session().kind().records().list();
        let format =
            formats.into_iter().find(|it| it.name == format).ok_or("there is no such format")?;
        let mut record = table.file().record(table.session());
        table.review().into_iter().for_each(|review| review.annotate(table.game(), &mut *record));
        let text = record.to_text(format.name).map_err(|error| error.to_string())?;
        Ok((format!("{}.{}", table.game().info().name, format.extension), text))
    });
    let (name, text) = written.await.ok_or_else(stopping)?.map_err(bad)?;
    let disposition = format!("attachment; filename=\"{name}\"");
    Ok(([(header::CONTENT_DISPOSITION, disposition)], text).into_response())
}

async fn act(State(line): State<Line>, body: Body) -> Answer {
    let request: Value = serde_json::from_slice(&read(body).await?)
        .map_err(|error| bad(format!("the request is not JSON: {error}")))?;
    change(&line, move |host| host.act(&request)).await
}

async fn import(
    State(line): State<Line>,
    Path((game, index)): Path<(String, usize)>,
    body: Body,
) -> Answer {
    let bytes = read(body).await?;
    change(&line, move |host| host.import(&bytes, &game, index)).await
}

/// Answers with the new state. A stale request gets the present one, to catch up with.
async fn change(
    line: &Line,
    job: impl FnOnce(&mut Host) -> Result<(), Refusal> + Send + 'static,
) -> Answer {
    match line.ask(|host| (job(host), host.publish())).await.ok_or_else(stopping)? {
        (Ok(()), snapshot) => Ok(json(snapshot.json)),
        (Err(Refusal::Stale), snapshot) => {
            Ok((StatusCode::CONFLICT, json(snapshot.json)).into_response())
        }
        (Err(Refusal::Bad(cause)), _) => Err(bad(cause)),
    }
}

async fn read(body: Body) -> Result<Bytes, Failure> {
    let bytes = tokio::time::timeout(BODY_PATIENCE, to_bytes(body, LARGEST_BODY)).await;
    let bytes =
        bytes.map_err(|_| (StatusCode::REQUEST_TIMEOUT, "the request never ended".into()))?;
    bytes
        .map_err(|_| (StatusCode::PAYLOAD_TOO_LARGE, "a request or a file is at most 1 MiB".into()))
}

fn json(text: String) -> Response {
    ([(header::CONTENT_TYPE, "application/json")], text).into_response()
}

fn bad(cause: String) -> Failure {
    (StatusCode::BAD_REQUEST, printable(&cause))
}

fn stopping() -> Failure {
    (StatusCode::SERVICE_UNAVAILABLE, "the server is stopping".into())
}
