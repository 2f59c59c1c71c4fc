use serde_json::json;

use crate::{replies, replies_to_bytes};

#[test]
fn every_bad_line_gets_its_cause_and_changes_nothing() {
    let long = "x".repeat(2_000_000);
    let deep = "[".repeat(5000);
    let cases: &[(&[u8], &str)] = &[
        (b"", "the line is empty"),
        (b"hello", "not JSON"),
        (b"\xff\xfe", "not JSON"),
        (b"[1]", "a JSON object"),
        (long.as_bytes(), "longer than 1048576 bytes"),
        (deep.as_bytes(), "recursion limit"),
        (b"{}", "needs `op`"),
        (br#"{"op":"dance"}"#, "unknown op `dance`"),
        (br#"{"op":"new","game":"25"}"#, "no game `25`"),
        (br#"{"op":"new","game":"14+kong"}"#, "did you mean `king`"),
        (br#"{"op":"new","game":"22+free-steps"}"#, "only be played with +first-out"),
        (br#"{"op":"new","game":"14","players":3}"#, "for 2 players, not 3"),
        (br#"{"op":"new","game":"14","seed":-1}"#, "`seed` must be a whole number"),
        (br#"{"op":"new","game":"14","sead":1}"#, "did you mean `seed`"),
        (br#"{"op":"new","game":"14","deal":{"board":{"B1":"R3131n","C1":"R3131s"}}}"#, "R3131 twice"),
        (br#"{"op":"new","game":"14","deal":{"board":{"J1":"R3131n"}}}"#, "`J1` is not a cell"),
        (br#"{"op":"new","game":"14","deal":{"board":{"B1":"R1111n"}}}"#, "not one of the 48 tiles"),
        (br#"{"op":"new","game":"12","deal":{"stocks":[["R3131"]]}}"#, "1 stocks, but this game has 2"),
        (br#"{"op":"new","rules":"seats = 2\nseat = 3"}"#, "line 2: unknown key `seat`"),
        (br#"{"op":"play"}"#, "needs `move`"),
        (br#"{"op":"play","move":"B2 to B3"}"#, "is not a move"),
        (br#"{"op":"play","move":"B1-B4"}"#, "the tile on B2 blocks the way"),
        (br#"{"op":"undo"}"#, "no move to undo"),
        (br#"{"op":"perft","depth":50}"#, "would visit over"),
        (br#"{"op":"perft","depth":1e30}"#, "`depth` must be a whole number"),
        (br#"{"op":"playouts","count":99999999999}"#, "`count` must be a whole number"),
        (br#"{"op":"best","ms":99999999999}"#, "`ms` must be a whole number"),
        (br#"{"op":"best","level":6}"#, "from 1 to 5"),
    ];
    let mut input = b"\xef\xbb\xbf{\"op\":\"new\",\"game\":\"14\",\"seed\":1}\r\n".to_vec();
    for (line, _) in cases {
        input.extend([line, &b"\n{\"op\":\"state\"}\n"[..]].concat());
    }
    let answers = replies_to_bytes(&input);
    assert_eq!(answers.len(), 1 + 2 * cases.len());
    for (pair, (_, cause)) in answers[1..].chunks(2).zip(cases) {
        assert_eq!(pair[0]["ok"], false);
        assert!(pair[0]["error"].as_str().unwrap().contains(cause), "{} should say {cause}", pair[0]);
        assert_eq!(pair[1], answers[0], "{cause}");
    }
}

#[test]
fn a_refusal_carries_its_facts() {
    let [early, _, clash] = replies([
        json!({"op": "state"}),
        json!({"op": "new", "game": "14", "deal": {"board": {"C1": "R2221n", "C5": "Y3322s"}}}),
        json!({"op": "play", "move": "C1-C4"}),
    ]);
    assert_eq!(early["error"], "there is no game yet: send `new` first");
    assert_eq!(clash["error"], "R2221 on C4 would show 2 against 3 on C5");
    assert_eq!([&clash["why"]["reason"], &clash["why"]["side"]], [&json!("clash"), &json!("n")]);
}
