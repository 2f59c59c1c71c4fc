//! The routes, one by one.

use reqwest::Method;
use serde_json::json;

use crate::harness::{Database, Reply, Server, Table};

#[tokio::test]
async fn a_move_needs_the_right_token_the_right_ply_and_the_rules() {
    let database = Database::sqlite();
    let server = Server::start(&database);
    let table = server.duel().await;
    let other = server.duel().await;
    let before = server.view(&table).await;
    let send = async |token: &str, ply, written| {
        server.post(&table.path("/moves"), token, json!({"ply": ply, "move": written})).await
    };

    send("", 0, "draw").await.expect_refusal(401, "no-token");
    send(&other.tokens[0], 0, "draw").await.expect_refusal(403, "not-seated");
    send(&table.tokens[1], 0, "draw").await.expect_refusal(403, "not-your-turn");
    send(&table.tokens[0], 1, "draw").await.expect_refusal(409, "stale-ply");
    send(&table.tokens[0], 0, "@C4n").await.expect_refusal(422, "nothing-held");
    send(&table.tokens[0], 0, "\0'; --").await.expect_refusal(422, "not-a-move");
    server.post(&table.path("/seats"), "", json!({"seat": 1, "name": "Боря"})).await.expect_refusal(409, "seat-taken");
    assert_eq!(server.view(&table).await, before);

    let after = send(&table.tokens[0], 0, " DRAW ").await.expect(200);
    assert_eq!((&after["ply"], &after["moves"]), (&json!(1), &json!(["draw"])));
    assert_eq!(server.view(&table).await, after);
}

