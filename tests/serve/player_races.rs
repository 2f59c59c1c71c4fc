//! Requests that meet while two players become one.

use serde_json::json;

use crate::harness::{Browser, Database, Server};

crate::on_both_databases!(
    a_seat_taken_while_another_tab_links_the_device_is_the_players,
    two_devices_that_use_each_others_links_become_one_player,
);

const TRIES: usize = 60;

async fn a_seat_taken_while_another_tab_links_the_device_is_the_players(database: Database) {
    let server = Server::start(&database);
    for _ in 0..TRIES {
        let [desk, phone] = [Browser::new(&server).await, Browser::new(&server).await];
        let table = server.empty_table(json!({"game": "14"})).await;
        let link = desk.link().await;
        let join = || phone.at_table(&table, "seats", json!({"seat": 1}));
        let (mut joined, linked) = tokio::join!(join(), phone.post("/devices", link));
        linked.expect(200);
        if joined.status == 401 {
            // Nothing was taken, and the page asks again.
            assert_eq!(server.view(&table).await["seats"][0]["person"], false);
            joined = join().await;
        }
        assert_eq!([joined.expect(200)["seats"].take(), desk.seats(&table).await], [json!([1]), json!([1])]);
        assert_eq!(desk.status_at(&table).await, "gathering");
    }
    assert_eq!(database.query("SELECT player FROM seats EXCEPT SELECT id FROM players").await, [""; 0]);
}

async fn two_devices_that_use_each_others_links_become_one_player(database: Database) {
    let server = Server::start(&database);
    for _ in 0..TRIES {
        let [desk, phone] = [Browser::new(&server).await, Browser::new(&server).await];
        desk.keep(json!({"a": 1})).await;
        phone.keep(json!({"b": 2})).await;
        let links = (desk.link().await, phone.link().await);
        let (one, other) = tokio::join!(phone.post("/devices", links.0), desk.post("/devices", links.1));
        assert_eq!((one.status, other.status), (200, 200), "{} {}", one.text, other.text);
        let seen = desk.visit(json!({})).await;
        assert_eq!((&seen["items"], &seen), (&json!({"a": 1, "b": 2}), &phone.visit(json!({})).await));
    }
    assert_eq!(server.log(), "");
}
