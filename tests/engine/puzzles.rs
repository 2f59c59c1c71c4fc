//! The `puzzles` command, and `solve --count`.

use serde_json::{Value, json};

use crate::run;

fn lines(command: &str, input: &str) -> Vec<Value> {
    let output = run(&command.split(' ').collect::<Vec<_>>(), input.as_bytes());
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap().lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn a_puzzle_is_a_record_whose_line_wins() {
    let command = "puzzles 14 --turns 2 --count 3 --seed 7 --json";
    let puzzles = lines(command, "");
    assert_eq!((puzzles.len(), &puzzles), (3, &lines(command, "")));
    for puzzle in puzzles {
        let before = puzzle["moves"].as_array().unwrap();
        let line = puzzle["line"].as_array().unwrap();
        assert!(puzzle["turns"] == 2 && line.len() == 3 && puzzle["solutions"].as_array().unwrap().contains(&line[0]));
        let moves = [before.clone(), line.clone()].concat();
        let whole = json!({"game": "14", "deal": puzzle["deal"], "moves": moves});
        let game = quadradomino_rules::Record::parse(&whole.to_string()).unwrap().replay().unwrap();
        assert_eq!(
            game.outcome().unwrap().firsts(),
            quadradomino_rules::Seats::from(game.positions().nth(before.len()).unwrap().seat())
        );
    }
}

#[test]
fn a_game_with_secrets_has_no_puzzles_and_says_so() {
    let output = run(&["puzzles", "1", "--lang", "en"], b"");
    assert!(!output.status.success());
    assert!(String::from_utf8_lossy(&output.stderr).contains("nothing hidden"));
}

#[test]
fn a_count_says_whether_it_ran_out_of_time() {
    let census = &lines("solve 10 --count --json --seed 1 --ms 20", "")[0];
    assert_eq!(census["complete"], false);
    assert!(census["boards"].is_u64());
}
