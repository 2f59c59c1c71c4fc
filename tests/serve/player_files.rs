//! A saved file, opened on the same server and on another.

use reqwest::Method;
use serde_json::{Value, json};

use crate::harness::{Browser, Database, Reply, Server, Table};

crate::on_both_databases!(a_file_brings_games_anywhere_and_seats_while_its_key_holds);

async fn a_file_brings_games_anywhere_and_seats_while_its_key_holds(database: Database) {
    let server = Server::start(&database);
    let [anna, boris] = [Browser::new(&server).await, Browser::new(&server).await];
    let alone = server.empty_table(json!({"game": "7", "seats": ["open", "bot:1"], "local": true})).await;
    let shared = server.empty_table(json!({"game": "7"})).await;
    anna.join(&alone, 1, "").await;
    anna.join(&shared, 1, "Anna").await;
    let view = anna.at_table(&alone, "actions", json!({"do": "move", "ply": 0, "move": "draw"})).await.expect(200);

    let ids = json!([alone.id, shared.id]);
    assert_eq!(boris.post("/files/save", ids.clone()).await.expect(200), json!([null, null]));
    let saved = anna.post("/files/save", ids.clone()).await.expect(200);
    let games = json!([{"id": alone.id, "game": saved[0]}, {"id": shared.id, "game": saved[1]}, {"id": "x", "game": {"deal": 1}}]);
    let file = json!({"key": anna.post("/files", json!({})).await.expect(200)["key"], "games": games});
    let open = async |browser: &Browser| -> Value { browser.post("/files/open", file.clone()).await.expect(200) };

    let new_phone = Browser::new(&server).await;
    assert_eq!(open(&new_phone).await, json!([alone.id, shared.id, null]));
    assert_eq!(new_phone.seats(&shared).await, json!([1]));

    Reply::to(new_phone.request(Method::DELETE, "")).await.unwrap().expect(200);
    assert_eq!((server.view(&shared).await["result"].take(), server.view(&alone).await), (json!(null), view.clone()));

    let devices = anna.get("/devices").await.expect(200);
    anna.post("/sign-out", json!({"device": devices["devices"][1]["id"]})).await.expect(200);
    let tables = open(&boris).await;
    assert_eq!((&tables[1], open(&boris).await), (&json!(null), tables.clone()));
    let copy = Table { id: tables[0].as_str().unwrap().to_owned(), tokens: vec![] };
    assert_ne!(copy.id, alone.id);
    assert_eq!([boris.seats(&copy).await, boris.seats(&alone).await], [json!([1]), json!([])]);
    assert_eq!(server.view(&copy).await["held"], view["held"]);
}
