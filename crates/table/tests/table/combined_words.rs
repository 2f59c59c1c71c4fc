//! What a view says of landing on a tile, laying from a stock, revealing, crowns, coins and tie-breaks.

use serde_json::{Value, json};

use crate::host::Host;

const ARMIES: &str = "seats = 2\nowners = ['red', 'yellow']\nwithout-tiles = 'plays-on'\n";
const TIC_TAC_TOE: &str = include_str!("../../../../examples/rules/tic-tac-toe.toml");
const REVERSI: &str = include_str!("../../../../examples/rules/reversi.toml");

#[test]
fn a_preview_tells_apart_what_is_done_to_tiles() {
    let deal = json!({"board": {"A0": "R3333n", "B1": "Y1111s"}});
    for (keys, written, expected) in [
        ("may-take = 'enemy'", "A0-B1", json!({"taken": ["B1"]})),
        ("then = ['keep touched tiles']", "A0-A1", json!({"taken": ["B1"], "kept": ["B1"]})),
        ("then = ['keep this tile']", "A0-A1", json!({"taken": ["A1"], "kept": ["A1"]})),
        ("then = ['claim touched tiles']", "A0-A1", json!({"won": ["B1"]})),
        ("then = ['turn touched tiles left', 'turn this tile right']", "A0-A1", json!({"rotated": ["A1", "B1"]})),
        ("then = ['crown this tile']", "A0-A1", json!({"crowned": ["A1"]})),
    ] {
        let rules = format!("{ARMIES}moves.step = {{ do = 'step', tiles = 'own', landing = 'any', {keys} }}");
        let host = Host::full(json!({"rules": rules, "deal": deal}));
        assert_eq!(host.view()["previews"][written], expected, "{keys}");
    }
    assert_eq!(Host::full(json!({"rules": REVERSI})).view()["previews"]["@D6n"], json!({"won": ["D5"]}));
}

#[test]
fn a_crown_that_goes_with_its_tile_is_no_news() {
    let rules = format!(
        "{ARMIES}moves.step = {{ do = 'step', landing = 'any', then = ['crown this tile', 'uncrown touched tiles'] }}"
    );
    let mut host = Host::full(json!({"rules": rules, "deal": {"board": {"A0": "R3333n", "C1": "Y1111s"}}}));
    host.play_all("A0-A1");
    assert_eq!(host.view()["previews"].get("A1-A2"), None);
    assert_eq!(host.view()["previews"]["C1-B1"], json!({"crowned": ["B1"], "uncrowned": ["A1"]}));
}

#[test]
fn nothing_is_foretold_from_the_digits_of_an_unseen_tile() {
    let laying =
        format!("{ARMIES}stock.each = ['red', 'yellow']\nmoves.lay = {{ do = 'lay-from-stock', then = ['capture'] }}");
    let revealing = format!("{ARMIES}moves.look = {{ do = 'reveal', then = ['capture any'] }}");
    let laid = |top: &str| json!({"board": {"A0": "R1112n", "H9": "Y3322n"}, "stocks": [["R3333"], [top]]});
    let hidden = |tile: &str| json!({"board": {"A0": "R1112n", "A1": format!("?{tile}")}});
    for (rules, deals) in [(laying, ["Y1111", "Y2222"].map(laid)), (revealing, ["Y1111", "Y2222"].map(hidden))] {
        for deal in deals {
            let view = Host::full(json!({"rules": rules, "deal": deal, "seats": ["open", "bot:1"]})).view();
            assert_eq!((&view["previews"], &view["threatened"]), (&json!({}), &json!([])), "{deal}");
        }
    }
}

#[test]
fn a_tile_that_is_revealed_and_hidden_by_one_move_is_named_and_not_taken_back() {
    let rules =
        "seats = 2\nmoves.look = { do = 'reveal', then = ['turn this tile face-down if not front digit is 3'] }";
    let mut host = Host::full(json!({"rules": rules, "deal": {"board": {"A0": "?Y1111", "B0": "?R3333"}}}));
    host.play_all("?A0");
    assert_eq!(
        host.view()["last"],
        json!({"seat": 1, "move": "?A0", "action": "reveal", "glimpsed": "Y1111n", "turned": ["A0"]})
    );
    host.play_all("?A0");
    assert_eq!(host.act(2, "undo"), Err("undo-reveals".into()));
    host.play_all("?B0");
    assert_eq!(host.view()["last"], json!({"seat": 1, "move": "?B0", "action": "reveal"}));
}

#[test]
fn a_tile_from_the_stock_can_be_taken_back_unless_it_matters_which_it_was() {
    let by_digits = TIC_TAC_TOE.replace("[ends.three]", "then = ['capture']\n[ends.three]");
    let by_owners = TIC_TAC_TOE.replace("each = [\"red\", \"yellow\"]", "shared = ['set-1']");
    for (rules, is_allowed) in [(TIC_TAC_TOE, true), (&by_digits, false), (&by_owners, false)] {
        let mut host = Host::full(json!({"rules": rules}));
        host.play_all("@D4n");
        assert_eq!(host.act(1, "undo").is_ok(), is_allowed, "{rules}");
    }
}

#[test]
fn the_outline_says_what_need_not_be_drawn_on_a_tile() {
    let read = |order: Value| {
        let outline = json!(Host::empty(order).table.outline());
        json!([outline["digits_matter"], outline["arrows_matter"], outline["sides"][1]["coin"]])
    };
    assert_eq!(read(json!({"game": "14"})), json!([true, false, null]));
    assert_eq!(read(json!({"rules": TIC_TAC_TOE})), json!([false, false, null]));
    assert_eq!(read(json!({"rules": REVERSI})), json!([false, true, null]));
    let by_coins = TIC_TAC_TOE.replace("owners = [\"red\", \"yellow\"]", "owners = 'coins'");
    assert_eq!(read(json!({"rules": by_coins})), json!([false, false, 2]));
}

#[test]
fn a_result_says_whether_a_tie_break_decided_it() {
    let rules = format!("tie-breaks = ['most own tiles']\n{TIC_TAC_TOE}");
    for (moves, is_broken) in
        [("@C3n @D4s @C4n @C5s @E3n @D3s @D5n @E4s @E5n", json!(true)), ("@C3n @D4s @C4n @D5s @C5n", json!(null))]
    {
        let mut host = Host::full(json!({"rules": rules}));
        host.play_all(moves);
        assert_eq!((&host.view()["result"], &host.view()["tie_broken"]), (&json!({"places": [1, 2]}), &is_broken));
    }
    let mut resigned = Host::full(json!({"rules": rules}));
    resigned.play_all("@C3n");
    assert_eq!(resigned.view().get("tie_broken"), None);
    resigned.act(2, "resign").unwrap();
    assert_eq!(resigned.view().get("tie_broken"), None);
}
