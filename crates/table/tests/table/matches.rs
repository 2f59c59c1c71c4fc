//! A table that plays several deals.

use quadradomino_rules::{Seats, Signal};
use quadradomino_table::{Command, Table};
use serde_json::{Value, json};

use crate::host::{Host, order, reason};

const BLOCK: &str = include_str!("../../../../examples/rules/block-dominoes.toml");

fn next(host: &mut Host, key: usize) -> Result<(), String> {
    host.ask(key, json!({"do": "next", "deal": host.view()["match"]["deal"]}))
}

fn block(plan: Value) -> Host {
    Host::full(json!({"rules": BLOCK, "seats": ["open", "open", "bot:1"], "match": plan}))
}

#[test]
fn the_lead_moves_round_and_the_totals_decide() {
    let mut host = block(json!({"deals": 3}));
    for (deal, leader) in [(1, "Player 1"), (2, "Player 2"), (3, "")] {
        assert_eq!([&host.view()["match"]["deal"], &host.view()["seats"][0]["name"]], [&json!(deal), &json!(leader)]);
        assert_eq!(next(&mut host, 1), Err("game-not-over".into()));
        host.finish_deal();
        assert_eq!((host.table.is_over(), host.each_seat("verdict")[0].is_string()), (deal == 3, deal == 3));
        assert_eq!(next(&mut host, 1), if deal == 3 { Err("game-over".into()) } else { Ok(()) });
    }
    let view = host.view();
    let column =
        |seat: usize| view["match"]["rows"].as_array().unwrap().iter().map(move |row| row[seat].as_u64().unwrap());
    let totals: Vec<u64> = (0..3).map(|seat| column(seat).sum()).collect();
    let places: Vec<usize> = totals.iter().map(|own| 1 + totals.iter().filter(|&other| other > own).count()).collect();
    assert_eq!([&view["match"]["totals"], &view["result"]["places"]], [&json!(totals), &json!(places)]);
    assert!(totals.iter().any(|&total| total > 0));
}

#[test]
fn the_rules_choose_the_match_unless_the_order_does() {
    assert_eq!(block(Value::Null).view()["match"]["plan"], json!({"deals": 12}));
    assert_eq!(block(json!({"deals": 1})).view().get("match"), None);
    assert_eq!(reason(order(json!({"rules": BLOCK, "match": "pair"})).unwrap_err()), "no-pair");
    assert_eq!(Host::full(json!({"game": "14"})).ask(1, json!({"do": "next", "deal": 1})), Err("not-a-match".into()));
}

#[test]
fn the_next_deal_waits_a_minute_for_those_who_are_there_and_is_dealt_once() {
    let mut host = block(json!({"total": 1000}));
    host.finish_deal();
    let ask = |host: &mut Host, key: &str| {
        let now = host.now().with_present(Seats::up_to(2));
        host.table.decide(key, Command::Next { deal: 1 }, now).map(|event| host.apply(event)).map_err(reason)
    };
    for _ in 0..2 {
        ask(&mut host, "key-1").unwrap();
        assert_eq!([&host.view()["match"]["deal"], &host.view()["match"]["ready"]], [&json!(1), &json!([1])]);
    }
    let mut impatient = Host { table: host.table.clone(), time: 60_000, events: Vec::new() };
    for (host, key) in [(&mut host, "key-2"), (&mut impatient, "key-1")] {
        ask(host, key).unwrap();
        assert_eq!(ask(host, key), Err("stale-ply".into()));
        assert_eq!(host.view()["match"]["deal"], 2);
    }
}

#[test]
fn a_pair_is_one_deal_with_the_seats_swapped_and_keeps_its_record_until_the_end() {
    let mut host = Host::full(json!({"game": "7", "match": "pair"}));
    host.finish_deal();
    let first = host.view()["board"].clone();
    assert_eq!(reason(host.table.record().unwrap_err()), "record-is-secret");
    next(&mut host, 2).unwrap();
    assert_eq!(host.each_seat("name"), json!(["Player 2", "Player 1"]));
    host.finish_deal();
    assert_eq!([&host.view()["board"], &host.view()["result"]["places"]], [&first, &json!([1, 1])]);
    assert!(host.table.record().is_ok());
}

