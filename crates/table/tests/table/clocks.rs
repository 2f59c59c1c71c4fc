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
    assert_eq!(host.view()["clock"]["left"], json!([59_000, 55_000]));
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
    host = host.rematch(1, json!({"same_deal": true})).unwrap();
    host.play(1).unwrap();
    assert_eq!(host.table.deadline(), None);
    host.time = 500_000;
    host.play(2).unwrap();
    assert_eq!(host.table.deadline(), Some(560_000));
}

#[test]
fn moves_that_no_person_chose_start_no_clock() {
    let mut drawn = Host::full(json!({"game": "7", "clock": {"seconds": 60}}));
    drawn.play_all("draw");
    assert_eq!(drawn.table.deadline(), None);
    drawn.play(1).unwrap();
    assert_eq!(drawn.table.deadline(), Some(60_000));

    let mut answering = Host::full(json!({"game": "14", "seats": ["bot:1", "open"], "clock": {"seconds": 60}}));
    answering.let_bots_move();
    assert_eq!(answering.table.deadline(), None);
}

#[test]
fn a_takeback_takes_back_the_increment_and_gives_back_no_time() {
    let mut host = Host::full(json!({"game": "14", "clock": {"seconds": 90, "increment": 30}}));
    host.play(1).unwrap();
    host.play(2).unwrap();
    host.time = 1000;
    host.play(1).unwrap();
    assert_eq!(host.view()["clock"]["left"], json!([119_000, 120_000]));
    host.act(1, "undo").unwrap();
    host.time = 3000;
    host.act(2, "accept").unwrap();
    assert_eq!(host.view()["clock"]["left"], json!([89_000, 118_000]));
}
