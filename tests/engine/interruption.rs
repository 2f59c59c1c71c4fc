//! Ctrl+C in the long commands.
#![cfg(unix)]

use std::{
    process::{Child, Command, Stdio},
    thread,
    time::Duration,
};

use serde_json::Value;

/// Waits until the process has had a second of the processor, however busy the machine is. By then it has some results.
fn wait_until_under_way(child: &mut Child) {
    let mut ps = Command::new("ps");
    ps.args(["-o", "time=", "-p", &child.id().to_string()]);
    // Linux writes 00:00:01, and macOS 0:01.25.
    let has_a_second =
        |time: &[u8]| time.iter().take_while(|&&byte| byte != b'.').any(|byte| (b'1'..=b'9').contains(byte));
    while !has_a_second(&ps.output().expect("ps").stdout) {
        assert_eq!(child.try_wait().unwrap(), None, "it ended before it was interrupted");
        thread::sleep(Duration::from_millis(50));
    }
}

/// What the command prints if Ctrl+C comes while it works.
fn interrupted(arguments: &str, played: impl Fn(&Value) -> Option<u64>) -> (u64, Value) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_quadradomino"));
    command.args(arguments.split(' ')).env("LC_ALL", "C").stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    wait_until_under_way(&mut child);
    assert!(Command::new("sh").arg("-c").arg(format!("kill -INT {}", child.id())).status().unwrap().success());
    let output = child.wait_with_output().unwrap();
    assert!(String::from_utf8_lossy(&output.stderr).contains("results so far"));
    let json: Value = serde_json::from_slice(&output.stdout).unwrap();
    (played(&json).filter(|&count| count > 0).expect("results"), json)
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
