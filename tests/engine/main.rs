//! The engine protocol and the commands that need no server, through the real program.

#[cfg(unix)]
mod arena;
mod check;
mod interruption;
mod lab;
mod manners;
mod matches;
mod overwriting;
mod protocol;
mod puzzles;
mod refusals;
mod replay;
mod solve;

use std::{
    io::Write,
    process::{Command, Output, Stdio},
    thread,
};

use serde_json::Value;

fn run(arguments: &[&str], input: &[u8]) -> Output {
    let mut child = Command::new(env!("CARGO_BIN_EXE_quadradomino"))
        .args(arguments)
        .env("LC_ALL", "C")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let mut stdin = child.stdin.take().unwrap();
    thread::scope(|scope| {
        // A command that refuses early stops reading, which is no fault.
        scope.spawn(move || stdin.write_all(input));
        child.wait_with_output().unwrap()
    })
}

fn replies_to_bytes(input: &[u8]) -> Vec<Value> {
    let output = run(&["engine"], input);
    assert!(output.status.success());
    String::from_utf8(output.stdout).unwrap().lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn replies<const N: usize>(requests: [Value; N]) -> [Value; N] {
    replies_to_bytes(requests.map(|request| format!("{request}\n")).concat().as_bytes()).try_into().unwrap()
}
