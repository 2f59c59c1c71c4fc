//! A player, their cookie and their devices.

use reqwest::Method;
use serde_json::json;

use crate::harness::{Browser, Database, Reply, Server, Table};

crate::on_both_databases!(
    a_write_from_a_device_that_has_missed_one_is_held_back,
    a_link_makes_one_player_of_two_and_works_once,
    a_device_that_is_signed_out_is_told_so_and_has_nothing,
    deleting_a_player_leaves_only_games_with_other_people,
    the_second_schema_is_still_read,
);

async fn a_write_from_a_device_that_has_missed_one_is_held_back(database: Database) {
    let server = Server::start(&database);
    let mut anna = Browser::new(&server).await;
    let (stale, name) = (anna.visit(json!({})).await["stamp"].take(), json!({"name": {"value": "<b>Аня\0'"}}));
    anna.keep(name.clone()).await;
    assert_eq!(anna.visit(json!({"stamp": stale, "items": {"name": 2, "other": 3}})).await["items"], name);
    anna.post("", json!({"items": {"a\0": 1}})).await.expect(400);

    drop(server);
    let server = Server::start(&database);
    assert_eq!(anna.at(&server).visit(json!({})).await["items"], name);
    let stored = database.query("SELECT key FROM devices").await.concat();
    assert!(stored.len() == 64 && !stored.contains(anna.cookie.split_once('=').unwrap().1));
}

async fn a_link_makes_one_player_of_two_and_works_once(database: Database) {
    let server = Server::start(&database);
    let [mut desk, mut phone, stranger] =
        [Browser::new(&server).await, Browser::new(&server).await, Browser::new(&server).await];
    let tables = [server.empty_table(json!({"game": "14"})).await, server.empty_table(json!({"game": "14"})).await];
    desk.join(&tables[0], 1, "Anna").await;
    phone.join(&tables[1], 2, "Anna").await;
    desk.keep(json!({"name": {"value": "Anna"}, "a": 1})).await;
    phone.keep(json!({"a": 2, "b": 2})).await;

    let link = desk.link().await;
    assert_eq!(phone.post("/links/check", link.clone()).await.expect(200), json!({"own": false, "name": "Anna"}));
    // The second time stands for a lost answer.
    for _ in 0..2 {
        phone.post("/devices", link.clone()).await.expect(200);
    }
    stranger.post("/devices", link).await.expect_refusal(409, "link-spent");
    for device in [&mut desk, &mut phone] {
        assert_eq!([device.seats(&tables[0]).await, device.seats(&tables[1]).await], [json!([1]), json!([2])]);
        assert_eq!(device.visit(json!({})).await["items"], json!({"name": {"value": "Anna"}, "a": 1, "b": 2}));
    }

    let late = desk.link().await;
    database.query("UPDATE devices SET seen = seen - 3600000 WHERE kind = 'link'").await;
    stranger.post("/devices", late).await.expect_refusal(409, "link-spent");
}

async fn a_device_that_is_signed_out_is_told_so_and_has_nothing(database: Database) {
    let server = Server::start(&database);
    let [desk, mut phone, stranger] =
        [Browser::new(&server).await, Browser::new(&server).await, Browser::new(&server).await];
    let table = server.empty_table(json!({"game": "14"})).await;
    desk.join(&table, 1, "Anna").await;
    phone.post("/devices", desk.link().await).await.expect(200);
    let (leaving, kept_link) =
        (json!({"device": phone.get("/devices").await.expect(200)["current"]}), phone.link().await);
    stranger.post("/sign-out", leaving.clone()).await.expect(200);
    assert_eq!(phone.seats(&table).await, json!([1]));

    desk.post("/sign-out", leaving).await.expect(200);
    phone.at_table(&table, "actions", json!({"do": "resign"})).await.expect_refusal(401, "no-player");
    // It is told until it says that it has heard.
    for _ in 0..2 {
        assert_eq!(phone.visit(json!({})).await, json!({"player": null, "signed_out": true}));
    }
    phone.visit(json!({"afresh": true})).await;
    assert_eq!(phone.visit(json!({})).await["items"], json!({}));
    phone.post("/devices", kept_link).await.expect_refusal(409, "link-spent");
    assert_eq!([phone.seats(&table).await, desk.seats(&table).await], [json!([]), json!([1])]);
}

