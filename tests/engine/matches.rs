//! The `match` command.

use serde_json::{Value, json};

use crate::run;

fn output_of(line: &str) -> (Option<i32>, String) {
    let output = run(&line.split(' ').collect::<Vec<_>>(), b"");
    (output.status.code(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
}

#[test]
fn a_match_by_nodes_is_the_same_on_any_number_of_cores() {
    let line = "match best 1 14 22+first-out --nodes 500 --deals 4 --json";
    let (code, printed) = output_of(&format!("{line} --jobs 1"));
    assert_eq!((code, &printed), (Some(0), &output_of(&format!("{line} --jobs 3")).1));
    let report: Value = serde_json::from_str(&printed).unwrap();
    let game_14 = &report["rulesets"][0];
    assert_eq!([&game_14["game"], &game_14["games"], &game_14["wins"]], [&json!("14"), &json!(8), &json!(8)]);
    assert_eq!([&report["rulesets"][1]["games"], &report["total"]["games"]], [16, 24]);
    let [low, mean, high] = ["low", "mean", "high"].map(|key| report["total"]["score"][key].as_f64().unwrap());
    assert!(low < mean && mean < high && mean > 0.5, "{report}");
}

#[test]
fn the_table_speaks_both_languages() {
    let (_, english) = output_of("match 2 2 14 19 --deals 2");
    assert!(english.contains("95% interval") && english.contains("50.0%"), "{english}");
    assert!(output_of("match 2 2 14 --deals 2 --lang ru").1.contains("поражения"));
}

#[test]
fn a_match_that_cannot_be_played_says_why() {
    for (line, code, words) in [
        ("match 6 1", 2, "a level from 1 to 5"),
        ("match best:ms=0 1", 2, "`ms` must be a whole number from 1"),
        ("match best:depth=3 1", 2, "ms=N, nodes=N or threads=N"),
        ("match 2 1 5", 1, "5 is a patience"),
        ("match 2 1 14 --players 3", 1, "14: "),
        ("match 2 1 --players 9", 1, "--players from 2 to 8"),
    ] {
        let (status, printed) = output_of(line);
        assert!(status == Some(code) && printed.contains(words), "{line}: {printed}");
    }
}
