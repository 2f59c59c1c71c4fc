//! What commands take from the computer that they run on, unless a flag says otherwise.

use std::{env, num::NonZero, thread};

use clap::Args;
use quadradomino_words::Language;

/// The `--lang` flag.
#[derive(Args, Clone, Copy, Default)]
pub struct Lang {
    /// en or ru [default: your system's]
    #[arg(long)]
    lang: Option<Language>,
}

impl Lang {
    /// The language asked for, or else the user's own if the program speaks it.
    pub fn chosen(self) -> Language {
        self.lang.or_else(users_language).unwrap_or_default()
    }
}

/// The terminal's locale comes first, so that `LC_ALL=C` in a script means the same on every system.
fn users_language() -> Option<Language> {
    let mut tags = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().filter_map(|name| env::var(name).ok());
    match tags.find(|tag| !tag.is_empty()) {
        Some(tag) => tag.parse().ok(),
        None => sys_locale::get_locales().find_map(|tag| tag.parse().ok()),
    }
}

pub fn cores() -> usize {
    thread::available_parallelism().map_or(1, NonZero::get)
}
