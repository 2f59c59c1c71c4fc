//! One file for each subcommand.

mod engine;
mod replay;

use clap::Subcommand;

use crate::failure::Done;

#[derive(Subcommand)]
pub enum Command {
    Replay(replay::Replay),
    Engine(engine::Engine),
}

impl Command {
    pub fn run(self) -> Done {
        match self {
            Self::Replay(command) => command.run(),
            Self::Engine(command) => command.run(),
        }
    }
}
