//! Fills the types of a ruleset file from parsed TOML, and says where a value has the wrong shape.

use serde::de::DeserializeOwned;
use toml_edit::{Document, de::Deserializer};

use super::mistake::{Checked, Mistake, SpannedMistake, misspelt};
use crate::quoting::{excerpt, shortened};

pub(super) fn read<T: DeserializeOwned>(document: Document<&str>) -> Checked<T> {
    let text = document.raw().to_owned();
    T::deserialize(Deserializer::from(document)).map_err(|error| {
        let span = error.span().unwrap_or_default();
        let mistake = mistake_in(error.message(), text.get(span.clone()).unwrap_or_default());
        doubled_heading::<T>(&text, span.start).unwrap_or(SpannedMistake(span, mistake))
    })
}

/// `[[score]]` for `[score]` shows as a puzzling fault below it, which goes when the heading is mended.
fn doubled_heading<T: DeserializeOwned>(text: &str, fault: usize) -> Option<SpannedMistake> {
    let start = text.match_indices("\n[[").map(|(at, _)| at + 1).take_while(|&at| at <= fault).last()?;
    let end = start + text[start..].find("]]")? + 2;
    let meant = &text[start + 1..end - 1];
    toml_edit::de::from_str::<T>(&[&text[..start], meant, &text[end..]].concat()).ok()?;
    Some(SpannedMistake(start..end, Mistake::WrongType { expected: "table", meant: Some(excerpt(meant)) }))
}

/// Serde tells what went wrong only in a sentence. The file's own words come first in it, and may hold anything.
fn mistake_in(message: &str, found: &str) -> Mistake {
    let (fault, expected) = message.rsplit_once(", expected ").unwrap_or((message, message));
    let named = |opening: &str| fault.strip_prefix(opening)?.strip_prefix(" `")?.strip_suffix('`');
    let known: Vec<&str> = expected.split('`').skip(1).step_by(2).collect();
    if let Some(key) = named("unknown field") {
        let (word, meant) = misspelt(key, known.iter().copied());
        Mistake::UnknownKey { word, meant }
    } else if let Some(value) = named("unknown variant") {
        let (word, meant) = misspelt(value, known.iter().copied());
        Mistake::UnknownValue { word, meant, choices: shortened(&known.join(", ")) }
    } else if let Some(key) = named("missing field") {
        Mistake::MissingKey { key: key.to_owned() }
    } else {
        wrong_type(found, expected)
    }
}

/// `expected` is what the type calls itself.
fn wrong_type(found: &str, expected: &str) -> Mistake {
    let (expected, meant) = match expected {
        "a sequence" => ("list", found.starts_with(['"', '\'']).then(|| format!("[{}]", excerpt(found)))),
        "a boolean" => ("boolean", None),
        "usize" | "u8" => ("number", found.trim_matches('"').parse::<u8>().ok().map(|number| number.to_string())),
        _ if expected == "a map" || expected.starts_with("struct") => ("table", None),
        "seats" => ("seats", None),
        "texts" => ("texts", None),
        "partners" => ("partners", None),
        _ => {
            let lone = found.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')).filter(|one| !one.contains(','));
            ("text", lone.map(excerpt))
        }
    };
    Mistake::WrongType { expected, meant }
}