#[test]
fn stopping_ends_a_deal_and_resigning_the_match() {
    let mut host = Host::full(json!({"game": "14", "match": {"deals": 4}, "clock": {"seconds": 60}}));
    host.act(1, "stop").unwrap();
    host.act(2, "accept").unwrap();
    assert_eq!((host.table.is_over(), &host.view()["match"]["rows"]), (false, &json!([[0, 0]])));
    next(&mut host, 1).unwrap();
    host.finish_deal();
    let winner = host.view()["match"]["rows"][1].as_array().unwrap().iter().position(|points| points == 1).unwrap_or(0);
    host.act(2 - winner, "resign").unwrap();
    assert_eq!([&host.view()["cause"], &host.each_seat("verdict")[winner]], [&json!("resigned"), &json!("lost")]);
    assert!(host.table.is_over());
}

#[test]
fn every_built_in_game_can_be_a_match() {
    for name in quadradomino_rules::builtin_names() {
        let mut host = Host::full(json!({"game": name, "local": true, "match": {"deals": 2}}));
        for deal in 1..=2 {
            let is_alone = host.each_seat("name").as_array().unwrap().len() == 1;
            host.act(1, if is_alone { "resign" } else { "stop" }).unwrap();
            assert_eq!(next(&mut host, 1).is_ok(), deal == 1, "{name}");
        }
        assert!(host.table.is_over(), "{name}");
    }
}

#[test]
fn computers_alone_play_a_match_to_its_end() {
    let mut host = Host::empty(json!({"rules": BLOCK, "seats": ["bot:1", "bot:2"], "match": {"deals": 3}}));
    host.let_bots_move();
    assert_eq!((host.table.is_over(), &host.view()["match"]["deal"]), (true, &json!(3)));
}

#[test]
fn a_match_is_exported_imported_and_saved_as_one() {
    let mut host = Host::full(json!({"rules": BLOCK, "seats": ["open", "bot:1"], "local": true}));
    host.finish_deal();
    next(&mut host, 1).unwrap();
    host.finish_deal();
    let record = json!(host.table.record().unwrap());
    let import = |record: &Value| order(json!({"record": record.to_string(), "seats": record["seats"]}));
    assert_eq!(json!(import(&record).unwrap().view(Default::default(), host.now()))["match"], host.view()["match"]);

    let mut spoilt = record.clone();
    spoilt["match"]["earlier"][0]["moves"][1] = json!("draw");
    assert!(import(&spoilt).unwrap_err().to_string().starts_with("in deal 1, move 2 (draw)"));
    spoilt = record;
    spoilt["match"]["plan"] = json!({"total": 1});
    assert_eq!(reason(import(&spoilt).unwrap_err()), "match-over");

    next(&mut host, 1).unwrap();
    let saved = host.table.save(host.table.seats_of("key-1"), 5).unwrap();
    assert_eq!(
        json!(saved.restore("new", host.now()).unwrap().view(Default::default(), host.now()))["match"],
        host.view()["match"]
    );
}

#[test]
fn a_stored_match_opens_whole() {
    let stored: Value = serde_json::from_str(include_str!("../data/match-format-1.json")).unwrap();
    let table = Table::new(serde_json::from_value(stored["setup"].clone()).unwrap(), Signal::NONE).unwrap();
    let mut host = Host { table, time: 0, events: Vec::new() };
    stored["events"]
        .as_array()
        .unwrap()
        .iter()
        .for_each(|event| host.apply(serde_json::from_value(event.clone()).unwrap()));
    let imported = order(json!({"record": stored["record"].to_string()})).unwrap();
    for table in [&host.table, &imported] {
        let sheet = &json!(table.view(Default::default(), host.now()))["match"];
        assert_eq!([&sheet["rows"], &sheet["players"]], [&stored["match"]["rows"], &json!([2, 3, 1])]);
    }
}
