//! The `quadradomino` command line.

mod commands;
mod engine;
mod failure;
mod input;

use std::process::ExitCode;

use clap::Parser;

/// 24 games with 48 edge-matching tiles. With no command, it opens them in your browser.
#[derive(Parser)]
#[command(version, propagate_version = true)]
struct Arguments {
    #[command(subcommand)]
    command: Option<commands::Command>,
}

fn main() -> ExitCode {
    match Arguments::parse().command.unwrap_or_default().run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => failure.report(),
    }
}
