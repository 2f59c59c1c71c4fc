//! Names and moves as people type them.

use serde::Serialize;

use crate::quoting::excerpt;

/// Lower case without spaces, with dashes and Cyrillic look-alikes replaced by the characters that they resemble.
pub(crate) fn plain(text: &str) -> String {
    let invisible = |c: char| c.is_whitespace() || matches!(c, '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}');
    let latin = |c: char| match c {
        '\u{2010}'..='\u{2015}' | '−' => '-',
        'а' => 'a',
        'в' => 'b',
        'с' => 'c',
        'е' => 'e',
        'н' => 'h',
        'к' => 'k',
        'м' => 'm',
        'о' => 'o',
        'р' => 'p',
        'т' => 't',
        'х' | '×' => 'x',
        'у' => 'y',
        'з' => '3',
        other => other,
    };
    text.chars().filter(|&c| !invisible(c)).flat_map(char::to_lowercase).map(latin).collect()
}

/// Text that does not name what it should.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "reason", rename_all = "kebab-case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says it all")]
pub enum NotationError {
    #[error("`{text}` is not a cell: cells run from A0 to H9")]
    NotACell { text: String },
    #[error("`{text}` is not one of the 48 tiles, which have names like R1312")]
    NotATile { text: String },
    #[error("`{text}` needs a direction: n, e, s or w")]
    NotADirection { text: String },
    #[error("`{text}` is not a move: moves look like B2-C3, B2-D5e, @D5e, R1312@D5e, ?C4, xC4, A4-off, draw or pass")]
    NotAMove { text: String },
}

impl NotationError {
    pub(crate) fn cell(text: &str) -> Self {
        Self::NotACell { text: excerpt(text) }
    }

    pub(crate) fn tile(text: &str) -> Self {
        Self::NotATile { text: excerpt(text) }
    }

    pub(crate) fn facing(text: &str) -> Self {
        Self::NotADirection { text: excerpt(text) }
    }
}

macro_rules! debug_as_text {
    ($type:ty) => {
        impl std::fmt::Debug for $type {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                std::fmt::Display::fmt(self, f)
            }
        }
    };
}

/// Makes a type's notation its JSON and its debug form too.
macro_rules! serde_as_text {
    ($type:ty) => {
        $crate::notation::debug_as_text!($type);

        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
            }
        }
    };
}

pub(crate) use {debug_as_text, serde_as_text};
