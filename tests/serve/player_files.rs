//! A saved file, opened on the same server and on another.

use reqwest::Method;
use serde_json::{Value, json};

use crate::harness::{Browser, Database, Reply, Server, Table};

crate::on_both_databases!(a_file_brings_games_anywhere_and_its_player_while_its_key_holds);

async fn a_file_brings_games_anywhere_and_its_player_while_its_key_holds(database: Database) {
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
    let key = anna.post("/links", json!({"kind": "file"})).await.expect(200);
    let open =
        async |browser: &Browser| -> Value { browser.post("/files/open", json!({"games": games})).await.expect(200) };

    // Without its key, the file gives a copy and no seat.
    let tables = open(&boris).await;
    assert_eq!((&tables[1], open(&boris).await), (&json!(null), tables.clone()));
    let copy = Table { id: tables[0].as_str().unwrap().to_owned(), tokens: vec![] };
    assert_ne!(copy.id, alone.id);
    assert_eq!([boris.seats(&copy).await, boris.seats(&alone).await], [json!([1]), json!([])]);
    assert_eq!(server.view(&copy).await["held"], view["held"]);

    boris.join(&shared, 2, "Boris").await;
    let friend = boris.get("/friends").await.expect(200)["friends"][0]["id"].take();
    let new_phone = Browser::new(&server).await;
    new_phone.post("/devices", key.clone()).await.expect(200);
    assert_eq!(open(&new_phone).await, json!([alone.id, shared.id, null]));
    assert_eq!(new_phone.get("/friends").await.expect(200)["friends"][0]["name"], "Boris");
    let later = server.empty_table(json!({"game": "7"})).await;
    boris.join(&later, 1, "Boris").await;
    boris.at_table(&later, "invitations", json!({"friend": friend})).await.expect(200);
    assert_eq!(new_phone.status_at(&later).await, "invited");

    new_phone.sign_out(&anna.device().await).await;
    anna.get("/overview").await.expect_refusal(401, "no-player");
    new_phone.sign_out(&new_phone.get("/devices").await.expect(200)["devices"][1]["id"]).await;
    boris.post("/devices", key).await.expect_refusal(409, "link-spent");
    Reply::to(new_phone.request(Method::DELETE, "")).await.unwrap().expect(200);
    server.get(&alone.path("")).await.expect_refusal(404, "no-such-table");
    assert_eq!(database.query("SELECT id FROM players").await.len(), 1);
}

crate::on_both_databases!(two_devices_that_each_opened_one_file_list_its_game_once);

async fn two_devices_that_each_opened_one_file_list_its_game_once(database: Database) {
    let server = Server::start(&database);
    let file: Value = serde_json::from_str(include_str!("../../web/src/player/file-format-1.json")).unwrap();
    let [desk, phone] = [Browser::new(&server).await, Browser::new(&server).await];
    for device in [&desk, &phone] {
        let tables = device.post("/files/open", json!({"games": [{"id": "t1", "game": file["tables"]["t1"]}]})).await;
        let mut entry = file["items"]["games/t1"].clone();
        entry["id"] = tables.expect(200)[0].take();
        entry["origin"] = json!("t1");
        device.post("/games", json!({"entries": [entry], "restores": true})).await.expect(200);
    }
    phone.post("/devices", desk.link().await).await.expect(200);
    let games = desk.games("finished").await;
    assert_eq!((games.len(), &games[0]["at"]), (1, &file["items"]["games/t1"]["at"]));
}
