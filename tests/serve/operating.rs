//! Health, logs, metrics and stopping.

use serde_json::{Value, json};
use tokio::io::{AsyncReadExt, AsyncWriteExt};

use crate::harness::{Database, Server};

#[tokio::test]
async fn health_metrics_and_logs_tell_what_is_happening() {
    let database = Database::sqlite();
    let server = Server::with_flags(&database.url, &["--log", "json"]);
    assert_eq!(server.get("/health").await.expect(200), json!({"ok": true}));
    let table = server.duel().await;
    let mut socket = server.watch(&table).await;
    server.play(&table, &socket.view().await).await.expect(200);
    let moves = r#"requests_total{route="/api/tables/{id}/moves",status="200"}"#;
    for (name, value) in
        [("events_total", 3.0), ("write_seconds_count", 3.0), ("sockets", 1.0), ("open_tables", 1.0), (moves, 1.0)]
    {
        assert_eq!(server.metric(name).await, value, "{name}");
    }
    let log: Vec<Value> = server.log().lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert!(log.iter().any(|line| line["route"] == "/api/tables" && line["status"] == 201), "{log:?}");
}

#[cfg(unix)]
#[tokio::test]
async fn a_stopping_server_finishes_the_move_that_it_has_begun() {
    let database = Database::sqlite();
    let mut server = Server::start(&database);
    let table = server.duel().await;
    let mut socket = server.watch(&table).await;
    let mut mover = server.dial().await;
    let body = r#"{"ply":0,"move":"draw"}"#;
    let path = table.path("/moves");
    let token = &table.tokens[0];
    let length = body.len();
    let head = format!("POST {path} HTTP/1.1\r\nauthorization: Bearer {token}\r\ncontent-length: {length}\r\n");
    mover.write_all(format!("{head}expect: 100-continue\r\n\r\n").as_bytes()).await.unwrap();
    mover.read_exact(&mut [0; "HTTP/1.1 100 Continue\r\n\r\n".len()]).await.unwrap();

    server.signal("TERM");
    assert_eq!(socket.close_code().await, 1012);
    mover.write_all(body.as_bytes()).await.unwrap();
    let mut answer = String::new();
    mover.read_to_string(&mut answer).await.unwrap();
    assert!(answer.starts_with("HTTP/1.1 200"), "{answer}");
    assert!(server.exit().await.success());
    assert!(!database.path.with_extension("db-wal").exists(), "the log is folded into the file");
    assert_eq!(Server::start(&database).view(&table).await["ply"], 1);
}
