//! Ending a game against the computer that is going nowhere.

use serde_json::{Value, json};

use crate::host::Host;

fn against_computer(game: &str, board: Value) -> Host {
    Host::full(json!({"game": game, "deal": {"board": board}, "seats": ["open", "bot:1"], "local": true}))
}

#[test]
fn the_computer_agrees_to_stop_unless_it_expects_to_do_better() {
    // Yellow has two ways to its dot, and red cannot close both. With the tiles the other way round, red is the one.
    let winning = json!({"B1": "R3333n", "E3": "Y1111s", "C2": "Y2222s"});
    let losing = json!({"G8": "Y1111s", "E6": "R3333n"});
    for (board, cause) in [(winning, json!(null)), (losing, json!("agreed"))] {
        let mut host = against_computer("14", board);
        host.act(1, "stop").unwrap();
        assert_eq!(host.view()["awaited"], json!([2]));
        host.let_bots_move();
        assert_eq!(
            [&host.view()["cause"], &host.view()["offer"], &host.view()["ply"]],
            [&cause, &json!(null), &json!(0)]
        );
    }
}

#[test]
fn people_at_one_device_stop_on_the_spot() {
    let mut host = Host::full(json!({"game": "17", "local": true}));
    host.act(1, "stop").unwrap();
    assert_eq!(host.view()["cause"], "agreed");
}

/// Nobody can score, since nothing has a goal to reach.
const AIMLESS: &str = r#"format = 1
    seats = 2
    owners = ["red", "yellow"]
    deal.red = { tiles = "red", cells = "B1..G2", facing = "north" }
    deal.yellow = { tiles = "yellow", cells = "B7..G8", facing = "south" }
    moves.step = { do = "step", tiles = "own", landing = "any" }"#;

#[test]
fn the_computer_offers_to_stop_when_it_sees_nothing_left_and_does_not_nag() {
    let mut host = Host::full(json!({"rules": AIMLESS, "seats": ["open", "bot:1"]}));
    let mut offered_in = Vec::new();
    for round in 1..=25 {
        host.play(1).unwrap();
        host.let_bots_move();
        offered_in.extend((host.view()["awaited"] == json!([1])).then_some(round));
    }
    assert_eq!(offered_in, [11, 21]);
    host.act(1, "stop").unwrap();
    host.let_bots_move();
    assert_eq!(host.view()["cause"], "agreed");
}
