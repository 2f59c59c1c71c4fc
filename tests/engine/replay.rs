use serde_json::{Value, json};

use crate::run;

const RECORD: &str = r#"{
  "game": "14",
  "names": ["Аня", "Боря"],
  "deal": {"board": {"E2": "R3333n", "B8": "Y2211s"}},
  "moves": ["е2–е5", "B8-B7", "e5 - e9"]
}"#;

fn printed(arguments: &[&str], record: &[u8]) -> String {
    let output = run(&[&["replay", "-"], arguments].concat(), record);
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn the_final_board_is_drawn_with_the_result() {
    let text = printed(&[], RECORD.as_bytes());
    assert!(text.contains("9 │       │       │       │       │3 R↑  3│"), "{text}");
    assert!(text.contains("7 │       │2 Y↓  1│"), "{text}");
    assert!(text.contains("A tile reached its goal.\nSeat 1: place 1\nSeat 2: place 2"), "{text}");
    assert!(printed(&["--lang", "ru"], RECORD.as_bytes()).contains("3 хода"));
}

#[test]
fn a_record_reads_the_same_however_an_editor_saved_it() {
    let expected: Value = serde_json::from_str(&printed(&["--json"], RECORD.as_bytes())).unwrap();
    assert_eq!(expected["result"], json!({"places": [1, 2]}));
    let windows = format!("\u{feff}{}", RECORD.replace('\n', "\r\n"));
    for bytes in [
        windows.clone().into_bytes(),
        windows.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        windows.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        RECORD.encode_utf16().flat_map(u16::to_le_bytes).collect(),
    ] {
        assert_eq!(serde_json::from_str::<Value>(&printed(&["--json"], &bytes)).unwrap(), expected);
    }
}

#[test]
fn a_fault_is_reported_by_its_place_and_reason() {
    for (record, message) in [
        (RECORD.replace("B8-B7", "B8-C6").into_bytes(), "Move 2 (B8-C6): C6 is not in a straight line from B8."),
        (RECORD.replace("\"names\"", "\"format\": 2, \"names\"").into_bytes(), "format 2"),
        (RECORD.replace("\"14\",", "\"14\"").into_bytes(), "line 3"),
        (b"{\n\"names\": [\"\xc0\xed\xff\"]}".to_vec(), "Line 2 is neither UTF-8 nor UTF-16"),
    ] {
        let output = run(&["replay", "-"], &record);
        let said = String::from_utf8(output.stderr).unwrap();
        assert!(said.contains(message), "{said}");
        assert_eq!((output.status.code(), output.stdout.len()), (Some(1), 0));
    }
}

#[test]
fn every_deal_of_a_match_is_checked_and_scored() {
    let stored: Value =
        serde_json::from_str(include_str!("../../crates/table/tests/data/match-format-1.json")).unwrap();
    let state: Value = serde_json::from_str(&printed(&["--json"], stored["record"].to_string().as_bytes())).unwrap();
    assert_eq!(state["match"], json!({"deal": 2, "totals": stored["match"]["totals"]}));
}

#[test]
fn only_a_record_of_the_first_release_goes_on_past_its_ending_and_it_says_so() {
    let old = include_str!("../../crates/rules/tests/data/faults/move-after-the-end.json");
    assert!(printed(&[], old.as_bytes()).contains("By the rules this game ended after move 2."));

    let mut request: Value = serde_json::from_str(old).unwrap();
    request["op"] = json!("new");
    let with = |field: &str, value: Value| {
        let mut request = request.clone();
        request[field] = value;
        request
    };
    let [opened, new, typed] =
        crate::replies([request.clone(), with("referee", json!(2)), with("format", Value::Null)]);
    assert_eq!(opened["overlooked_ending"], 2);
    assert_eq!([&new["why"]["reason"], &typed["why"]["reason"]], ["bad-move"; 2]);
}

#[test]
fn every_record_of_a_file_is_read_whatever_stands_between_them() {
    for text in [
        format!("```json\n{RECORD}\n{RECORD}\n```"),
        format!("[{RECORD}, {RECORD}]"),
        format!("One:\n{RECORD}\nTwo:{RECORD}"),
    ] {
        assert_eq!(printed(&["--json"], text.as_bytes()).lines().count(), 2, "{text}");
    }
}

#[test]
fn crowns_coins_and_counters_are_shown() {
    let rules = "seats = 2\nowners = 'coins'\ncounters.lives = 3\nstock.shared = ['all']\n\
        moves.lay = { do = 'lay-from-stock', then = ['crown this tile', 'subtract 1 from lives counter'] }";
    let record = json!({"rules": rules, "deal": {"stocks": [["R3131", "Y1111"]]}, "moves": ["@A0n"]}).to_string();
    let text = printed(&[], record.as_bytes());
    assert!(text.contains("│*  3 #1│") && text.contains("Seat 1: lives 2\nSeat 2: lives 3"), "{text}");
    let state: Value = serde_json::from_str(&printed(&["--json"], record.as_bytes())).unwrap();
    let tokens = json!([state["crowned"], state["claimed"], state["counters"]]);
    assert_eq!(tokens, json!([["A0"], {"A0": 1}, {"lives": [2, 3]}]));
}
