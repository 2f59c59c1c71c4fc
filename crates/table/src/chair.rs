//! Who sits in a seat.

use quadradomino_bots::Level;
use serde::{Deserialize, Serialize};

use crate::TableError;

pub(crate) const LONGEST_NAME: usize = 40;

/// One seat. A person for whom the computer stands in has both a `key` and a `bot`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Chair {
    #[serde(skip_serializing_if = "String::is_empty")]
    pub name: String,
    /// What the host knows the seat's owner by, such as the hash of a token.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub key: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub bot: Option<Level>,
    /// The first person to come, who may free the others' seats.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub host: bool,
    /// It was not its person who last called in the computer.
    #[serde(skip)]
    pub is_forced_out: bool,
}

impl Chair {
    pub fn is_computer(&self) -> bool {
        self.key.is_none() && self.bot.is_some()
    }

    /// The same, with no stand-in.
    pub fn back_in(&self) -> Self {
        Self { bot: self.bot.filter(|_| self.key.is_none()), ..self.clone() }
    }

    pub fn is_open(&self) -> bool {
        self.key.is_none() && self.bot.is_none()
    }
}

/// A name on one line, without the invisible characters that would reorder the text around it.
pub(crate) fn tidy_name(name: &str) -> Result<String, TableError> {
    let is_hidden = |c: char| c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let name = name.split_whitespace().collect::<Vec<_>>().join(" ").replace(is_hidden, "");
    if name.chars().count() > LONGEST_NAME {
        return Err(TableError::NameTooLong { limit: LONGEST_NAME });
    }
    Ok(name)
}
