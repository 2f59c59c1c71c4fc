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
    let own = host.table.seats_of("key-1");
    let dealt = json!(host.table.setup().deal());
    assert_eq!(reason(host.table.game_for_advice().unwrap_err()), "hands-are-secret");
    assert!(host.table.game_for_hint(own).is_ok());
    assert_eq!(reason(host.table.record().unwrap_err()), "record-is-secret");
    assert_ne!(json!(host.table.save(own, 2))["deal"]["stocks"], dealt["stocks"]);
    assert_eq!(host.act(1, "stop"), Err("nobody-to-agree".into()));

    host.act(1, "resign").unwrap();
    assert_eq!(shown_hands(&host.view()), [true; 2]);
    assert_eq!(shown_hands(&json!(host.scenes(0, 0)[0])), [true; 2]);
    assert!(host.table.game_for_advice().is_ok() && host.table.record().is_ok());
}

#[test]
fn whoever_takes_a_seat_that_was_left_or_freed_gets_a_hand_that_nobody_has_seen() {
    for (key, command) in [(2, json!({"do": "resign"})), (1, json!({"do": "free", "seat": 2}))] {
        let mut host = Host::empty(json!({"rules": DRAW, "seats": ["open", "open", "open"], "seed": 1}));
        (1..=2).try_for_each(|seat| host.join(seat)).unwrap();
        let view = host.view_of(1);
        host.ask(1, json!({"do": "move", "ply": 0, "move": view["legal"][0]})).unwrap();
        let seen = host.view_of(2)["hands"][1].clone();

        host.ask(key, command).unwrap();
        host.join(2).unwrap();
        assert_ne!(host.view_of(2)["hands"][1], seen);
        assert_eq!([&host.view()["ply"], &host.view()["redeals"]], [0, 1]);
    }
}

#[test]
fn a_deal_is_not_played_again_while_it_hides_anything() {
    for wanted in [json!({"rules": DRAW, "local": true}), json!({"game": "7", "local": true})] {
        let mut host = Host::full(wanted);
        assert_eq!(host.rematch(1, json!({"same_deal": true})).err().unwrap(), "game-not-over");
        host.act(1, "resign").unwrap();
        assert!(host.rematch(1, json!({"same_deal": true})).is_ok());
    }
}

#[test]
fn a_nameless_person_keeps_their_number_and_their_points_through_a_match_and_its_record() {
    let mut host = Host::empty(json!({"rules": DRAW, "local": true}));
    host.apply(host.table.join(1, "", "key-1", host.now()).unwrap());
    let mut totals = [0; 2];
    for deal in 1.. {
        host.finish_deal();
        let view = host.view();
        let participants = host.each_seat("participant");
        assert_eq!(participants, json!(if deal % 2 == 1 { [1, 2] } else { [2, 1] }));
        for seat in 0..2 {
            let own = &mut totals[participants[seat].as_u64().unwrap() as usize - 1];
            *own += view["match"]["rows"][deal - 1][seat].as_u64().unwrap();
            assert_eq!(view["match"]["totals"][seat], *own);
        }
        assert_eq!(json!(host.table.summary(host.table.seats_of("key-1")))["totals"], json!(totals));
        let imported = Host::full(json!({"record": json!(host.table.record().unwrap()).to_string()}));
        assert_eq!(imported.each_seat("participant"), participants);
        assert_eq!(view["match"]["total_reached"], totals.iter().any(|&total| total >= 120));
        if host.table.is_over() {
            break;
        }
        host.ask(1, json!({"do": "next", "deal": deal})).unwrap();
    }
}

#[test]
fn freeing_a_seat_cannot_wipe_out_a_deal_that_has_ended() {
    let mut host = Host::full(json!({"rules": DRAW}));
    (1..=2).try_for_each(|key| host.act(key, "stop")).unwrap();
    assert_eq!(host.ask(1, json!({"do": "free", "seat": 2})).unwrap_err(), "cannot-free");
}
