//! Ctrl+C in the long commands.
#![cfg(unix)]

use std::{
    process::{Command, Stdio},
    thread,
    time::Duration,
};

use serde_json::Value;

/// What the command prints if Ctrl+C comes while it works. A slow machine is given longer to get going.
fn interrupted(arguments: &str, played: impl Fn(&Value) -> Option<u64>) -> (u64, Value) {
    let attempt = |seconds| {
        let mut command = Command::new(env!("CARGO_BIN_EXE_quadradomino"));
        command.args(arguments.split(' ')).env("LC_ALL", "C").stdout(Stdio::piped()).stderr(Stdio::piped());
        let child = command.spawn().unwrap();
        thread::sleep(Duration::from_secs(seconds));
        assert!(Command::new("sh").arg("-c").arg(format!("kill -INT {}", child.id())).status().unwrap().success());
        let output = child.wait_with_output().unwrap();
        let json: Value = serde_json::from_slice(&output.stdout).ok()?;
        assert!(String::from_utf8_lossy(&output.stderr).contains("results so far"));
        Some((played(&json).filter(|&count| count > 0)?, json))
    };
    [1, 4, 16].into_iter().find_map(attempt).expect("results")
}

#[test]
fn the_lab_reports_on_its_games_so_far() {
    let (games, json) =
        interrupted("lab 14 --games 100000 --threads 1 --json", |it| it["reports"][0]["games"].as_u64());
    assert!(games < 100_000);
    assert_eq!(json["reports"][0]["ending"], "stopped");
}

#[test]
fn a_match_gives_its_score_so_far() {
    let (wins, _) = interrupted("match 3 1 14 --deals 100000 --jobs 1 --json", |it| it["total"]["wins"].as_u64());
    assert!(wins < 100_000);
}

#[test]
fn a_survey_of_deals_gives_those_so_far() {
    let (deals, _) =
        interrupted("solve 21 --deals 100000 --threads 1 --json", |it| it["rulesets"][0]["deals"].as_u64());
    assert!(deals < 100_000);
}
