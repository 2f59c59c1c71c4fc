//! A game that its player takes elsewhere.

use quadradomino_rules::{Rules, Seat, builtin_names};
use quadradomino_table::SavedGame;
use serde_json::{Value, json};

use crate::host::{Host, reason};

fn saved(host: &Host) -> Option<Value> {
    host.table.save(host.table.seats_of("key-1"), 5).map(|game| json!(game))
}

fn restored(game: Value) -> Result<Host, String> {
    let table = serde_json::from_value::<SavedGame>(game).unwrap().restore("key-1", quadradomino_table::Moment::at(0));
    Ok(Host { table: table.map_err(reason)?, time: 0, events: Vec::new() })
}

#[test]
fn every_game_comes_back_as_it_stood() {
    for name in builtin_names() {
        let mut seats = vec!["bot:1"; Rules::named(&name).unwrap().fewest_seats()];
        seats[Seat::FIRST.index()] = "open";
        let mut host = Host::full(json!({"game": name, "local": true, "seats": seats}));
        for _ in 0..5 {
            let _ = host.play(1);
            host.let_bots_move();
        }
        let mut before = host.view();
        let mut after = restored(saved(&host).unwrap()).unwrap().view();
        [&mut before, &mut after].into_iter().for_each(|view| view["version"] = json!(0));
        assert_eq!(before, after, "{name}");
    }
}

#[test]
fn a_saved_game_gives_no_secret_away() {
    let [one, other] = [["R3131", "Y2211", "G1122", "B3333"], ["R3131", "Y1111", "R1212", "G2222"]].map(|stock| {
        let deal =
            json!({"board": {"H9": format!("?B{}", if stock[1] == "Y1111" { 3131 } else { 1212 })}, "stocks": [stock]});
        let mut host = Host::full(json!({"game": "7", "deal": deal, "local": true, "seats": ["open", "bot:1"]}));
        host.play_all("draw");
        saved(&host).unwrap()
    });
    assert_eq!(one, other);
}

#[test]
fn a_game_with_other_people_travels_only_once_it_is_over_and_without_their_keys() {
    let mut host = Host::full(json!({"game": "14"}));
    assert_eq!(saved(&host), None);
    host.act(2, "resign").unwrap();
    let game = saved(&host).unwrap();
    assert!(!game.to_string().contains("key-"), "{game}");
    let back = restored(game).unwrap();
    assert_eq!([back.each_seat("verdict"), back.each_seat("name")], [json!(["won", "lost"]), host.each_seat("name")]);
    assert_eq!(back.view()["uncounted"], json!(null));
}

#[test]
fn a_forged_game_is_refused_or_made_harmless() {
    let game = saved(&Host::full(json!({"game": "14", "local": true}))).unwrap();
    let with = |field: &str, value: Value| {
        let mut game = game.clone();
        game[field] = value;
        restored(game).map(|host| host.view()["result"].clone())
    };
    assert_eq!(with("chairs", json!([{"bot": 5}, {"bot": 5}])), Err("not-seated".into()));
    assert_eq!(with("chairs", json!(vec![json!({"key": "own"}); 300])), Err("wrong-players".into()));
    assert_eq!(with("moves", json!(["A0-A1"])), Err("empty-cell".into()));
    assert_eq!(with("exits", json!({"left": [[8, "resigned"]]})), Ok(json!(null)));
}
