//! Who sits in a seat.

use std::{fmt, str::FromStr};

use quadradomino_bots::Level;
use serde::{Deserialize, Serialize};

use crate::TableError;

const LONGEST_NAME: usize = 40;

/// Whom a seat is for: `open` to a person, or `bot:3`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(type = r#""open" | `bot:${number}`"#))]
#[serde(try_from = "String", into = "String")]
#[non_exhaustive]
pub enum Occupant {
    /// Whoever joins.
    Open,
    /// The computer.
    Bot(Level),
}

impl FromStr for Occupant {
    type Err = TableError;

    fn from_str(text: &str) -> Result<Self, TableError> {
        let plain = text.trim().to_lowercase();
        match plain.split_once(':') {
            None if plain == "open" => Some(Self::Open),
            Some((word, level)) if word.trim() == "bot" => level.parse().ok().map(Self::Bot),
            _ => None,
        }
        .ok_or_else(|| TableError::UnknownOccupant { text: text.chars().take(LONGEST_NAME).collect() })
    }
}

impl fmt::Display for Occupant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Open => f.write_str("open"),
            Self::Bot(level) => write!(f, "bot:{level}"),
        }
    }
}

impl TryFrom<String> for Occupant {
    type Error = TableError;

    fn try_from(text: String) -> Result<Self, TableError> {
        text.parse()
    }
}

impl From<Occupant> for String {
    fn from(occupant: Occupant) -> Self {
        occupant.to_string()
    }
}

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
}

impl Chair {
    pub fn is_computer(&self) -> bool {
        self.key.is_none() && self.bot.is_some()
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
