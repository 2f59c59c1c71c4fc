//! Several servers on one PostgreSQL.

use serde_json::json;

use crate::harness::{Database, Flow, Link, Server, eventually};

/// They start at the same moment, so they also race to create the schema.
fn start_two(database: &Database) -> [Server; 2] {
    std::thread::scope(|scope| [(); 2].map(|()| scope.spawn(|| Server::start(database))).map(|one| one.join().unwrap()))
}

#[tokio::test]
async fn any_request_may_go_to_any_server() {
    let Some(database) = Database::postgres().await else { return };
    let servers = start_two(&database);
    let table = servers[0].duel().await;
    let mut sockets = [servers[0].watch(&table).await, servers[1].watch(&table).await];
    let mut view = servers[1].view(&table).await;
    for ply in 0..30 {
        for socket in &mut sockets {
            assert_eq!(socket.view().await, view);
        }
        view = servers[ply % 2].play(&table, &view).await.expect(200);
        assert_eq!(servers[ply / 2 % 2].view(&table).await, view);
    }
}

#[tokio::test]
async fn each_server_knows_who_is_connected_to_the_other() {
    let Some(database) = Database::postgres().await else { return };
    let [first, second] = start_two(&database);
    let table = first.duel().await;
    let mut player = first.watch(&table).await;
    player.say(json!({"token": table.tokens[0]})).await;
    player.until(|view| view["seats"][0]["connected"] == true).await;
    let mut spectator = second.watch(&table).await;
    spectator.until(|view| view["seats"][0]["connected"] == true).await;
    drop(player);
    assert_eq!(spectator.view().await["seats"][0]["connected"], false);
}

#[tokio::test]
async fn news_that_was_missed_is_made_up_for() {
    let Some(database) = Database::postgres().await else { return };
    let link = Link::to(&database);
    let near = Server::start(&database);
    let far = Server::with_flags(&link.url, &[]);
    let table = near.duel().await;
    let mut socket = far.watch(&table).await;
    let mut view = socket.view().await;
    for flow in [Flow::Cut, Flow::Silent] {
        link.set(flow);
        view = near.play(&table, &view).await.expect(200);
        link.until_nobody_listens().await;
        link.set(Flow::Open);
        assert_eq!(socket.view().await, view, "{flow:?}");
    }
}

#[tokio::test]
async fn a_computers_moves_are_made_once_although_its_server_dies() {
    let Some(database) = Database::postgres().await else { return };
    let [doomed, survivor] = start_two(&database);
    let order = json!({"game": "7", "seats": ["bot:2", "bot:2"]});
    let (watched, forgotten) = tokio::join!(doomed.table(order.clone()), doomed.table(order));
    drop(doomed);
    assert_eq!(database.query("SELECT table_id FROM alarms").await.len(), 2, "both games are unfinished");

    // A third server opens one of the tables too, so that two think about the same moves.
    let rival = Server::start(&database);
    let mut one = survivor.watch(&watched).await;
    let mut other = rival.watch(&watched).await;
    let is_over = |view: &serde_json::Value| !view["result"].is_null();
    assert_eq!(one.until(is_over).await, other.until(is_over).await);
    eventually("the other game", async || database.query("SELECT table_id FROM alarms").await.is_empty().then_some(()))
        .await;
    for table in [watched, forgotten] {
        let events = database.query(&format!("SELECT body FROM events WHERE table_id = '{}'", table.id)).await;
        assert_eq!(survivor.view(&table).await["ply"], events.len());
    }
}
