//! Records as they come out of a chat.

use quadradomino_rules::Record;
use serde_json::json;

const CLEAN: &str =
    r#"{"game": "14", "deal": {"board": {"E2": "R3333n", "B8": "Y1111s"}}, "moves": ["E2-E9"], "names": ["«Аня»"]}"#;

#[test]
fn what_a_chat_does_to_a_record_changes_nothing() {
    let curled = |open: &str, close: &str| -> String {
        CLEAN
            .split('"')
            .enumerate()
            .map(|(index, part)| if index % 2 == 1 { format!("{open}{part}{close}") } else { part.into() })
            .collect()
    };
    for pasted in [
        format!("Смотри {{это}} моя партия:\n{CLEAN}\nWhat do you think? :-}}"),
        format!("```json\r\n{CLEAN}\r\n```"),
        CLEAN.replace(' ', "\u{a0}"),
        format!("\u{feff}{}", CLEAN.replace(", ", ",\u{200b}\n")),
        curled("“", "”"),
        curled("„", "“"),
    ] {
        assert_eq!(Record::parse(&pasted), Record::parse(CLEAN), "{pasted}");
    }
    assert_eq!(Record::parse(&curled("«", "»").replace("««Аня»»", "«Аня»")).unwrap().moves, ["E2-E9"]);
}

#[test]
fn what_cannot_be_read_has_its_cause_named() {
    let why = |text: &str| json!(Record::parse(text).unwrap_err());
    for end in (2..CLEAN.len()).filter(|&end| CLEAN.is_char_boundary(end)) {
        for after in ["", "\n```", "…"] {
            assert_eq!(why(&format!("Here:\n{}{after}", &CLEAN[..end]))["reason"], "record-cut-short", "{end} {after}");
        }
    }
    assert_eq!(why("Hello")["reason"], "not-a-record");
    assert_eq!(why(r#"{"game": "14", "moves": []}"#), json!({"reason": "record-lacks", "field": "deal"}));
    let bad_tile = why(&format!("Here:\n{}", CLEAN.replace("R3333n", "R9n")));
    assert_eq!((&bad_tile["reason"], &bad_tile["line"]), (&json!("record-unreadable"), &json!(2)));
    assert!(bad_tile["near"].as_str().unwrap().contains("R9n"), "{bad_tile}");
}
