//! One file for each subcommand.

mod bench;
mod check;
mod completions;
mod engine;
mod kit;
mod lab;
mod matches;
mod puzzles;
mod replay;
mod rules;
mod seat;
mod serve;
mod solve;
mod storage;

use clap::Subcommand;

use crate::failure::Done;

#[derive(Subcommand)]
pub enum Command {
    Serve(serve::Serve),
    Kit(kit::Kit),
    Rules(rules::Rules),
    Check(check::Check),
    Solve(solve::Solve),
    Puzzles(puzzles::Puzzles),
    Lab(lab::Lab),
    Replay(replay::Replay),
    Engine(engine::Engine),
    Match(Box<matches::Match>),
    Seat(seat::Seat),
    Storage(storage::Storage),
    Bench(bench::Bench),
    Completions(completions::Completions),
}

impl Default for Command {
    fn default() -> Self {
        Self::Serve(clap::Parser::parse_from(["quadradomino serve"]))
    }
}

impl Command {
    pub fn run(self) -> Done {
        match self {
            Self::Serve(command) => command.run(),
            Self::Kit(command) => command.run(),
            Self::Check(command) => command.run(),
            Self::Rules(command) => command.run(),
            Self::Solve(command) => command.run(),
            Self::Puzzles(command) => command.run(),
            Self::Lab(command) => command.run(),
            Self::Replay(command) => command.run(),
            Self::Engine(command) => command.run(),
            Self::Match(command) => command.run(),
            Self::Seat(command) => command.run(),
            Self::Storage(command) => command.run(),
            Self::Bench(command) => command.run(),
            Self::Completions(command) => command.run(),
        }
    }
}
