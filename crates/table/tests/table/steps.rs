//! Turns of several moves.

use serde_json::{Value, json};

use crate::host::Host;

const STEPPING: &str =
    "seats = 2\nowners = ['red', 'yellow']\nmoves.step = { do = 'step', tiles = 'own', landing = 'any' }\n";

fn stepping(rest: &str, local: bool) -> Host {
    let deal = json!({"board": {"A0": "R3333n", "H9": "Y1111s"}});
    Host::full(
        json!({"rules": format!("{STEPPING}{rest}"), "deal": deal, "local": local, "clock": {"seconds": 60, "increment": 5}}),
    )
}

/// A field of the view before each of these moves.
fn before_each(host: &mut Host, moves: &str, pointer: &str) -> Value {
    let before = |written| {
        let found = host.view().pointer(pointer).cloned();
        host.play_all(written);
        json!(found)
    };
    moves.split(' ').map(before).collect()
}

#[test]
fn the_view_says_where_a_turn_stands() {
    let at = |number: u8, of: Option<u8>| json!({"number": number, "of": of});
    let mut host = stepping("turn = ['must step', 'must step 2 times if not first turn']", true);
    let steps = before_each(&mut host, "A0-A1 H9-H8 H8-H7 H7-H6", "/step");
    assert_eq!(steps, json!([at(1, Some(1)), at(1, Some(3)), at(2, Some(3)), at(3, Some(3))]));
    assert_eq!(host.view()["follow_ups"], json!([2, 3]));
    assert_eq!(
        json!(host.table.with_moves(host.table.view(Default::default(), host.now()), Some(3)))["follow_ups"],
        json!([3])
    );

    for open_ended in ["may step again while possible", "must step if 1 or more cells moved"] {
        let mut host = stepping(&format!("turn = ['must step', '{open_ended}']"), true);
        assert_eq!(before_each(&mut host, "A0-A1", "/step"), json!([at(1, None)]), "{open_ended}");
    }
    assert_eq!(stepping("", true).view().get("step"), None);
}

#[test]
fn a_pass_skips_a_step_or_ends_the_turn() {
    let mut host = stepping("turn = ['may step', 'must step', 'may step']", true);
    assert_eq!(before_each(&mut host, "pass A0-A1 pass", "/previews/pass/passing"), json!(["skip", null, "end-turn"]));
    assert_eq!(host.view()["last"], json!({"seat": 1, "move": "pass", "action": "pass", "passing": "end-turn"}));
    assert_eq!(stepping("moves.pass.do = 'pass'", true).view()["previews"], json!({}));
}

#[test]
fn undo_takes_back_a_step_of_the_present_turn_and_the_whole_of_a_finished_one() {
    let mut host = stepping("turn = ['must step 3 times']", true);
    host.play_all("A0-A1 A1-A2 A2-A3 H9-H8 H8-H7");
    let plies = [(); 3].map(|()| host.act(1, "undo").map(|()| host.table.ply()));
    assert_eq!(plies, [Ok(4), Ok(3), Ok(0)]);

    let mut online = stepping("turn = ['must step 2 times']", false);
    online.play_all("A0-A1 A1-A2 H9-H8");
    online.act(1, "undo").unwrap();
    assert_eq!(online.view()["offer"]["proposal"], json!({"kind": "takeback", "to": 0}));
}

#[test]
fn a_turn_earns_one_increment() {
    let mut host = stepping("turn = ['must step 3 times']", false);
    host.play_all("A0-A1 A1-A2 A2-A3 H9-H8 H8-H7");
    assert_eq!(host.view()["clock"]["left"], json!([65_000, 60_000]));
}

#[test]
fn a_beginner_is_warned_of_every_tile_in_a_chain_of_jumps() {
    let rules = include_str!("../../../../examples/rules/draughts.toml");
    let deal = json!({"board": {"C7": "Y1111s", "D6": "R3333n", "F4": "R1112n", "A1": "R2221n"}});
    let host = Host::full(json!({"rules": rules, "deal": deal, "seats": ["open", "bot:1"]}));
    assert_eq!(host.view()["threatened"], json!(["F4", "D6"]));
}

#[test]
fn only_the_owner_of_a_secret_hand_sees_which_step_it_has_come_to() {
    let rules = "seats = 2\nhands = 'secret'\nstock = { shared = ['all'], hand = 3 }\nturn = ['must lay', 'may lay']
        moves.lay = { do = 'lay-from-hand', landing = 'any' }";
    let host = Host::full(json!({"rules": rules}));
    assert_eq!([1, 2].map(|seat| host.view_of(seat)["step"].take()), [json!({"number": 1, "of": 2}), json!(null)]);
}
