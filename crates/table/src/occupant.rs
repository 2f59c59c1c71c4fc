use std::fmt;

use quadradomino_bots::Level;
use serde::Deserialize;

use crate::{TableError, chair::LONGEST_NAME};

/// Whom a seat is for: `open` to a person, or `bot:3`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(type = r#""open" | `bot:${number}`"#))]
#[serde(try_from = "String")]
pub(crate) enum Occupant {
    /// Whoever joins.
    Open,
    /// The computer.
    Bot(Level),
}

impl TryFrom<String> for Occupant {
    type Error = TableError;

    fn try_from(text: String) -> Result<Self, TableError> {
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