#[tokio::test]
async fn every_bad_request_is_refused_in_json_with_its_cause() {
    let database = Database::sqlite();
    let server = Server::start(&database);
    let table = server.duel().await;
    let nested = "[".repeat(100_000);
    for (method, path, body, status, reason) in [
        (Method::POST, "/api/tables", "{", 400, "bad-request"),
        (Method::POST, "/api/tables", r#"{"game":"7","sets":[]}"#, 400, "bad-request"),
        (Method::POST, "/api/tables", r#"{"game":"7","seats":["bot:9","open"]}"#, 400, "bad-request"),
        (Method::POST, "/api/tables", r#"{"game":"99"}"#, 422, "unknown-game"),
        (Method::POST, "/api/tables", r#"{"game":"7","seats":[]}"#, 422, "wrong-players"),
        (Method::POST, "/api/tables", r#"{"game":"7","clock":{"seconds":18446744073709551615}}"#, 422, "bad-clock"),
        (Method::POST, "/api/tables", "", 422, "game-or-rules"),
        (Method::POST, "/api/jobs/preview", &nested, 400, "bad-request"),
        (Method::POST, "/api/jobs/nothing", "{}", 404, "no-such-route"),
        (Method::POST, &table.path("/seats"), r#"{"seat":0}"#, 422, "no-such-seat"),
        (Method::POST, &table.path("/moves"), r#"{"ply":-1,"move":"draw"}"#, 400, "bad-request"),
        (Method::GET, &table.path("/scenes?from=x"), "", 400, "bad-request"),
        (Method::GET, &table.path("/live"), "", 400, "bad-request"),
        (Method::DELETE, &table.path(""), "", 405, "wrong-method"),
        (Method::GET, "/api/tables/%ff%00", "", 404, "no-such-table"),
        (Method::GET, &format!("/api/tables/{}", "0".repeat(26)), "", 404, "no-such-table"),
        (Method::GET, "/api/nothing", "", 404, "no-such-route"),
    ] {
        let request = server.request(method, path, &table.tokens[0]).body(body.to_owned());
        Reply::to(request).await.unwrap().expect_refusal(status, reason);
    }
    assert_eq!(server.log(), "");
}

#[tokio::test]
async fn a_socket_gets_every_change_and_shows_who_is_connected() {
    let database = Database::sqlite();
    let server = Server::start(&database);
    let table = server.duel().await;
    let mut spectator = server.watch(&table).await;
    let mut views = vec![server.view(&table).await];
    for ply in 0..10 {
        views.push(server.play(&table, &views[ply]).await.expect(200));
    }
    for view in views {
        assert_eq!(spectator.view().await, view);
    }

    let mut connected = async || {
        let seats = &spectator.view().await["seats"];
        [0, 1].map(|seat| seats[seat]["connected"] == true)
    };
    let mut player = server.watch(&table).await;
    player.say(json!({"token": "a guess"})).await;
    player.say(json!({"token": table.tokens[1]})).await;
    assert_eq!(connected().await, [false, true]);
    player.say(json!({"ping": true})).await;
    player.until(|message| message["pong"] == true).await;
    drop(player);
    assert_eq!(connected().await, [false, false]);
    Reply::to(server.request(Method::GET, &table.path(""), &table.tokens[0])).await.unwrap().expect(200);
    assert_eq!(connected().await, [true, false]);
}

#[tokio::test]
async fn a_seat_moves_to_another_device_and_the_old_token_dies() {
    let database = Database::sqlite();
    let server = Server::start(&database);
    let old = server.duel().await;
    let ticket = server.post(&old.path("/tokens"), &old.tokens[0], json!({})).await.expect(200);
    assert_eq!(ticket["seats"], json!([1]));
    let new = Table { tokens: vec![ticket["token"].as_str().unwrap().to_owned()], ..old.clone() };
    let view = server.view(&old).await;
    server.play(&old, &view).await.expect_refusal(403, "not-seated");
    server.play(&new, &view).await.expect(200);
}

#[tokio::test]
async fn a_takeback_is_agreed_and_a_retry_from_before_it_does_not_apply() {
    let database = Database::sqlite();
    let server = Server::start(&database);
    let table = server.table(json!({"game": "14", "seats": ["open", "open"]})).await;
    let first = json!({"ply": 0, "move": server.view(&table).await["legal"][0], "takebacks": 0});
    server.post(&table.path("/moves"), &table.tokens[0], first.clone()).await.expect(200);
    assert_eq!(server.act(&table, 1, json!({"do": "undo"})).await.expect(200)["ply"], 1);
    assert_eq!(server.act(&table, 2, json!({"do": "accept"})).await.expect(200)["ply"], 0);
    server.post(&table.path("/moves"), &table.tokens[0], first).await.expect_refusal(409, "stale-ply");
}

#[tokio::test]
async fn the_computer_takes_over_a_seat_and_gives_it_back() {
    let database = Database::sqlite();
    let server = Server::start(&database);
    let table = server.duel().await;
    let mut socket = server.watch(&table).await;
    server.act(&table, 2, json!({"do": "hand-over", "seat": 1})).await.expect_refusal(409, "not-away");
    server.act(&table, 1, json!({"do": "hand-over", "seat": 1})).await.expect(200);
    socket.until(|view| view["seat"] == 2).await;
    assert_eq!(server.act(&table, 1, json!({"do": "reclaim"})).await.expect(200)["seats"][0]["bot"], json!(null));
}

#[tokio::test]
async fn a_long_answer_to_a_job_is_compressed_for_those_who_accept_that() {
    let database = Database::sqlite();
    let server = Server::with_flags(&database.url, &[]);
    let ask = async |encoding| {
        let request = server.request(Method::POST, "/api/jobs/catalogue", "").header("accept-encoding", encoding);
        let reply = request.send().await.unwrap();
        (reply.headers().contains_key("content-encoding"), reply.bytes().await.unwrap())
    };
    let packed = ask("gzip").await;
    let plain = ask("identity").await;
    assert_eq!((packed.0, plain.0), (true, false));
    assert!(packed.1.starts_with(&[0x1f, 0x8b]) && packed.1.len() < plain.1.len() / 4);
    assert!(plain.1.starts_with(br#"{"result":"#));
}

#[tokio::test]
async fn the_page_is_compressed_cached_and_kept_to_its_folder() {
    let database = Database::sqlite();
    let page = database.path.with_file_name("page");
    std::fs::create_dir_all(page.join("assets")).unwrap();
    let script = "console.log(1);".repeat(100);
    std::fs::write(page.join("assets/a-1.js"), &script).unwrap();
    std::fs::write(page.join("index.html"), "<p>One").unwrap();
    let server = Server::with_flags(&database.url, &["--page", page.to_str().unwrap()]);
    let get = async |path, name, value: &str| {
        Reply::to(server.request(Method::GET, path, "").header(name, value)).await.unwrap()
    };

    let packed = get("/assets/a-1.js", "accept-encoding", "br, gzip;q=0.5").await;
    assert_eq!(packed.headers["content-encoding"], "gzip");
    assert_eq!(packed.headers["cache-control"], "public, max-age=31536000, immutable");
    assert_eq!(get("/assets/a-1.js", "accept-encoding", "gzip;q=0").await.text, script);

    let index = server.get("/").await;
    assert_eq!(index.headers["cache-control"], "no-cache");
    let policy = index.headers["content-security-policy"].to_str().unwrap();
    assert!(policy.starts_with("default-src 'none'; script-src 'self';") && !policy.contains("unsafe"), "{policy}");
    let tag = index.headers["etag"].to_str().unwrap();
    assert_eq!(get("/", "if-none-match", tag).await.status, 304);
    std::fs::write(page.join("index.html"), "<p>Two").unwrap();
    assert_eq!(get("/", "if-none-match", tag).await.text, "<p>Two");

    for path in
        ["/../tables.db", "/assets/../../tables.db", "/%2e%2e/tables.db", &format!("/{}", database.path.display())]
    {
        let answer = server.raw(&format!("GET {path} HTTP/1.0\r\n\r\n")).await;
        assert!(answer.starts_with("HTTP/1.0 404"), "{path}: {answer}");
    }
}
