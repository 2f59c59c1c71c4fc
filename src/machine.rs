//! What commands take from the computer that they run on, unless a flag says otherwise.

use std::{env, num::NonZero, thread};

use clap::Args;
use quadradomino_words::Language;

/// The `--lang` flag.
#[derive(Args, Clone, Copy, Default)]
pub struct Lang {
    /// en or ru [default: your locale's]
    #[arg(long)]
    lang: Option<Language>,
}

impl Lang {
    /// The language asked for, or else the locale's if the program speaks it.
    pub fn chosen(self) -> Language {
        let mut tags = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().filter_map(|name| env::var(name).ok());
        self.lang.or_else(|| tags.find(|tag| !tag.is_empty())?.parse().ok()).unwrap_or_default()
    }
}

pub fn cores() -> usize {
    thread::available_parallelism().map_or(1, NonZero::get)
}
