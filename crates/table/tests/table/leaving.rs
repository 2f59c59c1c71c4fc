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
