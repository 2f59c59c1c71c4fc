//! Who sits in a seat.

use quadradomino_bots::Level;
use serde::{Deserialize, Serialize};

use crate::{TableError, participant::Participant};

pub(crate) const LONGEST_NAME: usize = 40;

/// A participant, who moves from seat to seat with it. A person for whom the computer stands in has both a `key` and a `bot`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Chair {
    pub participant: Participant,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub name: String,
    /// What the host knows the seat's owner by, such as the hash of a token.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub key: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub bot: Option<Level>,
    /// The first person to come, or the one who asked for a rematch, who may free the others' seats.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub host: bool,
    /// Its person has been asked to a rematch, and has not yet accepted.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub invited: bool,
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

/// A name on one line, without the invisible characters that would hide it or reorder the text around it.
pub fn tidy_name(name: &str) -> Result<String, TableError> {
    let is_hidden = |c: char| {
        let is_blank = matches!(
            c,
            '\u{ad}' | '\u{115f}' | '\u{1160}' | '\u{180e}' | '\u{2800}' | '\u{3164}' | '\u{feff}' | '\u{ffa0}'
        );
        let is_format = matches!(c, '\u{61c}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{206f}');
        is_blank || is_format || (c.is_control() && !c.is_whitespace())
    };
    // Emoji and some scripts need these, but only after something that shows.
    let is_joiner = |c: char| matches!(c, ' ' | '\u{34f}' | '\u{17b4}' | '\u{17b5}' | '\u{180b}'..='\u{180f}' | '\u{200c}' | '\u{200d}' | '\u{fe00}'..='\u{fe0f}' | '\u{e0000}'..='\u{e0fff}');
    let name = name.replace(is_hidden, "").split_whitespace().collect::<Vec<_>>().join(" ");
    let name = name.trim_start_matches(is_joiner).to_owned();
    if name.chars().count() > LONGEST_NAME {
        return Err(TableError::NameTooLong { limit: LONGEST_NAME });
    }
    Ok(name)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_that_would_not_show_is_no_name() {
        for name in ["\u{200b}", "\u{200d} \u{fe0f}", "\u{3164}\u{2800}", " \u{2060}\u{feff} "] {
            assert_eq!(tidy_name(name).unwrap(), "");
        }
        assert_eq!(tidy_name("А\u{200b}ня \u{200b} 👩\u{200d}🚀").unwrap(), "Аня 👩\u{200d}🚀");
    }
}
