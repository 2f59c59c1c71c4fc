//! A view is made for one seat.

use serde_json::json;

use crate::host::{Host, reason};

const DRAW: &str = include_str!("../../../../examples/rules/draw-dominoes.toml");

fn shown_hands(view: &serde_json::Value) -> Vec<bool> {
    view["hands"].as_array().unwrap().iter().map(|hand| !hand.to_string().contains('?')).collect()
}

#[test]
fn a_shared_device_gets_one_hand_at_a_time() {
    let mut host = Host::full(json!({"rules": DRAW, "seats": ["open", "bot:1", "open"], "local": true, "seed": 1}));
    assert_eq!(shown_hands(&host.view()), [false; 3]);
    while host.view()["seat"] == 1 {
        assert_eq!(shown_hands(&host.view_of(1)), [true, false, false]);
        let view = host.view_of(1);
        host.ask(1, json!({"do": "move", "ply": view["ply"], "move": view["legal"][0]})).unwrap();
    }
    assert_eq!((shown_hands(&host.view_of(1)), &host.view_of(1)["legal"]), (vec![true, false, false], &json!([])));
    host.let_bots_move();
    assert_eq!((shown_hands(&host.view_of(1)), &host.view_of(1)["viewer"]), (vec![false, false, true], &json!(3)));
    assert_eq!(host.act(1, "undo"), Err("undo-reveals".into()));
}

#[test]
fn the_computers_hand_is_kept_from_advice_records_and_saved_files_until_the_end() {
    let mut host = Host::full(json!({"rules": DRAW, "seats": ["open", "bot:1"], "local": true, "seed": 1}));
    let (own, dealt) = (host.table.seats_of("key-1"), json!(host.table.setup().deal()));
    assert_eq!(reason(host.table.game_for_advice().unwrap_err()), "hands-are-secret");
    assert!(host.table.game_for_hint(own).is_ok());
    assert_eq!(reason(host.table.record().unwrap_err()), "record-is-secret");
    assert_ne!(json!(host.table.save(own, 2))["deal"]["stocks"], dealt["stocks"]);
    assert_eq!(host.act(1, "stop"), Err("nobody-to-agree".into()));

    host.act(1, "resign").unwrap();
    assert_eq!(shown_hands(&host.view()), [true; 2]);
    assert_eq!(shown_hands(&json!(host.table.scenes(0, 0)[0])), [true; 2]);
    assert!(host.table.game_for_advice().is_ok() && host.table.record().is_ok());
}
