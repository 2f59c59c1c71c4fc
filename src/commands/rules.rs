use std::io::{self, Write};

use clap::Args;
use quadradomino_words::Language;

use crate::{failure::Done, input};

/// Print a ruleset file to start your own rules from
#[derive(Args)]
#[command(after_help = "Examples:
  quadradomino rules 14+king > my.toml")]
pub struct Rules {
    /// A game such as 14+king, or a ruleset file
    #[arg(value_name = "GAME|FILE")]
    game: String,
    /// en or ru [default: your locale's]
    #[arg(long)]
    lang: Option<Language>,
}

impl Rules {
    pub fn run(self) -> Done {
        let language = self.lang.unwrap_or_else(input::system_language);
        Ok(write!(io::stdout(), "{}", input::read_rules(&self.game, language)?.text())?)
    }
}
