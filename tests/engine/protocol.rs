use std::{
    io::{BufRead, BufReader, Write},
    process::{Command, Stdio},
};

use serde_json::{Value, json};

use crate::replies;

#[test]
fn each_reply_is_flushed_before_the_next_request() {
    let mut engine = Command::new(env!("CARGO_BIN_EXE_quadradomino"));
    let mut engine = engine.arg("engine").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut input = engine.stdin.take().unwrap();
    let output = BufReader::new(engine.stdout.take().unwrap());
    writeln!(input, r#"{{"op":"games"}}"#).unwrap();
    let reply: Value = serde_json::from_str(&output.lines().next().unwrap().unwrap()).unwrap();
    let games = reply["games"].as_array().unwrap();
    assert_eq!(games[0], json!({"game": "1", "variants": ["patience"]}));
    assert_eq!((games.len(), games.iter().map(|game| game["variants"].as_array().unwrap().len()).sum()), (24, 33));
    drop(input);
    assert!(engine.wait().unwrap().success());
}

#[test]
fn the_state_shows_backs_and_the_deal_shows_faces() {
    let deal = json!({"board": {"B1": "R3131n", "C1": "?G1122"}, "stocks": []});
    let [start, opened, undone, dealt] = replies([
        json!({"op": "new", "game": "2", "players": 3, "deal": deal}),
        json!({"op": "play", "move": " ?с1"}),
        json!({"op": "undo"}),
        json!({"op": "deal"}),
    ]);
    assert_eq!(start["board"], json!({"B1": "R3131n", "C1": "?G"}));
    assert_eq!([&start["seat"], &start["legal"], &start["hands"]], [&json!(1), &json!(["?C1"]), &json!([[], [], []])]);
    assert_eq!([&start["held"], &start["result"], &opened["held"]], [&json!(null), &json!(null), &json!("G1122")]);
    assert_eq!(undone, start);
    assert_eq!(dealt, json!({"ok": true, "deal": deal}));
}

#[test]
fn a_rulesets_text_deals_as_its_name_does() {
    let [rules, named] =
        replies([json!({"op": "rules", "game": "14 + KING"}), json!({"op": "new", "game": "14+king", "seed": 7})]);
    let [written, one, other] = replies([
        json!({"op": "new", "rules": rules["rules"], "seed": 7}),
        json!({"op": "new", "game": "14"}),
        json!({"op": "new", "game": "14"}),
    ]);
    assert_eq!(written, named);
    assert_ne!(one["board"], other["board"]);
}

#[test]
fn counting_and_asking_the_bot_leave_the_game_alone() {
    let playouts = json!({"op": "playouts", "count": 50, "seed": 7});
    let best = json!({"op": "best", "nodes": 500, "seed": 3});
    let [start, none, one, random, random_again, chosen, chosen_again, timed, end] = replies([
        json!({"op": "new", "game": "14", "seed": 1}),
        json!({"op": "perft", "depth": 0}),
        json!({"op": "perft", "depth": 1}),
        playouts.clone(),
        playouts,
        best.clone(),
        best,
        json!({"op": "best", "ms": 5, "level": 2, "threads": 2}),
        json!({"op": "state"}),
    ]);
    let legal = start["legal"].as_array().unwrap();
    assert_eq!([&none["nodes"], &one["nodes"]], [&json!(1), &json!(legal.len())]);
    assert!(random["firsts"].as_array().unwrap().iter().filter_map(Value::as_u64).sum::<u64>() >= 50);
    assert_eq!((&random, &chosen), (&random_again, &chosen_again));
    assert!(legal.contains(&chosen["move"]) && legal.contains(&timed["move"]));
    assert_eq!(end, start);
}

#[test]
fn a_playout_of_a_patience_stops_after_200_moves() {
    let [_, random] =
        replies([json!({"op": "new", "game": "5", "seed": 1}), json!({"op": "playouts", "count": 1, "seed": 1})]);
    assert!(random["moves"].as_u64().unwrap() <= 200);
    let [_, random] =
        replies([json!({"op": "new", "game": "17+patience", "seed": 1}), json!({"op": "playouts", "count": 3})]);
    assert_eq!([&random["moves"], &random["firsts"]], [&json!(600), &json!([0])]);
}

#[test]
fn a_finished_game_has_a_result_and_no_seat() {
    let [_, won, more] = replies([
        json!({"op": "new", "game": "14", "deal": {"board": {"E8": "R3333n", "B8": "Y1111s"}}}),
        json!({"op": "play", "move": "e8—e9"}),
        json!({"op": "best", "ms": 1}),
    ]);
    assert_eq!([&won["seat"], &won["legal"], &won["result"]], [&json!(null), &json!([]), &json!({"places": [1, 2]})]);
    assert_eq!(more["error"], "the game is over");
}

#[test]
fn the_state_has_every_hand_unless_it_is_asked_for_a_seat() {
    let rules = include_str!("../../examples/rules/block-dominoes.toml");
    let [whole, own, other, nobody] = replies([
        json!({"op": "new", "rules": rules, "seed": 4}),
        json!({"op": "state", "seat": 1}),
        json!({"op": "state", "seat": 2}),
        json!({"op": "state", "seat": 3}),
    ]);
    assert_eq!(
        [&own["hands"][0], &own["legal"], &other["hands"][1]],
        [&whole["hands"][0], &whole["legal"], &whole["hands"][1]]
    );
    assert!(own["hands"][1].as_array().unwrap().iter().all(|back| back.as_str().unwrap().starts_with('?')));
    assert_eq!(
        [&other["legal"], &other["scores"], &nobody["ok"]],
        [&json!([]), &json!([null, whole["scores"][1]]), &json!(false)]
    );
}

#[test]
fn a_game_is_saved_and_loaded_and_a_bad_move_is_refused_by_its_number() {
    let [loaded, saved, refused, kept] = replies([
        json!({"op": "new", "game": "14", "seed": 7, "moves": ["B2-B4"]}),
        json!({"op": "record"}),
        json!({"op": "new", "game": "14", "seed": 7, "moves": ["B2-B4", "C8-C5"]}),
        json!({"op": "state"}),
    ]);
    assert_eq!((&loaded["seat"], &saved["record"]["moves"], &kept), (&json!(2), &json!(["B2-B4"]), &loaded));
    assert_eq!((&refused["why"]["reason"], &refused["why"]["number"]), (&json!("bad-move"), &json!(2)));
    let mut request = saved["record"].clone();
    request["op"] = "new".into();
    assert_eq!(replies([request]), [loaded]);
}

#[test]
fn best_tells_its_chances_its_nodes_and_a_line_that_can_be_played() {
    for (game, seats, shortest) in [("14", 2, 3), ("7", 2, 1), ("16", 4, 2), ("8", 1, 24), ("10", 1, 1)] {
        let [_, best] = replies([
            json!({"op": "new", "game": game, "seed": 7}),
            json!({"op": "best", "nodes": 100_000, "seed": 1}),
        ]);
        let chances = best["chances"].as_array().unwrap();
        let line = best["line"].as_array().unwrap();
        assert!(
            chances.len() == seats && chances.iter().all(|chance| (0.0..=1.0).contains(&chance.as_f64().unwrap())),
            "{best}"
        );
        assert!(line.len() >= shortest && line[0] == best["move"], "{game}: {best}");
        assert!((1..150_000).contains(&best["nodes"].as_u64().unwrap()), "{best}");
        assert_eq!(replies([json!({"op": "new", "game": game, "seed": 7, "moves": line})])[0]["ok"], true);
    }
}
