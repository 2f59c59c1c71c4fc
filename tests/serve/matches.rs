//! A match on a server.

use serde_json::json;

use crate::harness::{Database, Server};

crate::on_both_databases!(a_match_goes_on_after_a_restart);

async fn a_match_goes_on_after_a_restart(database: Database) {
    let server = Server::start(&database);
    let table = server.table(json!({"game": "14", "seats": ["open", "open"], "match": {"deals": 3}})).await;
    let first = server.view(&table).await;
    server.act(&table, 1, json!({"do": "stop"})).await.expect(200);
    server.act(&table, 2, json!({"do": "accept"})).await.expect(200);
    let second = server.act(&table, 1, json!({"do": "next", "deal": 1})).await.expect(200);
    assert_ne!(first["board"], second["board"]);
    drop(server);

    let server = Server::start(&database);
    server.act(&table, 2, json!({"do": "next", "deal": 1})).await.expect_refusal(409, "stale-ply");
    assert_eq!(server.view(&table).await, second);
    let play = json!({"ply": 0, "move": second["legal"][0]});
    server.post(&table.path("/moves"), &table.tokens[0], play.clone()).await.expect_refusal(403, "not-your-turn");
    server.post(&table.path("/moves"), &table.tokens[1], play).await.expect(200);
}
