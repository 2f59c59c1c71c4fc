//! No seat is ever lost.

use reqwest::Method;
use serde_json::json;

use crate::harness::{Browser, Database, Reply, Server, Table};

crate::on_both_databases!(
    a_rematch_finds_the_player,
    a_token_is_adopted_with_its_rematch_and_goes_on_working,
    a_seat_that_changes_device_takes_its_rematch_along,
);

async fn a_rematch_finds_the_player(database: Database) {
    let server = Server::start(&database);
    let [anna, boris, stranger] =
        [Browser::new(&server).await, Browser::new(&server).await, Browser::new(&server).await];
    let table = server.empty_table(json!({"game": "14"})).await;
    anna.join(&table, 1, "Anna").await;
    boris.join(&table, 2, "Boris").await;
    stranger.at_table(&table, "actions", json!({"do": "resign"})).await.expect_refusal(403, "not-seated");
    anna.at_table(&table, "actions", json!({"do": "resign"})).await.expect(200);
    let rematch = Table::made(anna.at_table(&table, "rematch", json!({})).await);
    assert_eq!([anna.status_at(&rematch).await, boris.status_at(&rematch).await], ["gathering", "rematch"]);
    assert_eq!(boris.seats(&rematch).await, json!([1]));
    boris.watch(&rematch).await.until(|view| view["seats"][0]["connected"] == true).await;
    boris.act(&rematch, json!({"do": "decline"})).await;
    for player in [&anna, &boris] {
        assert_eq!((player.status_at(&rematch).await, player.games("finished").await.len()), (json!(null), 1));
    }
}

/// A finished game between two tokens, and its rematch.
async fn with_rematch(server: &Server) -> (Table, Table) {
    let table = server.duel().await;
    server.act(&table, 1, json!({"do": "resign"})).await.expect(200);
    let rematch = Table::made(server.post(&table.path("/rematch"), &table.tokens[0], json!({})).await);
    (table, rematch)
}

async fn token_seats(server: &Server, table: &Table, token: &str) -> serde_json::Value {
    Reply::to(server.request(Method::GET, &table.path("/seats"), token)).await.unwrap().expect(200)["seats"].take()
}

async fn a_token_is_adopted_with_its_rematch_and_goes_on_working(database: Database) {
    let server = Server::start(&database);
    let (table, rematch) = with_rematch(&server).await;
    let boris = Browser::new(&server).await;
    let tickets = json!([{"table": "gone", "token": "x"}, {"table": table.id, "token": "spent"}, {"table": table.id, "token": table.tokens[1]}]);
    boris.post("/tokens", tickets).await.expect(200);
    assert_eq!([boris.seats(&table).await, boris.seats(&rematch).await], [json!([2]), json!([1])]);
    boris.at_table(&rematch, "actions", json!({"do": "move", "ply": 0, "move": "draw"})).await.expect(200);
    assert_eq!(token_seats(&server, &rematch, &table.tokens[1]).await, json!([1]));
}

async fn a_seat_that_changes_device_takes_its_rematch_along(database: Database) {
    let server = Server::start(&database);
    let (table, rematch) = with_rematch(&server).await;
    let old = &table.tokens[1];
    let new = "n".repeat(32);
    // Each second time stands for a lost answer.
    for _ in 0..2 {
        let ticket = server.post(&table.path("/tokens"), old, json!({"token": new})).await.expect(200);
        assert_eq!(ticket, json!({"token": new, "seats": [2]}));
    }
    assert_eq!(
        [token_seats(&server, &rematch, old).await, token_seats(&server, &rematch, &new).await],
        [json!([]), json!([1])]
    );
}

#[tokio::test]
async fn joining_again_after_a_lost_answer_gives_the_same_seat() {
    let database = Database::sqlite();
    let server = Server::start(&database);
    let table = server.empty_table(json!({"game": "7", "seats": ["open", "open", "open"]})).await;
    let anna = Browser::new(&server).await;
    assert_eq!(tokio::join!(anna.join(&table, 1, "Anna"), anna.join(&table, 1, "Anna")), (json!([1]), json!([1])));
    assert_eq!(anna.join(&table, 2, "Anna").await, json!([1]));

    let join = async |token: &str| server.post(&table.path("/seats"), "", json!({"seat": 2, "token": token})).await;
    join("short").await.expect_refusal(422, "weak-token");
    for _ in 0..2 {
        assert_eq!(join(&"b".repeat(32)).await.expect(200)["seats"], json!([2]));
    }
    join(&"c".repeat(32)).await.expect_refusal(409, "seat-taken");
}
