//! What every command has in common.

use std::{
    io,
    process::{Command, Stdio},
};

use crate::run;

fn printed(arguments: &[&str]) -> String {
    String::from_utf8(run(arguments, b"").stdout).unwrap()
}

#[test]
fn every_command_has_examples_and_is_completed() {
    let (help, completions) = (printed(&["--help"]), printed(&["completions", "bash"]));
    let listed =
        help.lines().skip_while(|line| *line != "Commands:").skip(1).map_while(|line| line.split_whitespace().next());
    let commands: Vec<&str> = listed.filter(|&command| command != "help").collect();
    assert!(commands.contains(&"replay"), "{help}");
    for command in commands {
        assert!(printed(&[command, "--help"]).contains("\nExample"), "{command}");
        assert!(completions.contains(&format!("quadradomino,{command})")), "{command}");
    }
}

#[test]
fn exit_codes_tell_success_from_refusal_from_wrong_arguments() {
    for (arguments, code) in
        [(["rules", "14"], 0), (["rules", "25"], 1), (["replay", "missing.json"], 1), (["rules", "--x"], 2)]
    {
        assert_eq!(run(&arguments, b"").status.code(), Some(code), "{arguments:?}");
    }
}

#[test]
fn a_closed_pipe_ends_a_command_quietly() {
    for arguments in ["--help", "completions zsh", "rules 16", "bench 7 --ms 1", "kit --parts tiles --out -"] {
        let (reader, writer) = io::pipe().unwrap();
        drop(reader);
        let mut command = Command::new(env!("CARGO_BIN_EXE_quadradomino"));
        let output = command.args(arguments.split(' ')).stdout(writer).stderr(Stdio::piped()).output().unwrap();
        assert_eq!(
            (output.status.code(), String::from_utf8(output.stderr).unwrap()),
            (Some(0), String::new()),
            "{arguments}"
        );
    }
}
