//! A client can ask for only the moves that it lacks.

use serde_json::{Value, json};

use crate::harness::{Database, Server};

#[tokio::test]
async fn the_new_moves_and_the_known_ones_make_the_whole_through_takebacks() {
    let database = Database::sqlite();
    let server = Server::start(&database);
    let mut table = server.empty_table(json!({"game": "14", "seed": 1, "local": true})).await;
    table.tokens.push(server.join(&table, 1).await);
    let mut socket = server.watch(&table).await;
    let mut views = vec![socket.view().await];
    socket.say(json!({"brief": true, "ping": true})).await;
    socket.text().await.unwrap();
    let completed = |known: &Value, brief: &Value| {
        let earlier = &known["moves"].as_array().unwrap()[..brief["moves_from"].as_u64().unwrap() as usize];
        json!([earlier, brief["moves"].as_array().unwrap()].concat())
    };
    for step in 0..9 {
        let last = views.last().unwrap();
        let command = match step {
            4 => json!({"do": "undo", "to": 1}),
            _ => json!({"do": "move", "ply": last["ply"], "move": last["legal"][step]}),
        };
        let brief =
            server.post(&table.path(&format!("/actions?since={}", last["version"])), &table.tokens[0], command).await;
        let brief = brief.expect(200);
        let whole = server.view(&table).await;
        assert_eq!(brief["moves"].as_array().unwrap().len(), usize::from(step != 4));
        assert_eq!((completed(last, &brief), socket.view().await), (whole["moves"].clone(), brief));
        assert!(whole.get("moves_from").is_none());
        for known in &views {
            let brief = server.get(&table.path(&format!("?since={}", known["version"]))).await.expect(200);
            assert_eq!(completed(known, &brief), whole["moves"]);
        }
        views.push(whole);
    }
    assert_eq!(server.get(&table.path("?since=999")).await.expect(200)["moves_from"], 0);
    server.get(&table.path("?since=soon")).await.expect_refusal(400, "bad-request");
}
