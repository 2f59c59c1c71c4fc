use quadradomino_table::Table;
use serde_json::json;

use crate::host::Host;

#[test]
fn clocks_wait_for_everyone_and_for_the_first_move() {
    let mut host = Host::empty(json!({"game": "14", "clock": {"seconds": 60}}));
    host.join(1).unwrap();
    host.play(1).unwrap();
    assert_eq!(host.table.deadline(), None);
    host.time = 500_000;
    host.join(2).unwrap();
    assert_eq!(host.table.deadline(), Some(560_000));
}

#[test]
fn a_turn_of_two_moves_gains_one_increment() {
    let mut host = Host::full(json!({"game": "7", "clock": {"seconds": 60, "increment": 5}}));
    for (seat, time) in [(1, 0), (1, 0), (2, 4_000), (2, 10_000)] {
        host.time = time;
        host.play(seat).unwrap();
    }
    host.time = 11_000;
    assert_eq!(host.view()["clock"]["left"], json!([64_000, 55_000]));
    assert_eq!(host.view()["clock"]["running"], 1);
}

#[test]
fn a_fallen_flag_loses_even_before_the_host_notices() {
    let mut host = Host::full(json!({"game": "14", "clock": {"seconds": 1}}));
    host.play(1).unwrap();
    host.time = 999;
    assert_eq!(host.table.flag(host.now()), None);
    host.time = 1000;
    assert_eq!(host.play(2).unwrap_err(), "out-of-time");
    assert_eq!(host.ask(2, json!({"do": "hand-over", "seat": 2})).unwrap_err(), "out-of-time");
    host.apply(host.table.flag(host.now()).unwrap());
    let view = host.view();
    assert_eq!((&view["result"], &view["cause"]), (&json!({"places": [1, 2]}), &json!("out-of-time")));
    assert_eq!(host.table.deadline(), None);
}

#[test]
fn with_three_seats_the_computer_plays_on_for_a_fallen_flag() {
    let mut host = Host::full(json!({"game": "6", "seats": ["open", "open", "open"], "clock": {"seconds": 1}}));
    host.play(1).unwrap();
    host.time = 1000;
    host.apply(host.table.flag(host.now()).unwrap());
    assert_eq!(host.table.deadline(), None);
    host.let_bots_move();
    assert_eq!((&host.view()["seat"], host.table.deadline()), (&json!(3), Some(2000)));
}

#[test]
fn nobody_loses_on_time_at_a_rematch_that_they_never_came_to() {
    let mut host = Host::full(json!({"game": "14", "clock": {"seconds": 60}}));
    host.act(1, "resign").unwrap();
    host.table = Table::new(host.table.rematch("key-1", "next", None, host.now()).unwrap().0).unwrap();
    host.play(1).unwrap();
    assert_eq!(host.table.deadline(), None);
    host.time = 500_000;
    host.play(2).unwrap();
    assert_eq!(host.table.deadline(), Some(560_000));
}
