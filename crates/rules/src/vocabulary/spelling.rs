//! The spellings of a word that leave no doubt.

use serde::{Serialize, de::DeserializeOwned, de::value::StrDeserializer};
use strum::VariantArray;

const RESPELLINGS: [(&str, &str); 23] = [
    ("color", "colour"),
    ("_", "-"),
    (" face down ", " face-down "),
    (" facedown ", " face-down "),
    (" same colour ", " same-colour "),
    (" set 1 ", " set-1 "),
    (" set 2 ", " set-2 "),
    (" set1 ", " set-1 "),
    (" set2 ", " set-2 "),
    (" a multiple ", " multiple "),
    (" or less ", " or fewer "),
    (" own crowned ", " own-crowned "),
    (" own uncrowned ", " own-uncrowned "),
    (" enemy crowned ", " enemy-crowned "),
    (" enemy uncrowned ", " enemy-uncrowned "),
    (" sum of digits ", " total digit "),
    (" digit of this tile ", " digit "),
    (" of the taken tile ", " of taken tile "),
    (" with same tile ", " with the same tile "),
    (" is fewer than ", " is less than "),
    (" are fewer than ", " is less than "),
    (" is exactly ", " is "),
    (" beside it ", " beside this tile "),
];

/// The words of a phrase, as the forms spell them.
pub(super) fn words_of(phrase: &str) -> Vec<String> {
    let spaced = phrase.split_whitespace().fold(" ".to_owned(), |text, word| text + word + " ").to_lowercase();
    let text = RESPELLINGS.iter().fold(spaced, |text, (other, ours)| text.replace(other, ours));
    let all: Vec<&str> = text.split_whitespace().collect();
    let mut words = Vec::new();
    let mut rest = &all[..];
    while let [first, later @ ..] = rest {
        rest = match *rest {
            ["at", bound @ ("least" | "most"), number, ref later @ ..] => {
                words.extend([number, "or", if bound == "least" { "more" } else { "fewer" }]);
                later
            }
            [verb @ ("score" | "lose"), number, "point" | "points", ref later @ ..] if number != "rival" => {
                words.extend([verb, number]);
                later
            }
            _ => {
                words.push(first);
                later
            }
        };
    }
    words.into_iter().map(str::to_owned).collect()
}

/// A comparison of counts in the order in which the forms have it, if it is written in another.
pub(super) fn reordered(words: &[String]) -> Option<Vec<String>> {
    let words: Vec<&str> = words.iter().map(|word| if word == "are" { "is" } else { word }).collect();
    let around = |words: &[&str], link: &str, verb: &[&str]| {
        let at = words.iter().position(|&word| word == link)?;
        Some([&words[..at], verb, &words[at + 1..]].concat().join(" "))
    };
    let text = match words[..] {
        ["more", ref rest @ ..] => around(rest, "than", &["is", "more", "than"])?,
        ["fewer", ref rest @ ..] => around(rest, "than", &["is", "less", "than"])?,
        ["as", "many", ref rest @ ..] => around(rest, "as", &["is"])?,
        ["not" | "last" | "can", ..] => return None,
        [ref count @ .., "is", number, "or", bound] => [&[number, "or", bound], count].concat().join(" "),
        _ => words.join(" "),
    };
    Some(text.split(' ').map(str::to_owned).collect())
}

/// Whether the two differ at most as singular and plural.
pub(super) fn is_same_word(one: &str, other: &str) -> bool {
    let is_plural = |long: &str, short: &str| matches!(long.strip_prefix(short), Some("" | "s" | "es"));
    !one.is_empty() && (is_plural(one, other) || is_plural(other, one))
}

/// The value that a file writes as `word`.
pub(super) fn named<T: DeserializeOwned>(word: &str) -> Option<T> {
    T::deserialize(StrDeserializer::<serde::de::value::Error>::new(word)).ok()
}

/// Every value, as a file writes it.
pub(super) fn names<T: VariantArray + Serialize>() -> Vec<String> {
    names_of(T::VARIANTS)
}

pub(super) fn names_of<T: Serialize>(values: &[T]) -> Vec<String> {
    values.iter().filter_map(|value| serde_json::json!(value).as_str().map(str::to_owned)).collect()
}

/// A count as it stands after `for each`.
pub(super) fn singular(count: &str) -> String {
    fn word(word: &str) -> &str {
        match word {
            "matches" | "clashes" | "notches" => word.trim_end_matches("es"),
            "tiles" | "cells" | "points" | "turns" | "rounds" | "groups" | "chains" => word.trim_end_matches('s'),
            _ => word,
        }
    }
    count.split(' ').map(word).collect::<Vec<_>>().join(" ")
}
