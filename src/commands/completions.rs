use std::io::{self, Write};

use clap::{Args, CommandFactory};
use clap_complete::Shell;

use crate::{Arguments, failure::Done};

/// Print a script that makes your shell complete commands and flags
#[derive(Args)]
#[command(after_help = "Examples:
  source <(quadradomino completions bash)
  quadradomino completions fish > ~/.config/fish/completions/quadradomino.fish")]
pub struct Completions {
    /// Your shell
    shell: Shell,
}

impl Completions {
    pub fn run(self) -> Done {
        // The generator panics if it cannot write, as to a closed pipe, so it writes to memory.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut Arguments::command(), env!("CARGO_BIN_NAME"), &mut script);
        Ok(io::stdout().write_all(&script)?)
    }
}
