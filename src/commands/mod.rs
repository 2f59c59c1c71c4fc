//! One file for each subcommand.

mod engine;
mod replay;
mod rules;

use clap::Subcommand;

use crate::failure::Done;

#[derive(Subcommand)]
pub enum Command {
    Rules(rules::Rules),
    Replay(replay::Replay),
    Engine(engine::Engine),
}

impl Command {
    pub fn run(self) -> Done {
        match self {
            Self::Rules(command) => command.run(),
            Self::Replay(command) => command.run(),
            Self::Engine(command) => command.run(),
        }
    }
}
