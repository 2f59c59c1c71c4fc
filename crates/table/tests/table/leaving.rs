use serde_json::json;

use crate::host::Host;

#[test]
fn resigning_ends_a_game_for_two_and_a_patience() {
    for (game, result) in [("14", json!({"places": [2, 1]})), ("21", json!({"solved": false}))] {
        let mut host = Host::full(json!({"game": game}));
        host.act(1, "resign").unwrap();
        let view = host.view();
        assert_eq!([&view["result"], &view["cause"]], [&result, &json!("resigned")]);
        assert_eq!([&view["seat"], &view["legal"]], [&json!(null), &json!([])]);
        assert_eq!(host.ask(1, json!({"do": "move", "ply": 0, "move": "B2-B3"})).unwrap_err(), "game-over");
    }
}

#[test]
fn whoever_resigns_first_ranks_last_however_well_the_computer_plays_for_them() {
    let deal = json!({"board": {"B1": "R3333n", "C1": "B3333n"}});
    let mut host = Host::full(json!({"game": "6", "deal": deal, "seats": ["open", "open", "open"]}));
    host.act(1, "resign").unwrap();
    assert_eq!(host.act(1, "resign").unwrap_err(), "no-longer-playing");
    assert_eq!(host.act(1, "reclaim").unwrap_err(), "nothing-to-reclaim");
    host.let_bots_move();
    while let Some(seat) = host.view()["seat"].as_u64() {
        host.play(seat as usize).unwrap();
        host.let_bots_move();
    }
    let view = host.view();
    assert!(view["standings"][0]["score"].as_u64() > view["standings"][1]["score"].as_u64());
    assert_eq!(view["result"], json!({"places": [3, 1, 1]}));
}

#[test]
fn the_last_side_left_wins() {
    let mut host = Host::full(json!({"game": "6", "seats": ["open", "open", "open"]}));
    host.act(3, "resign").unwrap();
    host.act(1, "resign").unwrap();
    assert_eq!(host.view()["result"], json!({"places": [2, 1, 3]}));
}

#[test]
fn computers_do_not_play_on_once_the_last_person_has_left() {
    let mut host = Host::full(json!({"game": "6", "seats": ["open", "bot:1", "bot:1"]}));
    host.act(1, "resign").unwrap();
    assert_eq!(host.view()["result"], json!({"places": [3, 1, 1]}));
    assert!(host.table.bot_turn().is_none());
}

#[test]
fn a_pair_concedes_when_its_last_person_leaves() {
    let mut host = Host::full(json!({"game": "22+partners"}));
    host.act(1, "resign").unwrap();
    assert!(!host.table.is_over());
    host.act(3, "resign").unwrap();
    assert_eq!(host.view()["result"], json!({"places": [3, 1, 3, 1]}));

    let mut host = Host::full(json!({"game": "22+partners", "seats": ["open", "open", "bot:1", "open"]}));
    host.act(1, "resign").unwrap();
    assert_eq!(host.view()["result"], json!({"places": [3, 1, 3, 1]}));
}

#[test]
fn the_table_waits_once_its_last_person_has_stepped_away() {
    let mut host = Host::full(json!({"game": "6", "seats": ["open", "open", "bot:1"]}));
    host.ask(1, json!({"do": "hand-over", "seat": 1})).unwrap();
    assert!(host.table.bot_turn().is_some());
    host.ask(2, json!({"do": "hand-over", "seat": 2})).unwrap();
    assert!(host.table.bot_turn().is_none() && host.view()["paused"] == true);
    host.act(2, "reclaim").unwrap();
    host.let_bots_move();
    assert_eq!((host.view()["ply"].clone(), host.each_seat("helped")), (json!(1), json!([true, false, false])));

    assert!(Host::empty(json!({"game": "6", "seats": ["bot:1", "bot:1"]})).table.bot_turn().is_some());
}

#[test]
fn resigning_before_anyone_has_come_cancels_the_table() {
    let mut host = Host::empty(json!({"game": "6"}));
    host.join(1).unwrap();
    host.play(1).unwrap();
    host.act(1, "resign").unwrap();
    let view = host.view();
    assert_eq!([&view["cause"], &view["uncounted"]], [&json!("cancelled"); 2]);
    assert_eq!((&view["result"], host.each_seat("verdict")), (&json!({"places": [1, 1]}), json!([null, null])));
    assert_eq!(host.join(2).unwrap_err(), "game-over");
}

#[test]
fn resigning_while_others_are_awaited_only_gives_up_the_seat() {
    let mut host = Host::empty(json!({"game": "6", "seats": ["open", "open", "open"]}));
    host.join(1).unwrap();
    host.join(2).unwrap();
    host.act(1, "resign").unwrap();
    assert_eq!([host.each_seat("person"), host.each_seat("host")], [(); 2].map(|()| json!([false, true, false])));
    host.join(1).unwrap();
}
