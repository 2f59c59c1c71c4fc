use quadradomino_rules::Signal;
use quadradomino_table::Table;
use serde_json::{Value, json};

use crate::host::{Host, order};

#[test]
fn each_seat_is_told_what_the_result_means_to_it() {
    let mut four = Host::full(json!({"game": "6", "seats": ["open", "open", "open", "open"]}));
    [4, 3, 2].into_iter().try_for_each(|seat| four.act(seat, "resign")).unwrap();
    assert_eq!(four.each_seat("verdict"), json!(["won", "placed", "placed", "lost"]));

    let mut three = Host::full(json!({"game": "6", "seats": ["open", "bot:1", "bot:1"]}));
    three.act(1, "resign").unwrap();
    assert_eq!(three.each_seat("verdict"), json!(["lost", "shared", "shared"]));

    let mut pairs = Host::full(json!({"game": "22+partners"}));
    [1, 3].into_iter().try_for_each(|seat| pairs.act(seat, "resign")).unwrap();
    assert_eq!(pairs.each_seat("verdict"), json!(["lost", "won", "lost", "won"]));

    let mut two = Host::full(json!({"game": "14"}));
    [1, 2].into_iter().try_for_each(|seat| two.act(seat, "stop")).unwrap();
    assert_eq!(two.each_seat("verdict"), json!(["drawn", "drawn"]));
}

#[test]
fn only_a_dealt_game_with_one_side_to_a_device_is_counted() {
    let record = r#"{"game":"14","deal":{"board":{"B1":"R3333n","G8":"Y1111s"}},"moves":[]}"#;
    for (wanted, expected) in [
        (json!({"game": "14"}), json!(null)),
        (json!({"game": "14", "seed": 1, "local": true, "seats": ["open", "bot:5"]}), json!(null)),
        (json!({"game": "22+partners", "local": true, "seats": ["open", "bot:1", "open", "bot:1"]}), json!(null)),
        (json!({"game": "14", "local": true}), json!("shared-device")),
        (json!({"game": "14", "deal": {}, "seats": ["open", "bot:5"]}), json!("arranged")),
        (json!({"record": record, "seats": ["open", "bot:5"]}), json!("imported")),
    ] {
        assert_eq!(Host::full(wanted.clone()).view()["uncounted"], expected, "{wanted}");
    }
}

#[test]
fn a_table_stored_without_its_origin_is_judged_by_its_deal() {
    for (wanted, expected) in
        [(json!({"game": "14", "seed": 1}), json!(null)), (json!({"game": "14", "deal": {}}), json!("arranged"))]
    {
        let mut setup = json!(order(wanted).unwrap().setup());
        setup["origin"] = Value::Null;
        let host = Host {
            table: Table::new(serde_json::from_value(setup).unwrap(), Signal::NONE).unwrap(),
            time: 0,
            events: vec![],
        };
        assert_eq!(host.view()["uncounted"], expected);
    }
}

#[test]
fn going_back_in_a_finished_game_makes_a_helped_copy_and_leaves_the_result() {
    let mut host = Host::full(json!({"game": "14", "seed": 1, "local": true, "seats": ["open", "bot:3"]}));
    host.play(1).unwrap();
    host.act(1, "undo").unwrap();
    assert_eq!(host.rematch(1, json!({"undo": true})).err().unwrap(), "game-not-over");
    host.finish_deal();
    let ended = host.view();
    assert_eq!([&ended["seats"][0]["helped"], &ended["seats"][0]["may_undo"]], [false, true]);
    assert_eq!([host.act(1, "undo"), host.act(1, "helped")], [Err("game-over".into()), Err("game-over".into())]);

    let copy = host.rematch(1, json!({"undo": true})).unwrap().view();
    let kept = copy["moves"].as_array().unwrap();
    assert!(ended["moves"].as_array().unwrap().starts_with(kept) && kept.len() + 2 >= host.table.ply());
    assert_eq!(json!([copy["seat"], copy["result"], copy["seats"][0]["helped"]]), json!([1, null, true]));
    assert_eq!(host.rematch(1, json!({"undo": true, "to": 0})).unwrap().view()["ply"], 0);
    assert_eq!(host.rematch(1, json!({"undo": true, "to": 9999})).err().unwrap(), "nothing-to-undo");
}

#[test]
fn the_same_deal_again_is_no_way_to_a_clean_win() {
    let again = |host: &Host, same_deal| host.rematch(1, json!({"same_deal": same_deal})).unwrap().view();
    let arranged = Host::full(json!({"game": "14", "deal": {}, "local": true, "seats": ["open", "bot:5"]}));
    assert_eq!(again(&arranged, true)["uncounted"], "arranged");
    assert_eq!(again(&arranged, false)["uncounted"], json!(null));

    // The record of a game that was given up at once shows the whole stock.
    for is_local in [true, false] {
        let mut seen = Host::full(json!({"game": "7", "local": is_local, "seats": ["open", "bot:5"]}));
        seen.act(1, "resign").unwrap();
        assert_eq!([&again(&seen, true)["helped"], &again(&seen, false)["helped"]], [true, false]);
    }
}
