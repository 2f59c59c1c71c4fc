//! What can be asked for. The same names serve JSON, a URL's query and the command line.

use std::{fmt, str::FromStr};

use quadradomino_words::Language;
use serde::{Deserialize, Deserializer, de::Error};

/// The choices for one file. Every one has a default.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
#[non_exhaustive]
pub struct Options {
    /// The language of the text, and of a refusal.
    pub lang: Language,
    /// The paper for tiles and board. With A3 and A2, pages of text stay A4.
    pub paper: Paper,
    /// A list, or names with commas between. The default is all but calibration and puzzles, or nothing if a
    /// rules sheet is asked for.
    #[serde(deserialize_with = "list_of_parts")]
    pub parts: Option<Vec<Part>>,
    /// How backs get behind faces.
    pub duplex: Duplex,
    /// `X,Y`: millimetres to move the backs right and down.
    pub back_offset: Option<String>,
    /// How a tile shows its digits.
    pub face: Face,
    /// Outlines only.
    pub ink_saver: bool,
    /// A tile's side, as a number or as typed. The default is the largest that fits both A4 and Letter.
    #[serde(deserialize_with = "number_as_typed")]
    pub tile_mm: Option<String>,
    /// Adds the rules sheet of a built-in ruleset, such as `14+king`.
    pub game: Option<String>,
    /// Adds the rules sheet of the ruleset file with this text.
    pub rules: Option<String>,
    /// The kind of file.
    pub format: Format,
    /// With [`Format::Svg`], only this set: 1 or 2.
    pub set: Option<u8>,
    /// With [`Format::Preview`], the page to draw, from 1. The nearest that exists is drawn.
    pub page: Option<usize>,
}

/// A word that is none of an option's values.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected one of: {}", .0.join(", "))]
pub struct UnknownChoice(&'static [&'static str]);

/// An enum whose cases have one name each, read without regard to case.
macro_rules! choice {
    ($(#[$about:meta])* $name:ident { $($(#[$case_about:meta])* $case:ident = $word:literal,)* }) => {
        $(#[$about])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        #[non_exhaustive]
        pub enum $name { $($(#[$case_about])* $case,)* }

        impl FromStr for $name {
            type Err = UnknownChoice;

            fn from_str(text: &str) -> Result<Self, UnknownChoice> {
                match text.trim().to_ascii_lowercase().as_str() {
                    $($word => Ok(Self::$case),)*
                    _ => Err(UnknownChoice(&[$($word),*])),
                }
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str(match self { $(Self::$case => $word,)* })
            }
        }

        impl<'de> Deserialize<'de> for $name {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let word = String::deserialize(deserializer)?;
                let option = stringify!($name).to_lowercase();
                word.parse().map_err(|why| D::Error::custom(format_args!("{option}: {why}")))
            }
        }
    };
}

choice! {
    /// A paper size.
    #[derive(Default)]
    Paper {
        /// The board comes in quarters.
        #[default]
        A4 = "a4",
        /// US Letter. The board comes in quarters.
        Letter = "letter",
        /// The board comes in halves.
        A3 = "a3",
        /// The board comes whole.
        A2 = "a2",
    }
}

choice! {
    /// A part of the kit. Parts are printed in this order, however they are listed.
    Part {
        /// How to assemble the kit, and how to print it.
        Instructions = "instructions",
        /// A two-sided sheet that measures how far a printer shifts the back.
        Calibration = "calibration",
        /// Faces and backs.
        Tiles = "tiles",
        /// The board.
        Board = "board",
        /// All the games.
        Rulebook = "rulebook",
        /// A graded booklet of puzzles, with answers.
        Puzzles = "puzzles",
    }
}

impl Part {
    /// The whole kit.
    pub(crate) const KIT: &[Self] = &[Self::Instructions, Self::Tiles, Self::Board, Self::Rulebook];
}

choice! {
    /// How backs get behind faces.
    #[derive(Default)]
    Duplex {
        /// Two-sided, turned over like the page of a book.
        #[default]
        LongEdge = "long-edge",
        /// Two-sided, turned over like the page of a notepad.
        ShortEdge = "short-edge",
        /// One-sided: faces and backs share a sheet, which is folded and glued.
        Fold = "fold",
    }
}

choice! {
    /// How a tile shows its digits.
    #[derive(Default)]
    Face {
        /// By notches alone, as in the manual.
        #[default]
        Manual = "manual",
        /// By notches, and by the colour of each side.
        Coloured = "coloured",
        /// By notches, on a tile that is all in its group's colour. Set 1 is light and set 2 dark.
        Solid = "solid",
    }
}

choice! {
    /// A kind of file.
    #[derive(Default)]
    Format {
        /// The kit.
        #[default]
        Pdf = "pdf",
        /// Faces and cut lines for a cutting machine.
        Svg = "svg",
        /// JSON: the `titles` of all pages, and one `page` with its `width`, `height` and `svg`.
        Preview = "preview",
    }
}

fn list_of_parts<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Vec<Part>>, D::Error> {
    #[derive(Deserialize)]
    #[serde(untagged, expecting = "parts: expected a list of names")]
    enum Given {
        List(Vec<String>),
        Text(String),
    }
    let names = match Option::deserialize(deserializer)? {
        None => return Ok(None),
        Some(Given::List(names)) => names,
        Some(Given::Text(text)) => text.split_terminator(',').map(str::to_owned).collect(),
    };
    let parts: Result<Vec<Part>, _> = names.iter().map(|name| name.parse()).collect();
    parts.map(Some).map_err(|why| D::Error::custom(format_args!("parts: {why}")))
}

fn number_as_typed<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<String>, D::Error> {
    #[derive(Deserialize)]
    #[serde(untagged, expecting = "tile-mm: expected a number")]
    enum Given {
        Number(f64),
        Text(String),
    }
    Ok(Option::deserialize(deserializer)?.map(|given| match given {
        Given::Number(number) => number.to_string(),
        Given::Text(text) => text,
    }))
}
