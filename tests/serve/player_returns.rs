//! There is one player, however their browser comes back.

use reqwest::Method;
use serde_json::json;

use crate::harness::{Browser, Database, Reply, Server};

crate::on_both_databases!(
    either_the_cookie_or_storage_is_enough,
    a_request_with_neither_overwrites_nothing_and_the_two_players_become_one,
    a_recovery_link_works_until_it_is_revoked,
);

async fn either_the_cookie_or_storage_is_enough(database: Database) {
    let server = Server::start(&database);
    let anna = Browser::new(&server).await;
    let mut with_cookie = Browser { secret: String::new(), ..anna.clone() };
    let mut with_storage = Browser { cookies: Vec::new(), ..anna.clone() };
    for browser in [&mut with_cookie, &mut with_storage] {
        browser.hello().await;
        assert_eq!((&browser.secret, &browser.cookies), (&anna.secret, &anna.cookies));
    }
    assert_eq!(database.query("SELECT id FROM players").await.len(), 1);
}

async fn a_request_with_neither_overwrites_nothing_and_the_two_players_become_one(database: Database) {
    let server = Server::start(&database);
    let tables = [server.empty_table(json!({"game": "14"})).await, server.empty_table(json!({"game": "14"})).await];
    let before = Browser::new(&server).await;
    before.join(&tables[0], 1, "Anna").await;
    let mut browser = Browser::new(&server).await;
    browser.join(&tables[1], 2, "Anna").await;
    assert_ne!(browser.cookies[0].0, before.cookies[0].0);

    browser.cookies.extend(before.cookies);
    browser.hello().await;
    assert_eq!([browser.seats(&tables[0]).await, browser.seats(&tables[1]).await], [json!([1]), json!([2])]);
    assert_eq!((browser.cookies.len(), database.query("SELECT id FROM devices").await.len()), (1, 1));
}

async fn a_recovery_link_works_until_it_is_revoked(database: Database) {
    let server = Server::start(&database);
    let lost = Browser::new(&server).await;
    let table = server.empty_table(json!({"game": "14"})).await;
    lost.join(&table, 1, "Anna").await;
    let link = lost.post("/links", json!({"kind": "recovery"})).await.expect(200);
    lost.post("/links", json!({"kind": "browser"})).await.expect(400);
    database.query("UPDATE devices SET seen = 5").await;
    // However many more are asked for, the one that was kept goes on working.
    for asked in 2..=11 {
        lost.post("/links", json!({"kind": "recovery"})).await.expect(if asked <= 10 { 200 } else { 409 });
    }

    let [phone, desk, thief] = [Browser::new(&server).await, Browser::new(&server).await, Browser::new(&server).await];
    phone.post("/devices", link.clone()).await.expect(200);
    phone.sign_out(&lost.device().await).await;
    desk.post("/devices", link.clone()).await.expect(200);
    assert_eq!(desk.seats(&table).await, json!([1]));

    // The code adds a device, and is not one itself.
    let mut posing = Browser { secret: link["code"].as_str().unwrap().into(), ..Browser::unknown(&server) };
    posing.get("/devices").await.expect_refusal(401, "no-player");
    posing.hello().await;
    assert_eq!(posing.seats(&table).await, json!([]));

    let listed = desk.get("/devices").await.expect(200)["devices"][11].take();
    assert_eq!(listed["kind"], "recovery");
    desk.sign_out(&listed["id"]).await;
    thief.post("/devices", link).await.expect_refusal(409, "link-spent");
}

#[tokio::test]
async fn a_move_to_https_keeps_every_player_and_a_planted_cookie_takes_none() {
    let database = Database::sqlite();
    let plain = Server::start(&database);
    let [anna, mallory] = [Browser::new(&plain).await, Browser::new(&plain).await];
    drop(plain);
    let server = Server::with_flags(&database.url, &["--public-url", "https://games.example.org"]);
    // Storage belongs to the old address, so only cookies come along.
    let greet = async |cookies: &[(String, String)]| {
        let mut browser = Browser { cookies: cookies.to_vec(), ..Browser::unknown(&server) };
        let reply = browser.hello_at(Some("games.example.org")).await;
        let line = reply.headers["set-cookie"].to_str().unwrap();
        assert!(line.starts_with("__Host-") && line.ends_with("; HttpOnly; SameSite=Strict; Path=/; Secure"), "{line}");
        browser
    };
    let moved = greet(&anna.cookies).await;
    assert_eq!((&moved.secret, moved.cookies.len()), (&anna.secret, 1));

    let planted = greet(&[moved.cookies.clone(), mallory.cookies.clone()].concat()).await;
    assert_ne!(planted.visit(json!({})).await["player"], mallory.at(&server).visit(json!({})).await["player"]);
    let later = greet(&[]).await;
    let unprefixed = (later.cookies[0].0.replace("__Host-", ""), later.secret.clone());
    assert_ne!(greet(&[unprefixed]).await.secret, later.secret);
}

#[tokio::test]
async fn a_cookie_by_itself_gives_no_power_and_nor_does_another_site_get_any() {
    let database = Database::sqlite();
    let server = Server::start(&database);
    let mut anna = Browser::new(&server).await;
    let line = anna.hello_at(None).await.headers["set-cookie"].to_str().unwrap().to_owned();
    assert!(line.ends_with("Max-Age=34560000; HttpOnly; SameSite=Strict"), "{line}");
    let with_cookie = server.request(Method::GET, "/api/player/devices", "").header("cookie", line);
    Reply::to(with_cookie).await.unwrap().expect_refusal(401, "no-player");

    let routes =
        [(Method::POST, "/hello/x/device"), (Method::POST, "/links"), (Method::DELETE, ""), (Method::GET, "/devices")];
    for header in [("origin", "http://127.0.0.1:1"), ("sec-fetch-site", "same-site"), ("origin", "null")] {
        for (method, path) in routes.clone() {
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
    let anna = Browser::new(&server).await;
    anna.keep(json!({"name": 1})).await;

    let neighbour = Server::start(&other);
    let restored = Server::start(&backup);
    let mut next_door = Browser { secret: String::new(), ..anna.at(&neighbour) };
    next_door.hello().await;
    assert!(next_door.secret != anna.secret && next_door.cookies.contains(&anna.cookies[0]));
    let mut in_the_past = anna.at(&restored);
    in_the_past.hello().await;
    assert_eq!(in_the_past.visit(json!({})).await["items"], json!({}));
    assert_eq!(in_the_past.at(&server).visit(json!({})).await["items"], json!({"name": 1}));
}
