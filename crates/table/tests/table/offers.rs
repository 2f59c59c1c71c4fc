use serde_json::json;

use crate::host::Host;

#[test]
fn a_takeback_needs_every_other_person() {
    let mut host = Host::full(json!({"game": "6", "seats": ["open", "open", "open", "bot:1"]}));
    assert_eq!(host.act(1, "undo").unwrap_err(), "nothing-to-undo");
    host.play(1).unwrap();
    host.play(2).unwrap();
    host.act(1, "undo").unwrap();
    assert_eq!(host.act(2, "stop").unwrap_err(), "offer-pending");
    host.act(1, "accept").unwrap();
    host.act(2, "accept").unwrap();
    assert_eq!(host.view()["ply"], 2);
    host.act(3, "accept").unwrap();
    assert_eq!([&host.view()["ply"], &host.view()["offer"]], [&json!(0), &json!(null)]);
}

#[test]
fn a_takeback_lapses_when_declined_or_played_over() {
    let mut host = Host::full(json!({"game": "14"}));
    host.play(1).unwrap();
    host.act(1, "undo").unwrap();
    host.act(2, "decline").unwrap();
    assert_eq!(host.act(2, "accept").unwrap_err(), "no-offer");
    host.act(1, "undo").unwrap();
    host.play(2).unwrap();
    assert_eq!(host.act(2, "accept").unwrap_err(), "no-offer");
}

#[test]
fn a_takeback_never_crosses_a_revealed_tile() {
    let mut host = Host::full(json!({"game": "7"}));
    host.play(1).unwrap();
    host.play(1).unwrap();
    host.act(1, "undo").unwrap();
    host.act(2, "accept").unwrap();
    assert_eq!(host.view()["moves"], json!(["draw"]));
    host.play(1).unwrap();
    host.play(2).unwrap();
    assert_eq!(host.view()["seats"][0]["may_undo"], false);
    assert_eq!(host.act(1, "undo").unwrap_err(), "undo-reveals");
    assert_eq!(host.ask(1, json!({"do": "undo", "to": 0})).unwrap_err(), "undo-reveals");
}

#[test]
fn a_takeback_crosses_a_tile_whose_face_cannot_matter() {
    let plain = include_str!("../../../../examples/rules/tic-tac-toe.toml");
    let by_digits = format!("{plain}[ends.high]\nwhen = ['total digit is 13']\nresult = 'wins'");
    for (rules, answer) in [(plain, Ok(())), (&by_digits, Err("undo-reveals".into()))] {
        let mut host = Host::full(json!({"rules": rules}));
        host.play(1).unwrap();
        assert_eq!(host.act(1, "undo"), answer);
    }
}

#[test]
fn a_move_retried_after_a_takeback_is_stale() {
    let mut host = Host::full(json!({"game": "14", "seats": ["open", "bot:1"]}));
    let first = json!({"do": "move", "ply": 0, "move": "B2-B4", "takebacks": 0});
    host.ask(1, first.clone()).unwrap();
    host.act(1, "undo").unwrap();
    assert_eq!(host.ask(1, first).unwrap_err(), "stale-ply");
}

#[test]
fn a_local_undo_goes_back_to_the_last_choice_and_a_peek_counts_as_help() {
    let mut host = Host::full(json!({"game": "7", "local": true, "seats": ["open", "bot:1"]}));
    host.play(1).unwrap();
    let holding = host.view();
    host.play(1).unwrap();
    host.let_bots_move();
    host.play(1).unwrap();
    host.act(1, "undo").unwrap();
    for field in ["board", "held", "last", "legal", "stocks"] {
        assert_eq!(host.view()[field], holding[field], "{field}");
    }
    assert_eq!([&holding["helped"], &host.view()["helped"]], [&json!(false), &json!(true)]);
}

#[test]
fn stopping_ranks_the_seats_as_they_stand() {
    let mut host = Host::full(json!({"game": "6"}));
    host.play(1).unwrap();
    host.act(2, "stop").unwrap();
    assert!(!host.table.is_over());
    host.act(1, "accept").unwrap();
    assert_eq!([&host.view()["result"], &host.view()["cause"]], [&json!({"places": [1, 2]}), &json!("agreed")]);

    let mut alone = Host::full(json!({"game": "21"}));
    assert_eq!(alone.act(1, "stop").unwrap_err(), "nobody-to-agree");
}

#[test]
fn nobody_goes_back_past_the_move_of_someone_who_cannot_agree() {
    for (game, leaving) in [("14", json!({"do": "hand-over", "seat": 2})), ("6", json!({"do": "resign"}))] {
        let seats = if game == "6" { json!(["open", "open", "bot:1"]) } else { json!(["open", "open"]) };
        let mut host = Host::full(json!({"game": game, "seats": seats}));
        host.play(1).unwrap();
        host.play(2).unwrap();
        host.let_bots_move();
        let theirs = host.view()["moves"].clone();
        host.ask(2, leaving).unwrap();
        host.play(1).unwrap();
        host.let_bots_move();
        host.act(1, "undo").unwrap();
        assert_eq!(host.act(1, "undo").unwrap_err(), "undo-past-absent");
        assert_eq!((&host.view()["moves"], &host.each_seat("may_undo")[0]), (&theirs, &json!(false)));
    }
}

/// Game 11 for three, in which the first tile can be matched only away from home, which puts seat 1 out.
fn with_first_seat_out() -> Host {
    let deal = json!({"board": {"A9": "R3333n"}, "stocks": [["B3333", "Y1111", "G1111", "Y2222", "G2222"]]});
    let mut host = Host::full(json!({"game": "11", "deal": deal, "seats": ["open", "open", "open"]}));
    host.play_all("draw @B9n draw @A0n");
    assert_eq!(host.view()["standings"][0]["status"], "put-out");
    host
}

#[test]
fn someone_who_is_out_of_the_game_has_no_say() {
    let mut host = with_first_seat_out();
    assert_eq!(host.act(1, "stop").unwrap_err(), "nobody-to-agree");
    host.act(2, "undo").unwrap();
    assert_eq!((host.view()["awaited"].clone(), host.act(1, "decline")), (json!([3]), Err("no-offer".into())));
    host.act(3, "accept").unwrap();
    assert_eq!(host.view()["ply"], 3);
    host.act(3, "stop").unwrap();
    host.act(2, "accept").unwrap();
    assert_eq!(host.view()["result"], json!({"places": [3, 1, 1]}));
}

#[test]
fn someone_who_is_out_keeps_the_computers_playing_only_by_calling_them_in() {
    let mut host = with_first_seat_out();
    [2, 3].into_iter().try_for_each(|seat| host.ask(seat, json!({"do": "hand-over", "seat": seat}))).unwrap();
    assert_eq!(host.view()["paused"], true);

    let mut host = with_first_seat_out();
    for seat in [3, 2] {
        host.time += 60_000;
        host.ask(1, json!({"do": "hand-over", "seat": seat})).unwrap();
        host.let_bots_move();
    }
    assert!(host.table.is_over());
}

#[test]
fn putting_right_a_wrong_tap_at_a_shared_device_is_no_help_although_the_next_tile_was_drawn() {
    for (game, is_helped) in [("7", false), ("10", true)] {
        let mut host = Host::full(json!({"game": game, "local": true}));
        (0..3).try_for_each(|_| host.play(1)).unwrap();
        host.act(1, "undo").unwrap();
        assert_eq!([&host.view()["ply"], &host.view()["helped"]], [&json!(1), &json!(is_helped)], "{game}");
    }
}
