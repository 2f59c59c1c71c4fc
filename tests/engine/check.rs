use serde_json::{Value, json};

use crate::{replies, run};

const KNIGHTS: &str = include_str!("../../examples/rules/knights.toml");

fn check(arguments: &[&str], text: &str) -> (Option<i32>, String, String) {
    let output = run(&[&["check", "-"], arguments].concat(), text.as_bytes());
    (output.status.code(), String::from_utf8(output.stdout).unwrap(), String::from_utf8(output.stderr).unwrap())
}

#[test]
fn a_sound_file_is_told_with_its_differences_and_cautions() {
    let (code, told, cautions) = check(&[], KNIGHTS);
    assert_eq!((code, cautions.as_str()), (Some(0), ""));
    assert!(
        told.contains("\n- Slide one of your tiles") && told.contains("\n+ Move one of your tiles like a knight"),
        "{told}"
    );
    assert!(check(&["--lang", "ru"], KNIGHTS).1.contains("ходом шахматного коня"));

    let (code, told, cautions) = check(&["--quiet"], &KNIGHTS.replace("B7..G8", "nowhere"));
    assert_eq!((code, told.as_str()), (Some(0), ""));
    assert!(cautions.starts_with("caution: Player 2 starts with no tiles"), "{cautions}");
}

#[test]
fn a_mistake_is_shown_on_its_line_and_as_json() {
    let broken = KNIGHTS.replace("landing", "landng");
    let (code, _, shown) = check(&[], &broken);
    let expected = "error: Line 18: Unknown key “landng”. Did you mean “landing”?\n  --> -:18:1\n18 | landng = \"clean\"\n   | ^^^^^^\n";
    assert_eq!((code, shown.as_str()), (Some(1), expected));

    let (code, report, _) = check(&["--json"], &broken);
    let report: Value = serde_json::from_str(&report).unwrap();
    assert_eq!((code, &report["ok"], &report["why"]["meant"]), (Some(1), &json!(false), &json!("landing")));
}

#[test]
fn the_schema_is_printed_for_editors() {
    let schema: Value = serde_json::from_slice(&run(&["rules", "--schema"], b"").stdout).unwrap();
    assert_eq!(schema["required"], json!(["seats", "moves"]));
}

#[test]
fn the_computer_plays_a_house_game_through_the_engine() {
    let [start, best] =
        replies([json!({"op": "new", "rules": KNIGHTS, "seed": 1}), json!({"op": "best", "nodes": 200, "seed": 1})]);
    assert!(start["legal"].as_array().unwrap().contains(&best["move"]));
}

#[test]
fn the_code_page_of_the_language_is_taken_and_named() {
    let file = [b"title = \"\xDF\"\n".as_slice(), &crate::run(&["rules", "14"], b"").stdout].concat();
    let output = crate::run(&["check", "-", "--lang", "ru"], &file);
    assert!(
        String::from_utf8_lossy(&output.stdout).contains('Я') && !String::from_utf8_lossy(&output.stdout).contains('ß'),
        "{output:?}"
    );
    assert!(String::from_utf8_lossy(&output.stderr).contains("windows-1251"), "{output:?}");
}