async fn deleting_a_player_leaves_only_games_with_other_people(database: Database) {
    let server = Server::start(&database);
    let [mut anna, boris] = [Browser::new(&server).await, Browser::new(&server).await];
    let alone = server.empty_table(json!({"game": "14", "seats": ["open", "bot:1"], "local": true})).await;
    let shared = server.empty_table(json!({"game": "14"})).await;
    anna.keep(json!({"name": "Anna"})).await;
    for (browser, table, seat) in [(&anna, &alone, 1), (&anna, &shared, 1), (&boris, &shared, 2)] {
        browser.join(table, seat, "Name").await;
    }
    Reply::to(anna.request(Method::DELETE, "")).await.unwrap().expect(200);

    assert_eq!(anna.visit(json!({})).await["signed_out"], true);
    server.get(&alone.path("")).await.expect_refusal(404, "no-such-table");
    assert_eq!(server.view(&shared).await["result"], json!({"places": [2, 1]}));
    assert_eq!(database.query("SELECT name FROM items UNION ALL SELECT name FROM friends").await, [""; 0]);
    assert_eq!(database.query("SELECT table_id FROM seats UNION SELECT table_id FROM events").await, [shared.id]);
    assert_eq!(database.query("SELECT id FROM players").await.len(), 1);
}

/// The rows are as the release with players wrote them. Never change them: add others.
async fn the_second_schema_is_still_read(database: Database) {
    for statement in
        [include_str!("data/schema-1.sql"), include_str!("data/schema-2.sql")].concat().split_terminator(";\n")
    {
        database.query(statement).await;
    }
    let server = Server::start(&database);
    let mut anna = Browser { api: server.clone(), cookie: format!("quadradomino-fixture0={}", "a".repeat(40)) };
    assert_eq!(anna.visit(json!({})).await["items"]["name"]["value"], "Аня");
    assert_eq!(anna.seats(&Table { id: "0123456789abcdefghjkmnpqrs".into(), tokens: vec![] }).await, json!([1]));
    assert_eq!(anna.get("/friends").await.expect(200)["friends"][0]["name"], "Борис");
}

#[tokio::test]
async fn the_cookie_is_hidden_from_scripts_and_gives_another_site_no_power() {
    let database = Database::sqlite();
    let server = Server::with_flags(&database.url, &["--public-url", "https://games.example.org"]);
    let cookie_at = async |host: &str| {
        let reply = Reply::to(server.request(Method::POST, "/api/player", "").header("host", host)).await.unwrap();
        reply.headers["set-cookie"].to_str().unwrap().to_owned()
    };
    let (public, local) = (cookie_at("games.example.org").await, cookie_at("localhost").await);
    assert!(public.starts_with("__Host-") && public.ends_with("; HttpOnly; SameSite=Strict; Secure"), "{public}");
    assert!(local.ends_with("Max-Age=34560000; HttpOnly; SameSite=Strict"), "{local}");
    assert_eq!(database.query("SELECT id FROM players").await, [""; 0], "a cookie that never came back made a player");

    let anna = Browser::new(&server).await;
    for header in [("origin", "http://127.0.0.1:1"), ("sec-fetch-site", "same-site"), ("origin", "null")] {
        for (method, path) in [(Method::POST, "/links"), (Method::DELETE, ""), (Method::GET, "/devices")] {
            let reply = Reply::to(anna.request(method, path).header(header.0, header.1)).await.unwrap();
            reply.expect_refusal(403, "foreign-origin");
        }
    }
}

#[tokio::test]
async fn another_server_on_the_host_or_an_older_copy_of_the_database_leaves_the_cookie_alone() {
    let [database, backup, other] = [(); 3].map(|()| Database::sqlite());
    let server = Server::start(&database);
    database.query(&format!("VACUUM INTO '{}'", backup.path.display())).await;
    let mut anna = Browser::new(&server).await;
    anna.keep(json!({"name": 1})).await;

    let (neighbour, restored) = (Server::start(&other), Server::start(&backup));
    let (mut next_door, mut in_the_past) = (anna.at(&neighbour), anna.at(&restored));
    next_door.visit(json!({})).await;
    assert_ne!(next_door.cookie.split('=').next(), anna.cookie.split('=').next());
    assert_eq!(in_the_past.visit(json!({})).await["items"], json!({}));
    assert_eq!(in_the_past.at(&server).visit(json!({})).await["items"], json!({"name": 1}));
}

#[tokio::test]
async fn past_a_players_limits_nothing_is_written() {
    let database = Database::sqlite();
    let server = Server::start(&database);
    let mut anna = Browser::new(&server).await;
    anna.keep(json!({"large": 1})).await;
    database.query("UPDATE items SET size = 16 * 1024 * 1024").await;
    let stamp = anna.visit(json!({})).await["stamp"].take();
    anna.post("", json!({"stamp": stamp, "items": {"more": 1}})).await.expect_refusal(409, "player-full");
    assert_eq!(anna.visit(json!({})).await["items"], json!({"large": 1}));

    for _ in 1..30 {
        Browser::new(&server).await.post("/devices", anna.link().await).await.expect(200);
    }
    Browser::new(&server).await.post("/devices", anna.link().await).await.expect_refusal(409, "too-many-devices");
}
