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
    let help = printed(&["--help"]);
    let completions = printed(&["completions", "bash"]);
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

/// Linux is the one system whose list of languages a test can set.
#[cfg(target_os = "linux")]
#[test]
fn the_language_is_the_terminals_or_else_the_first_that_it_speaks_of_the_systems() {
    for (settings, is_russian) in [
        (&[("LANG", "ru_RU.UTF-8")][..], true),
        (&[("LANGUAGE", "kk_KZ:ru_RU:en_GB")], true),
        (&[("LANGUAGE", "en_GB:ru_RU")], false),
        (&[("LC_ALL", "C"), ("LANGUAGE", "ru_RU")], false),
        (&[], false),
    ] {
        let mut command = Command::new(env!("CARGO_BIN_EXE_quadradomino"));
        let said =
            command.args(["replay", "missing.json"]).env_clear().envs(settings.to_vec()).output().unwrap().stderr;
        assert_eq!(String::from_utf8(said).unwrap().contains(|c| ('а'..='я').contains(&c)), is_russian, "{settings:?}");
    }
}
