//! Two tables that differ only in the others' hands cannot be told apart, from any seat or by a spectator.

use quadradomino_rules::{Game, Rng, Rules, Seat};
use reqwest::Method;
use serde_json::{Value, json};

use crate::{
    harness::{Browser, Database, Reply, Server},
    twins::twin,
};

const BLOCK: &str = include_str!("../../examples/rules/block-dominoes.toml");
const DRAW: &str = include_str!("../../examples/rules/draw-dominoes.toml");

/// Everything that the server tells `viewer` while the moves of `game` are made.
async fn transcript(server: &Server, game: &Game, viewer: Option<Seat>) -> Vec<String> {
    let order = json!({"rules": game.rules().text(), "deal": game.deal(), "seats": vec!["open"; game.players()]});
    let table = server.table(order).await;
    let own = viewer.map_or("", |seat| &table.tokens[seat.index()]);
    let bearer = format!("Bearer {own}");
    let mut socket =
        server.connect(&table, &[("authorization", bearer.as_str())][..viewer.iter().len()]).await.unwrap();
    let ask = async |route: &str, body: Option<Value>| {
        let request = server.request(if body.is_some() { Method::POST } else { Method::GET }, &table.path(route), own);
        let mut reply = Reply::to(body.iter().fold(request, |request, body| request.json(body))).await.unwrap();
        reply.headers.remove("date");
        format!("{route} {reply:?}").replace(&table.id, "ID")
    };
    // Looking with a token shows the seat as connected, and the socket tells of that whenever it gets to it.
    ask("", None).await;
    let is_shown = |view: &Value| viewer.is_none_or(|seat| view["seats"][seat.index()]["connected"] == true);
    let mut lines = vec![socket.until(is_shown).await.to_string()];
    for (ply, (position, legal)) in game.positions().zip(game.moves()).enumerate() {
        lines.push(ask("", None).await);
        for wrong in ["R1312@A5n", "Y1111@D9e", "xD4", "keep"].map(|text| text.parse().unwrap()) {
            if viewer != Some(position.seat()) || position.check(game.rules(), wrong).is_err() {
                lines.push(ask("/moves", Some(json!({"ply": ply, "move": wrong}))).await);
            }
        }
        lines.push(ask("/actions", Some(json!({"do": "undo"}))).await);
        let played = json!({"ply": ply, "move": legal.written()});
        if viewer == Some(position.seat()) {
            lines.push(ask("/moves", Some(played)).await);
        } else {
            server.post(&table.path("/moves"), &table.tokens[position.seat().index()], played).await.expect(200);
        }
        lines.push(socket.text().await.unwrap());
    }
    for route in ["", "/scenes", "/outline", "/record"] {
        lines.push(ask(route, None).await);
    }
    for job in ["/jobs/hint", "/jobs/review"] {
        lines.push(ask(job, Some(json!({}))).await);
    }
    lines
}

#[tokio::test]
async fn every_route_sends_each_viewer_the_same_bytes() {
    let database = Database::sqlite();
    let server = Server::start(&database);
    let with_bluffs = DRAW.replace("unless = [\"lay\"]", "");
    for (text, players) in [(BLOCK, 2), (BLOCK, 4), (DRAW, 3), (&with_bluffs, 2)] {
        let rules = Rules::parse(text).unwrap();
        let rng = &mut Rng::new(1);
        let mut game = Game::new(rules.clone(), players, rules.deal(4)).unwrap();
        for _ in 0..7 {
            game.play(game.position().random_move(&rules, rng).unwrap().written()).unwrap();
        }
        for viewer in (0..=players).map(Seat::new) {
            let other = twin(&game, viewer, rng).unwrap();
            let (one, other) = tokio::join!(transcript(&server, &game, viewer), transcript(&server, &other, viewer));
            assert_eq!(one.len(), other.len());
            one.iter().zip(&other).for_each(|(one, other)| assert_eq!(one, other, "for {viewer:?}"));
            let own_tile = viewer.and_then(|seat| game.position().hand(seat).first());
            assert!(own_tile.is_none_or(|tile| one.concat().contains(&tile.to_string())));
        }
    }
}

#[tokio::test]
async fn a_hand_is_shown_for_a_token_or_a_device_and_so_is_a_hint() {
    let database = Database::sqlite();
    let server = Server::start(&database);
    let is_shown = |view: &Value| !view["hands"][0].to_string().contains('?');
    let order = json!({"rules": BLOCK, "seats": ["open", "bot:1"], "seed": 4});

    let table = server.table(order.clone()).await;
    let mut socket = server.watch(&table).await;
    assert!(!is_shown(&socket.view().await));
    socket.say(json!({"token": table.tokens[0]})).await;
    assert_ne!(socket.until(is_shown).await["legal"], json!([]));
    server.post(&table.path("/jobs/hint"), "", json!({})).await.expect_refusal(422, "hands-are-secret");
    assert!(server.post(&table.path("/jobs/hint"), &table.tokens[0], json!({})).await.text.contains(r#"{"result":"#));
    server.post(&table.path("/jobs/review"), &table.tokens[0], json!({})).await.expect_refusal(422, "hands-are-secret");

    let table = server.empty_table(order).await;
    let owner = Browser::new(&server).await;
    let stranger = Browser::new(&server).await;
    let view = format!("/../tables/{}", table.id);
    owner.join(&table, 1, "").await;
    assert!(is_shown(&owner.get(&view).await.expect(200)));
    assert!(!is_shown(&stranger.get(&view).await.expect(200)));
}
