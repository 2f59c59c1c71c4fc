//! The compose file's proxy, with its own settings.

use std::{
    fs,
    net::{TcpListener, TcpStream},
    process::{Command, Stdio},
};

use serde_json::json;
use tempfile::TempDir;

use crate::harness::{Api, Database, Running, Server, eventually, installed};

#[tokio::test]
async fn with_one_server_down_every_request_is_answered_and_metrics_stay_inside() {
    let (Some(caddy), Some(database)) = (installed("caddy"), Database::postgres().await) else { return };
    assert!(include_str!("../../compose.yaml").contains("./Caddyfile:/etc/caddy/Caddyfile"));
    let [doomed, survivor] = [(); 2].map(|()| Server::with_flags(&database.url, &["--behind-proxy"]));
    let folder = TempDir::new().unwrap();
    let port = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port();
    let settings = include_str!("../../Caddyfile")
        .replace("server-1:8080", doomed.url.trim_start_matches("http://"))
        .replace("server-2:8080", survivor.url.trim_start_matches("http://"))
        .replace(":8080 {", &format!(":{port} {{\nbind 127.0.0.1"));
    fs::write(folder.path().join("Caddyfile"), settings).unwrap();
    let mut command = Command::new(caddy);
    command.arg("run").current_dir(&folder).env_clear().env("HOME", folder.path()).stderr(Stdio::null());
    let _caddy = Running(command.spawn().unwrap());
    eventually("Caddy", async || TcpStream::connect(("127.0.0.1", port)).ok()).await;

    let outside = Api::new(&format!("http://127.0.0.1:{port}"));
    let table = outside.duel().await;
    for path in ["/metrics", "/metrics?x", "//metrics", "/%6detrics"] {
        assert!(!outside.get(path).await.text.contains("quadradomino_"), "{path}");
    }
    drop(doomed);
    // A request with a body is the harder one to try again, so one of those must be the first to find the server gone.
    for _ in 0..100 {
        outside.post("/api/tables", "", json!({"game": "7"})).await.expect(201);
    }
    for _ in 0..100 {
        outside.view(&table).await;
    }
    let mut socket = outside.watch(&table).await;
    assert_eq!(outside.play(&table, &socket.view().await).await.expect(200), socket.view().await);
}
