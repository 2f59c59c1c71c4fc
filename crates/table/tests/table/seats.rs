use quadradomino_rules::{Seat, Seats};
use quadradomino_table::Order;
use serde_json::json;

use crate::host::{Host, order, reason};

#[test]
fn a_seat_is_taken_once_and_moved_only_by_its_key() {
    let mut host = Host::full(json!({"game": "7", "seats": ["open", "open", "bot:1"]}));
    assert_eq!(host.join(1).unwrap_err(), "seat-taken");
    assert_eq!(host.join(3).unwrap_err(), "seat-taken");
    assert_eq!(host.join(4).unwrap_err(), "no-such-seat");
    assert_eq!(host.play(2).unwrap_err(), "not-your-turn");
    assert_eq!(host.play(3).unwrap_err(), "not-seated");
    host.play(1).unwrap();
    assert_eq!(host.ask(1, json!({"do": "move", "ply": 0, "move": "draw"})).unwrap_err(), "stale-ply");
    assert_eq!(host.ask(1, json!({"do": "move", "ply": 1, "move": "draw"})).unwrap_err(), "still-holding");
    assert_eq!(host.view()["moves"], json!(["draw"]));
}

#[test]
fn a_bad_order_names_its_fault() {
    for (wanted, expected) in [
        (json!({"game": "25"}), "unknown-game"),
        (json!({}), "game-or-rules"),
        (json!({"game": "14", "seats": ["open"]}), "wrong-players"),
        (json!({"game": "14", "seed": 1, "deal": {}}), "not-both"),
        (json!({"game": "14", "record": "{}"}), "not-both"),
        (json!({"game": "14", "clock": {"seconds": 0}}), "bad-clock"),
        (json!({"game": "14", "clock": {"seconds": 1, "increment": u64::MAX}}), "bad-clock"),
        (json!({"game": "14", "names": ["я".repeat(41)]}), "name-too-long"),
        (json!({"record": r#"{"game":"14","deal":{},"moves":["draw"]}"#}), "bad-move"),
    ] {
        assert_eq!(reason(order(wanted).unwrap_err()), expected);
    }
    let error = serde_json::from_value::<Order>(json!({"game": "14", "seats": ["open", "bot:6"]})).err().unwrap();
    assert!(error.to_string().contains("`bot:6` is not a kind of seat"), "{error}");
}

#[test]
fn a_name_stays_text_on_one_line() {
    let mut host = Host::empty(json!({"game": "14"}));
    host.apply(host.table.join(1, " <b>Аня</b>\n\u{202e}Б.\0", "key", host.now()).unwrap());
    assert_eq!(host.view()["seats"][0]["name"], "<b>Аня</b> Б.");
}

#[test]
fn one_key_plays_every_person_at_a_local_table() {
    let mut host = Host::empty(json!({"game": "14", "local": true, "names": ["Аня", "Боря"]}));
    host.join(1).unwrap();
    host.play(1).unwrap();
    host.play(1).unwrap();
    assert_eq!(host.view()["movers"], json!([1, 2]));
    assert_eq!(host.view()["seats"][1]["name"], "Боря");
}

#[test]
fn a_new_key_replaces_the_old() {
    let mut host = Host::full(json!({"game": "14"}));
    host.apply(host.table.rekey("key-1", "key-9", host.now()).unwrap());
    assert_eq!(host.play(1).unwrap_err(), "not-seated");
    host.play(9).unwrap();
}

#[test]
fn the_computer_stands_in_only_for_someone_who_is_away_and_gives_the_seat_back() {
    let mut host = Host::full(json!({"game": "14"}));
    let hand_over = json!({"do": "hand-over", "seat": 1});
    host.time = 59_999;
    assert_eq!(host.ask(2, hand_over.clone()).unwrap_err(), "not-away");
    host.time = 60_000;
    let connected = host.now().with_present(Seats::from(Seat::FIRST));
    let refused = host.table.decide("key-2", serde_json::from_value(hand_over.clone()).unwrap(), connected);
    assert_eq!(reason(refused.unwrap_err()), "not-away");

    host.ask(2, hand_over).unwrap();
    assert_eq!(host.play(1).unwrap_err(), "computer-plays");
    host.let_bots_move();
    host.act(1, "reclaim").unwrap();
    host.play(2).unwrap();
    assert!(host.table.bot_turn().is_none());
    host.play(1).unwrap();
}

#[test]
fn a_slow_table_waits_three_days_for_someone_who_is_away() {
    const DAY: u64 = 86_400;
    for wanted in [json!({"game": "14", "pace": "slow"}), json!({"game": "14", "clock": {"seconds": 7 * DAY}})] {
        let mut host = Host::full(wanted);
        let hand_over = json!({"do": "hand-over", "seat": 1});
        host.time = 3 * DAY * 1000 - 1;
        assert_eq!(host.ask(2, hand_over.clone()).unwrap_err(), "not-away");
        assert_eq!([&host.view()["pace"], &host.view()["overdue"]], [&json!("slow"), &json!(null)]);
        host.time += 1;
        assert_eq!(host.view()["overdue"], 1);
        host.ask(2, hand_over).unwrap();
    }
}

#[test]
fn the_host_frees_a_seat_until_its_person_has_moved() {
    let mut host = Host::empty(json!({"game": "7", "clock": {"seconds": 60}}));
    let free = json!({"do": "free", "seat": 1});
    host.join(2).unwrap();
    host.join(1).unwrap();
    host.play_all("draw");
    assert_eq!(host.ask(1, json!({"do": "free", "seat": 2})).unwrap_err(), "not-host");
    host.ask(2, free.clone()).unwrap();
    assert_eq!(host.play(1).unwrap_err(), "not-seated");
    assert_eq!(host.ask(2, free.clone()).unwrap_err(), "cannot-free");
    host.join(1).unwrap();
    host.play(1).unwrap();
    assert_eq!(host.ask(2, free).unwrap_err(), "cannot-free");
}
