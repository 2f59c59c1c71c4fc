//! `quadradomino lab`. What it measures is tested in its own crate.

use serde_json::Value;

use crate::run;

const FOREGONE: &[u8] = include_bytes!("../../crates/lab/tests/lab/rulesets/last-tile.toml");

fn output(arguments: &[&str]) -> String {
    let output = run(&[&["lab"], arguments].concat(), FOREGONE);
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn json_sets_two_rulesets_side_by_side_whatever_the_threads() {
    let on = |threads| output(&["-", "15", "--games", "20", "--json", "--threads", threads]);
    let text = on("1");
    assert_eq!(text, on("4"));
    let json: Value = serde_json::from_str(&text).unwrap();
    assert_eq!((json["format"].as_u64(), json["reports"][1]["game"].as_str()), (Some(1), Some("15")));
    assert_eq!(json["reports"][0]["sides"][0]["wins"]["mean"], 1.0);
    assert_eq!(json["reports"][0]["verdict"]["flaws"][0], "lopsided");
    assert_eq!(json["reports"][0]["solution"]["wins"], serde_json::json!([1, 0]));
    assert_eq!(json["verdicts"][0][1], "The first player wins 100%, against 0%: unfair.");
}

#[test]
fn html_is_printed_or_written_to_a_file() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("report.html");
    let printed = output(&["-", "--games", "20", "--lang", "ru", "--html"]);
    let text = output(&["-", "--games", "20", "--lang", "ru", "--html", file.to_str().unwrap()]);
    assert_eq!(std::fs::read_to_string(file).unwrap(), printed);
    assert!(printed.starts_with("<!doctype html>\n<html lang=\"ru\">") && printed.contains("<svg"));
    assert!(text.contains("игра несправедлива") && !text.contains('<'));
}

#[test]
fn sample_games_are_saved_as_records_beside_any_earlier_ones() {
    let folder = tempfile::tempdir().unwrap();
    for name in ["typical.json", "shortest-2.json"] {
        let saved = run(&["lab", "-", "--games", "2", "--records", folder.path().to_str().unwrap()], FOREGONE);
        let replayed = run(&["replay", folder.path().join(name).to_str().unwrap()], b"");
        assert!(saved.status.success() && replayed.status.success(), "{saved:?} {replayed:?}");
    }
}

#[test]
fn a_bad_setting_is_named() {
    let output = run(&["lab", "14", "--games", "0"], b"");
    assert_eq!(output.status.code(), Some(1));
    assert_eq!(String::from_utf8_lossy(&output.stderr), "error: The number of games must be from 2 to 100000.\n");
}

#[test]
fn a_whole_match_is_judged() {
    let output = run(&["lab", "14", "--games", "4", "--nodes", "30", "--deals", "3", "--json"], b"");
    let report = &serde_json::from_slice::<serde_json::Value>(&output.stdout).unwrap()["reports"][0];
    assert_eq!((report["match"]["deals"].as_u64(), report["deals"]["mean"].as_f64()), (Some(3), Some(3.0)));
}
