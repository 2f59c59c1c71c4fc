//! What was stored opens again.

use quadradomino_rules::Signal;
use quadradomino_table::Table;
use serde_json::{Value, json};

use crate::host::{Host, order, reason};

const FORMAT_1: &str = include_str!("../data/table-format-1.json");

fn open(fixture: &str) -> Host {
    let stored: Value = serde_json::from_str(fixture).unwrap();
    let table = Table::new(serde_json::from_value(stored["setup"].clone()).unwrap(), Signal::NONE).unwrap();
    let mut host = Host { table, time: 99_000, events: Vec::new() };
    for event in stored["events"].as_array().unwrap() {
        host.apply(serde_json::from_value(event.clone()).unwrap());
    }
    host
}

#[test]
fn a_table_of_format_2_opens_whole() {
    let host = open(include_str!("../data/table-format-2.json"));
    let view = host.view();
    assert_eq!([host.each_seat("participant"), host.each_seat("name")], [json!([1, 2, 3]), json!(["", "Боря", "Аня"])]);
    assert_eq!(host.each_seat("verdict"), json!(["shared", "lost", "shared"]));
    assert_eq!(json!([view["match"]["totals"], view["redeals"], view["rematch"]]), json!([[1, 0, 1], 1, "next"]));
}

#[test]
fn a_table_of_format_1_opens_whole() {
    let host = open(FORMAT_1);
    let view = host.view();
    assert_eq!(view["moves"], json!(["draw", "@A0n", "draw", "@H9e"]));
    assert_eq!(view["board"], json!({"A0": "R3131n", "H9": "Y2211e"}));
    assert_eq!([&view["result"], &view["cause"]], [&json!({"places": [1, 1, 3]}), &json!("agreed")]);
    assert_eq!(view["clock"]["left"], json!([62_000, 58_000, 59_000]));
    assert_eq!(
        [&view["seats"][0]["name"], &view["rematch"], &view["helped"]],
        [&json!("Аня"), &json!("next"), &json!(true)]
    );
    assert_eq!(json!(host.table.seats_of("d")), json!([2]));
}

#[test]
fn the_flags_of_format_1_become_a_dealing() {
    for (flags, dealing) in [
        (json!({"chosen_deal": false}), "shuffled"),
        (json!({"chosen_deal": false, "even": true}), "even"),
        (json!({"chosen_deal": true, "origin": "dealt"}), "seeded"),
        (json!({"chosen_deal": true, "origin": "arranged"}), "given"),
    ] {
        let mut setup = serde_json::from_str::<Value>(FORMAT_1).unwrap()["setup"].take();
        setup.as_object_mut().unwrap().extend(flags.as_object().unwrap().clone());
        let host = Host {
            table: Table::new(serde_json::from_value(setup).unwrap(), Signal::NONE).unwrap(),
            time: 0,
            events: vec![],
        };
        assert_eq!(json!([host.view()["dealing"], host.each_seat("participant")]), json!([dealing, [1, 2, 3]]));
    }
}

#[test]
fn only_a_game_of_the_first_release_goes_on_past_its_ending_and_it_says_so() {
    let old = include_str!("../../../rules/tests/data/faults/move-after-the-end.json");
    let host = Host::full(json!({"record": old, "local": true}));
    assert_eq!([&host.view()["ply"], &host.view()["overlooked_ending"]], [3, 2]);

    let mut setup = json!(host.table.setup());
    assert_eq!(Table::new(serde_json::from_value(setup.clone()).unwrap(), Signal::NONE).unwrap().ply(), 3);
    setup["maybe_from_first_release"] = json!(false);
    assert_eq!(reason(Table::new(serde_json::from_value(setup).unwrap(), Signal::NONE).unwrap_err()), "game-over");
    let new = old.replace(r#""format": 1"#, r#""format": 1, "referee": 2"#);
    assert_eq!(reason(order(json!({"record": new})).unwrap_err()), "bad-move");
}

#[test]
fn a_later_format_is_refused_by_its_number() {
    let mut setup = json!(order(json!({"game": "7"})).unwrap().setup());
    setup["format"] = json!(3);
    let error = Table::new(serde_json::from_value(setup).unwrap(), Signal::NONE).unwrap_err();
    assert_eq!(reason(error), "unknown-table-format");
}

#[test]
fn an_export_imports_to_the_same_game() {
    let mut host = Host::full(json!({"game": "2+adjacent", "seats": ["open", "bot:1", "bot:1"]}));
    host.play(1).unwrap();
    host.play(1).unwrap();
    host.let_bots_move();
    host.act(1, "resign").unwrap();
    let record = host.table.record().unwrap();
    let imported = order(json!({"record": json!(record).to_string(), "seats": record.other["seats"]})).unwrap();
    assert_eq!(imported.record().unwrap(), record);
    assert_eq!(record.other["seats"], json!(["open", "bot:1", "bot:1"]));
    assert_eq!(record.other["result"], json!({"places": [3, 1, 1]}));
}

#[test]
fn another_programs_extra_fields_do_not_stop_an_import() {
    let record = r#"{"game":"14","deal":{"board":{"B1":"R3333n","G8":"Y1111s"}},"moves":[],"names":7,"exits":{"left":[[8,"resigned"]]}}"#;
    assert!(!order(json!({"record": record})).unwrap().is_over());
}
