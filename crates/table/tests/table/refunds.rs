//! Time that an outage took.

use quadradomino_table::{Moment, Table};
use serde_json::{Value, json};

/// Seat 2's ten seconds have run since the time 1,000. The JSON is a stored format: never change it.
fn table() -> Table {
    let mut table = crate::host::order(json!({"game": "14", "seed": 7, "clock": {"seconds": 10}})).unwrap();
    for event in [
        json!({"at": 0, "event": "joined", "seats": [1], "name": "", "key": "a"}),
        json!({"at": 0, "event": "joined", "seats": [2], "name": "", "key": "b"}),
        json!({"at": 1000, "event": "moved", "move": "B2-B4"}),
    ] {
        table.apply(&serde_json::from_value(event).unwrap()).unwrap();
    }
    table
}

#[test]
fn only_the_time_that_a_running_clock_lost_is_owed() {
    for (outages, owed) in [
        (vec![(5000, 125_000)], json!(126_000)),
        (vec![(0, 9000)], json!(14_000)),
        // Another server's clock may be ahead.
        (vec![(5000, 999_000)], json!(201_000)),
        (vec![(0, 1500)], Value::Null),
        (vec![(11_000, 99_000)], Value::Null),
        (vec![(5000, 25_000), (30_000, 40_000), (60_000, 70_000)], json!(42_000)),
    ] {
        let outages: Vec<_> = outages.into_iter().map(|(began, ended)| began..ended).collect();
        assert_eq!(json!(table().refund(&outages, Moment::at(200_000)))["time"], owed, "{outages:?}");
    }
}

#[test]
fn a_refund_is_stored_and_given_once() {
    let mut table = table();
    let outage = 5000..125_000;
    let now = Moment::at(126_000);
    let outages = std::slice::from_ref(&outage);
    let refund = table.refund(outages, now).unwrap();
    assert_eq!(refund, serde_json::from_str(r#"{"at":126000,"event":"refunded","time":126000}"#).unwrap());
    table.apply(&refund).unwrap();
    assert_eq!(json!(table.view(Default::default(), now))["clock"]["left"], json!([10_000, 11_000]));
    assert_eq!((table.refund(outages, now), table.flag(now)), (None, None));
}
