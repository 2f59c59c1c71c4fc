use serde_json::{Value, json};

use crate::host::{Host, order, reason};

#[test]
fn deals_that_differ_in_secrets_look_the_same_until_one_is_revealed() {
    let stock = |second: &str, third: &str| json!({"stocks": [["R3131", second, third]]});
    let mut hosts =
        [stock("Y2211", "Y1111"), stock("Y1111", "Y2211")].map(|deal| Host::full(json!({"game": "7", "deal": deal})));
    let seen = |host: &Host| json!([host.view(), host.table.outline(), host.scenes(0, 9), format!("{:?}", host.table)]);
    for seat in [1, 1, 2] {
        assert_eq!(seen(&hosts[0]), seen(&hosts[1]));
        assert_eq!(reason(hosts[0].table.record().unwrap_err()), "record-is-secret");
        hosts.iter_mut().for_each(|host| host.play(seat).unwrap());
    }
    assert_ne!(seen(&hosts[0]), seen(&hosts[1]));
}

#[test]
fn advice_waits_until_a_contest_between_people_is_over() {
    let mut host = Host::full(json!({"game": "14"}));
    assert_eq!(reason(host.table.game_for_advice().unwrap_err()), "no-help");
    host.act(1, "resign").unwrap();
    assert!(host.table.game_for_advice().is_ok());
    assert!(order(json!({"game": "14", "seats": ["open", "bot:1"]})).unwrap().game_for_advice().is_ok());
}

#[test]
fn a_preview_shows_what_the_move_then_does() {
    let deal = json!({"board": {"B1": "R3333n", "C5": "Y3322s", "G8": "Y1111s"}});
    let mut host = Host::full(json!({"game": "14", "deal": deal}));
    assert_eq!(host.view()["previews"], json!({"B1-B5": {"taken": ["C5"]}}));
    assert_eq!(host.view()["options"], json!([{"action": "slide", "landing": "clean", "rule": 0}]));
    host.ask(1, json!({"do": "move", "ply": 0, "move": "в1–в5"})).unwrap();
    assert_eq!(host.view()["last"], json!({"seat": 1, "move": "B1-B5", "action": "slide", "taken": ["C5"]}));
}

#[test]
fn scenes_retrace_the_views() {
    let mut host = Host::full(json!({"game": "7", "seed": 2, "local": true}));
    let mut views = Vec::new();
    while !host.table.is_over() {
        views.push(host.view());
        host.play(1).unwrap();
    }
    let scenes = host.scenes(3, usize::MAX);
    assert_eq!(scenes.len(), views.len() - 2);
    for (scene, view) in scenes.iter().map(|scene| json!(scene)).zip(&views[3..]) {
        for field in ["ply", "board", "held", "last", "stocks", "standings"] {
            assert_eq!(scene[field], view[field], "{field}");
        }
    }
    assert!(views.iter().any(|view| view["last"]["turned"] != Value::Null));
    assert!(host.scenes(500, 600).is_empty());
}

#[test]
fn a_beginner_is_warned_of_a_tile_that_the_computer_could_take() {
    // Yellow can slide to C4, where it matches red's 3. It has no 2 for the tile on G1.
    let deal = json!({"board": {"C3": "R3333n", "G1": "R2221n", "C7": "Y1133n"}});
    for (rival, warned) in [("bot:2", json!(["C3"])), ("bot:3", json!([])), ("open", json!([]))] {
        assert_eq!(
            Host::full(json!({"game": "14", "deal": deal, "seats": ["open", rival]})).view()["threatened"],
            warned
        );
    }
}

#[test]
fn the_outline_says_which_cells_and_which_marks_of_a_tile_a_game_uses() {
    for (game, cells, colours, clashes) in [
        ("1", 48, false, false),
        ("10+turning", 48, true, false),
        ("14", 50, false, false),
        ("7", 80, false, false),
        ("21", 48, false, true),
    ] {
        let outline = json!(Host::empty(json!({"game": game})).table.outline());
        let found = (outline["used"].as_array().unwrap().len(), &outline["colours_matter"], &outline["mends_clashes"]);
        assert_eq!(found, (cells, &json!(colours), &json!(clashes)), "{game}");
    }
    let arranged = Host::empty(json!({"game": "21", "deal": {"board": {"A0": "R3333n"}}}));
    assert_eq!(json!(arranged.table.outline())["used"][0], "A0");
}

#[test]
fn the_outline_says_how_a_tile_that_cannot_be_turned_will_land() {
    let facings = |order| {
        let outline = json!(Host::empty(order).table.outline());
        outline["sides"].as_array().unwrap().iter().map(|side| side["lays_facing"].clone()).collect::<Vec<_>>()
    };
    let dominoes = include_str!("../../../../examples/rules/block-dominoes.toml").replace("\"2..4\"", "4");
    assert_eq!(facings(json!({"rules": dominoes})), ["n", "w", "s", "e"].map(|facing| json!(facing)));
    assert_eq!(facings(json!({"game": "1"})), [json!(null), json!(null)]);
}
