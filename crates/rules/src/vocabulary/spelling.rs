//! The spellings of a word that leave no doubt.

use serde::{Serialize, de::DeserializeOwned, de::value::StrDeserializer};
use strum::VariantArray;

const RESPELLINGS: [(&str, &str); 24] = [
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
    (" where its arrow points ", " in arrow lines "),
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
            // What follows these is the name of a move.
            [verb @ ("can" | "was"), name, ref later @ ..] => {
                words.extend([verb, name]);
                later
            }
            ["cannot", ref later @ ..] => {
                words.extend(["not", "can"]);
                later
            }
            ["unless", ref later @ ..] if !later.contains(&"and") => {
                words.extend(["if", "not"]);
                later
            }
            ["adjacent" | "neighbouring" | "neighboring", ref later @ ..]
                if later.iter().take(2).any(|word| word.starts_with("tile")) =>
            {
                words.push("touched");
                later
            }
            ["draw", number, "tile" | "tiles", ref later @ ..]
                if (number == "a" || number.parse::<u64>().is_ok())
                    && matches!(later, [] | ["if" | "unless" | "for", ..]) =>
            {
                words.extend(["draw", if number == "a" { "1" } else { number }]);
                later
            }
            [verb @ ("score" | "lose" | "draw"), number, "times", ref later @ ..] => {
                words.extend([verb, number, "for", "each"]);
                later
            }
            ["lose", ref later @ ..] if words.is_empty() && matches!(later, [] | ["if" | "unless", ..]) => {
                words.extend(["lose", "the", "game"]);
                later
            }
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
    let number = |word: &str| word.parse::<u16>().ok();
    let text = match words[..] {
        ["either" | "last" | "can", ..] | ["not", "either" | "last" | "can", ..] => return None,
        _ if alternative_at(&words).is_some() => format!("either {}", words.join(" ")),
        ["board", "full"] | ["board", "is", "full"] => "no free cells".to_owned(),
        ["more", "than", most, ref count @ ..] => {
            format!("{} or more {}", number(most)?.checked_add(1)?, count.join(" "))
        }
        ["fewer" | "less", "than", least, ref count @ ..] => {
            format!("{} or fewer {}", number(least)?.checked_sub(1)?, count.join(" "))
        }
        ["more", ref rest @ ..] => around(rest, "than", &["is", "more", "than"])?,
        ["fewer", ref rest @ ..] => around(rest, "than", &["is", "less", "than"])?,
        ["as", "many", ref rest @ ..] => around(rest, "as", &["is"])?,
        ["not", ..] => return None,
        _ if let Some(at) = words.windows(2).position(|pair| pair == ["is", "not"]) => {
            [&["not"], &words[..=at], &words[at + 2..]].concat().join(" ")
        }
        [ref count @ .., "is", "even"] => format!("multiple of 2 {}", count.join(" ")),
        [ref count @ .., "is", "odd"] => format!("not multiple of 2 {}", count.join(" ")),
        [ref count @ .., "is", number, "or", bound] => [&[number, "or", bound], count].concat().join(" "),
        _ => words.join(" "),
    };
    Some(text.split(' ').map(str::to_owned).collect())
}

/// The place of the first `or` that stands between two conditions.
pub(super) fn alternative_at(words: &[impl AsRef<str>]) -> Option<usize> {
    let is_bound = |at: usize| {
        at > 0 && words[at - 1].as_ref().parse::<u64>().is_ok() && matches!(words[at + 1].as_ref(), "more" | "fewer")
    };
    (0..words.len().saturating_sub(1)).find(|&at| words[at].as_ref() == "or" && !is_bound(at))
}

/// The items of a list that is joined by commas.
pub(super) fn listed(words: &[String]) -> Vec<String> {
    words.join(" ").split(',').map(|item| item.trim().to_owned()).collect()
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
