//! Two tables whose deals differ only in secrets cannot be told apart.

use std::collections::BTreeSet;

use quadradomino_rules::{Deal, Dealt, Game, Rng, Rules, builtin_names};
use reqwest::Method;
use serde_json::{Value, json};

use crate::harness::{Database, Reply, Server, Table};

const PLIES: usize = 4;

/// A few random moves, and another deal that differs in every way that they leave unseen.
fn twins(rules: Rules) -> Option<(Game, Deal)> {
    let deal = rules.deal(1);
    let players = rules.fewest_seats();
    let mut rng = Rng::new(2);
    let mut game = Game::new(rules, players, deal.clone()).unwrap();
    let mut shown = json!(game.state()).to_string();
    while game.moves().len() < PLIES && game.outcome().is_none() {
        let legal = game.legal_moves();
        game.play(legal[rng.below(legal.len())].written()).unwrap();
        shown += &json!(game.state()).to_string();
    }
    let mut twin = deal.clone();
    for stock in &mut twin.stocks {
        // The back of the top tile shows, so its place goes to another tile of its colour.
        let top = stock.iter().take_while(|tile| shown.contains(&tile.to_string())).count();
        if let [top, rest @ ..] = &mut stock[top..] {
            rest.reverse();
            if let Some(other) = rest.iter_mut().find(|other| other.group() == top.group()) {
                std::mem::swap(top, other);
            }
        }
    }
    let mut unseen: Vec<_> = (twin.board.values_mut())
        .filter_map(|dealt| if let Dealt::Down(tile) = dealt { Some(tile) } else { None })
        .filter(|tile| !shown.contains(&tile.to_string()))
        .collect();
    while let Some(tile) = unseen.pop() {
        if let Some(other) = unseen.iter_mut().find(|other| other.group() == tile.group()) {
            std::mem::swap(tile, other);
        }
    }
    assert_eq!(twin != deal, game.position().has_secrets());
    (twin != deal).then_some((game, twin))
}

/// Everything that a server says about one table, with ids, tokens and dates blanked.
struct Transcript<'a> {
    server: &'a Server,
    table: Table,
    lines: Vec<String>,
    routes: BTreeSet<String>,
}

impl Transcript<'_> {
    async fn ask(&mut self, route: &str, token: &str, body: Option<Value>) -> Reply {
        let path = self.table.path(route);
        let request = match &body {
            Some(body) => self.server.request(Method::POST, &path, token).json(body),
            None => self.server.request(Method::GET, &path, ""),
        };
        let mut reply = Reply::to(request).await.unwrap();
        reply.headers.remove("date");
        let mut line = format!("{route} {reply:?}");
        if let Some(token) = reply.json()["token"].as_str() {
            line = line.replace(token, "TOKEN");
        }
        self.lines.push(line.replace(&self.table.id, "ID"));
        self.routes.insert(route.split('/').nth(1).unwrap_or_default().to_owned());
        reply
    }

    async fn of<'a>(server: &'a Server, game: &Game, deal: &Deal) -> Transcript<'a> {
        let seats = vec!["open"; game.players()];
        let table = server.table(json!({"game": game.rules().name(), "deal": deal, "seats": seats})).await;
        let mut socket = server.watch(&table).await;
        let first = table.tokens[0].clone();
        let mut said = Transcript { server, table, lines: Vec::new(), routes: ["live".to_owned()].into() };
        let face_down = deal.board.iter().find(|(_, dealt)| matches!(dealt, Dealt::Down(_)));
        let cell = face_down.map_or("C4".to_owned(), |(cell, _)| cell.to_string());
        for (ply, legal) in game.moves().iter().enumerate() {
            let view = said.ask("", "", None).await.expect(200);
            let token = said.table.mover(&view).to_owned();
            for wrong in [format!("{cell}-A0"), format!("x{cell}"), format!("@{cell}n"), "R1312@A0n".to_owned()] {
                if wrong
                    .parse()
                    .is_ok_and(|wrong| game.positions().nth(ply).unwrap().check(game.rules(), wrong).is_err())
                {
                    said.ask("/moves", &token, Some(json!({"ply": ply, "move": wrong}))).await.expect(422);
                }
            }
            said.ask("/moves", &token, Some(json!({"ply": ply, "move": legal.written()}))).await.expect(200);
        }
        for _ in 0..=game.moves().len() {
            said.lines.push(socket.text().await.unwrap());
        }
        said.ask("/outline", "", None).await.expect(200);
        said.ask("/scenes", "", None).await.expect(200);
        // The player of a patience may save it, and its solver may look.
        if !game.rules().is_patience() {
            said.ask("/record", "", None).await.expect_refusal(409, "record-is-secret");
            let position = json!({"moves": [], "shorten": false});
            said.ask("/jobs/verdict", "", Some(position)).await.expect_refusal(422, "no-help");
            said.ask("/jobs/hint", "", Some(json!({}))).await;
        }
        said.ask("/seats", "", Some(json!({"seat": 1}))).await.expect(409);
        said.ask("/rematch", &first, Some(json!({"same_deal": true}))).await.expect(409);
        said.ask("/actions", &first, Some(json!({"do": "undo"}))).await;
        said.ask("/tokens", &first, Some(json!({}))).await.expect(200);
        said
    }
}

#[tokio::test]
async fn every_route_sends_the_same_bytes_in_every_ruleset_with_secrets() {
    let database = Database::sqlite();
    let server = Server::start(&database);
    let mut compared = 0;
    let mut routes = BTreeSet::new();
    for name in builtin_names() {
        let Some((game, twin)) = twins(Rules::named(&name).unwrap()) else { continue };
        let (one, other) =
            tokio::join!(Transcript::of(&server, &game, game.deal()), Transcript::of(&server, &game, &twin));
        assert_eq!(one.lines.len(), other.lines.len());
        one.lines.iter().zip(&other.lines).for_each(|(one, other)| assert_eq!(one, other, "Game {name}"));
        compared += 1;
        routes.extend(one.routes);
    }
    assert!(compared > 10, "only {compared} rulesets have secrets");
    let manual = include_str!("../../docs/interfaces.md").split("/api/tables/ID").skip(1);
    let documented =
        manual.map(|rest| rest.split(['`', '?', ' ']).next().unwrap().split('/').nth(1).unwrap_or_default());
    assert_eq!(routes, documented.map(str::to_owned).collect(), "a route was left out");
}

#[tokio::test]
async fn a_deal_is_random_unless_everyone_is_told_that_it_was_chosen() {
    let database = Database::sqlite();
    let mut deals = BTreeSet::new();
    for _ in 0..2 {
        let server = Server::start(&database);
        for seed in [None, None, Some(123_456_789)] {
            let table = server.table(json!({"game": "7", "seats": ["open", "open"], "seed": seed})).await;
            let view = server.view(&table).await;
            assert_eq!(view["chosen_deal"], seed.is_some());
            assert!(!view.to_string().contains("123456789"));
            server.act(&table, 1, json!({"do": "resign"})).await.expect(200);
            deals.insert(server.get(&table.path("/record")).await.expect(200)["deal"].to_string());
        }
    }
    assert_eq!(deals.len(), 5);
}
